"""Rows for batch LLM processors: the GPUs of one replica, and the replicas that can be matched."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ipyray.backends.collector.pools.parts import Seat
from ipyray.backends.collector.pools.rules import DATA_LLM, batch_engine
from ipyray.backends.model import LLMProcessor
from ipyray.backends.model.records import Telemetry
from ipyray.backends.model.resource_names import ACCELERATOR


class _Shape(NamedTuple):
    engine: str | None
    gpus: float | None
    accelerator: str | None


def processor_rows(telemetry: Telemetry, seats: Iterable[Seat]) -> Iterator[LLMProcessor]:
    """Telemetry names no job, so replicas are matched only to the one processor of their shape."""
    if telemetry.problem:
        yield from telemetry.processors
        return
    replicas = Counter(_replica(seat) for seat in seats if seat.rule is DATA_LLM)
    shapes = Counter(map(_reserved, telemetry.processors))
    for row in telemetry.processors:
        shape = _reserved(row)
        placed, waiting = replicas[shape, True], replicas[shape, False]
        matched = shapes[shape] == 1 and placed + waiting > 0
        yield row.replace(
            gpus_per_replica=_gpus(row),
            replicas_placed=placed if matched else None,
            replicas_waiting=waiting if matched else None,
        )


def _gpus(row: LLMProcessor) -> int | None:
    if row.tensor_parallel_size is None:
        return 0 if row.engine == "HTTP" else None
    sizes = row.tensor_parallel_size, row.pipeline_parallel_size, row.data_parallel_size
    return math.prod(filter(None, sizes))


def _reserved(row: LLMProcessor) -> _Shape:
    """What Ray Data asks for. vLLM finds the GPUs of its further data-parallel ranks itself."""
    gpus = _gpus(row)
    if gpus and row.engine == "vLLM":
        gpus //= row.data_parallel_size or 1
    return _Shape(row.engine, gpus, row.accelerator_type)


def _replica(seat: Seat) -> tuple[_Shape, bool]:
    """Its shape, and whether it is placed."""
    sizes = seat.group.sizes if seat.group else [seat.actor.resources]
    kinds = (name for size in sizes for name in size if name.startswith(ACCELERATOR))
    accelerator = next(kinds, "").removeprefix(ACCELERATOR) or None
    shape = _Shape(batch_engine(seat.actor), sum(x.get("GPU", 0) for x in sizes), accelerator)
    placed = seat.group.row.state == "CREATED" if seat.group else bool(seat.actor.row.node_id)
    return shape, placed
