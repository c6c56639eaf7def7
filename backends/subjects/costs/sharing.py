"""Shares one node's capacity and price among its holders, so that the parts add up to the node."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ipyray.backends.core.resource_names import DEVICE_KINDS
from ipyray.backends.subjects.costs.schema import Holder, Rates

COUNTED = "GPU", *(kind for kind in DEVICE_KINDS if kind != "GPU"), "CPU"
"""A node's price is shared by the first of these that it has."""
_ROUNDING = 5e-5


class Owner(NamedTuple):
    holder: Holder
    job: str | None = None
    """A job's id, or the id of the actor that holds a submitted job's own resources."""
    pool: str | None = None


UNKNOWN, NOBODY = Owner("unknown"), Owner("nobody")
Claims = Mapping[str, Mapping[Owner, float]]
"""By resource, what Ray's lists of groups, actors or tasks say that each owner holds."""


class NodeState(NamedTuple):
    node_type: str | None
    amounts: Mapping[str, tuple[float, float]]
    """By resource, the total and the free amount. These decide how much is held."""
    claims: Claims
    """Of bundles, and of the actors outside them."""
    idle_gpus: Mapping[Owner, float]
    is_measured: bool
    """Whether Ray measures the load of its GPUs."""


def shares(
    node: NodeState, of_tasks: Claims, before: NodeState | None
) -> Iterator[tuple[Owner, Rates]]:
    """An owner may come once for each resource. `before` is the node one reading earlier.

    A node reports a moment later than Ray's lists do, so it may still hold what has just left them.
    """
    present = [name for name in COUNTED if name in node.amounts and node.amounts[name][0] > 0]
    if not present:
        yield NOBODY, (0, 0, 0, 0, 1)
    for name in present:
        total, free = node.amounts[name]
        held = min(total, max(0, total - free))
        parts = {NOBODY: total - held}
        listed = node.claims.get(name, {})
        earlier = before.claims.get(name, {}).items() if before else ()
        left = {owner: x - now for owner, x in earlier if x > (now := listed.get(owner, 0))}
        idle_gpus = {**before.idle_gpus, **node.idle_gpus} if before else node.idle_gpus
        for claims in (listed, of_tasks.get(name), left):
            if claims:
                _add_certain(parts, claims, held)
                held = max(0, held - sum(claims.values()))
        parts[UNKNOWN] = total - sum(parts.values())
        for owner, amount in parts.items():
            if amount > _ROUNDING:
                gpus = amount if name == "GPU" else 0
                idle = min(gpus, idle_gpus.get(owner, 0))
                unmeasured = 0 if node.is_measured or owner is NOBODY else gpus - idle
                paid = amount / total if name == present[0] else 0
                yield owner, (amount if name == "CPU" else 0, gpus, idle, unmeasured, paid)


def _add_certain(parts: dict[Owner, float], claims: Mapping[Owner, float], held: float) -> None:
    """Claims can exceed what is held: a list may be old, and a blocked task gives up its CPUs.

    Ray does not tell whose claim is too high, so each owner gets what it holds in any case.
    """
    excess = max(0, sum(claims.values()) - held)
    for owner, amount in claims.items():
        parts[owner] = parts.get(owner, 0) + max(0, amount - excess)
