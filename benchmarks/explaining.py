"""`explain` and `will_fit` on constructed clusters. Alone: python -m benchmarks.explaining"""

import gc
import random
import statistics
import sys
import time

import ipyray
from benchmarks.measures import Result, show
from ipyray.backends.scheduling.requests import STRATEGIES
from tests.support.worlds import Sketch

NODES, GROUPS, RUNS = 2000, 1000, 5


def _cluster(seed: int) -> ipyray.Snapshot:
    """Four types at their limits, nearly full, and groups whose shapes nearly all differ."""
    draw = random.Random(seed)
    sizes = {f"t{n}": {"GPU": 2**n, "CPU": 24 * 2**n, "memory": 2 ** (37 + n)} for n in range(4)}
    nodes = {f"t{index % 4}-{index}": sizes[f"t{index % 4}"] for index in range(NODES)}
    sketch = Sketch(nodes, {name: (size, NODES // 4) for name, size in sizes.items()})
    for name, size in nodes.items():
        for gpu in range(size["GPU"] - (draw.random() < 0.01)):
            sketch.actor(f"{name} {gpu}", name, gpu, GPU=1, CPU=draw.randint(1, 24))
    for index in range(GROUPS):
        bundle = {"GPU": draw.choice([1, 1, 2, 4]), "CPU": draw.randint(1, 32)}
        bundles = [bundle | {"memory": draw.randint(1, 64) * 2**30}] * draw.choice([2, 4, 8, 32])
        bundles += [{"CPU": 1}] * (draw.random() < 0.1)
        sketch.group(f"g{index}", bundles, draw.choice(STRATEGIES))
    snap = sketch.snapshot()
    gc.collect()  # which making so many rows has left due
    return snap


def _seconds(snap: ipyray.Snapshot) -> float:
    began = time.perf_counter()
    assert len(ipyray.explain(snap)) == GROUPS
    return time.perf_counter() - began


def _cpu_seconds_to_fit(snap: ipyray.Snapshot, num_bundles: int, run: int) -> float:
    # Each run has other sizes, so that no cache helps.
    bundles = [{"GPU": 1, "CPU": 1 + i / 100 + run / 1000} for i in range(num_bundles)]
    began = time.process_time()
    assert ipyray.will_fit(bundles, "STRICT_SPREAD", cluster=snap)
    return time.process_time() - began


def _growth() -> Result:
    snap = Sketch({f"node-{i}": {"GPU": 8, "CPU": 64} for i in range(800)}).snapshot()
    few, many = (
        statistics.median(_cpu_seconds_to_fit(snap, size, run) for run in range(RUNS))
        for size in (64, 640)
    )
    name = "`will_fit` from 64 to 640 different bundles, STRICT_SPREAD on 800 nodes"
    note = f" ({1000 * few:.0f} ms and {1000 * many:.0f} ms of CPU)"
    return Result(name, 15, many / few, "times as long", note)


def _explaining() -> Result:
    ipyray.explain(Sketch({}).snapshot())  # loads pandas
    times = [(_seconds(snap), _seconds(snap)) for snap in map(_cluster, range(RUNS))]
    first, again = map(statistics.median, zip(*times, strict=True))
    note = f" ({1000 * again:.0f} ms again, for the frame alone)"
    return Result("Explaining 1,000 groups on 2,000 nodes", 1, first, "s", note)


def measure() -> list[Result]:
    return [_explaining(), _growth()]


if __name__ == "__main__":
    sys.exit(show(measure()))
