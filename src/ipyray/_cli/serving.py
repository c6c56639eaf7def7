"""`ipyray app`: serves the dashboard with Voila, from a notebook of one cell."""

import importlib.util
import json
import signal
import tempfile
from pathlib import Path

from ipyray._jupyter import run_server
from ipyray.backends.core.address import parse_address
from ipyray.backends.core.errors import IpyrayError
from ipyray.backends.monitor.child_process import module_command
from ipyray.backends.monitor.replay import Replay, replay_if_file

_VARIABLE = "IPYRAY_APP"
"""Passes the address or path to the cell, so that the user's text never becomes code."""
_CELL = f"""
import os, warnings, ipyray, ipywidgets
warnings.simplefilter("ignore")
display(ipywidgets.HTML("<style>body {{ --ipyray-height: none }}</style>"))
ipyray.dashboard(os.environ[{_VARIABLE!r}])
"""
_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
_LOOPBACK = "127.0.0.1", "::1", "localhost"


def serve(source: str, *, host: str, port: int, browser: bool) -> int:
    if importlib.util.find_spec("voila") is None:
        raise IpyrayError(
            'The app needs Voila. Install ipyray with its "voila" extra: '
            'pip install ".[voila]" in its checkout.'
        )
    if isinstance(replay_if_file(source), Replay):
        source = str(Path(source.strip()).expanduser().resolve())
    else:
        parse_address(source)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with tempfile.TemporaryDirectory(prefix="ipyray") as folder:
        notebook = Path(folder, "ipyray.ipynb")
        cell = {"cell_type": "code", "source": _CELL, "metadata": {}, "outputs": []}
        body = {"cells": [cell | {"execution_count": None}], "metadata": {"kernelspec": _KERNEL}}
        notebook.write_text(json.dumps(body | {"nbformat": 4, "nbformat_minor": 4}))
        command = [*module_command("voila"), str(notebook), f"--Voila.ip={host}"]
        command += [f"--port={port}", *([] if browser else ["--no-browser"])]
        command += [] if host in _LOOPBACK else ["--token"]
        return run_server(command, {_VARIABLE: source})
