"""Shares one node's capacity and price among its holders, so that the parts add up to the node."""

from collections.abc import Iterator, Mapping

from ipyray.backends.core.resource_names import DEVICE_KINDS
from ipyray.backends.subjects.costs.schema import Holder, Rates

COUNTED = "GPU", *(kind for kind in DEVICE_KINDS if kind != "GPU"), "CPU"
"""A node's price is shared by the first of these that it has."""
_ROUNDING = 5e-5


# A large cluster has thousands of these values, and the kernel keeps them. The garbage collector
# stops visiting a plain tuple of plain values, but never a dict of tuples or a NamedTuple.
Owner = tuple[Holder, str | None, str | None]
"""With its job and pool. A submitted job's own resources go by the id of their actor."""
Claims = tuple[tuple[tuple[str, Owner], float], ...]
"""By resource and owner, what Ray's lists of groups, actors or tasks say is held."""
Holdings = tuple[Claims, tuple[tuple[Owner, float], ...], bool]
"""The claims of a node's bundles and of the actors outside them, each owner's idle GPUs, and
whether Ray measures the load of its GPUs."""
NodeState = tuple[str | None, tuple[tuple[str, float, float], ...], Holdings]
"""A node's type, the total and the free amount of each resource, and its holdings.

The amounts decide how much is held. They are in the order of `COUNTED`."""

UNKNOWN: Owner = "unknown", None, None
NOBODY: Owner = "nobody", None, None
_NO_HOLDINGS: Holdings = (), (), False


def has_other_claims(one: NodeState, other: NodeState) -> bool:
    return dict(one[2][0]) != dict(other[2][0])


def shares(
    node: NodeState, of_tasks: Claims, before: NodeState | None
) -> Iterator[tuple[Owner, Rates]]:
    """An owner may come once for each resource. `before` is the node one reading earlier.

    A node reports a moment later than Ray's lists do, so it may still hold what has just left them.
    """
    _, amounts, (present_claims, present_idle, is_measured) = node
    earlier_claims, earlier_idle, _ = before[2] if before else _NO_HOLDINGS
    idle_gpus = dict(earlier_idle + present_idle)
    if not amounts:
        yield NOBODY, (0, 0, 0, 0, 1)
    for name, total, free in amounts:
        held = min(total, max(0, total - free))
        parts = {NOBODY: total - held}
        listed, earlier = _by_owner(present_claims, name), _by_owner(earlier_claims, name).items()
        left = {owner: x - now for owner, x in earlier if x > (now := listed.get(owner, 0))}
        for claims in (listed, _by_owner(of_tasks, name), left):
            if claims:
                _add_certain(parts, claims, held)
                held = max(0, held - sum(claims.values()))
        parts[UNKNOWN] = total - sum(parts.values())
        for owner, amount in parts.items():
            if amount > _ROUNDING:
                gpus = amount if name == "GPU" else 0
                idle = min(gpus, idle_gpus.get(owner, 0))
                unmeasured = 0 if is_measured or owner == NOBODY else gpus - idle
                paid = amount / total if name == amounts[0][0] else 0
                yield owner, (amount if name == "CPU" else 0, gpus, idle, unmeasured, paid)


def _by_owner(claims: Claims, resource: str) -> dict[Owner, float]:
    return {owner: amount for (name, owner), amount in claims if name == resource}


def _add_certain(parts: dict[Owner, float], claims: Mapping[Owner, float], held: float) -> None:
    """Claims can exceed what is held: a list may be old, and a blocked task gives up its CPUs.

    Ray does not tell whose claim is too high, so each owner gets what it holds in any case.
    """
    excess = max(0, sum(claims.values()) - held)
    for owner, amount in claims.items():
        parts[owner] = parts.get(owner, 0) + max(0, amount - excess)
