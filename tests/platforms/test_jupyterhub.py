"""ipyray in a user's server on JupyterHub, and the recipe of docs/recipes.md."""

import re

import pytest
from playwright.sync_api import expect

import ipyray
from ipyray._demo.machines import free_ports
from ipyray.backends.core.errors import SourceError
from tests.browser.test_logs import blocked, show_panel
from tests.platforms.hosts import ROOT
from tests.platforms.hub import USER, jupyterhub
from tests.support.frames import rows
from tests.support.lab import TABS, Tab
from tests.support.waiting import eventually

RECIPES = (ROOT / "docs" / "recipes.md").read_text()
(RECIPE,) = re.findall(r"## JupyterHub\n.*?```python\n(.*?)```", RECIPES, re.DOTALL)
(ROUTE,) = re.findall(r"## JupyterHub\n.*?```py title.*?\n(.*?)```", RECIPES, re.DOTALL)
START = """
import ray
ray.init(num_cpus=1, object_store_memory=2**27, log_to_driver=False, dashboard_port={port})

@ray.remote
class Embedder:
    def say(self, text):
        print(text)

actor = Embedder.options(name="embedder-1").remote()
ray.get(actor.say.remote("loading weights"))
"""


@pytest.fixture(scope="module")
def port():
    """Of Ray's dashboard."""
    return free_ports(1)[0]


@pytest.fixture(scope="module")
def hub(browser, port):
    with jupyterhub(browser, ROUTE.replace("8265", str(port))) as running:
        yield running


@pytest.fixture(scope="module")
def notebook(hub):
    tab = hub.log_in("import ipyray")
    yield tab
    tab.page.context.close()


@pytest.fixture(scope="module")
def proxied(hub, notebook, port):
    """Starts Ray in the notebook, and gives the address of its dashboard through the hub."""
    notebook.run(START.format(port=port))
    yield f"{hub.url}/user/{USER}/ray"
    notebook.run("ray.shutdown()")


@pytest.fixture
def tab(notebook):
    yield notebook
    assert (notebook.errors, notebook.outside) == ([], [])


@pytest.fixture
def ray_token(hub, proxied):
    return (hub.home / ".ray" / "auth_token").read_text().strip()


def test_every_tab_of_a_replay_draws(tab):
    assert "/team/jupyter/user/ada/lab" in tab.page.url
    view = tab.show("ipyray.dashboard(ipyray.replay())")
    for title in TABS:
        view.get_by_role("tab", name=title).click()
        expect(view.get_by_role("tabpanel", name=title)).not_to_be_empty()
    tab.command("notebook:clear-all-cell-outputs")


def test_a_log_follows_and_a_report_is_saved_while_a_cell_runs(tab, browser, tmp_path):
    (tmp_path / "stdout").write_text("first\n")
    view, panel = show_panel(tab, tmp_path)
    with blocked(tab, tmp_path):
        for line in ("second", "third"):
            (tmp_path / "stdout").write_text(f"{line}\n")
            expect(panel.get_by_role("log")).to_have_text(line)
        with tab.page.expect_download() as download:
            view.get_by_role("button", name="Save report").click()
        download.value.save_as(path := tmp_path / download.value.suggested_filename)
    tab.run("view.close()")

    report = Tab(browser, path.as_uri())
    report.page.get_by_role("tab", name="Tasks").click()
    expect(report.page.get_by_role("tabpanel")).to_contain_text("embed")
    report.page.context.close()
    assert (report.errors, report.outside) == ([], [])


@pytest.mark.parametrize("login", [{}, {"Authorization": "token wrong"}], ids=["none", "wrong"])
def test_without_the_users_token_the_hub_shows_nothing(hub, notebook, login):
    proxied = f"{hub.url}/user/{USER}/ray"
    with pytest.raises(SourceError) as caught:
        ipyray.snapshot(proxied, headers=login, verify=str(hub.ca_file))
    assert [problem.code for problem in caught.value.problems] == ["redirected"]


@pytest.mark.ray
def test_a_real_actors_log_follows_while_a_cell_runs(tab, proxied, tmp_path):
    view = tab.show("ipyray.dashboard()")
    with blocked(tab, tmp_path, "ray.get(actor.say.remote('a batch')); time.sleep(1)"):
        view.get_by_role("tab", name="Actors").click()
        view.get_by_role("button", name="embedder-1").click()
        expect(view.get_by_role("log")).to_contain_text("loading weights\na batch")
        seen = view.get_by_role("log").inner_text().count("a batch")
        tab.until(lambda: view.get_by_role("log").inner_text().count("a batch") > seen)


@pytest.mark.ray
def test_the_recipe_reads_a_dashboard_through_the_hub(tab, hub, proxied, ray_token):
    code = RECIPE.replace("https://hub/user/NAME/ray", proxied)
    code = code.replace("token …", f"token {hub.token}").replace("…", ray_token)
    view = tab.show(code)
    view.get_by_role("tab", name="Actors").click()
    view.get_by_role("button", name="embedder-1").click()
    expect(view.get_by_role("log")).to_contain_text("loading weights")


@pytest.mark.ray
def test_a_script_outside_the_hub_reads_it_too(hub, proxied, ray_token):
    login = {"Authorization": f"token {hub.token}"}
    with ipyray.watch(proxied, headers=login, token=ray_token, verify=str(hub.ca_file)) as cluster:
        eventually(lambda: rows(cluster.actors, "state", name="embedder-1") == ["ALIVE"])
        assert {via.partition("+")[0] for via in cluster.sources.via.dropna()} == {"http"}
