"""Follow a growing log file, on this machine or on another, giving each line once."""

import itertools
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ipyray.backends.errors import OverLimitError, SourceError
from ipyray.backends.model.limits import MAX_LINE_BYTES

TAIL_LINES, TAIL_BYTES = 500, 2 * MAX_LINE_BYTES

Fetch = Callable[[int], Iterable[bytes]]
"""Gives the last so many lines of a file, in chunks; all of it for -1."""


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
        """Of what has been read. A file that was cut and has grown again no longer has it there."""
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
    """Read whole once, then by ever longer tails until one holds the last lines seen."""

    ANCHOR = 40
    """Lines to match: enough that one has a timestamp, in the midst of a status report."""
    MAX_TAIL = 100_000

    def __init__(self, fetch: Fetch) -> None:
        self._fetch = fetch
        self._last: list[bytes] = []
        self._given = 0
        self.broken = False
        self._caught_up = False
        """Until then the file is read from its start, also after a reading that broke off."""

    def new_lines(self) -> Iterator[bytes]:
        tail = self._caught_up and self._last
        try:
            for line in (
                self._tail() if tail else itertools.islice(self._lines(-1), self._given, None)
            ):
                self._last, self._given = [*self._last[1 - self.ANCHOR :], line], self._given + 1
                yield line
        except OverLimitError:
            if tail or not self._last:
                raise
        self._caught_up = True  # of a file that is over the limit, the tail comes next

    def _lines(self, count: int) -> Iterator[bytes]:
        return (line for line, _ in whole_lines(self._fetch(count)))

    def _tail(self) -> list[bytes]:
        count, width = 4 * self.ANCHOR, len(self._last)
        while True:
            lines = list(self._lines(count))
            for end in range(len(lines), width - 1, -1):
                if lines[end - 1] == self._last[-1] and lines[end - width : end] == self._last:
                    return lines[end:]
            if len(lines) < count - 1 or count >= self.MAX_TAIL:
                self._last, self._given, self.broken = [], 0, True
                return lines  # rotated, or too far ahead: all of this is new
            count *= 5


class Follower:
    """Reads from disk if the file is on this machine, and else from afar. It never changes over."""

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
            raise SourceError(f"{self._path} could not be read: {error.strerror}.") from None
