"""What the clients tell of task attempts, and which attempts are new since the last reading."""

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ipyray.backends.clients.deaths import Death, task_death, without_own_secrets
from ipyray.backends.clients.reply_json import parse_reply
from ipyray.backends.core.columns import MAX_TIME
from ipyray.backends.core.limits import MAX_NAME_CHARS
from ipyray.backends.core.recent import RecentNumbers
from ipyray.backends.core.resource_names import plain_request
from ipyray.backends.core.secrets.masking import masked_error

Attempt = tuple[str, int]
"""A task's id and the number of one of its attempts."""
StateFilter = Sequence[tuple[str, str]]
"""Pairs of `=` or `!=` and one of Ray's states. A record must match them all."""

NOT_FINISHED: StateFilter = (("!=", "FINISHED"),)
UNFINISHED: StateFilter = (("!=", "FINISHED"), ("!=", "FAILED"))
FAILED: StateFilter = (("=", "FAILED"),)
FINISHED: StateFilter = (("=", "FINISHED"),)

SETTLING = 3.0
"""Seconds for which an ended attempt may lack its worker's report. The owner and the worker each
report once a second, and only the worker has the start time and the whole traceback."""
MAX_REMEMBERED = 120_000
"""At least so many ended attempts are remembered. Ray keeps 100,000, unless told otherwise."""

_STATES = (
    # The owner's FINISHED outweighs a FAILED that the GCS adds when the worker exits afterwards.
    *("FINISHED", "FAILED", "RUNNING_IN_RAY_WAIT", "RUNNING_IN_RAY_GET", "RUNNING"),
    *("PENDING_ACTOR_TASK_ORDERING_OR_CONCURRENCY", "PENDING_ACTOR_TASK_ARGS_FETCH"),
    *("SUBMITTED_TO_WORKER", "PENDING_ARGS_FETCH", "PENDING_OBJ_STORE_MEM_AVAIL"),
    *("PENDING_NODE_ASSIGNMENT", "PENDING_ARGS_AVAIL"),
)
"""The latest first."""
_SLOW_FIELDS = "pip", "uv", "conda", "working_dir", "py_modules", "image_uri", "container"
_ERROR_TAIL_CHARS = 500
"""Ray's message for an exception has only this much of the traceback's end."""


class TaskRequest(NamedTuple):
    """What a task asks for. Most tasks share one of a few of these."""

    resources: Mapping[str, float]
    group_id: str | None
    bundle_index: int | None


@dataclass(slots=True)
class TaskRecord:
    """One attempt. It is not declared frozen only because that makes it slow to create."""

    task_id: str
    attempt: int
    function: str
    job_id: str
    state: str
    task_type: str
    request: TaskRequest
    label_selector: Mapping[str, str]
    node_id: str | None = None
    worker_id: str | None = None
    pid: int | None = None
    actor_id: str | None = None
    parent_task_id: str | None = None
    submit_time: float | None = None
    start_time: float | None = None
    end_time: float | None = None
    setup: tuple[str, ...] = ()
    """While it waits for a node, the fields of its runtime environment that take time."""
    death: Death | None = None
    """Set if it failed. It is also set if it ended its process, which Ray records as finished."""

    @property
    def key(self) -> Attempt:
        return self.task_id, self.attempt

    @property
    def has_ended(self) -> bool:
        return self.state in ("FINISHED", "FAILED")

    @property
    def is_constructor(self) -> bool:
        return self.task_type == "ACTOR_CREATION_TASK"


class TaskListing(NamedTuple):
    """Ray's answer to one request."""

    news: list[TaskRecord]
    """The attempts that are new or have changed. Each is given as ended only once."""
    open: set[Attempt]
    """The attempts in the reply that have not ended, or whose ending is not complete yet."""
    num_returned: int
    num_matching: int
    """This includes those that the limit left out."""
    num_stored: int | None
    """The records that Ray looked at. The dashboard does not tell."""
    num_dropped: int
    """The attempts that Ray has lost or evicted. The dashboard adds them to `num_matching`."""
    is_cut: bool
    size: int
    """The reply's bytes."""
    cost: float
    """An estimate of the head's CPU time, in seconds. A stopwatch would count the network too."""


class SeenTasks:
    """Remembers what each attempt looked like, so that an unchanged record is not converted."""

    def __init__(self, now: Callable[[], float]) -> None:
        self.open: dict[Attempt, int] = {}
        """How many states each attempt that has not ended was seen with."""
        self.settling: set[Attempt] = set()
        """Those of `open` that have ended, and wait for their worker's report."""
        self.num_ended = self.num_failed = 0
        self.now = now
        self._ended = RecentNumbers(MAX_REMEMBERED)
        self._ends: list[float] = [0.0, 0.0, 0.0]
        """The latest end time among the forgotten, the older and the newer attempts."""

    def keep_at_least(self, count: int) -> None:
        self._ended.size = max(self._ended.size, count)

    def is_known(self, key: Attempt, num_states: int, still_open: set[Attempt]) -> bool:
        if self.open.get(key) == num_states and key not in self.settling:
            still_open.add(key)
            return True
        return self._ended.get(hash(key)) is not None

    def note(self, record: TaskRecord, times: Mapping[str, float], *, is_whole: bool) -> bool:
        """Fill in the record's state and times. Returns False if it has been counted long ago."""
        key, end = record.key, times.get("FINISHED") or times.get("FAILED")
        is_settling = end is not None and not is_whole and abs(self.now() - end) < SETTLING
        states = _STATES[2:] if is_settling else _STATES
        record.state = next((state for state in states if state in times), "NIL")
        record.submit_time = times.get("PENDING_ARGS_AVAIL") or min(times.values(), default=None)
        record.start_time = times.get("RUNNING")
        if not record.has_ended:
            record.death, self.open[key] = None, len(times)
            if is_settling:
                self.settling.add(key)
            return True
        if self.open.pop(key, None) is None and (end or 0) <= self._ends[0] and self._ends[0]:
            return False
        self.settling.discard(key)
        record.end_time, self._ends[2] = end, max(self._ends[2], end or 0)
        if self._ended.put(hash(key), 1):
            self._ends = [max(self._ends[:2]), self._ends[2], 0.0]
        self.num_ended += 1
        self.num_failed += record.state == "FAILED"
        return True

    def forget(self, keys: Iterable[Attempt]) -> None:
        for key in keys:
            del self.open[key]
            self.settling.discard(key)


def checked_time(seconds: float) -> float:
    """Milliseconds are enough, and keep recordings small."""
    if not 0 <= seconds <= MAX_TIME:
        raise ValueError("not a time")
    return round(seconds, 3)


@functools.lru_cache(maxsize=2**12)
def function_name(name: str, declared: str, task_type: str, secrets: tuple[str, ...]) -> str:
    """It is masked here, since it becomes part of a row's key."""
    # Ray puts an actor's name before that of its constructor, which would split the class.
    chosen = declared if task_type == "ACTOR_CREATION_TASK" else name or declared
    return masked_error(chosen[: 2 * MAX_NAME_CHARS], secrets)[:MAX_NAME_CHARS]


@functools.lru_cache(maxsize=2**10)
def task_request(amounts: tuple[tuple[str, float], ...], group_id: str | None) -> TaskRequest:
    if not all(0 <= amount < 1e30 for _, amount in amounts):
        raise ValueError("not an amount")
    resources, group, bundle = plain_request(dict(amounts))
    return TaskRequest(resources, group or group_id, bundle)


def failure_of(error_type: str, message: str, details: Iterable[Any], runtime_env: str) -> Death:
    """`details` has the `extra_data` of the worker's profile events, parsed."""
    if error_type == "TASK_EXECUTION_EXCEPTION":
        tracebacks = (x.get("traceback") for x in details if isinstance(x, dict))
        message = str(next(filter(None, tracebacks), None) or _whole_lines(message))
    return task_death(error_type, without_own_secrets(message, runtime_env))


@functools.lru_cache(maxsize=2**6)
def slow_fields(runtime_env: str) -> tuple[str, ...]:
    """Only the names of the fields are kept, since their values may hold secrets."""
    try:
        given = dict(parse_reply(runtime_env))
    except (ValueError, TypeError):
        return ()
    return tuple(name for name in _SLOW_FIELDS if given.get(name))


def exits_cleanly(detail: Any) -> bool:
    """Whether a profile event shows that the task called `sys.exit(0)` or `exit_actor()`."""
    is_exit = isinstance(detail, dict) and detail.get("type") == "<class 'SystemExit'>"
    return is_exit and detail.get("value") in ("0", "")


def _whole_lines(message: str) -> str:
    """Ray's cut may have taken a secret's name, and left its value at the start."""
    text = message.partition("User exception:\n")[2] or message
    if len(text) < _ERROR_TAIL_CHARS - 20 or "ray::" in text[:12]:
        return text
    return text.partition("\n")[2] or f"…{text.partition(' ')[2]}"
