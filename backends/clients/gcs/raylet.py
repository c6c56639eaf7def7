"""Asks a raylet on the GCS's host about its object store."""

from typing import Any

import grpc

from ipyray.backends.clients.gcs.client import CONNECT_DEADLINE, GcsClient
from ipyray.backends.clients.gcs.protocol import messages
from ipyray.backends.clients.node_records import StoreSample
from ipyray.backends.clients.timing import waiting_on_ray
from ipyray.backends.core.address import Address


class _RayletClient(GcsClient):
    """A raylet takes the same certificates and token as its GCS."""

    def __init__(self, gcs: GcsClient, port: int) -> None:
        super().__init__(Address("", gcs.address.host, port), gcs._target)
        self._metadata = gcs._metadata

    def store(self) -> StoreSample:
        call: Any = self._channel.unary_unary("/ray.rpc.NodeManagerService/GetNodeStats")
        with waiting_on_ray():
            raw = call(b"", CONNECT_DEADLINE, self._metadata)
        stats = messages("node_manager_pb2").GetNodeStatsReply.FromString(raw).store_stats
        return StoreSample(stats.object_store_bytes_used, stats.spilled_bytes_total)


def read_store(gcs: GcsClient, port: int) -> StoreSample | None:
    """The dashboard makes the same call every 15 s. None if the raylet does not answer."""
    client = _RayletClient(gcs, port)
    try:
        return client.store()
    except grpc.RpcError:
        return None
    finally:
        client.close()
