"""A cluster at one moment, as frames."""

import re
import textwrap
from dataclasses import dataclass
from datetime import datetime, timezone
from html import escape
from typing import TYPE_CHECKING

from ipyray.backends.core.resource_names import STANDARD
from ipyray.backends.core.row import Row
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import exact_utc, number
from ipyray.backends.subjects.named_frames import frame_columns, named_frame
from ipyray.backends.subjects.registry import FRAMES
from ipyray.backends.subjects.resources.schema import Resource

if TYPE_CHECKING:
    import pandas as pd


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

    if TYPE_CHECKING:  # the frames are added below, one for each table that a subject declares

        def __getattr__(self, name: str) -> "pd.DataFrame": ...

    @property
    def time(self) -> datetime:
        """When the cluster was read, in UTC."""
        return datetime.fromtimestamp(self._time, timezone.utc)

    def summary(self) -> str:
        """One line of used over total, such as `6/16 CPUs, 1.5/4 GPUs (0/2 disk)`."""
        return summary(self._tables)

    def __repr__(self) -> str:
        return f"<Snapshot: {summary(self._tables, custom=False)}>"

    def _repr_html_(self) -> str:
        left = 'style="text-align:left"'
        rows = [
            f"<tr><td {left}><code>{name}</code></td><td>{self._count(name)}</td>"
            f"<td {left}>{escape(_description(row_type))}</td></tr>"
            for name, row_type in FRAMES.items()
        ]
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f"<p><b>Snapshot</b> at {exact_utc(self._time)}: {escape(self.summary())}</p>"
            f"<table><tr><th {left}>Frame</th><th>Rows</th><th {left}>What it holds</th></tr>"
            f"{''.join(rows)}</table></div>"
        )

    def _count(self, name: str) -> str:
        """An empty frame that was not read in full is not known to be empty."""
        count = len(self._tables.by_name.get(name, ()))
        return f"{count:,}" if count or not self._tables.doubt(name) else "unknown"


def _description(row_type: type[Row]) -> str:
    """The first line of its docstring, without Markdown's links and backticks."""
    line = (row_type.__doc__ or "").partition("\n")[0]
    return re.sub(r"\[(.*?)\]\(.*?\)", r"\1", line).replace("`", "")


def _frame_property(row_type: type[Row]) -> property:
    """It makes a new frame on each access, so that altering one frame alters nothing else."""

    def make(snap: Snapshot) -> "pd.DataFrame":
        return named_frame(row_type, snap._tables.rows(row_type), snap._tables)

    columns = f"Columns: {', '.join(frame_columns(row_type))}."
    key = f"Key: {', '.join(row_type.key_columns)}."
    return property(make, doc=f"{_description(row_type)}\n\n{textwrap.fill(columns, 90)}\n{key}")


for _name, _row_type in FRAMES.items():
    setattr(Snapshot, _name, _frame_property(_row_type))


def summary(tables: Tables, *, custom: bool = True) -> str:
    rows = {row.resource: row for row in tables.rows(Resource)}

    def used_of_total(name: str) -> str:
        if row := rows.get(name):
            return f"{number(row.used)}/{number(row.total)}"
        return "0/0" if rows else "?/?"  # before any node has reported, nothing is known

    line = f"{used_of_total('CPU')} CPUs, {used_of_total('GPU')} GPUs"
    names = [name for name, row in rows.items() if name not in STANDARD and row.total]
    others = [f"{used_of_total(name)} {' '.join(name.split())}" for name in names]
    if others and custom:
        line += f" ({', '.join(others)})"
    return f"{line}; stale" if tables.cluster.session and tables.cluster.problem else line
