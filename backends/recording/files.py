"""Files that ipyray writes. One that exists is never overwritten unasked, nor lost by a failure."""

import contextlib
import os
import secrets
import threading
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import IO

from ipyray.backends.errors import ArgumentError, RecordingError

RETRY = 2.0
MAX_BACKLOG = 32 * 2**20
"""Bytes that are kept for a disk that takes none."""

_being_recorded: set[Path] = set()


def path_of(given: object, what: str) -> Path:
    text = os.fspath(given) if isinstance(given, os.PathLike) else given
    if not isinstance(text, str) or not text.strip() or "\0" in text:
        raise ArgumentError(f'{what} must be the path of a file, such as "run.ipyray".')
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's raises for an unknown user)


def _refusal(path: Path, error: OSError) -> RecordingError:
    if isinstance(error, FileExistsError):
        advice = "Choose another name, or pass overwrite=True (--overwrite)."
        return RecordingError(f"{path} exists already. {advice}")
    return RecordingError(f"{path} could not be written: {error.strerror}. Choose another place.")


def _create(path: Path, *, overwrite: bool) -> tuple[IO[bytes], Path]:
    """A new file, and its path: beside `path`, if it is to take the place of that."""
    try:
        if path.exists() and not path.is_file():
            raise RecordingError(f"{path} is a folder or a device. Name a file.")
        if path.resolve() in _being_recorded:
            raise RecordingError(
                f"A monitor is recording to {path}. Close it, or name another file."
            )
        if not (overwrite and path.exists()):
            return path.open("xb", buffering=0), path
        beside = path.resolve().with_name(f".ipyray-{secrets.token_hex(4)}")
        beside.touch(path.stat().st_mode & 0o777 | 0o200, exist_ok=False)
        return beside.open("wb", buffering=0), beside
    except OSError as error:
        raise _refusal(path, error) from None


def _fill(file: IO[bytes], made: Path, chunks: Iterable[bytes], path: Path) -> None:
    try:
        for chunk in chunks:
            rest = memoryview(chunk)
            while rest:
                rest = rest[file.write(rest) :]
    except BaseException as error:
        file.close()
        made.unlink(missing_ok=True)
        raise (_refusal(path, error) if isinstance(error, OSError) else error) from None


def write_whole(path: Path, chunks: Iterable[bytes], *, overwrite: bool) -> None:
    file, made = _create(path, overwrite=overwrite)
    with file:
        _fill(file, made, chunks, path)
    try:
        if made != path:
            made.replace(path.resolve())
    except OSError as error:
        made.unlink(missing_ok=True)
        raise _refusal(path, error) from None


class Appender:
    """Writes on a thread of its own, so that a slow or full disk holds nothing up."""

    def __init__(self, path: Path, first: bytes, *, overwrite: bool) -> None:
        self.path, self.written = path, len(first)
        self.problem: str | None = None
        self._file, made = _create(path, overwrite=overwrite)
        _fill(self._file, made, [first], path)
        self._place, self._beside = path.resolve(), None if made == path else made
        """A file that is to be overwritten stays until there is a reading to take its place."""
        _being_recorded.add(self._place)
        self._backlog: deque[bytes] = deque()
        self._given = len(first)
        self._open, self._news = True, threading.Event()
        self._stopped = False
        self._thread = threading.Thread(target=self._run, name="ipyray-recorder", daemon=True)
        self._thread.start()

    def add(self, chunk: bytes) -> None:
        if self._given - self.written > MAX_BACKLOG:
            self._stopped = True
            self._fail("the disk took nothing for too long", "Recording has stopped")
        if not self._stopped:
            self._given += len(chunk)
            self._backlog.append(chunk)
            self._news.set()

    def close(self) -> None:
        self._open = False
        self._news.set()
        self._thread.join(5)
        _being_recorded.discard(self._place)
        if self._beside is not None and not self._backlog:
            self._beside.unlink(missing_ok=True)
        if self._backlog and not self._stopped:
            self._fail(self._cause, "Its end is missing")

    _cause = "the disk does not answer"

    def _fail(self, cause: str, effect: str) -> None:
        self.problem = (
            f"{self.path} could not be written: {cause}. {effect}. "
            "The monitor's save() can write what was watched to another place."
        )

    def _run(self) -> None:
        with self._file:
            while True:
                self._news.clear()
                last = not self._open
                self._drain()
                if last:
                    return
                self._news.wait(RETRY)

    def _drain(self) -> None:
        try:
            while self._backlog:
                size = self._file.write(self._backlog[0])
                self.written += size
                self._backlog[0] = self._backlog[0][size:]
                if not self._backlog[0]:
                    self._backlog.popleft()
                    with contextlib.suppress(OSError):  # not every file system can
                        os.fsync(self._file.fileno())
                    if self._beside is not None:
                        self._beside.replace(self._place)
                        self._beside = None
            if not os.fstat(self._file.fileno()).st_nlink:
                self._stopped = True
                self._fail("it was deleted or replaced", "Recording has stopped")
            self.problem = self.problem if self._stopped else None
        except OSError as error:
            self._cause = error.strerror or "an unknown error"
            if not self._stopped:
                self._fail(self._cause, "Watching goes on, and the file catches up once it can")
