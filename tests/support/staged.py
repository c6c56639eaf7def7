"""Constructed clusters, for what real Ray cannot be brought to on one small machine."""

import json
import time

from ipyray.backends.core.changes import encode
from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor.monitor import Monitor
from ipyray.backends.monitor.options import Options
from ipyray.backends.monitor.packing_applier import PackingApplier
from ipyray.backends.monitor.supervisor import Supervisor
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.autoscaler.schema import (
    Instance,
    InstancePhase,
    NodeType,
    NodeTypeResource,
)
from ipyray.backends.subjects.data.schema import Dataset, Operator
from ipyray.backends.subjects.failures.schema import FailureGroup
from ipyray.backends.subjects.insights import InsightBuilder
from ipyray.backends.subjects.llm.schema import LLMProcessor
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup
from ipyray.backends.subjects.registry import FRAMES
from ipyray.backends.subjects.resources.schema import Node, NodeResource, Resource
from ipyray.backends.subjects.tasks.schema import Task, TaskGroup
from ipyray.backends.subjects.train.costs import cost_rows
from ipyray.backends.subjects.train.schema import (
    TrainAttempt,
    TrainGpu,
    TrainPhase,
    TrainRun,
    TrainWorker,
)
from ipyray.backends.subjects.tune.schema import Sweep
from tests.support.shapes import Shapes

MARKUP = "<img src=x onerror=alert(1)><b>$x$</b> %{y} [red]&amp;"
RUN_STATES = "INITIALIZING SCHEDULING RUNNING RESTARTING RESIZING FINISHED ERRORED ABORTED".split()  # noqa: SIM905
ATTEMPT_STATES = [
    None,
    "PENDING",
    "RUNNING",
    "ERRORED",
    "FINISHED",
    "FINISHED",
    "ERRORED",
    "ABORTED",
]


class StagedSupervisor(Supervisor):
    """Stands in for the collector process. It sends `rows`, by way of the real change format."""

    def _run(self, stop):
        insights, applier, sent = InsightBuilder(), PackingApplier(), None
        while not stop.is_set():
            now, serial = time.time(), self.request.serial
            fields = {"via": "gcs", "as_of": now, "complete": True, "problem": None, "stale": False}
            sources = [Source(table=name, **fields) for name in FRAMES]
            cluster = Cluster(session="s", name="staged", ray_version="2", autoscaler="v2")
            tables = insights.added(Tables.of([cluster, *sources, *self.rows]), now)
            for line in encode(sent, tables, now):
                applier.add(json.loads(line))
            sent = tables
            self._publish(stop, applier.tables(), serial, now)
            stop.wait(self.options.interval)


def staged(rows, interval=0.5):
    """Its rows can be replaced with `restage`."""
    supervisor = StagedSupervisor(Options(address="staged:1", interval=interval))
    supervisor.rows = list(rows)
    return Monitor(Watcher(supervisor.options, supervisor=supervisor))


def restage(monitor, rows):
    monitor._watcher.supervisor.rows = list(rows)


def resource(name, total, used=0, idle=0, node=None):
    parts = {"total": total, "used": used, "reserved_idle": idle, "free": total - used - idle}
    if node is None:
        return Resource(resource=name, incoming=0, **parts)
    return NodeResource(node_id=node, resource=name, **parts)


def node(name, gpus=0, used=0, idle=0, **fields):
    yield Node(node_id=name, name=name, state="ALIVE", **fields)
    yield resource("CPU", 8, node=name)
    if gpus:
        yield resource("GPU", gpus, used, idle, node=name)


def node_type(name, /, running=0, pending=0, limits=(None, None), **size):
    counts = {"terminating": 0, "terminated": 0, "failed_launches": 0}
    limits = dict(zip(["min_nodes", "max_nodes"], limits, strict=True))
    yield NodeType(node_type=name, running=running, pending=pending, **counts, **limits)
    for key, amount in size.items():
        yield NodeTypeResource(node_type=name, resource=key, amount=amount)


def group(name, *bundles):
    """Each bundle is its node, its GPUs, and how many of them are used."""
    yield PlacementGroup(placement_group_id=name, name=name, state="CREATED", strategy="PACK")
    for index, (node_id, gpus, used) in enumerate(bundles):
        key = {"placement_group_id": name, "bundle_index": index}
        yield Bundle(**key, node_id=node_id)
        yield BundleResource(**key, resource="GPU", total=gpus, used=used)


def actor(name, node_id, gpu_ids, share=1, place=(None, None), **fields):
    fields |= dict(zip(["placement_group_id", "bundle_index"], place, strict=True))
    fields = {"class_name": "Worker", "state": "ALIVE", "pid": 1, **fields}
    yield Actor(actor_id=name, node_id=node_id, gpu_ids=gpu_ids, **fields)
    yield ActorResource(actor_id=name, resource="GPU", amount=share)


def run(name, status, attempts=(), detail=None, start=None):
    """Each attempt is a status, and lasts a minute."""
    head, *rest = _run(name, status, attempts, detail, start)
    yield from [head, *rest, *cost_rows(head, Tables.of(rest), [], time.time())]


def _run(name, status, attempts, detail, start):
    start = start or time.time() - 60 * len(attempts) - 5
    end = start + 60 * len(attempts) if status in ("FINISHED", "ERRORED", "ABORTED") else None
    yield TrainRun(run_id=name, name=name, status=status, start_time=start, end_time=end)
    for number, state in enumerate(attempts, 1):
        key, begin = {"run_id": name, "attempt": number}, start + 60 * (number - 1)
        end = None if state in ("PENDING", "RUNNING") else begin + 60
        error = detail if state == "ERRORED" else None
        yield TrainAttempt(
            **key,
            status=state,
            start_time=begin,
            end_time=end,
            num_workers=2 * number,
            detail=error,
            resources={"GPU": 1},
        )
        placed = None if state == "PENDING" else begin + 10
        yield TrainPhase(**key, phase="waiting", start_time=begin, end_time=placed)
        if placed:
            yield TrainPhase(**key, phase="running", start_time=placed, end_time=end)


def every_train_state():
    for status, last in zip(RUN_STATES, ATTEMPT_STATES, strict=True):
        earlier = ["FINISHED"] * (status == "RUNNING")
        yield from run(
            status.lower(), status, [*earlier, last] if last else [], "ValueError: boom\nand more"
        )


def troubled_runs():
    """One that lost a node, with readings of its GPUs, and one that never starts."""
    error = "Traceback:\n" + "  File 'train.py', line 1, in step\n" * 1300 + "OSError: no peer"
    rows = list(run("sft", "RUNNING", ["ERRORED", "RUNNING"], error))
    start, key = rows[0].start_time, {"run_id": "sft", "attempt": 1}
    yield from rows
    yield rows[0].replace(job_id="02000000", entrypoint="python train.py", log_path="/logs/c.log")
    yield rows[1].replace(lost_node_ids=("h100-2",))
    yield from node("h100-1")
    ending = {"end_time": start + 58, "end_reason": "AUTOSCALER_DRAIN_PREEMPTED"}
    yield Node(node_id="h100-2", name="h100-2", state="DEAD", **ending)
    for rank in range(2):
        place = {"node_id": f"h100-{rank + 1}", "local_rank": 0, "node_rank": rank, "gpu_ids": [0]}
        facts = {"pid": 48210, "log_path": f"/logs/{rank}.log", "resources": {"GPU": 1}}
        yield TrainWorker(**key, world_rank=rank, status="DEAD", **place, **facts)
        memory = {"memory_used": (60 + 19 * rank) * 2**30, "memory_total": 80 * 2**30}
        yield TrainGpu(
            **key, world_rank=rank, device_index=0, name="H100", utilization=97, **memory
        )

    why = "20 attempts, none started. 2 GPUs short: it needs 4, and today's nodes have 2."
    yield TrainRun(
        run_id="stuck", name="stuck", status="SCHEDULING", start_time=start - 1, diagnosis=why
    )
    for number in range(1, 21):
        key, last = {"run_id": "stuck", "attempt": number}, number == 20
        times = {
            "start_time": start + 6 * number - 6,
            "end_time": None if last else start + 6 * number,
        }
        yield TrainAttempt(**key, **times, status="PENDING" if last else "ERRORED")
        yield TrainPhase(**key, **times, phase="waiting")


def recognised():
    """OpenRLHF across nodes a and b, doubled-up actors on c, and ms-swift on d."""
    shapes = Shapes()
    scattered, doubled, swift = shapes.group("abab"), shapes.group("cc", "eval"), shapes.group("dd")
    for bundle in range(4):
        shapes.actor("PolicyModelActor", scattered, bundle, gpu=bundle // 2)
    for rank in range(2):
        shapes.actor("Judge", doubled, 0, 0.5, pinned=False)
        told = {"world_rank": rank, "visible_device": "35"[rank]}
        shapes.actor(
            "MegatronWorker", swift, rank, 0, row=told, variables={"RAY_SWIFT_GROUP": "train"}
        )
    yield from shapes.rows()
    for name, used in zip("abcd", [2, 2, 1, 0], strict=True):
        yield from node(name, 2, used, 2 - used)
    for bundle, _ in shapes.groups.bundles:
        key = dict(zip(bundle.key_columns, bundle.key(), strict=True))
        yield BundleResource(**key, resource="GPU", total=1, used=None)
    for one in shapes.actors:
        for name, amount in one.resources.items():
            yield ActorResource(actor_id=one.row.actor_id, resource=name, amount=amount)


def processor(number, concurrency, tensor, accelerator=None, engine="vLLM", **fields):
    fewest, most = concurrency if isinstance(concurrency, tuple) else (concurrency, concurrency)
    return LLMProcessor(
        processor_id=number,
        processor=f"{engine}EngineProcessorConfig",
        accelerator_type=accelerator,
        concurrency_min=fewest,
        concurrency_max=most,
        tensor_parallel_size=tensor,
        gpus_per_replica=tensor,
        **fields,
    )


def processors():
    yield from node_type("h100", 2, limits=(0, 2), GPU=4, **{"accelerator_type:H100": 1})
    yield from node_type("a10", 0, 1, limits=(0, 3), GPU=4, **{"accelerator_type:A10G": 1})
    for name, used in (("a", 4), ("b", 1)):
        yield from [
            *node(name, 4, used, min(2, 4 - used)),
            resource("accelerator_type:H100", 1, node=name),
        ]
    matched = {"replicas_placed": 2, "replicas_waiting": 1}
    yield processor(1, 3, 4, "H100", architecture="LlamaForCausalLM", batch_size=128, **matched)
    yield processor(2, (1, 4), 1, "A10G", architecture="BertModel", task_type="embed")
    yield processor(3, 8, None).replace(processor="HttpRequestProcessorConfig", gpus_per_replica=0)
    yield LLMProcessor(processor_id=4)


def fractions():
    """One node, with a task and an empty bundle that could each be on several GPUs."""
    yield from node("head", 4, 2.25, 0.75)
    yield from group("pool", ("head", 0.5, 0.5), ("head", 0.5, 0.25), ("head", 0.5, 0))
    yield from group("large", *[(None, 8, 0)] * 5)
    yield from actor("first", "head", [0], 0.5, ("pool", 0))
    yield from actor("second", "head", [0], 0.25, ("pool", 1))
    for index in range(4):
        yield from actor(f"small{index}", "head", [1 + index // 3], 0.25, world_rank=index)


def large(nodes=512):
    """Of eight GPUs each: a half trains, a quarter is reserved, the rest is free but for a few."""
    names = [f"h100-{index + 1}" for index in range(nodes)]
    training, reserved = names[: nodes // 2], names[nodes // 2 : 3 * nodes // 4]
    yield from node_type("h100", nodes, limits=(0, 1024), GPU=8, CPU=8)
    yield from group("pretrain", *[(name, 1, 1) for name in training for _ in range(8)])
    yield from group("sweep", *[(name, 8, 0) for name in reserved])
    for index, name in enumerate(names):
        used = 8 if name in training else 3 * (index % 16 == 0 and name not in reserved)
        yield from node(name, 8, used, 8 * (name in reserved), node_type="h100")
        for gpu in range(8 * (name in training)):
            rank = 8 * index + gpu
            yield from actor(f"a{rank}", name, [gpu], 1, ("pretrain", rank), world_rank=rank)
    yield resource("GPU", 8 * nodes, 4 * nodes, 2 * nodes)


def named(text):
    """A cluster in which everything that users can name is called `text`."""
    now = time.time()
    yield Cluster(session="s", name=text, ray_version=text, address=text, autoscaler="v2")
    yield from [resource("GPU", 2, 1), resource(text, 1), resource(text, 1, node=text)]
    yield from node(text, 2, 1, node_type=text, labels={text: text})
    yield from node_type(text, 1, **{text: 1})
    for state in ("running", "failed"):
        fields = {"instance_id": state, "state": state}
        yield Instance(**fields, name=text, node_type=text, since=now, detail=text)
        yield InstancePhase(**fields, step=0, start_time=now, end_time=None)
    yield from group(text, (text, 1, 1), (None, 1, 0))
    yield next(group(text)).replace(scattered=text, framework=text)
    yield from actor(text, text, [0], 1, (text, 0), class_name=text, role=text)
    head, *rest = run(text, "ERRORED", ["ERRORED"], text)
    yield from [head.replace(entrypoint=text, log_path=text, diagnosis=text), *rest]
    yield processor(1, 1, 1, text, architecture=text, task_type=text)
    yield Sweep(sweep_id="s", name=text, running=1, resources={text: 1}, start_time=now)
    yield Dataset(dataset_id="d", name=text, state="RUNNING", start_time=now)
    yield Operator(dataset_id="d", operator_index=0, name=text, title=text, status="running")
    shared = {"job_id": "01000000", "task_id": "t", "attempt": 0, "node_id": text, "pid": 1}
    times = {"start_time": now - 9, "end_time": now - 1}
    yield TaskGroup(job_id="01000000", function=text, failed=1)
    yield Task(**shared, **times, function=text, state="FAILED", status="failed", failure_id="f")
    error = f'  File "{text}", line 1, in {text}\n    {text}\nValueError: {text}'
    yield FailureGroup(
        **shared,
        failure_id="f",
        kind="task",
        name=text,
        cause="exception",
        text=error,
        times=(now - 1,),
        first_time=now - 1,
        last_time=now - 1,
    )
