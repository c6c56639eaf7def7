"""Live Jupyter widgets that show what a Ray cluster is doing.

    import ipyray
    ipyray.dashboard()

Only the names in `__all__` are public. Each is imported on first use, so that importing the
package loads neither Ray nor pandas.
"""

import importlib as _importlib

__version__ = "0.2.0"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ipyray._alerts import alerts
    from ipyray._costs import costs
    from ipyray._demo.public import Demo, demo
    from ipyray._failures import failures
    from ipyray._pools.public import ResourcePool, ResourcePoolManager
    from ipyray._progress.public import progress
    from ipyray._why.public import explain, read_spec, unused, will_fit
    from ipyray._why.verdict import Verdict
    from ipyray.backends.core.errors import IpyrayError
    from ipyray.backends.monitor.monitor import Monitor
    from ipyray.backends.monitor.public import snapshot, watch
    from ipyray.backends.monitor.replay import Replay, replay
    from ipyray.backends.monitor.snapshot import Snapshot
    from ipyray.widgets.report import report
    from ipyray.widgets.views.actors import Actors
    from ipyray.widgets.views.bundle_map import BundleMap
    from ipyray.widgets.views.dashboard import dashboard
    from ipyray.widgets.views.data_pipelines import DataPipelines
    from ipyray.widgets.views.failures import Failures
    from ipyray.widgets.views.llm_processors import LLMProcessors
    from ipyray.widgets.views.node_types import NodeTypes
    from ipyray.widgets.views.resource_usage import ResourceUsage
    from ipyray.widgets.views.sweeps import Sweeps
    from ipyray.widgets.views.tasks import Tasks
    from ipyray.widgets.views.train_timeline import TrainTimeline
    from ipyray.widgets.views.waiting import Waiting

__all__ = [
    "Actors",
    "BundleMap",
    "DataPipelines",
    "Demo",
    "Failures",
    "IpyrayError",
    "LLMProcessors",
    "Monitor",
    "NodeTypes",
    "Replay",
    "ResourcePool",
    "ResourcePoolManager",
    "ResourceUsage",
    "Snapshot",
    "Sweeps",
    "Tasks",
    "TrainTimeline",
    "Verdict",
    "Waiting",
    "alerts",
    "costs",
    "dashboard",
    "demo",
    "explain",
    "failures",
    "progress",
    "read_spec",
    "replay",
    "report",
    "snapshot",
    "unused",
    "watch",
    "will_fit",
]

_HOMES = {
    "Actors": "widgets.views.actors",
    "BundleMap": "widgets.views.bundle_map",
    "Demo": "_demo.public",
    "Failures": "widgets.views.failures",
    "IpyrayError": "backends.core.errors",
    "DataPipelines": "widgets.views.data_pipelines",
    "LLMProcessors": "widgets.views.llm_processors",
    "Monitor": "backends.monitor.monitor",
    "NodeTypes": "widgets.views.node_types",
    "Replay": "backends.monitor.replay",
    "ResourcePool": "_pools.public",
    "ResourcePoolManager": "_pools.public",
    "ResourceUsage": "widgets.views.resource_usage",
    "Snapshot": "backends.monitor.snapshot",
    "Sweeps": "widgets.views.sweeps",
    "Tasks": "widgets.views.tasks",
    "TrainTimeline": "widgets.views.train_timeline",
    "Verdict": "_why.verdict",
    "Waiting": "widgets.views.waiting",
    "alerts": "_alerts",
    "costs": "_costs",
    "dashboard": "widgets.views.dashboard",
    "demo": "_demo.public",
    "explain": "_why.public",
    "failures": "_failures",
    "progress": "_progress.public",
    "read_spec": "_why.public",
    "replay": "backends.monitor.replay",
    "report": "widgets.report",
    "snapshot": "backends.monitor.public",
    "unused": "_why.public",
    "watch": "backends.monitor.public",
    "will_fit": "_why.public",
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'ipyray' has no attribute {name!r}")
        return getattr(_importlib.import_module(f"ipyray.{_HOMES[name]}"), name)


def load_ipython_extension(shell: object) -> None:
    """IPython calls this for `%load_ext ipyray`, which gives the cell magic `%%ipyray`."""
    _importlib.import_module("ipyray._progress.magic").register(shell)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
