"""Helpers for starting both the head and the workers of a local cluster."""

import errno
import itertools
import random
import secrets
import socket
import time
from collections.abc import Callable
from pathlib import Path

STORE_BYTES = 80 * 2**20
"""Ray refuses an object store under 75 MiB."""
TIMEOUT = 300.0
"""Seconds that each step of starting a cluster may take."""


def new_node_id() -> str:
    return secrets.token_hex(28)


def node_variables(node_id: str, node_type: str, autoscaler: str) -> dict[str, str]:
    """A node's environment. As under `ray up`, only autoscaler v2 gives a node its type."""
    instance = {"RAY_CLOUD_INSTANCE_ID": node_id, "RAY_NODE_TYPE_NAME": node_type}
    return {"RAY_OVERRIDE_NODE_ID_FOR_TESTING": node_id, **(instance if autoscaler == "v2" else {})}


_ports = itertools.cycle(random.SystemRandom().sample(range(20_000, 32_000), 12_000))


def free_ports(count: int) -> list[int]:
    """Ports below the system's ephemeral range, so that none is taken before it is used."""
    ports: list[int] = []
    while len(ports) < count:
        port = next(_ports)
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
        else:
            ports.append(port)
    return ports


def wait_until(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {TIMEOUT:g} s for {what}")
        time.sleep(0.1)


def head_is_up(folder: Path) -> bool:
    """`ray start` writes this file last."""
    return (folder / "ray" / "ray_current_cluster").exists()


def write_agent_port(folder: Path, node_id: str, port: int) -> None:
    """Write the port file for a node's agent. A raylet aborts if the file takes over 15 s.

    The agent would write the file itself, but can be too slow on a busy machine.
    """
    path = folder / "ray" / "session_latest" / f"dashboard_agent_listen_port_{node_id}"
    path.write_text(str(port))
