"""Actors that only hold their resources."""

from typing import Any

import ray
from ray.util.scheduling_strategies import PlacementGroupSchedulingStrategy


def holding_actor(class_name: str, group: Any = None, **options: Any) -> Any:
    """Start an actor of that class name, in the first bundle of `group` if a group is given."""
    if group is not None:
        options["scheduling_strategy"] = PlacementGroupSchedulingStrategy(group, 0)
    return ray.remote(type(class_name, (), {"ready": lambda _: True})).options(**options).remote()
