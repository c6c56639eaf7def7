"""The Ray libraries that manage their own actors and groups, and the settings that size them."""

from typing import NamedTuple

from ipyray.backends.scheduling.holders import Owner, owner_name


class Library(NamedTuple):
    name: str
    member: str
    """The library's word for one of its actors or groups."""
    setting: str
    """The setting that decides how many members there are."""
    actor_options: str
    """Where the resources of one actor are set."""
    group_options: str
    """Where the resources of one group are set."""


LIBRARIES = {
    "serve": Library(
        "Serve", "replica", "`num_replicas`", "`ray_actor_options`", "`placement_group_bundles`"
    ),
    "tune": Library(
        "Tune", "trial", "`max_concurrent_trials`", "`tune.with_resources`", "`tune.with_resources`"
    ),
    "data": Library(
        "Ray Data",
        "actor",
        "the pool size",
        "the operator's arguments",
        "the engine's parallel sizes",
    ),
    "train": Library(
        "Train", "worker", "`num_workers`", "`resources_per_worker`", "`ScalingConfig`"
    ),
}
IF_AUTOSCALING = "(or `min_replicas` and `max_replicas`, if it has an `autoscaling_config`)"
"""Serve refuses `num_replicas` for such a deployment, and Ray does not tell which kind it is."""


def full_name(managed_by: str | None) -> str | None:
    """Such as "Ray Serve" for `serve`. None if that is no library."""
    return f"Ray {managed_by.title()}" if managed_by and managed_by in LIBRARIES else None


def lower_to(owner: Owner, size: int) -> str:
    """Advice to run only `size` members of the owner's pool. It begins in lower case."""
    advice = f"lower {LIBRARIES[owner.managed_by or ''].setting} of {owner_name(owner)} to {size}"
    if owner.managed_by == "data":
        call = f"`compute=ray.data.ActorPoolStrategy(size={size})`"
        return f"{advice} ({call}, or `min_size` and `max_size` if the pool autoscales)"
    if owner.managed_by == "serve":
        return f"{advice} {IF_AUTOSCALING}"
    return advice
