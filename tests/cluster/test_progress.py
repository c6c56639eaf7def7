"""`progress()` and `%%ipyray` in JupyterLab, on real Ray. The tests share one cluster."""

import ast

import pytest
from playwright.sync_api import expect

SETUP = """
%load_ext ipyray
import os, pathlib, time, ipyray, ray

@ray.remote(num_cpus=0)
def work(fail=False, gate=None):
    while gate and not os.path.exists(gate):
        time.sleep(0.05)
    if fail:
        raise ValueError("<img src=x onerror=alert(1)> $x$")

@ray.remote(num_cpus=0)
def parent(gate=None):
    while gate and not os.path.exists(gate):
        time.sleep(0.05)
    ray.get(work.options(name="child").remote())

@ray.remote
class Counter:
    def add(self):
        return 1

def counts(p):
    frame = p.frame.assign(left=lambda x: x.waiting + x.running).set_index("function")
    rows = frame[["finished", "failed", "left", "is_lower_bound"]].to_dict("split")
    return dict(zip(rows["index"], rows["data"]))
"""
FIRST_BLOCK = """
with ipyray.progress() as first:
    ray.init(num_cpus=1, include_dashboard=False, object_store_memory=2**27, log_to_driver=False)
    ray.get([work.options(num_cpus=1).remote() for _ in range(20)])
"""


@pytest.fixture(scope="module")
def tab(lab):
    with lab.notebook(SETUP) as opened:
        opened.run(FIRST_BLOCK)
        opened.run("shared = ipyray.watch()  # so that the blocks need not each start a collector")
        yield opened
        opened.run("ray.shutdown()")
        assert (opened.errors, opened.outside) == ([], [])


def has_counts(tab, name, expected):
    """On a busy machine the last records come after the block has stopped waiting for them."""

    def check():
        assert ast.literal_eval(tab.run(f"print(counts({name}))")) == expected
        return True

    return tab.until(check, 60)


def test_a_cluster_that_starts_inside_the_block(tab):
    has_counts(tab, "first", {"work": [20, 0, 0, False]})


def test_only_the_blocks_own_tasks_count(tab, tmp_path):
    tab.run(f"""
gate, never = {str(tmp_path / "gate")!r}, {str(tmp_path / "never")!r}
earlier = [work.remote(True, gate), parent.remote(gate)]
with ipyray.progress() as p:
    ray.get([work.remote(), parent.remote()])
    pathlib.Path(gate).touch()
    ray.wait(earlier, num_returns=2)
    counter = Counter.remote()
    ray.get(counter.add.remote())
    ray.kill(counter)
    left = work.options(name="left").remote(gate=never)
later = work.remote()
""")
    done = ["work", "parent", "child", "Counter.__init__", "Counter.add"]
    has_counts(tab, "p", {name: [1, 0, 0, False] for name in done} | {"left": [0, 0, 1, False]})
    tab.run("ray.cancel(left)")


def test_the_strip_follows_a_busy_cell_and_stays_as_its_summary(tab, tmp_path):
    index = tab.add(f"""%%ipyray
refs = [work.options(name="<b>parse</b>", num_cpus=1).remote(n < 2) for n in range(5)]
ray.wait(refs, num_returns=5)
ray.get(work.remote(gate={str(tmp_path / "gate")!r}))
len(refs)""")
    tab.start(index)
    strip = tab.cell(index).locator(".ipyray-progress")
    expect(strip).to_contain_text("3 of 6")
    expect(strip).to_contain_text("ValueError: <img src=x onerror=alert(1)> $x$")
    expect(strip).to_contain_text("<b>parse</b>")
    assert strip.locator("img, b, mjx-container").count() == 0
    tab.page.set_viewport_size({"width": 450, "height": 1400})
    assert strip.evaluate("x => x.scrollWidth <= x.clientWidth && x.clientWidth <= 450")
    tab.page.set_viewport_size({"width": 1180, "height": 1400})

    (tmp_path / "gate").touch()
    tab.until(lambda: len(tab.outputs(index)) == 2)
    expect(strip).to_contain_text("4 of 6")
    summary, result = tab.outputs(index)
    assert summary["data"].keys() == {"text/html", "text/plain"}
    assert "4 of 6" in summary["data"]["text/plain"]
    assert (result["output_type"], result["data"]["text/plain"]) == ("execute_result", "5")


def test_a_failing_cell_fails_once_and_keeps_its_summary_through_clear_output(tab):
    source = "from IPython.display import clear_output\nclear_output()\nray.get(work.remote(True))"
    tab.start(index := tab.add(f"%%ipyray\n{source}"))
    tab.until(lambda: "error" in [output["output_type"] for output in tab.outputs(index)])
    expect(tab.cell(index).locator(".ipyray-progress")).to_contain_text("0 of 1")
    summary, error = tab.outputs(index)
    assert summary["output_type"] == "display_data" and "ValueError" in error["ename"]
