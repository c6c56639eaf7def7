"""From the feeds' latest readings to a cluster's tables."""

import itertools
import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from ipyray.backends.collector import usage, work
from ipyray.backends.collector.clock import clock
from ipyray.backends.collector.deduction import GroupFacts, with_details
from ipyray.backends.collector.feed import Feed
from ipyray.backends.collector.fleet import Fleet, FleetKeeper, autoscaler_kind
from ipyray.backends.collector.llm import processor_rows
from ipyray.backends.collector.masking import without_secrets
from ipyray.backends.collector.memo import Memo
from ipyray.backends.collector.pools.recognise import recognise
from ipyray.backends.collector.pools.rows import pool_rows
from ipyray.backends.collector.readers import SAMPLE_PERIOD, Readers
from ipyray.backends.collector.sources import source_rows
from ipyray.backends.collector.train.rows import run_rows
from ipyray.backends.collector.train.surroundings import Surroundings
from ipyray.backends.errors import SourceError
from ipyray.backends.model import Cluster, Job, Tables, TrainRun
from ipyray.backends.model.actor_records import ActorRecord
from ipyray.backends.model.records import Groups, Status, Telemetry
from ipyray.backends.model.request import Target

T = TypeVar("T")


class Assembler:
    """It remembers, so one serves for one life of one cluster."""

    def __init__(self) -> None:
        self._fleet = FleetKeeper()
        self._before = Tables()
        self._group_facts = GroupFacts()
        self._work, self._devices = Memo[Tables](), Memo[Tables]()

    def tables(self, readers: Readers, target: Target) -> Tables:
        now = clock.now()
        status, nodes = _needed(readers.status), _needed(readers.nodes)
        about = _needed(readers.about)
        groups = readers.groups.value or Groups([], [])
        actors = readers.actors.value or []
        report, log = readers.v1_report.value, readers.scaling.value
        samples, processes = _current(readers.physical, now), _current(readers.train.processes, now)
        if sums := status.sums:
            groups = self._group_facts.added(groups, sums, readers.train.runs.values(), now)
            status = with_details(status, sums, groups, actors)

        if report and report.standing:
            status = replace(status, demands=[*status.demands, *report.standing])
        kind = autoscaler_kind(about.autoscaler_v2, nodes, report, log)
        fleet = self._fleet.update(kind, nodes, status, report, log, now)
        basics = Tables.of([*usage.resource_rows(status, fleet), *(readers.jobs.value or [])])
        around = Surroundings(now, basics, nodes, samples, processes)
        train = Tables.of(
            row
            for run_id, run in readers.train.runs.items()
            for row in run_rows(run, groups.reservations.get(run_id, []), around)
        )
        placed = self._placed(groups, actors, status, fleet, train, readers.llm.value, now)
        config = log.config if log and kind != "none" else None
        cluster = Cluster(
            session=readers.link.session,
            clock_offset=clock.offset,
            name=config.cluster_name if config else None,
            max_workers=config.max_workers if config else None,
            ray_version=about.ray_version,
            address=target.address,
            origin=target.origin,
            autoscaler=kind,
            own_job=_own_job(readers.jobs.value or [], target),
        )
        loads = [load.resources for load in status.loads.values()]
        devices = self._devices.of(
            (loads, actors, samples),
            lambda: Tables.of(usage.device_rows(status, actors, samples, self._before, now)),
        )
        rest = [cluster, *fleet.rows, *work.demand_rows(status, groups, self._before, now)]
        rest += usage.node_rows(status, readers.status.as_of or now, fleet, samples, self._before)
        tables = without_secrets(basics | train | placed | devices | Tables.of(rest), target)
        self._before = tables
        return tables | Tables.of(source_rows(readers, status, kind, tables))

    def _placed(
        self,
        groups: Groups,
        actors: list[ActorRecord],
        status: Status,
        fleet: Fleet,
        train: Tables,
        telemetry: Telemetry | None,
        now: float,
    ) -> Tables:
        """Groups, actors and processors: most of the rows, and those that change least often."""
        ips = {key: node.ip for key, node in fleet.nodes.items()}

        def make() -> Tables:
            pools, before = recognise(groups, actors, ips, fleet.names, train), self._before
            rows = itertools.chain(
                pool_rows(pools, actors, status.bundle_use),
                processor_rows(telemetry or Telemetry([]), pools.seats),
                work.bundle_resource_rows(groups, status, before),
                work.actor_rows(actors, train, before),
            )
            return work.stamped(Tables.of(rows), before, actors, now)

        runs = (
            [(row.run_id, row.name) for row in train[TrainRun].values()],
            work.ranks_by_actor(train),
        )
        return self._work.of(
            (groups, actors, status.bundle_use, ips, fleet.names, runs, telemetry), make
        )


def _own_job(jobs: Iterable[Job], target: Target) -> str | None:
    """The kernel is this process's parent. Elsewhere its pid could be another machine's."""
    own = (job for job in jobs if job.driver_pid == os.getppid() and job.state == "RUNNING")
    here = (x for x in own if target.origin == "ray.init()" or x.driver_ip in ("127.0.0.1", "::1"))
    return next((job.job_id for job in here), None)


def _needed(feed: Feed[T]) -> T:
    if feed.value is None:
        raise SourceError(feed.problem)
    return feed.value


def _current(feed: Feed[dict[str, T]], now: float) -> Mapping[str, T]:
    """A measurement that has stopped coming is unknown, and does not stay at its last value."""
    outdated = feed.problem and now - (feed.as_of or 0) > 3 * SAMPLE_PERIOD
    return {} if outdated else feed.value or {}
