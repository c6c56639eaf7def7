"""Learns the rhythm of a run's reports, and from it how long a silence must be to be a stall.

docs/train.md gives the rule in words.
"""

import statistics
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

MARGIN = 10.0
"""Seconds that are added to every limit. They cover the delays of Train and of a busy machine."""
_RECENT, _MAX_PAUSES = 50, 1000
_ENOUGH_GAPS = 5
"""So many gaps show a rhythm. Two are enough if they are alike."""


class Gap(NamedTuple):
    """The time between two reports."""

    number: int
    start: float
    end: float
    has_progress: bool = False
    """Whether the ranks were at work meanwhile, or met at other barriers."""

    @property
    def seconds(self) -> float:
        return self.end - self.start


class Rhythm:
    """The reports of one attempt."""

    def __init__(self) -> None:
        self.last: float | None = None
        """The time of the last report."""
        self._recent: deque[Gap] = deque()
        self._pauses: deque[Gap] = deque(maxlen=_MAX_PAUSES)
        """The older gaps that were longer than usual, such as those with an evaluation."""

    def add(self, time: float, *, is_next: bool = True, has_progress: bool = False) -> None:
        """`is_next` is false if the reports before this one were missed."""
        if self.last is not None and time < self.last:
            return
        if self.last is not None and is_next:
            number = self._recent[-1].number + 1 if self._recent else 0
            self._recent.append(Gap(number, self.last, time, has_progress))
            if len(self._recent) > _RECENT:
                oldest = self._recent.popleft()
                if oldest.seconds > 2 and oldest.seconds > 1.5 * (self.usual or 0):
                    self._pauses.append(oldest)
        self.last = time

    @property
    def gaps(self) -> list[Gap]:
        return [*self._pauses, *self._recent]

    @property
    def usual(self) -> float | None:
        return statistics.median(x.seconds for x in self._recent) if self._recent else None

    def has_any_between(self, start: float, end: float) -> bool:
        return any(start < gap.end < end for gap in self.gaps)

    def limit(self, others: Sequence[Gap]) -> float | None:
        """The longest silence that is no stall. None until the reports show a rhythm.

        `others` has the longest gaps of the run's other attempts.
        """
        recent = sorted(x.seconds for x in self._recent)
        are_alike = len(recent) >= 2 and recent[-1] <= 1.25 * recent[0] + 3
        if len(recent) < _ENOUGH_GAPS and not are_alike:
            return None
        return self._limit_after(max(x.seconds for x in (*self.gaps, *others)))

    def past_stalls(self, others: Sequence[Gap]) -> Iterator[Gap]:
        """The gaps that stand alone, far above the next shorter. One that recurs is no stall.

        `others` has the longest gaps of the run's other attempts.
        """
        if not (own := self.gaps):
            return iter(())
        lengths = sorted(x.seconds for x in (*own, *others))
        triples = zip(lengths, lengths[1:], [*lengths[2:], float("inf")], strict=False)
        alone = {
            length
            for shorter, length, longer in triples
            if length > 2 * shorter + MARGIN
            and longer > 2 * length
            and length > self._limit_after(shorter)
        }
        return (x for x in own if x.seconds in alone and x.number >= 2)

    def _limit_after(self, longest: float) -> float:
        recent = sorted(x.seconds for x in self._recent)
        quarter = len(recent) // 4
        is_irregular = recent[-1 - quarter] > 1.5 * recent[quarter] + 1
        return max(3 * statistics.median(recent), (4 if is_irregular else 2) * longest) + MARGIN
