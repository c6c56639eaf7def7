"""Finds out which autoscaler a cluster has, and whether its known limits are still current."""

import os
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from ipyray.backends.clients.launches import Launches
from ipyray.backends.clients.logs.files import Fetch, LogFollower, RemoteLog
from ipyray.backends.clients.records import MissingData, NodeRecord, V1Report
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.problems import Problem
from ipyray.backends.subjects.autoscaler import monitor_log
from ipyray.backends.subjects.autoscaler.config_file import ConfigFile, config_path
from ipyray.backends.subjects.autoscaler.monitor_log import (
    AutoscalerConfig,
    AutoscalerHistory,
    AutoscalerLog,
)

FindLog = Callable[[str, str], tuple[Path | None, Fetch]]
"""Takes a node id and a file name. Returns the local path, if any, and a way to fetch the log."""

KUBERAY_HEAD_TYPE = "headgroup"
_PENDING_LAG = 30.0
"""Seconds for which Ray's monitor may still list a node as pending after the node has joined."""


def current_head(nodes: Mapping[str, NodeRecord]) -> NodeRecord | None:
    """The latest head node. With GCS fault tolerance, Ray also lists all earlier heads."""
    heads = [node for node in nodes.values() if node.is_head]
    return max(heads, key=lambda node: (node.alive, node.start_time), default=None)


def under_kuberay(nodes: Mapping[str, NodeRecord], log: AutoscalerHistory | None) -> bool:
    """Whether KubeRay runs the cluster. KubeRay always gives the head node the same type."""
    if log is not None and log.config is not None and not log.config.read_only:
        return log.config.provider == "kuberay"
    head = current_head(nodes)
    return head is not None and head.node_type == KUBERAY_HEAD_TYPE


class AutoscalerLogReader:
    """Follows the autoscaler's log on the current head, and its configuration file."""

    def __init__(self, session: str, find_log: FindLog) -> None:
        self._session, self._find_log = session, find_log
        self._head_id: str | None = None
        self._log = AutoscalerLog()
        self._follower: LogFollower | None = None
        self._file: ConfigFile | None = None

    @property
    def local(self) -> bool:
        return self._follower is not None and self._follower.local

    def read(self, nodes: Mapping[str, NodeRecord], missing: MissingData) -> AutoscalerHistory:
        if (head := current_head(nodes)) is None:
            raise SourceError.of("head_not_registered")
        if self._follower is None or head.node_id != self._head_id:
            first_start = min(node.start_time for node in nodes.values() if node.is_head)
            path, fetch = self._find_log(head.node_id, monitor_log.LOG_NAME)
            self._log = AutoscalerLog(monitor_log.head_utc_offset(self._session, first_start))
            self._head_id, self._follower = head.node_id, LogFollower(path, RemoteLog(fetch))
        history = self._log.read(self._follower.new_lines())
        if self._follower.broken:
            missing.append(Problem.of("log_rotated", name=monitor_log.LOG_NAME))
        elif history.config is None and history.instances:
            missing.append(Problem.of("log_start_gone", name=monitor_log.LOG_NAME))
        return self._with_file(history, Path(head.logs_dir))

    def _with_file(self, history: AutoscalerHistory, logs_dir: Path) -> AutoscalerHistory:
        # If this session's folder is on this machine, then so is the autoscaler.
        if history.config is None or self._session not in logs_dir.parts:
            return history
        if (path := config_path(history.config_file, logs_dir)) is None:
            return history
        if self._file is None or self._file.path != path or self._file.logged is not history.config:
            self._file = ConfigFile(path, history.config)
        is_current = self._file.refresh()
        return replace(history, config=self._file.config, config_is_current=is_current)

    def head_runs_monitor(self, nodes: Mapping[str, NodeRecord]) -> bool:
        """Whether `ray start` is known to have started Ray's monitor, which writes monitor.out."""
        if (head := current_head(nodes)) is None:
            return False
        path, fetch = self._find_log(head.node_id, "monitor.out")
        if path is not None and os.access(path, os.F_OK):
            return True
        try:
            list(fetch(1))
        except SourceError:
            return False
        return True


@dataclass(frozen=True)
class AutoscalerInfo:
    kind: str
    """`v1`, `v2` or `none`."""
    provider: str | None = None
    config: AutoscalerConfig | None = None
    limits_may_change: bool = False


class AutoscalerDetector:
    def __init__(self) -> None:
        self._seen_scaling = False

    def find(
        self,
        v2: bool,
        nodes: Mapping[str, NodeRecord],
        launches: Launches,
        report: V1Report | None,
        log: AutoscalerHistory | None,
        *,
        head_runs_monitor: bool | None,
        now: float,
    ) -> AutoscalerInfo:
        version = "v2" if v2 else "v1"
        provider = "kuberay" if under_kuberay(nodes, log) else None
        if log is not None and log.config is not None:
            if log.config.read_only:
                return AutoscalerInfo("none", provider)
            return AutoscalerInfo(version, provider, log.config, not log.config_is_current)
        if not v2:
            return AutoscalerInfo("none" if report is None else version, provider)
        if provider is None:
            has_node_types = any(node.node_type for node in nodes.values())
            return AutoscalerInfo(version if has_node_types else "none")
        # KubeRay gives every node a type, even without an autoscaler. KubeRay's autoscaler runs in
        # its own container, and writes the log instead of the monitor that `ray start` would run.
        self._seen_scaling |= _is_scaling(nodes, launches, now)
        if self._seen_scaling or (log is not None and head_runs_monitor is False):
            return AutoscalerInfo(version, provider)
        return AutoscalerInfo("none", provider, limits_may_change=not head_runs_monitor)


def _is_scaling(nodes: Mapping[str, NodeRecord], launches: Launches, now: float) -> bool:
    joining = Counter(x.node_type for x in nodes.values() if now - x.start_time < _PENDING_LAG)
    return (
        bool(launches.failures)
        or any(count > joining[name] for name, count in launches.pending.items())
        or any(node.end_reason == "AUTOSCALER_DRAIN_IDLE" for node in nodes.values())
    )
