"""Works out how many of a bundle's devices are really in use, where Ray's own figure is too low."""

from collections import defaultdict
from collections.abc import Collection

from ipyray.backends.core.resource_names import DEVICE_KINDS
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup

SHARING_FRAMEWORKS = frozenset({"verl", "OpenRLHF", "SkyRL", "slime", "ms-swift"})
"""The workers of these frameworks use a whole device, but ask Ray for a fraction of it, so that
several roles can take turns on the device.
"""


def devices_in_use(
    tables: Tables, frameworks: Collection[str] = SHARING_FRAMEWORKS
) -> dict[tuple[str, int, str], float]:
    """The number of devices in use, by group id, bundle index and kind of device.

    The result covers only the groups of `frameworks`, and the bundles whose actors choose their own
    devices.
    """
    sharing = {key for (key,), x in tables[PlacementGroup].items() if x.framework in frameworks}
    members = defaultdict(list)
    for actor in tables[Actor].values():
        placed = actor.node_id and actor.state != "DEAD"
        if placed and (actor.borrows_device or actor.placement_group_id in sharing):
            members[actor.placement_group_id, actor.bundle_index].append(actor)
    found = {}
    for (key, index, name), row in tables[BundleResource].items() if sharing or members else ():
        bundle, actors = tables[Bundle].get((key, index)), members.get((key, index), [])
        if name not in DEVICE_KINDS or bundle is None or not (actors or key in sharing):
            continue
        # An inference engine may hold no device itself, and may use bundles that have no actor.
        is_used = any(actor.borrows_device or actor.role == "rollout" for actor in actors)
        if row.used or is_used or (bundle.occupied and not actors):
            devices = _devices(actors)
            found[key, index, name] = min(row.total, len(devices)) if devices else row.total
    return found


def _devices(actors: list[Actor]) -> set[str]:
    """The devices that these actors use. The set is empty if they are unknown."""
    if any(actor.borrows_device and not actor.visible_device for actor in actors):
        return set()
    if declared := {x.visible_device for x in actors if x.borrows_device and x.visible_device}:
        return declared
    return {str(index) for actor in actors for index in actor.gpu_ids}
