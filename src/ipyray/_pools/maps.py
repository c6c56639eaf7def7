"""The bundle map that a pool or a manager displays as.

Maps are kept here and not on their owners, so that a pool can still be pickled.
"""

import weakref
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ipyray.widgets.views.bundle_map import BundleMap

_maps: "weakref.WeakKeyDictionary[object, BundleMap]" = weakref.WeakKeyDictionary()


def existing(owner: object) -> "BundleMap | None":
    view = _maps.get(owner)
    return view if view is not None and view.comm is not None else None


def showing(owner: object, groups: Mapping[str, list[str]]) -> "BundleMap":
    """The owner's one map. `groups` has the ids of the groups to show, each with its roles."""
    from ipyray.widgets.views.bundle_map import BundleMap

    view = _maps[owner] = existing(owner) or BundleMap()
    view._show_only(groups)
    return view


def deselect(removed: Collection[str]) -> None:
    """Clear the selections that depended on these groups, on every pool's and manager's map."""
    for view in list(_maps.values()):
        if view.selection.get("placement_group_id") in removed or set(view._only) <= set(removed):
            view.selection = {}
