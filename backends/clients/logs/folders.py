"""One node's folder of logs, on this machine or behind the dashboard. Nothing else is ever read."""

import fnmatch
import os
from pathlib import Path, PurePosixPath

from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.http.log_route import fetch_log, fetch_task_log, list_logs
from ipyray.backends.clients.logs.lookups import TaskLog
from ipyray.backends.clients.logs.tails import Tail, tail_of, tail_on_disk
from ipyray.backends.core.errors import SourceError


def checked_name(name: str) -> str:
    """Refuses a path that could lead out of the folder. Ray's own route accepts absolute ones."""
    if {"", ".", ".."} & set(name.split("/")) or "\\" in name or not name.isprintable():
        raise SourceError.of("not_a_log_name", name=name[:200])
    return name


class LocalFolder:
    def __init__(self, path: Path) -> None:
        self._path = path.resolve()

    def names(self, pattern: str) -> list[str]:
        """The pattern may begin with a subfolder. The name of a folder ends with a slash."""
        parent, slash, last = pattern.rpartition("/")
        try:
            with os.scandir(self._inside(parent) if parent else self._path) as entries:
                found = [x for x in entries if fnmatch.fnmatchcase(x.name, last)]
        except OSError:
            return []
        return [parent + slash + x.name + "/" * x.is_dir() for x in found]

    def tail(self, name: str, count: int) -> Tail:
        return tail_on_disk(self._file(name), count)

    def task_tail(self, task: TaskLog, stream: str, count: int) -> Tail:
        path, start, end = task.parts[stream]
        return tail_on_disk(self._file(PurePosixPath(path).name), count, start, end)

    def _file(self, name: str) -> Path:
        if not os.path.isfile(path := self._inside(name)):  # noqa: PTH113 (Path raises if too long)
            raise SourceError.of("log_gone", name=name)
        return path

    def _inside(self, name: str) -> Path:
        """A symbolic link may not lead out of the folder either."""
        path = Path(os.path.realpath(self._path / checked_name(name)))
        if not path.is_relative_to(self._path):
            raise SourceError.of("not_a_log_name", name=name)
        return path


class RemoteFolder:
    def __init__(self, dashboard: DashboardClient, node_id: str) -> None:
        self._dashboard, self._node_id = dashboard, node_id

    def names(self, pattern: str) -> list[str]:
        return list_logs(self._dashboard, self._node_id, pattern)

    def tail(self, name: str, count: int) -> Tail:
        return tail_of(fetch_log(self._dashboard, self._node_id, checked_name(name), count))

    def task_tail(self, task: TaskLog, stream: str, count: int) -> Tail:
        return tail_of(fetch_task_log(self._dashboard, task.task_id, task.attempt, stream, count))


Folder = LocalFolder | RemoteFolder
