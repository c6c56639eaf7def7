"""Prints the public API of the ipyray that Python imports, as JSON. See README.md here."""

import inspect
import json
import typing
from pathlib import Path

import anywidget
import pandas as pd
import typer

import ipyray
from ipyray._cli import commands

SPEC = Path(__file__).with_name("cluster.yaml")
VIEWS = "ResourceUsage", "NodeTypes", "BundleMap", "TrainTimeline", "LLMProcessors", "Waiting"
HISTORIES = "resources", "node_resources", "nodes", "devices", "node_types"


def parameters(function):
    """Each as its name, kind and default. A typed `**options` is listed key by key."""
    unpacked = typing.get_args(inspect.unwrap(function).__annotations__.get("options"))
    options = sorted(unpacked[0].__annotations__) if unpacked else []
    found = [
        [name, x.kind.name, None if x.default is x.empty else repr(x.default)]
        for name, x in inspect.signature(function).parameters.items()
        if not name.startswith("_") and name not in ("options", *options)
    ]
    return found + [[key, "KEYWORD_ONLY", "optional"] for key in options]


def public_attributes(cls):
    inherited = {*dir(anywidget.AnyWidget), *dir(Exception)} - {"close"}
    names = {*dir(cls), *getattr(cls, "__dataclass_fields__", ())}
    if issubclass(cls, anywidget.AnyWidget | Exception):
        names -= inherited
    return sorted(name for name in names if not name.startswith("_"))


def columns(frame):
    """The dtype of text depends on the version of pandas."""
    text = str(pd.Series([""]).dtype)
    return [[name, str(dtype).replace(text, "object")] for name, dtype in frame.dtypes.items()]


def frames():
    replay = ipyray.replay()
    snap = replay.snapshot()
    found = {f"Snapshot.{name}": getattr(snap, name) for name in public_attributes(type(snap))}
    found |= {f"history({name})": replay.history(name) for name in HISTORIES}
    found |= {"explain()": ipyray.explain(snap), "unused()": ipyray.unused(snap)}
    found["read_spec()"] = ipyray.read_spec(SPEC)
    for name in VIEWS:
        view = getattr(ipyray, name)(replay)
        found[f"{name}.frame"] = view.frame
        view.close()
    return {name: columns(x) for name, x in found.items() if isinstance(x, pd.DataFrame)}


def flags(command):
    """Each as its spellings, whether it is required, and its default."""
    return [[x.opts + x.secondary_opts, x.required, x.default] for x in command.params]


def describe():
    objects = {name: getattr(ipyray, name) for name in ipyray.__all__}
    classes = {name: x for name, x in objects.items() if inspect.isclass(x)}
    attributes = {name: public_attributes(cls) for name, cls in classes.items()}
    functions = {name: x for name, x in objects.items() if name not in classes}
    for name, cls in classes.items():
        members = {f"{name}.{x}": getattr(cls, x, None) for x in ["__init__", *attributes[name]]}
        functions |= {key: x for key, x in members.items() if inspect.isfunction(x)}
    return {
        "attributes": attributes,
        "signatures": {name: parameters(x) for name, x in functions.items()},
        "frames": frames(),
        "commands": {k: flags(x) for k, x in typer.main.get_command(commands).commands.items()},
    }


if __name__ == "__main__":
    sections = (
        f'"{section}": {{\n' + ",\n".join(f' "{k}": {json.dumps(x)}' for k, x in entries.items())
        for section, entries in describe().items()
    )
    print("{" + "\n},\n".join(sections) + "\n}}")
