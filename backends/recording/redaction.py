"""Tables with addresses, names, paths and free text replaced, each always by the same stand-in.

Text stays only where this module says so: a column that it does not know is replaced.
"""

import builtins
import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any

from ipyray.backends.model import ROW_TYPES, Key, Row, Tables
from ipyray.backends.model.resource_names import ACCELERATOR, DEVICE_KINDS, STANDARD

_KEPT = {
    # Ray's random ids
    *("node_id", "queued_node_id", "lost_node_ids", "placement_group_id", "actor_id", "run_id"),
    *("creator_actor_id", "job_id", "own_job"),
    # words that Ray or ipyray choose
    *("state", "status", "strategy", "kind", "phase", "spent_on", "rank_source", "framework"),
    *("table", "via", "autoscaler", "ray_version", "end_reason"),
    # makes of hardware
    *("devices.name", "train_gpus.name"),
}
_KINDS = {
    **dict.fromkeys(["ip", "node_ip", "driver_ip"], "host"),
    **dict.fromkeys(["name", "pool", "namespace"], "name"),
    **dict.fromkeys(["class_name", "role"], "class"),
    **dict.fromkeys(["instance_id", "demand_id"], "id"),
    "address": "address",
    "session": "session",
    "architecture": "model",
    "log_path": "path",
    "entrypoint": "command",
}
_RAYS_RESOURCES = *STANDARD, *DEVICE_KINDS, "bundle", "node:__internal_head__"
_TASKS = "generate", "embed", "classify", "score"
_MAKE = re.compile(
    r"(?:(?:AMD|Intel|TPU|NVIDIA|RTX|GB|GH)[A-Z0-9-]{0,12}|[A-Z])[0-9]{1,4}[A-Z]?(?:-[0-9]{2}G)?"
)
_CAUSES = re.compile(
    r"No answer|connection was refused|it was silent|needs a token|refused the token"
    r"|has not answered|collector process ended|Only the dashboard is read|Physical use is unknown"
    r"|Nothing was recorded|damaged or cut short|could not be understood|are inconsistent"
)
"""Our own words for why something could not be read."""
_RAYS_PROCESSORS = re.compile(r"(vLLMEngine|SGLangEngine|HttpRequest)ProcessorConfig")


class Redactor:
    def __init__(self) -> None:
        self._numbers: dict[str, dict[str, int]] = defaultdict(dict)
        self._done: dict[str, tuple[Mapping[Key, Row], dict[Key, Row], dict[Key, Row]]] = {}
        """For each table: as it was given, then redacted, by the old keys and by the new."""
        self._rules: dict[str, Callable[[Any], Any]] = {
            "resource": self._resource,
            "unknown": lambda names: tuple(map(self._resource, names)),
            "resources": lambda size: {self._resource(k): v for k, v in size.items()},
            "labels": self._labels,
            "label_selector": self._labels,
            "node_type": self._type,
            "nodes.name": self._node_name,
            "instances.name": self._node_name,
            "processor": lambda x: x if _RAYS_PROCESSORS.fullmatch(x) else self._word("class", x),
            "visible_device": lambda x: x if x.isdecimal() else self._word("device", x),
            "detail": self._error,
            "problem": self._problem,
            "accelerator_type": self._make,
            "task_type": lambda x: x if x in _TASKS else self._word("task", x),
        }

    def tables(self, tables: Tables) -> Tables:
        """What is unchanged since the last call stays the same object."""
        # In a fixed order, so that one recording always gets the same numbers.
        return Tables({name: self._table(name, tables[kind]) for name, kind in ROW_TYPES.items()})

    def _table(self, name: str, rows: Mapping[Key, Row]) -> dict[Key, Row]:
        given, done, table = self._done.get(name, ({}, {}, {}))
        if rows is not given:
            done = {k: done[k] if given.get(k) is x else self._row(x) for k, x in rows.items()}
            table = {row.key(): row for row in done.values()}
            self._done[name] = rows, done, table
        return table

    def _row(self, row: Row) -> Row:
        changed = {}
        for column, value in vars(row).items():
            both = f"{row.table_name}.{column}"
            if isinstance(value, str | tuple | dict) and not (column in _KEPT or both in _KEPT):
                rule = self._rules.get(both) or self._rules.get(column)
                changed[column] = rule(value) if rule else self._any(_KINDS.get(column), value)
        return row.replace(**changed)

    def _any(self, kind: str | None, value: Any) -> Any:
        if isinstance(value, str):
            return self._word(kind, value) if kind else f"({self._word('redacted', value)})"
        if isinstance(value, dict):
            return {self._any(kind, k): self._any(kind, v) for k, v in value.items()}
        return tuple(self._any(kind, x) for x in value) if isinstance(value, tuple) else value

    def _word(self, kind: str, text: str) -> str:
        """Numbered in the order of appearance. A hash could be matched against guesses."""
        numbers = self._numbers[kind]
        return f"{kind}{numbers.setdefault(text, len(numbers) + 1)}"

    def _type(self, name: str) -> str:
        return name if name == "head" else self._word("type", name)

    def _node_name(self, name: str) -> str:
        if numbered := re.fullmatch(r"(.+)-([0-9]{1,9})", name, re.DOTALL):
            return name if numbered[1] == "node" else f"{self._type(numbered[1])}-{numbered[2]}"
        return name if re.fullmatch(r"head|[0-9a-f]{8}", name) else self._word("node", name)

    def _resource(self, name: str) -> str:
        if name in _RAYS_RESOURCES or name == ACCELERATOR:
            return name
        if name.startswith(ACCELERATOR):
            return ACCELERATOR + self._make(name.removeprefix(ACCELERATOR))
        if implicit := re.match(r"node:__internal_implicit_resource_", name):
            return implicit[0] + self._word("name", name)
        if name.startswith("node:"):
            return f"node:{self._word('host', name.removeprefix('node:'))}"
        return self._word("resource", name)

    def _labels(self, labels: Mapping[str, str]) -> dict[str, str]:
        """A selector still selects the same nodes."""
        return dict(self._label(key, text) for key, text in labels.items())

    def _label(self, key: str, text: str) -> tuple[str, str]:
        match = re.fullmatch(r"(!?(?:in|IN)\()(.*)(\))|(!?)(.*)", text, re.DOTALL)
        assert match is not None
        rays: dict[str, Callable[[str], str]] = {
            "ray.io/node-id": lambda x: x if re.fullmatch("[0-9a-f]*", x) else self._word("id", x),
            "ray.io/node-group": self._type,
            "ray.io/accelerator-type": self._make,
        }
        values = (x.strip() for x in (match[2].split(",") if match[1] else [match[5]]))
        words = ",".join(rays[key](x) if key in rays else self._word("value", x) for x in values)
        name = key if key in rays else self._word("label", key)
        return name, f"{match[1] or match[4]}{words}{match[3] or ''}"

    def _make(self, name: str) -> str:
        """Users can call an accelerator anything, so only what looks like a make stays."""
        return name if _MAKE.fullmatch(name) else self._word("accelerator", name)

    def _problem(self, text: str) -> str:
        return " … ".join([*_CAUSES.findall(text), self._any(None, text)])

    def _error(self, text: str) -> str:
        """The class of the last exception stays, if it is one of Python's own."""
        names = re.findall(r"^(\w{1,40}(?:Error|Exception|Interrupt))\b", text, re.MULTILINE)
        known = [name for name in names if hasattr(builtins, name)]
        return f"{known[-1]}: {self._any(None, text)}" if known else str(self._any(None, text))
