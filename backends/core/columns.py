"""The types and markers with which a table declares its columns."""

import functools
import types
import typing
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, Field

MAX_TIME = 9e9

TIMESTAMP = "timestamp"
PRIVATE = "private"
"""Marks a column that is recorded, but is in no public frame."""
MEASURED = "measured"
"""Marks a column that changes with nearly every reading. See `cached_by_tables`."""

Time = Annotated[float, TIMESTAMP, Field(ge=0, le=MAX_TIME)]
"""Seconds since 1970 in a row, and a UTC timestamp in a frame."""
Amount = Annotated[float, AfterValidator(lambda value: round(value, 4) + 0.0)]
"""An amount of a resource, rounded to Ray's own precision. Adding zero turns -0.0 into 0.0."""


@dataclass(frozen=True)
class TextKind:
    """What a column of text holds. Secret masking and redaction follow from it."""

    stand_in: str | None
    """The word that redaction puts in its place, followed by a number. None keeps the text."""
    keep: str | None = None
    """A regular expression for the values that redaction keeps all the same."""
    may_hold_secrets: bool = False


Id = Annotated[str, TextKind(None)]
"""An id that Ray has generated at random."""
JobId = Annotated[str, TextKind("job", keep="[0-9a-f]{1,8}")]
"""A job with no driver goes by its submission id, which a user may have chosen."""
Code = Annotated[str, TextKind(None)]
"""One of a fixed set of words that Ray or ipyray chooses, such as `ALIVE`."""
Name = Annotated[str, TextKind("name")]
"""A name that a user gave. It is not masked, since fixes need it exactly as it is."""
ClassName = Annotated[str, TextKind("class")]
FunctionName = Annotated[str, TextKind("function")]
"""The name of a task. The clients mask it, since a program can put any text in it."""
FailureId = Annotated[str, TextKind("failure")]
"""It is made from names, so redaction replaces it."""
Host = Annotated[str, TextKind("host")]
FilePath = Annotated[str, TextKind("path")]
ResourceName = Annotated[str, TextKind("resource")]
NodeTypeName = Annotated[str, TextKind("type", keep="head")]
NodeName = Annotated[str, TextKind("node")]
AcceleratorType = Annotated[str, TextKind("accelerator")]
Labels = Annotated[dict[str, str], TextKind("labels")]
"""A node's labels, or a label selector."""
FreeText = Annotated[str, TextKind("redacted", may_hold_secrets=True)]
"""Sentences that may quote a user, a program or a cloud provider."""
ErrorText = Annotated[str, TextKind("error", may_hold_secrets=True)]
ProblemText = Annotated[str, TextKind("problem", may_hold_secrets=True)]
CommandLine = Annotated[str, TextKind("command", may_hold_secrets=True)]


@dataclass(frozen=True)
class Column:
    name: str
    annotation: Any

    @functools.cached_property
    def parts(self) -> list[Any]:
        """Every type and marker in the annotation, however deeply it is nested."""
        return list(_flatten(self.annotation))

    @functools.cached_property
    def is_private(self) -> bool:
        return PRIVATE in self.parts

    @functools.cached_property
    def is_measured(self) -> bool:
        return MEASURED in self.parts

    @functools.cached_property
    def text_kind(self) -> TextKind | None:
        return next((part for part in self.parts if isinstance(part, TextKind)), None)

    @functools.cached_property
    def value_type(self) -> Any:
        """The annotation without its markers, and without `| None`."""
        annotation = self.annotation
        while typing.get_origin(annotation) in (Annotated, typing.Union, types.UnionType):
            annotation = typing.get_args(annotation)[0]
        return annotation


def _flatten(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in typing.get_args(annotation):
        yield from _flatten(argument)
