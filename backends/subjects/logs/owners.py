"""Finds the actor, task, job or node that a user means."""

import difflib
import re
from collections.abc import Sequence
from typing import NamedTuple

from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.secrets.masking import masked_error
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.logs.request import Kind
from ipyray.backends.subjects.resources.schema import Node
from ipyray.backends.subjects.tasks.schema import Task, TaskGroup
from ipyray.backends.subjects.train.schema import TrainRun, TrainWorker

MAX_LISTED = 10
MIN_ID_PREFIX = 6
TASK_ID = re.compile("[0-9a-f]{48}")
_TASK_ORDER = ["failed", "running", "finished", "cancelled", "waiting"]


class _Candidate(NamedTuple):
    id: str
    name: str | None
    other_name: str | None
    """It is tried only if nothing has the name that was given."""
    state: str
    place: str | None = None
    """An actor's rank, and its run or pool."""


def find_owner(tables: Tables, kind: Kind, name: str, secrets: tuple[str, ...] = ()) -> str:
    """Returns its id. The error for an unknown or ambiguous name lists the candidates."""
    if kind == "task" and TASK_ID.fullmatch(name):
        return name  # Ray may know a task that the tables have left out
    if kind in ("actor", "node") and (name,) in tables.by_name.get(f"{kind}s", ()):
        return name
    if kind == "job" and name == "mine" and tables.cluster.own_job:
        return tables.cluster.own_job
    candidates = _candidates(tables, kind)
    found = (
        [x for x in candidates if x.id == name]
        or [x for x in candidates if x.name == name]
        or [x for x in candidates if x.other_name == name]
        or [x for x in candidates if len(name) >= MIN_ID_PREFIX and x.id.startswith(name)]
    )
    # A name is often used again once its actor has died.
    found = [x for x in found if x.state != "dead"] or found
    if kind == "job" and len({x.name for x in found}) == 1 and found[0].name:
        return found[-1].id  # the drivers of one submitted job share its log
    total = len(found)
    if kind == "task":
        functions = {name, *(x.name for x in found if x.other_name == name)}
        groups = (x for x in tables[TaskGroup].values() if x.function in functions)
        total = max(total, sum(x.total for x in groups))
    if total == 1 and found:
        return found[0].id
    if found:
        shown = masked_error(name, secrets)[:200]
        listed = _listed([f"{x.id} ({_about(x)})" for x in found], secrets, total)
        raise SourceError.of(
            "log_name_ambiguous", name=shown, kind=kind, count=total, candidates=listed
        )
    labels = list(dict.fromkeys(x.name or x.other_name or x.id for x in candidates))
    if kind == "job":  # the views show a job's name, not its submission id
        labels = list(dict.fromkeys([*(x.other_name for x in candidates if x.other_name), *labels]))
    is_own_job = kind == "job" and name == "mine"
    preface = "This process is not a driver of that cluster. " if is_own_job else ""
    raise unknown_name(kind, name, labels, secrets, preface)


def unknown_name(
    kind: str, name: str, labels: list[str], secrets: tuple[str, ...], preface: str = ""
) -> SourceError:
    """It lists the names that there are, the most similar first."""
    close = difflib.get_close_matches(name[:200], [x[:200] for x in labels[:2000]])
    advice = f"Choose from: {_listed(list(dict.fromkeys(close + labels)), secrets)}."
    advice = advice if labels else f"Ray lists no {kind} at present."
    shown = masked_error(name, secrets)[:200]
    return SourceError.of("log_name_unknown", kind=kind, name=shown, candidates=preface + advice)


def _candidates(tables: Tables, kind: Kind) -> list[_Candidate]:
    """The likeliest come first."""
    if kind == "actor":
        actors = sorted(
            tables[Actor].values(),
            key=lambda x: (x.is_internal, x.state == "DEAD", not x.name, x.world_rank or 0),
        )
        workers = {x.actor_id: x for x in tables[TrainWorker].values()}
        return [
            _Candidate(
                x.actor_id,
                x.name,
                x.short_class,
                x.state.lower(),
                _place(tables, x, workers.get(x.actor_id)),
            )
            for x in actors
        ]
    if kind == "node":
        return [_Candidate(x.node_id, x.name, x.ip, x.state.lower()) for x in tables.rows(Node)]
    if kind == "job":
        jobs = [x for x in tables.rows(Job) if not x.is_internal]
        return [_Candidate(x.job_id, x.submission_id, x.name, x.state.lower()) for x in jobs]
    latest = {x.task_id: x for x in sorted(tables[Task].values(), key=lambda x: x.attempt)}
    rank = {status: index for index, status in enumerate(_TASK_ORDER)}
    tasks = sorted(latest.values(), key=lambda x: (rank.get(x.status, 0), -(x.submit_time or 0)))
    return [
        _Candidate(x.task_id, x.function, x.function.rpartition(".")[2], x.status) for x in tasks
    ]


def _place(tables: Tables, actor: Actor, worker: TrainWorker | None) -> str | None:
    if worker:
        run = tables[TrainRun].get((worker.run_id,))
        name = (run and run.name) or worker.run_id
        return f"rank {worker.world_rank} of run {name}, attempt {worker.attempt}"
    pool = actor.pool and f"pool {actor.pool}"
    if actor.world_rank is None:
        return pool
    rank = f"{'inferred ' if actor.rank_source == 'inferred' else ''}rank {actor.world_rank}"
    return f"{rank} of {pool}" if pool else rank


def _about(candidate: _Candidate) -> str:
    name = candidate.name or candidate.other_name
    return ", ".join(filter(None, [name, candidate.place, candidate.state]))


def _listed(texts: Sequence[str], secrets: tuple[str, ...], total: int = 0) -> str:
    shown = [masked_error(text, secrets)[:200] for text in texts[:MAX_LISTED]]
    left = max(total, len(texts)) - len(shown)
    return ", ".join(shown) + (f" and {left:,} more" if left else "")
