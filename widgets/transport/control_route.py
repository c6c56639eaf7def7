"""Lets the browser's requests reach a channel while a cell is running.

An ordinary widget message waits for the cell. ipykernel serves its control channel on another
thread, so the browser sends its requests there, marked in their metadata. Only those are handled
here. They never pass through the comm manager, so no callback of a user or of another widget runs.
"""

import contextlib
import functools
from collections.abc import Callable
from typing import Any

from IPython import get_ipython

receivers: dict[str, Callable[[object], None]] = {}
"""By the id of a channel's comm. They are called on the control thread, and must return at once."""


@functools.cache
def install() -> bool:
    """Returns whether this kernel allows it. If it does not, nothing is changed."""
    kernel: Any = getattr(get_ipython(), "kernel", None)
    needed = "control_thread", "control_handlers", "get_parent", "_publish_status"
    if not all(getattr(kernel, name, None) for name in needed):
        return False
    publish_status, other_handler = kernel._publish_status, kernel.control_handlers.get("comm_msg")

    def handle(stream: object, identities: object, message: dict[str, Any]) -> object:
        if not _is_ours(message):
            return other_handler(stream, identities, message) if other_handler else None
        with contextlib.suppress(LookupError, TypeError):  # its channel is closed, or it is garbled
            content = message["content"]
            receivers[content["comm_id"]](content["data"]["content"])
        return None

    def publish_other_status(status: str, channel: str, *args: object, **kwargs: object) -> None:
        # The kernel says "idle" after each message. Jupyter would believe that, even during a cell.
        if channel != "control" or not _is_ours(kernel.get_parent("control")):
            publish_status(status, channel, *args, **kwargs)

    kernel._publish_status, kernel.control_handlers["comm_msg"] = publish_other_status, handle
    return True


def _is_ours(message: dict[str, Any]) -> bool:
    metadata = message.get("metadata")
    is_marked = isinstance(metadata, dict) and metadata.get("ipyray") is True
    return is_marked and message.get("msg_type") == "comm_msg"
