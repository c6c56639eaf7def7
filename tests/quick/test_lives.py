"""Instances where there is no log, and the autoscaler's report lags behind the list of nodes."""

import pytest

from ipyray.backends.collector.lives import REPORT_LAG, WatchedLives
from ipyray.backends.model.launches import Launches, LaunchFailure
from ipyray.backends.model.records import NodeRecord

NODE = NodeRecord("n", None, "gpu", None, True, False, {}, {}, 5, None, None, "")


def states(watched, now, nodes=(), pending=0, failures=()):
    lives = watched.update(nodes, (), Launches({"gpu": pending}, failures), now)
    return {key: life.state for key, life in lives.items()}


@pytest.mark.parametrize("between", [{"nodes": [NODE], "pending": 1}, {"pending": 0}])
def test_a_launch_keeps_its_id_whichever_source_is_first(between):
    watched = WatchedLives()
    (key,) = states(watched, 1, pending=1)
    assert list(states(watched, 6, **between)) == [key]
    assert states(watched, 7, [NODE]) == {key: "running"}


def test_a_failure_is_counted_once_and_ends_its_launch():
    watched, failures = WatchedLives(), [LaunchFailure("gpu", 2, "sold out")]
    (key,) = states(watched, 1, pending=1)
    for now in (3, 4):
        assert states(watched, now, failures=failures) == {key: "failed"}


def test_a_launch_that_vanishes_is_not_given_an_ending():
    watched = WatchedLives()
    states(watched, 1, pending=1)
    states(watched, 2)
    assert states(watched, 3 + REPORT_LAG) == {}
