"""Finds the cluster that the options mean right now. It never imports or calls Ray."""

import contextlib
import os
import re
import sys
from pathlib import Path
from typing import Any

from ipyray.backends.core.address import parse_address
from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.proxies import proxy_variables
from ipyray.backends.core.target import RAY_INIT, Target, Tls
from ipyray.backends.monitor.options import Options
from ipyray.backends.monitor.tokens import find_token


def locate(options: Options) -> Target:
    address, origin = options.address, None
    if address in (None, "auto"):
        address, origin = _attached() or _from_variables() or (address, None)
    if address is None:
        return Target(problem=Problem.of("not_attached"))
    if address == "auto":
        address, origin = _started_here(), "the latest cluster on this machine"
        if address is None:
            return Target(problem=Problem.of("no_local_cluster"))
    try:
        address = str(parse_address(address))
    except ArgumentError as error:
        details = f"{origin}: {error}" if origin else error
        return Target(problem=Problem.of("bad_address", details=details))
    token = find_token(options.token)
    return Target(
        address=address,
        origin=origin,
        token=token.value,
        token_origin=token.origin,
        token_problem=token.problem,
        dashboard_url=options.dashboard_url,
        headers=dict(options.headers),
        verify=(options.verify is True and _ca_bundle()) or options.verify,
        tls=_tls(),
        proxies=proxy_variables(),
        notify_urls=options.notify_urls,
    )


def _ca_bundle() -> str | None:
    """Ray's HTTP client, `requests`, trusts the file that these variables name."""
    path = os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE")
    return os.path.abspath(path) if path and os.path.isfile(path) else None  # noqa: PTH100, PTH113


def _tls() -> Tls | None:
    if os.environ.get("RAY_USE_TLS", "").strip().lower() not in ("1", "true"):
        return None
    names = {"authority": "CA_CERT", "certificate": "SERVER_CERT", "key": "SERVER_KEY"}
    paths = {field: os.environ.get(f"RAY_TLS_{name}", "").strip() for field, name in names.items()}
    return Tls(**{field: os.path.abspath(x) if x else None for field, x in paths.items()})  # noqa: PTH100


def _attached() -> tuple[str, str] | None:
    if _loaded_attribute("ray._private.worker", "global_worker", "connected") and (
        address := _loaded_attribute("ray._private.worker", "global_worker", "node", "gcs_address")
    ):
        return str(address), RAY_INIT
    if address := _loaded_attribute(
        "ray.util.client", "_default_context", "client_worker", "_conn_str"
    ):
        return f"ray://{address}", "ray.init(), with a guess at Ray's default ports"
    return None


def _loaded_attribute(module: str, *names: str) -> Any:
    """An attribute of a module, or None. Ray may be half imported, or shutting down."""
    found: Any = sys.modules.get(module)
    try:
        for name in names:
            found = getattr(found, name, None)
    except AssertionError:  # Ray's properties assert that ray.init() has got far enough
        return None
    return found


def _from_variables() -> tuple[str, str] | None:
    for name in ("RAY_ADDRESS", "RAY_API_SERVER_ADDRESS"):
        # "local" tells ray.init() to start a new cluster, so it names none.
        if (value := os.environ.get(name, "").strip()) not in ("", "local"):
            return value, name
    return None


def _started_here() -> str | None:
    """`ray start` leaves its address in a file; `ray.init()` leaves only its port."""
    variables = ["RAY_TMPDIR", *(["TMPDIR"] if sys.platform == "linux" else [])]
    root = Path(next(filter(None, map(os.environ.get, variables)), "/tmp"), "ray")
    session, found = root / "session_latest", []
    places = [
        (root / "ray_current_cluster", "", r"\S+"),
        *((path, "127.0.0.1:", r"\d+") for path in session.glob("gcs_server_port_*")),
    ]
    if len(places) == 1:  # older Rays write no such file
        places += [(session / "logs" / "gcs_server.out", "127.0.0.1:", r"(?<=on port )\d+")]
    for path, host, pattern in places:
        with contextlib.suppress(OSError), path.open("rb") as file:
            if match := re.search(pattern, file.read(2**14).decode(errors="replace")):
                modified = (session if host else path).lstat().st_mtime
                found.append((modified, host + match[0]))
    return max(found)[1] if found else None
