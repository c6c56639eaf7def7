"""A real JupyterHub on loopback: with HTTPS, under a URL prefix, and with one user."""

import contextlib
import secrets
import ssl
import sys
import tempfile
from pathlib import Path

import httpx
import nbformat
import trustme

from ipyray._demo.machines import free_ports
from tests.platforms.hosts import environment_with, running
from tests.support.lab import Tab, write_settings

USER = "ada"


class Hub:
    def __init__(self, browser, home):
        self._browser, self.home = browser, home
        self._ports, self._password = free_ports(3), secrets.token_hex(16)
        self.url = f"https://127.0.0.1:{self._ports[0]}/team/jupyter"
        self.ca_file, authority = home / "ca.crt", trustme.CA()
        authority.cert_pem.write_to_path(self.ca_file)
        certificate = authority.issue_cert("127.0.0.1")
        certificate.private_key_and_cert_chain_pem.write_to_path(home / "hub.pem")
        self.token = secrets.token_hex(16)
        """The user's API token."""

    def configuration(self, environment):
        _, api, hub = self._ports
        return {
            "JupyterHub": {
                "bind_url": self.url,
                "hub_bind_url": f"http://127.0.0.1:{hub}",
                "ssl_key": str(self.home / "hub.pem"),
                "ssl_cert": str(self.home / "hub.pem"),
                "authenticator_class": "dummy",
                "spawner_class": "simple",
                "api_tokens": {self.token: USER},
            },
            "ConfigurableHTTPProxy": {"api_url": f"http://127.0.0.1:{api}"},
            "Authenticator": {"allowed_users": {USER}},
            "DummyAuthenticator": {"password": self._password},
            "SimpleLocalProcessSpawner": {"home_dir_template": str(self.home)},
            "Spawner": {
                "ip": "127.0.0.1",
                "env_keep": list(environment),
                "http_timeout": 120,
                "args": [
                    "--allow-root",
                    "--LabApp.expose_app_in_browser=True",
                    "--LabApp.extension_manager=readonly",
                    "--ServerApp.jpserver_extensions=jupyter_server_proxy=True",
                ],
            },
        }

    def is_up(self):
        trust = ssl.create_default_context(cafile=self.ca_file)
        with contextlib.suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/hub/health", verify=trust, trust_env=False).is_success

    def log_in(self, source):
        """A tab on a new notebook, whose first cell has run."""
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        cells = [nbformat.v4.new_code_cell(source)]
        notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
        nbformat.write(notebook, self.home / "work.ipynb")
        url = f"{self.url}/hub/user-redirect/lab/tree/work.ipynb"
        tab = Tab(self._browser, url, ignore_https_errors=True)
        tab.page.get_by_label("Username").fill(USER)
        tab.page.get_by_label("Password").fill(self._password)
        tab.page.get_by_role("button", name="Sign in").click()
        tab.await_kernel()
        tab.start(0, wait=True)
        tab.text(0)
        return tab


@contextlib.contextmanager
def jupyterhub(browser, server_config):
    with tempfile.TemporaryDirectory(prefix="hub", dir="/tmp") as folder:
        hub = Hub(browser, home := Path(folder))
        environment = environment_with("jupyterhub", home)
        write_settings(home)
        (home / ".jupyter" / "jupyter_server_config.py").write_text(server_config)
        settings = f"c.merge(type(c)({hub.configuration(environment)}))"
        (home / "jupyterhub_config.py").write_text(settings)
        with running([sys.executable, "-m", "jupyterhub"], home, environment, hub.is_up):
            yield hub
