"""Read-only calls to the GCS over plain gRPC, each with a deadline.

Ray's own client is not used, because it ends its process when the GCS stays away.
"""

import logging
from pathlib import Path
from typing import Any

import grpc

from ipyray.backends.clients.gcs.protocol import Message, Seen, messages
from ipyray.backends.clients.timing import waiting_on_ray
from ipyray.backends.core.address import Address
from ipyray.backends.core.errors import AuthError, ProtocolError, ReplacedError, SourceError
from ipyray.backends.core.limits import LONG_TOKEN_BYTES, MAX_DETAIL_CHARS, MAX_GCS_REPLY_BYTES, MIB
from ipyray.backends.core.log import log_traceback
from ipyray.backends.core.problems import CHECK_GCS, CHECK_PROXY, TLS_VARIABLES
from ipyray.backends.core.proxies import grpc_proxy
from ipyray.backends.core.secrets.masking import masked_error
from ipyray.backends.core.target import Target, Tls

CONNECT_DEADLINE = 3.0
CALL_DEADLINE = 30.0
_NOT_FOUND = 17


class GcsClient:
    def __init__(self, address: Address, target: Target) -> None:
        self.address = address
        self._target = target
        self._dropped = False
        self._metadata: tuple[tuple[str, str], ...] = ()
        self._proxy = grpc_proxy(address, target.proxies)
        options: list[tuple[str, int | str]] = [
            ("grpc.enable_http_proxy", int(self._proxy is not None)),
            ("grpc.max_receive_message_length", MAX_GCS_REPLY_BYTES),
            # Otherwise a new channel inherits the back-off of one that failed.
            ("grpc.use_local_subchannel_pool", 1),
        ]
        if self._proxy is not None:
            options.append(("grpc.http_proxy", self._proxy.url_with_login()))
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
        # With this id, another cluster on the same port refuses every call, and gives no data.
        self._metadata += (("ray_cluster_id", reply.cluster_id.hex()),)
        return self.session(CONNECT_DEADLINE)

    def _note_state(self, state: grpc.ChannelConnectivity) -> None:
        """gRPC would reconnect by itself, and offer the token to whatever answers then."""
        self._dropped |= state is not grpc.ChannelConnectivity.READY

    def session(self, deadline: float = CALL_DEADLINE) -> str:
        if (name := self.value("session", "session_name", deadline)) is None:
            raise SourceError.of("cluster_starting", address=self.address)
        return name

    @property
    def secrets(self) -> tuple[str, ...]:
        """The cluster's credentials, so that they can be masked in what is read."""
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
        """Returns the parsed reply, or None if `unless` has seen the same reply."""
        if self._dropped:
            raise ReplacedError.of("replaced", address=self.address)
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
            if error.code() == grpc.StatusCode.UNIMPLEMENTED:
                raise self.protocol_error(method, error) from None
            raise self._translate(error, deadline) from None
        except (SourceError, MemoryError):
            raise
        except Exception as error:  # a missing message or field, or a reply that does not parse
            if "closed channel" in str(error):
                raise SourceError.of("reconnecting", address=self.address) from None
            raise self.protocol_error(method, error) from None
        status = getattr(reply, "status", None)
        if status is not None and status.code not in (0, _NOT_FOUND):
            self._check_cluster(status.message)
            cause = masked_error(status.message, self.secrets)[:MAX_DETAIL_CHARS]
            raise SourceError.of("call_refused", address=self.address, method=method, reason=cause)
        return reply

    def protocol_error(self, what: str, cause: Exception) -> SourceError:
        """The error to raise if a method or a field is not as ipyray knows it."""
        log_traceback(logging.WARNING, f"The GCS's protocol differs in {what}", cause)
        return ProtocolError.of("protocol_changed", address=self.address, what=what)

    def _check_cluster(self, refusal: str) -> None:
        if "wrongclusterid" in refusal.lower():
            raise ReplacedError.of("replaced", address=self.address)

    def _translate(self, error: grpc.RpcError, deadline: float) -> SourceError:
        status, details = error.code(), (error.details() or "").lower()
        self._check_cluster(details)
        if status in (grpc.StatusCode.UNAUTHENTICATED, grpc.StatusCode.PERMISSION_DENIED):
            return AuthError(self._target.refusal(self.address))
        has_long_token = self._metadata and len(self._target.token or "") >= LONG_TOKEN_BYTES
        if has_long_token and "metadata size" in details:
            return AuthError(self._target.token_too_long(self.address))
        if status == grpc.StatusCode.RESOURCE_EXHAUSTED:
            limit = MAX_GCS_REPLY_BYTES // MIB
            return SourceError.of("gcs_reply_too_large", address=self.address, mebibytes=limit)
        place, advice = str(self.address), CHECK_GCS
        if status == grpc.StatusCode.DEADLINE_EXCEEDED:
            code = "timeout"
        elif "refused" in details:
            code = "connection_refused"
        elif "resol" in details or "lookup" in details:
            code = "unknown_host"
        elif status != grpc.StatusCode.UNAVAILABLE:
            code = "grpc_error"
        elif self._target.tls:
            code, advice = "no_tls_connection", f"Check {TLS_VARIABLES} against the head's."
        else:
            code, advice = "no_gcs_connection", f"{advice} If it uses TLS, set {TLS_VARIABLES}."
        if self._proxy is not None:
            place, advice = f"{place} through {self._proxy}", CHECK_PROXY
        return SourceError.of(
            code, place=place, advice=advice, seconds=deadline, status=status.name
        )


def _credentials(tls: Tls) -> grpc.ChannelCredentials:
    """All of Ray's processes use one certificate, both as servers and as clients."""

    def contents(name: str, path: str | None) -> bytes | None:
        if path is not None and not Path(path).is_file():
            raise SourceError.of("tls_file_missing", variable=name, path=path)
        try:
            return None if path is None else Path(path).read_bytes()
        except OSError as error:
            place = f"{path} ({name})"
            raise SourceError.of("file_unreadable", path=place, reason=error.strerror) from None

    if (tls.key is None) != (tls.certificate is None):
        raise SourceError.of("tls_incomplete")
    return grpc.ssl_channel_credentials(
        contents("RAY_TLS_CA_CERT", tls.authority),
        contents("RAY_TLS_SERVER_KEY", tls.key),
        contents("RAY_TLS_SERVER_CERT", tls.certificate),
    )
