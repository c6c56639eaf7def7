"""YAML as values that know their place. Nothing is constructed, so no tag can run code."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import NoReturn

import yaml

from ipyray.backends.errors import ArgumentError
from ipyray.backends.model.limits import MAX_SPEC_DEPTH, MAX_SPEC_VALUES

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TEMPLATE = re.compile(r"\{\{|\{%|\$\{?\(?[A-Za-z_]|^<[\w -]+>$")
_UNRENDERED = "is a template that was not filled in. Render it first, as with `helm template`."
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
class Value:
    """A missing value is false, and whatever is looked up in it is missing too."""

    file: str
    node: yaml.Node | None
    line: int
    path: str = ""

    def __bool__(self) -> bool:
        return self.node is not None and not self.node.tag.endswith(":null")

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.node, yaml.MappingNode)

    def refuse(self, cause: str) -> NoReturn:
        raise SpecError(f"{self.file}, line {self.line}: {self.path or 'the document'} {cause}")

    def _child(self, node: yaml.Node | None, step: str) -> "Value":
        line = node.start_mark.line + 1 if node else self.line
        return Value(self.file, node, line, f"{self.path}{step}".removeprefix("."))

    def _expect(self, kind: type[yaml.Node], words: str) -> None:
        if isinstance(self.node, yaml.MappingNode):  # {{ x }} reads as a mapping within a key
            templated = any(isinstance(key, yaml.MappingNode) for key, _ in self.node.value)
        else:
            text = self.node.value if isinstance(self.node, yaml.ScalarNode) else ""
            templated = bool(_TEMPLATE.search(text))
        if templated:
            self.refuse(_UNRENDERED)
        if not isinstance(self.node, kind):
            self.refuse(f"must be {words}. Check its indentation, and the space after each colon.")

    def items(self) -> dict[str, "Value"]:
        """With `<<` merged in."""
        if not self or self.node is None:
            return {}
        self._expect(yaml.MappingNode, "a mapping")
        own: dict[str, Value] = {}
        merged: dict[str, Value] = {}
        for key, node in self.node.value:
            if key.tag.endswith(":merge"):
                for base in node.value if isinstance(node, yaml.SequenceNode) else [node]:
                    merged = self._child(base, "").items() | merged
                continue
            place = self._child(key, "")
            if not isinstance(key, yaml.ScalarNode):
                place.refuse("has a key that is not text.")
            value = self._child(node, f".{key.value}")
            if (first := own.setdefault(key.value, value)) is not value and _differ(
                first.node, node
            ):
                value.refuse(f"is also given on line {first.line}. Remove one of the two.")
        return merged | own

    def __getitem__(self, key: str) -> "Value":
        found = self.items().get(key)
        return self._child(None, f".{key}") if found is None else found

    def entries(self) -> list["Value"]:
        if not self or self.node is None:
            return []
        self._expect(yaml.SequenceNode, "a list")
        return [self._child(node, f"[{index}]") for index, node in enumerate(self.node.value)]

    def text(self) -> str:
        if not self or self.node is None:
            self.refuse("is missing. Add it.")
        self._expect(yaml.ScalarNode, "a single value")
        return str(self.node.value).strip()

    def is_true(self) -> bool:
        return bool(self) and self.text().lower() in ("true", "yes", "on")

    def quantity(self) -> Decimal:
        """A number, or one of Kubernetes's quantities."""
        text = self.text()
        if not (match := _QUANTITY.fullmatch(re.sub(r"(?<=\d)_(?=\d)", "", text))):
            self.refuse(f"is {text[:40]!r}, which is no quantity. Write such as 2, 500m or 16Gi.")
        return Decimal(match[1]) * _SCALES.get(match[2], 1)

    def count(self, default: int | None = None) -> int | None:
        if not self:
            return default
        if not re.fullmatch(r"\+?\d{1,12}(\.0*)?", text := self.text().replace("_", "")):
            self.refuse(f"is {text[:40]!r}. Write a whole number, 0 or more.")
        return math.floor(Decimal(text))


def _differ(one: yaml.Node | None, other: yaml.Node) -> bool:
    return not isinstance(one, yaml.ScalarNode) or one.value != other.value


def documents(file: str, data: bytes) -> Iterator[Value]:
    """`data` may be UTF-8 or, as PowerShell writes it, UTF-16."""
    text = data.decode(
        "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig", "replace"
    )
    # What is pasted from a web page brings no-break spaces, and perhaps the fence around it.
    text = re.sub(r"(?m)^```\w*", "", text.replace("\xa0", " "))
    try:
        _measure(file, text)
        nodes = list(yaml.compose_all(text, _LOADER))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        raise SpecError(f"{file}, line {line + 1}: {_fault(text, line, error)}") from None
    except yaml.YAMLError:
        raise SpecError(f"{file} is not a text file. Pass a cluster's YAML file.") from None
    return (Value(file, node, node.start_mark.line + 1) for node in nodes if node)


def _fault(text: str, line: int, error: yaml.MarkedYAMLError) -> str:
    """The line itself is not quoted, since it may hold a secret."""
    near = "\n".join(text.split("\n")[max(0, line - 3) : line + 2])
    if "{{" in near or "{%" in near:
        return f"this {_UNRENDERED}"
    if re.search(r"^ *\t", near, re.MULTILINE):
        return "it is indented with a tab. Use spaces."
    return f"this is not valid YAML ({error.problem}). Correct that line, or the one before."


def _measure(file: str, text: str) -> None:
    """Stop at the limits before anything is built. An alias weighs as much as its anchor."""
    weights: dict[str, float] = {}
    opened: list[tuple[str | None, float]] = []
    total = 0.0
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.AliasEvent):
            total += weights.get(event.anchor or "", 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, total))
            total, weights[event.anchor or ""] = total + 1, math.inf  # if it holds itself
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            weights[anchor or ""] = total - before
        else:
            total += 1
        if total > MAX_SPEC_VALUES or len(opened) > MAX_SPEC_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise SpecError(
                f"{file}, line {line}: with its aliases written out, it is over the limit of "
                f"{MAX_SPEC_VALUES:,} values or {MAX_SPEC_DEPTH} levels. "
                "Pass a file with the cluster alone."
            )
