"""Parses the autoscaler's log, for the node types with their limits and each instance's history."""

import ast
import calendar
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import yaml

from ipyray.backends.clients.launches import MIN_WORKERS, TypeSpec
from ipyray.backends.core.changes import UNREADABLE
from ipyray.backends.core.columns import MAX_TIME
from ipyray.backends.core.limits import MAX_CONFIG_BYTES, MAX_DETAIL_CHARS
from ipyray.backends.subjects.autoscaler.instance_history import InstanceHistories, InstanceHistory

LOG_NAME = "monitor.log"


# Ray counts an instance as running for as long as its node is there, even while that drains.
_STATES = {
    **dict.fromkeys(["QUEUED", "REQUESTED", "ALLOCATED", "RAY_INSTALLING"], "pending"),
    **dict.fromkeys(["RAY_RUNNING", "RAY_STOP_REQUESTED", "RAY_STOPPING"], "running"),
    **dict.fromkeys(["RAY_STOPPED", "TERMINATING", "TERMINATION_FAILED"], "terminating"),
    **dict.fromkeys(["ALLOCATION_FAILED", "ALLOCATION_TIMEOUT", "RAY_INSTALL_FAILED"], "failed"),
    "TERMINATED": "terminated",
}
_ENTRY = re.compile(
    rb"(\d{4})-(\d\d)-(\d\d) (\d\d):(\d\d):(\d\d),(\d{3})\s+[A-Z]+ \S+ -- (.*)", re.DOTALL
)
_UPDATE = re.compile(
    r"(?:New|Update) instance (?:[A-Z_]+->)?(?P<status>[A-Z_]+) \(id=(?P<id>[^,]+), "
    r"type=(?P<type>.{0,256}?), cloud_instance_id=(?P<cloud>[^,]*), ray_id=(?P<node>\w*)\): "
    r"(?P<detail>.*)"
)
_ALLOCATED = re.compile(r"allocated (?:unassigned|unmanaged) cloud instance :?(\S+)")
_JOINED = re.compile(r"ray node ([0-9a-f]{56}) is")
_V2_REASON = re.compile(r"Failed to launch \d+ nodes of type (.{1,256}?): (.+)")
_V1_FAILURE = re.compile(
    r"\w+: Failed to launch \S+ node\(s\) of type (.{1,256}?)\.(?: \((.{0,256}?)\): (.*))?$"
)
_FOR_MINIMUM = re.compile(
    r"Adding (\d{1,9}) nodes to satisfy min count for node type: (.{1,256})\."
)
_COMMAND = re.compile(r"\w*Monitor started with command: ")
_CONFIG_FILE = re.compile(r"'--autoscaling-config=([^'\\]{1,4096})'")
_SAME_ROUND = 1.0
"""Seconds within which the autoscaler queues the launches that it has decided on."""
_SESSION = re.compile(r"session_(\d{4})-(\d\d)-(\d\d)_(\d\d)-(\d\d)-(\d\d)_")


@dataclass(frozen=True)
class AutoscalerConfig:
    """The only parts of the configuration that are kept. The other parts may hold secrets."""

    cluster_name: str | None
    max_workers: int | None
    provider: str
    types: dict[str, TypeSpec]

    @property
    def read_only(self) -> bool:
        """Whether this is Ray's read-only autoscaler, which runs if a cluster does not scale."""
        return self.provider == "readonly"

    def with_resize_times(self, old: "AutoscalerConfig | None", time: float) -> "AutoscalerConfig":
        """A copy in which each type whose resources differ from `old` was resized at `time`."""
        types = dict(self.types)
        for name, old_spec in old.types.items() if old else ():
            if (spec := types.get(name)) is not None:
                same = spec.resources == old_spec.resources
                types[name] = replace(spec, resized_at=old_spec.resized_at if same else time)
        return replace(self, types=types)


@dataclass(frozen=True)
class AutoscalerHistory:
    config: AutoscalerConfig | None
    instances: InstanceHistories
    """Every instance on autoscaler v2, but only the failed launches on v1."""
    config_file: str | None = None
    """The path on the autoscaler's command line. KubeRay's autoscaler has none."""
    config_is_current: bool = False
    """Whether `config` matches that file now. Otherwise it dates from the autoscaler's start."""


def head_utc_offset(session: str, head_start: float) -> float:
    """The head's offset from UTC in seconds, which is needed because the log has local times.

    The session's name holds the local time at which the head started, and `head_start` is in UTC.
    """
    if not (match := _SESSION.match(session)):
        return 0
    local = calendar.timegm(tuple(map(int, match.groups())))
    offset = round((local - head_start) / 900) * 900
    # A larger difference means that the head has been replaced since the session began.
    return offset if abs(offset) <= 14 * 3600 else 0


class AutoscalerLog:
    def __init__(self, utc_offset: float = 0) -> None:
        self._utc_offset = utc_offset
        self._config: AutoscalerConfig | None = None
        self._lives = InstanceHistories()
        self._reasons: dict[str, str] = {}
        self._yaml: bytearray | None = None
        self._config_file: str | None = None
        self._started = 0.0
        self._for_minimum: dict[str, tuple[int, float]] = {}
        """For each type: how many launches are about to be queued for its minimum, and when."""

    def read(self, lines: Iterable[bytes]) -> AutoscalerHistory:
        for count, line in enumerate(lines):
            entry = _ENTRY.match(line)
            if self._yaml is not None:
                if entry is None:
                    self._yaml += line[: max(0, MAX_CONFIG_BYTES - len(self._yaml))] + b"\n"
                    continue
                self._configure(bytes(self._yaml), yaml.safe_load)
                self._yaml = None
            if entry is not None:
                self._apply(entry)
            if count % 10_000 == 0:
                self._lives.trim()
        self._lives.trim()
        return AutoscalerHistory(self._config, self._lives.deep_copy(), self._config_file)

    def _apply(self, entry: re.Match[bytes]) -> None:
        message = entry[8].decode(errors="replace").rstrip()
        if message.startswith("Using Autoscaling Config:"):
            self._yaml, self._started = bytearray(), self._time(entry) or 0
            # A restarted autoscaler finds its machines again, under new ids.
            for key in [key for key, instance in self._lives.items() if not instance.ended]:
                del self._lives[key]
        elif message.startswith("StandardAutoscaler: {"):
            self._started = self._time(entry) or 0
            self._configure(message.partition(": ")[2], ast.literal_eval)
        elif _COMMAND.match(message):
            self._config_file = match[1] if (match := _CONFIG_FILE.search(message)) else None
        elif (match := _FOR_MINIMUM.fullmatch(message)) and (time := self._time(entry)):
            self._for_minimum[match[2]] = int(match[1]), time
        elif match := _V2_REASON.match(message):
            self._reasons[match[1]] = match[2].removeprefix("Node Launch Exception ")
        elif (match := _UPDATE.match(message)) and (time := self._time(entry)):
            self._update(match, time)
        elif (match := _V1_FAILURE.match(message)) and (time := self._time(entry)):
            reason = f"{match[2]}: {match[3]}"[:MAX_DETAIL_CHARS] if match[2] else None
            instance = InstanceHistory(
                f"{match[1]}-failed-{time:.3f}", match[1], [("failed", time)], detail=reason
            )
            self._lives[instance.instance_id] = instance

    def _time(self, entry: re.Match[bytes]) -> float | None:
        *fields, milliseconds = map(int, entry.groups()[:7])
        try:
            time = calendar.timegm(tuple(fields)) + milliseconds / 1000 - self._utc_offset
        except ValueError:
            return None
        return time if 0 < time < MAX_TIME else None

    def _update(self, update: re.Match[str], time: float) -> None:
        status, detail = update["status"], update["detail"]
        if (state := _STATES.get(status)) is None:
            return
        instance = self._lives.setdefault(
            update["id"], InstanceHistory(update["id"], update["type"] or None)
        )
        if instance.steps and instance.ended:
            return
        if status == "QUEUED" and not instance.steps:
            instance.requested_at, instance.cause = time, self._cause(update["type"], time)
        instance.draining = status == "RAY_STOPPING"
        allocated, joined = _ALLOCATED.match(detail), _JOINED.match(detail)
        instance.cloud_id = update["cloud"] or (allocated[1] if allocated else instance.cloud_id)
        instance.node_id = update["node"] or (joined[1] if joined else instance.node_id)
        if status == "ALLOCATION_FAILED" and update["type"] in self._reasons:
            # The provider's error message is on an earlier line.
            detail = re.sub(r"^\((.*?)\):", r"\1:", self._reasons[update["type"]])
        # The first message about a stopping instance gives the cause. Later ones only give
        # progress.
        stopping = status.startswith("RAY_STOP") or state not in ("pending", "running")
        if not stopping:
            instance.detail = None
        elif instance.detail is None:
            instance.detail = detail[:MAX_DETAIL_CHARS]
        instance.enter(state, time)

    def _cause(self, node_type: str, time: float) -> str | None:
        remaining, decided = self._for_minimum.get(node_type, (0, 0))
        if remaining <= 0 or time - decided > _SAME_ROUND:
            return None
        self._for_minimum[node_type] = remaining - 1, time
        return MIN_WORKERS

    def _configure(self, text: Any, parse: Any) -> None:
        try:
            self._config = parse_config(parse(text)).with_resize_times(self._config, self._started)
        except (yaml.YAMLError, SyntaxError, MemoryError, *UNREADABLE):
            # the configuration is truncated or has an unknown form, so the limits stay unknown
            return


def _amount(given: Any) -> float:
    if not 0 <= (amount := float(given)) < 1e30:
        raise ValueError("not an amount")
    return amount


def parse_config(config: dict[str, Any]) -> AutoscalerConfig:
    types = {}
    for name, spec in config["available_node_types"].items():
        head = int(name == config.get("head_node_type"))  # the limits count workers only
        max_workers = spec.get("max_workers", config.get("max_workers"))
        types[str(name)] = TypeSpec(
            min_nodes=int(spec.get("min_workers", 0)) + head,
            max_nodes=None if max_workers is None else int(max_workers) + head,
            resources={str(k): _amount(v) for k, v in (spec.get("resources") or {}).items()},
            labels={str(k): str(v) for k, v in (spec.get("labels") or {}).items()},
        )
    name = config.get("cluster_name")
    provider = str(config["provider"]["type"])
    limit = None if config.get("max_workers") is None else int(config["max_workers"])
    return AutoscalerConfig(None if name is None else str(name), limit, provider, types)
