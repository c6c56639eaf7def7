"""Ray's resource names: which are bookkeeping, and which stand for a share of a group."""

import functools
import re
from collections.abc import Mapping
from typing import NamedTuple

BYTE_RESOURCES = ("memory", "object_store_memory")
STANDARD = ("CPU", "GPU", *BYTE_RESOURCES)
DEVICE_KINDS = ("GPU", "NPU", "TPU", "HPU", "neuron_cores")
ACCELERATOR = "accelerator_type:"
HEAD = "node:__internal_head__"
IMPLICIT = "node:__internal_implicit_resource_"
"""Every node has one of each resource with this prefix. Serve uses them to limit replicas."""
MAX_DEVICES = 1024
"""The most devices on one node. A greater amount is assumed not to count devices."""

_IN_GROUP = re.compile(r"(.+)_group_(?:([0-9]{1,9})_)?([0-9a-f]{36})", re.DOTALL)


class Name(NamedTuple):
    resource: str
    group: str | None
    bundle: int | None
    """None for the group as a whole."""


@functools.lru_cache(maxsize=2**16)
def split_name(name: str) -> Name:
    if match := _IN_GROUP.fullmatch(name):
        return Name(match[1], match[3], None if match[2] is None else int(match[2]))
    return Name(name, None, None)


def is_bookkeeping(resource: str) -> bool:
    """Whether Ray keeps the resource for its own accounting. Totals leave such resources out."""
    in_group = split_name(resource).group is not None
    return in_group or resource == "bundle" or resource.startswith("node:")


def is_internal(resource: str) -> bool:
    """Whether its name is one that users never write, and so should never be shown."""
    return resource == HEAD or resource.startswith(IMPLICIT)


def plain_request(amounts: Mapping[str, float]) -> tuple[dict[str, float], str | None, int | None]:
    """A request in plain names, with the group and bundle that it is aimed at.

    Inside a group Ray lists each amount twice: for the bundle and for the whole group.
    """
    plain, group, bundle = {}, None, None
    for raw in sorted(amounts):
        name = split_name(raw)
        group = name.group or group
        bundle = bundle if name.bundle is None else name.bundle
        if name.resource != "bundle":
            plain[name.resource] = amounts[raw]
    return plain, group, bundle


def comparable(amounts: Mapping[str, float]) -> frozenset[tuple[str, float]]:
    """The amounts in a form that is hashable, and equal if they are equal at Ray's precision."""
    return frozenset((name, round(x, 4)) for name, x in amounts.items() if x)
