"""Fills the table of deployments from the replicas' actors and the log of Serve's controller.

The dashboard's route for Serve is not used, since it starts a driver and calls the controller.
"""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.deaths import without_own_secrets
from ipyray.backends.clients.logs.files import LogFollower, RemoteLog
from ipyray.backends.clients.logs.lookups import listed_runtime_env
from ipyray.backends.clients.records import MissingData
from ipyray.backends.collector.cluster_reader import REMOTE_LOG_PERIOD
from ipyray.backends.collector.poller import Poller
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.caching import Memo
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.row import Key
from ipyray.backends.core.schema import Source
from ipyray.backends.core.secrets.masking import masked_error
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.rows import deployment_of
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.placement import collect as placement
from ipyray.backends.subjects.placement.pools.libraries import kind_from_class
from ipyray.backends.subjects.serve.controller_log import ControllerLog, log_name, replica_id
from ipyray.backends.subjects.serve.rows import ReplicaCounter
from ipyray.backends.subjects.serve.schema import Deployment, ReplicaFault
from ipyray.backends.subjects.tasks import collect as tasks
from ipyray.backends.subjects.train.records import shorten_error
from ipyray.backends.subjects.waiting.findings import find_waits

_HAS_RESOURCES = "starting", "runtime_env"


class Collector(SubjectCollector):
    def set_up(self) -> None:
        self._log, self._poller = ControllerLog(), Poller("the log of Serve", self._read)
        self._counter = ReplicaCounter(self._log, self.other(tasks.Collector).actor_deaths)
        self._listed: list[ActorRecord] = []
        self._controller: Actor | None = None
        self._replicas: dict[Key, list[ActorRecord]] = {}
        self._follower: tuple[Actor, LogFollower, RemoteLog] | None = None
        self._errors: dict[str, str | None] = {}
        """By actor id, why the latest replicas failed to start, without their own secrets."""
        self._tables, self._cache = Memo[Tables](), dict[object, object]()

    def follow_ups(self) -> list[Poller[Any]]:
        self._look_at(self.reader.actors.value or [])
        return [self._poller] if self._controller else []

    def tables(self, tick: Tick) -> Tables:
        self._look_at(tick.actors)
        now = tick.now if tick.before[Actor] else None
        if not self._replicas:
            return Tables()
        found = tick.build(self.other(placement.Collector)).recognition
        deaths = tick.build(self.other(tasks.Collector)).actor_deaths
        replicas = [x for listed in self._replicas.values() for x in listed]
        log_time = None if self._poller.failure or not self._controller else self._poller.as_of
        is_log_behind = log_time is None or any((x.start_time or 0) > log_time for x in replicas)
        undecided = [x for x in replicas if x.dead and deaths.is_behind(x.row)]
        errors = self._errors
        return self._tables.of(
            (found, self._log.version, errors, undecided, is_log_behind and log_time),
            lambda: Tables.of(
                x.replace(error=errors.get(x.actor_id)) if isinstance(x, ReplicaFault) else x
                for x in self._counter.rows(self._replicas, found.groups, log_time, now)
            ),
        )

    def finish(self, tables: Tables) -> Tables:
        """Only the placement model can tell whether a replica with no process has its resources."""
        rows = tables[Deployment]
        if not any(row.waiting for row in rows.values()):
            self._cache.clear()
            return tables
        waits = find_waits(Tables(tables.by_name, self._cache))
        placed = {x.actor_id for x in waits if x.result.reason in _HAS_RESOURCES}
        starting = Counter(
            key
            for key, replicas in self._replicas.items()
            for x in replicas
            if x.row.actor_id in placed and not x.row.node_id
        )
        moved = ((row, min(row.waiting, starting[key])) for key, row in rows.items())
        return tables | Tables.of(
            row.replace(starting=row.starting + n, waiting=row.waiting - n) for row, n in moved
        )

    def sources(self, tick: Tick) -> Iterator[Source]:
        causes = self._poller.problems if self._controller and self._replicas else []
        return self.describe(
            [Deployment],
            [self.reader.actors],
            via=f"{self.reader.via}+logs",
            missing=[Problem.of("replica_states_unknown"), *causes] if causes else [],
        )

    def _look_at(self, actors: list[ActorRecord]) -> None:
        if actors is self._listed:
            return
        replicas, controller = defaultdict(list), None
        for actor in (x for x in actors if x.row.namespace == "serve"):
            if key := deployment_of(actor):
                replicas[key].append(actor)
            elif actor.short_class == "ServeController" and actor.row.state == "ALIVE":
                controller = actor.row if kind_from_class(actor).library else controller
        self._listed, self._replicas, self._controller = actors, dict(replicas), controller

    def _read(self, _: MissingData) -> None:
        if (controller := self._controller) is None:
            return
        if self._follower is None or self._follower[0] != controller or self._follower[1].broken:
            path, fetch = self.reader.find_log(controller.node_id or "", log_name(controller.pid))
            remote = RemoteLog(fetch)
            self._follower = controller, LogFollower(path, remote), remote
            self._log.note_gap()
        follower, remote = self._follower[1:]
        try:
            self._log.read(follower.new_lines())
        finally:
            if remote.broken:  # a new follower would download all of it, and break again
                remote.broken = False
                self._log.note_gap()
            self._poller.every = 0 if follower.local else REMOTE_LOG_PERIOD
        with contextlib.suppress(SourceError):  # the next reading tries again
            self._mask_errors()

    def _mask_errors(self) -> None:
        """An error is shown only if the secrets of its replica's runtime environment are known."""
        logged, errors = self._log.errors, dict[str, str | None]()
        for actor in (x.row for listed in self._replicas.values() for x in listed if logged):
            if actor.actor_id in self._errors and replica_id(actor.name) in logged:
                errors[actor.actor_id] = self._errors[actor.actor_id]
            elif text := logged.get(replica_id(actor.name)):
                environment = listed_runtime_env(self.reader.client(), actor.actor_id)
                masked = masked_error(
                    without_own_secrets(text, environment), self.reader.connection.secrets
                )
                errors[actor.actor_id] = None if environment is None else shorten_error(masked)
        self._errors = errors
