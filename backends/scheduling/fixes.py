"""A `Fix` is advice for the user, with code where code can be given.

The functions here write that code. It runs as it is, with its imports. ipyray never runs it.
"""

import functools
import json
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from ipyray.backends.core.resource_names import ACCELERATOR, is_internal
from ipyray.backends.core.schema import Cluster
from ipyray.backends.core.text import count, listing, number
from ipyray.backends.scheduling.holders import Owner, owner_id, owner_name
from ipyray.backends.scheduling.requests import NODE_ID, BundleRequest, Request, ResourceRequest
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.placement.schema import PlacementGroup

_OPTIONS = {"GPU": "num_gpus", "CPU": "num_cpus", "memory": "memory"}


Change = Callable[[str, str], str]
"""Describes one change to a request, given the word for a bundle and the final strategy."""


@dataclass(frozen=True)
class Fix:
    """Advice for the user. `request`, `removed` and `limits` say what following it would change."""

    title: str
    code: str = ""
    """Empty where no code can be given. The title then says what to do."""
    request: Request | None = None
    """What to ask for instead."""
    removed: tuple[str, ...] = ()
    """The ids of the groups and actors to end."""
    limits: Mapping[str, int] = field(default_factory=dict)
    """The new limits of node types."""
    max_workers: int | None = None
    """The new limit of the whole cluster, if that must rise too."""
    warning: str = ""
    """Sentences on what would follow, such as another wait."""
    changes: Sequence[Change] = field(default=(), compare=False)
    """What the title was made from, if the fix reshapes a request."""

    @classmethod
    def from_changes(cls, changes: Sequence[Change], request: Request) -> "Fix":
        return cls("", request=request, changes=changes).calling_a_bundle("bundle")

    def calling_a_bundle(self, noun: str) -> "Fix":
        """The same fix with this word for a bundle in its title, such as "worker" for Train."""
        if not (self.changes and self.request):
            return self
        title = ", and ".join(change(noun, self.request[0].strategy) for change in self.changes)
        return replace(self, title=title[0].upper() + title[1:])

    def with_warning(self, sentence: str) -> "Fix":
        return replace(self, warning=f"{self.warning} {sentence}".strip())

    @property
    def text(self) -> str:
        return f"{self.title.removesuffix('.')}. {self.warning}".strip()

    def __str__(self) -> str:
        """The fix as Python code, in which the advice is a comment."""
        return f"{comment(self.text)}\n{self.code}".strip()


def comment(text: str) -> str:
    """The text as a one-line comment. A name with a line break in it must not become code."""
    return "# " + "".join(x if x.isprintable() else " " for x in text)


@functools.lru_cache(256)
def quoted(text: str) -> str:
    """A Python string literal. JSON's ASCII escapes would turn an emoji into two characters."""
    return json.dumps(text, ensure_ascii=False)


def literal(values: Mapping[str, float | str]) -> str:
    pairs = (
        (quoted(key), quoted(x) if isinstance(x, str) else number(x)) for key, x in values.items()
    )
    return f"{{{', '.join(f'{key}: {value}' for key, value in pairs)}}}"


def _repeated(dicts: Iterable[Iterable[tuple[str, float | str]]]) -> str:
    """A list of dicts as code, such as `[{"GPU": 1}] * 8`."""
    runs = ((literal(dict(pairs)), len(list(equal))) for pairs, equal in groupby(dicts))
    return " + ".join(f"[{text}] * {n}" if n > 1 else f"[{text}]" for text, n in runs)


def changed_options(old: ResourceRequest, new: ResourceRequest) -> str:
    """The options of a task or an actor that differ, such as `num_cpus=4`."""
    after, names = new.resources, _changed_resources(old, new)
    parts = [f"{_OPTIONS[x]}={number(after.get(x, 0))}" for x in names if x in _OPTIONS]
    if any(name.startswith(ACCELERATOR) for name in names):
        parts.append("accelerator_type=None")
    if any(map(_is_custom, names)):
        parts.append(f"resources={literal({k: x for k, x in after.items() if _is_custom(k)})}")
    if old.selector != new.selector:
        parts.append(f"label_selector={literal(dict(new.selector))}")
    return f"`{', '.join(parts)}`"


def changed_flags(old: ResourceRequest, new: ResourceRequest) -> str:
    """The flags of `ray job submit` that differ, such as `--entrypoint-num-gpus 2`."""
    after, names = new.resources, _changed_resources(old, new)
    flags = {_OPTIONS[x]: str(number(after.get(x, 0))) for x in names if x in _OPTIONS}
    if any(x not in _OPTIONS for x in names):
        others = {k: x for k, x in after.items() if not (k in _OPTIONS or is_internal(k))}
        flags["resources"] = shlex.quote(json.dumps(others))
    if old.selector != new.selector:
        flags["label_selector"] = shlex.quote(json.dumps(dict(new.selector)))
    words = (f"--entrypoint-{name.replace('_', '-')} {value}" for name, value in flags.items())
    return f"`{' '.join(words)}`"


def _changed_resources(old: ResourceRequest, new: ResourceRequest) -> list[str]:
    before, after = old.resources, new.resources
    return [x for x in {**before, **after} if before.get(x, 0) != after.get(x, 0)]


def _is_custom(resource: str) -> bool:
    """Whether the resource is requested with `resources=`, and has no option of its own."""
    return not (resource in _OPTIONS or resource.startswith(ACCELERATOR) or is_internal(resource))


def group_call(group: BundleRequest, original: PlacementGroup | None = None) -> str:
    """The call that creates the group, and keeps the other options of the `original` group."""
    sizes = {
        x: tuple(ResourceRequest(x).resources.items())
        for x in {bundle.amounts for bundle in group.bundles}
    }
    parts = [_repeated(sizes[bundle.amounts] for bundle in group.bundles)]
    if original and original.topology:
        levels = {NODE_ID: group.strategy} | dict.fromkeys(original.topology, "STRICT_PACK")
        parts.append(f"topology_strategy={literal(levels)}")
    else:
        parts.append(f'strategy="{group.strategy}"')
    if any(bundle.selector for bundle in group.bundles):
        parts.append(
            f"bundle_label_selector={_repeated(bundle.selector for bundle in group.bundles)}"
        )
    if original and original.name:
        parts.append(f"name={quoted(original.name)}")
    if original and original.is_detached:
        parts.append('lifetime="detached"')
    return f"ray.util.placement_group({', '.join(parts)})"


def script(lines: Sequence[str], cluster: Cluster | None = None) -> str:
    """These lines after their imports. A process that is no driver first connects to `cluster`."""
    imports = ["import ray"]
    if any("PlacementGroup(" in line for line in lines):
        imports.append("from ray.util.placement_group import PlacementGroup")
    if cluster and cluster.own_job is None and cluster.address:
        imports.append(f"ray.init({quoted(cluster.address)}, ignore_reinit_error=True)")
    return "\n".join([*imports, *lines])


def removal(owner: Owner) -> str:
    """The call that removes a group, or kills an actor that has a name."""
    if isinstance(owner, PlacementGroup):
        key = f"ray.PlacementGroupID.from_hex({quoted(owner.placement_group_id)})"
        return f"ray.util.remove_placement_group(PlacementGroup({key}))"
    return f"ray.kill(ray.get_actor({owner.name!r}, namespace={owner.namespace!r}))"


def removing(
    owners: Sequence[Owner], cluster: Cluster | None = None, *, working: bool = False
) -> Fix:
    """The fix that ends these owners. The caller has checked that they may be ended."""
    names, them = listing(dict.fromkeys(map(owner_name, owners))), "them" if owners[1:] else "it"
    if all(isinstance(x, PlacementGroup) and x.framework not in (None, "ipyray") for x in owners):
        names = f"{count(len(owners), 'placement group')} of {names}"
    title = f"{'End' if working else 'Remove'} {names}, if you no longer need {them}"
    warning = f"That stops whatever runs in {them}." if working else ""
    if unnamed := [x for x in owners if isinstance(x, Actor) and not x.name]:
        which = listing(f"the {x.short_class} with pid {x.pid}" for x in unnamed)
        warning += f" Call `ray.kill()` on your handle to {which}: it has no name to be found by."
    code = "" if unnamed else script([*map(removal, owners)], cluster)
    if cluster and cluster.own_job is None and (cluster.address or "").startswith("http"):
        # No driver can join through a dashboard's URL, and Ray would start a new cluster instead.
        code, warning = "", f"{warning} Connect with `ray.init()` and ask again to get the code."
    return Fix(title, code, removed=tuple(map(owner_id, owners)), warning=warning.strip())
