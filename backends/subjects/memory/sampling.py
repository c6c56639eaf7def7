"""Reads the processes of one node after another, within a budget on the head's CPU."""

import math
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from ipyray.backends.clients.http.processes import NodeProcesses, ProcessRecord
from ipyray.backends.core.limits import MIB

BUDGET = 0.02
"""The share of one core of the head that reading processes may take."""
REQUEST_COST, RECORD_COST = 0.002, 0.0004
"""The dashboard's CPU seconds for one request, and for each worker or actor in its reply. The time
spent waiting would not do, since a distant head takes long to answer without working."""
MAX_CREDIT = 0.3
"""The CPU seconds that can be saved up, and so the most that the first reading takes."""
MAX_ROUND_SECONDS = 2.0


class Periods(NamedTuple):
    due: float
    """A node is read again after so many seconds, if the budget allows."""
    overdue: float
    """From this age on, it comes before the nodes that are merely due."""


USUAL, UNDER_PRESSURE = Periods(14, 60), Periods(4, 14)
MAX_AGE = 90.0
"""Seconds after which a node's figures count as unknown."""


class NodeReading(NamedTuple):
    time: float
    """On the monotonic clock."""
    processes: Sequence[ProcessRecord]


class ProcessSampler:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._credit, self._credited_at = clock, MAX_CREDIT, clock()
        self._readings: Mapping[str, NodeReading] = {}
        self.num_unread = 0
        """The nodes that have no figures because the budget did not reach."""

    def current(self) -> dict[str, Sequence[ProcessRecord]]:
        """The processes by node id, as far as they are known."""
        oldest = self._clock() - MAX_AGE
        return {key: x.processes for key, x in self._readings.items() if x.time >= oldest}

    def sample(
        self,
        fullest_first: Sequence[str],
        under_pressure: Collection[str],
        read: Callable[[str], NodeProcesses],
    ) -> None:
        began = self._clock()
        self._credit = min(MAX_CREDIT, self._credit + BUDGET * (began - self._credited_at))
        self._credited_at = began
        known = self.current()
        self._readings = {key: self._readings[key] for key in fullest_first if key in known}
        due, overdue = list[str](), list[str]()
        for key in fullest_first:
            age = began - self._readings[key].time if key in known else math.inf
            periods = UNDER_PRESSURE if key in under_pressure else USUAL
            if age >= periods.due:
                (overdue if age >= periods.overdue else due).append(key)
        for key in (*overdue, *due):
            if self._credit <= 0 or self._clock() - began > MAX_ROUND_SECONDS:
                break
            self._credit -= REQUEST_COST
            found = read(key)
            self._credit -= RECORD_COST * found.num_records  # a debt is paid off in later rounds
            reading = NodeReading(self._clock(), steadied(found.processes, known.get(key, ())))
            self._readings = {**self._readings, key: reading}  # another thread reads it
        self.num_unread = len(fullest_first) - len(self._readings)


def steadied(new: Sequence[ProcessRecord], old: Sequence[ProcessRecord]) -> list[ProcessRecord]:
    """Rounds the figures, and keeps each until it has really changed, so that rows stay equal."""
    before = {process.pid: process for process in old}

    def steady(process: ProcessRecord) -> ProcessRecord:
        was, cpu, memory = before.get(process.pid), process.cpu_percent, process.memory_used
        if cpu is not None:
            last = was.cpu_percent if was else None
            is_alike = last is not None and abs(cpu - last) < max(5, last / 10)
            cpu = last if is_alike else float(round(cpu))
        if memory is not None:
            held = was.memory_used if was else None
            memory = held if held and abs(memory - held) < held / 20 else round(memory / MIB) * MIB
        return process._replace(cpu_percent=cpu, memory_used=memory)

    return [steady(process) for process in new]
