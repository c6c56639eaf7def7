"""`ipyray record`: wait while a monitor records, and say how far it is."""

import contextlib
import re
import signal
import sys
import time
import warnings

from rich.console import Console
from rich.live import Live

from ipyray._cli.printing import plain
from ipyray.backends.errors import ArgumentError
from ipyray.backends.model.text import amount, count, duration
from ipyray.backends.monitor.monitor import Monitor
from ipyray.backends.snapshot import summary

LOG_EVERY = 60.0
"""Seconds between lines, where the output is not a terminal."""

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86_400}
_PART = r"(\d{1,9}(?:\.\d{1,9})?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:r|our)?s?|d(?:ays?)?)"


def seconds_of(text: str) -> float:
    words = text.strip().lower()
    words += "s" * bool(re.fullmatch(r"[\d.]+", words))
    parts = re.findall(_PART, words) if re.fullmatch(rf"(?:{_PART} ?)+", words) else []
    if total := sum(float(length) * _UNITS[unit[0]] for length, unit in parts):
        return total
    raise ArgumentError(f"--duration {text[:60]!r} is no length of time. Give 90s, 20m or 1h30m.")


def record_for(monitor: Monitor, seconds: float | None) -> int:
    """Returns the exit status: 1 if the file lacks anything."""
    recorder, console = monitor._recorder, Console(stderr=True, soft_wrap=True)
    file, began = recorder.file, time.monotonic()
    assert file is not None

    def written() -> str:
        size, span = amount("memory", file.written), duration(time.monotonic() - began)
        return f"{count(recorder.count, 'reading')} in {span}, {size} in {file.path}"

    for ending in (signal.SIGINT, signal.SIGTERM):  # a shell's & has the first ignored
        signal.signal(ending, signal.default_int_handler)
    told: object = None
    with contextlib.suppress(KeyboardInterrupt), Live(console=console, transient=True) as live:
        monitor.snapshot()
        began = time.monotonic()
        while (left := (seconds or sys.maxsize) - (time.monotonic() - began)) > 0:
            tables = monitor._watcher.latest.tables
            state = file.problem or tables.cluster.problem
            line = plain(f"Recording: {written()}. {state or summary(tables, custom=False)}")
            if console.is_terminal:
                live.update(line)
            elif told != (told := (state, (time.monotonic() - began) // LOG_EVERY)):
                console.print(line)
            time.sleep(min(left, 0.5))
    with warnings.catch_warnings(action="ignore"):
        monitor.close()
    console.print(plain(file.problem or f"Recorded {written()}."))
    return int(file.problem is not None)
