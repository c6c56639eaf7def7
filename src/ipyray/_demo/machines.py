"""What the head and the workers of a local cluster have in common."""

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
PATIENCE = 300.0


def new_node_id() -> str:
    return secrets.token_hex(28)


def identity(node_id: str, node_type: str, autoscaler: str) -> dict[str, str]:
    """A node's variables. As under `ray up`, only autoscaler v2 tells a node what it is."""
    told = {"RAY_CLOUD_INSTANCE_ID": node_id, "RAY_NODE_TYPE_NAME": node_type}
    return {"RAY_OVERRIDE_NODE_ID_FOR_TESTING": node_id, **(told if autoscaler == "v2" else {})}


_ports = itertools.cycle(random.SystemRandom().sample(range(20_000, 32_000), 12_000))


def free_ports(count: int) -> list[int]:
    """Below the range that the system hands out by itself, or one could be gone before its use."""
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
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {PATIENCE:g} s for {what}")
        time.sleep(0.1)


def head_is_up(folder: Path) -> bool:
    """`ray start` writes this file last."""
    return (folder / "ray" / "ray_current_cluster").exists()


def vouch_for_agent(folder: Path, node_id: str, port: int) -> None:
    """A raylet aborts if its agent takes over 15 s to write this file, as on a busy machine."""
    path = folder / "ray" / "session_latest" / f"dashboard_agent_listen_port_{node_id}"
    path.write_text(str(port))
