"""What Binder would do, with no container: detect its folder, install that, run both notebooks."""

import contextlib
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import nbformat
import psutil

from benchmarks.measures import Result, show
from tests.support.lab import Server, chromium

ROOT = Path(__file__).parents[1]
UV = Path(sys.executable).with_name("uv")


def _installed(folder: Path) -> Path:
    checkout = folder / "checkout"
    subprocess.run(["git", "clone", "--quiet", ROOT, checkout], check=True)
    detect = [UV, "tool", "run", "--quiet", "--from=jupyter-repo2docker", "repo2docker"]
    recipe = subprocess.check_output([*detect, "--no-build", checkout], text=True)
    install = recipe.index('-r "binder/requirements.txt"')
    assert "py-2d3-2e11" in recipe and recipe.index(" src/ ") < install, recipe
    python = folder / "env" / "bin" / "python"
    subprocess.run([UV, "venv", "--quiet", "--python", sys.executable, folder / "env"], check=True)
    pip = [UV, "pip", "install", "--quiet", "--compile-bytecode", "--python", python]
    subprocess.run([*pip, "jupyterlab", "-r", "binder/requirements.txt"], cwd=checkout, check=True)
    return python


def _memory(server: psutil.Process) -> int:
    """Proportional set size, which counts a shared page once."""
    total = 0
    for process in [server, *server.children(recursive=True)]:
        with contextlib.suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total


def _peak(browser: object, python: Path, name: str) -> float:
    cells = nbformat.read(ROOT / "notebooks" / name, 4).cells
    sizes, done = [0], threading.Event()
    with Server(browser, python=python) as lab, lab.notebook("pass") as tab:

        def sample() -> None:
            while not done.wait(0.25):
                sizes.append(_memory(psutil.Process(lab.pid)))

        threading.Thread(target=sample, daemon=True).start()
        for cell in (cell for cell in cells if cell.cell_type == "code"):
            tab.run(cell.source)
        tab.page.get_by_role("button", name="Play", exact=True).click()
        tab.page.wait_for_timeout(10_000)
        done.set()
    return max(sizes) / 1e9


def measure() -> list[Result]:
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        python = _installed(Path(folder))
        return [
            Result(f"Binder: peak memory with `{name}`", goal, _peak(browser, python, name), "GB")
            for name, goal in (("replay.ipynb", 1), ("live.ipynb", 2))
        ]


if __name__ == "__main__":
    sys.exit(show(measure()))
