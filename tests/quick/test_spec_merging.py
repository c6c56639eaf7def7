"""A spec beside a cluster that was read: the spec wins, and measured sizes stay."""

import pytest

import ipyray
from ipyray.backends.core.problems import problem_columns
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.scheduling.specs.merging import tables_from_spec, with_spec
from ipyray.backends.scheduling.specs.reading import load_spec
from ipyray.backends.scheduling.specs.spec import changeable_limits
from ipyray.backends.subjects.autoscaler.schema import TypeTraits
from ipyray.backends.subjects.resources.schema import Node
from tests.support.frames import one, rows
from tests.support.spec_files import group, ray_cluster, save
from tests.support.worlds import NOW, Sketch

HEAD, GPU = {"CPU": 4}, {"CPU": 4, "GPU": 2}
TWO_GPUS = {"nvidia.com/gpu": 2}


def running(spare=None, extra_rows=(), autoscaler="v2"):
    """One GPU node runs. The autoscaler's log gave limits, which may have changed since."""
    types = {"headgroup": (HEAD, 1), "gpu": (GPU, 1)} | ({"spare": (spare, 1)} if spare else {})
    sketch = Sketch({"headgroup": HEAD, "gpu-1": GPU}, types, max_workers=len(types) - 1)
    sketch.rows += [*(TypeTraits(node_type=name) for name in types), *extra_rows]
    tables = sketch.snapshot()._tables
    cluster = tables.cluster.replace(limits_may_change=True, autoscaler=autoscaler)
    source = tables[Source]["node_types",].replace(
        via="gcs+logs", complete=False, **problem_columns(changeable_limits(cluster))
    )
    return tables | Tables.of([*tables[Source].values(), source, cluster])


@pytest.fixture
def merge(tmp_path):
    def merge(tables, content):
        spec = load_spec(save(tmp_path, content))
        merged = with_spec(tables, spec)
        assert with_spec(merged, spec) == merged
        return ipyray.Snapshot(merged, NOW)

    return merge


def size(snap, node_type):
    found = rows(snap.node_type_resources, "node_type", "resource", "amount")
    return {name: amount for kind, name, amount in found if kind == node_type}


def note(snap):
    return snap._tables[Source]["node_types",].problem


def test_a_raised_limit_wins(merge):
    snap = merge(running(), ray_cluster(group(limits=TWO_GPUS, maxReplicas=2, numOfHosts=2)))
    assert one(snap.node_types, "running", "max_nodes", node_type="gpu") == (1, 4)
    assert ipyray.will_fit([{"GPU": 2}] * 4, cluster=snap).new_nodes == {"gpu": 3}
    assert ipyray.will_fit([{"GPU": 2}] * 5, cluster=snap).reason == "never_fits"
    cluster = snap._tables.cluster
    assert (cluster.provider, cluster.limits_may_change, note(snap)) == ("kuberay", False, None)
    assert snap._tables[TypeTraits]["gpu",].hosts_per_replica == 2
    assert snap.sources.complete.all()


def test_a_worker_group_that_was_added_since(merge):
    groups = group(limits=TWO_GPUS), group("big", {"nvidia.com/gpu": 8})
    snap = merge(running(), ray_cluster(*groups))
    assert ipyray.will_fit([{"GPU": 8}], cluster=snap).new_nodes == {"big": 1}
    assert note(snap) is None


@pytest.mark.parametrize(("limit", "reason"), [(2, "never_fits"), (3, "needs_node")])
def test_the_limit_on_all_workers_wins(merge, limit, reason):
    types = {"headgroup": {}, "gpu": {"max_workers": 9, "resources": GPU}}
    config = {"max_workers": limit, "head_node_type": "headgroup", "available_node_types": types}
    snap = merge(running(), config)
    assert ipyray.will_fit([{"GPU": 2}] * 3, cluster=snap).reason == reason
    assert snap._tables.cluster.provider is None


@pytest.mark.parametrize("had_a_node", [False, True])
def test_only_the_sizes_of_running_nodes_stay(merge, had_a_node):
    gone = [Node(node_id="x", name="spare-1", node_type="spare", state="DEAD")] * had_a_node
    tables = running({"CPU": 1, "GPU": 1, "memory": 100}, gone)
    snap = merge(tables, ray_cluster(group(limits={"nvidia.com/gpu": 8}), group("spare")))
    assert size(snap, "gpu") == GPU
    assert size(snap, "spare") == {"CPU": 4, "memory": 100}


def test_a_limit_that_the_spec_leaves_open_stays_as_it_was_read(merge):
    snap = merge(
        running(), {"head": {"enableInTreeAutoscaling": True}, "worker": {"groupName": "gpu"}}
    )
    assert one(snap.node_types, "min_nodes", "max_nodes", node_type="gpu") == (0, 1)
    assert snap._tables.cluster.limits_may_change


def test_with_autoscaling_off_the_cluster_does_not_scale(merge):
    workers = group(limits=TWO_GPUS, replicas=1, maxReplicas=9)
    snap = merge(running(), ray_cluster(workers, autoscaling=False))
    verdict = ipyray.will_fit([{"GPU": 2}] * 2, cluster=snap)
    assert (verdict.reason, verdict.scaling) == ("never_fits", "no_autoscaler")
    assert one(snap.node_types, "min_nodes", "max_nodes", node_type="gpu") == (1, 1)


@pytest.mark.parametrize(("is_sure", "scaling"), [(False, "can_launch"), (True, "no_autoscaler")])
def test_autoscaling_in_the_spec_settles_only_what_the_cluster_leaves_open(merge, is_sure, scaling):
    tables = running(autoscaler="none")
    tables |= Tables.of([tables.cluster.replace(limits_may_change=not is_sure)])
    snap = merge(tables, ray_cluster(group(limits=TWO_GPUS)))
    assert ipyray.will_fit([{"GPU": 2}] * 2, cluster=snap).scaling == scaling


def test_a_suspended_group_launches_nothing(merge):
    groups = group(limits=TWO_GPUS), group("big", {"nvidia.com/gpu": 8}, suspend=True)
    snap = merge(running(), ray_cluster(*groups))
    assert ipyray.will_fit([{"GPU": 8}], cluster=snap).reason == "never_fits"


def test_a_spec_of_another_cluster_is_noted_and_adds_no_second_head(merge):
    types = {"main": {"resources": {"CPU": 64}}, "small": {"resources": {"CPU": 1}}}
    config = {"max_workers": 2, "head_node_type": "main", "available_node_types": types}
    snap = merge(running(), config)
    assert "The spec does not list gpu, headgroup, which this cluster has." in note(snap)
    assert set(snap.node_types.node_type) == {"headgroup", "gpu", "small"}
    assert snap._tables.cluster.limits_may_change


def test_a_kuberay_spec_that_shares_only_the_head_is_noted(merge):
    sketch = Sketch({"headgroup": HEAD}, {"headgroup": (HEAD, 1), "gpu": (GPU, 1)})
    assert "does not list gpu" in note(merge(sketch.snapshot()._tables, ray_cluster(group("cpu"))))


@pytest.mark.parametrize(("autoscaling", "autoscaler"), [(True, None), (False, "none")])
def test_a_kuberay_file_alone_says_whether_it_scales(tmp_path, autoscaling, autoscaler):
    content = ray_cluster(group(minReplicas=2, numOfHosts=4), autoscaling=autoscaling)
    tables = tables_from_spec(load_spec(save(tmp_path, content)))
    assert (tables.cluster.provider, tables.cluster.autoscaler) == ("kuberay", autoscaler)
    assert tables[TypeTraits]["gpu",].hosts_per_replica == 4
