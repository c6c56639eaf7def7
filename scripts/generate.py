"""Write the files that follow from the subjects' tables. With --check, fail if one is stale."""

import ast
import dataclasses
import inspect
import itertools
import json
import sys
import textwrap
import types
import typing
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ipyray.backends.core import resource_names
from ipyray.backends.core import schema as core_schema
from ipyray.backends.core.row import Row
from ipyray.backends.scheduling.libraries import LIBRARIES
from ipyray.backends.subjects.actors.schema import LOCAL_CLASS
from ipyray.backends.subjects.costs import wording as cost_wording
from ipyray.backends.subjects.costs.bill import COLUMNS_BY
from ipyray.backends.subjects.costs.schema import RATES
from ipyray.backends.subjects.jobs.schema import OWN_JOB
from ipyray.backends.subjects.named_frames import frame_columns
from ipyray.backends.subjects.placement import text as placement_text
from ipyray.backends.subjects.registry import ROW_TYPES, SCHEMAS, WITH_HISTORY, tables_in
from ipyray.backends.subjects.train.schema import SPENT_ON
from ipyray.backends.subjects.train.text import EXCEPTION_LINE
from ipyray.widgets.messages import CODE_SPAN
from ipyray.widgets.transport.charts import CHARTED, ChartStep
from ipyray.widgets.views.static_page import REDACTED

ROOT = Path(__file__).parents[1]
FRAME_REFERENCE = ROOT / "docs" / "frames.md"
ROW_TYPES_TS = ROOT / "widgets" / "frontend" / "src" / "generated" / "tables.ts"
CONSTANTS_TS = ROW_TYPES_TS.with_name("constants.ts")
BEGIN = "<!-- scripts/generate.py writes from here on. Edit the subjects' schema.py instead. -->"
END = "<!-- End of the generated part. -->"

CONSTANTS = {
    "ACCELERATOR": resource_names.ACCELERATOR,
    "ACTOR_NAME_COLUMNS": placement_text.ACTOR_NAME_COLUMNS,
    "BYTE_RESOURCES": resource_names.BYTE_RESOURCES,
    "CHART_COLUMNS": {
        table: {name: index for index, name in enumerate(WITH_HISTORY[table].history_names())}
        for table in CHARTED
    },
    "CODE_SPAN": CODE_SPAN.pattern,
    "COST_COLUMNS": COLUMNS_BY,
    "COST_NAMES": cost_wording.HOLDER_NAMES | cost_wording.NO_VALUE,
    "COST_IDLE_NOTE": cost_wording.IDLE_NOTE,
    "COST_PRICE_NOTE": cost_wording.PRICE_NOTE,
    "COST_RATES": {name: index for index, name in enumerate(RATES)},
    "EXCEPTION_LINE": EXCEPTION_LINE,
    "GROUP_NAME_COLUMNS": placement_text.GROUP_NAME_COLUMNS,
    "HEAD_RESOURCE": resource_names.HEAD,
    "IMPLICIT_RESOURCE": resource_names.IMPLICIT,
    "LIBRARY_NAMES": {key: f"Ray {x.name.removeprefix('Ray ')}" for key, x in LIBRARIES.items()},
    "LOCAL_CLASS": LOCAL_CLASS,
    "OWN_JOB": OWN_JOB,
    "REDACTED": REDACTED,
    "SHORT_ID_CHARS": placement_text.SHORT_ID_CHARS,
    "SPENT_ON": SPENT_ON,
    "STANDARD_RESOURCES": resource_names.STANDARD,
}
"""The values that Python defines and the front end needs too."""

_SIMPLE_TYPES = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null"}


def column_docs(cls: type) -> dict[str, str]:
    """The string under each column, which Python itself does not keep."""
    (definition,) = ast.parse(textwrap.dedent(inspect.getsource(cls))).body
    assert isinstance(definition, ast.ClassDef)
    return {
        ast.unparse(column.target): " ".join(str(doc.value.value).split())
        for column, doc in itertools.pairwise(definition.body)
        if isinstance(column, ast.AnnAssign)
        and isinstance(doc, ast.Expr)
        and isinstance(doc.value, ast.Constant)
    }


def frame_section(row_type: type[Row]) -> Iterator[str]:
    """Neighbouring columns that need no explanation share a line."""
    summary, _, notes = (inspect.getdoc(row_type) or "").partition("\n\n")
    docs = column_docs(row_type)
    public = frame_columns(row_type)
    names = {x: f"**`{x}`**" if x in row_type.key_columns else f"`{x}`" for x in public}
    yield f"### `{row_type.table_name}`"
    yield summary
    if docs.keys() & names.keys():
        lines = ["| Column | Meaning |", "|---|---|"]
        for doc, alike in itertools.groupby(public, lambda name: docs.get(name, "")):
            lines.append(f"| {', '.join(names[name] for name in alike)} | {doc} |")
        yield "\n".join(lines)
    else:
        yield f"Columns: {', '.join(names.values())}."
    yield notes


def frame_reference() -> str:
    head, _, rest = FRAME_REFERENCE.read_text(encoding="utf-8").partition(BEGIN)
    parts = [BEGIN]
    for schema in (*SCHEMAS.values(), core_schema):
        if frames := [row_type for row_type in tables_in(schema) if row_type.has_frame]:
            parts.append(f"## {(schema.__doc__ or schema.__name__).splitlines()[0]}")
            parts += [part for row_type in frames for part in frame_section(row_type) if part]
    return head + "\n\n".join([*parts, END]) + rest.partition(END)[2]


def typescript_type(annotation: Any, classes: list[type]) -> str:
    """Dataclasses within the annotation are added to `classes`."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Annotated:
        return typescript_type(arguments[0], classes)
    if origin is typing.Literal:
        return " | ".join(f'"{value}"' for value in arguments)
    if origin in (typing.Union, types.UnionType):
        return " | ".join(typescript_type(x, classes) for x in arguments)
    if origin in (tuple, list):
        item = typescript_type(arguments[0], classes)
        return f"({item})[]" if " | " in item else f"{item}[]"
    if origin is dict:
        return f"Record<string, {typescript_type(arguments[1], classes)}>"
    if isinstance(annotation, type) and dataclasses.is_dataclass(annotation):
        if annotation not in classes:
            classes.append(annotation)
        return annotation.__name__
    return _SIMPLE_TYPES[annotation]


def typescript_rows() -> str:
    tables = [row_type for row_type in (*ROW_TYPES.values(), ChartStep) if row_type.in_browser]
    classes: list[type] = list(tables)
    lines = ["// scripts/generate.py writes this file. Edit the subjects' schema.py instead.", ""]
    for cls in classes:  # it grows as nested classes are met
        docs = column_docs(cls)
        if _has_docstring(cls):
            lines.append(f"/** {(cls.__doc__ or '').splitlines()[0]} */")
        lines.append(f"export interface {cls.__name__} {{")
        for field in dataclasses.fields(cls):
            lines += [f"  /** {docs[field.name]} */"] if field.name in docs else []
            lines.append(f"  {field.name}: {typescript_type(field.type, classes)};")
        lines += ["}", ""]
    lines.append("export interface RowTypes {")
    lines += [f"  {x.table_name}: {x.__name__};" for x in tables]
    lines += ["}", "", "export const KEY_COLUMNS: Record<keyof RowTypes, string[]> = {"]
    lines += [f"  {x.table_name}: {list(x.key_columns)},".replace("'", '"') for x in tables]
    return "\n".join([*lines, "};", ""])


def typescript_constants() -> str:
    lines = [f"export const {k} = {json.dumps(x)} as const;\n" for k, x in CONSTANTS.items()]
    return "// scripts/generate.py writes this file. Edit its CONSTANTS instead.\n\n" + "".join(
        lines
    )


def _has_docstring(cls: type) -> bool:
    """A dataclass with none is given its signature as one."""
    return not (cls.__doc__ or cls.__name__).startswith(cls.__name__)


def main() -> None:
    files = {
        FRAME_REFERENCE: frame_reference(),
        ROW_TYPES_TS: typescript_rows(),
        CONSTANTS_TS: typescript_constants(),
    }
    for path, text in files.items():
        if "--check" not in sys.argv:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path.relative_to(ROOT)} is stale. Run scripts/generate.py, and commit it.")


if __name__ == "__main__":
    main()
