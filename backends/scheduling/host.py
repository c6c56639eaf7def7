"""A *host* is a node that work could go on, or several equal nodes that do not exist yet."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ipyray.backends.core.resource_names import ACCELERATOR, IMPLICIT
from ipyray.backends.scheduling.requests import WHOLE

UNLIMITED = float(2**52)
"""Stands for an unknown amount where the best case is wanted."""


class Host(NamedTuple):
    name: str
    amounts: Mapping[str, float]
    """What the host has to offer, in units."""
    node_id: str | None = None
    node_type: str | None = None
    stage: str = "running"
    """`running`, `launching`, or `new` for nodes that could be launched."""
    copies: int = 1
    """How many equal nodes the host stands for."""
    labels: Mapping[str, str] = {}
    device_rooms: Mapping[str, Sequence[int]] = {}
    """The units left on each partly taken device. The rest of the amount is whole devices."""
    counts_to_limit: bool = False
    """Whether each copy that is used counts towards `Hosts.node_limit`."""
    assumed_resources: frozenset[str] = frozenset()
    """Resources whose amount is unknown, and is assumed to be enough."""
    any_labels: bool = False
    """Whether a label whose value is unknown is assumed to match."""

    def amount(self, resource: str) -> float:
        if (known := self.amounts.get(resource)) is not None:
            return known
        if resource.startswith(IMPLICIT):
            return WHOLE
        kind = ACCELERATOR if resource.startswith(ACCELERATOR) else resource
        return UNLIMITED if kind in self.assumed_resources else 0
