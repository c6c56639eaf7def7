"""Read-only calls to the GCS over plain gRPC, each with a deadline.

Ray's own client is not used, because it ends its process when the GCS stays away.
"""

import grpc

from ipyray.backends.errors import AuthError, SourceError
from ipyray.backends.gcs.protocol import Message, messages
from ipyray.backends.model.address import Address
from ipyray.backends.model.request import Target

CONNECT_DEADLINE = 3.0
CALL_DEADLINE = 30.0
MAX_REPLY_BYTES = 512 * 2**20
_NOT_FOUND = 17
_CHECK = "Check the address, that Ray is running there, and any port forward."


class GcsClient:
    def __init__(self, address: Address, target: Target) -> None:
        self.address = address
        self._target = target
        self._metadata: tuple[tuple[str, str], ...] = ()
        options = {
            "grpc.enable_http_proxy": 0,
            "grpc.max_receive_message_length": MAX_REPLY_BYTES,
            # Otherwise a new channel inherits the back-off of one that failed.
            "grpc.use_local_subchannel_pool": 1,
        }
        # The scheme keeps gRPC from reading a host called "unix" as a socket path.
        self._channel = grpc.insecure_channel(f"dns:///{address}", list(options.items()))

    def open(self) -> str:
        """Find out whether a token is wanted, and return the cluster's session name.

        A cluster with authentication off refuses a token, so the first try has none.
        """
        try:
            name = self.value("session", "session_name", CONNECT_DEADLINE)
        except AuthError:
            if self._target.token is None:
                raise
            self._metadata = (("authorization", f"Bearer {self._target.token}"),)
            name = self.value("session", "session_name", CONNECT_DEADLINE)
        if name is None:
            raise SourceError(f"The cluster at {self.address} is still starting. Wait a moment.")
        return name

    @property
    def secrets(self) -> tuple[str, ...]:
        """So that they can be kept out of what is read."""
        return self._target.secrets

    def close(self) -> None:
        self._channel.close()

    def value(self, namespace: str, key: str, deadline: float = CALL_DEADLINE) -> str | None:
        """An entry of Ray's internal key-value store."""
        fields = {"namespace": namespace.encode(), "key": key.encode()}
        reply = self.call("InternalKVGcsService", "InternalKVGet", deadline, **fields)
        return reply.value.decode(errors="replace") or None

    def call(
        self, service: str, method: str, deadline: float = CALL_DEADLINE, **fields: object
    ) -> Message:
        module = messages("autoscaler_pb2" if "Autoscaler" in service else "gcs_service_pb2")
        path = f"/{module.DESCRIPTOR.package}.{service}/{method}"
        request = getattr(module, f"{method}Request")(**fields).SerializeToString()
        try:
            raw: bytes = self._channel.unary_unary(path)(request, deadline, self._metadata)
        except grpc.RpcError as error:
            raise self._explain(error, deadline) from None
        reply = getattr(module, f"{method}Reply").FromString(raw)
        status = getattr(reply, "status", None)
        if status is not None and status.code not in (0, _NOT_FOUND):
            raise SourceError(f"The GCS at {self.address} refused {method}: {status.message}")
        return reply

    def _explain(self, error: grpc.RpcError, deadline: float) -> SourceError:
        code, details = error.code(), (error.details() or "").lower()
        if code in (grpc.StatusCode.UNAUTHENTICATED, grpc.StatusCode.PERMISSION_DENIED):
            return AuthError(self._target.refusal(self.address))
        if code == grpc.StatusCode.DEADLINE_EXCEEDED:
            cause = f"it was silent for {deadline:g} s"
        elif "refused" in details:
            cause = "the connection was refused"
        elif "resol" in details or "lookup" in details:
            cause = "the host name is unknown"
        elif code == grpc.StatusCode.UNAVAILABLE:
            cause = "no connection to a GCS could be made"
        else:
            cause = f"gRPC reports {code.name}"
        return SourceError(f"No answer from {self.address}: {cause}. {_CHECK}")
