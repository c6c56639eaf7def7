"""Instances where there is no log, and the autoscaler's report lags behind the list of nodes."""

import pytest

from ipyray.backends.clients.launches import Launches, LaunchFailure
from ipyray.backends.clients.records import NodeRecord
from ipyray.backends.subjects.autoscaler.observed_instances import REPORT_LAG, ObservedInstances

NODE = NodeRecord("n", None, "gpu", None, True, False, {}, {}, 5, None, None, "")


def states(observed, now, nodes=(), pending=0, failures=()):
    instances = observed.update(nodes, (), Launches({"gpu": pending}, failures), now)
    return {key: instance.state for key, instance in instances.items()}


@pytest.mark.parametrize("between", [{"nodes": [NODE], "pending": 1}, {"pending": 0}])
def test_a_launch_keeps_its_id_whichever_source_is_first(between):
    observed = ObservedInstances()
    (key,) = states(observed, 1, pending=1)
    assert list(states(observed, 6, **between)) == [key]
    assert states(observed, 7, [NODE]) == {key: "running"}


def test_a_failure_is_counted_once_and_ends_its_launch():
    observed, failures = ObservedInstances(), [LaunchFailure("gpu", 2, "sold out")]
    (key,) = states(observed, 1, pending=1)
    for now in (3, 4):
        assert states(observed, now, failures=failures) == {key: "failed"}


def test_a_launch_that_vanishes_is_not_given_an_ending():
    observed = ObservedInstances()
    states(observed, 1, pending=1)
    states(observed, 2)
    assert states(observed, 3 + REPORT_LAG) == {}
