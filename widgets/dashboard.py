"""All views in one widget."""

from typing import Unpack

from ipyray.backends import tabular
from ipyray.backends.model import Tables
from ipyray.backends.monitor.public import Watchable
from ipyray.widgets.resource_usage import ResourceUsage
from ipyray.widgets.view import View, ViewOptions


class _Dashboard(ResourceUsage):
    """One widget, so that its tabs work in the browser alone, also while a cell is busy."""

    _name = "dashboard"

    def _static(self, tables: Tables) -> list[tabular.Table]:
        return [
            *tabular.everything(tables),
            tabular.waiting(tables, self._channel.latest.time),
        ]


def dashboard(cluster: Watchable = None, **options: Unpack[ViewOptions]) -> View:
    """The headline figures, and the tabs Usage, Nodes, Bundles, Train, Batch LLM and Waiting.

    It takes an address, a Monitor or a recording, and the options of `watch()`. With none it
    follows the cluster that this kernel is attached to. `.frame` and `.figure()` are Usage's.

    Example:
        ray.init()
        ipyray.dashboard()
    """
    return _Dashboard(cluster, **options)
