"""Fills the table of jobs, and finds the job of the notebook that is watching."""

import os
from typing import Any

from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.caching import Memo
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.target import RAY_INIT, Target
from ipyray.backends.subjects.jobs.holdings import holdings
from ipyray.backends.subjects.jobs.schema import Job


class Collector(SubjectCollector):
    def set_up(self) -> None:
        self._jobs = self.reader.poller("its jobs", lambda reader: reader.jobs)
        self._cache: dict[object, Any] = {}
        self._with_holdings = Memo[Tables]()

    @property
    def listed(self) -> list[Job]:
        """The latest reading, for use before the tick's tables are built."""
        return self._jobs.value or []

    def pollers(self) -> list[Poller[Any]]:
        return [self._jobs]

    def tables(self, tick: Tick) -> Tables:
        jobs = self.listed
        own_job = find_own_job(jobs, tick.target)
        return Tables.of([*jobs, tick.tables.cluster.replace(own_job=own_job)])

    def finish(self, tables: Tables) -> Tables:
        if self.reader.actors.value is None or self.reader.groups.value is None:
            return tables
        jobs, held = tables[Job], holdings(Tables(tables.by_name, self._cache))
        return tables | self._with_holdings.of(
            (jobs, held),
            lambda: Tables.of(x.replace(resources=held.get(x.job_id, {})) for x in jobs.values()),
        )


def find_own_job(jobs: list[Job], target: Target) -> str | None:
    """The kernel is this process's parent. If a driver elsewhere has its pid too, it is unknown."""
    candidates = [job for job in jobs if job.driver_pid == os.getppid() and job.state == "RUNNING"]
    if target.origin != RAY_INIT:
        candidates = [job for job in candidates if job.driver_ip in ("127.0.0.1", "::1")]
    return candidates[0].job_id if len(candidates) == 1 else None
