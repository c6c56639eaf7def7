"""Rows for an attempt's workers and their GPUs."""

from collections.abc import Iterator

from ipyray.backends.clients.actor_records import ActorRecord, by_process
from ipyray.backends.clients.http.physical import GpuSample
from ipyray.backends.core.row import Row
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.train.attempts import Attempt
from ipyray.backends.subjects.train.context import RunContext
from ipyray.backends.subjects.train.controller_log import worker_log_name
from ipyray.backends.subjects.train.runs import WatchedRun
from ipyray.backends.subjects.train.schema import TrainGpu, TrainWorker


def worker_rows(
    run: WatchedRun, number: int, attempt: Attempt, context: RunContext
) -> Iterator[Row]:
    actors = by_process(attempt.workers)
    for rank in attempt.record.ranks:
        worker = TrainWorker(
            run_id=run.run_id,
            attempt=number,
            world_rank=rank.world,
            local_rank=rank.local,
            node_rank=rank.node,
            node_ip=rank.ip,
            pid=rank.pid,
            resources=attempt.resources,
        )
        if (actor := actors.get((rank.ip, rank.pid))) is None:
            yield worker
            continue
        sample = None if actor.dead else context.processes.get(actor.row.actor_id)
        yield worker.replace(
            actor_id=actor.row.actor_id,
            node_id=actor.row.node_id,
            gpu_ids=actor.row.gpu_ids,
            status=actor.row.state,
            cpu_percent=sample.cpu_percent if sample else None,
            memory_used=sample.memory_used if sample else None,
            log_path=context.log_path(actor.row.node_id, worker_log_name(actor.worker_id or "")),
        )
        for gpu in _gpus(run, actor, context):
            yield TrainGpu(run_id=run.run_id, attempt=number, world_rank=rank.world, **vars(gpu))


def _gpus(run: WatchedRun, actor: ActorRecord, context: RunContext) -> list[GpuSample]:
    """The GPUs of a worker. A dead worker keeps its last reading, which may show why it died."""
    if actor.dead:
        return run.last_gpus.get(actor.row.actor_id, [])
    node_id = actor.row.node_id or ""
    process, sample = context.processes.get(actor.row.actor_id), context.samples.get(node_id)
    gpus = process.gpus if process else []
    # Ray finds a process's GPUs by its pid. That fails in a container, where the GPU driver sees a
    # different pid, so the worker's GPU ids are used instead.
    node = context.nodes.get(node_id)
    if not gpus and sample and node and len(sample.gpus) == node.totals.get("GPU"):
        gpus = [sample.gpus[index] for index in actor.row.gpu_ids]
    if gpus:
        run.last_gpus[actor.row.actor_id] = gpus
    return gpus


def ranks_by_actor(tables: Tables) -> dict[str | None, int]:
    return {worker.actor_id: worker.world_rank for worker in tables[TrainWorker].values()}
