"""Rows for an attempt's workers and their GPUs."""

from collections.abc import Iterator

from ipyray.backends.collector.train.attempts import Attempt
from ipyray.backends.collector.train.sources import Run
from ipyray.backends.collector.train.surroundings import Surroundings
from ipyray.backends.http.physical import GpuSample
from ipyray.backends.logs.train import worker_log_name
from ipyray.backends.model import Row, TrainGpu, TrainWorker
from ipyray.backends.model.actor_records import ActorRecord, by_process


def worker_rows(run: Run, number: int, attempt: Attempt, around: Surroundings) -> Iterator[Row]:
    actors = by_process(attempt.workers)
    for rank in attempt.story.ranks:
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
        sample = None if actor.dead else around.processes.get(actor.row.actor_id)
        yield worker.replace(
            actor_id=actor.row.actor_id,
            node_id=actor.row.node_id,
            gpu_ids=actor.row.gpu_ids,
            status=actor.row.state,
            cpu_percent=sample.cpu_percent if sample else None,
            memory_used=sample.memory_used if sample else None,
            log_path=around.log_path(actor.row.node_id, worker_log_name(actor.worker_id or "")),
        )
        for gpu in _gpus(run, actor, around):
            yield TrainGpu(run_id=run.run_id, attempt=number, world_rank=rank.world, **vars(gpu))


def _gpus(run: Run, actor: ActorRecord, around: Surroundings) -> list[GpuSample]:
    """Of a dead worker the last reading is kept, since it may show why it died."""
    if actor.dead:
        return run.last_gpus.get(actor.row.actor_id, [])
    node_id = actor.row.node_id or ""
    process, sample = around.processes.get(actor.row.actor_id), around.samples.get(node_id)
    gpus = process.gpus if process else []
    # Ray finds a process's GPUs by its pid, which the driver does not know in a container.
    node = around.nodes.get(node_id)
    if not gpus and sample and node and len(sample.gpus) == node.totals.get("GPU"):
        gpus = [sample.gpus[slot] for slot in actor.row.gpu_ids]
    if gpus:
        run.last_gpus[actor.row.actor_id] = gpus
    return gpus
