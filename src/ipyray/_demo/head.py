"""The command, settings and files that start the head of a local cluster."""

import json
import os
import sys
from pathlib import Path
from typing import Any

from ipyray._demo import machines
from ipyray._demo.plan import HEAD_TYPE, Plan

_REQUIRED_LISTS = (
    "cluster_synced_files",
    "head_setup_commands",
    "head_start_ray_commands",
    "initialization_commands",
    "setup_commands",
    "worker_setup_commands",
    "worker_start_ray_commands",
)


def isolated_environment(folder: Path, token: str | None = None) -> dict[str, str]:
    """Variables that keep Ray on loopback, away from outside hosts and from other clusters."""
    # Without this file in HOME, the dashboard contacts cloud metadata addresses.
    (folder / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("RAY_", "AUTOSCALER_", "KUBERNETES_"))
        and not name.lower().endswith("_proxy")
        and not name.endswith("_VISIBLE_DEVICES")  # Ray refuses more GPUs than these name
    }
    return {
        **inherited,
        "HOME": str(folder),
        "RAY_TMPDIR": str(folder),
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # on any system, this means loopback only
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_AUTH_MODE": "token" if token else "disabled",
        **({"RAY_AUTH_TOKEN": token} if token else {}),
        "RAY_TRAIN_V2_ENABLED": "1",
        # An idle Python process for each pretend CPU would take gigabytes.
        "RAY_enable_worker_prestart": "0",
        "RAY_prestart_worker_first_driver": "0",
        "RAY_agent_register_timeout_ms": "120000",
    }


class Head:
    def __init__(self, plan: Plan, folder: Path) -> None:
        self.node_id = machines.new_node_id()
        self._plan, self._folder = plan, folder
        gcs, dashboard, self.agent_port, *self._ports = machines.free_ports(9)
        gcs, dashboard = plan.ports or (gcs, dashboard)
        self.address = f"127.0.0.1:{gcs}"
        self.dashboard_url = f"http://127.0.0.1:{dashboard}"
        self._named_ports = {"port": gcs, "dashboard-port": dashboard}

    def environment(self) -> dict[str, str]:
        scaling = {"RAY_enable_autoscaler_v2": str(int(self._plan.autoscaler == "v2"))}
        return {
            **os.environ,
            **(scaling if self._plan.autoscaler != "none" else {}),
            **machines.node_variables(self.node_id, HEAD_TYPE, self._plan.autoscaler),
            "AUTOSCALER_UPDATE_INTERVAL_S": "2",
            "AUTOSCALER_METRIC_PORT": str(self._ports[0]),
            "DASHBOARD_METRIC_PORT": str(self._ports[1]),
        }

    def command(self) -> list[str]:
        config = self._folder / "cluster.json"
        config.write_text(json.dumps(self._config()))
        size = dict(self._plan.head)
        flags = {
            **self._named_ports,
            "dashboard-agent-listen-port": self.agent_port,
            "dashboard-agent-grpc-port": self._ports[2],
            "metrics-export-port": self._ports[3],
            "ray-client-server-port": self._ports[4],
            "runtime-env-agent-port": self._ports[5],
            "min-worker-port": 0,
            "max-worker-port": 0,
            "include-dashboard": self._plan.dashboard,
            "include-log-monitor": False,
            "num-cpus": int(size.pop("CPU", 0)),
            "num-gpus": int(size.pop("GPU", 0)),
            "memory": int(size.pop("memory", 2**30)),
            "object-store-memory": machines.STORE_BYTES,
            "resources": json.dumps(size),
        }
        if self._plan.autoscaler != "none":
            flags["autoscaling-config"] = config
        start = [sys.executable, "-m", "ray.scripts.scripts", "start", "--head", "--block"]
        return start + [f"--{name}={value}" for name, value in flags.items()]

    def _config(self) -> dict[str, Any]:
        plan, store = self._plan, {"object_store_memory": machines.STORE_BYTES}
        types = {
            name: {
                "resources": {k: int(v) for k, v in machine_type.resources.items()} | store,
                "min_workers": machine_type.min_nodes,
                "max_workers": machine_type.max_nodes,
                "node_config": machine_type.model_dump(include={"boot_seconds", "launch_error"}),
            }
            for name, machine_type in plan.types.items()
        }
        head = {k: int(v) for k, v in plan.head.items()} | store
        types[HEAD_TYPE] = {
            "resources": head,
            "min_workers": 0,
            "max_workers": 0,
            "node_config": {},
        }
        return {
            "cluster_name": plan.name,
            "max_workers": sum(machine_type.max_nodes for machine_type in plan.types.values()),
            "idle_timeout_minutes": plan.idle_seconds / 60,
            "upscaling_speed": 100,
            "head_node_type": HEAD_TYPE,
            "available_node_types": types,
            "provider": {
                "type": "external",
                "module": "ipyray._demo.provider.LocalCloud",
                "gcs_address": self.address,
                "folder": str(self._folder),
                "head_id": self.node_id,
                "autoscaler": plan.autoscaler,
                "use_node_id_as_ip": True,
                "disable_node_updaters": True,
                "disable_launch_config_check": True,
            },
            # Ray fills in no defaults for an external provider.
            "auth": {},
            "file_mounts": {},
            **{name: [] for name in _REQUIRED_LISTS},
        }
