"""`Row` and `@table`, with which a subject declares its tables."""

import dataclasses
import operator
import re
import typing
from collections.abc import Callable
from typing import Any, ClassVar, Literal, TypeVar

import pydantic
from typing_extensions import Self, dataclass_transform

from ipyray.backends.core.columns import Column, TextKind

Key = tuple[Any, ...]
TableKind = Literal["state", "events", "insight"]
_NUMBERED = re.compile(r"(.*-)([0-9]{1,9})")


class Row:
    """One row of a table. It is a frozen pydantic dataclass, so its values are checked."""

    __slots__ = ()

    columns: ClassVar[tuple[Column, ...]]
    column_names: ClassVar[tuple[str, ...]]
    table_name: ClassVar[str]
    table_kind: ClassVar[TableKind]
    key_columns: ClassVar[tuple[str, ...]]
    order_columns: ClassVar[tuple[str, ...]] = ()
    history_columns: ClassVar[tuple[str, ...]] = ()
    zero_when_absent: ClassVar[bool]
    has_frame: ClassVar[bool]
    in_browser: ClassVar[bool]
    is_charted: ClassVar[bool]

    _get_values: ClassVar[Callable[[Any], Key]]
    _get_key: ClassVar[Callable[[Any], Key]]
    _setters: ClassVar[dict[str, Callable[[Any, Any], None]]]

    @classmethod
    def history_names(cls) -> tuple[str, ...]:
        """The values of a history row. A mean would hide the peak, so `used_max` is added."""
        return cls.history_columns + ("used_max",) * ("used" in cls.history_columns)

    def key(self) -> Key:
        return type(self)._get_key(self)

    def order(self) -> Key:
        """The row's place in its frame."""
        names = self.order_columns + self.key_columns
        return tuple(sortable(getattr(self, name)) for name in names)

    def as_dict(self) -> dict[str, Any]:
        return dict(zip(self.column_names, type(self)._get_values(self), strict=False))

    def replace(self, **values: Any) -> Self:
        """A copy with these values. They are not checked, which makes it twice as fast."""
        row_type = type(self)
        copy, setters = object.__new__(row_type), row_type._setters
        for set_value, value in zip(setters.values(), row_type._get_values(self), strict=False):
            set_value(copy, value)
        for name, value in values.items():
            setters[name](copy, value)
        return copy


R = TypeVar("R", bound=Row)
_CONFIG = pydantic.ConfigDict(allow_inf_nan=False, defer_build=True)


@dataclass_transform(frozen_default=True, kw_only_default=True)
def record(cls: type[R]) -> type[R]:
    """Declare a row that belongs to no table of a cluster, such as one of `explain()`."""
    for name, default in vars(cls).items():
        if default == {}:  # a dataclass takes no mutable default
            setattr(cls, name, dataclasses.field(default_factory=dict))
    made: Any = pydantic.dataclasses.dataclass(
        cls, frozen=True, slots=True, kw_only=True, config=_CONFIG
    )
    made.columns = tuple(Column(field.name, field.type) for field in dataclasses.fields(made))
    made.column_names = tuple(column.name for column in made.columns)
    made._get_values = _tuple_getter(made.column_names)
    made._setters = {name: vars(made)[name].__set__ for name in made.column_names}
    return made  # type: ignore[no-any-return]


@dataclass_transform(frozen_default=True, kw_only_default=True)
def table(
    name: str,
    *,
    key: tuple[str, ...],
    kind: TableKind = "state",
    sort_by: tuple[str, ...] = (),
    history: tuple[str, ...] = (),
    zero_when_absent: bool = False,
    chart: bool = False,
    frame: bool = True,
    browser: bool = True,
) -> Callable[[type[R]], type[R]]:
    """Declare a table. The docstrings of the class and its columns become docs/frames.md.

    Args:
        name: The name of its frame, and of the table in recordings and in the browser.
        key: The columns that identify a row.
        kind: "state" is what is true now. "events" are only ever added, and have a `time`.
            An "insight" is worked out from other tables, and is not recorded.
        sort_by: The columns that its frame is sorted by, before the key.
        history: The columns of numbers that `Monitor.history()` gives.
        zero_when_absent: In that history, whether a missing row counts as zero and not as unknown.
        chart: Whether the browser is sent that history too.
        frame: Whether it is a public frame of a `Snapshot`. An insight never is.
        browser: Whether the browser is sent the table.
    """

    def declare(cls: type[R]) -> type[R]:
        made = record(cls)
        made.table_name, made.table_kind = name, kind
        made.key_columns, made.order_columns, made.history_columns = key, sort_by, history
        made.zero_when_absent, made.is_charted = zero_when_absent, chart
        made.has_frame, made.in_browser = frame and kind != "insight", browser
        made._get_key = _tuple_getter(key)
        _check(made)
        return made

    return declare


def _check(row_type: type[Row]) -> None:
    named = {*row_type.key_columns, *row_type.order_columns, *row_type.history_columns}
    named |= {"time"} if row_type.table_kind == "events" else set()
    if missing := sorted(named - set(row_type.column_names)):
        raise TypeError(f"{row_type.__name__} needs a column {missing[0]!r}, and has none.")
    for column in row_type.columns if row_type.table_kind != "insight" else ():
        kinds = {part for part in column.parts if isinstance(part, TextKind)}
        if len(kinds) > 1 or {list, set, frozenset} & set(map(typing.get_origin, column.parts)):
            raise TypeError(
                f"{row_type.__name__}.{column.name} could not be redacted. A column may hold one "
                "kind of text, either by itself or in tuples and dicts."
            )
        if str in column.parts and not kinds:
            raise TypeError(
                f"{row_type.__name__}.{column.name} does not say what kind of text it holds. "
                "Instead of str, use Id, Code, Name, FreeText or another type of core/columns.py."
            )


def _tuple_getter(names: tuple[str, ...]) -> Callable[[Any], Key]:
    """Like `attrgetter`, which gives a tuple only for two names or more."""
    if len(names) > 1:
        return operator.attrgetter(*names)
    return (lambda row: (getattr(row, names[0]),)) if names else lambda _: ()


def sortable(value: Any) -> tuple[bool, Any]:
    """A sort key by which unknown values come last, and `gpu-2` comes before `gpu-10`."""
    if isinstance(value, str) and (numbered := _NUMBERED.fullmatch(value)):
        value = numbered[1] + numbered[2].zfill(9)
    return value is None, value
