"""From an address to open clients.

Only the host that was named is dialled, or this machine under another of its names. What a
cluster says of its own addresses is used for the port alone: its 127.0.0.1 need not be ours.
"""

import ipaddress
import socket
import threading
import time
from collections.abc import Callable, Iterable
from typing import TypeVar

from ipyray.backends.errors import AuthError, SourceError
from ipyray.backends.gcs.client import GcsClient
from ipyray.backends.http.client import DashboardClient
from ipyray.backends.http.physical import read_gcs_address
from ipyray.backends.model.address import Address, parse_address
from ipyray.backends.model.request import Target

GCS_PORT, DASHBOARD_PORT = 6379, 8265
FIRST_REPORT = 10.0
"""Seconds that a new dashboard is given to hear from its first node."""
NO_DASHBOARD = "The cluster runs no dashboard."

Client = TypeVar("Client", GcsClient, DashboardClient)


class Link:
    """The clients of one life of one cluster."""

    def __init__(
        self, target: Target, gcs: GcsClient, session: str, dashboard: DashboardClient | None
    ) -> None:
        self.gcs, self.session = gcs, session
        self._target, self._dashboard = target, dashboard
        self._opening = threading.Lock()

    def dashboard(self, port: int | None) -> DashboardClient:
        """Opened on first use. `port` is the one that the GCS names."""
        with self._opening:
            if self._dashboard is None:
                self._dashboard, _ = _first(self._dashboards(port), self.session)
            return self._dashboard

    def _dashboards(self, port: int | None) -> list[Callable[[], DashboardClient]]:
        if self._target.dashboard_url is not None:
            return [_dashboard(parse_address(self._target.dashboard_url), self._target)]
        if port is None:
            raise SourceError(NO_DASHBOARD)
        host = self.gcs.address.host
        # By default a dashboard listens on loopback alone.
        hosts = ["127.0.0.1", host] if host != "127.0.0.1" and _is_here(host) else [host]
        return [_dashboard(Address("http", h, port), self._target, named=False) for h in hosts]

    def close(self) -> None:
        self.gcs.close()
        if self._dashboard is not None:
            self._dashboard.close()


def connect(target: Target) -> Link:
    if target.address is None:
        raise SourceError(target.problem)
    address = parse_address(target.address)
    if address.is_url:
        return _from_dashboard(target, *_first([_dashboard(address, target)]))
    # The port of Ray Client says nothing of the others, so Ray's defaults are tried.
    port = None if address.scheme == "ray" else address.port
    try:
        gcs, session = _first([_gcs(address.host, port or GCS_PORT, target)])
    except AuthError:
        raise
    except SourceError as no_gcs:
        if target.dashboard_url is not None:
            raise  # the headers are for that URL, and for no guess at another
        url = Address("http", address.host, port or DASHBOARD_PORT)
        try:
            dashboard, session = _first([_dashboard(url, target, named=False)])
        except AuthError:
            raise
        except SourceError:
            raise no_gcs from None
        return _from_dashboard(target, dashboard, session)
    return Link(target, gcs, session, None)


def _from_dashboard(target: Target, dashboard: DashboardClient, session: str) -> Link:
    try:
        return Link(target, _gcs_behind(dashboard, session, target), session, dashboard)
    except BaseException:
        dashboard.close()
        raise


def _gcs_behind(dashboard: DashboardClient, session: str, target: Target) -> GcsClient:
    url, until = dashboard.address, time.monotonic() + FIRST_REPORT
    while (named := read_gcs_address(dashboard)) is None and time.monotonic() < until:
        time.sleep(0.5)
    if named is None:
        raise SourceError(f"The cluster behind {url} has reported no node yet. Wait a moment.")
    inner = parse_address(named)
    port, hosts = inner.port or GCS_PORT, [url.host]
    if inner.host != url.host and _is_here(url.host) and _is_here(inner.host):
        hosts.append(inner.host)
    if url.scheme == "https":  # a token that was meant for TLS is not sent in the clear
        target = target.model_copy(update={"token": None})
    try:
        return _first([_gcs(host, port, target) for host in hosts], session)[0]
    except SourceError:
        raise SourceError(
            f"The dashboard at {url} answers, but its cluster's GCS could not be read at "
            f"{Address('', url.host, port)}. Forward that port too, or pass the GCS's address "
            "with this URL as dashboard_url=."
        ) from None


def _gcs(host: str, port: int, target: Target) -> Callable[[], GcsClient]:
    return lambda: GcsClient(Address("", host, port), target)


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
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _is_here(host: str) -> bool:
    """Only an address of this machine can be bound. Nothing is sent."""
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            probe.bind((host, 0))
    except OSError:
        return False
    return True
