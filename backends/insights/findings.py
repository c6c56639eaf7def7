"""All that waits and all that is idle, worked out once for each state of a cluster."""

import functools
from collections import deque
from typing import Any

from ipyray.backends import model
from ipyray.backends.insights.idling import Idle, idles
from ipyray.backends.insights.waiting import Wait, waits
from ipyray.backends.model import Tables

_AS_THEY_ARE = (
    *(model.Cluster, model.Job, model.Demand, model.NodeResource, model.Resource, model.Instance),
    *(model.NodeType, model.NodeTypeResource, model.TypeTraits, model.Actor, model.ActorResource),
    *(model.PlacementGroup, model.Bundle, model.BundleResource),
    *(model.TrainRun, model.TrainPhase),
)
_WHAT_MATTERS: dict[type[model.Row], tuple[str, ...]] = {
    model.Node: ("node_id", "name", "ip", "node_type", "state", "labels", "idle_since", "activity"),
    model.Device: ("node_id", "device_index", "allocated", "idle_since"),
    model.Source: ("table", "complete", "problem", "stale"),
}
"""Of tables whose other columns change with every sample."""


class Findings:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables

    @functools.cached_property
    def waits(self) -> list[Wait]:
        return waits(self.tables)

    @functools.cached_property
    def idles(self) -> list[Idle]:
        return idles(self.tables)


_recent: deque[Findings] = deque(maxlen=4)


def findings(tables: Tables) -> Findings:
    for known in list(_recent):
        if _alike(known.tables, tables):
            known.tables = tables  # so that the next comparison is with the same objects
            return known
    _recent.appendleft(found := Findings(tables))
    return found


def _alike(old: Tables, new: Tables) -> bool:
    def parts(tables: Tables, kind: type[model.Row]) -> list[list[Any]]:
        return [[vars(row)[name] for name in _WHAT_MATTERS[kind]] for row in tables[kind].values()]

    return all(old[kind] is new[kind] or old[kind] == new[kind] for kind in _AS_THEY_ARE) and all(
        old[kind] is new[kind] or parts(old, kind) == parts(new, kind) for kind in _WHAT_MATTERS
    )
