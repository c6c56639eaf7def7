"""Lets a task be named by its ObjectRef, and an actor by its handle, without importing Ray."""

import sys
from typing import Any


def name_or_id(kind: str, given: Any) -> Any:
    """Anything else is returned as it is. Neither the task nor the actor is called."""
    ray: Any = sys.modules.get("ray")
    if ray and kind == "task":
        if isinstance(given, ray.ObjectRefGenerator):
            given = given.completed()
        if isinstance(given, ray.ObjectRef):
            return given.task_id().hex()
    if ray and kind == "actor" and isinstance(given, ray.actor.ActorHandle):
        return given._actor_id.hex()
    return given
