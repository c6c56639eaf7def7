"""Links each batch LLM processor to the running pipeline whose engine it is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.data.links import pool_class
from ipyray.backends.subjects.data.owners import shared
from ipyray.backends.subjects.data.schema import Dataset, Operator
from ipyray.backends.subjects.llm.rows import ReplicaShape, replica_shape, requested_shape
from ipyray.backends.subjects.llm.schema import LLMProcessor
from ipyray.backends.subjects.placement.pools.parts import PoolMember
from ipyray.backends.subjects.placement.pools.rules import DATA_LLM


def with_speeds(
    processors: Sequence[LLMProcessor], members: Iterable[PoolMember], tables: Tables
) -> Iterator[LLMProcessor]:
    """Exactly one processor and one running operator must have the same shape of replica."""
    engines = _engines(members, tables)
    shapes = Counter(map(requested_shape, processors))
    for row in processors:
        shape = requested_shape(row)
        if shapes[shape] != 1 or len(engines[shape]) != 1:
            yield row
            continue
        (operator,) = engines[shape]
        speed, gpus = (
            operator.rows_per_second,
            (operator.num_actors or 0) * (row.gpus_per_replica or 0),
        )
        yield row.replace(
            dataset_id=operator.dataset_id,
            rows_per_second=speed,
            rows_per_second_per_gpu=round(speed / gpus, 4) if gpus and speed is not None else None,
        )


def _engines(
    members: Iterable[PoolMember], tables: Tables
) -> dict[ReplicaShape | None, list[Operator]]:
    pools, found = defaultdict(list), defaultdict(list)
    for member in members:
        if member.rule is DATA_LLM:
            pools[member.actor.row.job_id, member.actor.row.class_name].append(member)
    for operator in tables[Operator].values():
        dataset = tables[Dataset][operator.dataset_id,]
        if not operator.is_engine or dataset.state != "RUNNING":
            continue
        replicas = pools[dataset.job_id, pool_class(operator.name)]
        shape = shared(replica_shape(member)[0] for member in replicas)
        is_http = "HttpRequestUDF" in operator.name
        found[ReplicaShape("HTTP", 0, None) if is_http else shape].append(operator)
    return found
