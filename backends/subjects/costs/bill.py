"""Adds a ledger up for a window, by job, pool, node type or user."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ipyray.backends.core.text import duration
from ipyray.backends.subjects.costs.ledger import Ledger
from ipyray.backends.subjects.costs.prices import price_of, price_warnings
from ipyray.backends.subjects.costs.schema import Cost, CostAccount, Rates

COLUMNS_BY = {
    "job": ("job_id", "name", "session"),
    "pool": ("pool",),
    "node_type": ("node_type",),
    "user": ("user",),
}
_HOLDERS = "known", "unknown", "nobody"
_HOUR = 3600


@dataclass(frozen=True)
class Bill:
    by: str
    rows: list[Cost]
    """Known holders come first, the largest first. Then `unknown`, and then `nobody`."""
    start: float
    end: float
    unwatched_seconds: float
    unpriced_types: list[str | None]
    price_warnings: list[str]

    @property
    def watched_seconds(self) -> float:
        return round(self.end - self.start - self.unwatched_seconds, 3) + 0.0

    @property
    def warnings(self) -> Iterator[str]:
        if self.watched_seconds <= 0:
            yield (
                "None of this time was watched, so there are no hours to count. Ray keeps no "
                "history: use a recording, or a Monitor from ipyray.watch() that has run a while."
            )
        elif self.unwatched_seconds:
            yield (
                f"{_length(self.unwatched_seconds)} of this time were not watched. "
                f"Only the other {_length(self.watched_seconds)} are counted."
            )
        yield from self.price_warnings


def _length(seconds: float) -> str:
    return f"{seconds:.2g} s" if seconds < 10 else duration(seconds)


def bill_of(
    ledger: Ledger, start: float, end: float, by: str, prices: Mapping[str, float] | None = None
) -> Bill:
    unwatched = end - start - max(0, min(end, ledger.end) - max(start, ledger.start))
    groups: dict[tuple[str | None, ...], list[tuple[CostAccount, Rates]]] = defaultdict(list)
    for account, totals in ledger.totals(start, end):
        if account.holder == "unwatched":
            unwatched += totals[-1]
        else:
            groups[_key(account, by)].append((account, totals))
    rows = [_row(key, by, parts, prices) for key, parts in groups.items()]
    rows.sort(key=lambda x: (_HOLDERS.index(x.holder), -x.gpu_hours, -x.cpu_hours))
    types = dict.fromkeys(x.node_type for parts in groups.values() for x, _ in parts)
    unpriced = [x for x in types if prices is not None and price_of(x, prices) is None]
    known = ledger.node_types | {x.node_type for x in ledger.accounts.values() if x.node_type}
    warnings = list(price_warnings(prices, unpriced, known)) if prices is not None and rows else []
    return Bill(by, rows, start, end, round(unwatched, 3), unpriced, warnings)


def _key(account: CostAccount, by: str) -> tuple[str | None, ...]:
    """Capacity with no known holder is split up only by node type."""
    is_named = by == "node_type" or account.holder == "known"
    return account.holder, *(getattr(account, x) if is_named else None for x in COLUMNS_BY[by])


def _row(
    key: tuple[str | None, ...],
    by: str,
    parts: list[tuple[CostAccount, Rates]],
    prices: Mapping[str, float] | None,
) -> Cost:
    cpu, gpu, idle, unmeasured, _ = (
        sum(x) / _HOUR for x in zip(*(x for _, x in parts), strict=True)
    )
    priced = [(price_of(account.node_type, prices or {}), x[-1]) for account, x in parts]
    costs = [price * seconds / _HOUR for price, seconds in priced if price is not None]
    return Cost(
        **dict(zip(COLUMNS_BY[by], key[1:], strict=True)),
        holder=str(key[0]),
        cpu_hours=cpu,
        gpu_hours=gpu,
        idle_gpu_hours=idle,
        unmeasured_gpu_hours=unmeasured,
        cost=sum(costs) if len(costs) == len(parts) else None,
    )
