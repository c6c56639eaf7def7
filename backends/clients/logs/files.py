"""Follow a growing log file, on this machine or on another, giving each line once."""

import itertools
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ipyray.backends.core.errors import CutShortError, OverLimitError, SourceError
from ipyray.backends.core.limits import MAX_LINE_BYTES

TAIL_LINES, TAIL_BYTES = 500, 2 * MAX_LINE_BYTES

Fetch = Callable[[int], Iterable[bytes]]
"""Given a number, returns that many lines from the end of a file, in chunks. -1 means all."""


def whole_lines(chunks: Iterable[bytes]) -> Iterator[tuple[bytes, int]]:
    """Each finished line with its size. A line still being written waits for the next reading."""
    start, size = b"", 0
    for chunk in chunks:
        *finished, rest = chunk.split(b"\n")
        for end in finished:
            size += len(end) + 1
            yield (start + end if size <= MAX_LINE_BYTES else b""), size
            start, size = b"", 0
        size += len(rest)
        start = start + rest if size <= MAX_LINE_BYTES else b""


def last_lines(path: Path | None, fetch: Fetch) -> list[bytes]:
    """The end of a file, from disk if it is on this machine. The first line may be partial."""
    if path is None or not os.access(path, os.R_OK):
        return [line for line, _ in whole_lines(fetch(TAIL_LINES))]
    with path.open("rb") as file:
        file.seek(max(0, os.fstat(file.fileno()).st_size - TAIL_BYTES))
        return [line for line, _ in whole_lines([file.read(TAIL_BYTES)])]


class LocalLog:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._inode = self._offset = 0
        self._end = b""
        """The last bytes that were read. If they have changed, the file was cut and has regrown."""
        self.broken = False

    def new_lines(self) -> Iterator[bytes]:
        with self._path.open("rb") as file:
            stat = os.fstat(file.fileno())
            file.seek(self._offset - len(self._end))
            if stat.st_ino != self._inode or file.read(len(self._end)) != self._end:
                self.broken |= self._offset > 0
                self._inode, self._offset, self._end = stat.st_ino, 0, b""  # new, rotated or cut
            file.seek(self._offset)
            for line, size in whole_lines(iter(lambda: file.read(2**16), b"")):
                self._offset, self._end = self._offset + size, line[-200:] + b"\n"
                yield line


class RemoteLog:
    """Reads the whole file once. After that it fetches a tail that includes the last lines seen."""

    OVERLAP = 40
    """How many lines must match. Even inside a status report, one of them has a timestamp."""
    MAX_TAIL = 100_000
    MAX_CUTS = 3
    """After this many downloads of the whole file were cut short, its tail is followed instead."""

    def __init__(self, fetch: Fetch) -> None:
        self._fetch = fetch
        self._last: list[bytes] = []
        self._line_count = self._cuts = 0
        self.broken = False
        self._caught_up = False
        """Until this is set, the file is read from its start, even after a download broke off."""

    def new_lines(self) -> Iterator[bytes]:
        tail = self._caught_up and self._last
        try:
            for line in (
                self._tail() if tail else itertools.islice(self._lines(-1), self._line_count, None)
            ):
                self._last, self._line_count = (
                    [*self._last[1 - self.OVERLAP :], line],
                    self._line_count + 1,
                )
                yield line
        except CutShortError:
            self._cuts += bool(self._last)
            self._caught_up |= self._cuts >= self.MAX_CUTS
            raise
        except OverLimitError:
            if tail or not self._last:
                raise
        self._caught_up = True  # if the file is over the limit, its tail is read next

    def _lines(self, count: int) -> Iterator[bytes]:
        return (line for line, _ in whole_lines(self._fetch(count)))

    def _tail(self) -> list[bytes]:
        count, width = 4 * self.OVERLAP, len(self._last)
        while True:
            lines = list(self._lines(count))
            for end in range(len(lines), width - 1, -1):
                if lines[end - 1] == self._last[-1] and lines[end - width : end] == self._last:
                    return lines[end:]
            if len(lines) < count - 1 or count >= self.MAX_TAIL:
                self._last, self._line_count, self.broken = [], 0, True
                return lines  # rotated, or too far ahead: all of this is new
            count *= 5


class LogFollower:
    """Reads from disk if the file is on this machine, or else over HTTP. It never switches."""

    def __init__(self, path: Path | None, remote: RemoteLog) -> None:
        self._path, self._remote = path, remote
        self._log: LocalLog | RemoteLog | None = None

    @property
    def broken(self) -> bool:
        """Whether lines may have been missed."""
        return self._log is not None and self._log.broken

    @property
    def local(self) -> bool:
        return isinstance(self._log, LocalLog)

    def new_lines(self) -> Iterator[bytes]:
        if self._log is None and self._path is not None and os.access(self._path, os.R_OK):
            self._log = LocalLog(self._path)
        log = self._log or self._remote
        try:
            for line in log.new_lines():
                self._log = log
                yield line
        except OSError as error:
            raise SourceError.of(
                "file_unreadable", path=self._path, reason=error.strerror
            ) from None
