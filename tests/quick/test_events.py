"""The `events` frame, the keeping of events, and the definition of a lost node."""

import pytest

import ipyray
from ipyray.backends.collector import event_log
from ipyray.backends.collector.event_log import EventLog
from ipyray.backends.collector.subject import SubjectCollector, Tick
from ipyray.backends.core.schema import Event, Source
from ipyray.backends.core.secrets.columns import TableMasker
from ipyray.backends.core.tables import Tables
from ipyray.backends.recording.redaction import Redactor
from ipyray.backends.subjects.autoscaler.schema import Instance, InstancePhase
from ipyray.backends.subjects.insights import InsightBuilder
from ipyray.backends.subjects.resources.schema import LostNode, Node
from ipyray.backends.subjects.train.schema import TrainAttempt
from tests.support.frames import rows

SOURCES = [
    Source(table=name, via="gcs", as_of=100, complete=True, problem=None, stale=False)
    for name in ("instances", "resources")
]


def read(log, *given, **options):
    return log.added(Tables.of([*SOURCES, *given]), **options)


def event(number, message=""):
    return Event(event_id=str(number), time=number, kind="test", message=message)


def instance(name, *states, **fields):
    """It enters a state every 10 s."""
    fields = {"node_type": "gpu", "name": name, **fields}
    yield Instance(instance_id=name, state=states[-1], since=10 * len(states), **fields)
    for step, state in enumerate(states):
        times = {"start_time": 10 * (step + 1), "end_time": None}
        yield InstancePhase(instance_id=name, step=step, state=state, **times)


def dead(reason, end_time=50):
    return Node(node_id="n", name="gpu-1", state="DEAD", end_reason=reason, end_time=end_time)


def attempt_on(*node_ids):
    fields = {"run_id": "r", "attempt": 1, "status": "ERRORED", "start_time": 1}
    return TrainAttempt(**fields, lost_node_ids=node_ids)


def test_events_outlast_their_tick_and_are_kept_once():
    log = EventLog()
    read(log, event(1))
    second = read(log, event(2))
    third = read(log, event(1, "again"))
    assert third.rows(Event) == [event(1), event(2)]
    assert third[Event] is second[Event]
    assert third[Source]["events",].complete


def test_the_oldest_events_are_dropped_and_counted_once(monkeypatch):
    monkeypatch.setattr(event_log, "MAX_EVENTS", 3)
    log = EventLog()
    read(log, *map(event, [5, 1, 4, 2]))
    tables = read(log, *map(event, [1, 2, 3, 6]))
    assert [row.time for row in tables.rows(Event)] == [4, 5, 6]
    source = tables[Source]["events",]
    assert not source.complete and source.problem_codes == ("events_dropped",)
    assert "At least 3 older" in str(source.problem)


def test_several_subjects_add_events_in_one_tick():
    class Adding(SubjectCollector):
        def tables(self, tick):
            return Tables.of([event(self.reader)])

    tick = Tick(*[None] * 7, before=Tables(), tables=Tables())
    for number in (1, 2):
        tick.build(Adding(number, {}))
    assert tick.tables.rows(Event) == [event(1), event(2)]


def test_launches_from_before_and_during_watching():
    log = EventLog()
    ended = list(instance("a", "pending", "running", "terminated", node_id="na"))
    read(log, *ended, *instance("b", "pending"))
    failed = instance("c", "pending", "pending", "failed", node_type=None)
    tables = read(log, *instance("b", "running", node_id="nb", launched_for="min_workers"), *failed)
    events = ipyray.Snapshot(tables, 0).events
    assert rows(events, "event_id", "kind") == [
        ("node_launched:nb", "node_launched"),
        ("node_launched:na", "node_launched"),
        ("launch_failed:c", "launch_failed"),
    ]
    assert [time.timestamp() for time in events.time] == [10, 20, 30]
    assert "min_workers" in events.message[0]
    assert [message.count("unknown") for message in events.message] == [0, 0, 2]


def test_the_first_part_of_a_large_cluster_gives_its_events_with_the_rest():
    log = EventLog()
    assert not read(log, dead(None), has_only_nodes=True)[Event]
    assert read(log, dead(None))[Event]


@pytest.mark.parametrize(
    ("reason", "lost_alone", "lost_with_workers"),
    [
        ("UNEXPECTED_TERMINATION", True, True),
        ("AUTOSCALER_DRAIN_PREEMPTED", True, True),
        (None, True, True),
        ("EXPECTED_TERMINATION", False, True),
        ("AUTOSCALER_DRAIN_IDLE", False, False),
    ],
)
def test_events_and_views_agree_on_which_nodes_are_lost(reason, lost_alone, lost_with_workers):
    log = EventLog()
    for attempt, is_lost in [(attempt_on(), lost_alone), (attempt_on("n"), lost_with_workers)]:
        given = [dead(reason), attempt]
        assert bool(read(log, *given)[Event]) == is_lost
        # A version 1 recording has these rows, and no events.
        assert bool(InsightBuilder().added(Tables.of(given), 0)[LostNode]) == is_lost


def test_a_loss_says_what_is_unknown():
    (lost,) = read(EventLog(), dead(None, end_time=None)).rows(Event)
    assert lost.time == 100
    assert "unknown reason" in lost.message and "does not report when" in lost.message


def test_events_are_masked_and_redacted():
    failed = instance("private-type-1", "failed", detail="refused t0ken-value of team-x")
    masked = TableMasker().masked(read(EventLog(), *failed), ("t0ken-value",))
    assert "team-x" in str(masked[Event]) and "t0ken-value" not in str(masked[Event])
    redacted = str(Redactor().tables(masked)[Event])
    assert "launch_failed" in redacted and "team-x" not in redacted and "private" not in redacted
