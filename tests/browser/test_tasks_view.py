"""The Tasks view, on constructed tasks."""

import re

import pytest
from playwright.sync_api import expect

from ipyray.backends.core.schema import Source
from ipyray.backends.subjects.tasks.schema import TaskGroup
from tests.support import staged
from tests.support.recordings import START, stepped
from tests.support.staged_tasks import JOB, crowd, groups_of, pipeline, task
from tests.support.waiting import eventually

GREEN, PURPLE, RED = [13, 128, 112], [79, 53, 168], [200, 50, 30]
PIXEL = """(canvas, [x, y]) => [...canvas.getContext("2d")
    .getImageData(x * canvas.width, y * canvas.height, 1, 1).data]"""


def two_workers():
    """100 s on one node. The second worker's task fails, and its retry still runs."""
    first, second, begin = ("n", 1), ("n", 2), START - 100
    tasks = [
        task("a", "load", "finished", begin, begin + 40, first),
        task("b", "clean", "finished", begin + 60, begin + 100, first),
        task("c", "clean", "failed", begin + 1, begin + 40, second, cause="exception"),
        task("c", "clean", "running", begin + 45, None, second, attempt=1),
    ]
    return [*staged.node("n"), *tasks, *groups_of(tasks)]


@pytest.fixture
def shown(reported):
    """Opens the Tasks tab of a report in which each list of rows is one moment."""

    def show_moments(*moments):
        with stepped() as (monitor, show):
            for ago, rows in zip(range(len(moments) - 1, -1, -1), moments, strict=True):
                show(rows, START - ago)
            view = reported(monitor)
        view.get_by_role("tab", name="Tasks").click()
        return view

    return show_moments


def place(canvas, x, y):
    box = canvas.bounding_box()
    return {"x": x * box["width"], "y": y * box["height"]}


def until_painted(canvas, x, y, color):
    eventually(lambda: canvas.evaluate(PIXEL, [x, y]) == color)


def test_tasks_are_painted_at_their_times_and_open_their_details(shown):
    view = shown(two_workers())
    canvas, detail = view.locator("canvas"), view.locator("[data-panel=task]")
    until_painted(canvas, 0.2, 0.3, [*GREEN, 255])
    painted = [canvas.evaluate(PIXEL, at) for at in ([0.5, 0.3], [0.8, 0.3], [0.2, 0.7])]
    assert painted == [[0, 0, 0, 0], [*PURPLE, 255], [*RED, 255]]

    canvas.click(position=place(canvas, 0.8, 0.7))
    expect(detail.locator(".outcome")).to_contain_text("55 s")
    detail.locator("[data-panel=attempts] button").click()
    expect(detail.locator(".outcome")).to_contain_text("39 s")
    expect(detail.locator(".tag").first).to_have_text("Failed")

    for key, function in [("ArrowUp", "load"), ("ArrowRight", "clean")]:
        canvas.press(key)
        expect(detail.locator("h3").first).to_have_text(function)
    canvas.press("Escape")
    view.locator("[data-function=load] button").click()
    eventually(lambda: 0 < canvas.evaluate(PIXEL, [0.8, 0.3])[3] < 60)
    assert canvas.evaluate(PIXEL, [0.2, 0.3]) == [*GREEN, 255]


def test_pan_and_zoom(shown):
    view = shown(two_workers())
    canvas, mouse = view.locator("canvas"), view.page.mouse
    until_painted(canvas, 0.8, 0.3, [*PURPLE, 255])
    canvas.hover(position=place(canvas, 0.1, 0.3))
    mouse.down()
    canvas.hover(position=place(canvas, 0.3, 0.3))
    mouse.up()
    until_painted(canvas, 0.8, 0.3, [*GREEN, 255])
    expect(view.locator("[data-panel=task]")).to_have_count(0)

    mouse.wheel(10_000, 0)
    until_painted(canvas, 0.2, 0.3, [*PURPLE, 255])
    for key in "---":
        canvas.press(key)
    until_painted(canvas, 0.2, 0.3, [*GREEN, 255])
    expect(view.get_by_role("button", name="All", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )


def test_a_task_is_not_shown_to_run_past_the_last_reading(shown):
    state = {"complete": True, "problem": "No answer.", "stale": True}
    view = shown([*two_workers(), Source(table="tasks", via="gcs", as_of=START - 30, **state)])
    expect(view.locator(".tools .t-wait")).to_contain_text("30 s")
    view.get_by_role("button", name="Running for").click()
    expect(view.locator("[data-panel=task] .outcome")).to_contain_text("25 s")


def test_counts_a_lost_node_and_rays_own_calls(shown):
    rows = list(pipeline(START))
    (group,) = [x for x in rows if isinstance(x, TaskGroup) and x.function == "preprocess"]
    view = shown([x.replace(is_lower_bound=True) if x is group else x for x in rows], rows)
    row = view.locator("[data-function=preprocess]")
    expect(row.locator("[data-count]")).to_have_text(
        [f"{group.finished} of {group.total}", str(group.failed)]
    )
    expect(view.locator("[data-band]")).to_have_count(3)
    expect(view.locator("[data-lost=a10-3]")).to_be_visible()
    expect(view.locator("[data-function]")).to_have_count(3)
    view.get_by_role("checkbox").check()
    expect(view.locator("[data-function]").last).to_contain_text("_StatsActor.update")

    view.get_by_role("slider").press("Home")
    expect(row.locator("[data-count]")).to_have_text([re.compile("^≥.*≥"), re.compile("^≥")])


def test_thousands_of_functions_and_workers(shown):
    view = shown(list(crowd(START, tasks=6_000)))
    expect(view.locator("[data-function]")).to_have_count(5)
    view.get_by_role("searchbox").fill("STEP_1999")
    expect(view.locator("[data-function]")).to_have_text([re.compile("^step_1999")])
    assert view.locator("canvas").bounding_box()["height"] < 400
    for name in ("cpu-14", "cpu-16"):
        view.locator(f"[data-band={name}]").click()
    expect(view.locator("[data-band]")).to_have_text(["cpu-1616 workers", "cpu-1716 workers"])
    view.locator("[data-panel=notable] [data-task]").first.click()
    expect(view.locator(".task-ring")).to_be_visible()


@pytest.mark.kernel
def test_a_live_view_follows_the_selection_the_job_and_new_tasks(tab):
    view = tab.show("""
import time
from tests.support.staged_tasks import groups_of, task
def rows(*tasks): return [*tasks, *groups_of(tasks)]
now = time.time()
old = task("old", "early", "finished", now - 900, now - 890, ("n", 1), job_id="02000000")
new = task("new", "late", "running", now - 5, None, ("n", 2))
cluster = staged.staged(rows(old, new))
(v := ipyray.Tasks(cluster))
""")
    canvas = view.locator("canvas")
    canvas.click(position=place(canvas, 0.5, 0.5))
    wanted = {"job_id": JOB, "function": "late", "task_id": "new", "attempt": 0}
    tab.until(lambda: tab.run(f"v.selection == {wanted}") == "True")
    tab.run("staged.restage(cluster, rows(old, new.replace(status='finished', end_time=now)))")
    expect(view.locator("[data-panel=task] .outcome")).to_contain_text("5.0 s")

    tab.run("v.selection = {'task_id': 'old'}")
    tab.until(lambda: view.locator(".task-ring").bounding_box()["width"] > 300)
    tab.run(f"v.job = {JOB!r}")
    expect(view.locator("[data-function]")).to_have_text([re.compile("^late")])
