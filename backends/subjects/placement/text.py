"""Bundles, and warnings about pools, as text."""

from collections import defaultdict
from collections.abc import Collection
from itertools import groupby

from ipyray.backends.core.resource_names import is_internal
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import UNKNOWN, amount, sized
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup
from ipyray.backends.subjects.resources.schema import Node

GROUP_NAME_COLUMNS = "pool", "name"
ACTOR_NAME_COLUMNS = "role", "name"
"""A group or an actor is shown under the first of these columns that has a value."""
SHORT_ID_CHARS = 8


def text_tables(tables: Tables) -> list[TextTable]:
    return [bundles(tables), *pool_flags(tables)]


def group_name(group: PlacementGroup) -> str:
    names = (getattr(group, column) for column in GROUP_NAME_COLUMNS)
    return next(filter(None, names), group.placement_group_id[:SHORT_ID_CHARS])


def actor_name(actor: Actor) -> str:
    names = (getattr(actor, column) for column in ACTOR_NAME_COLUMNS)
    return next(filter(None, names), actor.short_class)


def bundles(tables: Tables, only: Collection[str] = ()) -> TextTable:
    """The table of bundles. If `only` has any group ids, the other groups are left out."""
    sizes, holders = defaultdict(list), defaultdict(list)
    for share in tables.rows(BundleResource):
        size = f"{amount(share.resource, share.total)} {share.resource}"
        if is_internal(share.resource):
            size = sized(share.resource, share.total)
        sizes[share.placement_group_id, share.bundle_index].append(size)
    for actor in tables.rows(Actor):
        if actor.state != "DEAD" and actor.node_id:
            gpus = f" (GPU {', '.join(map(str, actor.gpu_ids))})" if actor.gpu_ids else ""
            place = actor.placement_group_id, actor.bundle_index
            rank = "" if actor.world_rank is None else f" {actor.world_rank}"
            holders[place].append(actor_name(actor) + rank + gpus)
    rows = []
    for bundle in tables.rows(Bundle):
        if only and bundle.placement_group_id not in only:
            continue
        group = tables[PlacementGroup][bundle.placement_group_id,]
        node = tables[Node].get((bundle.node_id,))
        where = node.name if node else UNKNOWN if bundle.node_id else "not placed"
        place = bundle.placement_group_id, bundle.bundle_index
        contents = [", ".join(sizes[place]), ", ".join(holders[place])]
        position = (
            f"bundle {bundle.bundle_index}" if bundle.pool_rank is None else str(bundle.pool_rank)
        )
        rows.append((bundle.pool_rank or 0, [group_name(group), position, where, *contents]))
    rows.sort(key=lambda row: (row[1][0], row[0]))
    heads = ["Pool", "Rank or bundle", "Node", "Reserves", "Actors"]
    adjacent = groupby((row for _, row in rows), key=lambda row: (row[0], *row[2:]))
    return TextTable("Bundles", heads, [_merge_rows(list(same)) for _, same in adjacent])


def _merge_rows(rows: list[list[str]]) -> list[str]:
    """Merge rows that differ only in their rank or bundle into one row with a range."""
    first, last = rows[0], rows[-1]
    end = last[1].removeprefix("bundle ")
    return first if first is last else [first[0], f"{first[1]}–{end}", *first[2:]]


def pool_flags(tables: Tables, only: Collection[str] = ()) -> list[TextTable]:
    """The table of warnings, or no table if there are none."""
    found = {
        (group_name(group), flag): None
        for group in tables.rows(PlacementGroup)
        for flag in (group.scattered, group.doubled_up)
        if flag and (not only or group.placement_group_id in only)
    }
    return [TextTable("Placement", ["Pool", "Warning"], list(map(list, found)))] if found else []
