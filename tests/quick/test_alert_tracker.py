"""Which starts and ends of alerts give a message. The clock is the tests' own."""

import re
from pathlib import Path

import ipyray
from ipyray.backends.core.problems import Problem, problem_columns
from ipyray.backends.core.schema import Alert, Cluster, Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor.notifications.choice import KINDS, Choice
from ipyray.backends.monitor.notifications.tracker import AlertTracker
from ipyray.backends.subjects.jobs.schema import Job


def alert(name, kind="waiting", severity="warning", **fields):
    fields = {"message": f"{name} is in trouble.", "summary": "waits", "priority": 1, **fields}
    return Alert(alert_id=f"{kind}:{name}", kind=kind, severity=severity, name=name, **fields)


def tables(*rows, session="s"):
    return Tables.of([Cluster(session=session, name="lab", address="head:6379"), *rows])


def sent(tracker, at, seconds):
    """Each message's second, alert and `cleared`. `at` gives the tables of a second."""
    return [(x, y.alert_id, y.cleared) for x in seconds for y in tracker.update(at(x), x)]


def test_one_message_at_the_start_and_one_at_the_end():
    found = sent(AlertTracker(Choice()), lambda x: tables(*[alert("a")][: x < 100]), range(999))
    assert found == [(0, "waiting:a", False), (115, "waiting:a", True)]


def test_a_message_has_the_columns_the_cluster_the_job_and_the_fix_and_no_secret():
    job = Job(job_id="02", name="etl", state="RUNNING", start_time=1, end_time=None)
    text = "password=hunter2x \x1b]0;title\x07 and 0ur-t0ken"
    given = alert("hf_" + "a1B2" * 8, job_id="02", since=5, message=text, fix="Do.\nthis()")
    (message,) = AlertTracker(Choice(), ("0ur-t0ken",)).update(tables(job, given), 0)
    assert all(hasattr(message, name) for name in ipyray.alerts(ipyray.replay()))
    assert message.since.timestamp() == 5 and message.cleared is False
    assert all(x in str(message) for x in ("lab", "head:6379", "etl", "02", "Do.\nthis()"))
    assert not re.search(r"hunter2x|a1B2|0ur-t0ken|\x1b|\x07", f"{message} {message!r}")


def test_flapping_at_any_pace_gives_a_few_messages():
    for period in (2, 20, 60, 300):
        on, off = tables(alert("a")), tables()
        found = sent(AlertTracker(Choice()), lambda x: off if x // period % 2 else on, range(7200))
        assert 1 <= len(found) <= 7
        assert [cleared for *_, cleared in found] == [x % 2 == 1 for x in range(len(found))]


def test_a_storm_gives_digests_that_leave_no_alert_out():
    storm = [alert(str(x), "failure", "error") for x in range(1000)]
    for per_second in (1000, 10, 3):
        tracker = AlertTracker(Choice())
        found = [y for x in range(400) for y in tracker.update(tables(*storm[: per_second * x]), x)]
        assert len(found) <= 14 and max(len(str(x)) for x in found) < 2000
        named = [y.name for x in found for y in x.alerts or [x]]
        assert sorted(named) == sorted(x.name for x in storm)
        (end,) = [y for x in range(400, 999) for y in tracker.update(tables(), x)]
        assert (end.kind, end.cleared, len(end.alerts)) == ("digest", True, 1000)


def test_what_was_held_back_goes_with_the_last_update():
    tracker, many = AlertTracker(Choice()), [alert(str(x)) for x in range(20)]
    assert len(tracker.update(tables(*many), 0)) == 1
    assert tracker.update(tables(*many, alert("late")), 1) == []
    assert [x.name for x in tracker.update(tables(*many, alert("late")), 2, is_last=True)] == [
        "late"
    ]


def test_nothing_ends_while_the_cluster_or_a_table_cannot_be_read():
    columns = problem_columns([Problem.of("still_reading")])
    unread = Source(table="actors", via="gcs", as_of=None, complete=False, stale=False, **columns)
    phases = [tables(alert("a")), tables().stale("Down."), tables(unread), tables()]
    assert sent(AlertTracker(Choice()), lambda x: phases[x // 100], range(400)) == [
        (0, "waiting:a", False),
        (115, "disconnected", False),
        (215, "disconnected", True),
        (315, "waiting:a", True),
    ]


def test_a_short_break_and_a_new_collector_give_no_message():
    broken = tables(alert("a")).stale(Problem.of("collector_ended", how="signal 9"))
    phases = [tables(alert("a")), broken, *[tables()] * 12, tables(alert("a"))]
    assert len(sent(AlertTracker(Choice()), lambda x: phases[x // 5], range(75))) == 1


def test_a_kernel_that_was_blocked_does_not_take_its_own_silence_for_the_clusters():
    phases = {0: tables(), 600: tables().stale(Problem.of("collector_silent")), 601: tables()}
    assert sent(AlertTracker(Choice()), phases.get, phases) == []


def test_a_cluster_that_is_lost_just_before_the_end_is_told_unless_it_was_left():
    for code, kinds in (("disconnected", ["disconnected"]), ("not_attached", [])):
        found = AlertTracker(Choice()).update(tables().stale(Problem.of(code)), 0, is_last=True)
        assert [x.kind for x in found] == kinds


def test_only_a_real_end_is_called_cleared():
    def ending(given, session="s"):
        tracker = AlertTracker(Choice())
        tracker.update(tables(given), 0)
        (end,) = tracker.update(tables(session=session), 1, is_last=True)
        assert end.cleared and end.fix is None
        return end.title.partition(":")[0]

    labels = ending(alert("a")), ending(alert("a", "failure")), ending(alert("a"), session="new")
    assert len(set(labels)) == 3


def test_an_alert_that_gets_worse_is_told_again_and_not_cleared():
    worse = [alert("a", "deadlock", "error"), alert("b", "failure", "error")]
    first = [alert("a"), alert("b", "failure")]
    phases = [tables(*first), tables(*worse), tables(worse[0], first[1]), tables(*worse)]
    found = sent(AlertTracker(Choice()), lambda x: phases[x // 100], range(400))
    assert found[2:] == [(100, "deadlock:a", False), (100, "failure:b", False)]
    assert (
        len(sent(AlertTracker(Choice(severity="error")), lambda x: phases[x // 100], range(400)))
        == 2
    )


def test_choosing_by_kind_severity_and_job():
    job = Job(job_id="02", name="etl", state="RUNNING", start_time=1, end_time=None)
    rows = (
        alert("a", job_id="02"),
        alert("b", "failure", "error", job_id="03"),
        alert("c", "spilling"),
    )

    def names(kind=None, severity="warning", of=None):
        return "".join(
            sorted(x.name for x in Choice.checked(kind, severity, of)(tables(job, *rows)))
        )

    assert (names(), names("failure"), names(["waiting", "spilling"])) == ("abc", "b", "ac")
    assert (names(severity="error"), names(of="etl"), names(of="03")) == ("b", "ac", "bc")


def test_the_kinds_are_the_documented_ones_and_need_tables_that_exist():
    docs = (Path(__file__).parents[2] / "docs/views.md").read_text()
    cells = re.findall(r"^\| (.*?) \| `(?:error|warning)` \|", docs, re.MULTILINE)
    assert set(re.findall(r"\w+", " ".join(cells))) == set(KINDS)
    assert {x for names in KINDS.values() for x in names} <= set(ipyray.replay().sources.table)
