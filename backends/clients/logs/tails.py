"""The last lines of a file, in bounded memory however long its lines are."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.limits import MAX_LOG_BYTES, MAX_LOG_LINE_CHARS, MAX_SCANNED_BYTES

_BLOCK = 2**16
_LINE_BYTES = 5 * MAX_LOG_LINE_CHARS
"""More than is shown of a line, so that a secret at the cut is still whole when it is masked."""


class Line(NamedTuple):
    start: bytes
    is_cut: bool


@dataclass
class Tail:
    lines: deque[Line] = field(default_factory=deque)
    is_open: bool = False
    """Whether the last line has no newline yet."""
    is_too_large: bool = False
    """Whether lines were left out for their size."""


def tail_of(chunks: Iterable[bytes]) -> Tail:
    """As in a terminal, text after a carriage return replaces its line. Progress bars do that."""
    tail, size = Tail(), 0
    line, has_returned = b"", False
    for chunk in chunks:
        for index, piece in enumerate(chunk.split(b"\n")):
            if index:
                tail.lines.append(Line(line[:_LINE_BYTES], len(line) > _LINE_BYTES))
                size += len(tail.lines[-1].start) + 1
                line, has_returned = b"", False
            _, returned, text = piece.rstrip(b"\r").rpartition(b"\r")
            if text:
                line = (text if returned or has_returned else line + text)[: _LINE_BYTES + 1]
            if piece:
                has_returned = piece.endswith(b"\r")
        while size > MAX_LOG_BYTES:
            size -= len(tail.lines.popleft().start) + 1
            tail.is_too_large = True
    if line:
        tail.lines.append(Line(line[:_LINE_BYTES], len(line) > _LINE_BYTES))
        tail.is_open = True
    return tail


def tail_on_disk(path: Path, count: int, start: int = 0, end: int | None = None) -> Tail:
    """The last `count` lines between two offsets, or one more if the last line is open."""
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            if max(start, end or 0) > size:
                raise SourceError.of("log_rotated", name=path.name)
            end = size if end is None else end
            first, is_too_large = _start_of_last_lines(file, count, start, end)
            tail = tail_of(_chunks(file, first, end))
    except OSError as error:
        raise SourceError.of("file_unreadable", path=path.name, reason=error.strerror) from None
    tail.is_too_large |= is_too_large
    return tail


def _start_of_last_lines(file: BinaryIO, count: int, start: int, end: int) -> tuple[int, bool]:
    """Also says whether the search was given up. Reading never begins inside a line."""
    position = found = end
    while position > start:
        if end - position >= MAX_SCANNED_BYTES:
            return found, True
        size = min(_BLOCK, position - start)
        file.seek(position := position - size)
        block = file.read(size)
        if (newlines := block.count(b"\n")) > count:
            return position + len(block.rsplit(b"\n", count + 1)[0]) + 1, False
        if newlines:
            count, found = count - newlines, position + block.index(b"\n") + 1
    return start, False


def _chunks(file: BinaryIO, start: int, end: int) -> Iterator[bytes]:
    file.seek(start)
    while start < end and (chunk := file.read(min(_BLOCK, end - start))):
        start += len(chunk)
        yield chunk
