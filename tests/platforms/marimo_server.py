"""A real marimo on loopback, as the editor or as an app, driven in Chromium."""

import contextlib
import secrets
import sys
import tempfile
import textwrap
from pathlib import Path

from ipyray._demo.machines import free_ports
from tests.platforms.hosts import environment_with, is_listening, running
from tests.support.lab import Tab

SETTINGS = """
[runtime]
auto_instantiate = true
[display]
theme = "system"
default_width = "medium"
"""


class Marimo:
    def __init__(self, browser, url):
        self._browser, self._url, self.tabs = browser, url, []

    def visit(self):
        self.tabs.append(tab := Tab(self._browser, self._url))
        return tab


@contextlib.contextmanager
def marimo(browser, *cells, mode="edit"):
    """No visitor's page may log an error, or ask an outside host."""
    with tempfile.TemporaryDirectory(prefix="marimo", dir="/tmp") as folder:
        home, token, (port,) = Path(folder), secrets.token_hex(16), free_ports(1)
        (home / ".marimo.toml").write_text(SETTINGS)
        bodies = (textwrap.indent(textwrap.dedent(cell).strip(), "    ") for cell in cells)
        source = "".join(f"\n@app.cell\ndef _():\n{body}\n    return\n" for body in bodies)
        (home / "notebook.py").write_text(f"import marimo\napp = marimo.App()\n{source}")
        command = [sys.executable, "-m", "marimo", mode, "notebook.py", "--headless"]
        command += ["--host=127.0.0.1", f"--port={port}", f"--token-password={token}"]
        command += ["--skip-update-check"] if mode == "edit" else ["--session-ttl=1"]
        with running(command, home, environment_with("marimo", home), lambda: is_listening(port)):
            server = Marimo(browser, f"http://127.0.0.1:{port}/?access_token={token}")
            try:
                yield server
                for tab in server.tabs:
                    assert (tab.errors, tab.outside) == ([], [])
            finally:
                for tab in server.tabs:
                    tab.page.context.close()
