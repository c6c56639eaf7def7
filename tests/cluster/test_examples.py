"""Every Python example of the README, the docs and the docstrings runs, on a real cluster."""

import inspect
import re
import textwrap
from pathlib import Path

import pytest

import ipyray

ROOT = Path(__file__).parents[2]
SPEC = """
head_node_type: head
available_node_types: {head: {resources: {CPU: 2, GPU: 0}}, gpu: {resources: {CPU: 32, GPU: 8}}}
"""
GIVEN = f"""
import os, pathlib, ssl, tempfile
os.chdir(tempfile.mkdtemp(dir=os.environ["HOME"]))
for name in ("cluster.yaml", "raycluster.yaml"):
    pathlib.Path(name).write_text({SPEC!r})
pathlib.Path("ca.crt").touch()
os.environ["IPYRAY_DEMO"] = ADDRESS
ray.init, display, rank, Worker = lambda: None, repr, 0, ray.remote(Holder)
cluster = ipyray.watch(ADDRESS)
snap, pool, other = cluster.snapshot(), ipyray.ResourcePool([1]), ipyray.ResourcePool([1])
"""
"""The names and files that examples take for granted."""


def examples():
    for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
        for number, code in enumerate(
            re.findall(r"```python\n(.*?)```", path.read_text(), re.DOTALL)
        ):
            yield pytest.param(code, id=f"{path.stem}-{number}")
    for name in ipyray.__all__:
        yield pytest.param(
            inspect.getdoc(getattr(ipyray, name)).partition("Example:\n")[2], id=name
        )


@pytest.fixture(scope="module")
def address(driver):
    return driver.run("""
        size = {"num_cpus": 32, "num_gpus": 16, "object_store_memory": 2**27}
        ADDRESS = ray.init(include_dashboard=False, **size).address_info["gcs_address"]
        shared = ipyray.watch(ADDRESS)  # so that the examples need not each start a collector
        ADDRESS
    """)


@pytest.mark.parametrize("code", list(examples()))
def test_an_example_runs(driver, address, code):
    assert code, "Every public name has an example."
    code = re.sub(r'"(head:6379|https?://[^"]*)"', "ADDRESS", textwrap.dedent(code))
    code = re.sub(r'at="[^"]*"', "at=0", code).replace("…", "x")
    driver.run(GIVEN)
    if "run.ipyray" in code and not re.search(r'^[^#]*(save\(|record=)"run', code, re.MULTILINE):
        driver.run("cluster.save('run.ipyray')")
    if "pool.options(rank)" in code:
        driver.run("pool.create(quiet=True); None")
    driver.run(f"{code}\ncluster.close(); pool.destroy()")
