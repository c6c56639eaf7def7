"""What each of our child processes does first. `monitor/child.py` is the parent's side."""

import gc
import os
import threading
import time
from typing import BinaryIO, NoReturn

GREETING = b"ipyray\n"
"""A child's first line. Anything before it was printed by Python's start-up hooks."""
_SWEEP_SECONDS, _SWEEP_SHARE = 60.0, 0.001


def attach() -> BinaryIO:
    """End with the parent, and return the pipe to it. What a library prints goes to stderr."""
    out = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    collect_garbage_seldom()
    out.write(b"\n" + GREETING)
    threading.Thread(target=_sweep, daemon=True).start()
    threading.Thread(target=_follow, args=(os.getppid(),), daemon=True).start()
    return out


def collect_garbage_seldom() -> None:
    """A tick makes many rows, and searching them would double its cost."""
    gc.set_threshold(100_000)


def _sweep() -> None:
    """httpx leaves cycles, which on a small cluster would pile up below that threshold."""
    pause = _SWEEP_SECONDS
    while True:
        time.sleep(pause)
        began = time.thread_time()
        gc.collect()
        pause = max(_SWEEP_SECONDS, (time.thread_time() - began) / _SWEEP_SHARE)


def leave() -> NoReturn:
    """There is nothing to save, and a call to Ray may be in flight for long."""
    os._exit(0)


def _follow(parent: int) -> None:
    """The end of stdin is not enough: a fork of the kernel may hold that pipe open."""
    while os.getppid() == parent:
        time.sleep(0.5)
    leave()
