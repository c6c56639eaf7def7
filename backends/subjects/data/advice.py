"""Says what limits each running dataset, and what would help on the resources that are free."""

from collections.abc import Iterator

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import count
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.requests import WHOLE, BundleRequest, ResourceRequest
from ipyray.backends.subjects.data.bottleneck import CAPPED
from ipyray.backends.subjects.data.schema import Dataset, DatasetAdvice, Operator


def advice_rows(tables: Tables) -> Iterator[DatasetAdvice]:
    capacity = ClusterCapacity(tables)
    for operator in tables[Operator].values():
        if operator.status == "bottleneck":
            yield _for_bottleneck(operator, capacity)
    for dataset in tables[Dataset].values():
        if dataset.consumer == "behind":
            reader = "the training loop" if dataset.run_id else "the code that reads it"
            yield DatasetAdvice(
                dataset_id=dataset.dataset_id,
                title=f"The pipeline is faster than {reader}.",
                evidence="Finished blocks are piling up at its end, so a faster operator would not "
                "help.",
            )


def _for_bottleneck(operator: Operator, capacity: ClusterCapacity) -> DatasetAdvice:
    is_pool = operator.kind == "actors"
    noun = "actor" if is_pool else "task"
    have = (operator.num_actors if is_pool else operator.running_tasks) or 1
    if not is_pool:
        evidence = f"It runs {count(have, 'task')} at a time"
    else:
        few = {1: "Its only actor is busy", 2: "Both of its actors are busy"}
        evidence = few.get(have, f"All {have:,} actors are busy")
    if queued := operator.queued_blocks:
        waiting = count(queued, "more task" if operator.is_source else "block")
        evidence += f", and {waiting} {'waits' if queued == 1 else 'wait'}"
    title, size = f"{operator.title} is the bottleneck", None
    request = ResourceRequest.of(operator.resources or {}, operator.label_selector)
    if operator.pending_actors:
        fix = (
            f"Its pool has {count(operator.pending_actors, 'more actor')} on the way. "
            "If that stays so, the Waiting tab says why."
        )
    elif operator.resources is None or capacity.data_problem:
        fix = f"More {noun}s may help. Whether the cluster has room for them is not known."
    elif (room := _room(request, capacity, is_pool=is_pool)) < 1:
        fix = _without_room(request, noun, capacity)
    elif is_pool or operator.backpressure_policy == CAPPED:
        # Beyond twice the size, another operator is likely to be the limit.
        size = int(min(have + room, 2 * have, operator.blocks_total or 2 * have))
        if size > have:
            title += (
                f": raise its {'pool' if is_pool else 'limit'} from {count(have, noun)} to {size:,}"
            )
            fits = f"The cluster has room for {count(size - have, f'more {noun}')}"
            fix = f"{_setting(operator, size)} {fits}{f' of {request}' * bool(request.amounts)}."
        else:
            size, fix = None, "Give it more blocks, with `override_num_blocks` in the read."
    else:
        fix = (
            "The cluster has room for more of its tasks. If `compute` or `concurrency` limits it, "
            "raise that. Otherwise Ray Data holds it to its share of the CPUs or the object store."
        )
    return DatasetAdvice(
        dataset_id=operator.dataset_id,
        title=f"{title}.",
        evidence=f"{evidence}.",
        fix=fix,
        size=size,
    )


def _room(request: ResourceRequest, capacity: ClusterCapacity, *, is_pool: bool) -> float:
    """A pool keeps its CPUs, so one is left for the tasks that feed it."""
    room = capacity.free.room_for(BundleRequest((request,)))
    if is_pool and (cpus := dict(request.amounts).get("CPU")):
        room = min(room, (capacity.free.total_amount("CPU") - WHOLE) // cpus)
    return room


def _without_room(request: ResourceRequest, noun: str, capacity: ClusterCapacity) -> str:
    one = BundleRequest((request,))
    can_grow = capacity.free_with_new_nodes.room_for(one) > capacity.free.room_for(one)
    nodes = "The autoscaler may add nodes for more. Otherwise," if can_grow else "Add nodes,"
    return (
        f"Each {noun} needs {request}, and the cluster cannot spare that now. "
        f"{nodes} ask for less in each {noun}, or make its code faster."
    )


def _setting(operator: Operator, size: int) -> str:
    if operator.is_engine:
        return f"Set `concurrency={size}` in the processor's configuration."
    if operator.kind == "actors":
        return (
            f"Pass `compute=ray.data.ActorPoolStrategy(size={size})` in place of its `compute` or "
            "`concurrency`. If the pool autoscales, raise `max_size` instead."
        )
    if operator.is_source or operator.is_write or "->" in operator.name:
        return f"Raise the `concurrency` or `compute` that limits it to {size}."
    return (
        f"Pass `compute=ray.data.TaskPoolStrategy(size={size})` in place of its `compute` or "
        "`concurrency`."
    )
