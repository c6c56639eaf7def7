"""Every view and panel that a report can show: a cluster that has it, and how to open it."""

import contextlib
import functools
from types import SimpleNamespace
from typing import NamedTuple
from unittest import mock

import ipyray
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.waiting.insights import Insights
from ipyray.backends.subjects.waiting.schema import ShownWait
from tests.support import (
    crowded,
    staged,
    staged_data,
    staged_sweeps,
    staged_tasks,
    staged_train,
    working,
    worlds,
)
from tests.support.lab import TABS
from tests.support.recordings import START, stepped


class Screen(NamedTuple):
    tab: str
    clicks: tuple[str, ...] = ()
    """Selectors, of which the first match is clicked."""
    panels: tuple[str, ...] = ()
    """The values of `data-panel` that are on show after that."""

    def open(self, view):
        view.get_by_role("tab", name=self.tab).click()
        for selector in self.clicks:
            view.locator(f"{selector} >> visible=true").first.click()
        for panel in self.panels:
            view.locator(f"[data-panel={panel}]:visible").first.wait_for()


@contextlib.contextmanager
def _showing(rows, now=START):
    with stepped() as (monitor, show):
        rows = list(rows)
        for age in (10, 0):
            show(rows, now - age)
        yield monitor


@contextlib.contextmanager
def _crowded():
    waits = Tables.of(ShownWait(**wait) for wait in crowded.waits())
    with (
        mock.patch.object(Insights, "_worked_out", lambda *_: waits),
        _showing(crowded.cluster(), worlds.NOW) as monitor,
    ):
        yield monitor


@contextlib.contextmanager
def _libraries():
    others = [*working.cluster(), *staged_data.captioning(START), *staged.processors()]
    with stepped() as (monitor, show):
        staged_sweeps.play(show, others)
        yield monitor


@contextlib.contextmanager
def _outage():
    with stepped() as (monitor, show):
        show(worlds.troubled().all_rows(), worlds.NOW)
        show([], worlds.NOW + 130, problem="No answer. Try `ray status`.")
        yield monitor


def _as_of(now, make_rows):
    """Train's staged rows are otherwise of the present time."""
    with mock.patch.object(staged, "time", SimpleNamespace(time=lambda: now)):
        return list(make_rows())


def _retried_task():
    task = functools.partial(staged_tasks.task, "a" * 48, "embed", worker=("gpu-1", 7))
    tasks = [task("failed", START - 60, START - 50), task("running", START - 49, attempt=1)]
    return [*tasks, *staged_tasks.groups_of(tasks), *staged.node("gpu-1")]


def _waiting_run():
    sketch = worlds.Sketch({"head": {"GPU": 2}})
    sketch.group("g", [{"GPU": 1}] * 4, creator_actor_id="sft")
    return [*sketch.all_rows(), *staged.run("sft", "SCHEDULING", ["PENDING"])]


def _button(text):
    return f"button:has-text('{text}')"


CLUSTERS = {
    "demo": (
        lambda: contextlib.nullcontext(ipyray.replay()),
        [
            Screen("Usage", (_button("Prices"),), ("scrubber", "attention", "bill")),
            Screen("Nodes", (), ("failure", "launches")),
            Screen("Bundles", ("button.cell",), ("roles", "detail", "unplaced")),
            Screen("Tasks", (), ("lead", "progress", "timeline", "notable")),
            Screen("Actors"),
            Screen("Waiting", (), ("idle",)),
            Screen("Failures", ("[data-failure=indexer] button",), ("failure", "events")),
            Screen("Train", (), ("attempt", "checkpoints", "lateness", "costs", "origin")),
            Screen("Data", (), ("answer",)),
            Screen("Batch LLM"),
            Screen("Tune", (), ("sweep",)),
        ],
    ),
    "pipeline": (
        lambda: _showing(staged_tasks.pipeline(START)),
        [
            Screen("Tasks", ("[data-function=preprocess] button",), ("notable",)),
            Screen("Tasks", (_button("Failed after"),), ("task",)),
            Screen("Failures", ("[data-failure=preprocess] button",), ("failure", "traceback")),
        ],
    ),
    "retried": (
        lambda: _showing(_retried_task()),
        [Screen("Tasks", ("[data-task]",), ("attempts",))],
    ),
    "libraries": (
        _libraries,
        [
            Screen("Usage", ("[data-alert=memory_pressure]",), ("node-processes", "spills")),
            Screen("Actors", ("[data-actor=embedder-1]",), ("actor",)),
            Screen("Data"),
            Screen("Batch LLM"),
            Screen("Tune"),
            Screen("Waiting", (_button("One job"),), ("jobs",)),
            Screen("Bundles", (f"[data-job='{working.INDEX}'] button",), ("job",)),
        ],
    ),
    "crowded": (
        _crowded,
        [
            Screen("Nodes", (), ("draining",)),
            Screen("Nodes", ("button.lane",)),
            Screen("Waiting", (f"[data-wait=loader] {_button('cache')}",), ("holder",)),
        ],
    ),
    "stalled": (
        lambda: _showing(staged_train.several(START)),
        [
            Screen("Train", (), ("stall",)),
            Screen("Train", (_button("Compare"), "label:has-text('warm')")),
        ],
    ),
    "troubled_runs": (
        lambda: _showing(_as_of(START, staged.troubled_runs)),
        [
            Screen("Train", ("[data-run=sft] .pin", ".opener"), ("losses", "worker")),
            Screen("Train", ("[data-run=stuck] .about",), ("diagnosis",)),
        ],
    ),
    "waiting_run": (
        lambda: _showing(_as_of(worlds.NOW, _waiting_run), worlds.NOW),
        [Screen("Train", (), ("wait",))],
    ),
    "frameworks": (lambda: _showing(staged.recognised()), [Screen("Bundles", (), ("flags",))]),
    "large": (lambda: _showing(staged.large(64)), [Screen("Bundles", ("canvas",))]),
    "outage": (_outage, [Screen("Waiting")]),
    "empty": (lambda: _showing(staged.node("head")), [Screen(tab) for tab in TABS[:7]]),
}
"""By name: a function that gives the cluster as a context manager, and its screens in order."""
