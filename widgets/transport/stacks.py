"""Answers the stacks panel. Anybody who can open the page can send anything, so all is checked."""

from typing import Any

from ipyray.backends.core.errors import ArgumentError, SourceError
from ipyray.backends.core.problems import text_of
from ipyray.backends.monitor.stacks import query_stacks
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.subjects.stacks.groups import Group, groups_of, ray_call
from ipyray.backends.subjects.stacks.request import StackRequest

PANEL_GROUPS, PANEL_THREADS, PANEL_FRAMES = 24, 12, 200


def stacks_for_panel(watcher: Watcher, content: dict[str, Any]) -> dict[str, Any]:
    """Of too many groups, the first ones are sent, and the largest to compare them with."""
    fields: dict[str, Any] = {x: content.get(x) for x in ("kind", "name")}
    try:
        request = StackRequest(**fields)
    except ArgumentError:
        raise SourceError.of("request_unknown") from None
    stacks = query_stacks(watcher, request)
    *odd, last = groups_of(stacks.processes)
    return {
        "time": stacks.time,
        "groups": [_shown(group) for group in [*odd[: PANEL_GROUPS - 1], last]],
        "groups_left_out": len(odd[PANEL_GROUPS - 1 :]),
        "note": text_of(stacks.notes),
    }


def _shown(group: Group) -> dict[str, Any]:
    threads = [
        {
            "name": name,
            "ray_call": ray_call(frames),
            "frames": [frame._asdict() for frame in frames[:PANEL_FRAMES]],
            "frames_left_out": len(frames[PANEL_FRAMES:]),
        }
        for name, frames in group.threads[:PANEL_THREADS]
    ]
    return {
        "ranks": [x.world_rank for x in group.processes if x.world_rank is not None],
        "is_late": any(process.is_late for process in group.processes),
        "threads": threads,
        "threads_left_out": len(group.threads[PANEL_THREADS:]),
    }
