"""Groups and actors as the GCS adapter gives them, on nodes with addresses of their own."""

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.records import Groups
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.rows import actor_rows
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.placement.pools.recognise import recognise
from ipyray.backends.subjects.placement.rows import group_and_bundle_rows
from ipyray.backends.subjects.placement.schema import Bundle, PlacementGroup


class Shapes:
    """A node's id is its address."""

    def __init__(self):
        self.groups, self.actors, self.ips = Groups([], [], {}, []), [], {}
        self._nodes = {}

    def group(self, nodes, name=None, job="1", size=None, strategy="PACK", **columns):
        key = f"{len(self.groups.groups):06x}"
        row = PlacementGroup(
            placement_group_id=key,
            name=name,
            state="CREATED" if all(nodes) else "PENDING",
            strategy=strategy,
            job_id=job,
            created_time=len(self.groups.groups),
        )
        self.groups.groups.append(row.replace(**columns))
        for index, node in enumerate(nodes):
            bundle = Bundle(placement_group_id=key, bundle_index=index, node_id=node)
            self.groups.bundles.append((bundle, size or {"GPU": 1, "CPU": 1}))
        self.ips |= {node: node for node in nodes}
        self._nodes[key] = nodes
        return key

    def actor(self, kind, group, bundle, gpus=1, gpu=None, row=None, **record):
        """It holds `gpus` of the GPU numbered `gpu`, which by default is its bundle's index."""
        node = self._nodes[group][bundle]
        fields = {"state": "ALIVE", "job_id": "1", "node_id": node, **(row or {})}
        actor = Actor(
            actor_id=f"{len(self.actors):06x}",
            class_name=kind,
            placement_group_id=group,
            bundle_index=bundle,
            gpu_ids=(bundle if gpu is None else gpu,) if gpus and node else (),
            **fields,
        )
        held = {"GPU": gpus} if gpus else {}
        record = {"short_class": kind, "pinned": True, **record}
        self.actors.append(ActorRecord(actor, held, {}, None, "o", node, 0, None, **record))

    def loose_actor(self, kind, row=None, resources=None, **record):
        """It is in no group, unless `row` names one. Its worker has the same id as the actor."""
        key = f"{len(self.actors):06x}"
        fields = {"state": "ALIVE", "job_id": "1", **(row or {})}
        blank = dict.fromkeys(["owner_worker_id", "ip", "start_time", "end_time"])
        record = {**blank, "short_class": kind, "worker_id": key, **record}
        actor = Actor(actor_id=key, class_name=kind, **fields)
        self.actors.append(ActorRecord(actor, resources or {}, {}, **record))
        return key

    def recognised(self):
        return recognise(self.groups, self.actors, self.ips, self.ips, Tables())

    def rows(self):
        found = self.recognised()
        actors = actor_rows(found, self.actors, {}, Tables(), now=None)
        return [*group_and_bundle_rows(found, self.actors, {}), *actors]

    def tables(self):
        return Tables.of(self.rows())
