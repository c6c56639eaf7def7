"""The view of tasks."""

from collections import Counter
from typing import TYPE_CHECKING

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.resources.schema import Node
from ipyray.backends.subjects.tasks.schema import OTHER_FUNCTIONS, Task, TaskGroup
from ipyray.backends.subjects.tasks.text import text_tables
from ipyray.widgets.views import plots
from ipyray.widgets.views.view import View

if TYPE_CHECKING:
    import plotly.graph_objects as go

_MAX_FIGURE_HEIGHT = 900
_MAX_LANE_LABELS = 40
_STATUS_MARKERS = {
    "(running)": plots.marker(plots.USED, "."),
    "(cancelled)": plots.marker(plots.GONE),
    "(failed)": plots.marker(plots.FAIL, "x"),
}


class Tasks(View):
    """The progress of each function, and a timeline of tasks with one lane per worker process.

    It takes an address or a Monitor, and the options of `watch()`. `.frame` is `task_groups`,
    and `.figure()` is the timeline.

    Example:
        ipyray.Tasks("head:6379")
    """

    _name = "Tasks"
    _main_table = TaskGroup

    def _narrowed(self, tables: Tables) -> Tables:
        if self.job is None:
            return tables
        return tables | Tables(
            {
                kind.table_name: {x.key(): x for x in self._of_job(tables, tables[kind].values())}
                for kind in (TaskGroup, Task)
            }
        )

    def _static(self, tables: Tables) -> list[TextTable]:
        return text_tables(tables)

    def _figure(self, tables: Tables) -> "go.Figure":
        internal = {group.key() for group in tables[TaskGroup].values() if group.is_internal}
        tasks = [x for x in tables[Task].values() if (x.job_id, x.function) not in internal]
        finished = Counter(task.function for task in tasks if task.status == "finished")
        colors = dict(zip((name for name, _ in finished.most_common()), plots.POOLS, strict=False))
        spans, workers = [], {}
        for task in tasks:
            if task.node_id is None or task.pid is None or task.start_time is None:
                continue
            node = tables[Node].get((task.node_id,))
            lane = f"{task.node_id} {task.pid}"
            workers[lane] = (node.name if node else task.node_id[:8], task.pid)
            trace = f"({task.status})"
            if task.status == "finished":
                trace = plots.text(task.function) if task.function in colors else OTHER_FUNCTIONS
            end = self._channel.latest.time if task.status == "running" else task.end_time
            spans.append(plots.Span(lane, trace, task.start_time, max(task.start_time, end or 0)))

        markers = {plots.text(name): plots.marker(color) for name, color in colors.items()}
        markers |= {OTHER_FUNCTIONS: plots.marker(plots.NO_GROUP), **_STATUS_MARKERS}
        lanes = sorted(workers, key=workers.__getitem__)
        names = {lane: "{}, process {}".format(*workers[lane]) for lane in lanes}
        figure = plots.lanes("Tasks", names, spans, markers)
        labelled = slice(None, None, 1 + len(lanes) // _MAX_LANE_LABELS)
        axis = figure.layout.yaxis
        axis.update(tickvals=axis.tickvals[labelled], ticktext=axis.ticktext[labelled])
        figure.update_layout(height=min(figure.layout.height, _MAX_FIGURE_HEIGHT))
        return figure
