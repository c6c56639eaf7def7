"""`ipyray app`: serves the dashboard with Voila, from a notebook of one cell."""

import importlib.util
import json
import os
import signal
import tempfile
import warnings
from html import escape
from pathlib import Path

from ipyray._jupyter import run_server
from ipyray.backends.core.address import parse_address
from ipyray.backends.core.errors import IpyrayError
from ipyray.backends.monitor.child_process import module_command
from ipyray.backends.monitor.replay import Replay, replay_if_file

_ADDRESS, _FILE = "IPYRAY_APP_ADDRESS", "IPYRAY_APP_FILE"
"""These pass the source to the cell, so that the user's text never becomes code."""
_CELL = f"from {__name__} import page; page()"
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_LOOPBACK = "127.0.0.1", "::1", "localhost"


def serve(source: str, *, host: str, port: int, browser: bool) -> int:
    if importlib.util.find_spec("voila") is None:
        raise IpyrayError(
            'The app needs Voila. Install ipyray with its "voila" extra: '
            'pip install ".[voila]" in its checkout.'
        )
    if isinstance(replay_if_file(source), Replay):
        variables = {_ADDRESS: "", _FILE: str(Path(source.strip()).expanduser().resolve())}
    else:
        parse_address(source)
        variables = {_ADDRESS: source, _FILE: ""}
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="ipyray") as folder:
        notebook = Path(folder, "ipyray.ipynb")
        cell = {"cell_type": "code", "source": _CELL, "metadata": {}, "outputs": []}
        body = {"cells": [cell | {"execution_count": None}], "metadata": {"kernelspec": _KERNEL}}
        notebook.write_text(json.dumps(body | {"nbformat": 4, "nbformat_minor": 4}))
        command = [*module_command(f"{__package__}.voila_server"), str(notebook)]
        command += [f"--Voila.ip={host}", f"--port={port}", *([] if browser else ["--no-browser"])]
        command += [] if host in _LOOPBACK else ["--token"]
        return run_server(command, variables)


def page() -> object:
    """What a visitor sees. It runs in that visitor's kernel."""
    import ipywidgets

    import ipyray

    warnings.simplefilter("ignore")
    path = os.environ[_FILE]
    try:
        if path and not Path(path).exists():
            raise IpyrayError(
                f"{path} has been moved or deleted. Put it back and reload this page, "
                "or start the app again with the new path."
            )
        return ipyray.dashboard(ipyray.replay(path) if path else os.environ[_ADDRESS])
    except IpyrayError as error:
        return ipywidgets.HTML(
            '<div class="ipyray-error tex2jax_ignore mathjax_ignore" role="alert">'
            f"<h1>The dashboard cannot be shown</h1><p>{escape(str(error))}</p></div>"
        )
