"""Ends a local cluster's processes and no others. `ray stop` would end all of the user's Rays."""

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
    return [process for process in found if process.pid != os.getpid() and _is_alive(process)]


def end_session(session: int) -> None:
    """Kill until none is left, since a process may start another just before it is killed."""
    deadline = time.monotonic() + 30
    while (remaining := members(session)) and time.monotonic() < deadline:
        for process in remaining:
            with contextlib.suppress(psutil.Error):
                process.kill()
        time.sleep(0.05)


def _is_alive(process: psutil.Process) -> bool:
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.Error:
        return False
