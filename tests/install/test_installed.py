"""The package as users get it: outside the checkout, and with no Node."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from ipyray._demo.machines import free_ports
from tests.install.environments import ROOT
from tests.support.blocking import watch_through_a_blocking_cell
from tests.support.lab import Server, Tab
from tests.support.waiting import eventually


def test_the_wheel_holds_the_package_alone(environments):
    names = zipfile.ZipFile(environments.wheel()).namelist()
    assert {name.split("/")[0] for name in names if ".dist-info" not in name} == {"ipyray"}
    sources = {
        f"ipyray/{path.relative_to(ROOT)}"
        for folder in ("backends", "widgets")
        for path in (ROOT / folder).rglob("*.py")
        if "node_modules" not in path.parts
    }
    assert sources | {"ipyray/widgets/static/views.js", "ipyray/py.typed"} <= set(names)
    assert not [name for name in names if "frontend" in name]


@pytest.mark.parametrize("environment", ["from_git", "from_wheel"])
def test_the_command_is_installed(environments, environment):
    command = getattr(environments, environment)().with_name("ipyray")
    assert b"record" in subprocess.check_output([command, "--help"])


@pytest.mark.ray
def test_from_a_git_url_with_no_extras(environments, tmp_path):
    scripts = environments.from_git().parent
    script = """
import ipyray, ray
ray.init(num_cpus=3, include_dashboard=False, object_store_memory=2**27)
view = ipyray.dashboard()
assert "site-packages" in ipyray.__file__ and len(view._esm) > 10_000
assert ipyray.report(ipyray.replay(), "demo.html").stat().st_size > 100_000
print(view.frame.set_index("resource").total["CPU"], len(view.figure().data) > 0)
try:
    ipyray.demo()
except ipyray.IpyrayError as error:
    print(error)
"""
    environment = {**os.environ, "PATH": str(scripts)}
    out = subprocess.check_output([scripts / "python", "-c", script], env=environment, cwd=tmp_path)
    assert b"3.0 True" in out and b'"demo" extra' in out


@pytest.mark.ray
@pytest.mark.parametrize("environment", ["from_wheel", "old_ray"])
def test_the_main_job_from_the_wheel(environments, environment, browser):
    with Server(browser, python=getattr(environments, environment)()) as lab, lab.notebook() as tab:
        watch_through_a_blocking_cell(tab, lab)
        assert tab.run("import ipykernel; ipykernel.version_info[0]") == "6"
        assert (tab.errors, tab.outside) == ([], [])


@pytest.mark.ray
def test_the_wheels_demo_runs_the_tour_and_leaves_nothing(environments, browser, tmp_path):
    scripts = environments.from_wheel().parent
    (port,) = free_ports(1)
    settings = tmp_path / "config" / "jupyter_server_config.json"
    settings.parent.mkdir()
    settings.write_text(json.dumps({"LabApp": {"expose_app_in_browser": True}}))
    environment = {
        **os.environ,
        "PATH": str(scripts),
        "JUPYTER_TOKEN": "token",
        "JUPYTER_CONFIG_DIR": str(settings.parent),
    }
    command = [scripts / "ipyray", "demo", "--no-browser", f"--port={port}"]
    log = tmp_path / "log"
    with log.open("w") as out:
        process = subprocess.Popen(
            command, env=environment, cwd=tmp_path, stdin=subprocess.DEVNULL, stdout=out, stderr=out
        )
    try:
        eventually(lambda: "is running at" in log.read_text() or process.poll() is not None, 300)
        assert process.poll() is None and "Placing the pools" in log.read_text(), log.read_text()
        tab = Tab(browser, f"http://127.0.0.1:{port}/?token=token")
        tab.await_kernel()
        for index in range(5):
            tab.start(index, wait=True)
        view = tab.page.locator(".ipyray .widget").first
        view.get_by_role("tab", name="Bundles").click()
        expect(view).to_contain_text("policy · Rollout above, Trainer below")
        assert tab.outside == []
        tab.page.context.close()
        started = psutil.Process(process.pid).children(recursive=True)
    finally:
        process.send_signal(signal.SIGTERM)
        process.wait(120)
    assert len(started) > 10
    eventually(lambda: not living(started), 30)


@pytest.mark.ray
def test_the_demo_goes_when_its_caller_is_killed():
    script = "import ipyray; ipyray.demo()"
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as caller:
        assert b"Starting the head" in caller.stdout.readline()
        assert b"Launching GPU nodes" in caller.stdout.readline()
        started = psutil.Process(caller.pid).children(recursive=True)
        folder = Path(started[0].cwd())
        caller.kill()
    assert len(started) > 5
    eventually(lambda: not living(started) and not folder.exists(), 60)


def living(processes):
    found = []
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found
