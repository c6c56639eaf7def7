"""Turns rows into pandas frames. The columns and their dtypes follow from the row's class."""

import functools
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ipyray.backends.core.columns import TIMESTAMP, Column
from ipyray.backends.core.row import Key, Row, sortable

if TYPE_CHECKING:
    import pandas as pd

_DTYPES = {str: "text", float: "float64", int: "Int64", bool: "bool"}


def frame(row_type: type[Row], rows: Sequence[Row]) -> "pd.DataFrame":
    dtypes = _dtypes(row_type).items()
    return _frame({name: ([getattr(row, name) for row in rows], dtype) for name, dtype in dtypes})


def history_frame(
    row_type: type[Row], samples: Iterable[tuple[float, float, Mapping[Key, tuple[Any, ...]]]]
) -> "pd.DataFrame":
    dtypes = {"time": TIMESTAMP, "span": "duration"}
    dtypes |= {name: _dtypes(row_type)[name] for name in row_type.key_columns}
    dtypes |= dict.fromkeys(row_type.history_names(), "float64")
    order = functools.cache(lambda key: tuple(map(sortable, key)))
    rows = [
        (time, span, *key, *values[key])
        for time, span, values in samples
        for key in sorted(values, key=order)
    ]
    columns = enumerate(dtypes.items())
    return _frame({name: ([row[i] for row in rows], dtype) for i, (name, dtype) in columns})


def text_column(values: list[str | None]) -> "pd.Series[Any]":
    return _series(values, "text")


def _dtypes(row_type: type[Row]) -> dict[str, str]:
    return {column.name: _dtype(column) for column in row_type.columns if not column.is_private}


def _dtype(column: Column) -> str:
    if column.value_type is bool and type(None) in column.parts:
        return "boolean"
    return TIMESTAMP if TIMESTAMP in column.parts else _DTYPES.get(column.value_type, "object")


def _frame(columns: Mapping[str, tuple[list[Any], str]]) -> "pd.DataFrame":
    import pandas as pd

    return pd.DataFrame({name: _series(*column) for name, column in columns.items()})


def _series(values: list[Any], dtype: str) -> "pd.Series[Any]":
    import pandas as pd

    if dtype in (TIMESTAMP, "duration"):
        microseconds = pd.Series(
            [None if v is None else round(v * 1e6) for v in values], dtype="Int64"
        )
        if dtype == TIMESTAMP:
            return pd.to_datetime(microseconds, unit="us", utc=True).dt.as_unit("us")
        return pd.to_timedelta(microseconds, unit="us").dt.as_unit("us")
    if dtype == "text":
        # The default dtype for text: `str` from version 3, `object` before.
        return pd.Series(values, dtype=pd.Series([""]).dtype)
    if dtype == "Int64":
        values = [value if value is None or abs(value) < 2**63 else None for value in values]
    if dtype == "object":
        values = [dict(value) if isinstance(value, dict) else value for value in values]
    return pd.Series(values, dtype=dtype)
