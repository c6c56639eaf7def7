"""A Ray cluster with GCS fault tolerance: Redis, a head that can be restarted, and one worker."""

import contextlib
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

from ipyray._demo.head import isolated_environment
from ipyray._demo.machines import STORE_BYTES, free_ports
from ipyray._demo.processes import end_session, members
from tests.support.driver import Driver
from tests.support.waiting import eventually

PORT_FLAGS = (
    *("dashboard-agent-listen-port", "dashboard-agent-grpc-port"),
    *("metrics-export-port", "runtime-env-agent-port"),
)

WORKER = """
import os
from unittest import mock
from ipyray._demo.machines import STORE_BYTES, free_ports
from ray._private.node import Node
from ray._private.parameter import RayParams

# `ray start` makes no worker node while Ray is kept on loopback.
node = Node(RayParams(
    gcs_address=address, node_ip_address="127.0.0.1", num_cpus=4, resources={"worker": 100},
    object_store_memory=STORE_BYTES, min_worker_port=0, max_worker_port=0,
    dashboard_agent_listen_port=free_ports(1)[0],
))

# Of the nodes on its machine, a driver would join the head, and so die with it.
def worker_node(gcs, *_, **__):
    return next(x for x in gcs.get_all_node_info().values() if not x.is_head_node)

with mock.patch("ray._private.services.get_node_to_connect_for_driver", worker_node):
    ray.init(address, namespace="test", log_to_driver=False)
assert ray.get_runtime_context().get_node_id() == node.node_id
"""


class DurableRay(contextlib.ExitStack):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp(prefix="ipyray", dir="/tmp"))
        self.callback(shutil.rmtree, self.folder, ignore_errors=True)
        self.password = secrets.token_hex(12)
        self._redis_port, self._gcs_port, self._dashboard_port = free_ports(3)
        self.address = f"127.0.0.1:{self._gcs_port}"
        self.dashboard_url = f"http://127.0.0.1:{self._dashboard_port}"
        self.environment = isolated_environment(self.folder) | {
            "RAY_gcs_rpc_server_reconnect_timeout_s": "600",  # as KubeRay sets it on workers
        }

    def start(self):
        self._spawn(
            "redis-server",
            *("--bind", "127.0.0.1", "--port", str(self._redis_port)),
            *("--requirepass", self.password, "--save", ""),
        )
        self.start_head()
        self.driver = self.enter_context(Driver(self.environment))
        self.driver.run(f"address = {self.address!r}\n{WORKER}")

    def start_head(self):
        ports = zip(PORT_FLAGS, free_ports(len(PORT_FLAGS)), strict=True)
        log = self.folder / "head.log"
        with log.open("wb") as output:
            self._head = self._spawn(
                *(sys.executable, "-um", "ray.scripts.scripts", "start", "--head", "--block"),
                *(f"--port={self._gcs_port}", f"--dashboard-port={self._dashboard_port}"),
                *(f"--{flag}={port}" for flag, port in ports),
                *("--min-worker-port=0", "--max-worker-port=0"),
                *("--num-cpus=1", '--resources={"head": 100}'),
                f"--object-store-memory={STORE_BYTES}",
                f"--redis-password={self.password}",
                RAY_REDIS_ADDRESS=f"127.0.0.1:{self._redis_port}",
                output=output,
            )
        eventually(lambda: "Ray runtime started" in log.read_text() or not members(self._head))
        assert members(self._head), log.read_text()

    def kill_head(self):
        end_session(self._head)
        (self.folder / "ray" / "ray_current_cluster").unlink()  # or Ray refuses to start again

    def kill_gcs(self):
        """The rest of the head lives on. Returns a function that starts the GCS again."""
        (gcs,) = (x for x in members(self._head) if x.name() == "gcs_server")
        command, environment = gcs.cmdline(), gcs.environ()
        psutil.Process(self._head).suspend()  # or `ray start --block` would end the other processes
        gcs.kill()
        return lambda: self._spawn(*command, **environment)

    def _spawn(self, *command, output=subprocess.DEVNULL, **variables):
        process = subprocess.Popen(
            command,
            env=self.environment | variables,
            cwd=self.folder,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        self.callback(process.wait)
        self.callback(end_session, process.pid)
        return process.pid
