"""Ray's generated protobuf messages, and the conventions of their fields."""

import functools
import importlib
import importlib.machinery
import importlib.util
import sys
from pathlib import Path
from typing import Any

from ipyray.backends.errors import SourceError

Message = Any
_PACKAGE = "_ipyray_ray_messages"


@functools.cache
def messages(module: str) -> Any:
    """One generated module, loaded without the rest of Ray, which costs 80 MB and a second."""
    if _PACKAGE not in sys.modules:
        ray = importlib.util.find_spec("ray")
        if ray is None or ray.origin is None:
            raise SourceError('Ray is not installed here. Run: pip install "ray[default]"')
        spec = importlib.machinery.ModuleSpec(_PACKAGE, None, is_package=True)
        spec.submodule_search_locations = [str(Path(ray.origin).parent / "core" / "generated")]
        sys.modules[_PACKAGE] = importlib.util.module_from_spec(spec)
    return importlib.import_module(f"{_PACKAGE}.{module}")


def hex_id(raw: bytes) -> str | None:
    """Ray writes "no id" as nothing, or as all ones."""
    return raw.hex() if raw.strip(b"\xff") else None


def seconds(milliseconds: float) -> float | None:
    return milliseconds / 1000 if milliseconds else None


def enum_name(message: Message, field: str) -> str:
    """The name of an enum's value; its number if the cluster's Ray is newer than ours."""
    number = getattr(message, field)
    value = message.DESCRIPTOR.fields_by_name[field].enum_type.values_by_number.get(number)
    return str(value.name if value else number)
