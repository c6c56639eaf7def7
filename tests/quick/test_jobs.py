"""Jobs' names, holdings and events, and the job filter on the views' Python side."""

import itertools

import ipywidgets
import pytest

import ipyray
from ipyray.backends.clients.job_names import job_name, job_user, submission_id_of
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import ActorResource
from ipyray.backends.subjects.jobs.events import find_events
from ipyray.backends.subjects.jobs.filtering import job_ids
from ipyray.backends.subjects.jobs.holdings import holdings
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.logs.owners import find_owner
from ipyray.backends.subjects.tasks.schema import Task
from tests.support import staged, working
from tests.support.problems import raises_problem
from tests.support.recordings import START, stepped
from tests.support.working import INDEX, MINE, TRAINING

GENERATED = "raysubmit_a1B2c3D4e5F6g7H8"


@pytest.fixture
def monitor():
    with staged.staged(working.cluster()) as monitor:
        yield monitor
    ipywidgets.Widget.close_all()


@pytest.mark.parametrize(
    ("metadata", "submission_id", "entrypoint", "name"),
    [
        ({"job_name": "index"}, "nightly-7", "python a.py", "index"),
        ({"job_name": GENERATED}, GENERATED, "python -u /src/train.py --out b.py", "train.py"),
        ({"job_name": 7}, "nightly-7", "python a.py", "nightly-7"),
        ({}, None, "/env/bin/python -m ipykernel_launcher -f kernel.json", "notebook"),
        ({}, None, "source env.sh && python train.py", "train.py"),
        ({}, None, "python3.11 -m verl.trainer.main_ppo data=x", "verl.trainer.main_ppo"),
        ({}, None, "/env/bin/python /env/bin/serve run app:main", "serve"),
        ({}, None, "python -c \"exec(open('/a/b.py'))\" c.py", None),
        ({}, GENERATED, "sleep 5", GENERATED),
        ({}, None, None, None),
    ],
)
def test_a_jobs_name(metadata, submission_id, entrypoint, name):
    assert job_name(metadata, submission_id, entrypoint) == name


def test_a_secret_in_a_submission_id_is_masked_and_such_ids_stay_apart():
    first, second = (submission_id_of(f"train-token=hunter{n}abc", ()) for n in (2, 3))
    assert first != second and "hunter" not in first + second
    assert submission_id_of("train-7", ()) == "train-7"


def test_only_metadata_tells_a_user():
    users = [job_user(x) for x in ({"owner": "ada"}, {"user": ""}, {"user": 1}, {})]
    assert users == ["ada", None, None, None]


def test_what_waits_or_has_ended_is_not_held_and_a_group_counts_once():
    def task(name, status, **fields):
        fields |= {"function": "f", "job_id": MINE, "state": "", "resources": {"CPU": 2}}
        return Task(task_id=name, attempt=0, status=status, **fields)

    rows = [
        *working.cluster(),
        *staged.actor("unplaced", None, [], job_id=MINE),
        ActorResource(actor_id="judge", resource="node:10.0.0.1", amount=0.01),
        *(task(status, status) for status in ("running", "waiting", "finished")),
        task("in-group", "running", placement_group_id="finetune"),
        task("call", "running", actor_id="judge"),
    ]
    held = {MINE: {"CPU": 2, "GPU": 1}, INDEX: {"GPU": 2}, TRAINING: {"GPU": 4}}
    assert holdings(Tables.of(rows)) == held


def test_a_submitted_job_starts_and_ends_once_although_its_id_changes():
    submitted = Job(job_id="s", submission_id="s", state="RUNNING", start_time=1, end_time=None)
    driver = submitted.replace(job_id="02", start_time=2)
    ended = driver.replace(state="FINISHED", end_time=3)
    steps = [[], [submitted], [driver], [ended], [ended.replace(outcome="failed")]]
    tables = [Tables.of(step) for step in steps]
    found = {x.event_id: x for pair in itertools.pairwise(tables) for x in find_events(*pair)}
    assert [(x.kind, x.job_id, x.time) for x in found.values()] == [
        ("job_started", "02", 2),
        ("job_ended", "02", 3),
    ]
    assert "failed" in found["job_ended:02"].message
    assert not list(find_events(Tables(), Tables.of([driver.replace(is_internal=True)])))


def test_a_job_that_is_stopped_while_pending_is_not_said_to_have_started():
    job = Job(
        job_id="s", submission_id="s", state="FINISHED", start_time=1, end_time=2, outcome="stopped"
    )
    messages = [x.message for x in find_events(Tables(), Tables.of([job]))]
    assert messages == ["Job s was submitted.", "Job s was stopped."]


@pytest.mark.parametrize(
    ("job", "ids"),
    [
        ("mine", {MINE}),
        (INDEX, {INDEX}),
        ("nightly-7", {INDEX}),
        ("search-index", {INDEX}),
        ("to-come", set()),
    ],
)
def test_a_views_frame_has_only_its_job(monitor, job, ids):
    view = ipyray.Actors(monitor, job=job)
    assert set(view.frame.job_id) == ids
    view.job = None
    assert set(view.frame.job_id) == {MINE, INDEX, TRAINING}


@pytest.mark.parametrize(
    ("name", "own", "other"),
    [("BundleMap", TRAINING, MINE), ("TrainTimeline", TRAINING, MINE), ("Waiting", INDEX, MINE)],
)
def test_the_filter_applies_to_the_older_views(monitor, name, own, other):
    view = getattr(ipyray, name)
    assert not view(monitor, job=own).frame.empty
    assert view(monitor, job=other).frame.empty


def test_the_whole_clusters_figures_stay_whole(monitor):
    assert ipyray.dashboard(monitor, job="mine").frame.equals(monitor.snapshot().resources)
    traces = ipyray.BundleMap(monitor, job="mine").figure().data
    gpus = {trace.name: sum(trace.x) for trace in traces}
    assert (gpus["other jobs"], gpus["free"]) == (6, 5)


@pytest.mark.parametrize("job", [1, b"01", ["mine"], "", " ", "x" * 4001])
def test_a_bad_job_is_refused(monitor, job):
    with pytest.raises(ipyray.IpyrayError, match="job="):
        ipyray.Actors(monitor, job=job)
    view = ipyray.Actors(monitor)
    with pytest.raises(ipyray.IpyrayError, match="job="):
        view.job = job
    assert view.job is None


def test_a_recording_has_no_job_of_this_notebook():
    with pytest.raises(ipyray.IpyrayError, match="a recording has none"):
        ipyray.Actors(ipyray.replay(), job="mine")


def test_redaction_replaces_names_and_users_and_keeps_the_filter_working(tmp_path):
    with stepped(path := tmp_path / "run.ipyray", redact=True) as (_, show):
        show(working.cluster(), START)
    replay = ipyray.replay(path)
    snap = replay.snapshot()
    frames = snap.jobs, snap.processes, snap.actors, ipyray.alerts(snap)
    text = "".join(x.drop(columns="actor_id", errors="ignore").to_csv() for x in frames)
    assert not [x for x in ("search-index", "ada", "nightly", "embedder", "parse") if x in text]
    view = ipyray.Actors(replay, job=INDEX)
    assert sorted(view.calls.queued) == [2, 46]
    view.close()


def test_a_name_stands_for_its_jobs_unless_it_is_an_id():
    jobs = [
        ("01", "zebra", "nightly"),
        ("02", "zebra", None),
        ("03", "nightly", None),
        ("04", "02", None),
        ("05", "okapi", GENERATED),
        ("06", "okapi", GENERATED),
    ]
    tables = Tables.of(
        Job(
            job_id=key,
            name=name,
            submission_id=given,
            state="RUNNING",
            start_time=int(key),
            end_time=None,
        )
        for key, name, given in jobs
    )
    assert job_ids(tables, "zebra") == {"zebra", "01", "02"}
    assert job_ids(tables, "nightly") == {"nightly", "01"}
    assert job_ids(tables, "02") == {"02"}
    assert [find_owner(tables, "job", x) for x in ("okapi", "nightly", "02")] == ["06", "01", "02"]
    with raises_problem("log_name_ambiguous") as caught:
        find_owner(tables, "job", "zebra")
    assert "01" in str(caught.value) and "02" in str(caught.value)
    with raises_problem("log_name_unknown") as caught:
        find_owner(tables, "job", "okapy")
    assert "okapi" in str(caught.value)
