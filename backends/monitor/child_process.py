"""One of our processes, as its parent sees it."""

import contextlib
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

from ipyray.backends.core.child_process import GREETING

_MALLOC_SETTINGS = {"MALLOC_ARENA_MAX": "1", "MALLOC_MMAP_THRESHOLD_": str(2**20)}
"""Without these, glibc keeps the memory of large replies in each thread, which adds 50%."""

_RUN_MODULE = (
    "import sys; sys.path[:] = filter(None, sys.path); "
    "import runpy; runpy.run_module(sys.argv.pop(1), run_name='__main__', alter_sys=True)"
)

_starting = threading.RLock()
"""Forks wait while a child starts. A fork made just then would hold the child's ends of the pipes
open, so the parent would hang in Popen, or never notice that the child has ended."""
if hasattr(os, "register_at_fork"):  # Windows has no fork
    os.register_at_fork(
        before=_starting.acquire,
        after_in_parent=_starting.release,
        after_in_child=_starting.release,
    )


def module_command(module: str) -> list[str]:
    """Like `python -m`, but a file in the working folder cannot stand in for a library.

    Python's own option for this, -P, does not exist in Python 3.10.
    """
    return [sys.executable, "-c", _RUN_MODULE, module]


class ChildProcess:
    def __init__(self, module: str) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed in finish)
        variables = {
            **_MALLOC_SETTINGS,
            **os.environ,
            "PYTHONPATH": import_path(),
            "GRPC_VERBOSITY": "NONE",
        }
        with _starting:
            self._process = subprocess.Popen(
                module_command(module),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                bufsize=0,  # a buffer has a lock, which a fork of the kernel could inherit held
                env=variables,
                start_new_session=True,  # out of reach of a kernel interrupt
            )

    def send(self, line: bytes) -> None:
        """If the child has ended, nothing is raised here, and `lines` ends."""
        assert self._process.stdin is not None
        with contextlib.suppress(OSError, ValueError):
            while line:
                line = line[self._process.stdin.write(line) :]

    def lines(self) -> Iterator[bytes]:
        """The lines that the child writes after its greeting, until it ends."""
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
        """End and reap the child, and return how it ended."""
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
    """The kernel's `sys.path`, with a notebook's additions, without the user's own folders."""
    entries = [entry for entry in sys.path if isinstance(entry, str) and entry]
    with contextlib.suppress(OSError, IndexError, ValueError):
        user_folders = {os.path.realpath(Path.cwd()), str(Path(sys.argv[0]).resolve().parent)}
        entries = [entry for entry in entries if os.path.realpath(entry) not in user_folders]
    return os.pathsep.join([*entries, str(Path(__file__).parents[3])])
