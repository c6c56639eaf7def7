"""Frames that have the name of each row's node and job, so that users need no join for them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ipyray.backends.core.frames import frame, text_column
from ipyray.backends.core.row import Row
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.resources.schema import Node

if TYPE_CHECKING:
    import pandas as pd

_NAMED: dict[str, type[Node] | type[Job]] = {"node_name": Node, "job_name": Job}


def name_columns(row_type: type[Row]) -> list[str]:
    """They are looked up when a frame is made, so old recordings have them too."""
    ids = _own_columns(row_type)
    return [
        column
        for column, named in _NAMED.items()
        if named is not row_type and named.key_columns[0] in ids
    ]


def frame_columns(row_type: type[Row]) -> list[str]:
    return list(dict.fromkeys([*_own_columns(row_type), *name_columns(row_type)]))


def named_frame(row_type: type[Row], rows: Sequence[Row], tables: Tables) -> "pd.DataFrame":
    made = frame(row_type, rows)
    for column in name_columns(row_type):
        named = _NAMED[column]
        names = {row_id: row.name for (row_id,), row in tables[named].items()}
        made[column] = text_column([names.get(getattr(row, named.key_columns[0])) for row in rows])
    return made


def _own_columns(row_type: type[Row]) -> list[str]:
    return [column.name for column in row_type.columns if not column.is_private]
