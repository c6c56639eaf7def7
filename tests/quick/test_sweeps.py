"""Sweeps and deployments, in situations too brief or too rare to stage on a real cluster."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

import ipyray
from ipyray.backends.clients.sweep_start import SweepStart
from ipyray.backends.clients.task_records import TaskRecord
from ipyray.backends.core.errors import OverLimitError
from ipyray.backends.core.tables import Tables
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.requests import BundleRequest, ResourceRequest
from ipyray.backends.subjects.failures.actor_deaths import ActorDeaths
from ipyray.backends.subjects.serve.collect import Collector
from ipyray.backends.subjects.serve.controller_log import ControllerLog
from ipyray.backends.subjects.serve.schema import ReplicaFault
from ipyray.backends.subjects.text_tables import all_text_tables
from ipyray.backends.subjects.tune.calls import CallLog
from ipyray.backends.subjects.tune.fit import trial_fit
from ipyray.backends.subjects.tune.rows import SweepRows, outcome_of
from ipyray.backends.subjects.tune.tracking import SweepTracker
from tests.support import staged, staged_sweeps, working
from tests.support.frames import rows
from tests.support.recordings import START, stepped
from tests.support.shapes import Shapes
from tests.support.worlds import Sketch

TRIAL = {"GPU": 1, "CPU": 1}


class Watched:
    """Gives the rows of `sweeps` for one reading after another, on a node with room for 4."""

    def __init__(self):
        self.shapes, self._calls = Shapes(), CallLog()
        self._tracker = SweepTracker(self._calls)
        self._before, self._deaths = Tables(), ActorDeaths(None)
        self._deaths.is_behind = lambda _: False

    def trial(self, start, end=None, calls=(), name="objective", class_id="first"):
        group = f"gone-{len(self.shapes.actors)}"
        group = group if end else self.shapes.group(["a"], created_time=start - 1)
        row = {"state": "DEAD" if end else "ALIVE", "placement_group_id": group}
        facts = {"start_time": start, "end_time": end, "repr_name": name, "class_id": class_id}
        key = self.shapes.loose_actor("ImplicitFunc", row, TRIAL, **facts)
        names = (f"ImplicitFunc.{method}" for method in calls)
        self._calls.add(
            TaskRecord("t", 0, x, "1", "FINISHED", "ACTOR_TASK", None, {}, actor_id=key)
            for x in names
        )

    def read(self, now, *columns):
        self._tracker.update(self.shapes.recognised(), self.shapes.actors, now)
        for sweep in self._tracker.sweeps:
            for trial in sweep.trials.values():
                trial.outcome = outcome_of(trial, self._deaths, now)
        tables = Tables.of(Sketch({"a": {"GPU": 4, "CPU": 8}}).all_rows())
        status = SimpleNamespace(loads={})
        tick = SimpleNamespace(now=now, tables=tables, before=self._before, status=status)
        made = list(map(SweepRows(tick, self._tracker.sweeps).row, self._tracker.sweeps))
        self._before = Tables.of(made)
        return [tuple(getattr(row, name) for name in columns) for row in made]


WELL = "train", "stop"


def test_a_trial_with_no_record_of_its_ending_is_not_called_finished():
    watched = Watched()
    watched.trial(10, 20, WELL)
    watched.trial(10, 20, ["train"])
    watched.trial(10, 20, ["stop"])  # its trial went to a reused actor
    assert watched.read(21, "finished", "unknown", "end_time") == [(1, 0, None)]
    assert watched.read(40, "finished", "unknown", "end_time") == [(1, 1, 20)]


def test_counts_outlast_rays_list_of_dead_actors():
    watched = Watched()
    watched.trial(10, 20, ["reset", "reset", *WELL])
    watched.trial(10)
    before = watched.read(21, "sweep_id", "finished", "running", "start_time")
    del watched.shapes.actors[0]
    assert watched.read(22, "sweep_id", "finished", "running", "start_time") == before
    assert before[0][1:] == (3, 1, 9)


def test_a_trial_that_ray_drops_before_its_ending_is_read_is_still_counted():
    watched = Watched()
    watched.trial(10)
    watched.trial(10, 20, ["train"])
    assert watched.read(21, "running", "unknown") == [(1, 0)]
    del watched.shapes.actors[1]
    assert watched.read(22, "running", "unknown") == [(1, 1)]


@pytest.mark.parametrize(
    ("class_id", "expected"),
    [("second", [(1, 0, 20), (0, 1, None)]), ("first", [(1, 1, None)])],
    ids=["another run", "the same run after a pause"],
)
def test_a_queue_does_not_revive_a_sweep_that_has_ended(class_id, expected):
    watched = Watched()
    watched.trial(10, 20, WELL)
    watched.read(40)
    watched.shapes.groups.sweep_starts.append(SweepStart("1", "objective", 499, 501))
    group = watched.shapes.group(["a"], size={"GPU": 2}, created_time=500)
    for now in (501, 600):
        found = watched.read(now, "finished", "queued", "end_time", "resources")
        assert found == [(1, 0, 20, TRIAL), (0, 1, None, {"GPU": 2})]
    watched.shapes.actor("ImplicitFunc", group, 0, repr_name="objective", class_id=class_id)
    assert watched.read(601, "finished", "running", "end_time") == expected


@pytest.mark.parametrize(
    ("class_ids", "second_start", "finished"),
    [(("one", "two"), 21, [1, 1]), (("one", "one"), 500, [2]), ((None, None), 500, [1, 1])],
)
def test_two_runs_of_one_function(class_ids, second_start, finished):
    watched = Watched()
    for start, class_id in zip((10, second_start), class_ids, strict=True):
        watched.trial(start, start + 10, WELL, class_id=class_id)
    assert watched.read(600, "finished") == [(x,) for x in finished]


def test_groups_that_looked_like_a_sweep_leave_no_empty_row():
    watched = Watched()
    watched.shapes.groups.sweep_starts.append(SweepStart("1", "objective", 0, 11))
    watched.shapes.group(["a"], created_time=10)
    assert watched.read(11, "queued") == [(1,)]
    watched.shapes = Shapes()
    watched.read(12)
    watched.trial(40, 50, WELL)
    assert watched.read(60, "queued", "finished") == [(0, 1)]


def test_two_sweeps_never_share_an_id():
    watched = Watched()
    watched.shapes.groups.sweep_starts.append(SweepStart("1", "objective", 0, 31))
    group = watched.shapes.group(["a"], created_time=30)
    watched.read(31)
    watched.trial(10, 20, WELL)
    watched.shapes.actor("ImplicitFunc", group, 0, repr_name="objective", class_id="second")
    assert len(set(watched.read(32, "sweep_id"))) == 2


def test_a_queue_that_two_sweeps_may_own_is_unknown():
    watched = Watched()
    watched.trial(10)
    watched.trial(10, name="other", class_id="second")
    assert watched.read(11, "queued") == [(0,), (0,)]
    watched.shapes.group([None], created_time=12)
    assert watched.read(30, "queued", "limited_by") == [(None, None)] * 2


def test_trials_that_differ_have_no_one_size():
    watched = Watched()
    watched.trial(10)
    assert watched.read(11, "resources", "max_concurrent") == [(TRIAL, 4)]
    group = watched.shapes.group(["a"], size={"GPU": 2}, created_time=12)
    watched.shapes.actor("ImplicitFunc", group, 0, repr_name="objective", class_id="first")
    assert watched.read(13, "resources", "max_concurrent") == [(None, None)]


@pytest.mark.parametrize(
    ("earlier", "calls", "limited_by"),
    [
        ([(10, 20, WELL)], [], "setting"),
        ([], ["reset"], "setting"),
        ([], [], None),  # the sweep may have only this trial
        ([(10, 20, WELL)] * 2, [], None),  # the last trial of a sweep that ran more at once
        ([(10, 20, ["train"])], [], None),  # a retry
        ([(10, 20, WELL)], ["restore"], None),  # a paused trial goes on
    ],
)
def test_a_setting_is_blamed_only_on_evidence(earlier, calls, limited_by):
    watched = Watched()
    for trial in earlier:
        watched.trial(*trial)
    watched.trial(21, calls=calls)
    assert watched.read(40, "limited_by") == [(limited_by,)]


def test_a_trial_whose_actor_is_listed_before_its_group_gets_its_time_later():
    watched = Watched()
    watched.trial(10, 20, WELL)
    watched.trial(21)
    actors = watched.shapes.actors
    started = actors[-1]
    actors[-1] = replace(started, row=started.row.replace(placement_group_id="x"), start_time=None)
    watched.read(21)
    actors[-1] = started
    assert watched.read(40, "limited_by") == [("setting",)]


@pytest.mark.parametrize(
    ("bundles", "strategy", "expected"),
    [
        ([{"GPU": 0.4, "CPU": 1}], "PACK", (8, "GPU")),
        ([{"GPU": 1, "CPU": 5}], "PACK", (2, "CPU")),
        ([{"CPU": 1}, {"CPU": 2}, {"CPU": 2}], "PACK", (3, "CPU")),
        ([{"CPU": 3}, {"CPU": 2}], "STRICT_PACK", (2, "CPU")),
        ([{"CPU": 1}] * 3, "STRICT_SPREAD", (0, "CPU")),
        ([{"CPU": 1, "TPU": 1}], "PACK", (0, "TPU")),
        ([{"GPU": 1, "left": 1}], "PACK", (2, "GPU")),
        ([{}], "PACK", (None, None)),
    ],
)
def test_how_many_trials_fit(bundles, strategy, expected):
    nodes = {"a": {"GPU": 2, "CPU": 8, "left": 9}, "b": {"GPU": 2, "CPU": 8}}
    hosts = ClusterCapacity(Tables.of(Sketch(nodes).all_rows())).empty
    request = BundleRequest(tuple(map(ResourceRequest.of, bundles)), strategy)
    assert trial_fit(request, hosts) == expected


@pytest.mark.parametrize("form", ["INFO 10:00:00,001 controller 3 -- {}", '{{"message": "{}"}}'])
def test_the_states_in_the_log_of_serve(form):
    log, replica = ControllerLog(), "Replica(id='k3x9', deployment='Chat', app='my app')"
    for message, state in [
        (f"Starting {replica}.", "starting"),
        (f"{replica} started successfully on node 'a' after 3.9s (PID: 3).", "running"),
        (f"Health check for {replica} failed: once is not enough", "running"),
        (f"Replica {replica} failed health check, stopping it.", "unhealthy"),
        (f"Stopping {replica} (currently ReplicaState.RUNNING).", "unhealthy"),
    ]:
        log.read([form.format(message).encode()])
        assert log.state_of("SERVE_REPLICA::my app#Chat#k3x9") == state
    assert log.state_of("SERVE_REPLICA::my app#Chat#other") is None


def replica_line(form, key):
    return f"INFO -- {form}".format(f"Replica(id='{key}', deployment='D', app='a')").encode()


def test_a_fault_stands_when_the_log_of_serve_is_read_again():
    log = ControllerLog()
    for _ in range(2):
        log.note_gap()
        log.read(replica_line(x, "k") for x in ("Starting {}.", "Exception in {}", "Stopping {}"))
        assert log.state_of("a#D#k") == "failed_to_start"


def test_the_error_of_a_replica_is_whole_even_if_it_comes_in_two_readings():
    own = ["Traceback (most recent call last):", '  File "a.py", line 2, in __init__', "OSError: x"]
    lines = ["ray.exceptions.RayTaskError(RuntimeError):", f"RuntimeError: {own[0]}", *own[1:]]
    lines = [replica_line("Exception in {}", "k"), *map(str.encode, lines)]
    (log := ControllerLog()).read(lines[:3])
    assert log.errors == {}
    log.read([*lines[3:], b"INFO 2026-01-02 10:00:00,001 controller 3 -- Adding 1 replica", b"x"])
    assert log.errors == {"k": "\n".join(own)}


@pytest.mark.parametrize(
    "message",
    ["a = 1\n" * 300, "k" * 20_000, '{"a": 1}', "k" * 300_000],
    ids=["many lines", "a long line", "JSON", "too long"],
)
def test_the_error_of_a_replica_is_kept_whole_or_not_at_all(message):
    error = f"Traceback (most recent call last):\nOSError: x\n{message}\nend"
    lines = [replica_line("Exception in {}", "k"), *error.encode().split(b"\n")]
    (log := ControllerLog()).read([*lines, b'{"levelname": "INFO"}'])
    assert log.errors == ({"k": error} if len(message) < 100_000 else {})


def test_a_log_of_serve_that_is_too_long_to_download_is_tried_only_once():
    counts = []

    def fetch(count):
        counts.append(count)
        yield replica_line("Starting {}.\n" if count < 0 else "Stopping {}\n", f"k{count < 0}")
        if count < 0:
            raise OverLimitError.of("reply_too_large", path="log", mebibytes=1)

    serve = Collector.__new__(Collector)
    serve.reader = SimpleNamespace(find_log=lambda *_: (None, fetch))
    serve.other = lambda _: SimpleNamespace(actor_deaths=None)
    serve.set_up()
    serve._controller = working.actor("controller", "ServeController")
    for _ in range(5):
        serve._read([])
    assert counts.count(-1) == 1
    assert [serve._log.state_of(key) for key in ("kTrue", "kFalse")] == [None, "stopping"]


def test_replicas_that_serve_ended_for_a_fault_are_failures_with_one_alert():
    about = {"application": "chat", "deployment": "Router", "cause": "unhealthy"}
    sick = [ReplicaFault(**about, actor_id=f"r{x}", time=START - x) for x in (5, 9)]
    with stepped() as (monitor, show):
        show([*staged_sweeps.deployments(), *sick], START)
        failures, alerts = ipyray.failures(monitor), ipyray.alerts(monitor)
    assert rows(failures, "kind", "name", "cause", "count", "recovered") == [
        ("actor", "chat/Router", "unknown", 2, None),
        ("actor", "rank/Scorer", "exception", 1, False),
    ]
    assert rows(alerts, "name", kind="replica_failing") == ["rank/Scorer", "chat/Router"]
    assert rows(alerts, "name", kind="failure") == []


def test_a_redacted_recording_keeps_the_counts_and_drops_the_names(tmp_path):
    with stepped(tmp_path / "run.ipyray", redact=True) as (monitor, show):
        staged_sweeps.play(show)
        live = monitor.snapshot()
    replay = ipyray.replay(tmp_path / "run.ipyray")
    last = replay.snapshot()
    assert rows(last.sweeps, "finished", "failed") == rows(live.sweeps, "finished", "failed")
    assert sorted(last.deployments.restarts) == [0, 1, 2]
    assert replay.history("sweeps").query("sweep_id == 'a'").queued.max() == 16
    assert rows(ipyray.alerts(last), "severity", kind="replica_failing") == ["error"]
    frames = last.sweeps, last.deployments, ipyray.alerts(last), ipyray.failures(last)
    text = "".join(x.to_string() for x in frames)
    assert not [name for name in ("fit_forest", "chat", "Generator", "Scorer") if name in text]


def test_the_view_of_one_job_and_the_text_of_all():
    with stepped() as (monitor, show):
        staged_sweeps.play(show, name=staged.MARKUP)
        view = ipyray.Sweeps(monitor, job=working.MINE)
        assert list(view.frame.sweep_id) == ["c", "a"]
        figure, (data, _) = view.figure(), view._repr_mimebundle_()
        titles = [x.title for x in all_text_tables(monitor._watcher.latest.tables)]
        view.close()
    assert [trace.y[-1] for trace in figure.data[:4]] == [10, 2, 4, 4]
    assert "&lt;img" in figure.layout.yaxis.title.text and "&lt;img" in data["text/html"]
    assert "tune_index" not in data["text/html"]
    assert {"Tune sweeps", "Serve deployments"} <= set(titles)
