"""Parses YAML into `Field`s, which know their file, line and path for use in error messages.

No Python objects are constructed from the YAML, so a tag cannot run code. A field is checked only
when it is used, so a mistake or a template in an unused field does no harm.
"""

import contextlib
import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import NoReturn

import yaml

from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.core.limits import MAX_SPEC_DEPTH, MAX_SPEC_VALUES

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TEMPLATE = re.compile(r"\{\{|\{%|\$\{?\(?[A-Za-z_]|^<[\w -]+>$")
_EXPRESSION = re.compile(r"\{\{[^{}\n]*\}\}|\$\{[^{}\n]*\}")
_NOT_RENDERED = "is a template that was not filled in. Render it first, as with `helm template`."
_QUANTITY = re.compile(
    r"\+?((?:\d{1,30}(?:\.\d{0,30})?|\.\d{1,30})(?:[eE][+-]?\d\d?)?)([KMGTPE]i|[numkKMGTPE])?"
)
_SCALES = {
    **{unit: Decimal(1000) ** power for power, unit in enumerate("num kMGTPE", -3)},
    **{f"{unit}i": Decimal(1024) ** power for power, unit in enumerate("KMGTPE", 1)},
    "K": Decimal(1000),
}


class SpecError(ArgumentError):
    pass


@dataclass(frozen=True)
class Field:
    """One value in a YAML file. A missing or null field is false, and so are all its children."""

    file: str
    node: yaml.Node | None
    line: int
    path: str = ""
    also_on_line: int | None = None
    """The line on which the same key has another value. That is an error only if it is used."""

    def __bool__(self) -> bool:
        if self.also_on_line is not None:
            self.fail(f"is also given on line {self.also_on_line}. Remove one of the two.")
        return self.node is not None and not self.node.tag.endswith(":null")

    @property
    def is_list(self) -> bool:
        return isinstance(self.node, yaml.SequenceNode)

    @property
    def is_template(self) -> bool:
        if isinstance(self.node, yaml.MappingNode):  # {{ x }} reads as a mapping within a key
            return any(isinstance(key, yaml.MappingNode) for key, _ in self.node.value)
        return bool(_TEMPLATE.search(self.raw_text()))

    def raw_text(self) -> str:
        """The text as it is written, or "" if there is none. Unlike `text`, this never raises."""
        is_text = isinstance(self.node, yaml.ScalarNode) and not self.node.tag.endswith(":null")
        return str(self.node.value).strip() if self.node and is_text else ""

    def peek(self, *keys: str) -> "Field":
        """Look up a nested field without raising. Anything malformed counts as missing."""
        value = self
        for key in keys:
            try:
                value = replace(value[key], also_on_line=None)
            except SpecError:
                return self._child(None, f".{key}")
        return value

    def peek_entries(self) -> list["Field"]:
        """Like `entries`, but never raises. A single value counts as a list of one."""
        return replace(self, also_on_line=None).entries() if self.is_list else [self]

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    def fail(self, cause: str) -> NoReturn:
        raise SpecError(f"{self.file}, line {self.line}: {self.path or 'the document'} {cause}")

    def _child(self, node: yaml.Node | None, step: str) -> "Field":
        line = node.start_mark.line + 1 if node else self.line
        return Field(self.file, node, line, f"{self.path}{step}".removeprefix("."))

    def _expect(self, kind: type[yaml.Node], description: str) -> None:
        if self.is_template:
            self.fail(_NOT_RENDERED)
        if not isinstance(self.node, kind):
            self.fail(
                f"must be {description}. Check its indentation, and the space after each colon."
            )

    def items(self) -> dict[str, "Field"]:
        """The fields of a mapping, including those that YAML's `<<` merges in."""
        if not self or self.node is None:
            return {}
        self._expect(yaml.MappingNode, "a mapping")
        fields: dict[str, Field] = {}
        merged: dict[str, Field] = {}
        for key, node in self.node.value:
            if key.tag.endswith(":merge"):
                for base in node.value if isinstance(node, yaml.SequenceNode) else [node]:
                    merged = self._child(base, "").items() | merged
                continue
            key_field = self._child(key, "")
            if not isinstance(key, yaml.ScalarNode):
                key_field.fail("has a key that is not text.")
            value = self._child(node, f".{key.value}")
            first = fields.setdefault(key.value, value)
            if first.also_on_line is None and first.node and _differ(first.node, node):
                fields[key.value] = replace(value, also_on_line=first.line)
        return merged | fields

    def non_null_items(self) -> dict[str, "Field"]:
        return {key: value for key, value in self.items().items() if value}

    def labels(self) -> tuple[tuple[str, str], ...]:
        """A label whose value is still a template is left out, which makes it unknown."""
        return tuple(
            (key, x.text()) for key, x in self.non_null_items().items() if not x.is_template
        )

    def __getitem__(self, key: str) -> "Field":
        found = self.items().get(key)
        return self._child(None, f".{key}") if found is None else found

    def entries(self) -> list["Field"]:
        if not self or self.node is None:
            return []
        self._expect(yaml.SequenceNode, "a list")
        return [self._child(node, f"[{index}]") for index, node in enumerate(self.node.value)]

    def text(self) -> str:
        if not self or self.node is None:
            self.fail("is missing. Add it.")
        self._expect(yaml.ScalarNode, "a single value")
        return str(self.node.value).strip()

    def is_true(self) -> bool:
        return bool(self) and self.text().lower() in ("true", "yes", "on")

    def quantity(self) -> Decimal:
        """A number, or a Kubernetes quantity such as `500m` or `16Gi`."""
        text = self.text()
        if not (match := _QUANTITY.fullmatch(re.sub(r"(?<=\d)_(?=\d)", "", text))):
            self.fail(f"is {text[:40]!r}, which is not a quantity such as 2, 500m or 16Gi.")
        return Decimal(match[1]) * _SCALES.get(match[2], 1)

    def count(self, default: int | None = None) -> int | None:
        if not self:
            return default
        if not re.fullmatch(r"\+?\d{1,12}(\.0*)?", text := self.text().replace("_", "")):
            self.fail(f"is {text[:40]!r}. Write a whole number, 0 or more.")
        return math.floor(Decimal(text))


def _differ(one: yaml.Node, other: yaml.Node) -> bool:
    if one is other:
        return False
    return not isinstance(one, yaml.ScalarNode) or one.value != other.value


def documents(file: str, data: bytes) -> Iterator[Field]:
    text = data.decode(json.detect_encoding(data), "replace")
    # Text pasted from a web page may have no-break spaces, and a Markdown fence around it.
    text = re.sub(r"(?m)^```\w*", "", text.replace("\xa0", " "))
    try:
        nodes = _compose(file, text)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        raise SpecError(f"{file}, line {line + 1}: {_describe_error(text, line, error)}") from None
    except yaml.YAMLError:
        raise SpecError(f"{file} is not a text file. Pass a cluster's YAML file.") from None
    return (Field(file, node, node.start_mark.line + 1) for node in nodes if node)


def _compose(file: str, text: str) -> list[yaml.Node]:
    """Parse the documents, allowing for templates such as `{{ env["X"] }}` in unused fields.

    Such a value is not valid YAML. So if the text does not parse, each one is replaced by a value
    that parses and is still seen as a template. A line that begins with a template is left alone,
    since the template could stand for any fields.
    """
    with contextlib.suppress(yaml.MarkedYAMLError):
        _check_limits(file, text)
        return list(yaml.compose_all(text, _LOADER))
    text = "\n".join(
        line if line.lstrip().startswith("{{") else _EXPRESSION.sub("$TEMPLATE", line)
        for line in text.split("\n")
    )
    _check_limits(file, text)
    return list(yaml.compose_all(text, _LOADER))


def _describe_error(text: str, line: int, error: yaml.MarkedYAMLError) -> str:
    """The line itself is not quoted, since it may hold a secret."""
    near = "\n".join(text.split("\n")[max(0, line - 3) : line + 2])
    if re.search(r"^ *\t", near, re.MULTILINE):
        return "this line is indented with a tab. Use spaces."
    if "{{" in near or "{%" in near:
        return f"this {_NOT_RENDERED}"
    return f"this is not valid YAML ({error.problem}). Correct that line, or the one before."


def _check_limits(file: str, text: str) -> None:
    """Refuse a file that is too large or deep, before building it. An alias counts in full."""
    weights: dict[str, float] = {}
    open_collections: list[tuple[str | None, float]] = []
    total = 0.0
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.AliasEvent):
            total += weights.get(event.anchor or "", 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            open_collections.append((event.anchor, total))
            total += 1
            weights[event.anchor or ""] = math.inf  # in case the collection contains itself
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_collections.pop()
            weights[anchor or ""] = total - before
        else:
            total += 1
        if total > MAX_SPEC_VALUES or len(open_collections) > MAX_SPEC_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise SpecError(
                f"{file}, line {line}: with its aliases written out, the file is over the limit of "
                f"{MAX_SPEC_VALUES:,} values or {MAX_SPEC_DEPTH} levels. "
                "Pass a file with the cluster alone."
            )
