"""End a local cluster's processes, and no others. `ray stop` would end every Ray of this user."""

import contextlib
import os
import time

import psutil


def members(session: int) -> list[psutil.Process]:
    """The living processes of a session, with their descendants, except the caller."""
    found: set[psutil.Process] = set()
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):
            if process not in found and os.getsid(process.pid) == session:
                found |= {process, *process.children(recursive=True)}
    return [process for process in found if process.pid != os.getpid() and _lives(process)]


def end_session(session: int) -> None:
    """Again and again, since one may start another between the listing and its end."""
    deadline = time.monotonic() + 30
    while (left := members(session)) and time.monotonic() < deadline:
        for process in left:
            with contextlib.suppress(psutil.Error):
                process.kill()
        time.sleep(0.05)


def _lives(process: psutil.Process) -> bool:
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False
