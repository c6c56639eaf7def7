"""Counts past what the GCS keeps, on real Ray. Its store is cut from 100,000 records to 1,000."""

import ipyray
from tests.support.frames import one
from tests.support.nodes import cluster_driver
from tests.support.waiting import soon

HEAD = """
store = {"task_events_max_num_task_in_gcs": 1000}
add_node("head", num_cpus=2, include_dashboard=False, _system_config=store)
"""
WORK = """
@ray.remote
def step(number):
    assert number != 7
"""
COLUMNS = "finished", "failed", "is_lower_bound"


def test_a_watcher_counts_them_all_and_a_late_one_gives_a_lower_bound():
    with cluster_driver(HEAD) as driver, ipyray.watch(driver.address) as monitor:
        driver.run(WORK)
        for rounds in range(1, 7):
            driver.run("ray.wait([step.remote(x) for x in range(400)], num_returns=400) and None")

            @soon(monitor)
            def _(snap):
                expected = 399 * rounds, rounds, False
                assert one(snap.task_groups, *COLUMNS, function="step") == expected

        assert ipyray.failures(monitor)["count"].tolist() == [6]
        monitor.close()  # or the next monitor would share its collector
        with ipyray.watch(driver.address) as late:

            @soon(late)
            def snap(snap):
                assert one(snap.task_groups, "is_lower_bound", function="step")

        assert 0 < one(snap.task_groups, "finished", function="step") <= 1000
        assert not one(snap.sources, "complete", table="task_groups")
