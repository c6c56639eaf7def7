"""Constructed clusters for the placement model. Their totals follow from who holds what."""

from collections import Counter
from dataclasses import dataclass, field

from ipyray import Snapshot
from ipyray.backends.clients.records import demand
from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.autoscaler.schema import Instance
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup
from ipyray.backends.subjects.registry import FRAMES
from ipyray.backends.subjects.resources.schema import Node
from tests.support import staged

NOW = 10_000.0


@dataclass
class Sketch:
    """`nodes` has each node's size, the head's first; `types` has each type's size and limit."""

    nodes: dict
    types: dict | None = None
    max_workers: int | None = None
    labels: dict = field(default_factory=dict)
    rows: list = field(default_factory=list)
    held: dict = field(default_factory=dict)
    """By owner: its node, its amounts, and its rows."""
    cluster: dict = field(default_factory=dict)
    """Further columns of the cluster's row, such as `own_job`."""
    draining: dict = field(default_factory=dict)
    """The reason, by node."""
    by_tasks: dict = field(default_factory=dict)
    """What running tasks hold, by node and resource."""

    def change(self, owner, **columns):
        rows = self.held[owner][2]
        rows[0] = rows[0].replace(**columns)
        return self

    def waiting_actor(self, name, amounts, **fields):
        """It is in Ray's queue, which counts alike requests together."""
        fields = {"class_name": "Worker", "job_id": "01", "since": NOW - 30, **fields}
        actor = Actor(actor_id=name, name=name, **{"state": "PENDING_CREATION", **fields})
        self.rows.append(actor)
        self.rows += [
            ActorResource(actor_id=name, resource=k, amount=x) for k, x in amounts.items()
        ]
        place = actor.placement_group_id, actor.bundle_index
        return self.tasks(1, amounts, *place, actor.label_selector, actor.fallbacks)

    def tasks(self, many, amounts, *shape, **columns):
        row = demand("task_or_actor", amounts, many, *shape)
        many += sum(
            x.num_waiting for x in self.rows[::-1] if getattr(x, "demand_id", 0) == row.demand_id
        )
        self.rows = [x for x in self.rows if getattr(x, "demand_id", 0) != row.demand_id]
        self.rows.append(row.replace(**{"num_waiting": many, "first_seen": NOW - 30, **columns}))
        return self

    def occupied(self, name):
        """Work runs in each bundle of that group."""
        rows = self.held[name][2]
        rows[:] = [x.replace(occupied=True) if isinstance(x, Bundle) else x for x in rows]
        return self

    def actor(self, name, node, gpu=None, **amounts):
        fields = {"class_name": "Holder", "state": "ALIVE", "job_id": "01", "since": NOW - 60}
        ids = () if gpu is None else (gpu,)
        rows = [Actor(actor_id=name, name=name, node_id=node, gpu_ids=ids, **fields)]
        rows += [ActorResource(actor_id=name, resource=k, amount=x) for k, x in amounts.items()]
        self.held[name] = node, amounts, rows
        return self

    def group(self, name, bundles, strategy="PACK", node=None, **fields):
        """Waiting, unless `node` is given."""
        state = "CREATED" if node else "PENDING"
        fields = {"name": name, "job_id": "01", "created_time": NOW - 720, **fields}
        rows = [PlacementGroup(placement_group_id=name, state=state, strategy=strategy, **fields)]
        for index, size in enumerate(bundles):
            key = {"placement_group_id": name, "bundle_index": index}
            rows += [Bundle(**key, node_id=node)]
            rows += [BundleResource(**key, resource=k, total=x, used=0) for k, x in size.items()]
        self.held[name] = node, sum(map(Counter, bundles), Counter()), rows
        return self

    def all_rows(self):
        used, idle = Counter(self.by_tasks), Counter()
        for node, amounts, rows in self.held.values():
            yield from rows
            part = used if isinstance(rows[0], Actor) else idle
            part.update({(node, name): amount for name, amount in amounts.items()})
        sums = {}
        for index, (node, size) in enumerate(self.nodes.items()):
            kind = node.partition("-")[0] if self.types else None
            yield Node(
                node_id=node,
                name=node,
                state="DRAINING" if node in self.draining else "ALIVE",
                drain_reason=self.draining.get(node),
                ip=f"10.0.0.{index + 1}",
                is_head=not index,
                node_type=kind,
                labels=self.labels.get(node, {}),
            )
            for name, total in size.items():
                parts = total, used[node, name], idle[node, name]
                sums[name] = [*map(sum, zip(sums.get(name, (0, 0, 0)), parts, strict=True))]
                yield staged.resource(name, *parts, node=node)
        yield from (staged.resource(name, *parts) for name, parts in sums.items())
        running = Counter(node.partition("-")[0] for node in self.nodes)
        for name, (size, limit) in (self.types or {}).items():
            yield from staged.node_type(name, running[name], limits=(0, limit), **size)
        scales = "v2" if self.types else "none"
        yield Cluster(session="s", autoscaler=scales, max_workers=self.max_workers, **self.cluster)
        yield from self.rows

    def snapshot(self, now=NOW):
        fields = {"via": "gcs", "as_of": now, "complete": True, "problem": None, "stale": False}
        sources = [Source(table=name, **fields) for name in FRAMES]
        return Snapshot(Tables.of([*sources, *self.all_rows()]), now)


def troubled():
    """One of each: never fits, fragmented by a leak, and a node on its way."""
    h100, a10 = {"GPU": 8, "CPU": 64}, {"GPU": 4, "CPU": 32, "accelerator_type:A10G": 1}
    types = {"head": ({"CPU": 4}, 1), "h100": (h100, 2), "a10": (a10, 1)}
    sketch = Sketch({"head": {"CPU": 4}, "h100-1": h100, "h100-2": h100}, types)
    sketch.actor("policy", "h100-1", GPU=5).actor("judge", "h100-2", GPU=1)
    sketch.group(
        "old-sweep", [{"GPU": 1, "CPU": 4}] * 4, node="h100-2", job_id="02", idle_since=NOW - 2040
    )
    sketch.group("critic", [{"GPU": 1, "CPU": 10}] * 8, "STRICT_PACK")
    sketch.group("eval-70b", [{"GPU": 1, "CPU": 4}] * 6, "STRICT_PACK")
    sketch.group("caption", [{"GPU": 1, "accelerator_type:A10G": 0.01}] * 2)
    sketch.rows += staged.node_type("a10", 0, 1, (0, 1))
    sketch.rows += [
        Job(job_id="02", state="FINISHED", start_time=0, end_time=NOW - 2040),
        Instance(instance_id="i", name="a10-1", node_type="a10", state="pending", since=NOW - 90),
    ]
    return sketch
