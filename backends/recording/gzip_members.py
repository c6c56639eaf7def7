"""Reads a gzip file member by member, so that damage spoils only the members that it touches.

A member is one complete gzip stream with its own checksum. A gzip file may hold many in a row.
"""

import io
import os
import threading
import zlib
from collections.abc import Iterator
from typing import IO, NamedTuple

from ipyray.backends.core.errors import RecordingError
from ipyray.backends.core.limits import FREE_BYTES, MAX_MEMBER_BYTES, MAX_RATIO, MIB

GZIP_MAGIC = b"\x1f\x8b\x08"
GZIP_WBITS = 31
"""Tells zlib to expect gzip's header and checksum."""


class Member(NamedTuple):
    start: int
    end: int
    text: bytes
    """Whole lines. A member that is cut short has those before the cut. A damaged one has none."""
    is_intact: bool


class ExpansionLimit:
    """Counts the bytes that are decompressed from a file, and raises once they are too many."""

    def __init__(self, name: str, file_size: int) -> None:
        self._name, self._left = name, FREE_BYTES + MAX_RATIO * file_size

    def count(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise too_large(self._name, f"{FREE_BYTES // MIB} MiB and {MAX_RATIO} times its size")


def too_large(name: str, limit: str) -> RecordingError:
    return RecordingError(
        f"{name} expands past the limit of {limit}, so it is not opened. "
        "ipyray never writes such a recording. Ask for the file again."
    )


class MemberReader:
    """It ignores what is appended to the file later. Threads and forked processes may share it."""

    def __init__(self, file: IO[bytes], name: str, original_size: int | None = None) -> None:
        """`original_size` is the size of the user's file, if `file` was unpacked from that one."""
        self.name, self.size = name, file.seek(0, os.SEEK_END)
        self._original_size = self.size if original_size is None else original_size
        self._file, self._lock = file, threading.Lock()
        # Forks share a file's position, which pread does not use. Windows has no pread and no fork.
        self._can_pread = hasattr(os, "pread") and not isinstance(file, io.BytesIO)

    def expansion_limit(self) -> ExpansionLimit:
        return ExpansionLimit(self.name, self._original_size)

    def read(self, offset: int, count: int) -> bytes:
        count = max(0, min(count, self.size - offset))
        try:
            if self._can_pread:
                return os.pread(self._file.fileno(), count, offset)
            with self._lock:
                self._file.seek(offset)
                return self._file.read(count)
        except OSError as error:
            raise RecordingError(f"{self.name} could not be read: {error.strerror}.") from None

    def members(self, start: int, end: int) -> Iterator[Member]:
        limit = self.expansion_limit()
        while start < end:
            yield (member := self._member_at(start, limit))
            start = member.end

    def _member_at(self, start: int, limit: ExpansionLimit) -> Member:
        stream, pieces, size, end = zlib.decompressobj(GZIP_WBITS), list[bytes](), 0, start
        try:
            while not stream.eof and (chunk := self.read(end, 16_384 if pieces else 2048)):
                pieces.append(piece := stream.decompress(chunk))
                end += len(chunk) - len(stream.unused_data)
                limit.count(len(piece) + len(chunk))
                if (size := size + len(piece)) > MAX_MEMBER_BYTES:
                    raise too_large(self.name, f"{MAX_MEMBER_BYTES // MIB} MiB in one gzip member")
        except zlib.error:
            return Member(start, self._find_member(start + 1), b"", False)
        text = b"".join(pieces)
        if stream.eof:
            return Member(start, end, text, True)
        if (following := self._find_member(start + 1)) < self.size:
            return Member(start, following, b"", False)  # zlib has read on through other members
        return Member(start, self.size, text[: text.rfind(b"\n") + 1], False)

    def _find_member(self, offset: int) -> int:
        """Where the next member seems to start."""
        while len(chunk := self.read(offset, 4096)) >= len(GZIP_MAGIC):
            if (found := chunk.find(GZIP_MAGIC)) >= 0:
                return offset + found
            offset += len(chunk) - len(GZIP_MAGIC) + 1
        return self.size
