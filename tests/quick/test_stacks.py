"""Reading py-spy's text, grouping ranks, and the limits, with constructed dumps."""

import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ipyray
from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.problems import codes_of
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.stacks import reading
from ipyray.backends.subjects.stacks.dumps import parse_dump
from ipyray.backends.subjects.stacks.groups import groups_of, ray_call
from ipyray.backends.subjects.stacks.request import Process, StackRequest
from ipyray.backends.subjects.stacks.targets import find_run
from ipyray.backends.subjects.train.schema import TrainRun
from ipyray.widgets.transport.stacks import PANEL_GROUPS, stacks_for_panel
from tests.support import staged_train
from tests.support.problems import raises_problem
from tests.support.staged_train import IN_OWN_CODE, IN_REPORT, dump

RANKS = 512


def test_rays_frames_are_marked_with_the_threading_around_them():
    waits = "    Event.wait (threading.py:629)\n"
    (own,), (inside,) = (parse_dump(dump(waits + x), str) for x in (IN_OWN_CODE, IN_REPORT))
    assert own.frames[1] == ("read_shard", "data.py", 57, False)
    assert [x.is_rays for x in own.frames] == [False] * 4 + [True] * 5
    assert [x.is_rays for x in inside.frames] == [True] * 5 + [False] + [True] * 5
    assert (ray_call(own.frames), ray_call(inside.frames)) == (None, "report")


def test_threads_with_one_name_or_none_stay_apart():
    text = "".join(
        f"Thread {x}\n    f (a (1).py:3)\n" for x in ('1 (idle): "a"', '2 (active+gil): "a"', "0x3")
    )
    threads = parse_dump(text, str)
    assert [x.name for x in threads] == ["a", "a (2)", "Thread 0x3"]
    assert threads[0].frames[0].file == "a (1).py"


@given(st.lists(st.sampled_from(dump(IN_REPORT).splitlines()) | st.text()))
def test_any_text_gives_threads_that_can_be_grouped(lines):
    threads = parse_dump("\n".join(lines), str)
    assert all(thread.frames for thread in threads)
    assert len(groups_of([Process(threads=threads)])) == 1


def test_ranks_are_grouped_by_their_training_thread_outside_ray():
    dumps = [
        dump(IN_REPORT.replace("get_objects", "upload")),
        dump(IN_REPORT) + 'Thread 9 (idle): "tqdm"\n    run (tqdm/_monitor.py:60)\n',
        dump(IN_REPORT),
        dump(IN_REPORT.replace("train.py:88", "train.py:99")),
    ]
    processes = [Process(world_rank=i, threads=parse_dump(x, str)) for i, x in enumerate(dumps)]
    assert [[x.world_rank for x in own] for own, _ in groups_of(processes)] == [[3], [0, 1, 2]]


@pytest.fixture
def read(monkeypatch):
    """Reads a run whose last rank is late. It is given a function from a rank to its dump."""
    actors = [
        Actor(actor_id=f"rank{x}", class_name="W", state="ALIVE", node_id="n", pid=x + 1)
        for x in range(RANKS)
    ]
    tables = Tables.of([*staged_train.stalled(time.time(), RANKS, (RANKS - 1,)), *actors])
    reader = SimpleNamespace(
        dashboard=lambda: SimpleNamespace(secrets=("the-clusters-token",)),
        has_gcs=False,
        nodes=SimpleNamespace(value={"n": SimpleNamespace(alive=True, ip="127.0.0.1")}),
    )
    monkeypatch.setattr(reading, "check_profiling", lambda _: None)
    monkeypatch.setattr(reading, "actor_runtime_env", lambda *_: None)

    def run(dump_of):
        monkeypatch.setattr(reading, "fetch_dump", lambda *x: dump_of(x[3] - 1).encode())
        with ThreadPoolExecutor(2) as pool:
            return reading.StackReading(reader, tables, pool).read(StackRequest("run", "finetune"))

    return run


def test_huge_dumps_stop_at_the_limit_and_the_late_rank_is_among_them(read):
    stacks = read(lambda _: dump(f"    f ({'a' * 9000}.py:1)\n" * 40))
    assert stacks.processes[0].world_rank == RANKS - 1
    assert len(stacks.processes) < 40
    assert {"stacks_cut", "stacks_over_limit"} <= set(codes_of(stacks.notes))


def test_no_dump_starts_once_the_time_is_up(read, monkeypatch):
    monkeypatch.setattr(reading, "READING_SECONDS", -1)
    with raises_problem("stacks_over_limit"):
        read(pytest.fail)


def test_ranks_that_fail_alike_share_a_note_and_secrets_are_masked(read):
    def dump_of(rank):
        if rank < 8:
            raise SourceError.of("stacks_no_py_spy")
        return dump("    get_password (token.py:12)\n    f (the-clusters-token.py:1)\n")

    stacks = read(dump_of)
    assert len(stacks.processes) == RANKS - 8
    assert codes_of(stacks.notes) == ("stacks_of_ranks", "stacks_no_py_spy")
    assert stacks.processes[0].threads[0].frames[0][:3] == ("get_password", "token.py", 12)
    assert "the-clusters-token" not in stacks.model_dump_json()


def test_the_panel_gets_the_odd_groups_and_the_largest(read):
    stacks = read(lambda rank: dump(f"    f (a.py:{max(rank, 400)})\n"))
    watcher = SimpleNamespace(query=lambda *_, **__: stacks.model_dump())
    reply = stacks_for_panel(watcher, {"kind": "run", "name": "finetune"})
    sizes = [len(group["ranks"]) for group in reply["groups"]]
    assert sizes == [1] * (PANEL_GROUPS - 1) + [401]
    assert reply["groups"][0]["ranks"] == [RANKS - 1]
    assert len(sizes) + reply["groups_left_out"] == RANKS - 400
    for garbled in ({}, {"kind": ["run"], "name": "a"}, {"kind": "run", "name": 7}):
        with raises_problem("request_unknown"):
            stacks_for_panel(watcher, garbled)


def test_a_name_means_the_run_that_goes_on():
    def run(run_id, end=None):
        return TrainRun(run_id=run_id, name="sft", status=None, start_time=1, end_time=end)

    assert find_run(Tables.of([run("old", 2), run("new")]), "sft", ()).run_id == "new"
    with raises_problem("log_name_ambiguous") as caught:
        find_run(Tables.of([run("old", 2), run("one"), run("two")]), "sft", ())
    assert caught.value.problems[0].values["candidates"] == "one, two"


@pytest.mark.parametrize(
    "names", [{}, {"run": "a", "task": "b"}, {"run": 1}, {"actor": ""}, {"rank": "a"}]
)
def test_bad_arguments_are_refused(names):
    with pytest.raises(TypeError):
        ipyray.replay().stacks(**names)


def test_a_replay_has_no_stacks():
    with raises_problem("stacks_not_recorded"):
        ipyray.replay().stacks(run="finetune")
