"""A real JupyterLab or Voila on loopback, driven in Chromium."""

import contextlib
import itertools
import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
import nbformat
from playwright.sync_api import expect, sync_playwright

from ipyray._demo.head import isolated_environment
from ipyray._demo.machines import free_ports
from tests.support.waiting import eventually

expect.set_options(timeout=90_000)
TABS = (
    "Usage",
    "Nodes",
    "Bundles",
    "Tasks",
    "Actors",
    "Waiting",
    "Failures",
    "Train",
    "Data",
    "Batch LLM",
    "Tune",
)
_NOTEBOOK = "window.jupyterapp.shell.currentWidget"
_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "notebook-extension/tracker": {"windowingMode": "none"},
}


def write_settings(home):
    for name, values in _SETTINGS.items():
        path = home / f".jupyter/lab/user-settings/@jupyterlab/{name}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))


@contextlib.contextmanager
def chromium():
    """The system's if there is one, else the one that `playwright install` fetched."""
    path = next(filter(None, map(shutil.which, ["chromium", "chromium-browser"])), None)
    quiet = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=quiet)
        try:
            yield browser
        finally:
            browser.close()


class Tab:
    """One browser tab. Requests to any host but loopback are noted, and never sent."""

    def __init__(self, browser, url, width=1180, scale=1, **options):
        self.page = browser.new_page(
            viewport={"width": width, "height": 1400}, device_scale_factor=scale, **options
        )
        self.page.set_default_timeout(90_000)
        self.errors, self.outside, self.frames = [], [], []
        self.page.on(
            "websocket", lambda x: x.on("framereceived", lambda y: self.frames.append(len(y)))
        )
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_error)
        self.page.route(lambda to: to.startswith("http") and "//127.0.0.1:" not in to, self._refuse)
        self.page.goto(url)

    def _note_error(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def _refuse(self, route):
        self.outside.append(route.request.url)
        route.abort()

    def until(self, check, seconds=120):
        return eventually(check, seconds, lambda wait: self.page.wait_for_timeout(1000 * wait))

    def await_kernel(self):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.connectionStatus === 'connected'")

    def add(self, source):
        """Append a cell, and return its index."""
        return self.page.evaluate(
            f"""source => {{
                const cells = {_NOTEBOOK}.model.sharedModel;
                cells.addCell({{cell_type: "code", source, metadata: {{trusted: true}}}});
                return cells.cells.length - 1;
            }}""",
            source,
        )

    def start(self, index, wait=False):
        self.page.evaluate(
            f"""async ([index, wait]) => {{
                {_NOTEBOOK}.content.activeCellIndex = index;
                const done = window.jupyterapp.commands.execute("notebook:run-cell");
                if (wait) await done;
            }}""",
            [index, wait],
        )

    def run(self, source):
        """Run code in a new cell, and return the text of its outputs."""
        index = self.add(source)
        self.start(index, wait=True)
        return self.text(index)

    def show(self, source):
        """Run code in a new cell, and return a locator for the views in its output."""
        index = self.add(source)
        self.start(index, wait=True)
        self.text(index)
        return self.cell(index).locator(".ipyray .widget")

    def cell(self, index):
        return self.page.locator(".jp-Notebook .jp-Cell").nth(index)

    def outputs(self, index):
        return self.page.evaluate(f"i => {_NOTEBOOK}.model.cells.get(i).outputs.toJSON()", index)

    def text(self, index):
        outputs = self.outputs(index)
        assert not [out["traceback"] for out in outputs if out["output_type"] == "error"]
        return "".join("".join(out.get("text") or out["data"]["text/plain"]) for out in outputs)

    def command(self, name, **arguments):
        script = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def save(self):
        """Save the notebook, and return its path on the server."""
        self.page.evaluate(f"async () => {{ await {_NOTEBOOK}.context.save() }}")
        return self.page.evaluate(f"{_NOTEBOOK}.context.path")

    def restart_kernel(self):
        self.page.evaluate(f"async () => {{ await {_NOTEBOOK}.sessionContext.restartKernel() }}")

    def reload(self):
        self.save()
        self.page.reload()
        self.await_kernel()


class Server:
    def __init__(self, browser, app="jupyterlab", python=sys.executable):
        self._browser, self._app = browser, app
        self._names, self._token = itertools.count(), secrets.token_hex(16)
        self.home = Path(tempfile.mkdtemp(prefix="lab", dir="/tmp"))
        # A ray.init() in these kernels has Ray's defaults, but stays on loopback.
        environment = isolated_environment(self.home)
        del environment["RAY_AUTH_MODE"]
        environment = {k: v for k, v in environment.items() if not k.startswith(("JUPYTER", "XDG"))}
        environment["PATH"] = f"{Path(python).parent}{os.pathsep}{environment['PATH']}"
        write_settings(self.home)
        (port,) = free_ports(1)
        self.url = f"http://127.0.0.1:{port}"
        own = "--ip=127.0.0.1", "--allow-root", f"--IdentityProvider.token={self._token}"
        flags = {
            "voila": ["--Voila.ip=127.0.0.1", f"--token={self._token}"],
            "notebook": [*own, "--JupyterNotebookApp.expose_app_in_browser=True"],
            "jupyterlab": [*own, "--expose-app-in-browser", "--LabApp.extension_manager=readonly"],
        }[app]
        with (self.home / "server.log").open("w") as log:
            self._process = subprocess.Popen(
                [python, "-m", app, "--no-browser", f"--port={port}", *flags],
                cwd=self.home,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    @property
    def pid(self):
        return self._process.pid

    def _request(self, method, path):
        with contextlib.suppress(httpx.TransportError):
            return httpx.request(
                method, self.url + path, params={"token": self._token}, trust_env=False, timeout=60
            )

    @contextlib.contextmanager
    def notebook(self, *sources, **look):
        """A tab on a new notebook, with a kernel of its own."""
        eventually(lambda: self._request("GET", "/api"))
        name = f"notebook{next(self._names)}"
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        cells = [nbformat.v4.new_code_cell(source) for source in sources or ["import ipyray"]]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        nbformat.write(notebook, self.home / f"{name}.ipynb")
        routes = {"voila": "voila/render", "notebook": "notebooks"}
        route = routes.get(self._app, f"lab/workspaces/{name}/tree")
        tab = Tab(self._browser, f"{self.url}/{route}/{name}.ipynb?token={self._token}", **look)
        try:
            if self._app != "voila":
                tab.await_kernel()
                if tab.page.evaluate("window.jupyterapp.shell.leftCollapsed === false"):
                    tab.command("application:toggle-left-area")
                tab.start(0, wait=True)
            yield tab
        finally:
            tab.page.context.close()
            if self._app != "voila" and self._process.poll() is None:
                for session in self._request("GET", "/api/sessions").json():
                    self._request("DELETE", f"/api/sessions/{session['id']}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.terminate()  # it shuts its kernels down first
        try:
            self._process.wait(30)
        except subprocess.TimeoutExpired:
            self._process.kill()
        shutil.rmtree(self.home, ignore_errors=True)
