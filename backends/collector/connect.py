"""Opens the clients for an address.

ipyray connects only to the host that was named, or to this machine under another of its names.
Of an address that a cluster reports, only the port is used: its 127.0.0.1 may be another machine.
"""

import socket
import threading
import urllib.request
from collections.abc import Callable, Iterable
from typing import TypeVar

from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.http.physical import read_gcs_address
from ipyray.backends.core.address import Address, parse_address
from ipyray.backends.core.errors import AuthError, IpyrayError, ProtocolError, SourceError
from ipyray.backends.core.log import logger
from ipyray.backends.core.problems import Problem, text_of
from ipyray.backends.core.proxies import Proxy, grpc_uses_proxies, http_proxy, is_loopback
from ipyray.backends.core.target import Target

GCS_PORT, DASHBOARD_PORT = 6379, 8265

Client = TypeVar("Client", GcsClient, DashboardClient)


class Connection:
    """The clients for one session of one cluster: the GCS, the dashboard, or both."""

    def __init__(self, target: Target, address: Address, session: str) -> None:
        self.session = session
        self.gcs: GcsClient | None = None
        self.gcs_problems: list[Problem] = []
        """Why the dashboard alone is read."""
        self.dashboard_port: int | None = None
        """The port that the GCS reports."""
        self.protocol_changed = False
        """Whether the GCS speaks another protocol, so that it is not tried again."""
        self._refused = False
        self._target, self._address = target, address
        self._dashboard: DashboardClient | None = None
        self._reopen: Callable[[], DashboardClient] | None = None
        self._opening = threading.Lock()

    @property
    def may_find_gcs(self) -> bool:
        """A GCS that refused the token may be another cluster's, so it is not tried again."""
        return not (self.protocol_changed or self._refused)

    @property
    def secrets(self) -> tuple[str, ...]:
        return self._target.secrets

    @property
    def has_dashboard(self) -> bool:
        return bool(self._reopen or self._target.dashboard_url or self.dashboard_port)

    def dashboard(self) -> DashboardClient:
        """The client is opened on first use."""
        with self._opening:
            if self._dashboard is None:
                self._dashboard, _ = _first_to_answer(self._dashboard_candidates(), self.session)
            return self._dashboard

    def forget_dashboard(self) -> None:
        """The next server at that address may be another cluster's, and must ask for the token."""
        old, self._dashboard = self._dashboard, None
        if old is not None:
            old.close()

    def _dashboard_candidates(self) -> list[Callable[[], DashboardClient]]:
        if self._reopen is not None:
            return [self._reopen]
        if self._target.dashboard_url is not None:
            return [_dashboard(parse_address(self._target.dashboard_url), self._target)]
        if self.dashboard_port is None and not self.protocol_changed:
            raise SourceError.of("no_dashboard")
        host, port = self._address.host, self.dashboard_port or DASHBOARD_PORT
        # By default a dashboard listens on loopback alone.
        hosts = ["127.0.0.1", host] if _is_own_network_address(host) else [host]
        return [_dashboard(Address("http", h, port), self._target, named=False) for h in hosts]

    def give_up_gcs(self, problems: list[Problem]) -> None:
        logger.warning("Switching from the GCS to the dashboard: %s", text_of(problems))
        self.gcs, self.gcs_problems, self.protocol_changed = None, problems, True

    def find_gcs(self) -> None:
        """The dashboard can be read without the GCS, so a failure is only noted."""
        try:
            self.gcs, self.gcs_problems = (
                _first_to_answer(self._gcs_candidates(), self.session)[0],
                [],
            )
        except ProtocolError as error:
            self.give_up_gcs(error.problems)
        except AuthError:
            self._refused, self.gcs_problems = True, [Problem.of("gcs_refused")]
        except IpyrayError as error:
            if not self.gcs_problems:
                logger.info("The GCS cannot be reached, so the dashboard is read: %s", error)
                self.gcs_problems = [Problem.of("gcs_unreachable")]

    def _gcs_candidates(self) -> list[Callable[[], GcsClient]]:
        url, target = self.dashboard().address, self._target
        if not self._address.is_url and self._address.port != url.port:
            return [_gcs(self._address, target)]
        if (named := read_gcs_address(self.dashboard())) is None:
            raise SourceError.of("head_not_registered")
        reported, hosts = parse_address(named), [url.host]
        if (
            reported.host != url.host
            and is_this_machine(url.host)
            and _is_own_network_address(reported.host)
        ):
            hosts.append(reported.host)
        if url.scheme == "https" and target.tls is None:  # never send that token unencrypted
            target = target.model_copy(update={"token": None})
        return [_gcs(Address("", host, reported.port), target) for host in hosts]

    def close(self) -> None:
        for client in (self.gcs, self._dashboard):
            if client is not None:
                client.close()


def connect(target: Target) -> Connection:
    if target.address is None:
        raise SourceError(target.problem or Problem.of("not_attached"))
    address = parse_address(target.address)
    if address.is_url:
        connection = _connect_to_dashboard(_dashboard(address, target), target, address)
        connection.find_gcs()
        return connection
    try:
        gcs, session = _first_to_answer([_gcs(address, target)])
    except AuthError:
        raise
    except SourceError as gcs_error:
        return _connect_without_gcs(gcs_error, target, address)
    connection = Connection(target, address, session)
    connection.gcs = gcs
    return connection


def _connect_without_gcs(gcs_error: SourceError, target: Target, address: Address) -> Connection:
    """Try dashboard_url= if it is set. Otherwise try the address's port, or the default one."""
    protocol_changed = isinstance(gcs_error, ProtocolError)
    port = None if address.scheme == "ray" or protocol_changed else address.port
    if named := target.dashboard_url:  # the headers are for that URL, and for no other
        make = _dashboard(parse_address(named), target)
    else:
        make = _dashboard(
            Address("http", address.host, port or DASHBOARD_PORT), target, named=False
        )
    try:
        connection = _connect_to_dashboard(make, target, address)
    except AuthError:
        raise
    except SourceError as error:
        problems = gcs_error.problems
        if named:
            problems = [*problems, *error.problems]
        elif address.scheme == "ray" or protocol_changed:
            problems = [*problems, Problem.of("needs_dashboard_url")]
        raise SourceError(*problems) from None
    if protocol_changed:
        connection.give_up_gcs(gcs_error.problems)
    elif port is not None and not named:
        connection.find_gcs()
    else:
        logger.info("The GCS cannot be reached, so the dashboard is read: %s", gcs_error)
        connection.gcs_problems = [Problem.of("gcs_unreachable")]
    return connection


def _connect_to_dashboard(
    make: Callable[[], DashboardClient], target: Target, address: Address
) -> Connection:
    dashboard, session = _first_to_answer([make])
    connection = Connection(target, address, session)
    connection._dashboard, connection._reopen = dashboard, make
    return connection


def _gcs(address: Address, target: Target) -> Callable[[], GcsClient]:
    """Ray Client's port does not reveal the GCS's port, so the default port is tried."""
    port = None if address.scheme == "ray" else address.port
    return lambda: GcsClient(Address("", address.host, port or GCS_PORT), target)


def _dashboard(
    url: Address, target: Target, *, named: bool = True
) -> Callable[[], DashboardClient]:
    """A dashboard whose URL the user did not give is reached in the same way as its GCS."""
    use_proxy = named or grpc_uses_proxies(target.proxies)
    return lambda: DashboardClient(url, target, _proxy(url, target) if use_proxy else None)


def _proxy(url: Address, target: Target) -> Proxy | None:
    if target.proxies or urllib.request.getproxies_environment():
        return http_proxy(url, target.proxies)
    # With no variable set, these give the system's own settings on macOS.
    system = {f"{scheme}_proxy": x for scheme, x in urllib.request.getproxies().items()}
    return None if system and urllib.request.proxy_bypass(url.host) else http_proxy(url, system)


def _first_to_answer(
    candidates: Iterable[Callable[[], Client]], session: str | None = None
) -> tuple[Client, str]:
    """The first client that answers, and belongs to `session` if one is given."""
    errors = []
    for make in candidates:
        client = make()
        try:
            found = client.open()
            if session not in (None, found):
                raise SourceError.of("other_cluster", address=client.address)
        except SourceError as error:
            client.close()
            errors.append(error)
        else:
            return client, found
    raise errors[0]


def _is_own_network_address(host: str) -> bool:
    """Whether this machine has that address on a network. Loopback may be a forwarded port."""
    return not is_loopback(host) and is_this_machine(host)


def is_this_machine(host: str) -> bool:
    """Only an address of this machine can be bound. Nothing is sent."""
    try:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            probe.bind((host, 0))
    except (OSError, TypeError, UnicodeError):
        return False
    return True
