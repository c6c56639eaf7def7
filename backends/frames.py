"""Rows as pandas frames. Columns and dtypes come from the row models alone."""

import functools
import types
import typing
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ipyray.backends.model import Key, Row
from ipyray.backends.model.row import TIMESTAMP, sortable

if TYPE_CHECKING:
    import pandas as pd

_KINDS = {str: "text", float: "float64", int: "Int64", bool: "bool"}


def frame(row_type: type[Row], rows: Sequence[Row]) -> "pd.DataFrame":
    kinds = _column_kinds(row_type)
    return _frame({name: ([vars(row)[name] for row in rows], kind) for name, kind in kinds.items()})


def history_frame(
    row_type: type[Row], samples: Iterable[tuple[float, float, Mapping[Key, tuple[Any, ...]]]]
) -> "pd.DataFrame":
    kinds = {"time": TIMESTAMP, "span": "duration"}
    kinds |= {name: _column_kinds(row_type)[name] for name in row_type.key_columns}
    kinds |= dict.fromkeys(row_type.history_names(), "float64")
    rows = [
        (time, span, *key, *values[key])
        for time, span, values in samples
        for key in sorted(values, key=lambda key: tuple(map(sortable, key)))
    ]
    columns = enumerate(kinds.items())
    return _frame({name: ([row[i] for row in rows], kind) for i, (name, kind) in columns})


@functools.cache
def _column_kinds(row_type: type[Row]) -> dict[str, str]:
    hints = typing.get_type_hints(row_type, include_extras=True)
    return {name: _kind(hints[name]) for name in row_type.model_fields}


def _kind(annotation: Any) -> str:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Annotated and TIMESTAMP in arguments:
        return TIMESTAMP
    if origin in (typing.Annotated, typing.Union, types.UnionType):
        return _kind(arguments[0])
    return _KINDS.get(annotation, "object")


def _frame(columns: Mapping[str, tuple[list[Any], str]]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame({name: _series(*column) for name, column in columns.items()})


def _series(values: list[Any], kind: str) -> "pd.Series[Any]":
    import pandas as pd

    if kind in (TIMESTAMP, "duration"):
        ticks = pd.Series([None if v is None else round(v * 1e6) for v in values], dtype="Int64")
        if kind == TIMESTAMP:
            return pd.to_datetime(ticks, unit="us", utc=True).dt.as_unit("us")
        return pd.to_timedelta(ticks, unit="us").dt.as_unit("us")
    if kind == "text":
        # Whatever this pandas makes of text by itself: `str` from version 3, `object` before.
        return pd.Series(values, dtype=pd.Series([""]).dtype)
    if kind == "Int64":
        values = [value if value is None or abs(value) < 2**63 else None for value in values]
    if kind == "object":
        values = [dict(value) if isinstance(value, dict) else value for value in values]
    return pd.Series(values, dtype=kind)
