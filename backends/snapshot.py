"""A cluster at one moment, as frames."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, overload

from ipyray.backends import model
from ipyray.backends.frames import frame
from ipyray.backends.model import Resource, Row, Tables
from ipyray.backends.model.resource_names import STANDARD
from ipyray.backends.model.text import number

if TYPE_CHECKING:
    import pandas as pd


class _Frame:
    """Gives a fresh frame on each access, so that altering one alters nothing else."""

    def __init__(self, row_type: type[Row], doc: str) -> None:
        self.row_type, self.__doc__ = row_type, doc

    @overload
    def __get__(self, snapshot: None, owner: Any) -> "_Frame": ...
    @overload
    def __get__(self, snapshot: "Snapshot", owner: Any) -> "pd.DataFrame": ...
    def __get__(self, snapshot: "Snapshot | None", owner: Any) -> "pd.DataFrame | _Frame":
        if snapshot is None:
            return self
        return frame(self.row_type, snapshot._tables.rows(self.row_type))


@dataclass(frozen=True, repr=False, eq=False)
class Snapshot:
    """A cluster at one moment: immutable and picklable. Each frame is an attribute.

    Example:
        snap = ipyray.snapshot()
        snap.resources.set_index("resource").loc["GPU"]
    """

    __module__ = "ipyray"

    _tables: Tables
    _time: float

    resources = _Frame(model.Resource, "Each resource: used, reserved but idle, free, incoming.")
    node_resources = _Frame(model.NodeResource, "Each resource on each living node.")
    nodes = _Frame(model.Node, "Nodes, living and dead, with their physical use.")
    devices = _Frame(model.Device, "GPUs and other accelerators.")
    node_types = _Frame(model.NodeType, "Instance counts and limits for each node type.")
    node_type_resources = _Frame(model.NodeTypeResource, "What one node of each type has.")
    instances = _Frame(model.Instance, "Machines, from their request to their end.")
    jobs = _Frame(model.Job, "Ray jobs: one for each driver.")
    placement_groups = _Frame(model.PlacementGroup, "Placement groups that are not removed.")
    bundles = _Frame(model.Bundle, "The node of each bundle.")
    bundle_resources = _Frame(model.BundleResource, "What each bundle reserves and uses.")
    actors = _Frame(model.Actor, "Actors, with their bundle, GPUs and rank.")
    actor_resources = _Frame(model.ActorResource, "What each actor holds or asks for.")
    demands = _Frame(model.Demand, "Work that waits for resources.")
    train_runs = _Frame(model.TrainRun, "Ray Train runs.")
    train_attempts = _Frame(model.TrainAttempt, "Each try of a run to start and keep workers.")
    train_workers = _Frame(model.TrainWorker, "The workers of each attempt.")
    train_phases = _Frame(model.TrainPhase, "Each attempt's time, split into phases.")
    train_gpus = _Frame(model.TrainGpu, "What each worker's GPUs measure.")
    train_costs = _Frame(model.TrainCost, "Where each run's time and GPU-hours went.")
    llm_processors = _Frame(model.LLMProcessor, "The configurations of batch LLM processors.")
    sources = _Frame(model.Source, "Where each frame came from, its age, and what it lacks.")

    @property
    def time(self) -> datetime:
        """When the cluster was read, in UTC."""
        return datetime.fromtimestamp(self._time, UTC)

    def summary(self) -> str:
        """One line of used over total, such as `6/16 CPUs, 1.5/4 GPUs (0/2 disk)`."""
        return summary(self._tables)

    def __repr__(self) -> str:
        return f"<Snapshot: {summary(self._tables, custom=False)}>"


FRAMES = {name: x.row_type for name, x in vars(Snapshot).items() if isinstance(x, _Frame)}


def summary(tables: Tables, *, custom: bool = True) -> str:
    rows = {row.resource: row for row in tables.rows(Resource)}

    def share(name: str) -> str:
        if row := rows.get(name):
            return f"{number(row.used)}/{number(row.total)}"
        return "0/0" if rows else "?/?"  # before any node has reported, nothing is known

    line = f"{share('CPU')} CPUs, {share('GPU')} GPUs"
    names = [name for name, row in rows.items() if name not in STANDARD and row.total]
    others = [f"{share(name)} {' '.join(name.split())}" for name in names]
    if others and custom:
        line += f" ({', '.join(others)})"
    return f"{line}; stale" if tables.cluster.session and tables.cluster.problem else line
