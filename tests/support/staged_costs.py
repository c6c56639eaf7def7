"""Constructed holdings, and a recorded hour whose costs are easy to work out by hand."""

from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup
from ipyray.backends.subjects.resources.schema import Node
from ipyray.backends.subjects.tasks.schema import Task
from tests.support.recordings import START, stepped
from tests.support.staged import resource

TRAIN, INDEX = "01000000", "02000000"
PRICES = {"h100": 32, "cpu": 2}


def node(name, node_type=None, **amounts):
    """Each amount is the total, and how much of it is held."""
    yield Node(node_id=name, name=name, node_type=node_type, state="ALIVE")
    for key, (total, held) in {"memory": (1, 0), **amounts}.items():
        yield resource(key, total, held, node=name)
        yield resource(key, total, held)


def job(job_id, name=None, **fields):
    fields = {"state": "RUNNING", "start_time": START, "end_time": None, **fields}
    return Job(job_id=job_id, name=name, **fields)


def actor(name, node_id, job_id, amounts, **fields):
    fields = {"class_name": "Worker", "state": "ALIVE", "name": name, **fields}
    yield Actor(actor_id=name, node_id=node_id, job_id=job_id, **fields)
    for key, amount in amounts.items():
        yield ActorResource(actor_id=name, resource=key, amount=amount)


def group(name, node_id, job_id, *gpus, occupied=False, **fields):
    """Each bundle has one CPU, and is given by its GPUs and how many of them are used."""
    fields |= {"state": "CREATED", "strategy": "PACK", "job_id": job_id}
    yield PlacementGroup(placement_group_id=name, name=name, **fields)
    for index, (total, used) in enumerate(gpus):
        key = {"placement_group_id": name, "bundle_index": index}
        yield Bundle(**key, node_id=node_id, occupied=occupied or bool(used))
        yield BundleResource(**key, resource="GPU", total=total, used=used)
        yield BundleResource(**key, resource="CPU", total=1, used=0)


def task(name, node_id, job_id, start, end=None, cpus=1, **fields):
    status = "running" if end is None else "finished"
    fields |= {"start_time": START + start, "end_time": end and START + end, "status": status}
    fields |= {"node_id": node_id, "job_id": job_id, "resources": {"CPU": cpus}}
    return Task(task_id=name, attempt=0, function="step", state=status.upper(), **fields)


def _hour_at(second):
    """`train` reserves four GPUs all the time. `index` and its node come after half an hour."""
    is_late = second >= 1800
    yield job(TRAIN, "train", user="ada")
    yield from node("a", "h100", CPU=(16, 2), GPU=(8, 5 + 0.5 * is_late))
    yield from group("policy", "a", TRAIN, (2, 2), (2, 0))
    yield from actor("rank", "a", TRAIN, {"GPU": 2}, placement_group_id="policy")
    yield task("inside", "a", TRAIN, 0, placement_group_id="policy")
    yield task("call", "a", TRAIN, 0, actor_id="rank")
    if is_late:
        yield job(INDEX, "index")
        yield from node("b", "cpu", CPU=(4, 3))
        yield from actor("embedder", "a", INDEX, {"GPU": 0.5})
        yield task("outside", "b", INDEX, 1800, cpus=3)


def hour(path, missing=()):
    """Nothing that is listed holds the fifth GPU. `missing` are seconds that have no reading."""
    with stepped(path) as (_, show):
        for second in range(0, 3601, 15):
            if second not in missing:
                show(list(_hour_at(second)), START + second)
    return path
