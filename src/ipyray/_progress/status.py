"""How a block's work stands, and the words for it. Every kind of output shows these same words."""

from datetime import datetime
from typing import NamedTuple

from ipyray._progress.counting import Counts
from ipyray._progress.failure_lines import FailureLine
from ipyray.backends.core.text import count, duration
from ipyray.backends.subjects.tasks.insights import seconds_left
from ipyray.backends.subjects.tasks.schema import TaskGroup

MAX_FUNCTIONS, MAX_FAILURES = 8, 3
OLD = 5.0
"""Seconds. The age of the counts is shown from here on."""
_NOTES = {
    "no_cluster": "No Ray cluster was seen. Call ray.init() before the block or inside it.",
    "ray_client": "Through ray://, Ray does not tell which tasks this process started. "
    "ipyray.Tasks() shows those of the whole cluster.",
    "unknown_job": "This process is not known as the driver of a job, so its tasks cannot be "
    "told from others. ipyray.Tasks() shows those of the whole cluster.",
    "detached": "This process left the cluster, and Ray's last task records could not be read.",
    "late": "Ray's last task records had not arrived yet.",
}
_ENDINGS = {"ended": "Ended", "raised": "Stopped by an exception", "interrupted": "Interrupted"}


class Status(NamedTuple):
    start: float
    time: float
    """Now, or when the block ended."""
    outcome: str | None = None
    """`ended`, `raised` or `interrupted`. None while the block runs."""
    counts: Counts = Counts()
    state: str = "connecting"
    """`current` if the counts are up to date. Otherwise `connecting`, `unreadable`, or one of the
    keys of `_NOTES`."""
    problem: str | None = None
    read_at: float = 0.0

    @property
    def is_behind(self) -> bool:
        """Whether things may have happened in the block that the counts will not show soon."""
        return self.state != "current"

    @property
    def is_lower_bound(self) -> bool:
        return self.counts.is_lower_bound or self.is_behind

    @property
    def groups(self) -> tuple[TaskGroup, ...]:
        return (self.counts.as_lower_bounds() if self.is_behind else self.counts).groups

    @property
    def has_trouble(self) -> bool:
        return self.outcome == "raised" or bool(self.counts.sum("failed"))

    @property
    def headline(self) -> str:
        counts = self.counts
        if self.outcome:
            return f"{_ENDINGS[self.outcome]} after {precise(self.time - self.start)}"
        if not counts.groups:
            return "No tasks reported yet"
        unfinished = [group for group in counts.groups if group.waiting or group.running]
        left = seconds_left(unfinished) if unfinished and not self.is_lower_bound else None
        estimate = "" if left is None else f", about {duration(max(1, left))} left"
        return self._finished + estimate

    @property
    def _finished(self) -> str:
        counts, least = self.counts, "At least " * self.is_lower_bound
        return f"{least}{counts.sum('finished'):,} of {count(counts.sum('total'), 'task')} finished"

    @property
    def aside(self) -> str:
        if self.outcome:
            ended = datetime.fromtimestamp(self.time).astimezone()
            return ended.strftime("%Y-%m-%d %H:%M:%S %Z")
        age = self.time - self.read_at
        is_old = self.counts.groups and age >= OLD
        return f"{duration(self.time - self.start)} so far" + (
            f" · counted {duration(age)} ago" if is_old else ""
        )

    @property
    def figures(self) -> list[tuple[str, str]]:
        """The totals that the headline leaves out, each with its kind."""
        counts, least = self.counts, "at least " * self.is_lower_bound
        found = [("finished", self._finished)] if self.outcome and counts.groups else []
        for name in ("failed", "cancelled"):
            if number := counts.sum(name):
                found.append((name, f"{least}{number:,} {name}"))
        if counts.num_slow and not self.outcome and not self.is_behind:
            found.append(("slow", f"{counts.num_slow:,} unusually slow"))
        return found

    @property
    def notes(self) -> list[str]:
        counts, notes = self.counts, []
        if self.state == "unreadable":
            notes.append(f"Tasks cannot be read. {self.problem}")
        elif self.state in _NOTES and (self.outcome or self.state != "no_cluster"):
            notes.append(_NOTES[self.state])
        elif counts.is_lower_bound:
            notes.append("Some tasks may be missing: Ray's records do not show all of them.")
        elif self.outcome and not counts.groups:
            notes.append("Ray reported no tasks from this block.")
        if self.outcome and not self.is_behind and (left := counts.sum("waiting", "running")):
            least, verb = "At least " * counts.is_lower_bound, "was" if left == 1 else "were"
            what = "still running" + " or waiting" * bool(counts.sum("waiting"))
            when = f"{duration(self.read_at - self.time)} after the block ended"
            notes.insert(0, f"{least}{count(left, 'task')} {verb} {what}, {when}.")
        if (more := len(counts.groups) - MAX_FUNCTIONS) > 0:
            notes.append(f"The totals include {count(more, 'more function')}.")
        if (more := len(counts.failures) - MAX_FAILURES) > 0:
            notes.append(f"ipyray.failures() lists {count(more, 'more kind')} of failure.")
        return notes

    @property
    def shown_failures(self) -> tuple[FailureLine, ...]:
        return self.counts.failures[:MAX_FAILURES]

    @property
    def shown_groups(self) -> list[TaskGroup]:
        """If not all fit, those with failures and those with tasks left are preferred."""
        groups = self.groups
        ranked = sorted(groups, key=lambda x: (not x.failed, not x.running, not x.waiting))
        chosen = set(map(id, ranked[:MAX_FUNCTIONS]))
        return [group for group in groups if id(group) in chosen]

    def details(self, group: TaskGroup) -> list[tuple[str, str]]:
        """The parts of the line under a function's bar, each with its kind."""
        names = ["failed", "running", "waiting", "cancelled", "retried"]
        parts = [(x, f"{getattr(group, x):,} {x}") for x in names if getattr(group, x)]
        if self.is_behind and (left := group.waiting + group.running):
            parts = [part for part in parts if part[0] not in ("running", "waiting")]
            parts.append(("unknown", f"{left:,} not seen to end"))
        elif group.waiting_for_inputs == group.total:
            return [("waiting", "waiting for inputs")]
        if not (group.waiting or group.running) and group.median_seconds is not None:
            parts.append(("median", f"median {precise(group.median_seconds)}"))
        return parts

    def lines(self) -> list[str]:
        """As plain text, with one line for each function."""
        lines = [f"{self.title} ({self.aside})"]
        for group in self.shown_groups:
            parts = [f"{fraction(group)} finished", *(text for _, text in self.details(group))]
            lines.append(f"  {group.function}: {', '.join(parts)}")
        lines += [f"  {text}" for text in (*(x.text for x in self.shown_failures), *self.notes)]
        return [printable(line) for line in lines]

    @property
    def title(self) -> str:
        """The headline and the figures, as one line."""
        figures = ", ".join(text[0].lower() + text[1:] for _, text in self.figures)
        return self.headline + (f"{':' if self.outcome else ','} {figures}" if figures else "")


def fraction(group: TaskGroup) -> str:
    return f"{'at least ' * group.is_lower_bound}{group.finished:,} of {group.total:,}"


def precise(seconds: float) -> str:
    if seconds < 0.9995:
        return "under 1 ms" if seconds < 0.001 else f"{seconds * 1000:.0f} ms"
    if seconds < 59.95:
        return f"{seconds:.1f} s"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes < 60 else f"{minutes // 60} h {minutes % 60} min"


def printable(text: str) -> str:
    """Without control characters, which a terminal would obey."""
    return "".join(x if x.isprintable() else " " for x in text)
