"""Reads actors: their requests from the state API, and their times and GPUs from the dashboard."""

import contextlib
from collections.abc import Mapping
from typing import Any

from ipyray.backends.clients.actor_records import (
    CONTROLLER,
    DEAD_KEPT,
    WORKER,
    ActorRecord,
    OwnVariables,
    actor_record,
    variables_of,
)
from ipyray.backends.clients.deaths import Death, actor_death, without_own_secrets
from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.http.physical import logical_actors
from ipyray.backends.clients.http.state import Given, Id, Milliseconds, listing
from ipyray.backends.clients.records import MissingData, converted, label_selector, name_of, seconds
from ipyray.backends.core.problems import Problem

_LIVING = "DEPENDENCIES_UNREADY", "PENDING_CREATION", "ALIVE", "RESTARTING"


class _Death(Given):
    reason: str | None = None
    error_message: str | None = None
    owner_id: Id = None
    owner_ip_address: str | None = None
    formatted_exception_string: str | None = None


class _Cause(Given):
    actor_died_error_context: _Death | None = None
    creation_task_failure_context: _Death | None = None
    runtime_env_failed_context: _Death | None = None
    actor_unschedulable_context: _Death | None = None
    oom_context: _Death | None = None

    def death(self, runtime_env: object) -> Death:
        name, given = next(((name, x) for name, x in self if x), (None, _Death()))
        text = given.formatted_exception_string or given.error_message or ""
        text = without_own_secrets(text, runtime_env)
        return actor_death(name, given.reason or "", text, given.owner_id)


class _Rule(Given):
    label_key: str
    operator: str = ""
    label_values: list[str] = []


class _Selector(Given):
    label_constraints: list[_Rule] = []


class _Fallback(Given):
    label_selector: _Selector = _Selector()

    def selector(self) -> dict[str, str]:
        rules = self.label_selector.label_constraints
        return label_selector((x.label_key, x.operator, x.label_values) for x in rules)


class _Fallbacks(Given):
    options: list[_Fallback] = []


class _Actor(Given):
    actor_id: str
    class_name: str
    state: str
    job_id: Id = None
    name: str | None = None
    node_id: Id = None
    pid: int | None = None
    ray_namespace: str | None = None
    required_resources: dict[str, float] | None = None
    is_detached: bool | None = None
    placement_group_id: Id = None
    repr_name: str | None = None
    label_selector: dict[str, str] | None = None
    fallback_strategy: _Fallbacks | None = None
    num_restarts: int | None = None
    death_cause: _Cause | None = None
    serialized_runtime_env: Any = None


class _Slot(Given):
    slot: int = 0
    allocation: float


class _Slots(Given):
    resourceSlots: list[_Slot] = []


class _Address(Given):
    nodeId: Id = None
    ipAddress: str | None = None
    workerId: Id = None


class _Detail(Given):
    state: str | None = None
    pid: int | None = None
    address: _Address = _Address()
    startTime: Milliseconds = None
    endTime: Milliseconds = None
    usedResources: dict[str, _Slots] | None = None
    """Ray fills this in up to 15 s late."""


class ActorReader:
    def __init__(self) -> None:
        self.variables = OwnVariables()
        self._listed: dict[str, _Actor] = {}
        self._details: dict[str, _Detail] = {}
        self.missing_dead_actors: MissingData = []
        self._has_read = False
        self._list_by_state = False
        """Set once dead actors may fill a whole list. Living actors are then requested by state."""

    def read(self, dashboard: DashboardClient, missing: MissingData) -> list[ActorRecord]:
        before, listed = self._listed, self._list(dashboard, missing)
        unlisted = {
            k: x for k, x in before.items() if k not in listed and (self._list_by_state or missing)
        }
        wanted = [k for k, x in listed.items() if not self._has_details(x)]
        wanted += [k for k, x in unlisted.items() if x.state != "DEAD"]
        if self._has_read and len(listed) <= DEAD_KEPT:  # beyond that, `before` lacks old ones
            # An actor that came and died between two readings has an end time to tell.
            wanted += [k for k, x in listed.items() if k not in before and self._has_details(x)]
        self._has_read = True
        replies = logical_actors(dashboard, wanted)
        for key in replies.keys() & wanted:
            with contextlib.suppress(ValueError):
                self._keep_detail(key, _Detail.model_validate(replies[key]))
        for key, actor in unlisted.items():  # an actor that a cut list leaves out may be alive
            dead = self._details.get(key, _Detail()).state == "DEAD" or not (
                missing or key in replies
            )
            listed[key] = actor.model_copy(update={"state": "DEAD"}) if dead else actor
        self._listed = _without_old_dead(listed, self._details)
        self._details = {k: x for k, x in self._details.items() if k in self._listed}
        records = converted(self._listed.values(), self._record, "actors", missing)
        return self.variables.applied(list(records))

    def _list(self, dashboard: DashboardClient, missing: MissingData) -> dict[str, _Actor]:
        rows: list[Any] = []
        if not self._list_by_state:
            rows, cut = listing(dashboard, "actors")
            if cut:
                self._list_by_state, self.missing_dead_actors = (
                    True,
                    [Problem.of("dead_actors_missing"), *cut],
                )
        for state in _LIVING if self._list_by_state else ():
            more, cut = listing(dashboard, "actors", ("state", "=", state))
            rows += more
            missing += cut
        return {x.actor_id: x for x in converted(rows, _Actor.model_validate, "actors", missing)}

    def _has_details(self, actor: _Actor) -> bool:
        """Whether asking the dashboard about this actor would add nothing."""
        detail = self._details.get(actor.actor_id)
        if detail is None:
            return actor.state == "DEAD" and actor.class_name not in (CONTROLLER, WORKER)
        same = (detail.state, detail.pid or None) == (actor.state, actor.pid or None)
        holds_resources = actor.state == "ALIVE" and bool(actor.required_resources)
        return same and (bool(detail.usedResources) or not holds_resources)

    def _keep_detail(self, key: str, detail: _Detail) -> None:
        if (
            (earlier := self._details.get(key))
            and earlier.pid == detail.pid
            and not detail.usedResources
        ):
            detail.usedResources = earlier.usedResources  # Ray forgets a dead actor's slots
        self._details[key] = detail

    def _record(self, actor: _Actor) -> ActorRecord:
        detail = self._details.get(actor.actor_id, _Detail())
        cause = actor.death_cause or _Cause()
        death = cause.actor_died_error_context or _Death()
        copied = {"actor_id", "name", "class_name", "state", "job_id", "pid", "placement_group_id"}
        columns = actor.model_dump(include=copied) | {
            "namespace": actor.ray_namespace,
            "node_id": actor.node_id or detail.address.nodeId,
            "is_detached": bool(actor.is_detached),
            "label_selector": actor.label_selector or {},
            "num_restarts": actor.num_restarts,
            "fallbacks": tuple(
                x.selector() for x in (actor.fallback_strategy or _Fallbacks()).options
            ),
        }
        used = detail.usedResources if detail.pid == actor.pid else None
        return actor_record(
            columns,
            actor.required_resources or {},
            (
                (k, ((x.slot, x.allocation) for x in v.resourceSlots))
                for k, v in (used or {}).items()
            ),
            worker_id=detail.address.workerId,
            owner_worker_id=death.owner_id,
            ip=detail.address.ipAddress or None,
            start_time=seconds(detail.startTime),
            end_time=seconds(detail.endTime),
            death=cause.death(actor.serialized_runtime_env) if actor.state == "DEAD" else None,
            repr_name=name_of(actor.repr_name),
            owner_ip=death.owner_ip_address or None,
            variables=variables_of(actor.serialized_runtime_env),
        )


def _without_old_dead(
    listed: dict[str, _Actor], details: Mapping[str, _Detail]
) -> dict[str, _Actor]:
    dead = [
        k
        for k, x in listed.items()
        if x.state == "DEAD" and x.class_name not in (CONTROLLER, WORKER)
    ]
    dead.sort(key=lambda key: ((key in details and details[key].endTime) or 0, key), reverse=True)
    old = set(dead[DEAD_KEPT:])
    return {key: actor for key, actor in listed.items() if key not in old}
