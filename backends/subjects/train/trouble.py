"""A stall and late ranks in words, for alerts, events and `ipyray status`."""

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import duration, listing, number
from ipyray.backends.subjects.resources.schema import Node
from ipyray.backends.subjects.train.schema import TrainRun, TrainWorker

_READ_STACKS = "Read the stacks to see where: cluster.stacks(run={name!r})."


def run_name(run: TrainRun) -> str:
    return run.name or run.run_id[:8]


def stall_text(run: TrainRun, tables: Tables) -> str:
    """What the ranks of a stalled run do. It does not change as time passes."""
    workers = _latest_workers(run, tables)
    stacks = _READ_STACKS.format(name=run.name or run.run_id)
    if run.stall_kind == "waiting_for_ranks":
        waiting = len(workers) - len(run.late_ranks)
        verb = "is" if waiting == 1 else "are"
        return f"{waiting} of {len(workers)} ranks {verb} waiting for {_late_ranks(run, tables)}."
    if run.stall_kind == "before_report":
        return f"No rank has reached its next report. {stacks}"
    if run.stall_kind == "in_report":
        return f"All ranks have reached a report that has not ended. {stacks}"
    return f"Ray's task records do not tell which ranks are waiting. {stacks}"


def rhythm_text(run: TrainRun) -> str:
    interval = run.report_interval
    return "" if interval is None else f"A report usually comes every {_seconds(interval)}."


def lateness_text(run: TrainRun, tables: Tables) -> str:
    delay = _seconds(run.late_seconds or 0)
    return f"At nearly every report, the others wait about {delay} for {_late_ranks(run, tables)}."


def _seconds(seconds: float) -> str:
    return f"{number(round(seconds, 1))} s" if seconds < 10 else duration(seconds)


def _latest_workers(run: TrainRun, tables: Tables) -> dict[int, TrainWorker]:
    workers = [x for x in tables[TrainWorker].values() if x.run_id == run.run_id]
    attempt = max((x.attempt for x in workers), default=0)
    return {x.world_rank: x for x in workers if x.attempt == attempt}


def _late_ranks(run: TrainRun, tables: Tables) -> str:
    workers = _latest_workers(run, tables)
    return listing(f"rank {rank}{_place(workers.get(rank), tables)}" for rank in run.late_ranks)


def _place(worker: TrainWorker | None, tables: Tables) -> str:
    if worker is None:
        return ""
    node = tables[Node].get((worker.node_id,))
    gpus = f"GPU {listing(worker.gpu_ids, 8, '+')}" if worker.gpu_ids else None
    parts = [x for x in (node.name if node else worker.node_ip, gpus) if x]
    return f" ({', '.join(parts)})" if parts else ""
