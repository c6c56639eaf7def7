"""One line for each cause of failure among a block's tasks.

`ipyray.failures()` groups like failures over the whole job. Here only the block's tasks are
counted, and a group's message is quoted only if one of them raised it.
"""

import functools
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ipyray._progress.ledger import Ledger
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import count
from ipyray.backends.core.tracebacks import parse_traceback
from ipyray.backends.subjects.failures.schema import FailureGroup
from ipyray.backends.subjects.failures.sentences import Fates, fate_text, what_happened
from ipyray.backends.subjects.tasks.schema import TaskGroup

_parsed = functools.lru_cache(maxsize=2**6)(parse_traceback)


class FailureLine(NamedTuple):
    text: str
    num_tasks: int
    num_lost: int
    """Those of the tasks that no retry has saved, or is trying to."""


def failure_lines(
    ledger: Ledger, groups: Sequence[TaskGroup], tables: Tables
) -> tuple[FailureLine, ...]:
    """The failure that cost the most tasks comes first."""
    by_cause: dict[tuple[str | None, str], dict[str, Counter[str]]] = defaultdict(dict)
    functions = {group.function for group in groups}
    for key, number in (+ledger.failures).items():
        if key.function in functions:  # or it has turned out to be one of Ray's own
            by_function = by_cause[key.failure_id, key.cause]
            by_function.setdefault(key.function, Counter())[key.status] += number
    are_short = {
        x.function for x in groups if x.is_lower_bound or x.failed > ledger.own[x.key()]["failed"]
    }
    lines = []
    for (failure_id, cause), by_function in by_cause.items():
        root = tables[FailureGroup].get((failure_id,))
        is_direct = root is None or root.name is None or root.kind == "task"
        source = root.name if root and is_direct and root.name in by_function else None
        for function in [source] if source else by_function:
            statuses = by_function[function]
            number = statuses.total()
            if root is None or root.name is None or source:
                happened = _happened(cause, root, ledger, is_plural=number > 1)
            else:
                happened = f"failed because {_culprit(root)} {_happened(root.cause, root, ledger)}"
            text = f"{function}: {'at least ' * (function in are_short)}"
            text += f"{count(number, 'task')} {happened}"
            lost = statuses["failed"] + statuses["cancelled"]
            fates = Fates(statuses["finished"], statuses["waiting"] + statuses["running"], lost)
            notes = [fate_text(fates, "task", has_retries=True)] if lost < number else []
            others = sum(x["failed"] for name, x in by_function.items() if name != function)
            if others := others if source else 0:
                notes.append(f"{count(others, 'other task')} failed because of this")
            text += f" ({'; '.join(notes)})" if notes else ""
            lines.append(FailureLine(text, number + others, lost + others))
    return tuple(sorted(lines, key=lambda line: (-line.num_lost, -line.num_tasks, line.text)))


def _culprit(root: FailureGroup) -> str:
    if root.kind == "task":
        return root.name or "another task"
    return f"the {'constructor of' if root.cause == 'exception' else 'actor'} {root.name}"


def _happened(
    cause: str, root: FailureGroup | None, ledger: Ledger, *, is_plural: bool = False
) -> str:
    if cause == "exception" and root and root.error_type:
        is_task = root.kind == "task"
        if ledger.is_own(root.task_id) if is_task else root.actor_id in ledger.failed_actor_ids:
            return what_happened(cause, _parsed(root.text or ""))
        return f"raised {root.error_type}"
    return what_happened(cause, None, is_plural=is_plural)
