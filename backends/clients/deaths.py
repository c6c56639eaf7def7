"""Why an actor, a worker process or a task ended, from Ray's several ways of saying it."""

import functools
import json
import re
from typing import NamedTuple

from ipyray.backends.clients.reply_json import parse_reply
from ipyray.backends.core.limits import MAX_ERROR_CHARS
from ipyray.backends.core.secrets.masking import masked, masked_error
from ipyray.backends.core.secrets.passwords import MASK

NORMAL_ENDINGS = "killed", "exited", "out_of_scope", "group_removed", "job_ended", "cancelled"
"""The causes that are not failures. docs/failures.md lists the others."""

_DRIVER_SUFFIX = "f" * 48
"""A driver's worker id is its job's id, followed by this."""
_EXIT_TYPE = re.compile(r"(?<!Owner worker )(?:Worker exit type|with exit_type): (\w+)")
_EXIT_TYPES = {
    # GCS messages give the number.
    **dict.fromkeys(("SYSTEM_ERROR", "0"), "worker_crashed"),
    **dict.fromkeys(("INTENDED_SYSTEM_EXIT", "1"), "killed"),
    **dict.fromkeys(("USER_ERROR", "2"), "exception"),
    **dict.fromkeys(("INTENDED_USER_EXIT", "3"), "exited"),
    **dict.fromkeys(("NODE_OUT_OF_MEMORY", "4"), "out_of_memory"),
}
_PHRASES = {
    "group_removed": re.compile(r"(?i)placement group (?:\S+ )?(?:was|is|has been) removed"),
    "job_ended": re.compile(r"Job finishes \(|job (?:has )?finished", re.IGNORECASE),
    "cancelled": re.compile(r"ray\.cancel"),
    "killed": re.compile(r"killed by `ray\.kill`"),
    "out_of_scope": re.compile("all references to the actor"),
    "owner_died": re.compile(r"owner(?: \S+){0,3} (?:has )?died", re.IGNORECASE),
    "node_lost": re.compile("its node has died"),
}
_AWAITED_CANCELLED = re.compile(r"^ray\.exceptions\.TaskCancelledError\b.*\n*\Z", re.MULTILINE)
"""How the traceback ends if a task let the cancellation of another task through."""
_ACTOR_CONTEXTS = {
    "creation_task_failure_context": "exception",
    "runtime_env_failed_context": "runtime_env",
    "actor_unschedulable_context": "unschedulable",
    "oom_context": "out_of_memory",
}
_ACTOR_REASONS = {
    "RAY_KILL": "killed",
    "OUT_OF_SCOPE": "out_of_scope",
    "REF_DELETED": "out_of_scope",
    "OWNER_DIED": "owner_died",
    "NODE_DIED": "node_lost",
}
_TASK_ERRORS = {
    "TASK_EXECUTION_EXCEPTION": "exception",
    "TASK_CANCELLED": "cancelled",
    "OUT_OF_MEMORY": "out_of_memory",
    "NODE_DIED": "node_lost",
    "LOCAL_RAYLET_DIED": "node_lost",
    "OWNER_DIED": "owner_died",
    "RUNTIME_ENV_SETUP_FAILED": "runtime_env",
    "TASK_UNSCHEDULABLE_ERROR": "unschedulable",
    "ACTOR_UNSCHEDULABLE_ERROR": "unschedulable",
    "TASK_PLACEMENT_GROUP_REMOVED": "group_removed",
    "ACTOR_PLACEMENT_GROUP_REMOVED": "group_removed",
}


class Death(NamedTuple):
    cause: str
    """A failure's cause, or one of `NORMAL_ENDINGS`."""
    text: str = ""
    """Ray's report, which may be a traceback. Secrets in it are not yet masked."""

    @property
    def is_normal(self) -> bool:
        return self.cause in NORMAL_ENDINGS

    @property
    def may_be_normal(self) -> bool:
        """Whether Ray also reports some normal endings this way, such as the end of a job."""
        return self.cause in ("worker_crashed", "owner_died", "unknown")


class WorkerExit(NamedTuple):
    death: Death | None
    """None if Ray lists the worker as alive, as it does those of a dead node."""
    time: float | None
    pid: int | None


def death_of(cause: str, text: str) -> Death:
    """A long text loses its middle. It is masked first, since a cut could hide a secret's name."""
    if cause in NORMAL_ENDINGS:
        return Death(cause)
    if len(text) > MAX_ERROR_CHARS:
        half = MAX_ERROR_CHARS // 2 - 2
        head, tail = masked_error(text[: 2 * half]), masked_error(text[-4 * half :])
        text = f"{head[:half]}\n…\n{tail[-half:]}"
    return Death(cause, text)


def without_own_secrets(text: str, runtime_env: object) -> str:
    """An error may quote a secret of the runtime environment with nothing to show what it is."""
    for secret in _secrets_in(
        runtime_env if isinstance(runtime_env, str) else json.dumps(runtime_env)
    ):
        text = text.replace(secret, MASK)
    return text


@functools.lru_cache(maxsize=2**6)
def _secrets_in(runtime_env: str) -> list[str]:
    try:
        pairs = [(name, str(x)) for name, x in parse_reply(runtime_env)["env_vars"].items()]
    except (ValueError, LookupError, TypeError, AttributeError):
        return []
    return [x for name, x in pairs if len(x) >= 6 and masked(text := f"{name}={x}") != text]


def worker_death(exit_type: str, detail: str) -> Death:
    cause = _EXIT_TYPES.get(exit_type, "unknown")
    if cause in ("killed", "exited", "worker_crashed"):  # the detail may name a deeper cause
        cause = _cause_in(detail) or cause
    return death_of(cause, detail)


def actor_death(context: str | None, reason: str, text: str, owner_id: str | None) -> Death:
    """`context` names the part of `death_cause` that Ray has filled in."""
    if cause := _ACTOR_CONTEXTS.get(context or ""):
        is_on_purpose = cause == "unschedulable" and _cause_in(text) == "group_removed"
        return death_of("group_removed" if is_on_purpose else cause, text)
    if reason == "OWNER_DIED" and (owner_id or "").endswith(_DRIVER_SUFFIX):
        return Death("job_ended")
    return death_of(_ACTOR_REASONS.get(reason) or _process_cause(text), text)


def task_death(error_type: str, text: str) -> Death:
    """The cause is `unknown` if only the task's actor or worker can tell it."""
    if error_type == "TASK_EXECUTION_EXCEPTION" and _AWAITED_CANCELLED.search(text[-2000:]):
        return Death("cancelled")
    return death_of(_TASK_ERRORS.get(error_type) or _process_cause(text), text)


def _process_cause(text: str) -> str:
    if text.startswith("Traceback"):  # a constructor's, which may quote anything
        return "unknown"
    if exit_type := _EXIT_TYPE.search(text):
        return worker_death(exit_type[1], text).cause
    return _cause_in(text) or "unknown"


def _cause_in(text: str) -> str | None:
    return next((cause for cause, phrase in _PHRASES.items() if phrase.search(text, 0, 1000)), None)
