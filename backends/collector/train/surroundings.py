"""What the rest of a tick's readings add to a run."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from ipyray.backends.http.physical import NodeSample, ProcessSample
from ipyray.backends.model import Tables
from ipyray.backends.model.records import NodeRecord


@dataclass(frozen=True)
class Surroundings:
    now: float
    tables: Tables = field(default_factory=Tables)
    """Jobs and resources."""
    nodes: Mapping[str, NodeRecord] = field(default_factory=dict)
    samples: Mapping[str, NodeSample] = field(default_factory=dict)
    processes: Mapping[str, ProcessSample] = field(default_factory=dict)

    def log_path(self, node_id: str | None, name: str) -> str | None:
        node = self.nodes.get(node_id or "")
        return str(PurePosixPath(node.logs_dir, name)) if node else None
