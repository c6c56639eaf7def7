"""The list of subjects, and the tables that they declare.

A subject is a folder. Its modules are found by their names, and only `schema.py` is required:

    schema.py    declares its tables with `@table`
    collect.py   has `Collector`, which polls Ray and fills the tables
    insights.py  has `Insights`, which works out further tables for the views
    events.py    has `find_events`, which turns changes in the tables into rows of `events`
    alerts.py    has `find_alerts`, which says what needs attention
    text.py      has `text_tables`, for `ipyray status` and for notebooks with no kernel
"""

import importlib
import importlib.util
from types import ModuleType
from typing import Any

from ipyray.backends.core import schema as core_schema
from ipyray.backends.core.row import Row

SUBJECTS = [
    "resources",
    "autoscaler",
    "jobs",
    "placement",
    "actors",
    "tasks",
    "waiting",
    "train",
    "data",
    "llm",
    "tune",
    "serve",
    "memory",
    "failures",
    "logs",
    "stacks",
    "costs",
]
"""In the order in which their frames are listed."""


def load(module: str, name: str) -> dict[str, Any]:
    """By subject, the object of that name, for each subject that has that module.

    Nothing but the schemas is imported before it is needed. The kernel must never load a
    `collect.py`, since those import gRPC.
    """
    paths = {subject: f"{__package__}.{subject}.{module}" for subject in SUBJECTS}
    return {
        subject: getattr(importlib.import_module(path), name)
        for subject, path in paths.items()
        if importlib.util.find_spec(path)
    }


def tables_in(schema: ModuleType) -> list[type[Row]]:
    classes = (x for x in vars(schema).values() if isinstance(x, type) and issubclass(x, Row))
    return [x for x in classes if x.__module__ == schema.__name__ and hasattr(x, "table_name")]


def _by_name(schemas: list[ModuleType]) -> dict[str, type[Row]]:
    found: dict[str, type[Row]] = {}
    for row_type in (row_type for schema in schemas for row_type in tables_in(schema)):
        if found.setdefault(row_type.table_name, row_type) is not row_type:
            raise TypeError(f"Two tables are named {row_type.table_name!r}. Rename the new one.")
    return found


SCHEMAS = {name: importlib.import_module(f"{__package__}.{name}.schema") for name in SUBJECTS}
ROW_TYPES = _by_name([*SCHEMAS.values(), core_schema])
"""Every table, by its name. The next four are parts of this."""
RECORDED = {name: x for name, x in ROW_TYPES.items() if x.table_kind != "insight"}
EVENTS = {name: x for name, x in ROW_TYPES.items() if x.table_kind == "events"}
FRAMES = {name: x for name, x in ROW_TYPES.items() if x.has_frame}
WITH_HISTORY = {name: x for name, x in ROW_TYPES.items() if x.history_columns}
