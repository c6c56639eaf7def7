"""What is concluded from task records that real Ray gives only by chance."""

from types import SimpleNamespace

import pytest

from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.deaths import Death, WorkerExit
from ipyray.backends.clients.task_records import TaskRecord, TaskRequest
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.tasks import counting
from ipyray.backends.subjects.tasks.collect import Collector
from ipyray.backends.subjects.tasks.reading import TaskNews
from ipyray.backends.subjects.tasks.schema import TaskGroup, TaskHolding, TaskQueue
from ipyray.backends.subjects.waiting.findings import find_waits
from ipyray.backends.subjects.waiting.schema import Demand
from tests.support.worlds import NOW, Sketch


def tasks(state, many=1, function="f", asks=None, task_type="NORMAL_TASK", **fields):
    fields.setdefault("submit_time", NOW - 600)
    request = TaskRequest({"CPU": 1} if asks is None else asks, None, None)
    return [
        TaskRecord(
            f"{function} {state} {x}", 0, function, "01", state, task_type, request, {}, **fields
        )
        for x in range(many)
    ]


def ended(seconds_ago, node_id="head"):
    return tasks(
        "FINISHED",
        20,
        start_time=NOW - seconds_ago - 1,
        end_time=NOW - seconds_ago,
        node_id=node_id,
    )


class Reading:
    """The collector of tasks, which is given its records instead of asking Ray."""

    def __init__(self):
        self.collector = Collector(None, {})
        self.collector.other = lambda kind: None

    def tick(self, records=(), actors=(), nodes=None, demands=()):
        self.collector._news.append(TaskNews(NOW, NOW, is_round=True, records=list(records)))
        tick = SimpleNamespace(now=NOW, build=lambda _: None, actors=actors, nodes=nodes or {})
        tick.status, tick.tables = (
            SimpleNamespace(demands=demands),
            Tables.of(x.row for x in actors),
        )
        self.collector.prepare(tick)
        self.tables = self.collector.tables(tick)
        return [(x.kind, x.death.cause) for x in self.collector.incidents]


def the_wait(sketch, *records):
    (reading := Reading()).tick(records, demands=[x for x in sketch.rows if isinstance(x, Demand)])
    sketch.rows += [*reading.tables[TaskQueue].values(), *reading.tables[TaskHolding].values()]
    (wait,) = find_waits(sketch.snapshot()._tables)
    return wait


def test_an_internal_call_does_not_hide_the_other_functions(monkeypatch):
    monkeypatch.setattr(counting, "MAX_GROUPS", 1)
    failed = tasks("FAILED", function="train", death=Death("out_of_memory"))
    (reading := Reading()).tick(
        [*tasks("FINISHED"), *tasks("FINISHED", function="A.__ray_ready__")]
    )
    assert reading.tick(failed) == [("task", "out_of_memory")]
    assert not any(group.is_internal for group in reading.tables[TaskGroup].values())


@pytest.mark.parametrize(
    ("death", "found"),
    [(Death("group_removed"), []), (Death("exited"), ["worker_crashed"]), (None, ["node_lost"])],
)
def test_a_dead_node_is_blamed_only_once_ray_has_told_of_the_worker(death, found):
    reading, nodes = Reading(), {"n": SimpleNamespace(alive=False, end_time=NOW)}
    record = tasks("FAILED", death=Death("unknown"), worker_id="w", node_id="n", end_time=5)
    assert reading.tick(record, nodes=nodes) == []
    reading.collector._exits._known.put("w", WorkerExit(death, None, 7))
    assert reading.tick(nodes=nodes) == [("task", cause) for cause in found]
    (group,) = reading.tables[TaskGroup].values()
    assert (group.failed, group.cancelled) == (len(found), not found)


def test_a_call_that_crashed_stays_failed_when_its_actor_is_killed_later():
    row = Actor(actor_id="a", class_name="A", state="DEAD", job_id="01", num_restarts=1)
    actor = ActorRecord(row, {}, {}, "w", None, None, 1, 5000, death=Death("killed"))
    call = tasks(
        "FAILED", task_type="ACTOR_TASK", actor_id="a", end_time=100, death=Death("worker_crashed")
    )
    assert ("task", "worker_crashed") in Reading().tick(call, [actor])


@pytest.mark.parametrize(("seconds_ago", "is_normal"), [(1, True), (500, False)])
def test_a_queue_is_normal_only_while_it_moves(seconds_ago, is_normal):
    sketch = Sketch({"head": {"CPU": 2}}, by_tasks={("head", "CPU"): 2}).tasks(95, {"CPU": 1})
    running = tasks("RUNNING", 2, node_id="head", start_time=NOW - seconds_ago)
    wait = the_wait(sketch, *ended(seconds_ago), *running, *tasks("PENDING_NODE_ASSIGNMENT", 95))
    assert (wait.name, wait.result.reason, wait.expected) == ("f", "busy", is_normal)


@pytest.mark.parametrize(("cpus", "is_deadlock"), [(1, True), (2, False)])
def test_an_actor_is_in_a_deadlock_only_if_it_leaves_its_tasks_no_room(cpus, is_deadlock):
    sketch = Sketch({"head": {"CPU": cpus}}).actor("boss", "head", CPU=1).tasks(9, {"CPU": 1})
    (call,) = tasks("RUNNING", 1, "Boss.run", {}, "ACTOR_TASK", actor_id="boss", node_id="head")
    wait = the_wait(sketch, call, *tasks("PENDING_NODE_ASSIGNMENT", 9, parent_task_id=call.task_id))
    assert (wait.result.reason == "deadlock") == is_deadlock


@pytest.mark.parametrize(("ended_on", "is_pinned"), [("head", True), ("b", False)])
def test_tasks_that_also_ran_elsewhere_are_not_pinned(ended_on, is_pinned):
    sketch = Sketch({"head": {"CPU": 2}, "b": {"CPU": 2}}, by_tasks={("head", "CPU"): 2})
    records = *ended(1, ended_on), *tasks("RUNNING", 2, node_id="head")
    wait = the_wait(sketch.tasks(50, {"CPU": 1}), *records, *tasks("PENDING_NODE_ASSIGNMENT", 50))
    assert ("affinity" in wait.result.message) == is_pinned


@pytest.mark.parametrize("is_moving", [False, True])
def test_tasks_that_keep_ending_are_not_setting_up(is_moving):
    sketch = Sketch({"head": {"CPU": 2}}, by_tasks={("head", "CPU"): 1})
    waiting = tasks("PENDING_NODE_ASSIGNMENT", 5, setup=("pip",))
    wait = the_wait(sketch, *waiting, *(ended(1) if is_moving else ()))
    assert (wait.result.reason == "runtime_env") != is_moving
