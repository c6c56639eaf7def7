"""`progress()` and `%%ipyray` without Ray: what they show, and that they leave the block alone."""

import io
import sys
import threading
import time
from types import SimpleNamespace

import pytest
from IPython.core.error import UsageError
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

import ipyray
from ipyray._progress import follower, outputs, public
from ipyray._progress.counting import Counts
from ipyray._progress.failure_lines import FailureLine
from ipyray._progress.status import MAX_FUNCTIONS, Status
from ipyray._progress.strip import strip
from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.core.tables import Reading, Tables
from ipyray.backends.core.target import RAY_INIT, Target
from ipyray.backends.subjects.tasks.schema import TaskGroup
from tests.support.staged_tasks import JOB, groups_of, task
from tests.support.waiting import eventually


class FakeWatcher:
    """A cluster whose records are read whenever they are looked at, unless it is `frozen`."""

    def __init__(self):
        self.listeners, self.tasks, self.problem, self.frozen = [], [], None, False
        self.session, self.closed, self._as_of = "first", False, None
        self.supervisor = SimpleNamespace(target_serial=0, update_request=lambda force: 0)

    @property
    def latest(self):
        self._as_of = self._as_of if self.frozen else time.time()
        source = Source(
            table="task_groups",
            via="gcs",
            as_of=self._as_of,
            complete=True,
            problem=None,
            stale=False,
        )
        tasks = list(self.tasks)
        cluster = Cluster(session=self.session, own_job=JOB, problem=self.problem)
        return Reading(Tables.of([cluster, source, *tasks, *groups_of(tasks)]), 0, 0)

    def add(self, status, function="f"):
        now = time.time()
        end = now if status == "finished" else None
        name = f"{len(self.tasks):048x}"
        self.tasks.append(task(name, function, status, now, end, parent_task_id="f" * 40 + JOB))

    def hold(self, holder):
        pass

    def close(self):
        self.closed = True


@pytest.fixture
def cluster(monkeypatch):
    watcher = FakeWatcher()
    monkeypatch.setattr(follower, "Watcher", lambda *_, **__: watcher)
    monkeypatch.setattr(follower, "locate", lambda _: Target(address="a:1", origin=RAY_INIT))
    for name in ("STEP", "REPORT_DELAY", "UNFINISHED_DELAY"):
        monkeypatch.setattr(follower, name, 0.02)
    monkeypatch.setattr(public, "MAX_WAIT", 3600)  # so that a needless wait fails the test
    yield watcher
    eventually(lambda: "ipyray-progress" not in [x.name for x in threading.enumerate()])


@pytest.fixture
def displays(monkeypatch):
    """The displays of a notebook, as their latest data by id."""
    shown = {}
    publisher = SimpleNamespace(
        publish=lambda data, transient, **_: shown.update({transient["display_id"]: data})
    )
    monkeypatch.setattr(public, "open_output", lambda: outputs.NotebookOutput(publisher))
    return shown


def rows(p):
    return p.frame[["finished", "running", "is_lower_bound"]].to_numpy().tolist()


def test_without_a_cluster_the_block_runs_and_the_frame_is_empty(capsys):
    with ipyray.progress() as p:
        print("data")
    out, err = capsys.readouterr()
    assert (out, "ray.init()" in err, "\x1b" in err) == ("data\n", True, False)
    assert p.frame.empty
    assert p.frame.dtypes.equals(ipyray.Snapshot(Tables(), 0).task_groups.dtypes)


@pytest.mark.parametrize("error", [ValueError("mine"), KeyboardInterrupt(), SystemExit(3)])
def test_the_blocks_exception_passes_even_if_nothing_can_be_printed(monkeypatch, error):
    monkeypatch.setattr(sys, "stderr", closed := io.StringIO())
    with pytest.raises(type(error)) as caught, ipyray.progress():
        closed.close()
        raise error
    assert caught.value is error


def test_the_end_waits_for_the_last_records_and_not_for_the_tasks(cluster):
    with ipyray.progress() as p:
        cluster.add("finished")
        cluster.add("running")
    assert rows(p) == [[1, 1, False]]
    eventually(lambda: cluster.closed)


def test_an_interrupt_does_not_wait_and_a_notebooks_summary_is_completed_later(cluster, displays):
    cluster.frozen = True
    with pytest.raises(KeyboardInterrupt), ipyray.progress() as p:
        cluster.add("finished")
        raise KeyboardInterrupt
    assert rows(p) == []
    time.sleep(0.002)
    cluster.add("finished", "later")
    cluster.frozen = False
    eventually(lambda: cluster.closed)
    (summary,) = displays.values()
    assert rows(p) == [[1, 0, False]] and "1 of 1" in summary["text/plain"]


@pytest.mark.parametrize("fault", ["dies", "is_late", "has_a_bug"])
def test_counts_that_could_not_be_completed_are_lower_bounds(cluster, monkeypatch, fault):
    with ipyray.progress() as p:
        cluster.add("running")
        eventually(lambda: rows(p))
        if fault == "dies":
            cluster.problem = "The cluster does not answer."
        elif fault == "is_late":
            cluster.frozen = True
            monkeypatch.setattr(public, "MAX_WAIT", 0.05)
        else:
            cluster.tasks = None
    assert rows(p) == [[0, 1, True]]


def test_a_new_cluster_inside_the_block_keeps_the_counts_of_the_old_one(cluster):
    with ipyray.progress() as p:
        cluster.add("finished")
        eventually(lambda: rows(p))
        cluster.session, cluster.tasks = "second", []
        cluster.add("running")
    assert rows(p) == [[1, 0, True], [0, 1, False]]


def status_of(*groups, failures=()):
    return Status(0, 20, None, Counts(groups, failures), "current", read_at=20)


def test_names_and_errors_stay_text_in_every_output():
    name = '<i>"\x1b[2J[red]'
    group = TaskGroup(job_id=JOB, function=name, failed=1)
    status = status_of(group, failures=(FailureLine(name, 1, 1),))
    assert "<i>" not in strip(status) and strip(status).count("&lt;i&gt;&quot;") == 3
    for kind in (outputs.LineOutput, outputs.TerminalOutput):
        kind(stream := io.StringIO()).finish(status)
        assert stream.getvalue().count("[2J[red]") == 2 and "\x1b[2J" not in stream.getvalue()


def test_a_function_with_failures_is_shown_among_too_many():
    groups = [TaskGroup(job_id=JOB, function=f"f{n}", finished=1) for n in range(20)]
    status = status_of(*groups, failed := TaskGroup(job_id=JOB, function="last", failed=1))
    assert status.shown_groups == [*groups[: MAX_FUNCTIONS - 1], failed]
    assert "20 of 21" in status.headline


def test_plain_lines_are_few():
    output = outputs.LineOutput(stream := io.StringIO())
    for second in range(100):
        group = TaskGroup(job_id=JOB, function="f", finished=min(second, 30), waiting=1)
        output.show(status_of(group)._replace(time=second))
    assert len(stream.getvalue().splitlines()) == 3


@pytest.fixture
def shell(monkeypatch):
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # IPython replaces it
    made = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    made.run_line_magic("load_ext", "ipyray")
    yield made
    InteractiveShell.clear_instance()


@pytest.mark.parametrize(
    ("cell", "result"),
    [("x = 2\nx + 1", 3), ("x = 2\nx + 1; # é", None), ("%time x = 2", None), ("x = 2", None)],
)
def test_the_magic_runs_in_the_users_namespace_and_gives_the_last_value(shell, cell, result):
    done = shell.run_cell(f"%%ipyray\n{cell}")
    assert (done.success, done.result, shell.user_ns["x"]) == (True, result, 2)


@pytest.mark.parametrize(
    ("cell", "error"),
    [
        ("\n1 / 0", ZeroDivisionError),
        ("\n1 +", SyntaxError),
        ("\nawait x", UsageError),
        (" --quiet\n1", UsageError),
    ],
)
def test_a_failing_cell_counts_as_failed(shell, cell, error):
    assert type(shell.run_cell(f"%%ipyray{cell}").error_in_exec) is error
