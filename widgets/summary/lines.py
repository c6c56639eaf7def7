"""What a summary says: what ran, what failed, what waited, and what it cost."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ipyray.backends.core.tables import Reading, Tables
from ipyray.backends.core.text import count, duration, listing, number
from ipyray.backends.subjects.autoscaler.events import cause_text, type_text
from ipyray.backends.subjects.autoscaler.schema import Instance
from ipyray.backends.subjects.costs.bill import Bill
from ipyray.backends.subjects.costs.schema import Cost
from ipyray.backends.subjects.costs.wording import row_name
from ipyray.backends.subjects.data.schema import Dataset
from ipyray.backends.subjects.failures.schema import Failure, FailureGroup
from ipyray.backends.subjects.failures.text import FAILURE_SOURCES
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.tasks.schema import TaskGroup
from ipyray.backends.subjects.train.schema import TrainRun
from ipyray.backends.subjects.train.trouble import run_name, stall_text
from ipyray.backends.subjects.tune.schema import Sweep
from ipyray.backends.subjects.tune.text import sweep_name
from ipyray.backends.subjects.waiting.schema import ShownWait

MIN_WAIT = 5
"""Seconds. A shorter wait is left out, unless it can never end or the report ends during it."""
_OUTCOMES = {"succeeded": "Succeeded", "failed": "Failed", "stopped": "Stopped"}
_SELECTED_BY = {"group": "placement_group_id", "actor": "actor_ids"}


class Line(NamedTuple):
    title: str
    detail: str
    moment: float
    """The time of the reading that its link shows."""
    place: Mapping[str, str]
    """The rest of its link: the tab, the job and the selection."""
    time: float | None = None
    """When it began or happened."""
    is_error: bool = False
    is_earlier: bool = False
    """Whether it was over before the first reading. Ray remembers such jobs and failures."""


class Section(NamedTuple):
    title: str
    lines: list[Line]
    """The most important first."""
    note: str | None


class _Wait(NamedTuple):
    """Work that waits for resources, or a Train run that has stalled."""

    title: str
    job_id: str | None
    verb: str
    reason: str
    place: Mapping[str, str]
    is_stuck: bool
    since: float
    until: float
    moment: float


@dataclass
class _Session:
    """What was seen of one cluster, from its start until it was replaced."""

    start: float
    recorded: Tables
    shown: Tables
    """Both are of the last moment in which the cluster answered."""
    jobs: dict[str, tuple[Job, float]] = field(default_factory=dict)
    """Each with the first moment after it ended, or else the last moment."""
    failures: dict[str, tuple[Failure, float]] = field(default_factory=dict)
    """Each as it was last, with the moment in which it first appeared."""
    launches: dict[str | None, Line] = field(default_factory=dict)
    """The first failed launch of each node type. One from before the recording gives way."""
    waits: dict[object, _Wait] = field(default_factory=dict)
    waiting_since: dict[object, float] = field(default_factory=dict)
    """Of the waits in the last moment."""


@dataclass
class _Outage:
    problem: str
    moment: float
    until: float


class Summary:
    """It is shown each moment of a report, so it is redacted whenever the report is."""

    def __init__(self) -> None:
        self._sessions: dict[str | None, _Session] = {}
        self._outages: list[_Outage] = []
        self._start = self._end = 0.0
        self._is_out = False
        """Whether the cluster did not answer in the last moment."""

    def add(self, reading: Reading, shown: Tables) -> None:
        """`shown` are the tables that the views get, with the insights."""
        moment, cluster = reading.produced_at, shown.cluster
        self._start, self._end = self._start or moment, moment
        if self._is_out:
            self._outages[-1].until = moment
        elif cluster.problem:
            self._outages.append(_Outage(cluster.problem, moment, moment))
        self._is_out = bool(cluster.problem)
        if self._is_out and cluster.session in self._sessions:
            self._sessions[cluster.session].waiting_since = {}
            return  # its rows are only those of the last answer
        new = _Session(moment, reading.tables, shown)
        self._note(self._sessions.setdefault(cluster.session, new), reading, shown)

    def _note(self, session: _Session, reading: Reading, shown: Tables) -> None:
        moment, session.recorded, session.shown = reading.produced_at, reading.tables, shown
        for job in shown[Job].values():
            before, seen = session.jobs.get(job.job_id, (job, moment))
            had_ended = before.state != "RUNNING" and before.outcome == job.outcome
            session.jobs[job.job_id] = job, seen if had_ended else moment
        for failure in shown[Failure].values():
            _, first = session.failures.get(failure.failure_id, (None, moment))
            session.failures[failure.failure_id] = failure, first
        for x in shown[Instance].values():
            listed, is_earlier = session.launches.get(x.node_type), self._is_earlier(x.since)
            if x.state == "failed" and (not listed or (listed.is_earlier and not is_earlier)):
                title = f"A node of {type_text(x)} failed to launch"
                place = {"tab": "Nodes", "instance_id": x.instance_id}
                line = Line(title, cause_text(x), moment, place, x.since, is_earlier=is_earlier)
                session.launches[x.node_type] = line
        # Ray does not tell when some waits began. One that ends and comes back is then a new one.
        starts, session.waiting_since = session.waiting_since, {}
        for key, wait in _waits_in(shown, reading):
            since = session.waiting_since[key] = starts.get(key, wait.since)
            session.waits[key, since] = wait._replace(since=since)

    def sections(self, bill: Bill) -> list[Section]:
        return [self._ran(), self._failed(), self._waited(), self._cost(bill)]

    def _is_earlier(self, time: float | None) -> bool:
        return time is not None and time < self._start

    def _is_end(self, moment: float) -> bool:
        return moment == self._end and not self._is_out

    def _ran(self) -> Section:
        jobs = [(*job, x.shown) for x in self._sessions.values() for job in x.jobs.values()]
        jobs.sort(key=lambda x: (x[0].start_time or x[1]) - (x[0].end_time or x[1]))
        lines = [self._job_line(*x) for x in jobs if not x[0].is_internal]
        note = None if lines else self._nothing("No job ran.", "jobs")
        return Section("What ran", _by_importance(lines), note)

    def _job_line(self, job: Job, moment: float, tables: Tables) -> Line:
        if job.state == "RUNNING":
            state = "Not yet started" if job.is_pending else "Still running"
            ending = f"{state} {'at the end' if self._is_end(moment) else 'when last seen'}"
        else:
            start, end = job.start_time, job.end_time
            ending = _OUTCOMES.get(job.outcome or "", "Ended")
            ending += f" after {duration(end - start)}" if start and end else ""
        return Line(
            title=job.name or f"Job {job.job_id}",
            detail=listing([ending, *_work_of(job, tables)], 6, " · "),
            moment=moment,
            place={"tab": "Tasks", "job": job.job_id},
            time=job.start_time,
            is_error=job.outcome == "failed",
            is_earlier=self._is_earlier(job.end_time),
        )

    def _failed(self) -> Section:
        lines = [
            Line(
                title=x.title,
                detail=_capitalised(" · ".join(filter(None, [x.note, x.recovery_note]))),
                moment=moment,
                place={"tab": "Failures", "failure_id": x.failure_id},
                time=x.first_time,
                is_error=x.recovered is False,
                is_earlier=self._is_earlier(x.last_time),
            )
            for session in self._sessions.values()
            for x, moment in session.failures.values()
            if not _is_under_its_cause(x, session)
        ]
        lines.sort(key=lambda x: x.time or x.moment)
        lines += [x for session in self._sessions.values() for x in session.launches.values()]
        lines += self._breaks()
        note = None if lines else self._nothing("Nothing failed.", *FAILURE_SOURCES)
        return Section("What failed", _by_importance(lines), note)

    def _breaks(self) -> list[Line]:
        """When the cluster was replaced, and the final or else the longest gap in the readings."""
        why = "Ray has another session from here on, as it does after a restart."
        lines = [
            Line("The cluster was replaced", why, x.start, {"tab": "Usage"}, x.start, is_error=True)
            for x in list(self._sessions.values())[1:]
        ]
        outages = self._outages[-1:] if self._is_out else self._outages
        if outage := max(outages, key=lambda x: x.until - x.moment, default=None):
            length = duration(outage.until - outage.moment)
            title = "No readings from here on" if self._is_out else f"No readings for {length}"
            others = len(self._outages) - 1
            title += f", and {count(others, 'other gap')}" if others else ""
            moment = outage.moment
            lines.append(
                Line(title, outage.problem, moment, {"tab": "Usage"}, moment, self._is_out)
            )
        return lines

    def _waited(self) -> Section:
        waits = [x for session in self._sessions.values() for x in session.waits.values()]
        longest: dict[object, Line] = {}
        for x in sorted(waits, key=lambda x: (not x.is_stuck, x.since - x.until)):
            if x.until - x.since >= MIN_WAIT or self._is_end(x.moment) or x.is_stuck:
                until = ", up to the end" if self._is_end(x.moment) else ""
                detail = f"{x.verb} for at least {duration(x.until - x.since)}{until}. {x.reason}"
                line = Line(x.title, detail, x.moment, x.place, x.since, x.is_stuck)
                longest.setdefault((x.job_id, x.title), line)
        note = None if longest else self._nothing("No long wait was seen.", "demands")
        return Section("What waited", list(longest.values()), note)

    def _cost(self, bill: Bill) -> Section:
        usage = Line("", "", self._end, {"tab": "Usage"})
        lines = [
            usage._replace(title=_holder(x), detail=_hours([x]))
            for x in bill.rows
            if bill.watched_seconds > 0
        ]
        if len(lines) > 1:
            lines.insert(0, usage._replace(title="Whole cluster", detail=_hours(bill.rows)))
        unwatched = "No stretch of time was watched, so there are no hours to count."
        note = next(bill.warnings, None) if bill.watched_seconds > 0 else unwatched
        return Section("What it cost", lines, note)

    def _nothing(self, sentence: str, *tables: str) -> str:
        """An empty list proves nothing if its tables were not read in full."""
        doubts = [x.recorded.doubt(*tables) for x in self._sessions.values()]
        is_sure = doubts and not any(doubts) and not self._outages
        return sentence if is_sure else "None was seen, but this report may not have them all."


def _waits_in(tables: Tables, reading: Reading) -> Iterator[tuple[object, _Wait]]:
    seen = reading.time, reading.produced_at
    for x in tables[ShownWait].values():
        if x.is_held_up and not x.is_internal:
            key = _SELECTED_BY.get(x.kind)
            place = {"tab": "Waiting"} | ({key: x.wait_id} if key else {})
            is_stuck, since = x.is_hopeless or x.reason == "deadlock", x.since or reading.time
            wait = _Wait(x.title, x.job_id, "Waited", x.message, place, is_stuck, since, *seen)
            yield (x.wait_id, x.since), wait
    for run in tables[TrainRun].values():
        if start := run.stalled_since:
            title, reason = f"Train run {run_name(run)}", stall_text(run, tables)
            place = {"tab": "Train", "run_id": run.run_id}
            wait = _Wait(title, run.job_id, "Stalled", reason, place, True, start, *seen)
            yield (run.run_id, start), wait


def _by_importance(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda x: (x.is_earlier, not x.is_error))


def _is_under_its_cause(failure: Failure, session: _Session) -> bool:
    """Ray may tell of a lost node only after its work has failed. That work then loses its row."""
    key, tables = (failure.failure_id,), session.recorded
    is_run = failure.kind == "train_run" and (failure.run_id,) in tables[TrainRun]
    return key not in session.shown[Failure] and (is_run or key in tables[FailureGroup])


def _work_of(job: Job, tables: Tables) -> Iterator[str]:
    groups = [x for x in tables[TaskGroup].values() if x.job_id == job.job_id and not x.is_internal]
    if tasks := sum(x.running + x.finished + x.failed for x in groups):
        yield f"{'at least ' * any(x.is_lower_bound for x in groups)}{count(tasks, 'task')}"
    if datasets := sum(x.job_id == job.job_id for x in tables[Dataset].values()):
        yield count(datasets, "dataset")
    yield from (f"Train run {run_name(x)}" for x in tables.rows(TrainRun) if x.job_id == job.job_id)
    yield from (f"Tune sweep {sweep_name(x)}" for x in tables.rows(Sweep) if x.job_id == job.job_id)


def _holder(row: Cost) -> str:
    return row.name or (f"Job {row.job_id}" if row.job_id else row_name(row, "job"))


def _hours(rows: list[Cost]) -> str:
    parts = []
    if gpu := sum(x.gpu_hours for x in rows):
        parts.append(f"{_rounded(gpu)} GPU-hours")
    if idle := sum(x.idle_gpu_hours for x in rows):
        at_least = "at least " if any(x.unmeasured_gpu_hours for x in rows) else ""
        parts[0] += f", {at_least}{_rounded(idle)} of them idle"
    if (cpu := sum(x.cpu_hours for x in rows)) or not parts:
        parts.append(f"{_rounded(cpu)} CPU-hours")
    return " · ".join(parts)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _rounded(hours: float) -> str:
    return number(round(hours) if hours >= 10 else float(f"{hours:.2g}"), with_commas=True)
