"""Groups and actors as the GCS adapter gives them, on nodes with addresses of their own."""

from ipyray.backends.collector.pools.recognise import recognise
from ipyray.backends.collector.pools.rows import pool_rows
from ipyray.backends.model import Actor, Bundle, PlacementGroup, Tables
from ipyray.backends.model.actor_records import ActorRecord
from ipyray.backends.model.records import Groups


class Shapes:
    """A node's id is its address."""

    def __init__(self):
        self.groups, self.actors, self.ips = Groups([], [], {}), [], {}
        self._nodes = {}

    def group(self, nodes, name=None, job="1", size=None, strategy="PACK"):
        key = f"{len(self.groups.groups):06x}"
        row = PlacementGroup(
            placement_group_id=key,
            name=name,
            state="CREATED" if all(nodes) else "PENDING",
            strategy=strategy,
            job_id=job,
            created_time=len(self.groups.groups),
        )
        self.groups.groups.append(row)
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
        self.actors.append(ActorRecord(actor, held, {}, None, "o", node, 0, None, None, **record))

    def recognised(self):
        return recognise(self.groups, self.actors, self.ips, self.ips, Tables())

    def rows(self):
        return list(pool_rows(self.recognised(), self.actors, {}))

    def tables(self):
        return Tables.of(self.rows())
