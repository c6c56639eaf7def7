"""From an address to open clients.

Only the host that was named is dialled, or this machine under another of its names. What a
cluster says of its own addresses is used for the port alone: its 127.0.0.1 need not be ours.
"""

import contextlib
import ipaddress
import socket
import threading
from collections.abc import Callable, Iterable
from typing import TypeVar

from ipyray.backends.errors import AuthError, ProtocolError, SourceError
from ipyray.backends.gcs.client import GcsClient
from ipyray.backends.http.client import DashboardClient
from ipyray.backends.http.physical import read_gcs_address
from ipyray.backends.model.address import Address, parse_address
from ipyray.backends.model.request import Target

GCS_PORT, DASHBOARD_PORT = 6379, 8265
NO_DASHBOARD = "The cluster runs no dashboard."

Client = TypeVar("Client", GcsClient, DashboardClient)


class Link:
    """The clients of one life of one cluster. It has the GCS, the dashboard, or both."""

    def __init__(self, target: Target, address: Address, session: str) -> None:
        self.session = session
        self.gcs: GcsClient | None = None
        self.no_gcs: str | None = None
        """Why the dashboard alone is read."""
        self.dashboard_port: int | None = None
        """The one that the GCS names."""
        self.changed = False
        """Whether the GCS speaks another protocol, so that it is not tried again."""
        self._refused = False
        self._target, self._address = target, address
        self._dashboard: DashboardClient | None = None
        self._reopen: Callable[[], DashboardClient] | None = None
        self._opening = threading.Lock()

    @property
    def may_find_gcs(self) -> bool:
        """One that refused the token may be another cluster's, and is not offered it again."""
        return not (self.changed or self._refused)

    @property
    def has_dashboard(self) -> bool:
        return bool(self._reopen or self._target.dashboard_url or self.dashboard_port)

    def dashboard(self) -> DashboardClient:
        """Opened on first use."""
        with self._opening:
            if self._dashboard is None:
                self._dashboard, _ = _first(self._dashboards(), self.session)
            return self._dashboard

    def forget_dashboard(self) -> None:
        """Whatever answers there next may be another cluster's, and is not sent a token unasked."""
        old, self._dashboard = self._dashboard, None
        if old is not None:
            old.close()

    def _dashboards(self) -> list[Callable[[], DashboardClient]]:
        if self._reopen is not None:
            return [self._reopen]
        if self._target.dashboard_url is not None:
            return [_dashboard(parse_address(self._target.dashboard_url), self._target)]
        if (port := self.dashboard_port or (DASHBOARD_PORT if self.changed else None)) is None:
            raise SourceError(NO_DASHBOARD)
        host = self._address.host
        # By default a dashboard listens on loopback alone.
        hosts = ["127.0.0.1", host] if _is_own(host) else [host]
        return [_dashboard(Address("http", h, port), self._target, named=False) for h in hosts]

    def give_up_gcs(self, why: str) -> None:
        self.gcs, self.no_gcs, self.changed = None, why, True

    def find_gcs(self) -> None:
        """Without it the dashboard serves, so a failure is only noted."""
        try:
            self.gcs, self.no_gcs = _first(self._gcs_places(), self.session)[0], None
        except ProtocolError as error:
            self.give_up_gcs(str(error))
        except AuthError:
            self._refused, self.no_gcs = True, "What is on its GCS port did not let us in."
        except (SourceError, ValueError, LookupError, TypeError, AttributeError):
            self.no_gcs = self.no_gcs or "Its GCS port cannot be reached."

    def _gcs_places(self) -> list[Callable[[], GcsClient]]:
        url, target = self.dashboard().address, self._target
        if not self._address.is_url and self._address.port != url.port:
            return [_gcs(self._address, target)]
        if (named := read_gcs_address(self.dashboard())) is None:
            raise SourceError("No node has reported yet.")
        inner, hosts = parse_address(named), [url.host]
        if inner.host != url.host and _is_here(url.host) and _is_own(inner.host):
            hosts.append(inner.host)
        if url.scheme == "https" and target.tls is None:  # what was meant for TLS stays in it
            target = target.model_copy(update={"token": None})
        return [_gcs(Address("", host, inner.port), target) for host in hosts]

    def close(self) -> None:
        for client in (self.gcs, self._dashboard):
            if client is not None:
                client.close()


def connect(target: Target) -> Link:
    if target.address is None:
        raise SourceError(target.problem)
    address = parse_address(target.address)
    if address.is_url:
        link = _through(_dashboard(address, target), target, address)
        link.find_gcs()
        return link
    try:
        gcs, session = _first([_gcs(address, target)])
    except AuthError:
        raise
    except SourceError as no_gcs:
        return _instead(no_gcs, target, address)
    link = Link(target, address, session)
    link.gcs = gcs
    return link


def _instead(no_gcs: SourceError, target: Target, address: Address) -> Link:
    """The port may be the dashboard's; or that is where it was named, or on its default port."""
    changed = isinstance(no_gcs, ProtocolError)
    port = None if address.scheme == "ray" or changed else address.port
    if named := target.dashboard_url:  # the headers are for that URL, and for no guess at another
        make = _dashboard(parse_address(named), target)
    else:
        make = _dashboard(
            Address("http", address.host, port or DASHBOARD_PORT), target, named=False
        )
    try:
        link = _through(make, target, address)
    except AuthError:
        raise
    except SourceError as error:
        advice = " Pass the dashboard's URL instead." * (address.scheme == "ray" or changed)
        raise SourceError(f"{no_gcs} {error}" if named else f"{no_gcs}{advice}") from None
    if changed:
        link.give_up_gcs(str(no_gcs))
    elif port is not None and not named:
        link.find_gcs()
    else:
        link.no_gcs = "Its GCS port cannot be reached."
    return link


def _through(make: Callable[[], DashboardClient], target: Target, address: Address) -> Link:
    dashboard, session = _first([make])
    link = Link(target, address, session)
    link._dashboard, link._reopen = dashboard, make
    return link


def _gcs(address: Address, target: Target) -> Callable[[], GcsClient]:
    """The port of Ray Client says nothing of the others, so Ray's default is tried."""
    port = None if address.scheme == "ray" else address.port
    return lambda: GcsClient(Address("", address.host, port or GCS_PORT), target)


def _dashboard(
    url: Address, target: Target, *, named: bool = True
) -> Callable[[], DashboardClient]:
    use_proxy = named and not _is_loopback(url.host)
    return lambda: DashboardClient(url, target, use_proxy=use_proxy)


def _first(
    makers: Iterable[Callable[[], Client]], session: str | None = None
) -> tuple[Client, str]:
    """The first client that answers, and belongs to `session` if one is given."""
    errors = []
    for make in makers:
        client = make()
        try:
            found = client.open()
            if session not in (None, found):
                raise SourceError(
                    f"{client.address} belongs to another cluster. "
                    "Pass this cluster's dashboard as dashboard_url=."
                )
        except SourceError as error:
            client.close()
            errors.append(error)
        else:
            return client, found
    raise errors[0]


def _is_loopback(host: str) -> bool:
    with contextlib.suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _is_own(host: str) -> bool:
    """Whether it is an outward address of this machine. A loopback one may be a forwarded port."""
    return not _is_loopback(host) and _is_here(host)


def _is_here(host: str) -> bool:
    """Only an address of this machine can be bound. Nothing is sent."""
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            probe.bind((host, 0))
    except (OSError, TypeError, UnicodeError):
        return False
    return True
