"""The size of a recording and its report, and how fast a long one is read.

    python -m benchmarks.recording [MINUTES | FILE]

The demo is recorded for so many minutes, and that stretch is repeated to make an hour and a day.
"""

import itertools
import json
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import psutil

import ipyray
from benchmarks.measures import Result, show
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Reading, Tables
from ipyray.backends.monitor.recorder import MAX_UNWRITTEN
from ipyray.backends.recording.writing import RecordingWriter, header
from scripts.record_demo import recorded_demo

MINUTES, HOUR, DAY, READINGS = 15, 3600, 86_400, 6000


def _repeated(real: Path) -> Iterator[Reading]:
    part = ipyray.replay(real)._recorded()
    readings = list(part.readings())
    for lap in itertools.count():
        shift = lap * round(part.end - part.start + 1)
        for tables, answered, produced_at, _ in readings:
            dated = (x for x in tables[Source].values() if x.as_of)
            later = Tables.of(x.replace(as_of=round(x.as_of + shift, 3)) for x in dated)
            yield Reading(tables | later, round(answered + shift, 3), round(produced_at + shift, 3))


def _stretch(real: Path, path: Path, seconds: int) -> Path:
    """Written as a recorder writes, in small members."""
    with path.open("wb") as file:
        file.write(header(1))
        writer = RecordingWriter(1, lambda member, _: file.write(member))
        for count, reading in enumerate(itertools.islice(_repeated(real), seconds), 1):
            writer.add(reading)
            if count % MAX_UNWRITTEN == 0:
                writer.flush()
    return path


def _probe(path: str) -> None:
    """In a process of its own, for its memory."""
    replay, process, picks = ipyray.replay, psutil.Process(), random.Random(0)
    before, began = process.memory_info().rss, time.perf_counter()
    opened = replay(path)
    opened.snapshot()
    opening, seeks = time.perf_counter() - began, []
    for _ in range(100):
        began = time.perf_counter()
        opened.snapshot(at=(opened.end - opened.start) * picks.random())
        seeks.append(time.perf_counter() - began)
    print(json.dumps([opening, max(seeks), process.memory_info().rss - before]))


def _probed(path: Path) -> list[float]:
    code = f"from benchmarks.recording import _probe; _probe({str(path)!r})"
    return list(json.loads(subprocess.check_output([sys.executable, "-c", code])))


def _seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def measure(source: str = str(MINUTES)) -> list[Result]:
    with tempfile.TemporaryDirectory() as folder:
        real = Path(folder, "real.ipyray") if source.isdecimal() else Path(source)
        if source.isdecimal():
            with recorded_demo(real):
                time.sleep(60 * int(source))
        hour = _stretch(real, Path(folder, "hour.ipyray"), HOUR)
        day = _stretch(real, Path(folder, "day.ipyray"), DAY)
        page = ipyray.report(hour, Path(folder, "hour.html"))
        (_, _, small), (opening, seek, large) = _probed(hour), _probed(day)
        note = f" (an hour's: {small / 1e6:.2g} MB)"
        reporting = _seconds(lambda: ipyray.report(day, Path(folder, "day.html")))
        readings = _stretch(real, Path(folder, "readings.ipyray"), READINGS)
        ipyray.replay().history()  # so that importing pandas is not measured
        history = _seconds(lambda: ipyray.replay(readings).history())
        saving = _seconds(lambda: ipyray.replay(readings).save(Path(folder, "copy.ipyray")))
        return [
            Result("An hour as a recording", 2, hour.stat().st_size / 1e6, "MB"),
            Result("An hour as a report", 4, page.stat().st_size / 1e6, "MB"),
            Result("Opening a day", 2, opening, "s"),
            Result("Seeking in a day, worst of 100", 200, 1000 * seek, "ms"),
            Result("Memory added by both", None, large / 1e6, "MB", note),
            Result("A day's report or scrubber", 5, reporting, "s"),
            Result(f"`history()` of {READINGS:,} readings", None, history, "s"),
            Result(f"`Replay.save()` of {READINGS:,} readings", None, saving, "s"),
        ]


if __name__ == "__main__":
    sys.exit(show(measure(*sys.argv[1:])))
