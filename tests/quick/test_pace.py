"""A large cluster is polled less often while it stands still, and a little while it never does."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from ipyray.backends.clients.launches import Launches
from ipyray.backends.clients.records import Status, demand
from ipyray.backends.collector.pace import Pace

USUAL = 0, 0


def status_of(num_groups, used=0):
    use = {(f"group{x}", 0, name): used for x in range(num_groups) for name in ("CPU", "bundle")}
    return Status({}, use, [], [], Launches())


class Paced:
    def __init__(self):
        pollers = {x: SimpleNamespace(as_of=100) for x in ("status", "groups", "physical")}
        self.reader = SimpleNamespace(has_gcs=True, **pollers)
        self._pace = Pace(self.reader)

    def read(self, status, times=1):
        """Returns the periods of the status and of the list of groups."""
        reader = self.reader
        for _ in range(times):
            reader.status.value = replace(status)
            reader.status.as_of = reader.groups.as_of = reader.status.as_of + 1
            self._pace.adjust()
        return reader.status.every, reader.groups.every


@pytest.mark.parametrize(
    ("num_groups", "periods", "physical"),
    [(400, USUAL, 5), (1000, (2, 10), 10), (9000, (3, 10), 15)],
)
def test_only_a_large_cluster_is_slowed(num_groups, periods, physical):
    paced = Paced()
    assert paced.read(status_of(num_groups), 10) == periods
    assert paced.reader.physical.every == physical


def test_a_change_brings_back_the_usual_pace():
    paced = Paced()
    paced.read(status_of(1000), 10)
    assert paced.read(status_of(1000, used=1)) == (0, 10)
    assert paced.read(status_of(1001, used=1)) == USUAL
    assert paced.read(status_of(1001, used=1), 10)[1] == 10


@pytest.mark.parametrize(
    "waiting", [{"num_pending_groups": 1}, {"demands": [demand("task_or_actor", {"CPU": 1}, 1)]}]
)
def test_work_that_waits_is_read_at_the_usual_pace_and_later_every_two_seconds(waiting):
    paced, status = Paced(), replace(status_of(9000), **waiting)
    assert paced.read(status, 10) == USUAL
    assert paced.read(status, 10) == (2, 2)


def test_endless_change_is_read_every_two_seconds_until_it_ends():
    paced = Paced()
    assert [paced.read(status_of(2000 + x)) for x in range(20)][-1] == (2, 2)
    assert paced.read(status_of(2019), 10) == (3, 10)
    assert paced.read(status_of(2020)) == USUAL
