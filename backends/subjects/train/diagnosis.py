"""Explains why a run does not start.

When its workers do not start, Train times out and tries again, by default without limit.
"""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from ipyray.backends.core.text import count
from ipyray.backends.subjects.train.attempts import Attempt
from ipyray.backends.subjects.train.context import RunContext
from ipyray.backends.subjects.train.records import TrainRunRecord

_MIN_WAIT = 3.0
"""Seconds. Early in an attempt, Ray's free amounts and its list of groups may still disagree."""
_SLOW_START_AFTER = 30.0
_SLOW_START = (
    "Resources are fine, and start-up is slow: its group was placed, but the workers have not "
    "started. Look at what their runtime environment installs or downloads."
)


class Diagnosis(NamedTuple):
    text: str | None = None
    awaits_placement: bool = False
    """Whether the run's group is not placed. `Shortages` then adds the cause to the text."""


def diagnosis(
    record: TrainRunRecord, attempts: Sequence[Attempt], context: RunContext, *, ended: bool
) -> Diagnosis:
    if record.waits_for_capacity and not ended:
        minimum = record.min_workers
        workers = count(minimum, "worker") if minimum else "its minimum number of workers"
        return Diagnosis(f"It waits until the cluster has room for {workers}.")
    unstarted = list(itertools.takewhile(lambda attempt: not attempt.started, reversed(attempts)))
    if not unstarted:
        return Diagnosis()
    noun = "attempts" if len(unstarted) == len(attempts) else "further attempts"
    summary = f"{len(unstarted):,} {noun}, none started." if len(unstarted) > 1 else None
    cause = Diagnosis() if ended else _cause(unstarted, context)
    return cause._replace(text=" ".join(filter(None, (summary, cause.text))) or None)


def _cause(unstarted: Sequence[Attempt], context: RunContext) -> Diagnosis:
    """`unstarted` has the latest attempts whose workers never started, newest first."""
    newest = unstarted[0]
    # Just after a retry, the previous attempt says more about the cause than the new one.
    just_began = newest.placed is None and context.now - newest.record.start < _MIN_WAIT
    if just_began and len(unstarted) == 1:
        return Diagnosis()
    if (placed := (unstarted[1] if just_began else newest).placed) is None:
        return Diagnosis(awaits_placement=True)
    timed_out = any(x.placed and "timed out" in (x.record.error or "") for x in unstarted[:2])
    return Diagnosis(_SLOW_START if timed_out or context.now - placed > _SLOW_START_AFTER else None)
