"""The only sign of a Tune sweep that Ray gives before the sweep's first trial has an actor."""

from typing import NamedTuple


class SweepStart(NamedTuple):
    """A job has registered a trainable. Its first groups were made between these two times."""

    job_id: str
    name: str
    after: float
    """Zero if the trainable was registered before watching began."""
    until: float
