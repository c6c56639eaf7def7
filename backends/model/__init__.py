"""A cluster as a few keyed tables of frozen rows: all that the kernel and collector share."""

from ipyray.backends.model.capacity import (
    Cluster,
    Device,
    Instance,
    InstancePhase,
    Node,
    NodeResource,
    NodeType,
    NodeTypeResource,
    Resource,
    Source,
    TypeTraits,
)
from ipyray.backends.model.llm import LLMProcessor
from ipyray.backends.model.row import ROW_TYPES, Key, Row
from ipyray.backends.model.tables import Reading, Tables
from ipyray.backends.model.train import (
    TrainAttempt,
    TrainCost,
    TrainGpu,
    TrainPhase,
    TrainRun,
    TrainWorker,
)
from ipyray.backends.model.work import (
    Actor,
    ActorResource,
    Bundle,
    BundleResource,
    Demand,
    Job,
    PlacementGroup,
)

__all__ = [
    "ROW_TYPES",
    "Actor",
    "ActorResource",
    "Bundle",
    "BundleResource",
    "Cluster",
    "Demand",
    "Device",
    "Instance",
    "InstancePhase",
    "Job",
    "Key",
    "LLMProcessor",
    "Node",
    "NodeResource",
    "NodeType",
    "NodeTypeResource",
    "PlacementGroup",
    "Reading",
    "Resource",
    "Row",
    "Source",
    "Tables",
    "TrainAttempt",
    "TrainCost",
    "TrainGpu",
    "TrainPhase",
    "TrainRun",
    "TrainWorker",
    "TypeTraits",
]
