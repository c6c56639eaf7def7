"""`RunContext`: the readings of the rest of the cluster that are needed to describe a Train run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from ipyray.backends.clients.http.physical import NodeSample, ProcessSample
from ipyray.backends.clients.records import NodeRecord
from ipyray.backends.core.tables import Tables


@dataclass(frozen=True)
class RunContext:
    now: float
    tables: Tables = field(default_factory=Tables)
    """The tables built so far, which include the jobs and the resources."""
    nodes: Mapping[str, NodeRecord] = field(default_factory=dict)
    samples: Mapping[str, NodeSample] = field(default_factory=dict)
    processes: Mapping[str, ProcessSample] = field(default_factory=dict)
    actors_read_at: float = 0
    tasks_read_at: float | None = None
    """When all unfinished tasks of the run's job were last read."""
    stall_after: float | None = None
    """The user's own limit on the seconds without a report."""
    ray_logs_reports: bool = True

    def log_path(self, node_id: str | None, name: str) -> str | None:
        node = self.nodes.get(node_id or "")
        return str(PurePosixPath(node.logs_dir, name)) if node else None
