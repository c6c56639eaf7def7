"""Python environments with ipyray installed, each made when a test first needs it."""

import contextlib
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock
from packaging.requirements import Requirement

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib  # pytest needs it on Python 3.10

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
OLDEST_PYTHON, NEWEST_PYTHON, MINIMUMS = "3.10", "3.13", "minimums"
OLDEST_RAY = "2.49.2"
OLD_IPYKERNEL = "ipykernel==6.31.0"

WARM_UP = """
import ipyray, pandas, ray.scripts.scripts, ray.dashboard.agent, ray.dashboard.head
import ray.dashboard.modules.reporter.reporter_agent
import ray._private.runtime_env.agent.runtime_env_agent
"""
"""Without bytecode, Ray's agents start too slowly for their raylet on a busy machine. Importing
what they need takes a fraction of the time that compiling the whole environment would."""


class Environments:
    """Two pytest processes can share one folder. The second waits for what the first is making."""

    def __init__(self, folder, variables):
        self._folder, self._variables = folder, variables

    def wheel(self):
        """It is built from the source archive, as an index would build it."""
        folder = self._once("dist", lambda folder: self._uv("build", "--out-dir", folder))
        return next(folder.glob("*.whl"))

    def from_git(self):
        """The Python of an environment that has the last commit, with no extras."""

        def make(folder):
            self._install(folder, sys.executable, "constraints.txt", f"git+{ROOT.as_uri()}")

        return self._once("git", make) / "env/bin/python"

    def from_wheel(self):
        """The Python of an environment that has the wheel, on the older line of ipykernel."""

        def make(folder):
            pins = _pins_without(folder, "ipykernel")
            self._install(folder, sys.executable, pins, f"{self.wheel()}[demo]", OLD_IPYKERNEL)

        return self._once("wheel", make) / "env/bin/python"

    def old_ray(self):
        """The same with the oldest supported Ray, and with Notebook 7."""

        def make(folder):
            pins = _pins_without(folder, "ray", "ipykernel", "click", "typer")
            old_ray = f"ray=={OLDEST_RAY}", "click<8.3"  # its command line breaks on a newer click
            wanted = f"{self.wheel()}[demo]", *old_ray, OLD_IPYKERNEL, "notebook"
            self._install(folder, sys.executable, pins, *wanted)

        return self._once("old-ray", make) / "env/bin/python"

    def checkout(self, kind):
        """The Python of an environment with this checkout. `kind` is a version, or MINIMUMS."""

        def make(folder):
            find = [ROOT / "scripts" / "find-python", OLDEST_PYTHON if kind == MINIMUMS else kind]
            base = subprocess.check_output(find, env=self._variables, text=True).strip()
            pins = self._minimum_pins(folder, base) if kind == MINIMUMS else "constraints.txt"
            self._install(folder, base, pins, "--editable", ".[dev]")

        return self._once(kind, make) / "env/bin/python"

    def _once(self, name, make):
        folder, done = self._folder / name, self._folder / f"{name}.done"
        with FileLock(self._folder / f"{name}.lock"):
            if not done.exists():
                with contextlib.suppress(FileNotFoundError):
                    shutil.rmtree(folder)
                folder.mkdir()
                make(folder)
                done.touch()
        return folder

    def _uv(self, *arguments):
        command = [Path(sys.executable).with_name("uv"), "--quiet", *arguments]
        subprocess.run(command, env=self._variables, cwd=ROOT, check=True)

    def _install(self, folder, base_python, pins, *requirements):
        python = folder / "env/bin/python"
        self._uv("venv", "--python", base_python, folder / "env")
        self._uv("pip", "install", "--python", python, "--constraint", pins, *requirements)
        # Some tests make this folder the whole PATH, to hide Node. Ray starts workers with bash.
        python.with_name("bash").symlink_to(shutil.which("bash"))
        subprocess.run([python, "-I", "-c", WARM_UP], check=True)

    def _minimum_pins(self, folder, python):
        """Other packages keep their usual pins if they can, so that new releases change nothing."""
        minimums, pins = folder / "minimums.txt", folder / "pins.txt"
        minimums.write_text("\n".join(_declared_minimums()))
        shutil.copy(ROOT / "constraints.txt", pins)  # uv prefers the versions in its output file
        options = "--python", python, "--extra", "dev", "--constraint", minimums
        self._uv("pip", "compile", *options, "--output-file", pins, "pyproject.toml")
        return pins


def _pins_without(folder, *names):
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = folder / "pins.txt"
    pins.write_text("\n".join(line for line in lines if line.partition("==")[0] not in names))
    return pins


def _declared_minimums():
    """A pin to the lower bound of each requirement that users install."""
    extras = PROJECT["optional-dependencies"]
    for text in [*PROJECT["dependencies"], *extras["demo"], *extras["notify"], *extras["voila"]]:
        requirement = Requirement(text)
        bounds = [x.version for x in requirement.specifier if x.operator == ">="]
        assert bounds, f"{text} needs a minimum version in pyproject.toml."
        yield f"{requirement.name}=={bounds[0]}"
