"""Builds the rows of batch LLM processors, and counts the replicas that belong to each."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ipyray.backends.core.resource_names import ACCELERATOR
from ipyray.backends.subjects.llm.schema import LLMProcessor
from ipyray.backends.subjects.llm.telemetry import Telemetry
from ipyray.backends.subjects.placement.pools.parts import PoolMember
from ipyray.backends.subjects.placement.pools.rules import DATA_LLM, batch_engine


class ReplicaShape(NamedTuple):
    engine: str | None
    gpus: float | None
    accelerator: str | None


def processor_rows(telemetry: Telemetry, members: Iterable[PoolMember]) -> Iterator[LLMProcessor]:
    """The processors, with their numbers of replicas where those can be known.

    Ray's telemetry names no job, so replicas are matched by engine, GPUs and accelerator type. They
    are counted only if exactly one processor has that shape.
    """
    if telemetry.problem:
        yield from telemetry.processors
        return
    replicas = Counter(replica_shape(member) for member in members if member.rule is DATA_LLM)
    shapes = Counter(map(requested_shape, telemetry.processors))
    for row in telemetry.processors:
        shape = requested_shape(row)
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


def requested_shape(row: LLMProcessor) -> ReplicaShape:
    """What Ray Data requests. vLLM itself finds the GPUs for any further data-parallel ranks."""
    gpus = _gpus(row)
    if gpus and row.engine == "vLLM":
        gpus //= row.data_parallel_size or 1
    return ReplicaShape(row.engine, gpus, row.accelerator_type)


def replica_shape(member: PoolMember) -> tuple[ReplicaShape, bool]:
    """The replica's shape, and whether the replica is placed."""
    sizes = member.group.sizes if member.group else [member.actor.resources]
    kinds = (name for size in sizes for name in size if name.startswith(ACCELERATOR))
    accelerator = next(kinds, "").removeprefix(ACCELERATOR) or None
    shape = ReplicaShape(
        batch_engine(member.actor), sum(x.get("GPU", 0) for x in sizes), accelerator
    )
    placed = member.group.row.state == "CREATED" if member.group else bool(member.actor.row.node_id)
    return shape, placed
