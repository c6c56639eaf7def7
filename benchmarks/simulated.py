"""A simulated GCS. It speaks the real protocol, and its rows are copies of a real cluster's.

Each node has 8 GPUs and 20 actors, and two nodes share a group. Every second, 1% of the actors
make way for new ones, 1% of the groups get a new time, and tasks come or go on 1% of the nodes.
`simulated_tasks.py` has the task records.
"""

import contextlib
import pickle
import random
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from concurrent import futures
from pathlib import Path
from typing import Any

import grpc

import ipyray
from benchmarks.simulated_tasks import SimulatedTasks
from ipyray._demo.cluster import LocalCluster
from ipyray._demo.plan import MachineType, Plan
from ipyray.backends.clients.gcs.protocol import messages
from ipyray.backends.subjects.registry import FRAMES
from tests.support.driver import Driver
from tests.support.fronts import altered_gcs
from tests.support.waiting import soon

GPUS, ACTORS, CPUS = 8, 20, 64
_WORK = """
group = placement_group([{"GPU": 1, "CPU": 1}], name="pool")
held = [holder(group, 0, 1, num_gpus=1, runtime_env={"env_vars": {"RANK": "0"}})]
held += [holder(num_cpus=1)]
large = placement_group([{"GPU": 9}], name="large")
ray.get(ray.remote(lambda: None).options(name="plain").remote())
ray.get([one.gpus.remote() for one in held]) and None
"""
_NOT_SIMULATED = {"idle_since", "scattered", "object_store_used", "object_store_spilled"}
_OF_GCS = "resources node_resources nodes devices placement_groups bundles bundle_resources actors"


def _filled(snap: ipyray.Snapshot) -> dict[str, set[str]]:
    frames = {name: getattr(snap, name) for name in FRAMES if name in _OF_GCS.split()}
    return {name: set(x.columns[x.notna().any()]) for name, x in frames.items()}


def pattern(path: Path) -> None:
    """Keep the replies of a real cluster, and check that the simulation fills the same columns."""
    size = MachineType(resources={"CPU": CPUS, "GPU": GPUS}, min_nodes=1, max_nodes=1)
    plan = Plan(name="real", head={"CPU": 0}, types={"h100": size}, dashboard=False)
    replies: dict[str, bytes] = {}
    with LocalCluster(plan) as cluster, Driver(cluster.environment) as driver:
        driver.run(f"ray.init({cluster.address!r}, log_to_driver=False)\n{_WORK}")

        def keep(method: str, reply: bytes) -> bytes:
            if method != "GetTaskEvents" or len(reply) > len(replies.get(method, b"")):
                replies[method] = reply
            return reply

        with altered_gcs(cluster.address, keep) as address, ipyray.watch(address) as monitor:

            @soon(monitor)
            def real(snap: ipyray.Snapshot) -> None:
                assert snap.summary().startswith(f"2/{CPUS} CPUs, 1/{GPUS} GPUs")
                assert snap.task_groups.query("function == 'plain'").finished.sum() == 1

    path.write_bytes(pickle.dumps(replies))
    with simulated(path, 20) as address:
        for name, columns in _filled(ipyray.snapshot(address)).items():
            assert columns ^ _filled(real)[name] <= _NOT_SIMULATED, name


@contextlib.contextmanager
def simulated(replies: Path, nodes: int) -> Iterator[str]:
    command = [sys.executable, "-m", "benchmarks.simulated", str(replies), str(nodes)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        yield process.stdout.readline().decode().strip()


def _copy(message: Any) -> Any:
    return type(message).FromString(message.SerializeToString())


def _renamed(amounts: Any, old: str, new: str, bundle: int) -> dict[str, float]:
    swapped = ((k.replace(f"_0_{old}", f"_{bundle}_{new}"), x) for k, x in amounts.items())
    return {name.replace(old, new): amount for name, amount in swapped}


class _List:
    """Messages that are joined are one, so only a row that changed is serialised again."""

    def __init__(self, reply: Any, path: str, rows: list[Any]) -> None:
        self._kind, self._path, self.rows = type(reply), path.split("."), rows
        del self._field(reply)[:]
        self.parts = [*map(self._wrapped, rows), reply.SerializeToString()]

    def _field(self, reply: Any) -> Any:
        for name in self._path:
            reply = getattr(reply, name)
        return reply

    def _wrapped(self, row: Any) -> bytes:
        self._field(reply := self._kind()).append(row)
        return bytes(reply.SerializeToString())

    def some(self, draw: random.Random) -> Iterator[Any]:
        """1% of the rows, to be altered."""
        for at in draw.sample(range(len(self.rows)), int(len(self.rows) / 100 + draw.random())):
            yield self.rows[at]
            self.parts[at] = self._wrapped(self.rows[at])


class _Cluster:
    def __init__(self, replies: dict[str, bytes], nodes: int) -> None:
        gcs, self._draw, self.replies = messages("gcs_service_pb2"), random.Random(0), replies
        names = "GetAllNodeInfo", "GetAllPlacementGroup", "GetAllActorInfo"
        infos, groups, actors = (getattr(gcs, f"{x}Reply").FromString(replies[x]) for x in names)
        status = messages("autoscaler_pb2").GetClusterStatusReply.FromString(
            replies["GetClusterStatus"]
        )
        head, info = sorted(infos.node_info_list, key=lambda x: not x.is_head_node)
        states = sorted(
            status.cluster_resource_state.node_states, key=lambda x: x.node_id == info.node_id
        )
        large, pool = sorted(groups.placement_group_table_data, key=lambda x: x.name)
        self._seated, self._loose = sorted(
            actors.actor_table_data, key=lambda x: -len(x.required_resources)
        )
        self._info, self._state, self._pool = map(_copy, (info, states[1], pool))
        self._rows: dict[str, list[Any]] = {"infos": [_copy(head)], "states": [_copy(states[0])]}
        self._rows |= {"groups": [], "actors": []}
        for index in range(nodes):
            self._add_node(index)
        self._rows["groups"] += [self._group(large, f"large{x}") for x in range(nodes // 200 + 1)]
        node_ids = [info.node_id for info in self._rows["infos"][1:]]
        self._tasks = SimulatedTasks(replies["GetTaskEvents"], node_ids)
        self.lists = {
            names[0]: _List(infos, "node_info_list", self._rows["infos"]),
            names[1]: _List(groups, "placement_group_table_data", self._rows["groups"]),
            names[2]: _List(actors, "actor_table_data", self._rows["actors"]),
            "GetClusterStatus": _List(
                status, "cluster_resource_state.node_states", self._rows["states"]
            ),
        }

    def _group(self, like: Any, name: str) -> Any:
        group = _copy(like)
        group.name, group.placement_group_id = name, self._draw.randbytes(18)
        return group

    def _add_node(self, index: int) -> None:
        node, ip = self._draw.randbytes(28), f"10.0.{index // 250}.{index % 250 + 1}"
        info, state = _copy(self._info), _copy(self._state)
        info.node_id = state.node_id = node
        info.node_manager_address, info.labels["ray.io/node-id"] = ip, node.hex()
        if index % 2 == 0:
            self._rows["groups"].append(self._group(self._pool, f"pool{index // 2}"))
            del self._rows["groups"][-1].bundles[:]
        group = self._rows["groups"][-1]
        old, new = self._pool.placement_group_id.hex(), group.placement_group_id.hex()
        for part in ("total_resources", "available_resources"):
            real, amounts = getattr(self._state, part), getattr(state, part)
            amounts.clear()
            for slot in range(GPUS):
                amounts.update(_renamed(real, old, new, index % 2 * GPUS + slot))
            for name in [name for name in amounts if name.endswith(f"_group_{new}")]:
                amounts[name] *= GPUS
        state.available_resources.update({"GPU": 0, "CPU": CPUS - ACTORS})
        for slot in range(ACTORS):
            actor = _copy(self._seated if slot < GPUS else self._loose)
            actor.actor_id, actor.address.worker_id = map(self._draw.randbytes, (16, 28))
            actor.address.node_id, actor.address.ip_address, actor.pid = node, ip, 1000 + slot
            if slot < GPUS:
                self._seat(actor, group, node, slot, old)
            self._rows["actors"].append(actor)
        self._rows["infos"].append(info)
        self._rows["states"].append(state)

    def _seat(self, actor: Any, group: Any, node: bytes, slot: int, old: str) -> None:
        rank, new = len(group.bundles), group.placement_group_id.hex()
        group.bundles.append(self._pool.bundles[0])
        group.bundles[-1].node_id, group.bundles[-1].bundle_id.bundle_index = node, rank
        asked = _renamed(actor.required_resources, old, new, rank)
        actor.required_resources.clear()
        actor.required_resources.update(asked)
        actor.placement_group_id = group.placement_group_id
        actor.serialized_runtime_env = actor.serialized_runtime_env.replace('"0"', f'"{rank}"')
        for entry in actor.resource_mapping:
            (entry.name,) = _renamed({entry.name: 0}, old, new, rank)
            entry.resource_ids[0].index = slot * entry.name.startswith("GPU")

    def churn(self) -> None:
        draw = self._draw
        self._tasks.churn()
        for actor in self.lists["GetAllActorInfo"].some(draw):
            actor.actor_id, actor.address.worker_id = map(draw.randbytes, (16, 28))
            actor.pid, actor.start_time = draw.randrange(2000, 10**6), int(1000 * time.time())
        for group in self.lists["GetAllPlacementGroup"].some(draw):
            group.stats.creation_request_received_ns = time.time_ns()
        for state in self.lists["GetClusterStatus"].some(draw):
            if "GPU" in state.total_resources:
                state.available_resources["CPU"] = draw.randint(0, CPUS - ACTORS)

    def answer(self, method: str, request: bytes) -> bytes:
        if method in self.lists:
            return b"".join(self.lists[method].parts)
        if method == "GetTaskEvents":
            return self._tasks.answer(request)
        if method == "InternalKVKeys":
            return b""
        if method != "InternalKVGet":
            return self.replies[method]
        gcs = messages("gcs_service_pb2")
        values = {
            b"session_name": b"simulated",
            b"CLUSTER_METADATA": b'{"ray_version": "simulated"}',
            b"__autoscaler_v2_enabled": b"1",
        }
        value = values.get(gcs.InternalKVGetRequest.FromString(request).key, b"")
        return bytes(gcs.InternalKVGetReply(value=value).SerializeToString())


def _serve(cluster: _Cluster) -> None:
    class Handler(grpc.GenericRpcHandler):
        def service(self, details: Any) -> Any:
            method = details.method.rpartition("/")[2]
            return grpc.unary_unary_rpc_method_handler(lambda x, _: cluster.answer(method, x))

    def churn() -> None:
        while True:
            time.sleep(1)
            cluster.churn()

    server = grpc.server(futures.ThreadPoolExecutor(4), [Handler()])
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    threading.Thread(target=churn, daemon=True).start()
    print(f"127.0.0.1:{port}", flush=True)
    sys.stdin.read()
    server.stop(0)


if __name__ == "__main__":
    _serve(_Cluster(pickle.loads(Path(sys.argv[1]).read_bytes()), int(sys.argv[2])))
