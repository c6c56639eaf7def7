"""Turns a fix that reshapes a request into steps for the owner of work that already waits.

Only a group that this notebook made can be made again by code. For anything else ipyray lacks the
class, the arguments or the right to do so, and the fix says in words what to change.
"""

from dataclasses import replace

from ipyray.backends.scheduling import fixes
from ipyray.backends.scheduling.fixes import Fix
from ipyray.backends.scheduling.holders import Owner, owner_name
from ipyray.backends.scheduling.libraries import LIBRARIES
from ipyray.backends.scheduling.ownership import Ownership
from ipyray.backends.scheduling.requests import BundleRequest, ResourceRequest
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.jobs.schema import submission_of
from ipyray.backends.subjects.placement.schema import PlacementGroup

_QUEUE_ENDS = "What is queued in the old group ends with it: start that again in `pg`."


def for_group(fix: Fix, group: PlacementGroup, old: BundleRequest, ownership: Ownership) -> Fix:
    if fix.request is None:
        return fix
    new = fix.request[0]
    if ownership.may_replace(group):
        if group.placement_group_id in ownership.groups_with_queue:
            fix = fix.with_warning(_QUEUE_ENDS)
        lines = [fixes.removal(group), f"pg = {fixes.group_call(new, group)}"]
        return replace(fix, code=fixes.script(lines))
    shape = f"{new} with {new.strategy}"
    if group.framework == "Ray Train" and len(set(new.bundles)) == 1:
        how = f"start the run again with {scaling_options(old, new)} in its `ScalingConfig`"
        fix = fix.calling_a_bundle("worker")
    elif group.managed_by in LIBRARIES:
        how = f"set {LIBRARIES[group.managed_by].group_options} of {owner_name(group)} to {shape}"
    elif group.framework == "ipyray":
        how = "`ipyray.will_fit()` of the pool gives the code for one that fits"
    elif group.framework:
        how = f"configure {group.framework} to ask for {shape}"
    else:
        how = f"change the code that made it to ask for {shape}"
    return _in_words(fix, how, group, ownership)


def for_actor(fix: Fix, actor: Actor, old: ResourceRequest, ownership: Ownership) -> Fix:
    if fix.request is None:
        return fix
    if submission_of(actor.name):
        flags = fixes.changed_flags(old, fix.request[0].bundles[0])
        return replace(fix, title=f"{fix.title}: stop the job, and submit it again with {flags}")
    options = fixes.changed_options(old, fix.request[0].bundles[0])
    how = f"create it again with {options}, and with its other options as they are"
    if actor.managed_by in LIBRARIES and actor.pool:
        how = f"set {options} in {LIBRARIES[actor.managed_by].actor_options} of {actor.pool}"
    return _in_words(fix, how, actor, ownership)


def for_tasks(fix: Fix, old: ResourceRequest) -> Fix:
    """Ray does not report the job of waiting tasks, so no owner is named."""
    if fix.request is None:
        return fix
    options = fixes.changed_options(old, fix.request[0].bundles[0])
    return replace(fix, title=f"{fix.title}: submit them again with {options}")


def scaling_options(old: BundleRequest, new: BundleRequest) -> str:
    """The options of a ScalingConfig that differ. The bundles of `new` are all equal."""
    before, after = old.bundles[0], new.bundles[0]
    changes = [
        (len(old.bundles) != len(new.bundles), f"num_workers={len(new.bundles)}"),
        ("GPU" in before.resources and "GPU" not in after.resources, "use_gpu=False"),
        ("GPU" not in before.resources and "GPU" in after.resources, "use_gpu=True"),
        (before.amounts != after.amounts, f"resources_per_worker={fixes.literal(after.resources)}"),
        (old.strategy != new.strategy, f'placement_strategy="{new.strategy}"'),
        (
            before.selector != after.selector,
            f"label_selector={fixes.literal(dict(after.selector))}",
        ),
    ]
    return f"`{', '.join(text for differs, text in changes if differs)}`"


def _in_words(fix: Fix, how: str, owner: Owner, ownership: Ownership) -> Fix:
    fix = replace(fix, title=f"{fix.title}: {how}")
    return fix.with_warning(ownership.note_on_owner(owner.job_id))
