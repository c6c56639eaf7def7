"""Actors' calls, and the columns that are added to their rows."""

import pytest

import ipyray
from ipyray.backends.clients.http import actors as http
from ipyray.backends.clients.http.processes import ProcessRecord
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables, difference
from ipyray.backends.subjects.actors.details import ActorDetails, Ending
from ipyray.backends.subjects.actors.insights import call_tables
from ipyray.backends.subjects.actors.schema import Actor, ActorCalls, TracedClass
from ipyray.backends.subjects.tasks.schema import TaskGroup
from tests.support import staged, working
from tests.support.recordings import START
from tests.support.working import GIB, INDEX, MINE


def calls_in(*more, **source):
    fields = {"via": "gcs", "as_of": START, "complete": True, "problem": None, "stale": False}
    read = Source(table="tasks", **fields | source)
    tables = call_tables(Tables.of([*working.cluster(), read, *more]))
    calls = {x.actor_id: (x.running, x.queued, x.is_lower_bound) for x in tables.rows(ActorCalls)}
    return calls, {x.class_name for x in tables.rows(TracedClass)}


def test_an_actor_is_idle_only_if_its_class_has_task_records():
    library = TaskGroup(job_id=MINE, function="RayTrainWorker.poll_status", finished=9)
    calls, traced = calls_in(library, complete=False, problem_codes=("tasks_cut",))
    assert calls == {
        "cache-0": (1, 1, False),
        "embedder-0": (1, 2, False),
        "embedder-1": (1, 46, False),
    }
    assert traced == {"Embedder", "ShardCache"}


@pytest.mark.parametrize("counts", [{"waiting": 500}, {"is_lower_bound": True}])
def test_unlisted_calls_make_their_class_unknown(counts):
    calls, traced = calls_in(TaskGroup(job_id=INDEX, function="Embedder.embed", **counts))
    assert (calls["embedder-1"], traced) == ((1, 46, True), {"ShardCache"})


def test_nothing_is_known_of_calls_without_current_tasks():
    assert calls_in(stale=True) == ({}, set())
    assert calls_in(problem_codes=("tasks_unread",))[1] == set()
    assert call_tables(Tables.of(working.cluster())).size == 0


def test_a_constructor_and_a_dead_actors_calls_are_not_queued():
    (constructor,) = working.calls("judge", "Judge.__init__", MINE, running=0, queued=1)
    late = working.calls("cache-2", "ShardCache.lookup", MINE, running=0, queued=1)
    calls, _ = calls_in(constructor.replace(task_id="f" * 16 + "judge"), *late)
    assert not {"judge", "cache-2"} & calls.keys()


def test_only_the_rows_that_a_change_concerns_are_copied():
    def sample(pid):
        return ProcessRecord(pid, None, None, None, None, 5.0, GIB)

    rows = list(working.cluster())
    rows += [working.actor("judge", "Judge", pid=7), working.actor("x", "X", pid=8, state="DEAD")]
    details, tables = ActorDetails(), Tables.of(rows)
    first = details.added(tables, {}, {})[Actor]
    assert (first["judge",].node_name, first["judge",].num_gpus) == ("a10-1", 1)
    assert (first["cache-0",].num_gpus, first["cache-0",].memory_used) == (0, None)
    assert details.added(tables, {}, {})[Actor] is first

    samples = {"a10-1": [sample(7), sample(8), sample(9)]}
    second = details.added(tables, samples, {})[Actor]
    assert [key for key in second if second[key] is not first[key]] == [("judge",)]
    assert (second["judge",].cpu_percent, second["judge",].memory_used) == (5, GIB)

    renamed = next(staged.node("a10-1")).replace(name="a10-9")
    later = Tables.of([*rows, renamed])
    del later.by_name["actors"]["probe",]
    put, dropped = difference(second, details.added(later, {}, {})[Actor])
    assert dropped == [("probe",)]
    assert (put["judge",].node_name, put["judge",].memory_used) == ("a10-9", None)


def test_a_cause_that_is_found_later_replaces_rays_own():
    details, tables = ActorDetails(), Tables.of(working.cluster())
    assert details.added(tables, {}, {})[Actor]["cache-2",].death_cause == "node_lost"
    endings = {("cache-2",): Ending("job_ended"), ("embedder-1",): Ending("out_of_memory", "f1")}
    actors = details.added(tables, {}, endings)[Actor]
    found = [(actors[key].death_cause, actors[key].failure_id) for key in endings]
    assert found == [("job_ended", None), (None, "f1")]


def test_the_still_copy_and_the_figure_count_by_class_and_keep_names_as_text():
    with staged.staged([*working.cluster(), working.actor("x", staged.MARKUP)]) as monitor:
        view = ipyray.Actors(monitor, job="mine")
        html, figure = view._repr_mimebundle_()[0]["text/html"], view.figure()
        view.close()
    assert "&lt;img" in html and "<img" not in html and "Embedder" not in html
    assert {x.name: sum(x.x) for x in figure.data} == {"alive": 4, "dead": 2}
    assert not [text for text in figure.layout.yaxis.ticktext if "<" in text]


def test_over_http_an_actor_that_lived_between_two_readings_has_its_end(monkeypatch):
    listed, detail = [], {"state": "DEAD", "endTime": 5000}
    monkeypatch.setattr(http, "listing", lambda *_: (listed, []))
    monkeypatch.setattr(http, "logical_actors", lambda _, ids: dict.fromkeys(ids, detail))
    reader = http.ActorReader()
    for key in ("0a", "0b"):
        listed.append({"actor_id": key, "class_name": "Brief", "state": "DEAD", "job_id": "01"})
        records = reader.read(None, [])
    # Those that died before watching began are not asked for, since there may be thousands.
    assert [record.end_time for record in records] == [None, 5]
