"""Replaces addresses, names, paths and free text. The same text gets the same placeholder.

Each column declares what kind of text it holds (see `core/columns.py`), which selects the rule.
Where ipyray works out a meaning from the form of a text, its placeholder has the same form.
"""

import builtins
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from ipyray.backends.core.columns import TextKind
from ipyray.backends.core.problems import (
    Problem,
    codes_of,
    problem_columns,
    problems_in,
    sentence_without_values,
)
from ipyray.backends.core.resource_names import ACCELERATOR, DEVICE_KINDS, HEAD, IMPLICIT, STANDARD
from ipyray.backends.core.row import Key, Row
from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.tracebacks import parse_traceback
from ipyray.backends.subjects.failures.schema import FailureGroup
from ipyray.backends.subjects.registry import RECORDED
from ipyray.backends.subjects.serve.failures import ID_PREFIX as OF_SERVE
from ipyray.backends.subjects.tasks.schema import OTHER_FUNCTIONS
from ipyray.backends.subjects.tune.schema import Sweep

_REPLACED = {
    name: {x.name: kind for x in row_type.columns if (kind := x.text_kind) and kind.stand_in}
    for name, row_type in RECORDED.items()
}
"""For each table, the columns whose text is replaced."""
_RAY_RESOURCES = *STANDARD, *DEVICE_KINDS, "bundle", HEAD
_ACCELERATOR_MODEL = re.compile(
    r"(?:(?:AMD|Intel|TPU|NVIDIA|RTX|GB|GH)[A-Z0-9-]{0,12}|[A-Z])[0-9]{1,4}[A-Z]?(?:-[0-9]{2}G)?"
)
_RAYS_WORDS_IN_ERRORS = re.compile(
    r"^\[Ranks? [0-9]{1,6}(?:, ?[0-9]{1,6})*(?: Error Snippet)?\]|Actor(?:Died|Unavailable)Error",
    re.MULTILINE,
)
"""These tell which of a Train run's ranks failed, and whether they raised or died."""


class Redactor:
    def __init__(self) -> None:
        self._numbers: dict[str, dict[str, int]] = defaultdict(dict)
        self._previous: dict[str, tuple[Mapping[Key, Row], dict[Key, Row], dict[Key, Row]]] = {}
        """For each table: as it was given, then redacted, by the old keys and by the new."""
        self._rules: dict[str | None, Callable[[Any], Any]] = {
            "resource": self._resource,
            "labels": self._labels,
            "node": self._node_name,
            "accelerator": self._accelerator,
            "error": self._error,
            "class": self._class,
            "function": self._function,
            "operator": self._operator,
            "failure": self._failure_id,
            "redacted": self._sentence,
        }
        """For the kinds of text that need more than a numbered word."""

    def tables(self, tables: Tables) -> Tables:
        """What is unchanged since the last call stays the same object."""
        # In a fixed order, so that one recording always gets the same numbers.
        return Tables({name: self._table(name, tables[kind]) for name, kind in RECORDED.items()})

    def _table(self, name: str, rows: Mapping[Key, Row]) -> dict[Key, Row]:
        given, by_old_key, table = self._previous.get(name, ({}, {}, {}))
        if rows is not given:
            by_old_key = {
                k: by_old_key[k] if given.get(k) is x else self._row(x) for k, x in rows.items()
            }
            table = {row.key(): row for row in by_old_key.values()}
            self._previous[name] = rows, by_old_key, table
        return table

    def _row(self, row: Row) -> Row:
        kinds = _REPLACED[row.table_name]
        if isinstance(row, FailureGroup) and row.kind == "trial":
            kinds = kinds | {"name": _REPLACED[Sweep.table_name]["name"]}  # the two are joined
        redacted = row.replace(**{k: self._value(x, getattr(row, k)) for k, x in kinds.items()})
        if isinstance(row, Cluster):
            redacted = redacted.replace(is_redacted=True)
        if isinstance(row, Source | Cluster):
            codes = codes_of(problems_in(row))
            problems = (Problem(code, {}, sentence_without_values(code)) for code in codes)
            return redacted.replace(**problem_columns(problems))
        return redacted

    def _value(self, kind: TextKind, value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(self._value(kind, x) for x in value)
        if isinstance(value, dict) and kind.stand_in != "labels":
            return {self._value(kind, key): self._value(kind, x) for key, x in value.items()}
        if not value or not isinstance(value, str | dict):
            return value
        if kind.keep and re.fullmatch(kind.keep, str(value)):
            return value
        rule = self._rules.get(kind.stand_in)
        return rule(value) if rule else self._numbered(kind.stand_in or "", str(value))

    def _sentence(self, text: str) -> str:
        return f"({self._numbered('redacted', text)})"

    def _numbered(self, kind: str, text: str) -> str:
        """Placeholders count up as texts appear. A hash could be matched against guesses."""
        numbers = self._numbers[kind]
        return f"{kind}{numbers.setdefault(text, len(numbers) + 1)}"

    def _node_type(self, name: str) -> str:
        return name if name == "head" else self._numbered("type", name)

    def _node_name(self, name: str) -> str:
        if numbered := re.fullmatch(r"(.+)-([0-9]{1,9})", name, re.DOTALL):
            return (
                name if numbered[1] == "node" else f"{self._node_type(numbered[1])}-{numbered[2]}"
            )
        return name if re.fullmatch(r"head|[0-9a-f]{8}", name) else self._numbered("node", name)

    def _resource(self, name: str) -> str:
        if name in _RAY_RESOURCES or name == ACCELERATOR:
            return name
        if name.startswith(ACCELERATOR):
            return ACCELERATOR + self._accelerator(name.removeprefix(ACCELERATOR))
        if name.startswith(IMPLICIT):
            return IMPLICIT + self._numbered("name", name)
        if name.startswith("node:"):
            return f"node:{self._numbered('host', name.removeprefix('node:'))}"
        return self._numbered("resource", name)

    def _labels(self, labels: Mapping[str, str]) -> dict[str, str]:
        """A selector still selects the same nodes."""
        return dict(self._label(key, text) for key, text in labels.items())

    def _label(self, key: str, text: str) -> tuple[str, str]:
        match = re.fullmatch(r"(!?(?:in|IN)\()(.*)(\))|(!?)(.*)", text, re.DOTALL)
        assert match is not None
        ray_labels: dict[str, Callable[[str], str]] = {
            "ray.io/node-id": lambda x: (
                x if re.fullmatch("[0-9a-f]*", x) else self._numbered("id", x)
            ),
            "ray.io/node-group": self._node_type,
            "ray.io/accelerator-type": self._accelerator,
        }
        values = match[2].split(",") if match[1] else [match[5]]
        words = ",".join(
            ray_labels[key](x) if key in ray_labels else self._numbered("value", x) for x in values
        )
        name = key if key in ray_labels else self._numbered("label", key)
        return name, text and f"{match[1] or match[4]}{words}{match[3] or ''}"

    def _accelerator(self, name: str) -> str:
        """Users can call an accelerator anything, so only a name like a vendor's model is kept."""
        return name if _ACCELERATOR_MODEL.fullmatch(name) else self._numbered("accelerator", name)

    def _class(self, name: str) -> str:
        """The last part is replaced by itself, since that is how calls name their class."""
        scope, dot, last = name.rpartition(".")
        return (dot and f"{self._numbered('scope', scope)}.") + self._numbered("class", last)

    def _function(self, name: str) -> str:
        """A method still belongs to its class."""
        if name == OTHER_FUNCTIONS:
            return name
        owner, dot, _ = name.rpartition(".")
        return (dot and f"{self._class(owner)}.") + self._numbered("function", name)

    def _operator(self, name: str) -> str:
        """Operators that Ray Data has fused stay so."""
        return "->".join(self._numbered("operator", part) for part in name.split("->"))

    def _failure_id(self, text: str) -> str:
        return (OF_SERVE if text.startswith(OF_SERVE) else "") + self._numbered("failure", text)

    def _error(self, text: str) -> str:
        """A traceback stays one, with one frame. The names of Python's own exceptions are kept."""
        lines = list(dict.fromkeys(_RAYS_WORDS_IN_ERRORS.findall(text)))
        traceback = parse_traceback(text)
        if traceback.frames:
            frame = traceback.place or traceback.frames[-1]
            file = ("python/ray/" if frame.is_rays else "") + self._numbered("path", frame.file)
            lines.append(f'  File "{file}", line {frame.line}, in {self._function(frame.function)}')
            name = traceback.error_type
            if name and not hasattr(builtins, name):
                name = self._numbered("error_type", name)
        else:
            names = re.findall(r"^(\w{1,40}(?:Error|Exception|Interrupt))\b", text, re.MULTILINE)
            name = next((x for x in reversed(names) if hasattr(builtins, x)), None)
        return "\n".join([*lines, (f"{name}: " if name else "") + self._sentence(text)])
