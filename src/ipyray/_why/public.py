"""`explain`, `unused`, `will_fit` and `read_spec`."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from typing_extensions import Unpack

from ipyray._why.own_terms import in_own_terms
from ipyray._why.requests import request_of
from ipyray._why.verdict import Verdict
from ipyray.backends.core.arguments import checked_keywords, refuse_unknown, shows_options
from ipyray.backends.core.frames import frame
from ipyray.backends.core.row import Row, record
from ipyray.backends.monitor.options import ConnectionOptions
from ipyray.backends.monitor.public import Watchable, amended, snapshot
from ipyray.backends.monitor.snapshot import Snapshot
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.fit_checker import FitChecker
from ipyray.backends.scheduling.specs.merging import tables_from_spec
from ipyray.backends.scheduling.specs.reading import SpecPath, load_spec
from ipyray.backends.subjects.named_frames import named_frame
from ipyray.backends.subjects.resources.schema import Node
from ipyray.backends.subjects.waiting import rows

if TYPE_CHECKING:
    import pandas as pd

Cluster = Snapshot | Watchable


_GREEDY = "Ray places greedily, one bundle after another, and may not find this room."


@record
class _SpecRow(Row):
    node_type: str
    min_nodes: int | None
    max_nodes: int | None
    resource: str | None
    amount: float | None


def read_cluster(caller: str, cluster: Cluster, options: ConnectionOptions) -> Snapshot:
    refuse_unknown(caller, options, ["cluster", *ConnectionOptions.__annotations__])
    return (
        amended(cluster, options) if isinstance(cluster, Snapshot) else snapshot(cluster, **options)
    )


@shows_options
def explain(cluster: Cluster = None, **options: Unpack[ConnectionOptions]) -> "pd.DataFrame":
    """Why each group, actor and shape of task waits, who is in its way, and what would help.

    It takes a Snapshot, a Monitor or an address, and the connection options of `watch()`. The
    reason is a code, such as never_fits, needs_node, busy or fragmented. docs/waiting.md has more.

    Columns: kind, placement_group_id, actor_id, name, job_id, num_waiting, since, reason, scaling,
    resource, needed, available, message, fix, blockers, managed_by, job_name.

    Example:
        ipyray.explain()[["name", "reason", "message"]]
    """
    snap = read_cluster("explain", cluster, options)
    return named_frame(rows.Explanation, rows.explanations(snap._tables, snap._time), snap._tables)


@shows_options
def unused(cluster: Cluster = None, **options: Unpack[ConnectionOptions]) -> "pd.DataFrame":
    """What is held and not used: empty groups, idle GPUs, and nodes with nothing to do.

    It takes what `explain()` takes. There is one row for each resource of each.

    Columns: placement_group_id, name, job_id, resource, amount, since, reason, fix, message,
    node_id, actor_id, node_name, job_name.

    Example:
        ipyray.unused().query("resource == 'GPU'")
    """
    tables = read_cluster("unused", cluster, options)._tables
    return named_frame(rows.Unused, rows.unused_rows(tables), tables)


@checked_keywords
def will_fit(
    bundles: Sequence[Mapping[str, float]] | object,
    strategy: str | None = None,
    *,
    cluster: Cluster = None,
    spec: SpecPath | None = None,
    bundle_label_selector: Sequence[Mapping[str, str]] | None = None,
    device_name: str = "GPU",
) -> Verdict:
    """Whether a request could be placed now, and if not, why. Nothing is reserved.

    Args:
        bundles: As for `placement_group()`; or a ResourcePool, a manager, or a ScalingConfig.
        strategy: For a list of bundles; "PACK" by default.
        cluster: A Snapshot, a Monitor or an address. By default the attached cluster, unless a
            spec is given.
        spec: A cluster's YAML. Alone, it stands for an empty cluster with its fewest nodes.
        bundle_label_selector: One for each bundle.
        device_name: For a pool, as in its `create()`.

    Example:
        ipyray.will_fit([{"GPU": 1, "CPU": 3}] * 8, "STRICT_PACK", spec="cluster.yaml")
    """
    request = request_of(bundles, strategy, bundle_label_selector, device_name)
    if spec_only := cluster is None and spec is not None:
        tables, now = tables_from_spec(load_spec(spec)), 0.0
    else:
        snap = read_cluster("will_fit", read_cluster("will_fit", cluster, {}), {"spec": spec})
        tables, now = snap._tables, snap._time
    checker = FitChecker(ClusterCapacity(tables, from_spec=spec_only))
    result = checker.check(request, now)
    fix = in_own_terms(result, bundles, request, checker)
    names = {node.node_id: node.name for node in tables[Node].values()}
    blockers = [rows.blocker(holding, tables, now) for holding in result.blockers[:3]]
    in_the_way = f"In the way: {'; '.join(blockers)}." if blockers else ""
    return Verdict(
        reason=result.reason,
        scaling=result.scaling.state,
        resource=result.resource,
        message=" ".join(
            filter(
                None,
                (
                    result.message,
                    _GREEDY if result.may_be_missed else "",
                    in_the_way,
                    rows.scaling_note(result, None, now),
                ),
            )
        ),
        fix=str(fix) if fix else None,
        placement=result.placement,
        new_nodes=dict(result.scaling.new_nodes),
        _nodes=tuple(names.get(place, place) for place in result.placement or ()),
    )


@checked_keywords
def read_spec(path: SpecPath) -> "pd.DataFrame":
    """The node types in the YAML of `ray up`, in KubeRay's resources, or in its Helm values.

    There is one row for each resource that a type states, and one with nulls if it states none.

    Columns: node_type, min_nodes, max_nodes, resource, amount.

    Example:
        ipyray.read_spec("cluster.yaml")
    """
    found = [
        _SpecRow(
            node_type=x.name,
            min_nodes=x.min_nodes,
            max_nodes=x.max_nodes,
            resource=name,
            amount=amount,
        )
        for x in load_spec(path).types
        for name, amount in sorted(x.resources) or {None: None}.items()
    ]
    return frame(_SpecRow, found)
