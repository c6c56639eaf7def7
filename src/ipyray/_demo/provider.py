"""A node provider for Ray's autoscaler. Its machines are Ray nodes on this computer."""

import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ray._private.node import Node
from ray._private.parameter import RayParams
from ray.autoscaler.node_launch_exception import NodeLaunchException
from ray.autoscaler.node_provider import NodeProvider

from ipyray._demo import machines
from ipyray._demo.plan import HEAD_TYPE

_KIND, _STATUS, _TYPE = "ray-node-type", "ray-node-status", "ray-user-node-type"


@dataclass
class _Machine:
    tags: dict[str, str]
    node: Any = None


class LocalCloud(NodeProvider):  # type: ignore[misc]
    """Runs in the autoscaler's process. A machine's id is also its node's id and its "IP"."""

    def __init__(self, provider_config: dict[str, Any], cluster_name: str) -> None:
        super().__init__(provider_config, cluster_name)
        self._folder = Path(provider_config["folder"])
        head = _Machine({_KIND: "head", _STATUS: "up-to-date", _TYPE: HEAD_TYPE})
        self._machines: dict[str, _Machine] = {provider_config["head_id"]: head}
        self._starting = threading.Lock()

    def non_terminated_nodes(self, tag_filters: dict[str, str]) -> list[str]:
        listed = list(self._machines.items())
        return [key for key, machine in listed if tag_filters.items() <= machine.tags.items()]

    def is_running(self, node_id: str) -> bool:
        return node_id in self._machines

    def is_terminated(self, node_id: str) -> bool:
        return node_id not in self._machines

    def node_tags(self, node_id: str) -> dict[str, str]:
        return self._machines[node_id].tags

    def set_node_tags(self, node_id: str, tags: dict[str, str]) -> None:
        self._machines[node_id].tags.update(tags)

    def internal_ip(self, node_id: str) -> str:
        return node_id

    def external_ip(self, node_id: str) -> str:
        return node_id

    def create_node_with_resources_and_labels(
        self,
        node_config: dict[str, Any],
        tags: dict[str, str],
        count: int,
        resources: dict[str, float],
        labels: dict[str, str],
    ) -> None:
        if node_config["launch_error"]:
            time.sleep(node_config["boot_seconds"])
            raise NodeLaunchException("OutOfCapacity", node_config["launch_error"], None)
        for _ in range(count):
            node_id = machines.new_node_id()
            machine = self._machines[node_id] = _Machine({**tags, _STATUS: "setting-up"})
            arguments = node_id, machine, dict(resources), node_config["boot_seconds"]
            threading.Thread(target=self._boot, args=arguments, daemon=True).start()

    def _boot(self, node_id: str, machine: _Machine, size: dict[str, float], delay: float) -> None:
        time.sleep(delay)
        machines.wait_until("the head", lambda: machines.head_is_up(self._folder))
        with self._starting:  # nodes that start together would pick the same socket names
            if node_id not in self._machines:
                return
            agent, metrics, export, runtime_env = machines.free_ports(4)
            machines.write_agent_port(self._folder, node_id, agent)
            params = RayParams(
                gcs_address=self.provider_config["gcs_address"],
                node_ip_address="127.0.0.1",
                num_cpus=int(size.pop("CPU", 0)),
                num_gpus=int(size.pop("GPU", 0)),
                memory=size.pop("memory", None),
                object_store_memory=size.pop("object_store_memory"),
                resources=size,
                include_log_monitor=False,
                min_worker_port=0,
                max_worker_port=0,
                dashboard_agent_listen_port=agent,
                metrics_agent_port=metrics,
                metrics_export_port=export,
                runtime_env_agent_port=runtime_env,
                env_vars=machines.node_variables(
                    node_id, machine.tags[_TYPE], self.provider_config["autoscaler"]
                ),
            )
            machine.node = Node(params, shutdown_at_exit=False, spawn_reaper=False)
        machine.tags[_STATUS] = "up-to-date"

    def terminate_node(self, node_id: str) -> None:
        with self._starting:
            machine = self._machines.pop(node_id, None)
        if machine is not None and machine.node is not None:
            machine.node.kill_all_processes(check_alive=False, allow_graceful=True)
