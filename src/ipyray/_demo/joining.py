"""Make this process a driver of the demo cluster."""

import os

from ipyray.backends.core.errors import IpyrayError


def join(address: str) -> None:
    """Connect without a token, and stop Ray from replacing 127.0.0.1 with the outward address."""
    import ray

    if ray.is_initialized():
        if ray.get_runtime_context().gcs_address == address:
            return
        raise IpyrayError("This process is attached to another cluster. Call ray.shutdown() first.")
    # These stay set. Ray cannot start a cluster later if they differ from what it has read.
    os.environ |= {"RAY_AUTH_MODE": "disabled", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
    ray._private.ray_constants.ENABLE_RAY_CLUSTER = False
    if reread := getattr(ray._config, "initialize", None):
        reread("")
    ray.init(address, log_to_driver=False, logging_level="error")
