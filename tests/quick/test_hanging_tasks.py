"""The alert for a task that runs far longer than the others of its function."""

import pytest

import ipyray
from ipyray.backends.monitor.snapshot import Snapshot
from ipyray.backends.subjects.tasks.schema import Task, TaskGroup
from tests.support.worlds import NOW, Sketch


def stalled(*seconds, p95=0.5, read_ago=0, **columns):
    about = {"job_id": "01", "function": "fetch"}
    running = {"attempt": 0, "state": "RUNNING", "status": "running", "is_slow": True, **columns}
    rows = [TaskGroup(**about, finished=29, running=len(seconds), p95_seconds=p95)]
    rows += [Task(**about, **running, task_id=f"t{x}", start_time=NOW - x) for x in seconds]
    read = Sketch({"head": {"CPU": 4}}, rows=rows).snapshot(NOW - read_ago)
    return ipyray.alerts(Snapshot(read._tables, NOW)).query("kind == 'stalled'")


def test_a_functions_hanging_tasks_share_a_warning_that_dates_from_the_oldest():
    (alert,) = stalled(70, 300, 5).itertuples()
    assert (alert.name, alert.severity, alert.job_id) == ("fetch", "warning", "01")
    assert alert.since.timestamp() == NOW - 300 and "2 tasks" in alert.message


@pytest.mark.parametrize(
    ("seconds", "options"),
    [
        (50, {}),
        (300, {"p95": 40}),
        (300, {"is_slow": False}),
        (300, {"status": "finished"}),
        (70, {"read_ago": 30}),
    ],
)
def test_a_task_that_is_only_slow_or_may_have_ended_is_no_alert(seconds, options):
    assert stalled(seconds, **options).empty
