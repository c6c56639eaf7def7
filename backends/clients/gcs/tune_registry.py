"""The names of the trainables that Tune registers in Ray's key-value store as a sweep begins.

Only the keys are read. The values are pickles.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.sweep_start import SweepStart
from ipyray.backends.core.limits import MAX_NAME_CHARS
from ipyray.backends.subjects.placement.schema import PlacementGroup

_KEY = re.compile(r"TuneRegistry:([0-9a-f]+):trainable_class/(.+)", re.DOTALL)
_FIRST_GROUPS = 10.0
"""Seconds that Tune may take to ask for the groups of its first trials."""


class TuneRegistry:
    """Read it whenever the list of groups changes. A key stays until its job ends, and has no
    time, so it is dated by the groups that appeared together with it."""

    def __init__(self) -> None:
        self._names: dict[str, set[str]] = {}
        self._starts: list[SweepStart] = []
        self._newest = 0.0

    def read(self, gcs: GcsClient, groups: Sequence[PlacementGroup]) -> list[SweepStart]:
        fields: dict[str, Any] = {"prefix": b"TuneRegistry:"}
        names = defaultdict(set)
        for key in gcs.call("InternalKVGcsService", "InternalKVKeys", **fields).results:
            if found := _KEY.fullmatch(key.decode(errors="replace")):
                names[found[1]].add(found[2][:MAX_NAME_CHARS])
        after = self._newest
        # Any time above zero shows that the next reading is not the first.
        self._newest = max(after, 1, *(group.created_time or 0 for group in groups))
        starts = [start for start in self._starts if start.job_id in names]
        for job_id, job_names in sorted(names.items()):
            # Importing RLlib registers many trainables at once, and starts no sweep.
            if len(new := job_names - self._names.get(job_id, set())) == 1:
                starts.append(SweepStart(job_id, new.pop(), after, self._newest + _FIRST_GROUPS))
        self._names, self._starts = names, starts
        return starts
