"""Why a run does not get going: Train times out and tries again, by default without limit."""

import itertools
from collections.abc import Sequence

from ipyray.backends.collector.train.attempts import Attempt
from ipyray.backends.collector.train.surroundings import Surroundings
from ipyray.backends.model import Resource
from ipyray.backends.model.resource_names import DEVICE_KINDS, is_bookkeeping
from ipyray.backends.model.run_story import RunStory
from ipyray.backends.model.text import amount, count, quantity

LONG_WAIT = 3.0
"""Seconds. Before that, the free amounts and the list of groups may not yet agree."""
SLOW_START = 30.0
_SLOW = (
    "Resources are fine, and start-up is slow: its group was placed, but the workers have not "
    "started. Look at what their runtime environment installs or downloads."
)


def diagnosis(
    story: RunStory, attempts: Sequence[Attempt], around: Surroundings, *, ended: bool
) -> str | None:
    if story.stalls and story.stalls[-1][1] is None and not ended:
        fewest = count(story.fewest, "worker") if story.fewest else "its fewest workers"
        return f"It waits until the cluster has room for {fewest}."
    streak = list(itertools.takewhile(lambda attempt: not attempt.started, reversed(attempts)))
    if not streak:
        return None
    lead = "attempts" if len(streak) == len(attempts) else "further attempts"
    folded = f"{len(streak):,} {lead}, none started." if len(streak) > 1 else None
    cause = None if ended else _cause(streak, around)
    return " ".join(filter(None, (folded, cause))) or None


def _cause(streak: Sequence[Attempt], around: Surroundings) -> str | None:
    """`streak` has the newest attempt first."""
    newest = streak[0]
    # Just after a retry, the attempt before tells more.
    young = newest.placed is None and around.now - newest.story.start < LONG_WAIT
    if young and len(streak) == 1:
        return None
    if (placed := (streak[1] if young else newest).placed) is None:
        return _shortage(newest, around)
    timed_out = any(x.placed and "timed out" in (x.story.error or "") for x in streak[:2])
    return _SLOW if timed_out or around.now - placed > SLOW_START else None


def _shortage(attempt: Attempt, around: Surroundings) -> str | None:
    have = around.tables[Resource]
    if not have or attempt.resources is None or attempt.story.size is None:
        return None
    needs = [
        (name, round(each * attempt.story.size, 4), have.get((name,)))
        for name, each in sorted(attempt.resources.items(), key=lambda x: x[0] not in DEVICE_KINDS)
        if not is_bookkeeping(name)
    ]
    for name, need, row in needs:
        if (total := row.total if row else 0) < need:
            short = f"{quantity(name, need - total)} short: it needs {amount(name, need)}"
            return f"{short}, and today's nodes have {amount(name, total)}.{_coming(row)}"
    for name, need, row in needs:
        if row and row.free < need:
            free = f"{amount(name, row.free)} of {amount(name, row.total)}"
            return f"It needs {quantity(name, need)}, with {free} free.{_coming(row)}"
    return "Enough is free in total, but its group is not placed."


def _coming(row: Resource | None) -> str:
    return (
        f" Nodes with {quantity(row.resource, row.incoming)} are launching."
        if row and row.incoming
        else ""
    )
