"""`ipyray record`: wait while a monitor records, and show its progress."""

import contextlib
import re
import signal
import sys
import time
import warnings

from rich.console import Console
from rich.live import Live

from ipyray._cli.printing import plain
from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.core.text import amount, count, duration
from ipyray.backends.monitor.monitor import Monitor
from ipyray.backends.monitor.snapshot import summary

LOG_EVERY = 60.0
"""Seconds between lines, where the output is not a terminal."""

_UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86_400}
_PART = r"(\d{1,9}(?:\.\d{1,9})?) ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:r|our)?s?|d(?:ays?)?)"


def seconds_of(text: str) -> float:
    words = text.strip().lower()
    if re.fullmatch(r"[\d.]+", words):
        words += "s"
    parts = re.findall(_PART, words) if re.fullmatch(rf"(?:{_PART} ?)+", words) else []
    if total := sum(float(length) * _UNITS[unit[0]] for length, unit in parts):
        return total
    raise ArgumentError(
        f"--duration {text[:60]!r} is not a length of time. Give 90s, 20m or 1h30m."
    )


def _interrupt_once(*_: object) -> None:
    """Slurm and a batch script may each send SIGTERM. The second must not cut the file short."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt


def record_for(monitor: Monitor, seconds: float | None) -> int:
    """Returns the exit status: 1 if the file lacks anything."""
    recorder, console = monitor._recorder, Console(stderr=True, soft_wrap=True)
    file, began = recorder.file, time.monotonic()
    assert file is not None

    def progress() -> str:
        size, span = amount("memory", file.written), duration(time.monotonic() - began)
        return f"{count(recorder.count, 'reading')} in {span}, {size} in {file.path}"

    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores SIGINT
    signal.signal(signal.SIGTERM, _interrupt_once)
    last_printed: object = None
    with contextlib.suppress(KeyboardInterrupt), Live(console=console, transient=True) as live:
        monitor.snapshot()
        began = time.monotonic()
        while (left := (seconds or sys.maxsize) - (time.monotonic() - began)) > 0:
            tables = monitor._watcher.latest.tables
            problem = file.problem or tables.cluster.problem
            line = plain(f"Recording: {progress()}. {problem or summary(tables, custom=False)}")
            if console.is_terminal:
                live.update(line)
            elif (current := (problem, (time.monotonic() - began) // LOG_EVERY)) != last_printed:
                last_printed = current
                console.print(line)
            time.sleep(min(left, 0.5))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        monitor.close()
    console.print(plain(file.problem or f"Recorded {progress()}."))
    if undelivered := monitor._watcher.notifying_trouble():
        console.print(plain(f"ipyray: {undelivered.problem}"))
    return int(file.problem is not None)
