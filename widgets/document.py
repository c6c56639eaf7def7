"""All that the browser is told of a cluster, as sections of keyed entries."""

import base64
import itertools
import json
import zlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from ipyray.backends import model
from ipyray.backends.insights import gpu_cells, llm_fit
from ipyray.backends.insights.backlog import backlog
from ipyray.backends.insights.findings import Findings, findings
from ipyray.backends.model import Key, Row, Tables
from ipyray.backends.model.tables import difference
from ipyray.widgets.reasons import reason_sections

Section = Mapping[str, Any]
Document = Mapping[str, Section]

BUNDLE = Path(__file__).parent / "static" / "views.js"
"""The front end that reads them."""
_UNSHOWN = (model.Demand, model.Job, model.Source, model.TypeTraits)


class Composer:
    """Builds documents. A section whose tables are unchanged stays the same object."""

    def __init__(self) -> None:
        self._tables = Tables()
        self._found: Findings | None = None
        self._sections: dict[str, Section] = {}

    def compose(self, tables: Tables, now: float) -> dict[str, Section]:
        def changed(*row_types: type[Row]) -> bool:
            return any(tables[kind] is not self._tables[kind] for kind in row_types)

        sections = dict(self._sections)
        for name, row_type in model.ROW_TYPES.items():
            if row_type not in _UNSHOWN and changed(row_type):
                sections[name] = _renewed(
                    sections.get(name, {}), self._tables[row_type], tables[row_type]
                )
        if changed(*gpu_cells.INPUTS):
            sections["cells"] = gpu_cells.gpu_cells(tables)
        if changed(*llm_fit.INPUTS):
            sections["fits"] = {str(key): fit for key, fit in llm_fit.llm_fits(tables).items()}
        if (found := findings(tables)) is not self._found:
            self._found = found
            sections |= reason_sections(found)
        sections["sources"] = {
            row.table: row if row.stale else row.replace(as_of=None)  # or it would change each tick
            for row in tables[model.Source].values()
            if row.problem and row.problem != tables.cluster.problem
        }
        sections["backlog"] = {"": waiting} if (waiting := backlog(tables, now)) else {}
        self._tables, self._sections = tables, sections
        return sections


def totals(tables: Tables) -> dict[str, Section]:
    """What the headline needs."""
    kinds = model.Cluster, model.Resource, model.NodeType
    return {kind.table_name: _renewed({}, {}, tables[kind]) for kind in kinds}


def as_of(tables: Tables) -> float | None:
    """When the headline figures were read."""
    source = tables[model.Source].get(("resources",))
    return source.as_of if source else None


def patch_of(old: Section, new: Section) -> dict[str, Any]:
    """What is gone is null."""
    put, drop = difference(old, new)
    return put | dict.fromkeys(drop)


def _narrow_patch(old: Section, new: Section) -> dict[str, Any]:
    """Of a row that was there, only the columns that differ."""
    return {
        key: row.altered(old[key]) if isinstance(row, Row) and key in old else row
        for key, row in patch_of(old, new).items()
    }


def _renewed(section: Section, old: Mapping[Key, Row], new: Mapping[Key, Row]) -> Section:
    """Dead actors are left out."""
    (put, drop), entries = difference(old, new), dict(section)
    for key in drop:
        entries.pop(_text(key), None)
    for key, row in put.items():
        if isinstance(row, model.Actor) and row.state == "DEAD":
            entries.pop(_text(key), None)
        else:
            entries[_text(key)] = row
    return entries


def _text(key: Key) -> str:
    return repr(key) if len(key) != 1 else str(key[0])


def as_json(value: object) -> str:
    return json.dumps(value, default=vars, separators=(",", ":"))


def packed(pieces: Iterable[str], level: int = 6) -> str:
    """Gzipped and in base64."""
    packer = zlib.compressobj(level, wbits=31)
    chunks = [*(packer.compress(piece.encode()) for piece in pieces), packer.flush()]
    return base64.b64encode(b"".join(chunks)).decode()


def as_packed(document: Document) -> str:
    """A section at a time, so that the whole text is never in memory."""
    parts = (
        f"{',' * bool(index)}{as_json(name)}:{as_json(section)}"
        for index, (name, section) in enumerate(document.items())
    )
    return packed(itertools.chain("{", parts, "}"), level=1)


class Patcher:
    """Sends a document as a base and one patch against it.

    The two traits are whole at any moment, so a page that loads late or drops a message needs
    nothing more. A new base is sent once the patches have cost as much as one.
    """

    def __init__(self, text: Callable[[Document], str] = as_json) -> None:
        self._text = text
        self._base: Document = {}
        self._last: Document = {}
        self._parts: dict[str, dict[str, Any]] = {}
        self._spent = 0
        self.base = self.patch = "{}"

    def update(self, document: Document) -> None:
        for name, section in document.items():
            if section is not self._last.get(name):
                self._parts[name] = _narrow_patch(self._base.get(name, {}), section)
        self._last = document
        parts = {name: part for name, part in self._parts.items() if part}
        sweeping = _entries(parts) > _entries(self._base) / 2 + 100
        patch = self.patch if sweeping else self._text(parts)
        self._spent += len(patch) if patch != self.patch else 0
        if sweeping or self._spent > len(self.base):
            self._base, self._parts, self._spent = document, {}, 0
            self.base, patch = self._text(document), "{}"
        self.patch = patch


def _entries(document: Document) -> int:
    return sum(map(len, document.values()))
