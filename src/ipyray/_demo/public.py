"""`ipyray.demo()`."""

import importlib.util
import os
import sys
import time
from typing import TYPE_CHECKING

from typing_extensions import Self

from ipyray.backends.core.arguments import checked_keywords
from ipyray.backends.core.errors import IpyrayError

if TYPE_CHECKING:
    from ipyray._demo.cluster import LocalCluster

SHARED = "IPYRAY_DEMO"
"""Set by `ipyray demo` for its notebooks: the address and dashboard URL of its cluster."""
INSTALL = 'Install ipyray with its "demo" extra: pip install ".[demo]" in its checkout.'


class Demo:
    """A running demo cluster. `ipyray.demo()` makes one.

    Example:
        ipyray.dashboard(ipyray.demo().address)
    """

    __module__ = "ipyray"

    def __init__(self, _address: str, _dashboard_url: str, _cluster: "LocalCluster | None") -> None:
        self._address, self._dashboard_url, self._cluster = _address, _dashboard_url, _cluster
        self._closed = False

    @property
    def address(self) -> str:
        """The GCS's address."""
        return self._address

    @property
    def dashboard_url(self) -> str:
        """The URL of Ray's own dashboard; empty for a lean demo, which has none."""
        return self._dashboard_url

    def join(self) -> None:
        """Call `ray.init()` so that it finds this cluster, to run work of your own on it.

        For the rest of the process, Ray then uses no token and stays on loopback.
        """
        if self._closed:
            raise IpyrayError("This demo is closed. Call ipyray.demo() for a new one.")
        from ipyray._demo.joining import join

        join(self._address)

    def close(self) -> None:
        """End the cluster's processes and delete its files. That also happens when Python exits."""
        self._closed = True
        if self._cluster is not None:
            self._cluster.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return "<Demo, closed>" if self._closed else "<Demo, running>"


_running: Demo | None = None


@checked_keywords
def demo(*, quiet: bool = False, lean: bool = False) -> Demo:
    """Start a real autoscaling Ray cluster on loopback, with pretend GPUs and work on them.

    If a demo cluster is already running, the call returns that cluster.

    Args:
        quiet: Print no progress.
        lean: Start a small cluster of about 1 GB, with no Train run and no Ray dashboard.

    Example:
        with ipyray.demo() as demo:
            print(ipyray.snapshot(demo.address).summary())
    """
    global _running
    if _running is None or _running._closed:
        _running = _shared() or _start(quiet, lean)
    return _running


def require(*modules: str) -> None:
    if sys.platform == "win32":
        raise IpyrayError("The demo needs Linux or macOS. On Windows, run it in WSL.")
    if missing := [name for name in modules if importlib.util.find_spec(name) is None]:
        raise IpyrayError(f"The demo needs {', '.join(missing)}. {INSTALL}")


def _shared() -> Demo | None:
    address, _, dashboard_url = os.environ.get(SHARED, "").partition(" ")
    return Demo(address, dashboard_url, None) if address else None


def _start(quiet: bool, lean: bool) -> Demo:
    require("psutil", *() if lean else ("pyarrow", "fsspec"))  # Ray Train needs the last two
    from ipyray._demo.cluster import LocalCluster
    from ipyray._demo.plan import DEMO, LEAN

    began = time.monotonic()

    def progress(step: str) -> None:
        if not quiet:
            print(f"{time.monotonic() - began:3.0f} s  {step}", flush=True)

    cluster = LocalCluster(LEAN if lean else DEMO, progress)
    progress(f"The demo cluster is up at {cluster.address}")
    return Demo(cluster.address, cluster.dashboard_url, cluster)
