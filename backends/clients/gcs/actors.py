"""The GCS's list of actors."""

import heapq
import sys

from ipyray.backends.clients.actor_records import (
    CONTROLLER,
    DEAD_KEPT,
    NOTHING,
    WORKER,
    ActorRecord,
    Held,
    OwnVariables,
    actor_record,
    variables_of,
)
from ipyray.backends.clients.deaths import Death, actor_death, without_own_secrets
from ipyray.backends.clients.gcs.about import job_messages
from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.gcs.protocol import (
    Converter,
    Message,
    Seen,
    as_dict,
    enum_name,
    hex_id,
    messages,
)
from ipyray.backends.clients.gcs.status import selector_of
from ipyray.backends.clients.records import MissingData, name_of, seconds


class ActorReader:
    def __init__(self) -> None:
        self._converter, self._variables = Converter(_record, "actors"), OwnVariables()
        self._seen, self._last = Seen(), list[ActorRecord]()

    def read(self, gcs: GcsClient, missing: MissingData) -> list[ActorRecord]:
        # With show_dead_jobs set, Ray gives waiting actors a wrong state.
        reply = gcs.call("ActorInfoGcsService", "GetAllActorInfo", unless=self._seen)
        if reply is None:
            return self._last
        kept, dead = list[Message](), list[Message]()
        ended = messages("gcs_pb2").ActorTableData.DEAD
        for actor in reply.actor_table_data:
            gone = actor.state == ended and actor.class_name not in (CONTROLLER, WORKER)
            (dead if gone else kept).append(actor)
        kept += heapq.nlargest(DEAD_KEPT, dead, key=lambda actor: actor.end_time)
        records, of_jobs = self._converter.all(kept, missing), self._variables.of_jobs
        if unseen := {x.row.job_id for x in records if x.variables} - set(of_jobs):
            given = {x.job_id.hex(): x.config.runtime_env_info for x in job_messages(gcs)}
            for key in unseen:
                of_jobs[key] = variables_of(key in given and given[key].serialized_runtime_env)
        before, self._last = self._last, self._variables.applied(records)
        self._seen.keep(missing, same=self._last == before)
        return self._last


def _record(actor: Message) -> ActorRecord:
    address, owner = actor.address, actor.owner_address
    given = {
        "actor_id": actor.actor_id.hex(),
        "name": actor.name,
        "namespace": sys.intern(actor.ray_namespace),
        "class_name": sys.intern(actor.class_name),
        "state": enum_name(actor, "state"),
        "job_id": hex_id(actor.job_id),
        "node_id": hex_id(address.node_id),
        "pid": actor.pid,
        "is_detached": actor.is_detached,
        "placement_group_id": hex_id(actor.placement_group_id),
        "num_restarts": actor.num_restarts,
    }
    if selector := actor.label_selector:
        given["label_selector"] = dict(selector)
    # Ray 2.49 has neither of these two fields.
    strategy, labels = getattr(actor, "fallback_strategy", None), getattr(actor, "labels", None)
    if strategy and strategy.options:
        given["fallbacks"] = tuple(selector_of(x.label_selector) for x in strategy.options)
    constructor = actor.function_descriptor.python_function_descriptor
    return actor_record(
        given,
        as_dict(actor.required_resources),
        _held(actor),
        worker_id=hex_id.__wrapped__(address.worker_id),  # it is unique, so not worth caching
        owner_worker_id=hex_id(owner.worker_id),
        ip=sys.intern(address.ip_address) or None,
        start_time=seconds(actor.start_time),
        end_time=seconds(actor.end_time),
        repr_name=name_of(actor.repr_name),
        owner_ip=sys.intern(owner.ip_address) or None,
        variables=variables_of(actor.serialized_runtime_env),
        death=_death(actor) if given["state"] == "DEAD" else None,
        earlier_workers=_earlier_workers(actor) if actor.num_restarts else (),
        module=sys.intern(constructor.module_name) or None,
        class_id=sys.intern(constructor.function_hash) or None,
        labels=dict(labels) if labels else NOTHING,
    )


def _death(actor: Message) -> Death:
    name = actor.death_cause.WhichOneof("context")
    context, died = getattr(actor.death_cause, name or "", None), actor.death_cause
    # A constructor's exception also comes as a pickle, which is never loaded.
    text = getattr(context, "formatted_exception_string", "") or getattr(
        context, "error_message", ""
    )
    reason = enum_name(died.actor_died_error_context, "reason")
    text = without_own_secrets(text, actor.serialized_runtime_env)
    return actor_death(name, reason, text, hex_id(actor.owner_address.worker_id))


def _earlier_workers(actor: Message) -> tuple[tuple[str | None, str | None], ...]:
    lives = getattr(actor, "previous_incarnations", ())
    return tuple((hex_id(life.worker_id), hex_id(life.node_id)) for life in lives)


def _held(actor: Message) -> Held:
    for entry in actor.resource_mapping:
        yield entry.name, ((slot.index, slot.quantity) for slot in entry.resource_ids)
