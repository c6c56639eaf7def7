"""Read-only calls to the GCS over plain gRPC, each with a deadline.

Ray's own client is not used, because it ends its process when the GCS stays away.
"""

from pathlib import Path
from typing import Any

import grpc

from ipyray.backends.errors import AuthError, ProtocolError, ReplacedError, SourceError
from ipyray.backends.gcs.protocol import Message, Seen, messages
from ipyray.backends.model.address import Address
from ipyray.backends.model.limits import MAX_DETAIL_CHARS, MAX_GCS_REPLY_BYTES, MIB
from ipyray.backends.model.load import waiting_on_ray
from ipyray.backends.model.request import Target, Tls
from ipyray.backends.model.secrets import masked

CONNECT_DEADLINE = 3.0
CALL_DEADLINE = 30.0
_NOT_FOUND = 17
_CHECK = "Check the address, that Ray is running there, and any port forward."
_TLS = "RAY_USE_TLS, RAY_TLS_CA_CERT, RAY_TLS_SERVER_CERT and RAY_TLS_SERVER_KEY"


class GcsClient:
    def __init__(self, address: Address, target: Target) -> None:
        self.address = address
        self._target = target
        self._dropped = False
        self._metadata: tuple[tuple[str, str], ...] = ()
        options = [
            ("grpc.enable_http_proxy", 0),
            ("grpc.max_receive_message_length", MAX_GCS_REPLY_BYTES),
            # Otherwise a new channel inherits the back-off of one that failed.
            ("grpc.use_local_subchannel_pool", 1),
        ]
        # The scheme keeps gRPC from reading a host called "unix" as a socket path.
        place = f"dns:///{address}"
        if target.tls is None:
            self._channel = grpc.insecure_channel(place, options)
        else:
            self._channel = grpc.secure_channel(place, _credentials(target.tls), options)

    def open(self) -> str:
        """Find out whether a token is wanted, and return the cluster's session name.

        A cluster with authentication off refuses a token, so the first try has none.
        """
        try:
            reply = self.call("NodeInfoGcsService", "GetClusterId", CONNECT_DEADLINE)
        except AuthError:
            if self._target.token is None:
                raise
            self._metadata = (("authorization", f"Bearer {self._target.token}"),)
            reply = self.call("NodeInfoGcsService", "GetClusterId", CONNECT_DEADLINE)
            self._channel.subscribe(self._note_state)
        # With this, another cluster on the same port refuses each call, and no row of its gets in.
        self._metadata += (("ray_cluster_id", reply.cluster_id.hex()),)
        return self.session(CONNECT_DEADLINE)

    def _note_state(self, state: grpc.ChannelConnectivity) -> None:
        """gRPC would reconnect by itself, and offer the token to whatever answers then."""
        self._dropped |= state is not grpc.ChannelConnectivity.READY

    def session(self, deadline: float = CALL_DEADLINE) -> str:
        if (name := self.value("session", "session_name", deadline)) is None:
            raise SourceError(f"The cluster at {self.address} is still starting. Wait a moment.")
        return name

    @property
    def secrets(self) -> tuple[str, ...]:
        """So that they can be kept out of what is read."""
        return self._target.secrets

    def close(self) -> None:
        self._channel.unsubscribe(self._note_state)
        self._channel.close()

    def value(self, namespace: str, key: str, deadline: float = CALL_DEADLINE) -> str | None:
        """An entry of Ray's internal key-value store."""
        fields: dict[str, Any] = {"namespace": namespace.encode(), "key": key.encode()}
        reply = self.call("InternalKVGcsService", "InternalKVGet", deadline, **fields)
        return reply.value.decode(errors="replace") or None

    def call(
        self,
        service: str,
        method: str,
        deadline: float = CALL_DEADLINE,
        *,
        unless: Seen | None = None,
        **fields: Any,
    ) -> Message:
        """None if the reply is the one that `unless` has seen."""
        if self._dropped:
            raise ReplacedError(self.address)
        changed = ProtocolError(
            f"The GCS at {self.address} does not speak {method} as ipyray does."
        )
        try:
            module = messages("autoscaler_pb2" if "Autoscaler" in service else "gcs_service_pb2")
            path = f"/{module.DESCRIPTOR.package}.{service}/{method}"
            request = getattr(module, f"{method}Request")(**fields).SerializeToString()
            with waiting_on_ray():
                raw: bytes = self._channel.unary_unary(path)(request, deadline, self._metadata)
            if unless is not None and unless.repeats(raw):
                return None
            reply = getattr(module, f"{method}Reply").FromString(raw)
        except grpc.RpcError as error:
            unknown = error.code() == grpc.StatusCode.UNIMPLEMENTED
            raise (changed if unknown else self._explain(error, deadline)) from None
        except (SourceError, MemoryError):
            raise
        except Exception as error:  # a missing message or field, or a reply that does not parse
            closed = "closed channel" in str(error)
            raise (SourceError(f"Reconnecting to {self.address}.") if closed else changed) from None
        status = getattr(reply, "status", None)
        if status is not None and status.code not in (0, _NOT_FOUND):
            self._check_cluster(status.message)
            cause = masked(status.message[:MAX_DETAIL_CHARS], self.secrets)
            raise SourceError(f"The GCS at {self.address} refused {method}: {cause}")
        return reply

    def _check_cluster(self, refusal: str) -> None:
        if "wrongclusterid" in refusal.lower():
            raise ReplacedError(self.address)

    def _explain(self, error: grpc.RpcError, deadline: float) -> SourceError:
        code, details, advice = error.code(), (error.details() or "").lower(), _CHECK
        self._check_cluster(details)
        if code in (grpc.StatusCode.UNAUTHENTICATED, grpc.StatusCode.PERMISSION_DENIED):
            return AuthError(self._target.refusal(self.address))
        if code == grpc.StatusCode.RESOURCE_EXHAUSTED:
            return SourceError(
                f"A reply of {self.address} is over the limit of {MAX_GCS_REPLY_BYTES // MIB} MiB, "
                "or the head is short of memory."
            )
        if code == grpc.StatusCode.DEADLINE_EXCEEDED:
            cause = f"it was silent for {deadline:g} s"
        elif "refused" in details:
            cause = "the connection was refused"
        elif "resol" in details or "lookup" in details:
            cause = "the host name is unknown"
        elif code != grpc.StatusCode.UNAVAILABLE:
            cause = f"gRPC reports {code.name}"
        elif self._target.tls:
            cause, advice = "no TLS connection could be made", f"Check {_TLS} against the head's."
        else:
            cause = "no connection to a GCS could be made"
            advice += f" If it uses TLS, set {_TLS}."
        return SourceError(f"No answer from {self.address}: {cause}. {advice}")


def _credentials(tls: Tls) -> grpc.ChannelCredentials:
    """Ray's processes all show the same certificate, as clients too."""

    def contents(name: str, path: str | None) -> bytes | None:
        if path is not None and not Path(path).is_file():
            raise SourceError(f"{name} names {path}, which is no file. Copy the head's there.")
        try:
            return None if path is None else Path(path).read_bytes()
        except OSError as error:
            raise SourceError(f"{path} ({name}) could not be read: {error.strerror}.") from None

    if (tls.key is None) != (tls.certificate is None):
        raise SourceError("Set both RAY_TLS_SERVER_CERT and RAY_TLS_SERVER_KEY, as on the head.")
    return grpc.ssl_channel_credentials(
        contents("RAY_TLS_CA_CERT", tls.authority),
        contents("RAY_TLS_SERVER_KEY", tls.key),
        contents("RAY_TLS_SERVER_CERT", tls.certificate),
    )
