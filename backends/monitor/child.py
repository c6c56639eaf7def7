"""One of our processes, as its parent sees it."""

import contextlib
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ipyray.backends.lifeline import GREETING

_FRUGAL = {"MALLOC_ARENA_MAX": "1", "MALLOC_MMAP_THRESHOLD_": str(2**20)}
"""Or glibc keeps the memory of large replies, once for each thread: half as much again in all."""


class Child:
    def __init__(self, module: str) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed in finish)
        self._process = subprocess.Popen(
            # -P: a file in the notebook's folder must not stand in for a library.
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            bufsize=0,  # a buffer has a lock, which a fork of the kernel could inherit held
            env={**_FRUGAL, **os.environ, "PYTHONPATH": import_path(), "GRPC_VERBOSITY": "NONE"},
            start_new_session=True,  # out of reach of a kernel interrupt
        )

    def send(self, line: bytes) -> None:
        """If the child has ended, `lines` tells."""
        assert self._process.stdin is not None
        with contextlib.suppress(OSError, ValueError):
            while line:
                line = line[self._process.stdin.write(line) :]

    def lines(self) -> Iterator[bytes]:
        """Until the child ends."""
        assert self._process.stdout is not None
        greeted, pieces = False, list[bytes]()
        while chunk := self._process.stdout.read(2**16):
            *ends, rest = chunk.split(b"\n")
            for end in ends:
                line, pieces = b"".join([*pieces, end, b"\n"]), []
                if greeted:
                    yield line
                greeted = greeted or line == GREETING
            pieces.append(rest)

    def kill(self) -> None:
        self._process.kill()

    def finish(self) -> str:
        """End and reap the child, and say how it went."""
        self.kill()
        code = self._process.wait()
        self._errors.seek(max(0, self._errors.seek(0, os.SEEK_END) - 2000))
        last = self._errors.read().decode(errors="replace").strip().rpartition("\n")[2]
        for file in (self._process.stdin, self._process.stdout, self._errors):
            assert file is not None
            file.close()
        if code < 0:
            return f"signal {-code}"
        return f"exit code {code}: {last}" if last else f"exit code {code}"


def import_path() -> str:
    """The kernel's, which a notebook may have extended, without the user's own folders."""
    own = {""}
    with contextlib.suppress(OSError, IndexError):
        own |= {str(Path.cwd()), str(Path(sys.argv[0]).resolve().parent)}
    entries = [entry for entry in sys.path if isinstance(entry, str) and entry not in own]
    return os.pathsep.join([*entries, str(Path(__file__).parents[3])])
