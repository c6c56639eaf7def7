"""The autoscaler's log: node types with their limits, and the life of every instance."""

import ast
import calendar
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import yaml

from ipyray.backends.model.launches import Life, Lives, TypeSpec
from ipyray.backends.model.limits import MAX_CONFIG_BYTES, MAX_DETAIL_CHARS
from ipyray.backends.model.row import MAX_TIME
from ipyray.backends.model.stream import UNREADABLE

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
_SESSION = re.compile(r"session_(\d{4})-(\d\d)-(\d\d)_(\d\d)-(\d\d)-(\d\d)_")


@dataclass(frozen=True)
class ScalingConfig:
    """All that is kept of the autoscaler's configuration, whose other parts may hold secrets."""

    cluster_name: str | None
    max_workers: int | None
    read_only: bool
    """Ray runs a stand-in autoscaler where none was asked for."""
    types: dict[str, TypeSpec]


@dataclass(frozen=True)
class AutoscalerHistory:
    config: ScalingConfig | None
    lives: Lives
    """On autoscaler v2 every instance; on v1 the failed launches alone."""


def head_utc_offset(session: str, head_start: float) -> float:
    """The log has the head's local time and no zone. So has the name of the session."""
    if not (match := _SESSION.match(session)):
        return 0
    local = calendar.timegm(tuple(map(int, match.groups())))
    offset = round((local - head_start) / 900) * 900
    return offset if abs(offset) <= 14 * 3600 else 0  # else the head has been replaced since


class AutoscalerLog:
    def __init__(self, utc_offset: float = 0) -> None:
        self._offset = utc_offset
        self._config: ScalingConfig | None = None
        self._lives = Lives()
        self._reasons: dict[str, str] = {}
        self._yaml: bytearray | None = None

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
                self._note(entry)
            if count % 10_000 == 0:
                self._lives.trim()
        self._lives.trim()
        return AutoscalerHistory(self._config, self._lives.fork())

    def _note(self, entry: re.Match[bytes]) -> None:
        message = entry[8].decode(errors="replace").rstrip()
        if message.startswith("Using Autoscaling Config:"):
            self._yaml = bytearray()
            # A restarted autoscaler finds its machines again, under new ids.
            for key in [key for key, life in self._lives.items() if not life.ended]:
                del self._lives[key]
        elif message.startswith("StandardAutoscaler: {"):
            self._configure(message.partition(": ")[2], ast.literal_eval)
        elif match := _V2_REASON.match(message):
            self._reasons[match[1]] = match[2].removeprefix("Node Launch Exception ")
        elif (match := _UPDATE.match(message)) and (time := self._time(entry)):
            self._update(match, time)
        elif (match := _V1_FAILURE.match(message)) and (time := self._time(entry)):
            reason = f"{match[2]}: {match[3]}"[:MAX_DETAIL_CHARS] if match[2] else None
            life = Life(
                f"{match[1]}-failed-{time:.3f}", match[1], [("failed", time)], detail=reason
            )
            self._lives[life.instance_id] = life

    def _time(self, entry: re.Match[bytes]) -> float | None:
        *fields, milliseconds = map(int, entry.groups()[:7])
        try:
            time = calendar.timegm(tuple(fields)) + milliseconds / 1000 - self._offset
        except ValueError:
            return None
        return time if 0 < time < MAX_TIME else None

    def _update(self, update: re.Match[str], time: float) -> None:
        status, detail = update["status"], update["detail"]
        if (state := _STATES.get(status)) is None:
            return
        life = self._lives.setdefault(update["id"], Life(update["id"], update["type"] or None))
        if life.steps and life.ended:
            return
        allocated, joined = _ALLOCATED.match(detail), _JOINED.match(detail)
        life.cloud_id = update["cloud"] or (allocated[1] if allocated else life.cloud_id)
        life.node_id = update["node"] or (joined[1] if joined else life.node_id)
        if status == "ALLOCATION_FAILED" and update["type"] in self._reasons:
            # The provider's own words stand on an earlier line.
            detail = re.sub(r"^\((.*?)\):", r"\1:", self._reasons[update["type"]])
        # The first word on why an instance stops is the cause; later ones only narrate.
        stopping = status.startswith("RAY_STOP") or state not in ("pending", "running")
        if not stopping:
            life.detail = None
        elif life.detail is None:
            life.detail = detail[:MAX_DETAIL_CHARS]
        life.enter(state, time)

    def _configure(self, text: Any, parse: Any) -> None:
        try:
            self._config = _scaling_config(parse(text))
        except (yaml.YAMLError, SyntaxError, MemoryError, *UNREADABLE):
            return  # cut short or of another form: limits stay unknown


def _amount(given: Any) -> float:
    if not 0 <= (amount := float(given)) < 1e30:
        raise ValueError("not an amount")
    return amount


def _scaling_config(config: dict[str, Any]) -> ScalingConfig:
    types = {}
    for name, spec in config["available_node_types"].items():
        head = int(name == config.get("head_node_type"))  # the limits count workers only
        most = spec.get("max_workers", config.get("max_workers"))
        types[str(name)] = TypeSpec(
            min_nodes=int(spec.get("min_workers", 0)) + head,
            max_nodes=None if most is None else int(most) + head,
            resources={str(k): _amount(v) for k, v in (spec.get("resources") or {}).items()},
            labels={str(k): str(v) for k, v in (spec.get("labels") or {}).items()},
        )
    name = config.get("cluster_name")
    read_only = config["provider"]["type"] == "readonly"
    limit = None if config.get("max_workers") is None else int(config["max_workers"])
    return ScalingConfig(None if name is None else str(name), limit, read_only, types)
