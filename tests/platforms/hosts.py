"""Runs a notebook server whose packages `install-python` has put in a folder of their own."""

import contextlib
import os
import socket
import subprocess
import sys
from pathlib import Path

import psutil

from ipyray._demo.head import isolated_environment
from tests.support.waiting import eventually

ROOT = Path(__file__).parents[2]


def environment_with(name, home):
    """A ray.init() in its kernels has Ray's defaults, but stays on loopback."""
    folder = ROOT / ".venv" / name
    assert folder.exists(), f"Run tests/platforms/setup-{name} first."
    environment = isolated_environment(home)
    del environment["RAY_AUTH_MODE"]
    environment = {k: v for k, v in environment.items() if not k.startswith(("JUPYTER", "XDG"))}
    programs = folder / "bin", Path(sys.executable).parent, environment["PATH"]
    return environment | {
        "PATH": os.pathsep.join(map(str, programs)),
        "PYTHONPATH": os.pathsep.join(map(str, [folder, ROOT / "src", ROOT])),
    }


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def running(command, home, environment, is_up):
    """Afterwards it ends all that the server started, and prints the log for a failed test."""
    with (home / "server.log").open("w") as log:
        streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
        server = psutil.Popen(command, cwd=home, env=environment, **streams)
    try:
        eventually(lambda: server.poll() is not None or is_up())
        assert server.poll() is None, "The server has ended."
        yield
    finally:
        started = []
        with contextlib.suppress(psutil.NoSuchProcess):
            started = [server, *server.children(recursive=True)]
            server.terminate()
        for process in psutil.wait_procs(started, timeout=10)[1]:
            with contextlib.suppress(psutil.NoSuchProcess):
                process.kill()
        print((home / "server.log").read_text())
