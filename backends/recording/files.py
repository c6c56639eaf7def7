"""Writes files. An existing file is overwritten only on request, and a failure never loses it."""

import contextlib
import os
import secrets
import threading
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import IO

from ipyray.backends.core.errors import ArgumentError, RecordingError

RETRY_SECONDS = 2.0
MAX_BACKLOG = 32 * 2**20
"""Bytes that may wait in memory while the disk accepts nothing."""

_being_recorded: set[Path] = set()


def path_of(given: object, what: str) -> Path:
    text = os.fspath(given) if isinstance(given, os.PathLike) else given
    if not isinstance(text, str) or not text.strip() or "\0" in text:
        raise ArgumentError(f'{what} must be the path of a file, such as "run.ipyray".')
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path.expanduser can raise)


def _write_error(path: Path, error: OSError) -> RecordingError:
    if isinstance(error, FileExistsError):
        advice = "Choose another name, or pass overwrite=True (--overwrite)."
        return RecordingError(f"{path} exists already. {advice}")
    return RecordingError(f"{path} could not be written: {error.strerror}. Choose another place.")


def _create(path: Path, *, overwrite: bool) -> tuple[IO[bytes], Path]:
    """A new file and its path. To overwrite `path`, a temporary file is made in the same folder."""
    try:
        if path.exists() and not path.is_file():
            raise RecordingError(f"{path} is a folder or a device. Name a file.")
        if path.resolve() in _being_recorded:
            raise RecordingError(
                f"A monitor is recording to {path}. Close it, or name another file."
            )
        if not (overwrite and path.exists()):
            return path.open("xb", buffering=0), path
        temporary = path.resolve().with_name(f".ipyray-{secrets.token_hex(4)}")
        temporary.touch(path.stat().st_mode & 0o777 | 0o200, exist_ok=False)
        return temporary.open("wb", buffering=0), temporary
    except OSError as error:
        raise _write_error(path, error) from None


def _write_all(file: IO[bytes], created: Path, chunks: Iterable[bytes], path: Path) -> None:
    try:
        for chunk in chunks:
            rest = memoryview(chunk)
            while rest:
                rest = rest[file.write(rest) :]
    except BaseException as error:
        file.close()
        created.unlink(missing_ok=True)
        raise (_write_error(path, error) if isinstance(error, OSError) else error) from None


def write_whole(path: Path, chunks: Iterable[bytes], *, overwrite: bool) -> None:
    file, created = _create(path, overwrite=overwrite)
    with file:
        _write_all(file, created, chunks, path)
    try:
        if created != path:
            created.replace(path.resolve())
    except OSError as error:
        created.unlink(missing_ok=True)
        raise _write_error(path, error) from None


class Appender:
    """Appends to a file on its own thread, so that a slow or full disk delays nothing else."""

    def __init__(self, path: Path, first: bytes, *, overwrite: bool) -> None:
        self.path, self.written = path, len(first)
        self.problem: str | None = None
        self._file, created = _create(path, overwrite=overwrite)
        _write_all(self._file, created, [first], path)
        self._target, self._temporary = path.resolve(), None if created == path else created
        """The temporary file replaces the target only once it holds a reading."""
        _being_recorded.add(self._target)
        self._backlog: deque[bytes] = deque()
        self._accepted = len(first)
        self._is_open, self._wake = True, threading.Event()
        self._has_stopped, self._cause = False, "the disk does not answer"
        self._thread = threading.Thread(target=self._run, name="ipyray-recorder", daemon=True)
        self._thread.start()

    def add(self, chunk: bytes) -> None:
        if self._accepted - self.written > MAX_BACKLOG:
            self._has_stopped = True
            self._report("the disk accepted nothing for too long", "Recording has stopped")
        if not self._has_stopped:
            self._accepted += len(chunk)
            self._backlog.append(chunk)
            self._wake.set()

    def close(self) -> None:
        self._is_open = False
        self._wake.set()
        self._thread.join(5)
        _being_recorded.discard(self._target)
        if self._temporary is not None and not self._backlog:
            self._temporary.unlink(missing_ok=True)
        if self._backlog and not self._has_stopped:
            self._report(self._cause, "Its end is missing")

    def _report(self, cause: str, effect: str) -> None:
        self.problem = (
            f"{self.path} could not be written: {cause}. {effect}. "
            "The monitor's save() can write what was watched to another place."
        )

    def _run(self) -> None:
        with self._file:
            while True:
                self._wake.clear()
                is_last_round = not self._is_open
                self._write_backlog()
                if is_last_round:
                    return
                self._wake.wait(RETRY_SECONDS)

    def _write_backlog(self) -> None:
        try:
            while self._backlog:
                size = self._file.write(self._backlog[0])
                self.written += size
                self._backlog[0] = self._backlog[0][size:]
                if not self._backlog[0]:
                    self._backlog.popleft()
                    with contextlib.suppress(OSError):  # some file systems have no fsync
                        os.fsync(self._file.fileno())
                    if self._temporary is not None:
                        self._temporary.replace(self._target)
                        self._temporary = None
            if not os.fstat(self._file.fileno()).st_nlink:
                self._has_stopped = True
                self._report("it was deleted or replaced", "Recording has stopped")
            self.problem = self.problem if self._has_stopped else None
        except OSError as error:
            self._cause = error.strerror or "an unknown error"
            if not self._has_stopped:
                self._report(self._cause, "Watching goes on, and the file catches up once it can")
