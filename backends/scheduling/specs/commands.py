"""Finds the resources that a node's start commands may give to the node."""

import re
from collections.abc import Iterable

from ipyray.backends.scheduling.specs.spec import ANY_RESOURCE

OVERRIDE_VARIABLE = "RAY_OVERRIDE_RESOURCES"
_SETTING = re.compile(rf"--resources[=\s]|{OVERRIDE_VARIABLE}=")
_NAME = re.compile(r"""["']([^"'\\\s{},]{1,200})\\{0,3}["']\s{0,9}:""")


def resources_named_in(commands: Iterable[str]) -> tuple[str, ...]:
    """The names in `ray start --resources='{"disk": 1}'`, and GPU if there is a `--num-gpus`."""
    text = " ".join(commands)
    names = ["GPU"] if re.search(r"--num-gpus[=\s](?![\"']?0\b)", text) else []
    for rest in _SETTING.split(text)[1:]:
        value = re.split(r"\s--", rest, maxsplit=1)[0]
        if found := _NAME.findall(value):
            names += [ANY_RESOURCE if "$" in name else name for name in found]
        elif "{}" not in value[:6]:  # the value comes from a variable or from another command
            names.append(ANY_RESOURCE)
    return tuple(dict.fromkeys(names))
