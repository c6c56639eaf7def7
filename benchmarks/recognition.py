"""Recognising pools, on constructed groups and actors. Alone: python -m benchmarks.recognition"""

import gc
import statistics
import sys
import time
from collections.abc import Callable

from benchmarks.measures import Result, show
from ipyray.backends.subjects.placement.pool_names import group_name
from tests.support.shapes import Shapes

RUNS = 15


def _cluster(groups: int) -> Shapes:
    """Eight bundles and eight actors to a group, and ten groups to a job. Frameworks take turns."""
    shapes = Shapes()
    for number in range(groups):
        job, index = divmod(number, 10)
        kinds = [
            (group_name("own", index, 10, f"{job:08x}"), "Worker", 1, {}),
            (f"poolverl_group_{'_'.join('8' * 10)}:{index}", "WorkerDict", 1, {}),
            (None, "PolicyModelActor", 0.2, {}),
            (None, "MegatronWorker", 0, {"RAY_SWIFT_GROUP": "default,train"}),
            (None, "RayWorkerWrapper", 1, {}),
            (f"SERVE_REPLICA::app#Chat#{number}", "ServeReplica:app:Chat", 1, {}),
            (None, "MapWorker(MapBatches(vLLMEngineStageUDF))", 1, {}),
            (None, "Unknown", 1, {}),
        ]
        name, class_name, gpus, variables = kinds[job % len(kinds)]
        group = shapes.group([f"10.0.{number // 250}.{number % 250}"] * 8, name, str(job))
        for bundle in range(8):
            shapes.actor(class_name, group, bundle, gpus, variables=variables)
    return shapes


def _milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return 1000 * statistics.median(times)


def measure() -> Result:
    gc.disable()  # as in the collector
    shapes = _cluster(1000)
    alone, with_rows = _milliseconds(shapes.recognised), _milliseconds(shapes.rows)
    larger = _milliseconds(_cluster(4000).recognised)
    note = f" ({with_rows:.0f} ms with their rows; {larger:.0f} ms for four times as many)"
    name = "Recognising 1,000 groups and 8,000 actors"
    return Result(name, 100, alone, "ms", note)


if __name__ == "__main__":
    sys.exit(show([measure()]))
