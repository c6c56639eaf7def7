"""A constructed cluster with several jobs, their actors, and nodes that are short of memory."""

from ipyray.backends.core.schema import Cluster
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.failures.schema import FailureGroup
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.memory.schema import MemoryPressure, Process, Spilling
from ipyray.backends.subjects.resources.schema import Node
from ipyray.backends.subjects.tasks.schema import Task, TaskGroup
from tests.support import staged
from tests.support.recordings import START

GIB, MIB = 2**30, 2**20
MINE, INDEX, TRAINING = "01000000", "02000000", "03000000"


def job(job_id, name, now=START, outcome=None, **fields):
    state, end = ("FINISHED", now - 300) if outcome else ("RUNNING", None)
    fields = {"start_time": now - 900 * int(job_id[:2], 16), "resources": {}, **fields}
    return Job(job_id=job_id, name=name, state=state, end_time=end, outcome=outcome, **fields)


def actor(name, class_name, job_id=MINE, node_id="a10-1", **fields):
    fields = {"state": "ALIVE", "num_restarts": 0, "pid": 51877, "num_gpus": 0, **fields}
    fields = {"actor_id": name, "name": name, **fields}
    return Actor(class_name=class_name, job_id=job_id, node_id=node_id, **fields)


def calls(actor_id, function, job_id, running=1, queued=0, now=START):
    for index in range(running + queued):
        is_running = index < running
        yield Task(
            task_id=f"{actor_id}-{index}",
            attempt=0,
            function=function,
            job_id=job_id,
            actor_id=actor_id,
            state="RUNNING" if is_running else "SUBMITTED_TO_WORKER",
            status="running" if is_running else "waiting",
            start_time=now - 8 + index if is_running else None,
        )


def _nodes(now, spill_rate):
    sizes = {"memory_total": 188 * GIB, "memory_threshold": int(0.95 * 188 * GIB)}
    for name, used, gpus, rate in [
        ("h100-1", 96, 3, 0),
        ("h100-2", 171, 3, spill_rate),
        ("a10-1", 40, 1, spill_rate // 4),
    ]:
        spills = {
            "object_store_spilled": rate and 300 * rate + GIB,
            "object_store_spill_rate": rate,
        }
        use = {"memory_used": used * GIB, "cpu_percent": 61, "ip": f"10.0.0.{used}"}
        yield from staged.node(name, 4, gpus, **sizes, **spills, **use)
        yield staged.resource("memory", 150 * GIB, 0, node=name)
        yield staged.resource("object_store_memory", 40 * GIB, 36 * GIB, node=name)
        if rate:
            yield Spilling(node_id=name, bytes_per_second=rate, since=START - 60)
    yield MemoryPressure(node_id="h100-2", since=START - 30)
    yield from staged.node_type("h100", 3)
    yield from (staged.resource("GPU", 12, 7), staged.resource("CPU", 24, 19))
    yield staged.resource("memory", 450 * GIB, 192 * GIB)
    yield staged.resource("object_store_memory", 120 * GIB, 108 * GIB)


def _actors(now):
    for index, size in enumerate([12, 118]):
        name, node = f"embedder-{index}", f"h100-{index + 1}"
        use = {"memory_used": size * GIB, "cpu_percent": 98}
        _, gpu = staged.actor(name, node, [3])
        fields = {"gpu_ids": [3], "num_restarts": 3 * index, "since": now - 70, **use}
        fields["failure_id"] = "oom" if index else None
        yield from (actor(name, "Embedder", INDEX, node, **fields), gpu)
        yield from calls(name, "Embedder.embed", INDEX, queued=2 + 44 * index, now=now)
        about = {"kind": "actor", "name": name, "job_id": INDEX, "actor_id": name}
        yield Process(node_id=node, pid=51877, **about, **use)
    yield TaskGroup(job_id=INDEX, function="Embedder.embed", running=2, waiting=48)
    yield actor("cache-0", "ShardCache", memory_used=5 * GIB)
    yield actor("cache-1", "ShardCache", memory_used=4 * GIB)
    lost = {"node_id": "a10-3", "death_cause": "node_lost", "end_time": START - 99}
    lost["failure_id"] = "lost"
    yield actor("cache-2", "ShardCache", state="DEAD", **lost)
    yield actor("probe", "Probe", state="DEAD", death_cause="killed", end_time=now - 400)
    yield from calls("cache-0", "ShardCache.lookup", MINE, queued=1, now=now)
    yield TaskGroup(job_id=MINE, function="ShardCache.lookup", running=1, waiting=1)
    yield from (actor("judge", "Judge", gpu_ids=[0]), list(staged.actor("judge", None, []))[1])
    nodes = ["h100-1", "h100-1", "h100-2", "h100-2"]
    group, *bundles = staged.group("finetune", *[(node, 1, 1) for node in nodes])
    yield from (group.replace(job_id=TRAINING), *bundles)
    for rank, node in enumerate(nodes):
        fields = {"class_name": "RayTrainWorker", "job_id": TRAINING, "managed_by": "train"}
        fields |= {"world_rank": rank, "memory_used": 14 * GIB, "num_restarts": 0}
        yield from staged.actor(f"w{rank}", node, [rank % 2], 1, ("finetune", rank), **fields)
        about = {"kind": "actor", "name": "RayTrainWorker", "job_id": TRAINING}
        yield Process(node_id=node, pid=700 + rank, memory_used=14 * GIB, **about)
    yield actor("controller", "TrainController", TRAINING, managed_by="train", is_internal=True)
    yield Process(node_id="h100-2", pid=9, kind="task", name="parse", job_id=MINE, memory_used=GIB)


def _failures():
    times = {"kind": "actor", "first_time": START - 99, "last_time": START - 99}
    place = {"actor_id": "embedder-1", "node_id": "h100-2", "job_id": INDEX, "name": "embedder-1"}
    counts = {"count": 3, "num_recovered": 1}
    yield FailureGroup(failure_id="oom", cause="out_of_memory", **times, **place, **counts)
    place = {"actor_id": "cache-2", "node_id": "a10-3", "job_id": MINE, "name": "cache-2"}
    yield FailureGroup(failure_id="lost", cause="node_lost", num_lost=1, **times, **place)
    ending = {"end_time": START - 99, "end_reason": "AUTOSCALER_DRAIN_PREEMPTED"}
    yield Node(node_id="a10-3", name="a10-3", state="DEAD", **ending)


def cluster(now=START, spill_rate=120 * MIB):
    yield Cluster(session="s", name="research", autoscaler="none", own_job=MINE)
    yield job(MINE, "notebook", now, resources={"GPU": 1})
    held = {"GPU": 2, "CPU": 4, "memory": 64 * GIB}
    yield job(INDEX, "search-index", now, user="ada", submission_id="nightly-7", resources=held)
    yield job(TRAINING, "finetune.py", now, user="grace", resources={"GPU": 4})
    yield job("04000000", "eval.py", now, "failed", user="ada", submission_id="eval-1")
    yield job("05000000", "prepare.py", now, "unknown")
    yield job("06000000", "ray-dashboard", now, is_internal=True)
    yield from _nodes(now, spill_rate)
    yield from _actors(now)
    yield from _failures()
    run, *rest = staged.run("finetune", "RUNNING", ["RUNNING"], start=now - 65)
    yield from (run.replace(job_id=TRAINING), *rest)
    group, *bundles = staged.group("too-large", (None, 64, 0))
    yield from (group.replace(job_id=INDEX, state="PENDING", created_time=START - 900), *bundles)


def many_actors(size):
    yield from staged.node("a10-1")
    for index in range(size):
        yield actor(f"sim-{index}", f"Simulator{index % 4}", actor_id=f"{index * 7919:032x}")


def named(text):
    """Every name of a job, a user, an actor, a call and a process is `text`."""
    yield from staged.node(text, memory_used=GIB, memory_total=GIB, object_store_spilled=GIB)
    yield job(MINE, text, user=text, entrypoint=text, submission_id=text, resources={text: 1})
    yield actor(text, text, node_id=text, num_restarts=1)
    yield from calls(text, text, MINE)
    yield Process(node_id=text, pid=1, name=text, job_id=MINE, memory_used=GIB)
    yield MemoryPressure(node_id=text, since=START)
    yield Spilling(node_id=text, bytes_per_second=MIB, since=START)
