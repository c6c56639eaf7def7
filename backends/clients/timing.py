"""How long each thread has waited on Ray: a measure of what its calls cost the head."""

import contextlib
import threading
import time
from collections.abc import Iterator

_thread = threading.local()


@contextlib.contextmanager
def waiting_on_ray() -> Iterator[None]:
    began = time.monotonic()
    try:
        yield
    finally:
        _thread.seconds = waited() + time.monotonic() - began


def waited() -> float:
    return getattr(_thread, "seconds", 0.0)
