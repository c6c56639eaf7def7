"""What every row has. Frames, changes and history are derived from these declarations."""

import operator
import re
from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

Key = tuple[Any, ...]

TIMESTAMP = "timestamp"
MAX_TIME = 9e9
Time = Annotated[float, TIMESTAMP, Field(ge=0, le=MAX_TIME)]
"""Seconds since the epoch in a row; a UTC timestamp in a frame."""

Amount = Annotated[float, AfterValidator(lambda value: round(value, 4) + 0.0)]
"""Rounded to Ray's own precision and never clamped. Adding zero turns -0.0 into 0.0."""

ROW_TYPES: dict[str, type["Row"]] = {}


_KEYS: dict[type["Row"], Callable[[dict[str, Any]], Key]] = {}
_UNTRACKED: set[str] = set()


def _getter(columns: tuple[str, ...]) -> Callable[[dict[str, Any]], Key]:
    if len(columns) > 1:
        return operator.itemgetter(*columns)
    return (lambda values: (values[columns[0]],)) if columns else lambda _: ()


class Row(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    table_name: ClassVar[str]
    key_columns: ClassVar[tuple[str, ...]]
    order_columns: ClassVar[tuple[str, ...]] = ()
    """What a frame is sorted by, ahead of the key."""
    history_columns: ClassVar[tuple[str, ...]] = ()
    """The numbers whose past a monitor keeps."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if "table_name" in vars(cls):
            ROW_TYPES[cls.table_name] = cls
            _KEYS[cls] = _getter(cls.key_columns)

    def model_post_init(self, _: Any, /) -> None:
        # A set for each row of the fields that were given would be most of a table's memory.
        object.__setattr__(self, "__pydantic_fields_set__", _UNTRACKED)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self.__dict__ == other.__dict__

    @classmethod
    def history_names(cls) -> tuple[str, ...]:
        """The values of a history row. A mean would hide the peak, so that comes last."""
        return cls.history_columns + ("used_max",) * ("used" in cls.history_columns)

    def key(self) -> Key:
        return _KEYS[type(self)](self.__dict__)

    def order(self) -> Key:
        columns = self.order_columns + self.key_columns
        return tuple(sortable(getattr(self, column)) for column in columns)

    def altered(self, was: "Row", *, keyed: bool = False) -> dict[str, Any]:
        """The columns that differ from an earlier row's."""
        old, key = vars(was), self.key_columns if keyed else ()
        return {name: x for name, x in vars(self).items() if name in key or x != old[name]}

    def replace(self, **values: Any) -> Self:
        """As `model_copy`, but faster: the collector copies most rows on each tick."""
        copy, put = object.__new__(type(self)), object.__setattr__
        put(copy, "__dict__", self.__dict__ | values)
        put(copy, "__pydantic_fields_set__", self.__pydantic_fields_set__)
        put(copy, "__pydantic_extra__", None)
        put(copy, "__pydantic_private__", None)
        return copy


def sortable(value: Any) -> tuple[bool, Any]:
    """Unknown values go last, and `gpu-2` comes before `gpu-10`."""
    if isinstance(value, str) and (numbered := re.fullmatch(r"(.*-)([0-9]{1,9})", value)):
        value = numbered[1] + numbered[2].zfill(9)
    return value is None, value
