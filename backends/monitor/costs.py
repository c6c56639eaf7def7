"""The ledger of a recording, and that of a cluster that is being watched."""

import copy
import functools
import itertools
import math
import threading
import weakref
from collections.abc import Callable, Iterable

from ipyray.backends.core.log import report_error
from ipyray.backends.core.row import Row
from ipyray.backends.core.tables import Reading, Tables
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.recording.plain_applier import PlainApplier
from ipyray.backends.recording.reading import Recording, RecordingPart
from ipyray.backends.recording.redaction import Redactor
from ipyray.backends.subjects.costs.bill import Bill, bill_of
from ipyray.backends.subjects.costs.following import COLUMNS
from ipyray.backends.subjects.costs.ledger import Ledger
from ipyray.backends.subjects.costs.meter import MAX_DELAY, TIMED, Meter
from ipyray.backends.subjects.costs.schema import CostAccount, CostSpan, CostStep

MERGE_EVERY = 64.0
CELLS = 32
"""A live ledger merges steps that are closer together than about their age divided by this."""

_APPLIER = functools.partial(PlainApplier, COLUMNS, TIMED)
_ledgers = weakref.WeakKeyDictionary[Recording, tuple[float, float, Ledger]]()


def recorded_ledger(
    part: RecordingPart,
    redactor: Redactor | None = None,
    is_wanted: Callable[[], bool] = lambda: True,
) -> Ledger:
    """It reads the whole part once, unless `is_wanted` turns False. The result is kept."""
    start, end, ledger = _ledgers.get(part.recording, (None, None, None))
    if ledger is None or (start, end) != (part.start, part.end):
        meter = Meter(part.recording.interval)
        # Later readings tell which tasks ran at the end, and whether the end was watched.
        margin = max(MAX_DELAY, meter.longest_step)
        readings = part.recording.readings(part.start, part.end + margin, only=_APPLIER)
        for reading in itertools.takewhile(lambda _: is_wanted(), readings):
            meter.add(reading.tables, reading.produced_at)
        ledger = meter.so_far().cut(part.start, part.end)
        if is_wanted():
            _ledgers[part.recording] = part.start, part.end, ledger
    if redactor is not None:
        ledger = copy.copy(ledger)
        ledger.accounts = {key: _redacted(x, redactor) for key, x in ledger.accounts.items()}
    return ledger


def recorded_bill(part: RecordingPart, by: str = "job", redactor: Redactor | None = None) -> Bill:
    """What was held during the whole part, without prices."""
    return bill_of(recorded_ledger(part, redactor), part.start, part.end, by)


def recorded_cost_rows(
    part: RecordingPart, step: float, redactor: Redactor | None, is_wanted: Callable[[], bool]
) -> dict[str, list[Row]]:
    """By table, for a tape whose moments are `step` seconds apart, or 0 if it has them all."""
    ledger = recorded_ledger(part, redactor, is_wanted)
    steps = ledger.merged(lambda _: math.ceil(step), ledger.end) if step else ledger.steps
    return {k: list(x.values()) for k, x in _tables(ledger, steps, ledger.end).by_name.items()}


def _redacted(account: CostAccount, redactor: Redactor) -> CostAccount:
    kinds = {x.name: x.text_kind for x in account.columns if x.text_kind}
    return account.replace(**{k: redactor._value(x, getattr(account, k)) for k, x in kinds.items()})


def _tables(ledger: Ledger, steps: Iterable[list[CostStep]], end: float | None) -> Tables:
    rows: list[Row] = [CostSpan(start=ledger.start, end=end), *ledger.accounts.values()]
    by_key = {(x.account, x.start): x for of_account in steps for x in of_account}
    return Tables.of(rows) | Tables({CostStep.table_name: by_key})


class LiveLedger:
    """Counts a watcher's readings as they come, in memory that grows only with the accounts.

    A forked process must not use it: the fork may have come in the middle of an update.
    """

    def __init__(self, watcher: Watcher) -> None:
        self._watcher, self._meter = watcher, Meter(watcher.options.interval)
        self._lock = threading.Lock()
        self._last: Reading | None = None
        self._merged_at = 0.0

    def update(self) -> None:
        with self._lock:
            reading, last, ledger = self._watcher.watched, self._last, self._meter.ledger
            if reading is None or reading is last:
                return
            self._last = reading
            # As in a recording, times rise at half speed after a clock is set back.
            elapsed = reading.produced_at - last.produced_at if last else 0
            now = max(reading.produced_at, round(ledger.end + max(elapsed / 2, 0.001), 3))
            try:
                self._meter.add(reading.tables, now)
            except Exception as error:  # the views wait for this, and must go on
                report_error(error, "adding up costs")
                self._meter.recover(now)
            if now - self._merged_at > MERGE_EVERY:
                self._merged_at = now
                ledger.steps = ledger.merged(lambda x: _width_at(x, now), now - MAX_DELAY - 1)

    def tables(self) -> Tables:
        """For the browser."""
        self.update()
        with self._lock:
            ledger = self._meter.ledger
            return (
                _tables(ledger, ledger.steps, self._meter.counted_until) if self._last else Tables()
            )

    def ledger(self) -> Ledger:
        """A copy, up to the latest reading."""
        self.update()
        with self._lock:
            return self._meter.so_far()


def _width_at(time: float, now: float) -> float:
    """The widest cell, of a power of two seconds, that has ended `CELLS` such widths ago."""
    width = 2.0 ** math.floor(math.log2(max(1, (now - time) / CELLS)))
    return width if now - (time // width + 1) * width >= CELLS * width else width / 2
