"""Rows that say where each table came from, how old it is and what it lacks."""

from collections.abc import Iterator, Sequence
from typing import Any

from ipyray.backends.collector.feed import Feed
from ipyray.backends.collector.readers import Readers
from ipyray.backends.collector.train.sources import RUNS_KEPT
from ipyray.backends.model import NodeResource, NodeType, Source, Tables
from ipyray.backends.model.records import Status
from ipyray.backends.model.text import duration

_UNTOLD = {
    "resources": "Amounts of memory are rounded, and use may be 5 s old.",
    "nodes": "Idle times and draining are unknown.",
    "placement_groups": "Strategies are known only of groups that were seen waiting.",
    "bundle_resources": "Where tasks run in groups, a bundle's use is unknown.",
    "actors": "GPU ids come up to 30 s late, and are empty until then.",
    "demands": "The label selectors of tasks are unknown.",
}
"""What the dashboard alone cannot tell. No row is missing for it."""


def source_rows(r: Readers, status: Status, kind: str | None, tables: Tables) -> Iterator[Source]:
    for row in _sources(r, status, kind, tables):
        if r.link.gcs is None and not row.problem and (untold := _UNTOLD.get(row.table)):
            row = row.replace(problem=f"Only the dashboard is read. {r.link.no_gcs} {untold}")
        yield row
    if offset := tables.cluster.clock_offset:
        side = "ahead of" if offset > 0 else "behind"
        problem = (
            f"The head's clock is {duration(abs(offset))} {side} this one. Times are the head's."
        )
        yield Source(
            table="clock", via="http", as_of=None, complete=True, problem=problem, stale=False
        )


def _sources(r: Readers, status: Status, kind: str | None, tables: Tables) -> Iterator[Source]:
    unseen = r.dashboard.problem if r.link.has_dashboard and r.link.gcs else None
    physical = _because("Physical use is unknown.", unseen or _trouble(r.physical))
    scaling = None
    if kind != "none":
        scaling = _because("Limits and past launches may be missing.", _trouble(r.scaling))
    if kind == "v1" and (typeless := tables[NodeType].get((None,))) and typeless.terminated:
        scaling = scaling or "Autoscaler v1 keeps no type for nodes that ended before watching."
    runs = [run for run in r.train.runs.values() if not (run.final or run.tracked)]
    cause = next(filter(None, (run.log_problem for run in runs)), None)
    if r.train.logs.busy:
        cause = cause or r.train.logs.problem
    if any(run.follower and run.follower.broken for run in runs):
        cause = cause or "Its log was rotated or cut."
    train = _because("A run's name, state or ranks may be missing.", cause)
    if r.train.cut:
        train = train or f"Only the latest {RUNS_KEPT} runs are kept."
    train = train or _because("Runs that ended before watching may be missing.", r.dead_missing)
    main = "gcs" if r.link.gcs else "http"
    with_http = main if r.physical.as_of is None or main == "http" else "gcs+http"
    with_logs = main if r.scaling.as_of is None or kind == "none" else f"{main}+logs"
    fleet: list[Feed[Any]] = [r.status, r.nodes]

    yield from _rows("resources node_resources", main, [r.status], note=_negative(tables))
    yield from _rows("nodes", with_http, fleet, physical)
    yield from _rows("devices", with_http, [r.status, r.actors], physical)
    yield from _rows("node_types node_type_resources instances", with_logs, fleet, scaling)
    yield from _rows("jobs", main, [r.jobs])
    deduced: list[Feed[Any]] = [] if r.link.gcs else [r.actors]
    yield from _rows("placement_groups", main, [r.groups])
    yield from _rows("bundles", main, [r.groups, *deduced])
    yield from _rows("bundle_resources", main, [r.status, r.groups, *deduced])
    yield from _rows("actors actor_resources", main, [r.actors], note=r.dead_missing)
    yield from _rows("demands", main, [r.status, r.groups, *deduced], " ".join(status.demand_lacks))
    names = "train_runs train_attempts train_workers train_phases train_costs"
    yield from _rows(names, f"{main}+logs", [r.actors, r.groups], train)
    yield from _rows("train_gpus", "http", [r.actors], train or physical)
    unaligned = r.llm.value.problem if r.llm.value else None
    yield from _rows("llm_processors", main, [r.llm, r.actors, r.groups], unaligned)


def _rows(
    tables: str,
    via: str,
    feeds: Sequence[Feed[Any]],
    lack: str | None = None,
    note: str | None = None,
) -> Iterator[Source]:
    """`feeds` are those without which the tables go stale. Despite a `note`, they are complete."""
    failure = next(filter(None, (feed.problem for feed in feeds)), None)
    times = [feed.as_of for feed in feeds if feed.as_of is not None]
    as_of = min(times) if len(times) == len(feeds) else None
    lack = lack or ("Some tables are still being read." if as_of is None else None)
    lacks = dict.fromkeys(filter(None, [*(x for feed in feeds for x in feed.lacks), lack]))
    for table in tables.split():
        yield Source(
            table=table,
            via=via,
            as_of=as_of,
            complete=as_of is not None and not lacks,
            problem=failure or " ".join(lacks) or note,
            stale=failure is not None,
        )


def _trouble(feed: Feed[Any]) -> str | None:
    return feed.problem or " ".join(feed.lacks) or None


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
