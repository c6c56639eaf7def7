"""ResourcePool and its manager, on two nodes that were each given only some of their GPUs."""

import re
import signal

import pytest

from tests.support.frames import one, rows
from tests.support.nodes import cluster_driver
from tests.support.waiting import eventually, soon

UUIDS = ["GPU-0a1b", "GPU-2c3d"]
NODES = f"""
add_node("a", {{"CUDA_VISIBLE_DEVICES": "3,5,6"}}, num_cpus=9, num_gpus=3, include_dashboard=False)
add_node("b", {{"CUDA_VISIBLE_DEVICES": "{",".join(UUIDS)}"}}, {{"NPU": 2}}, num_cpus=9, num_gpus=2)
from ipyray import ResourcePool, ResourcePoolManager
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background shell ignores it

@ray.remote
class Worker:
    def where(self, kind="GPU"):
        context = ray.get_runtime_context()
        ids = ray.get_gpu_ids() if kind == "GPU" else context.get_accelerator_ids()[kind]
        return context.get_node_id(), *map(str, ids)

def failure(call):
    try:
        call()
    except BaseException as error:
        return [kind.__name__ for kind in type(error).__mro__], str(error)
"""


@pytest.fixture(scope="module")
def cluster():
    with cluster_driver(NODES) as driver:
        yield driver


@pytest.fixture
def driver(cluster):
    yield cluster
    assert cluster.run("left = standing(); remove_all_groups(); left") == []


def test_ranks_and_devices_are_those_that_workers_get(driver, monitor):
    driver.run("pool = ResourcePool([2, 3], max_colocate_count=2, name='actor').create('cuda')")
    tables = driver.run("[ray.util.placement_group_table(group) for group in pool.pgs]")
    assert {table["strategy"] for table in tables} == {"STRICT_PACK"}
    bundles = [bundle for table in tables for bundle in table["bundles"].values()]
    assert bundles == [{"GPU": 1, "CPU": 2}] * 5
    infos, devices = driver.run("pool.bundle_infos, pool.visible_devices")
    assert [node for node, _ in infos] == sorted(node for node, _ in infos)  # they share an address
    assert set(devices) == {3, 5, 6, *UUIDS} and list(map(str, devices)) == [x for _, x in infos]
    assert driver.run("pool.world_size, pool.num_nodes, pool.node_ips") == (5, 2, ["127.0.0.1"])

    @soon(monitor)
    def empty(snap):
        assert rows(snap.placement_groups, "pool", "framework") == [("actor", "ipyray")] * 2
        ranked = snap.bundles.sort_values("pool_rank")
        assert rows(ranked, "pool_rank", "node_id") == [(i, x) for i, (x, _) in enumerate(infos)]
        assert not ranked.occupied.any() and ranked.gpu_ids.notna().all()

    told = driver.run("""
        workers = [Worker.options(**pool.options(rank)).remote() for rank in [*range(5), 4]]
        ray.get([worker.where.remote() for worker in workers])
    """)
    assert told == [*infos, infos[4]]

    @soon(monitor)
    def _(snap):
        slots = dict(rows(empty.bundles, "pool_rank", "gpu_ids"))
        seen = rows(
            snap.actors, "world_rank", "rank_source", "gpu_ids", pool="actor", role="Worker"
        )
        assert seen == [(rank, "reported", slots[rank]) for rank in [*range(5), 4]]
        assert one(snap.resources, "used", resource="GPU") == 3
        assert snap.placement_groups[["scattered", "doubled_up"]].isna().all(axis=None)

    assert driver.run("before = pool.pgs; pool.create().pgs == before and len(standing())") == 2
    driver.run("pool.destroy(); pool.destroy()")
    assert driver.run("pool.pgs, pool.bundle_infos, pool.node_ips") == ([], [], [])


def test_three_sharers_fit_on_an_npu(driver):
    told, infos = driver.run("""
        with ResourcePool([1], max_colocate_count=3).create("npu") as pool:
            workers = [Worker.options(**pool.options(0)).remote() for _ in range(3)]
            found = ray.get([x.where.remote("NPU") for x in workers], timeout=99), pool.bundle_infos
        found
    """)
    assert told == infos * 3 and infos[0][1] in "01"


def test_a_shared_pool_is_made_once_and_displays_as_its_own_map(driver):
    count, data = driver.run("""
        shared, other = ResourcePool([2]), placement_group([{"CPU": 1}], name="unrelated")
        with ResourcePoolManager({"train": shared, "rollout": shared}) as manager:
            assert manager.get_pool("rollout") is shared
            shown = manager.create_all()._repr_mimebundle_()[0]
            found = len(standing()), shown
        remove_placement_group(other)
        found
    """)
    assert count == 2 and "application/vnd.jupyter.widget-view+json" in data
    assert data["text/plain"] == "<ResourcePoolManager: train, rollout; created>"
    assert ">train+rollout<" in data["text/html"] and "unrelated" not in data["text/html"]


def test_a_maps_selection_is_the_pools_until_it_is_destroyed(driver):
    driver.run("""
        from ipyray._pools import maps
        first, second = ResourcePool([1]), ResourcePool([1])
        manager = ResourcePoolManager({"train": first, "reward": second}).create_all()
        first._repr_mimebundle_(), manager._repr_mimebundle_()
        click = {"placement_group_id": first.pgs[0].id.hex(), "bundle_index": 0}
        maps.existing(first).selection = manager.selection = click
    """)
    assert driver.run("first.selection == manager.selection == click and not second.selection")
    assert (
        "Did you mean 'gpu_id'"
        in driver.run("failure(lambda: setattr(first, 'selection', {'gpu': 0}))")[1]
    )
    assert driver.run("first.destroy(); first.selection, manager.selection") == ({}, {})
    assert driver.run("maps.existing(first).selection, maps.existing(manager).selection") == (
        {},
        {},
    )
    driver.run("maps.existing(first).selection = maps.existing(manager).selection = click  # late")
    assert driver.run("first.create(); first.selection, manager.selection") == ({}, {})
    driver.run("manager.destroy_all(); import ipywidgets; ipywidgets.Widget.close_all()")


def test_a_role_reaches_the_actor_and_the_frames(driver, monitor):
    variables = driver.run("""
        own, shared = ResourcePool([1], name="own"), ResourcePool([1], 2, name="shared")
        manager = ResourcePoolManager({"reward": own, "train": shared, "rollout": shared})
        manager.create_all()
        given = [manager.get_pool("reward").options(0), shared.options(0, role="rollout")]
        given += [shared.options(0)]
        workers = [Worker.options(**options).remote() for options in given]
        ray.get([worker.where.remote() for worker in workers])
        [options["runtime_env"]["env_vars"] for options in [*given, own.options(0, "judge")]]
    """)
    assert [x.get("IPYRAY_ROLE") for x in variables] == ["reward", "rollout", None, "judge"]

    @soon(monitor)
    def _(snap):
        seen = set(rows(snap.actors, "pool", "role", state="ALIVE"))
        assert seen == {("own", "reward"), ("shared", "rollout"), ("shared", "Worker")}

    driver.run("manager.destroy_all()")


TOO_MUCH = "manager = ResourcePoolManager({'fits': ResourcePool([2]), 'big': ResourcePool([3])})"


@pytest.fixture
def crowded(driver):
    """One GPU of the larger node is taken."""
    driver.run("block = group_on('a', name='block')")
    yield
    driver.run("remove_placement_group(block)")


def test_a_pool_that_can_never_fit_fails_at_once(driver):
    before = driver.run("len(ray.util.placement_group_table())")
    _, message = driver.run("failure(ResourcePool([4], name='big').create)")
    assert re.search("big.*never fit.*4 GPUs.* 3", message)
    assert driver.run("len(ray.util.placement_group_table())") == before


def test_a_timeout_says_what_was_missing_and_leaves_nothing(driver, crowded):
    (kinds, message), printed = driver.run(f"""
        import contextlib, io
        {TOO_MUCH}
        with contextlib.redirect_stderr(io.StringIO()) as out:
            found = failure(lambda: manager.create_all(timeout=8))
        found, out.getvalue()
    """)
    assert {"IpyrayError", "TimeoutError"} <= set(kinds)
    assert re.search("big.*3 GPUs and 3 CPUs", printed)
    assert re.search("8 s.*1 of 2.*big.*3 GPUs.*2 of 5", message, re.DOTALL)
    assert driver.run("manager.get_pool('fits').pgs") == []


def test_a_pool_that_was_there_before_survives_a_failure(driver, crowded):
    driver.run(f"{TOO_MUCH}; kept = manager.get_pool('fits').create()")
    assert driver.run("failure(lambda: manager.create_all(timeout=0.1)); len(standing())") == 2
    assert "call destroy() first" in driver.run("failure(lambda: kept.create('npu'))")[1]
    driver.run("manager.destroy_all()")


def test_an_interrupt_leaves_nothing(driver, crowded, monitor):
    driver.start(f"{TOO_MUCH}; failure(manager.create_all)")
    eventually(
        lambda: rows(monitor.snapshot().placement_groups, "state", pool="fits") == ["CREATED"]
    )
    eventually(
        lambda: rows(monitor.snapshot().placement_groups, "state", pool="big") == ["PENDING"]
    )
    driver.process.send_signal(signal.SIGINT)
    assert driver.result()[0][0] == "KeyboardInterrupt"


@pytest.mark.parametrize("error", ["KeyboardInterrupt", "OSError"])
def test_a_group_whose_handle_was_never_returned_is_removed(driver, error):
    kinds, _ = driver.run(f"""
        def broken(*arguments):
            placement_group(*arguments)
            raise {error}()
        with mock.patch("ray.util.placement_group", broken):
            found = failure(ResourcePool([1]).create)
        found
    """)
    assert kinds[0] == error


def test_a_pool_that_lost_groups(driver):
    driver.run("pool = ResourcePool([1, 1]).create(); remove_placement_group(pool.pgs[0])")
    assert "Call destroy()" in driver.run("failure(pool.create)")[1]
    assert driver.run("remove_placement_group(pool.pgs[1]); pool.create(); len(standing())") == 2
    assert not driver.run("ray.shutdown(); pool.destroy(); ray.is_initialized()")
    driver.run("ray.init(cluster.address); None")
    eventually(lambda: driver.run("standing()") == [])
