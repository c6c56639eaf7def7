"""The view of who holds which bundle and GPU."""

import time
from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING

import traitlets

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.jobs.filtering import is_of_jobs
from ipyray.backends.subjects.named_frames import named_frame
from ipyray.backends.subjects.placement.gpu_cells import Cell, gpu_cells
from ipyray.backends.subjects.placement.schema import Bundle, PlacementGroup, Share
from ipyray.backends.subjects.placement.text import actor_name, bundles, group_name, pool_flags
from ipyray.backends.subjects.resources.schema import Node
from ipyray.widgets.views import plots
from ipyray.widgets.views.view import FALLBACK_WAIT, View

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go

_NO_GROUP, _FREE, _UNSURE = "not in a placement group", "free", "unknown"
_OTHER_JOBS = "other jobs"
_FIELDS = "y", "base", "x", "text", "hovertext"


class BundleMap(View):
    """Nodes as cards and GPUs as cells, coloured by pool, with the rank in each.

    It takes an address or a Monitor, and the options of `watch()`. `.frame` is `bundles`.

    Example:
        ipyray.BundleMap("head:6379")
    """

    _name = "BundleMap"
    _main_table = Bundle

    _only = traitlets.List(traitlets.Unicode()).tag(sync=True)
    """The ids of the groups to show, if not all."""

    _roles = traitlets.Dict().tag(sync=True)
    """For each of those groups, the roles that a manager gave its pool."""

    def _show_only(self, groups: Mapping[str, list[str]]) -> None:
        """`groups` has the roles of each group, by its id."""
        with self.hold_sync():
            if self._only != list(groups):
                self.selection = {}
            self._only, self._roles = list(groups), dict(groups)

    def _await_groups(self) -> None:
        """Wait until a reading has the groups, since the static copy is made only once."""
        until = time.monotonic() + FALLBACK_WAIT
        while (left := until - time.monotonic()) > 0:
            groups = self._channel.settled(left).tables[PlacementGroup]
            if all(
                (group := groups.get((key,))) and group.state == "CREATED" for key in self._only
            ):
                break
            time.sleep(0.05)

    @property
    def frame(self) -> "pd.DataFrame":
        """The bundles as they are now. If the view is filtered to a job, only those of that job."""
        tables = self._read()
        return named_frame(Bundle, self._without_other_jobs(tables).rows(Bundle), tables)

    def _without_other_jobs(self, tables: Tables) -> Tables:
        """The figure cannot use these tables, since other jobs' GPUs would look free."""
        groups = {x.key(): x for x in self._of_job(tables, tables[PlacementGroup].values())}
        shown = {key: row for key, row in tables[Bundle].items() if key[:1] in groups}
        return tables | Tables({PlacementGroup.table_name: groups, Bundle.table_name: shown})

    def _static(self, tables: Tables) -> list[TextTable]:
        tables = self._without_other_jobs(tables)
        return [bundles(tables, self._only), *pool_flags(tables, self._only)]

    def _figure(self, tables: Tables) -> "go.Figure":
        cells = gpu_cells(tables)
        names = {node.node_id: node.name for node in tables.rows(Node) if node.node_id in cells}
        pools = {g.placement_group_id: group_name(g) for g in tables.rows(PlacementGroup)}
        pools |= {key: x.pool for (key,), x in tables[Actor].items() if x.pool}
        order = dict.fromkeys(pools.values())
        colors = {name: plots.POOLS[i % len(plots.POOLS)] for i, name in enumerate(order)}
        colors |= {_NO_GROUP: plots.NO_GROUP, _FREE: plots.FREE, _UNSURE: plots.GONE}
        jobs, colors[_OTHER_JOBS] = self._jobs(tables), "#d5d8dc"
        owners = {key: x.job_id for (key,), x in tables[PlacementGroup].items()}
        owners |= {key: x.job_id for (key,), x in tables[Actor].items()}
        pools |= {
            key: _OTHER_JOBS for key, job_id in owners.items() if not is_of_jobs(job_id, jobs)
        }
        bars = defaultdict(list)
        for node_id in names:
            for position, cell in enumerate(c for c in cells[node_id] if not c.floating):
                start = float(position)
                room = Share(_UNSURE if cell.unsure else _FREE, cell.room)
                for share in [*cell.shares, room] if cell.room > 1e-4 else cell.shares:
                    owner = share.group or share.actor or ""
                    pool = room.kind if share is room else pools.get(owner, _NO_GROUP)
                    label, hover = map(plots.text, _describe(cell, share, tables))
                    bar = node_id, start, share.amount, label, hover
                    bars[pool, share.kind == "idle"].append(bar)
                    start += share.amount
        traces = [
            {
                "type": "bar",
                "orientation": "h",
                "name": plots.text(pool) + (", idle" if idle else ""),
                **dict(zip(_FIELDS, zip(*pool_bars, strict=True), strict=True)),
                "textposition": "inside",
                "insidetextanchor": "middle",
                "hoverinfo": "name+text",
                "marker": plots.marker(colors[pool], "/" if idle else "")
                | {"line": {"color": "white", "width": 2}},
            }
            for (pool, idle), pool_bars in bars.items()
        ]
        xaxis = {"title": "GPUs", "showgrid": False}
        return plots.figure("Bundles", traces, barmode="overlay", xaxis=xaxis, **plots.rows(names))


def _describe(cell: Cell, share: Share, tables: Tables) -> tuple[str, str]:
    """The label of a share, and the longer text that shows on hovering."""
    actor = tables[Actor].get((share.actor,))
    where = "GPU id unknown" if cell.index is None else f"GPU {cell.index}"
    bundle = "" if share.bundle is None else f", bundle {share.bundle}"
    holder = actor_name(actor) if actor else share.kind
    holder += "" if actor is None or actor.world_rank is None else f" {actor.world_rank}"
    label = f"{holder}, {where}" if actor else ""
    return label, f"{where}{bundle}: {holder}, {round(share.amount, 4):g}"
