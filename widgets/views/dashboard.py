"""All views in one widget."""

from typing_extensions import Unpack

from ipyray.backends.core.arguments import shows_options
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.monitor.public import Watchable
from ipyray.backends.subjects.text_tables import all_text_tables
from ipyray.backends.subjects.waiting.reason_text import waiting
from ipyray.widgets.views.resource_usage import ResourceUsage
from ipyray.widgets.views.view import View, ViewOptions


class _Dashboard(ResourceUsage):
    """It is a single widget, so its tabs need no kernel and work while a cell is busy."""

    _name = "dashboard"

    def _static(self, tables: Tables) -> list[TextTable]:
        return [
            *all_text_tables(tables),
            waiting(tables, self._channel.latest.time),
        ]


@shows_options
def dashboard(cluster: Watchable = None, **options: Unpack[ViewOptions]) -> View:
    """The headline figures, and every view as a tab.

    The tabs are Usage, Nodes, Bundles, Tasks, Actors, Waiting and Failures. Train, Data, Batch LLM
    and Tune appear once they are used.

    It takes an address, a Monitor or a recording, and the options of `watch()`. With none it
    follows the cluster that this kernel is attached to. `.frame` and `.figure()` show Usage.

    Example:
        ray.init()
        ipyray.dashboard()
    """
    return _Dashboard(cluster, **options)
