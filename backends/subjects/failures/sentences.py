"""The words for a group of failures: what happened, whether it recovered, and what would help."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ipyray.backends.core.text import COLOUR_CODE, count
from ipyray.backends.core.tracebacks import Traceback
from ipyray.backends.scheduling.libraries import LIBRARIES
from ipyray.backends.subjects.failures.schema import FailureGroup, Recovery

MAX_HEADLINE_CHARS = 200

_WHAT_HAPPENED = {
    # For one, and for several.
    "exception": ("raised an exception",) * 2,
    "out_of_memory": ("was killed for memory", "were killed for memory"),
    "worker_crashed": ("crashed",) * 2,
    "node_lost": ("was lost with its node", "were lost with their node"),
    "runtime_env": (
        "could not set up its runtime environment",
        "could not set up their runtime environment",
    ),
    "unschedulable": ("could not be placed",) * 2,
    "owner_died": ("ended because its owner died", "ended because their owner died"),
}
_FIXES = {
    "out_of_memory": "Use less memory in each, or run fewer on a node by asking for more `memory` "
    "or `num_cpus`.",
    "worker_crashed": "Read the end of its log. If that shows nothing, `dmesg` on its node tells "
    "whether the kernel killed the process for memory.",
    "runtime_env": "Correct its `runtime_env`. The installer's error names what is wrong.",
    "unschedulable": "Check its `scheduling_strategy`. With `soft=True`, a node affinity lets it "
    "run elsewhere.",
    "owner_died": "Create it from a process that lives long enough. An actor with "
    '`lifetime="detached"` outlives its owner.',
}
_MEMORY_USE = re.compile(r"was ([\d.]{1,12}) ?GB(?: used)? / ([\d.]{1,12}) ?GB")
_THRESHOLD = re.compile(r"threshold of (?:\d+B \(([\d.]{1,12})%|([01]\.\d{1,9}))")
"""A percentage, or in Ray 2.49 a share."""
_INSTALLER_ERROR = re.compile(r"^[ \t]{0,20}(?:ERROR|error|×): ?(.+)", re.MULTILINE)
_OUTPUT_HEADER = re.compile(r"^Last \d{1,9} lines of std(?:out|err):$", re.MULTILINE)


class Fates(NamedTuple):
    """How many tasks or actors stand each way."""

    recovered: int = 0
    retrying: int = 0
    lost: int = 0

    @classmethod
    def of(cls, groups: Iterable[FailureGroup]) -> "Fates":
        parts = [(x.num_recovered, x.num_retrying, x.num_lost) for x in groups]
        return cls(*map(sum, zip(*parts, strict=True)))

    @property
    def recovery(self) -> Recovery:
        if self.lost:
            return "partly" if self.recovered or self.retrying else "no"
        return "retrying" if self.retrying else "yes" if self.recovered else "unknown"


def recovered(recovery: Recovery) -> bool | None:
    return {"yes": True, "no": False, "partly": False}.get(recovery)


def shortened(line: str) -> str:
    return line if len(line) <= MAX_HEADLINE_CHARS else f"{line[:MAX_HEADLINE_CHARS]}…"


def what_happened(cause: str, traceback: Traceback | None, *, is_plural: bool = False) -> str:
    if cause == "exception" and traceback and traceback.error_type:
        return f"raised {shortened(traceback.headline)}"
    return _WHAT_HAPPENED.get(cause, ("failed for a reason that Ray does not tell",) * 2)[is_plural]


def title(group: FailureGroup, traceback: Traceback | None) -> str:
    number = max(1, sum(Fates.of([group])))
    happened = what_happened(group.cause, traceback, is_plural=number > 1)
    if group.name is None:
        return f"Older failures: {count(number, group.kind)} {happened}"
    if group.kind == "job":
        is_exit = group.cause == "unknown" and group.text
        return f"Job {group.name} {'failed' if is_exit else happened}"
    if group.kind in ("task", "trial"):
        return f"{group.name}: {count(number, group.kind)} {happened}"
    if group.cause == "exception":
        return f"{group.name}: the constructor {happened}"
    times = f" {group.count:,} times" if group.count > number else ""
    return (
        f"{group.name}: {count(number, 'actor') if number > 1 else 'the actor'} {happened}{times}"
    )


def count_text(group: FailureGroup) -> str:
    if group.count <= max(1, sum(Fates.of([group]))):
        return count(group.count, group.kind)
    return count(group.count, "attempt" if group.kind == "task" else "death")


def detail(cause: str, text: str | None, traceback: Traceback | None) -> str | None:
    """The part of Ray's report that says the most, as a sentence."""
    if not text:
        return None
    text = COLOUR_CODE.sub("", text)  # a Jupyter kernel makes pip print in colour
    if cause == "exception":
        place = traceback and traceback.place
        if place is None:
            return None
        return f"It was raised in {place.function}, at line {place.line} of {place.file}."
    if cause == "out_of_memory":
        return _memory_sentence(text)
    if cause == "runtime_env":
        lines = _INSTALLER_ERROR.findall(text) or _last_output(text)
        return shortened(lines[-1] if lines else traceback.headline if traceback else text)
    if cause in ("worker_crashed", "node_lost", "owner_died"):
        return None  # Ray's report only lists what is possible
    return shortened(re.split(r"\n| lease_id=", text.strip())[0])


def _last_output(report: str) -> list[str]:
    """The last line that a failed command printed. Ray's own error says only that it failed."""
    *before, output = _OUTPUT_HEADER.split(report)
    lines = [x.strip() for x in output.split("\n") if x.startswith("    ") and x.strip()]
    return lines[-1:] if before else []


def _memory_sentence(report: str) -> str | None:
    use, threshold = _MEMORY_USE.search(report), _THRESHOLD.search(report)
    try:
        used, total = map(float, use.groups()) if use else (0, 0)
        sentence = f"Its node was using {used:g} of {total:g} GiB ({used / total:.0%})"
        if threshold is None:
            return f"{sentence}."
        share = float(threshold[1]) / 100 if threshold[1] else float(threshold[2])
    except (ValueError, ZeroDivisionError):
        return None
    return f"{sentence}, and Ray's threshold is {share:.0%}."


def recovery_of(group: FailureGroup) -> tuple[Recovery, str | None]:
    fates = Fates.of([group])
    if group.kind == "job":
        return "no", None
    if group.kind == "trial":
        return "unknown", "Ray does not tell whether Tune tried again."
    if group.kind == "actor" and fates.lost and group.managed_by in ("serve", "tune", "data"):
        return "unknown", f"{LIBRARIES[group.managed_by].name} may have started another."
    return fates.recovery, f"{_group_fate(group).capitalize()}."


def _group_fate(group: FailureGroup) -> str:
    return fate_text(Fates.of([group]), group.kind, has_retries=group.has_retries)


def fate_text(fates: Fates, kind: str, *, has_retries: bool) -> str:
    """Such as "all succeeded on a retry"."""
    total, is_task = sum(fates), kind == "task"
    if fates.lost == total and not has_retries:
        verb = "retried" if is_task else "restarted"
        return f"it was not {verb}" if total == 1 else f"none was {verb}"
    words = (
        "succeeded on a retry" if is_task else "came back",
        "being retried" if is_task else "restarting",
        "failed for good" if is_task else "died for good",
    )
    parts = []
    for number, word in zip(fates, words, strict=True):
        verb = f"{'is' if number == 1 else 'are'} {word}" if word == words[1] else word
        who = f"{number:,}" if number < total else "it" if total == 1 else "all"
        parts += [f"{who} {verb}"] if number else []
    return ", ".join(parts)


def affected_text(group: FailureGroup) -> str:
    fates = Fates.of([group])
    number = max(1, sum(fates))
    if group.kind == "trial":
        return f"{count(number, 'trial')} of {group.name}"
    if group.kind == "actor":
        who = f"Actor {group.name}" if number == 1 else f"{number:,} {group.name} actors"
    else:
        who = count(number, f"{group.name} {'call' if group.actor_id else 'task'}")
    return f"{who}: {_group_fate(group)}"


def fix_for(cause: str) -> str | None:
    return _FIXES.get(cause)


def retry_advice(victims: Iterable[FailureGroup]) -> str | None:
    """For work that was lost with its node. A library's actors are not the user's to set."""
    lost = [x for x in victims if x.num_lost and not x.managed_by]
    settings = {
        "`max_retries` for tasks": any(x.kind == "task" and not x.actor_id for x in lost),
        "`max_restarts` for actors": any(x.kind == "actor" for x in lost),
        "`max_task_retries` for actors' calls": any(x.kind == "task" and x.actor_id for x in lost),
    }
    names = [name for name, applies in settings.items() if applies]
    return f"For work to survive the loss of a node, set {', and '.join(names)}." if names else None
