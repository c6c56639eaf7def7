"""What makes the frames easy to work with: names beside ids, `help()`, reprs and the cookbook."""

import ast
import inspect
import pydoc
import re
from pathlib import Path

import pandas as pd
import pytest

import ipyray
from ipyray._demo.machines import free_ports
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor.options import Options
from ipyray.backends.subjects.registry import FRAMES
from tests.recordings.describe_api import SPEC
from tests.support import staged
from tests.support.recordings import KEPT

COOKBOOK = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text()


@pytest.fixture(scope="module")
def snap():
    return ipyray.replay().snapshot()


def listed_columns(thing):
    return re.findall(r"\w+", re.search(r"Columns: ([^.]*)", inspect.getdoc(thing))[1])


@pytest.mark.parametrize("path", [None, KEPT / "v1.ipyray"], ids=["demo", "version 1"])
@pytest.mark.parametrize("kind", ["node", "job"])
def test_an_id_has_its_name_beside_it(path, kind):
    snap = ipyray.replay(path).snapshot()
    names = getattr(snap, f"{kind}s").set_index(f"{kind}_id").name
    frames = [getattr(snap, name) for name in FRAMES if name != f"{kind}s"]
    frames += [ipyray.explain(snap), ipyray.unused(snap), ipyray.failures(snap)]
    frames = [x for x in frames if f"{kind}_id" in x]
    for frame in frames:
        expected = frame[f"{kind}_id"].map(names)
        assert frame[f"{kind}_name"].fillna("").tolist() == expected.fillna("").tolist()
    assert names.isna().all() or any(x[f"{kind}_name"].notna().any() for x in frames)


@pytest.mark.parametrize("name", FRAMES)
def test_help_lists_the_columns_of_a_frame(snap, name):
    for owner in (ipyray.Snapshot, ipyray.Monitor):
        assert listed_columns(getattr(owner, name)) == list(getattr(snap, name).columns)


@pytest.mark.parametrize("name", ["explain", "unused", "failures", "alerts", "read_spec"])
def test_help_lists_the_columns_of_an_answer(snap, name):
    function = getattr(ipyray, name)
    assert listed_columns(function) == list(function(SPEC if name == "read_spec" else snap).columns)


@pytest.mark.filterwarnings("ignore:Widget.*is deprecated")
@pytest.mark.parametrize("name", ipyray.__all__)
def test_help_lists_the_real_keywords(name):
    assert "Unpack" not in pydoc.render_doc(getattr(ipyray, name))


def test_the_defaults_that_help_shows_are_those_that_apply():
    shown = inspect.signature(ipyray.Actors).parameters
    assert {"job", "layout", "token", "interval"} < set(shown)
    defaults = {name: x.default for name, x in shown.items()}
    assert Options.checked("watch", None, defaults) == Options()


def test_a_snapshot_shows_its_frames_and_does_not_call_unread_ones_empty(snap):
    def counts(snap):
        return dict(re.findall(r"<code>(\w+)</code></td><td>(.*?)</td>", snap._repr_html_()))

    assert list(counts(snap)) == list(FRAMES)
    assert counts(snap)["actors"] == str(len(snap.actors))
    assert counts(ipyray.Snapshot(Tables(), 0))["actors"] == "unknown"


def test_the_time_that_a_snapshot_or_a_still_copy_shows_gives_it_back(snap):
    view = ipyray.ResourceUsage(ipyray.replay())
    for html in (snap._repr_html_(), view._repr_mimebundle_()[0]["text/html"]):
        shown = re.search(" at (.*? UTC)", html)[1]
        assert ipyray.replay().snapshot(at=shown).time == snap.time
    view.close()


def test_a_resource_name_stays_text_in_a_snapshot():
    snap = ipyray.Snapshot(Tables.of([staged.resource("<img src=x>", 1)]), 0)
    assert "&lt;img src=x&gt;" in snap._repr_html_()


def test_a_monitor_shows_its_address_but_no_query():
    address = f"http://127.0.0.1:{free_ports(1)[0]}"
    with ipyray.watch(f"{address}/?token=hunter2") as monitor:
        assert repr(monitor) == f"<Monitor of {address}, watching>"


def test_the_cookbook_runs_and_its_examples_find_rows():
    scope, sizes = {}, []
    for block in re.findall(r"```py\n(.*?)```", COOKBOOK, re.DOTALL):
        for statement in ast.parse(block).body:
            if isinstance(statement, ast.Expr):
                sizes.append(len(eval(ast.unparse(statement), scope)))
            else:
                exec(ast.unparse(statement), scope)  # noqa: S102
    joined, by_job, slowest, *_, ended = sizes
    assert joined == scope["snap"].actors.node_id.count()
    assert by_job and slowest == 10 and ended


def test_the_cookbook_names_the_real_keys(snap):
    lines = [line.split("|")[1:4] for line in COOKBOOK.splitlines() if line.startswith("| `")]
    assert lines
    for (target,), key, sources in ([re.findall("`(.*?)`", x) for x in line] for line in lines):
        assert tuple(key) == FRAMES[target].key_columns
        for source in sources:
            pd.merge(getattr(snap, source), getattr(snap, target), on=key, validate="many_to_one")
