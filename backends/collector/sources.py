"""Rows that say where each table came from, how old it is and what it lacks."""

from collections.abc import Iterator, Sequence
from typing import Any

from ipyray.backends.collector.feed import Feed
from ipyray.backends.collector.readers import Readers
from ipyray.backends.collector.train.sources import RUNS_KEPT
from ipyray.backends.gcs.status import SHAPE_LIMIT
from ipyray.backends.model import NodeResource, NodeType, Source, Tables


def source_rows(readers: Readers, kind: str | None, tables: Tables) -> Iterator[Source]:
    r = readers
    odd = _negative(tables)
    physical = _because("Physical use is unknown.", r.physical.problem)
    scaling = None
    if kind != "none":
        scaling = _because("Limits and past launches may be missing.", r.scaling.problem)
    if kind == "v1" and (typeless := tables[NodeType].get((None,))) and typeless.terminated:
        scaling = scaling or "Autoscaler v1 keeps no type for nodes that ended before watching."
    cut = None
    if r.status.value and r.status.value.demands_cut:
        cut = f"Ray reports only about {SHAPE_LIMIT} shapes of waiting work, and undercounts them."
    unread = (run.log_problem for run in r.train.runs.values() if not (run.final or run.tracked))
    cause = next(filter(None, unread), None)
    if r.train.logs.busy:
        cause = cause or r.train.logs.problem
    train = _because("A run's name, state or ranks may be missing.", cause)
    if r.train.cut:
        train = train or f"Only the latest {RUNS_KEPT} runs are kept."
    with_http = "gcs" if r.physical.as_of is None else "gcs+http"
    with_logs = "gcs" if r.scaling.as_of is None or kind == "none" else "gcs+logs"
    fleet: list[Feed[Any]] = [r.status, r.nodes]

    yield from _rows("resources node_resources", "gcs", [r.status], odd, complete=True)
    yield from _rows("nodes", with_http, [r.status, r.nodes], physical)
    yield from _rows("devices", with_http, [r.status, r.actors], physical)
    yield from _rows("node_types node_type_resources instances", with_logs, fleet, scaling)
    yield from _rows("jobs", "gcs", [r.jobs])
    yield from _rows("placement_groups bundles", "gcs", [r.groups])
    yield from _rows("bundle_resources", "gcs", [r.status, r.groups])
    yield from _rows("actors actor_resources", "gcs", [r.actors])
    yield from _rows("demands", "gcs", [r.status, r.groups], cut)
    names = "train_runs train_attempts train_workers train_phases train_costs"
    yield from _rows(names, "gcs+logs", [r.actors, r.groups], train)
    yield from _rows("train_gpus", "http", [r.actors], train or physical)
    unaligned = r.llm.value.problem if r.llm.value else None
    yield from _rows("llm_processors", "gcs", [r.llm, r.actors, r.groups], unaligned)


def _rows(
    tables: str,
    via: str,
    feeds: Sequence[Feed[Any]],
    lack: str | None = None,
    *,
    complete: bool = False,
) -> Iterator[Source]:
    """`feeds` are those without which the tables go stale. `complete` holds despite a lack."""
    failure = next(filter(None, (feed.problem for feed in feeds)), None)
    times = [feed.as_of for feed in feeds if feed.as_of is not None]
    as_of = min(times) if len(times) == len(feeds) else None
    for table in tables.split():
        yield Source(
            table=table,
            via=via,
            as_of=as_of,
            complete=as_of is not None and (complete or lack is None),
            problem=failure or lack,
            stale=failure is not None,
        )


def _because(effect: str, cause: str | None) -> str | None:
    return cause and f"{effect} {cause}"


def _negative(tables: Tables) -> str | None:
    rows = tables[NodeResource].values()
    names = sorted({row.resource for row in rows if min(row.used, row.reserved_idle, row.free) < 0})
    if not names:
        return None
    return (
        f"Ray's figures for {', '.join(names)} are inconsistent: a part is negative. "
        "They are given as reported."
    )
