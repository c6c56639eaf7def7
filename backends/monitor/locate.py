"""Which cluster the options mean right now. It reads attributes and files, and calls no Ray."""

import contextlib
import os
import re
import sys
from pathlib import Path
from typing import Any

from ipyray.backends.errors import ArgumentError
from ipyray.backends.model.address import parse_address
from ipyray.backends.model.request import Target, Tls
from ipyray.backends.monitor.options import Options
from ipyray.backends.monitor.tokens import find_token

NOT_ATTACHED = (
    "This Python process is not attached to a Ray cluster. Call ray.init(), pass an address "
    'such as "head:6379" or "auto", or try ipyray.dashboard(ipyray.demo().address).'
)
NONE_LOCAL = (
    "No Ray cluster was found on this machine, and RAY_ADDRESS names none. "
    "Start one with ray.init() or `ray start --head`, or pass an address such as "
    '"head:6379" or the one that the demo printed.'
)


def locate(options: Options) -> Target:
    address, origin = options.address, None
    if address in (None, "auto"):
        address, origin = _attached() or _from_variables() or (address, None)
    if address is None:
        return Target(problem=NOT_ATTACHED)
    if address == "auto":
        address, origin = _started_here(), "the latest cluster on this machine"
        if address is None:
            return Target(problem=NONE_LOCAL)
    try:
        address = str(parse_address(address))
    except ArgumentError as error:
        return Target(problem=f"{origin}: {error}" if origin else str(error))
    token = find_token(options.token)
    return Target(
        address=address,
        origin=origin,
        token=token.value,
        token_origin=token.origin,
        dashboard_url=options.dashboard_url,
        headers=dict(options.headers),
        verify=options.verify,
        tls=_tls(),
    )


def _tls() -> Tls | None:
    if os.environ.get("RAY_USE_TLS", "").strip().lower() not in ("1", "true"):
        return None
    names = {"authority": "CA_CERT", "certificate": "SERVER_CERT", "key": "SERVER_KEY"}
    paths = {field: os.environ.get(f"RAY_TLS_{name}", "").strip() for field, name in names.items()}
    return Tls(**{field: os.path.abspath(x) if x else None for field, x in paths.items()})  # noqa: PTH100


def _attached() -> tuple[str, str] | None:
    if _peek("ray._private.worker", "global_worker", "connected") and (
        address := _peek("ray._private.worker", "global_worker", "node", "gcs_address")
    ):
        return str(address), "ray.init()"
    if address := _peek("ray.util.client", "_default_context", "client_worker", "_conn_str"):
        return f"ray://{address}", "ray.init(), with a guess at Ray's default ports"
    return None


def _peek(module: str, *names: str) -> Any:
    """Ray may be half imported, or shutting down on another thread."""
    found: Any = sys.modules.get(module)
    for name in names:
        found = getattr(found, name, None)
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
                made = (session if host else path).lstat().st_mtime
                found.append((made, host + match[0]))
    return max(found)[1] if found else None
