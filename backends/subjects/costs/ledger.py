"""What each account has held over time, as steps."""

import bisect
import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from ipyray.backends.subjects.costs.schema import NO_RATES, CostAccount, CostStep, Rates
from ipyray.backends.subjects.costs.sharing import Owner


class Account(NamedTuple):
    session: str | None
    owner: Owner
    node_type: str | None


UNWATCHED = Account(None, ("unwatched", None, None), None)
_ALL_THE_TIME = (*NO_RATES[:-1], 1.0)


class Ledger:
    def __init__(self) -> None:
        self.start = self.end = 0.0
        self.accounts: dict[Account, CostAccount] = {}
        self.steps: list[list[CostStep]] = []
        """By account number, the oldest first."""
        self.node_types: set[str] = set()
        """Those that the autoscaler lists, whether or not they ever had a node."""
        self._jobs: dict[tuple[str | None, str | None], tuple[str | None, ...]] = {}
        self._of_job: dict[tuple[str | None, str | None], list[Account]] = {}
        self._open: set[Account] = set()
        """The accounts that hold something in their last step."""

    @property
    def is_watching(self) -> bool:
        return UNWATCHED not in self._open

    def extend(self, time: float) -> None:
        if not self.start:
            self.start = time
            self.stop_watching(time)
        self.end = time

    def watch(
        self, time: float, rates: Mapping[Account, Rates], changed: Iterable[Account]
    ) -> None:
        """From `time` on, the accounts hold `rates`."""
        for account in changed if self.is_watching else [UNWATCHED, *rates]:
            self._set(account, time, rates.get(account, NO_RATES))

    def stop_watching(self, time: float) -> None:
        for account in list(self._open):
            self._set(account, time, NO_RATES)
        self._set(UNWATCHED, time, _ALL_THE_TIME)

    def name_job(self, session: str | None, job: str, names: tuple[str | None, ...]) -> None:
        """`names` are its id, name and user. They also apply to what it has held so far."""
        if self._jobs.get((session, job)) != names:
            self._jobs[session, job] = names
            for account in self._of_job.get((session, job), ()):
                self.accounts[account] = self._row(self.accounts[account].account, account)

    def _row(self, number: int, account: Account) -> CostAccount:
        session, (holder, job, pool), node_type = account
        job_id, name, user = self._jobs.get((session, job), (job, None, None))
        names = {"job_id": job_id, "name": name, "user": user, "pool": pool}
        return CostAccount(
            account=number, holder=holder, session=session, node_type=node_type, **names
        )

    def _set(self, account: Account, time: float, rates: Rates) -> None:
        if account not in self.accounts:
            self.accounts[account] = self._row(len(self.steps), account)
            session, (_, job, _), _ = account
            self._of_job.setdefault((session, job), []).append(account)
            self.steps.append([])
        number = self.accounts[account].account
        steps = self.steps[number]
        if steps and steps[-1].start == time:
            steps.pop()
        if rates != (steps[-1].rates if steps else NO_RATES):
            steps.append(CostStep(account=number, start=time, rates=rates))
        (self._open.discard if rates == NO_RATES else self._open.add)(account)

    def copy(self) -> "Ledger":
        """It can be extended, but its jobs cannot be named again."""
        other = Ledger()
        other.start, other.end, other.steps = self.start, self.end, [*map(list, self.steps)]
        other.accounts, other._jobs = dict(self.accounts), dict(self._jobs)
        other.node_types, other._open = set(self.node_types), set(self._open)
        return other

    def cut(self, start: float, end: float) -> "Ledger":
        """A copy for reading, which tells nothing of the time outside."""
        part = Ledger()
        part.start, part.end = max(start, self.start), min(end, self.end)
        part.steps = [_between(steps, start, end) for steps in self.steps]
        part.accounts = {key: x for key, x in self.accounts.items() if part.steps[x.account]}
        part.node_types = set(self.node_types)
        return part

    def named_as(self, whole: "Ledger") -> "Ledger":
        """A part, with the names of jobs and node types that were found out after its end."""
        part = self.copy()
        part._jobs, part.node_types = whole._jobs, set(whole.node_types)
        part.node_types |= {x.node_type for x in whole.accounts if x.node_type}
        part.accounts = {key: part._row(x.account, key) for key, x in self.accounts.items()}
        return part

    def totals(self, start: float, end: float) -> Iterator[tuple[CostAccount, Rates]]:
        """Each account's rates times seconds, if it held anything between those times."""
        start, end = max(start, self.start), min(end, self.end)
        for account in self.accounts.values():
            if any(total := _total(self.steps[account.account], start, end)):
                yield account, total

    def exact_time(self, time: float) -> float:
        """The latest time, up to this one, that is inside no merged step."""
        current = (steps[i] for steps in self.steps if (i := _index(steps, time)) >= 0)
        return min((step.start for step in current if step.is_mean), default=time)

    def merged(self, width_at: Callable[[float], float], until: float) -> list[list[CostStep]]:
        """The steps, with those that crowd into one cell of a grid replaced by their mean.

        `width_at` gives the width of the cell at a time. Two cells must never overlap in part.
        """

        def cell_of(step: CostStep) -> tuple[float, float]:
            width = width_at(step.start)
            start = math.floor(step.start / width) * width
            return max(start, self.start), start + width

        return [_merged(steps, cell_of, until) for steps in self.steps]


def _index(steps: list[CostStep], time: float) -> int:
    return bisect.bisect_right(steps, time, key=lambda step: step.start) - 1


def _between(steps: list[CostStep], start: float, end: float) -> list[CostStep]:
    inside = steps[max(0, _index(steps, start)) : _index(steps, end) + 1]
    return (
        inside[1:] if inside and inside[0].rates == NO_RATES and not inside[0].is_mean else inside
    )


def _total(steps: list[CostStep], start: float, end: float) -> Rates:
    inside = _between(steps, start, end) if start < end else []
    edges = [*(max(start, step.start) for step in inside), end]
    seconds = [later - earlier for earlier, later in itertools.pairwise(edges)]
    return tuple(
        math.fsum(step.rates[i] * x for step, x in zip(inside, seconds, strict=True))
        for i in range(len(NO_RATES))
    )


def _merged(
    steps: list[CostStep], cell_of: Callable[[CostStep], tuple[float, float]], until: float
) -> list[CostStep]:
    found: dict[float, CostStep] = {}
    for (start, end), group in itertools.groupby(steps, cell_of) if len(steps) > 3 else ():
        inside = list(group)
        if len(inside) > 3 and end <= until:
            mean = tuple(round(x / (end - start), 9) for x in _total(steps, start, end))
            last = inside[-1]
            inside = [last.replace(start=start, rates=mean, is_mean=True), last.replace(start=end)]
        found |= {step.start: step for step in inside}
    return list(found.values()) or steps
