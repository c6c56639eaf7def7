"""How serious each reason for waiting is."""

from typing import Any

HOPELESS = "never_fits", "exceeds_bundle"
"""Work that waits for one of these reasons will never start."""
_HELD_UP = (
    *HOPELESS,
    *(
        "deadlock",
        "replica_limit",
        "node_draining",
        "restarting",
        "needs_node",
        "fragmented",
        "busy",
    ),
    *("bundle_full", "runtime_env", "unknown"),
)
_NOT_HELD_UP = "group_pending", "awaiting_arguments", "starting"
"""Such work only waits for something else to finish."""
WORST_FIRST = *_HELD_UP, *_NOT_HELD_UP

LAUNCH_PATIENCE = 30.0
"""Seconds that work may wait with no launch before that is worth a warning."""


def columns(reason: str, *, expected: bool, is_internal: bool) -> dict[str, Any]:
    """The columns of `ShownWait` that say how serious a wait is. `expected` is a normal queue."""
    return {
        "rank": len(_HELD_UP) - 0.5 if expected else WORST_FIRST.index(reason),
        "is_hopeless": not expected and reason in HOPELESS,
        "is_held_up": not expected and reason in _HELD_UP,
        "is_rays_own_start": is_rays_own_start(reason, is_internal=is_internal),
    }


def overdue_from(scaling: str | None, since: float | None) -> float | None:
    """The time by which the autoscaler should have launched a node. None if it need not."""
    return since + LAUNCH_PATIENCE if scaling == "can_launch" and since is not None else None


def is_rays_own_start(reason: str | None, *, is_internal: bool) -> bool:
    """Ray's own actors are not shown while they start."""
    return is_internal and reason == "starting"
