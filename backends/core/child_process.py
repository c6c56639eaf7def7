"""What each of our child processes does first. `monitor/child_process.py` is the parent's side."""

import gc
import os
import threading
import time
from typing import BinaryIO, NoReturn

GREETING = b"ipyray\n"
"""A child's first line. Anything before it was printed by Python's start-up hooks."""
_MIN_COLLECTION_PAUSE, _MAX_COLLECTION_SHARE = 60.0, 0.001
"""Garbage is collected at most once a minute, and for at most 0.1% of the time."""


def attach() -> BinaryIO:
    """Returns the pipe to the parent, and arranges to exit with it. Printed text goes to stderr."""
    out = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    gc.disable()  # it would search each tick's rows many times, so the collector calls it itself
    out.write(b"\n" + GREETING)
    threading.Thread(target=_collect_garbage_regularly, daemon=True).start()
    threading.Thread(target=_exit_with_parent, args=(os.getppid(),), daemon=True).start()
    return out


def _collect_garbage_regularly() -> None:
    """Frees the cycles that outlived the tick in which they were made."""
    pause = _MIN_COLLECTION_PAUSE
    while True:
        time.sleep(pause)
        began = time.thread_time()
        gc.collect()
        pause = max(_MIN_COLLECTION_PAUSE, (time.thread_time() - began) / _MAX_COLLECTION_SHARE)


def leave() -> NoReturn:
    """Exit at once. There is nothing to save, and a call to Ray may take long to finish."""
    os._exit(0)


def _exit_with_parent(parent: int) -> None:
    """The end of stdin is not enough: a fork of the kernel may hold that pipe open."""
    while os.getppid() == parent:
        time.sleep(0.5)
    leave()
