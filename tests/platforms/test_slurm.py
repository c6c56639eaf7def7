"""The batch script of docs/recipes.md on a real Slurm, with each end that a job can have."""

import os
import re
import shutil
import socket
import sys
import tempfile
from pathlib import Path

import pytest

import ipyray
from ipyray._demo.head import isolated_environment
from tests.platforms.slurm import Slurm
from tests.support.frames import rows
from tests.support.waiting import eventually

pytestmark = [pytest.mark.ray, pytest.mark.filterwarnings("error::UserWarning")]

RECIPES = Path(__file__).parents[2] / "docs" / "recipes.md"
(SCRIPT,) = re.findall(r"## Slurm\n.*?```sh\n(.*?)```", RECIPES.read_text(), re.DOTALL)
TRAIN = """
import pathlib, subprocess, time
import ray

@ray.remote(num_cpus=1)
class Trainer:
    def step(self):
        raise ValueError("the loss is NaN")

ray.init()
trainer = Trainer.options(name="trainer").remote()
ray.get(trainer.__ray_ready__.remote())
auto = "import ipyray; print(*ipyray.snapshot('auto').actors.name)"
pathlib.Path("auto.txt").write_bytes(subprocess.check_output(["python", "-c", auto]))
while not pathlib.Path("fail").exists():
    time.sleep(0.1)
ray.get(trainer.step.remote())
"""


@pytest.fixture(scope="module")
def slurm():
    with tempfile.TemporaryDirectory(dir="/tmp") as folder, Slurm(Path(folder)) as running:
        running.start()
        yield running


class Job:
    def __init__(self, slurm, folder, script):
        self.slurm, self.folder = slurm, folder
        (folder / "job.sh").write_text(script)
        (folder / "train.py").write_text(TRAIN)
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        variables = isolated_environment(folder) | {"PATH": path}
        self.id = slurm.run("sbatch", "--parsable", "job.sh", cwd=folder, **variables)
        self.recording = folder / f"ray-{self.id}.ipyray"
        eventually(self._is_recorded)

    def _is_recorded(self):
        state, auto = self.slurm.state(self.id), self.folder / "auto.txt"
        if state not in ("PENDING", "RUNNING"):
            pytest.fail(self.output)
        assert auto.exists() and auto.read_text().split() == ["trainer"]
        assert self.recording.exists() and self.recording.read_bytes().count(b"\x1f\x8b\x08") > 2
        return rows(ipyray.snapshot(self.recording).actors, "state", name="trainer") == ["ALIVE"]

    @property
    def output(self):
        return (self.folder / f"slurm-{self.id}.out").read_text()

    def replay_after(self, state):
        """A damaged file would give a warning, which fails the test."""
        eventually(lambda: self.slurm.state(self.id) == state)
        eventually(lambda: not self.slurm.leftovers())
        replay = ipyray.replay(self.recording)
        assert len(replay.history().time.unique()) > 1
        assert rows(replay.snapshot().actors, "class_name", name="trainer") == ["Trainer"]
        return replay


@pytest.fixture
def submit(slurm):
    socket.create_server(("127.0.0.1", 6379)).close()  # or the script would join another Ray
    folder = Path(tempfile.mkdtemp(prefix="ipyray", dir="/tmp"))  # Ray's sockets need a short path
    yield lambda script=SCRIPT: Job(slurm, folder, script)
    slurm.end_leftovers()
    shutil.rmtree(folder, ignore_errors=True)


def test_the_failure_that_ends_the_script_is_recorded(submit):
    job = submit()
    (job.folder / "fail").touch()
    replay = job.replay_after("FAILED")
    assert rows(replay.snapshot().task_groups, "failed", function="Trainer.step") == [1]
    assert "Recorded " in job.output


def test_without_the_trap_the_recording_still_opens(submit):
    job = submit(re.sub(r"(?m)^trap .*", "", SCRIPT))
    (job.folder / "fail").touch()
    job.replay_after("FAILED")


@pytest.mark.parametrize("state", ["CANCELLED", "TIMEOUT"])
def test_slurm_ends_the_job(submit, slurm, state):
    job = submit()
    if state == "CANCELLED":
        slurm.run("scancel", job.id)
    else:
        slurm.run("scontrol", "update", f"JobId={job.id}", "EndTime=now+2")
    job.replay_after(state)
    assert "Recorded " in job.output
