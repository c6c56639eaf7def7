"""A constructed cluster with something to show in every tab, and waits as the browser gets them."""

from ipyray.backends.core.schema import Cluster
from ipyray.backends.subjects.autoscaler.schema import Instance, InstancePhase
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource
from ipyray.backends.subjects.resources.schema import Node
from ipyray.backends.subjects.waiting import severity
from tests.support import staged
from tests.support.worlds import NOW, Sketch

GIB = 2**30


def cluster():
    """A pool with two roles, a draining node, spilled objects, and a launch that nothing needs."""
    size = {"GPU": 4, "CPU": 48, "memory": 1296 * GIB, "object_store_memory": 324 * GIB}
    nodes = {"head": {"CPU": 8}, "a10-2": size, "a10-20": size}
    types = {"head": ({"CPU": 8}, 1), "a10": (size, 4)}
    sketch = Sketch(nodes, types).actor("cache", "head", CPU=2)
    sketch.group("policy", [{"GPU": 1, "CPU": 2}] * 4, node="a10-2", pool="policy")
    sketch.actor("judge", "a10-20", gpu=0, GPU=1, memory=1172 * GIB)
    rows = {(type(row), row.key()): row for row in sketch.all_rows()}
    yield from rows.values()
    for rank in range(4):
        for role in ("train", "rollout"):
            known = {"pool": "policy", "role": role, "world_rank": rank, "rank_source": "reported"}
            yield from staged.actor(
                f"{role}{rank}", "a10-2", [rank], 0.5, ("policy", rank), **known
            )
        key = {"placement_group_id": "policy", "bundle_index": rank}
        yield Bundle(**key, node_id="a10-2", pool_rank=rank, occupied=True)
        yield BundleResource(**key, resource="GPU", total=1, used=1)
    yield staged.resource("GPU", 4, 4, node="a10-2")
    yield staged.resource("GPU", 8, 5)
    yield rows[Node, ("head",)].replace(object_store_spilled=0)
    yield rows[Node, ("a10-2",)].replace(object_store_spilled=12 * GIB)
    yield rows[Node, ("a10-20",)].replace(
        state="DRAINING",
        drain_reason="the spot instance is being reclaimed",
        object_store_spilled=0,
    )
    yield from staged.node_type("a10", 2, 1, (0, 4))
    yield Cluster(
        session="s",
        name="research-cluster-production",
        ray_version="2.61.0",
        address="raycluster-head-svc.research.svc.cluster.local:6379",
        origin="RAY_ADDRESS",
        autoscaler="v2",
    )
    for name, state, age, cause in [
        ("head", "running", 900, None),
        ("a10-2", "running", 600, "group policy: 4 × {GPU 1, CPU 2}"),
        ("a10-20", "running", 500, None),
        ("a10-21", "pending", 40, "1 task or actor of 4 GPUs"),
    ]:
        key, kind = {"instance_id": name}, name.partition("-")[0]
        node_id = name if state == "running" else None
        yield Instance(
            **key,
            name=name,
            node_type=kind,
            state=state,
            since=NOW - age,
            node_id=node_id,
            launched_for=cause,
        )
        yield InstancePhase(**key, step=1, state=state, start_time=NOW - age, end_time=None)


def wait(key, reason, message, **fields):
    """The columns of one row of `waits`."""
    plain = {"kind": "actor", "name": key, "shape": "{GPU 2}", "owner": "job 01", "note": ""}
    plain |= {"since": NOW - 300, "num_waiting": 1, "bars": [], "blockers": []}
    plain |= {"is_internal": False, "expected": False}
    nulls = "job_id actor_id placement_group_id resource needed scaling launched fix managed_by"
    named = {"wait_id": key, "reason": reason, "message": message}
    row = dict.fromkeys(nulls.split()) | plain | named | fields
    grades = severity.columns(reason, expected=row["expected"], is_internal=row["is_internal"])
    return row | grades | {"title": row["name"], "overdue_from": None}


def blocker(name, is_actor=True):
    facts = {"idle": False, "owner": "job 01", "since": NOW - 60}
    return {"id": name, "name": name, "is_actor": is_actor, **facts}


def waits():
    """Seven cards: the three trials share one, and two of the waits are not shown."""
    advice = "Lower `num_replicas` to 2, or add 2 GPUs. Ending a replica would not help."
    code = "import ray\n\nray.kill(ray.get_actor('cache'))"
    bars = [{"label": "a10-2", "free": 0, "reserved_idle": 0, "used": 4}]
    short = {"resource": "GPU", "needed": 2, "bars": bars}
    queued = {"kind": "group", "name": "sweep", "managed_by": "tune", "expected": True, **short}
    holders = [*map(blocker, ["cache", "judge", "train1", "rollout2"]), blocker("policy", False)]
    return [
        wait(
            "Model",
            "busy",
            "2 of 3 replicas fit.",
            managed_by="serve",
            fix={"title": advice, "code": ""},
            **short,
        ),
        wait(
            "loader",
            "busy",
            "All GPUs are in use; `ray status` lists them. <b>a`b`c</b>",
            blockers=holders,
            fix={"title": "End cache, if it is not needed", "code": code},
            **short,
        ),
        wait("Router", "replica_limit", "One replica per node, and there is one node."),
        wait("scorer", "node_draining", "Only a10-20 would do, and it is draining."),
        wait("flaky", "restarting", "Ray is restarting it, for the 4th time."),
        *(wait(f"t{n}", "busy", "Queued behind its own sweep.", **queued) for n in range(3)),
        wait("slow", "starting", "Its constructor is running on head."),
        wait("quick", "starting", "Its constructor is running on head.", since=NOW - 1),
        wait("ServeController", "starting", "Its constructor is running.", is_internal=True),
    ]
