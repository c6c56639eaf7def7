"""A cluster loses a node, and then its head."""

import pytest

import ipyray
from tests.support.documents import in_the_browser
from tests.support.frames import one
from tests.support.nodes import cluster_driver
from tests.support.waiting import eventually, soon


@pytest.fixture(scope="module")
def cluster():
    nodes = "nodes = [add_node(str(n), num_cpus=1, include_dashboard=False) for n in range(3)]"
    with cluster_driver(nodes) as driver:
        yield driver


def test_case_18_only_the_lost_bundle_counts(cluster, monitor):
    cluster.run("""
        placement_group([{"CPU": 0.5}] * 3, "STRICT_SPREAD").wait(60)
        cluster.remove_node(nodes[2])
    """)

    @soon(monitor)
    def _(snap):
        reason, message = one(ipyray.explain(snap), "reason", "message")
        assert reason == "never_fits" and "2 of 3" in message
        assert len(snap.demands) == 1


def test_reasons_stay_on_screen_when_the_head_ends(cluster, monitor):
    cluster.run("remove_all_groups(); placement_group([{'CPU': 2}], name='large'); None")
    view = ipyray.Waiting(monitor)

    def shown(table):
        view._channel.wake()
        return list(in_the_browser(view._channel).get(table, {}).values())

    def reasons():
        return [(wait.name, wait.reason) for wait in shown("waits")]

    eventually(lambda: reasons() == [("large", "never_fits")] and not shown("old_reasons"))
    cluster.run("cluster.head_node.kill_gcs_server(); None")
    eventually(lambda: shown("cluster")[0].problem)
    assert reasons() == [("large", "never_fits")] and shown("old_reasons")
    assert "never_fits" not in set(view.frame.reason)
    view.close()
