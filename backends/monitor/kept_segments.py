"""The latest segments of a recording, which a monitor keeps for `save()` and `report()`."""

import contextlib
import tempfile
import weakref
from collections import deque
from typing import IO

from ipyray.backends.recording.gzip_members import MemberReader

MAX_IN_MEMORY = 2**20
"""Once the ended segments have so many bytes, they move to a temporary file."""


class _SegmentsOnDisk:
    """The file has no name, so no other user can open it, and it ends with the process."""

    def __init__(self, segments: list[bytearray]) -> None:
        file = tempfile.TemporaryFile()  # noqa: SIM115 (closed by the finalizer)
        weakref.finalize(self, _close, file).atexit = False
        file.writelines(segments)
        file.flush()
        self._reader = MemberReader(file, "The temporary file of this monitor's earlier readings")

    def __len__(self) -> int:
        return self._reader.size

    def __bytes__(self) -> bytes:
        return self._reader.read(0, len(self))


def _close(file: IO[bytes]) -> None:
    with contextlib.suppress(OSError):  # on a full disk, closing tries to write again
        file.close()


class KeptSegments:
    def __init__(self, max_bytes: int) -> None:
        self.has_dropped = False
        self._max_bytes = max_bytes
        self._on_disk, self._in_memory = deque[_SegmentsOnDisk](), deque[bytearray]()

    def add(self, member: bytes, begins_segment: bool) -> None:
        if begins_segment:
            self._make_room()
            self._in_memory.append(bytearray())
        self._in_memory[-1] += member

    def contents(self) -> list[bytes]:
        return [*map(bytes, self._on_disk), *map(bytes, self._in_memory)]

    def _make_room(self) -> None:
        sizes = deque([*map(len, self._on_disk), *map(len, self._in_memory)])
        while len(sizes) > 1 and sum(sizes) > self._max_bytes:
            sizes.popleft()
            (self._on_disk or self._in_memory).popleft()
            self.has_dropped = True
        with contextlib.suppress(OSError):  # they stay in memory while the disk is full
            self._move_to_disk()

    def _move_to_disk(self) -> None:
        """A file is dropped whole, so a backlog is written to several."""
        batch: list[bytearray] = []
        for segment in list(self._in_memory):
            batch.append(segment)
            if sum(map(len, batch)) >= MAX_IN_MEMORY:
                self._on_disk.append(_SegmentsOnDisk(batch))
                for _ in batch:
                    self._in_memory.popleft()
                batch = []
