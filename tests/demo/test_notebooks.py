import os
import subprocess
import sys
from pathlib import Path

import pytest

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


def nbval(path, demo):
    rules = NOTEBOOKS / "nbval.cfg"
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", path]
    command += [f"--nbval-sanitize-with={rules}", "-x", "-vv", "-p", "no:cacheprovider"]
    environment = {**os.environ, "IPYRAY_DEMO": f"{demo.address} {demo.dashboard_url}"}
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("*.ipynb")), ids=lambda path: path.name)
def test_a_notebook_gives_its_saved_outputs(path, demo):
    done = nbval(path, demo)
    assert done.returncode == 0, done.stdout


def test_a_wrong_value_fails(demo, tmp_path):
    saved = (NOTEBOOKS / "tour.ipynb").read_text()
    (tmp_path / "tour.ipynb").write_text(saved.replace("<td>0.5</td>", "<td>0.6</td>", 1))
    done = nbval(tmp_path / "tour.ipynb", demo)
    assert done.returncode == 1 and "0.6" in done.stdout
