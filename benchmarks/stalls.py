"""How well Train's stalls are found, and what watching a run costs.

The planted stalls and the healthy runs are scripts of report times. They drive the real parser and
detector, with no cluster. The detector looks every 4 s, as it does at worst for a log on another
machine. The load on the head and the throughput are measured on real Ray.

python -m benchmarks.stalls [scripted] [throughput] [load]
"""

import contextlib
import itertools
import random
import statistics
import sys
import threading
import time
from collections.abc import Callable, Iterator

import grpc
import psutil

import ipyray
from benchmarks.measures import Result, show
from benchmarks.tasks import STORED, _cluster, _gcs_percent
from ipyray.backends.clients.gcs.protocol import messages
from ipyray.backends.core.changes import encode, parse_json
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor.packing_applier import PackingApplier
from ipyray.backends.subjects.train.schema import TrainRun
from tests.support.driver import Driver
from tests.support.scripted_run import ScriptedRun, report_line
from tests.support.waiting import eventually

LOOK_EVERY, RANKS = 4, 8
draw = random.Random(0)


def _steady(seconds: float, count: int, jitter: float = 0.1) -> list[float]:
    return [seconds * draw.uniform(1 - jitter, 1 + jitter) for _ in range(count)]


def _epochs(step: float, steps: int, pause: float, count: int) -> list[float]:
    return [x for _ in range(count) for x in (*_steady(step, steps), *_steady(pause, 1))]


def _varying(median: float, sigma: float, count: int) -> list[float]:
    return [median * draw.lognormvariate(0, sigma) for _ in range(count)]


RHYTHMS = [
    _steady(2, 300),
    _steady(20, 4),
    [900, *_steady(30, 40, 0.3)],
    _steady(1800, 12),
    _epochs(5, 50, 240, 4) + _steady(5, 10),
]
"""The seconds before each report. Each rhythm ends in each of four kinds of stall."""
KINDS = {"one rank": (5,), "a node": (4, 5, 6, 7), "all-reduce": (), "upload": ()}
HEALTHY = {
    "never reports": [],
    "reports at the start and the end": [1, 7200],
    "slow first step": [1200, *_steady(3, 100)],
    "slow second step": [5, 600, *_steady(3, 100)],
    "slows down by degrees": [2 * 1.03**x for x in range(150)],
    "speeds up": [600 * 0.9**x + 2 for x in range(80)],
    "halves its speed": _steady(60, 30) + _steady(120, 30),
    "jitter of 60%": _steady(45, 200, 0.6),
    "batches of varying length": _varying(10, 0.5, 500),
    "rollouts of varying length": _varying(120, 0.7, 200),
    "random waits": [draw.expovariate(1 / 30) for _ in range(300)],
    "reports in pairs": [x for gap in _steady(300, 30) for x in (gap, 0.1)],
    "reports in bursts": [x for gap in _steady(120, 30) for x in (0.1, gap, 0.1, 0.1)],
    "training and evaluation in turn": _epochs(600, 1, 60, 20),
    "short checkpoints": _epochs(2, 100, 12, 5),
    "evaluation of two steps' length": _epochs(60, 20, 150, 6),
    "long evaluation, from the first step": [5, 300, *_epochs(5, 50, 300, 6)],
    "long evaluation": _epochs(5, 50, 300, 6),
    "long checkpoints": _epochs(10, 30, 120, 8),
    "checkpoints by the clock": [x for n in (58, 61, 60, 55, 63) for x in _epochs(10, n, 90, 1)],
}


def _alarms(gaps: list[float], cpu: list[float]) -> int:
    """In how many gaps a stall is shown, if the detector looks just before each report."""
    run, count = ScriptedRun(2), 0
    for gap in gaps or [86_400]:
        count += run.row(gap, cpu=cpu).stalled_since is not None
        run.step(0)
    return count


def _planted(gaps: list[float], kind: str) -> tuple[float, TrainRun]:
    """The seconds by which finding the stall beat the goal, and the run's row at that time."""
    run, usual = ScriptedRun(RANKS), statistics.median(gaps)
    for gap in gaps:
        run.step(gap, path="/checkpoint")
    last, due = run.now, run.now + usual
    if kind == "upload":
        run.arrive(dict.fromkeys(range(RANKS), due), end=due)
        last = run.now = due
    elif KINDS[kind]:
        run.arrive({rank: due for rank in range(RANKS) if rank not in KINDS[kind]})
    while (row := run.row(LOOK_EVERY)).stalled_since is None and run.now < last + 86_400:
        pass
    return 3 * usual + 15 - (run.now - last), row


def _false_alarms(how: str, cpu: list[float]) -> Result:
    alarms = {name: count for name, gaps in HEALTHY.items() if (count := _alarms(gaps, cpu))}
    note = "".join(f"; {name}: {count}" for name, count in alarms.items())
    name = f"Of {len(HEALTHY)} healthy runs {how}, ever called stalled"
    return Result(name, 1, len(alarms), "runs", note)


def _detection() -> list[Result]:
    found = [(kind, *_planted(gaps, kind)) for gaps, kind in itertools.product(RHYTHMS, KINDS)]
    late = sum(margin < 0 for _, margin, _ in found)
    wrong = sum(row.late_ranks != KINDS[kind] for kind, _, row in found)
    return [
        Result(f"Of {len(found)} stalls, not found in 3 intervals plus 15 s", 1, late, "stalls"),
        Result("Of those, the wrong ranks named", 1, wrong, "stalls"),
        _false_alarms("with their ranks at work", [100, 100]),
        _false_alarms("with their CPU use unknown", []),
    ]


def _long_run() -> list[Result]:
    """The work of the collector and that of the kernel, both in this process."""
    values = ({f"metric_{x}": draw.random() for x in range(20)} for _ in range(1000))
    texts = itertools.cycle([str(x) for x in values])
    process = psutil.Process()
    before = peak = process.memory_info().rss
    run, kernel, sent = ScriptedRun(1), PackingApplier(), Tables()
    for first in range(1, 100_001, 500):
        numbers = range(first, first + 500)
        run.reports.read((report_line(2 * x, x, next(texts)) for x in numbers), run.now)
        run.reports.take_new(run.now)
        if first > 90_000:
            tables = Tables({"train_metrics": run.watched.metrics.rows()})
            for line in encode(sent, tables, 0):
                kernel.add(parse_json(line))
            sent = tables
            kernel.tables()
        peak = max(peak, process.memory_info().rss)
    note = f" ({sent.size:,} values kept)"
    return [
        Result(
            "100,000 reports of 20 metrics: peak memory added",
            100,
            (peak - before) / 1e6,
            "MB",
            note,
        )
    ]


TRAINING = """
import os, threading
from ray import train
from ray.train.v2.api.data_parallel_trainer import DataParallelTrainer
steps = os.path.join(os.environ["HOME"], "steps")

def loop():
    while True:
        until = time.monotonic() + 2.5
        while time.monotonic() < until:
            sum(range(500_000))
            with open(steps, "a") as file:
                file.write(".")
        train.report({f"metric_{x}": 0.5 for x in range(20)})

def steps_in(seconds):
    before = os.path.getsize(steps)
    time.sleep(seconds)
    return os.path.getsize(steps) - before

config = train.RunConfig(storage_path=os.environ["HOME"])
threading.Thread(target=DataParallelTrainer(loop, run_config=config).fit, daemon=True).start()
"""


def _throughput(address: str, driver: Driver) -> Result:
    driver.run(TRAINING)
    eventually(lambda: driver.run("os.path.exists(steps)"))
    counts: dict[bool, list[int]] = {False: [], True: []}
    for is_watched in (False, True, True, False) * 2:
        with ipyray.watch(address) if is_watched else contextlib.nullcontext() as monitor:
            if monitor:
                monitor.snapshot()
            counts[is_watched].append(driver.run("steps_in(12)"))
    loss = 100 - 100 * statistics.median(counts[True]) / statistics.median(counts[False])
    note = f" (unwatched {min(counts[False]):,} to {max(counts[False]):,} steps)"
    return Result("Throughput of one CPU-bound rank lost to watching", 1, loss, "%", note)


@contextlib.contextmanager
def _repeated(action: Callable[[], None], seconds: float) -> Iterator[None]:
    done = threading.Event()

    def repeat() -> None:
        while not done.wait(seconds):
            action()

    threading.Thread(target=repeat, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _task_adder(channel: grpc.Channel) -> Callable[[int], None]:
    """A function that gives the GCS so many copies of a real record, as tasks that just ended."""
    gcs, service = messages("gcs_service_pb2"), "/ray.rpc.TaskInfoGcsService"
    asked = gcs.GetTaskEventsRequest(limit=1).SerializeToString()
    reply = gcs.GetTaskEventsReply.FromString(
        channel.unary_unary(f"{service}/GetTaskEvents")(asked)
    )
    (real,) = reply.events_by_task

    def add(count: int) -> None:
        request, stamps = gcs.AddTaskEventDataRequest(), real.state_updates.state_ts_ns
        stamps.update(dict.fromkeys(stamps, time.time_ns()))
        for _ in range(count):
            real.task_id = draw.randbytes(8) + real.task_id[8:]
            request.data.events_by_task.append(real)
        channel.unary_unary(f"{service}/AddTaskEventData")(request.SerializeToString())

    return add


def _head_load(address: str) -> Result:
    """A real GCS with a full store gets as many task records as 512 ranks cause.

    Train polls each rank every 2 s, and here each rank reports every 10 s.
    """
    (gcs,) = (x for x in psutil.Process().children(recursive=True) if x.name() == "gcs_server")
    with grpc.insecure_channel(address) as channel:
        add = _task_adder(channel)
        for _ in range(STORED // 500):
            add(500)
        with _repeated(lambda: add(512 // 2 + 512 // 10), 1):
            unwatched = _gcs_percent(gcs, 15)
            with ipyray.watch(address) as monitor:
                eventually(lambda: monitor.snapshot().task_groups.finished.sum() > 0.9 * STORED)
                load = _gcs_percent(gcs, 90) - unwatched
    return Result("Load on the head with the task records of 512 ranks", 5, load, "% of a core")


def measure(parts: list[str]) -> list[Result]:
    results = [*_long_run(), *_detection()] if "scripted" in parts else []
    if "throughput" in parts:
        with _cluster() as (cluster, driver):
            results.append(_throughput(cluster.address, driver))
    if "load" in parts:
        with _cluster() as (cluster, _):
            results.append(_head_load(cluster.address))
    return results


if __name__ == "__main__":
    sys.exit(show(measure(sys.argv[1:] or ["scripted", "throughput", "load"])))
