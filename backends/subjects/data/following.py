"""Finds the logs of datasets on the nodes that run them, and reads those that are still written."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ipyray.backends.clients.logs.files import LogFollower, RemoteLog
from ipyray.backends.clients.logs.folders import LocalFolder, RemoteFolder
from ipyray.backends.clients.records import MissingData
from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.cluster_reader import REMOTE_LOG_PERIOD, SEARCH_PERIOD, ClusterReader
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.limits import MAX_DATASETS
from ipyray.backends.core.problems import Problem
from ipyray.backends.subjects.data.errors import without_jobs_secrets
from ipyray.backends.subjects.data.log import DatasetLog, End, Entry, Joined
from ipyray.backends.subjects.logs.reading import local_folder

FRESH = 300.0
"""Seconds. It is less than half the smallest difference between two time zones."""
_PREFIX, _SUFFIX = "ray-data/ray-data-", ".log"
DATASET_ID = re.compile(r"(.*)_([0-9A-Za-z]{1,40})_([0-9]{1,9})")
"""A name, an id that grows with time, and how often that dataset had been run before."""


class Wanted(NamedTuple):
    """What one reading is to cover."""

    nodes: Collection[str] = ()
    """The nodes to search for new files."""
    files: Mapping[str, bool] = {}
    """The ids of the files to follow, each with whether its datasets have been quiet for long."""


class Found(NamedTuple):
    file_id: str
    node_id: str
    entry: Entry
    is_fresh: bool
    """Whether it was written just now, so that it shows the time zone of its process."""


class Reading(NamedTuple):
    found: list[Found]
    """The new entries of all files, in the order of their times."""
    read_at: dict[str, float]
    """When each file that may still grow was last read."""
    unreadable: set[str]
    """The files for which that failed, although their node lives."""


@dataclass
class _File:
    node_id: str
    follower: LogFollower
    log: DatasetLog
    complete_until: float
    """All that was written before this time has been read."""
    read_at: float = 0
    problems: list[Problem] = field(default_factory=list)


class LogFiles:
    def __init__(self, reader: ClusterReader) -> None:
        self._reader = reader
        self._files: dict[tuple[str, str], _File] = {}
        """By node and dataset."""
        self._listed: dict[str, tuple[float, set[str]]] = {}
        """When each node was last searched, and what it had."""
        self._unlisted: dict[str, list[Problem]] = {}
        self.has_skipped = self.has_understood = False

    def read(self, wanted: Wanted, missing: MissingData, *, is_urgent: bool) -> Reading:
        for node_id in wanted.nodes:
            self._search(node_id)
        due = [
            file
            for (node_id, file_id), file in self._files.items()
            if (node_id in wanted.nodes and not file.log.has_plan)
            or (file_id in wanted.files and (is_urgent or _is_due(file, wanted.files[file_id])))
        ]
        found = [x for file in due for x in self._read(file)]
        hosts = {(x.node_id, x.entry.host) for x in found if isinstance(x.entry, Joined)}
        # The plan of a dataset that has joined another is in that one's file.
        found += [x for key in hosts & self._files.keys() for x in self._read(self._files[key])]
        followed = [x for x in self._files.values() if x.log.dataset_id in wanted.files]
        for file in [*due, *followed]:
            missing += file.problems
            if file.follower.broken:
                missing.append(Problem.of("log_rotated", name="A dataset's log"))
        missing += [problem for problems in self._unlisted.values() for problem in problems]
        self._forget(wanted)
        read_at = {file.log.dataset_id: file.read_at for file in self._files.values()}
        failed = (key for key, file in self._files.items() if file.problems)
        unreadable = {file_id for node_id, file_id in failed if node_id in self._listed}
        return Reading(sorted(found, key=lambda x: x.entry.time), read_at, unreadable)

    def _search(self, node_id: str) -> None:
        here = local_folder(self._reader, node_id)
        try:
            folder = LocalFolder(here) if here else RemoteFolder(self._reader.dashboard(), node_id)
            names = folder.names(f"{_PREFIX}*{_SUFFIX}")
        except SourceError as error:
            self._unlisted[node_id] = list(error.problems)
            return
        self._unlisted.pop(node_id, None)
        ids = {name.removeprefix(_PREFIX).removesuffix(_SUFFIX) for name in names}
        searched_at, known = self._listed.get(node_id, (0, set()))
        self._listed[node_id], new = (clock.now(), ids), latest_first(ids - known)
        self.has_skipped |= len(new) > MAX_DATASETS
        for file_id in new[:MAX_DATASETS]:
            path, fetch = self._reader.find_log(node_id, f"{_PREFIX}{file_id}{_SUFFIX}")
            # This machine's own workers may have written a file of the same name.
            follower = LogFollower(path if here else None, RemoteLog(fetch))
            self._files[node_id, file_id] = _File(
                node_id, follower, DatasetLog(file_id), searched_at
            )

    def _read(self, file: _File) -> list[Found]:
        log, file.read_at, file.problems = file.log, clock.now(), []
        is_fresh = file.read_at - file.complete_until < FRESH
        try:
            log.read(file.follower.new_lines())
            file.complete_until = file.read_at
        except SourceError as error:
            file.problems = list(error.problems)
        self.has_understood |= log.is_understood
        return [Found(log.dataset_id, file.node_id, self._masked(x), is_fresh) for x in log.take()]

    def _masked(self, entry: Entry) -> Entry:
        if not (isinstance(entry, End) and entry.error):
            return entry
        try:
            return entry._replace(error=without_jobs_secrets(self._reader, entry.error))
        except SourceError:
            return entry._replace(error=None)

    def _forget(self, wanted: Wanted) -> None:
        """A file that is not closed is kept for a while, since another dataset may yet join it."""
        kept = [
            (key, file)
            for key, file in self._files.items()
            if not file.log.is_closed and (file.log.is_understood or file.log.is_empty)
        ]
        kept.sort(key=lambda pair: pair[0][1] in wanted.files)
        self._files = dict(kept[-10 * MAX_DATASETS :])
        living = {key for key, node in (self._reader.nodes.value or {}).items() if node.alive}
        self._listed = {key: x for key, x in self._listed.items() if key in living}
        self._unlisted = {key: x for key, x in self._unlisted.items() if key in living}


def _is_due(file: _File, is_quiet: bool) -> bool:
    pause = 0 if file.follower.local else SEARCH_PERIOD if is_quiet else REMOTE_LOG_PERIOD
    return clock.now() - file.read_at >= pause


def latest_first(ids: Iterable[str]) -> list[str]:
    """The last run of each dataset comes first, so that many epochs crowd out no other dataset."""
    parts = [match for x in ids if (match := DATASET_ID.fullmatch(x))]
    parts.sort(key=lambda x: (len(x[2]), x[2], int(x[3])), reverse=True)
    later_runs, places = Counter[str](), {}
    for match in parts:
        places[match[0]] = later_runs[match[2]]
        later_runs[match[2]] += 1
    return sorted(places, key=places.__getitem__)
