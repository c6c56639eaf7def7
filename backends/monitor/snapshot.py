"""A cluster at one moment, as frames."""

from dataclasses import dataclass
from datetime import datetime, timezone
from typing import TYPE_CHECKING

from ipyray.backends.core.frames import frame
from ipyray.backends.core.resource_names import STANDARD
from ipyray.backends.core.row import Row
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import number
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


def _frame_property(row_type: type[Row]) -> property:
    """It makes a new frame on each access, so that altering one frame alters nothing else."""
    doc = (row_type.__doc__ or "").partition("\n")[0]
    return property(lambda snap: frame(row_type, snap._tables.rows(row_type)), doc=doc)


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
