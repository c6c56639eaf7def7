"""The gzip members of a file, checked one by one, so that damage costs only what it touches."""

import os
import threading
import zlib
from collections.abc import Iterator
from typing import IO, NamedTuple

from ipyray.backends.errors import RecordingError
from ipyray.backends.model.limits import FREE_BYTES, MAX_MEMBER_BYTES, MAX_RATIO, MIB

MAGIC = b"\x1f\x8b\x08"


class Member(NamedTuple):
    start: int
    end: int
    text: bytes
    """Whole lines. Of a member that is cut short, those before the cut; of a damaged one, none."""
    sound: bool


class Allowance:
    """How much more a file may expand."""

    def __init__(self, name: str, size: int) -> None:
        self._name, self._left = name, FREE_BYTES + MAX_RATIO * size

    def spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise too_large(self._name, f"{FREE_BYTES // MIB} MiB and {MAX_RATIO} times its size")


def too_large(name: str, limit: str) -> RecordingError:
    return RecordingError(
        f"{name} expands past the limit of {limit}, so it is not opened. "
        "No recording that ipyray writes does: ask for the file again."
    )


class Packed:
    """A file as long as it was when it was opened. Threads may share it."""

    def __init__(self, file: IO[bytes], name: str) -> None:
        self.name, self.size = name, file.seek(0, os.SEEK_END)
        self._file, self._lock = file, threading.Lock()

    def read(self, offset: int, count: int) -> bytes:
        try:
            with self._lock:
                self._file.seek(offset)
                return self._file.read(min(count, self.size - offset))
        except OSError as error:
            raise RecordingError(f"{self.name} could not be read: {error.strerror}.") from None

    def members(self, start: int, end: int) -> Iterator[Member]:
        allowance = Allowance(self.name, self.size)
        while start < end:
            yield (member := self._member(start, allowance))
            start = member.end

    def _member(self, start: int, allowance: Allowance) -> Member:
        inflater, text, at = zlib.decompressobj(31), bytearray(), start
        try:
            while not inflater.eof and (chunk := self.read(at, 2048 if at == start else 16_384)):
                text += (more := inflater.decompress(chunk))
                at += len(chunk) - len(inflater.unused_data)
                allowance.spend(len(more) + len(chunk))
                if len(text) > MAX_MEMBER_BYTES:
                    raise too_large(self.name, f"{MAX_MEMBER_BYTES // MIB} MiB in one gzip member")
        except zlib.error:
            return Member(start, self._next(start + 1), b"", False)
        if inflater.eof:
            return Member(start, at, bytes(text), True)
        if (following := self._next(start + 1)) < self.size:
            return Member(start, following, b"", False)  # it has run on through other members
        return Member(start, self.size, bytes(text[: text.rfind(b"\n") + 1]), False)

    def _next(self, at: int) -> int:
        """Where the next member seems to start."""
        while len(chunk := self.read(at, 4096)) >= len(MAGIC):
            if (found := chunk.find(MAGIC)) >= 0:
                return at + found
            at += len(chunk) - len(MAGIC) + 1
        return self.size
