"""Finds the processes of the run, actor or task that a user means."""

from typing import NamedTuple

from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.problems import codes_of
from ipyray.backends.core.secrets.masking import masked_error
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import listing
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.logs.owners import MAX_LISTED, MIN_ID_PREFIX, find_owner, unknown_name
from ipyray.backends.subjects.stacks.request import Process
from ipyray.backends.subjects.tasks.schema import Task
from ipyray.backends.subjects.train.schema import TrainRun, TrainWorker


class DumpTarget(NamedTuple):
    process: Process
    node_id: str | None
    pid: int | None
    """None unless the process is alive. The id of a dead one may belong to another by now."""


def actor_target(tables: Tables, actor_id: str | None, world_rank: int | None = None) -> DumpTarget:
    process = Process(actor_id=actor_id, world_rank=world_rank)
    actor = tables[Actor].get((actor_id,))
    # An actor that hangs in its constructor has a process, and is not yet ALIVE.
    if actor is None or actor.state in ("DEAD", "RESTARTING"):
        return DumpTarget(process, None, None)
    process.world_rank = actor.world_rank if world_rank is None else world_rank
    return DumpTarget(process, actor.node_id, actor.pid)


def rank_targets(tables: Tables, run: TrainRun) -> list[DumpTarget]:
    """Of the latest attempt. Ranks that the others wait for come first, in case time runs out."""
    workers = [x for x in tables[TrainWorker].values() if x.run_id == run.run_id]
    latest = max((x.attempt for x in workers), default=0)
    targets = [
        actor_target(tables, x.actor_id, x.world_rank) for x in workers if x.attempt == latest
    ]
    for target in targets:
        target.process.is_late = target.process.world_rank in run.late_ranks
    return sorted(targets, key=lambda x: (not x.process.is_late, x.process.world_rank))


def find_task(tables: Tables, name: str, secrets: tuple[str, ...]) -> str:
    """A function's name means its running task, however many others it has had."""
    running = Tables.of(x for x in tables[Task].values() if x.status == "running")
    try:
        return find_owner(running, "task", name, secrets)
    except SourceError as error:
        if "log_name_ambiguous" in codes_of(error.problems):
            raise
    if any(name in (x.function, x.function.rpartition(".")[2]) for x in tables[Task].values()):
        raise SourceError.of("stacks_no_process", owner=f"task {masked_error(name, secrets)!r}")
    return find_owner(tables, "task", name, secrets)


def find_run(tables: Tables, name: str, secrets: tuple[str, ...]) -> TrainRun:
    """A name is often used again, so a run that still goes on is preferred."""
    runs = sorted(tables[TrainRun].values(), key=lambda x: x.end_time is not None)
    found = [x for x in runs if name in (x.run_id, x.name)] or [
        x for x in runs if len(name) >= MIN_ID_PREFIX and x.run_id.startswith(name)
    ]
    found = [x for x in found if x.end_time is None] or found[:1]
    if len(found) == 1:
        return found[0]
    if found:
        shown = masked_error(name, secrets)[:200]
        ids = listing([x.run_id for x in found], MAX_LISTED)
        raise SourceError.of(
            "log_name_ambiguous", name=shown, kind="run", count=len(found), candidates=ids
        )
    raise unknown_name("Train run", name, [x.name or x.run_id for x in runs], secrets)
