"""What a cluster's file says of its node types. Nothing else is kept from it."""

from dataclasses import dataclass

from ipyray.backends.model.resource_names import ACCELERATOR, DEVICE_KINDS

FOUND_AT_BOOT = "CPU", "memory", "object_store_memory"
"""Every node has these, whether or not its type states them."""


@dataclass(frozen=True)
class SpecType:
    name: str
    min_nodes: int | None
    max_nodes: int | None
    resources: tuple[tuple[str, float], ...]
    labels: tuple[tuple[str, str], ...] = ()
    is_head: bool = False
    detects_gpus: bool = False
    """Whether its nodes may have devices that the file does not state, as a cloud's do."""
    may_have: tuple[str, ...] = ()
    """Resources that a start command may give its nodes."""
    fixed_nodes: int | None = None
    """How many there are, if the file says that nothing scales this type."""


@dataclass(frozen=True)
class Spec:
    types: tuple[SpecType, ...]
    max_workers: int | None = None
    """The limit on all nodes but the head."""


def undetermined(stated: set[str], *, detects_gpus: bool) -> tuple[str, ...]:
    """What a node finds out only as it boots. `ACCELERATOR` stands for any kind of GPU."""
    names = [*FOUND_AT_BOOT, *DEVICE_KINDS * detects_gpus]
    if ("GPU" in stated or detects_gpus) and not any(x.startswith(ACCELERATOR) for x in stated):
        names.append(ACCELERATOR)
    return tuple(name for name in names if name not in stated)
