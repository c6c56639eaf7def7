"""Merges a spec's node types and limits into the tables that were read from the cluster."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ipyray.backends.core.problems import Problem, codes_of, problem_columns, problems_in
from ipyray.backends.core.row import Row
from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import listing
from ipyray.backends.scheduling.specs.spec import (
    Spec,
    SpecType,
    changeable_limits,
    is_undetermined,
    undetermined,
)
from ipyray.backends.subjects.autoscaler.schema import NodeType, NodeTypeResource, TypeTraits
from ipyray.backends.subjects.resources.schema import Node


def with_spec(tables: Tables, spec: Spec) -> Tables:
    """The spec wins, except for the resources of running nodes. Merging again changes nothing."""
    living = [node for node in tables[Node].values() if node.state != "DEAD"]
    measured = {node.node_type for node in living}
    head = next((node for node in living if node.is_head), None)
    cluster = _cluster(tables, spec, living)
    types = [kind for kind in spec.types if not _is_second_head(kind, head, cluster)]
    sizes: dict[str, dict[str, float]] = defaultdict(dict)
    for row in tables[NodeTypeResource].values():
        sizes[row.node_type][row.resource] = row.amount
    rows: list[Row] = [*tables[NodeType].values(), *tables[TypeTraits].values()]
    for spec_type in types:
        name = spec_type.name
        sizes[name] = _size(spec_type, sizes[name], is_measured=name in measured)
        rows += [_limits(spec_type, tables), _traits(spec_type, sizes[name], tables)]
    rows += [
        NodeTypeResource(node_type=name, resource=resource, amount=amount)
        for name, size in sizes.items()
        for resource, amount in size.items()
    ]
    rows += [cluster, *_sources(tables, cluster, _mismatch(tables, spec, living))]
    # The spec may have removed the last row of this table.
    return tables | Tables({NodeTypeResource.table_name: {}}) | Tables.of(rows)


def _is_second_head(spec_type: SpecType, head: Node | None, cluster: Cluster) -> bool:
    """Whether this is a head type that the running head lacks. It must not seem launchable."""
    if (
        head is None
        or head.node_type == spec_type.name
        or not (spec_type.is_head and spec_type.max_nodes == 1)
    ):
        return False
    return head.node_type is not None or cluster.autoscaler != "none"


def _limits(spec_type: SpecType, tables: Tables) -> NodeType:
    row = tables[NodeType].get((spec_type.name,)) or NodeType(
        node_type=spec_type.name,
        pending=0,
        running=0,
        terminating=0,
        terminated=0,
        failed_launches=0,
    )
    if spec_type.fixed_nodes is not None:
        return row.replace(min_nodes=spec_type.fixed_nodes, max_nodes=spec_type.fixed_nodes)
    minimum = row.min_nodes if spec_type.min_nodes is None else spec_type.min_nodes
    maximum = row.max_nodes if spec_type.max_nodes is None else spec_type.max_nodes
    if minimum is not None and maximum is not None and minimum > maximum:
        # One of the two was read from the cluster, and is out of date.
        minimum, maximum = (minimum, None) if spec_type.max_nodes is None else (None, maximum)
    return row.replace(min_nodes=minimum, max_nodes=maximum)


def _size(
    spec_type: SpecType, from_cluster: Mapping[str, float], *, is_measured: bool
) -> dict[str, float]:
    """A type's resources. If no node of the type runs, the cluster only fills the spec's gaps."""
    stated = dict(spec_type.resources)
    if is_measured:
        return {**stated, **from_cluster}
    unknown = undetermined(stated, detects_gpus=spec_type.detects_gpus, may_have=spec_type.may_have)
    return {
        name: amount for name, amount in from_cluster.items() if is_undetermined(name, unknown)
    } | stated


def _traits(spec_type: SpecType, size: Mapping[str, float], tables: Tables) -> TypeTraits:
    row = tables[TypeTraits].get((spec_type.name,)) or TypeTraits(node_type=spec_type.name)
    return row.replace(
        labels=dict(spec_type.labels),
        is_head=spec_type.is_head,
        unknown=undetermined(
            size, detects_gpus=spec_type.detects_gpus, may_have=spec_type.may_have
        ),
        hosts_per_replica=spec_type.hosts_per_replica,
    )


def _cluster(tables: Tables, spec: Spec, living: list[Node]) -> Cluster:
    cluster = tables.cluster
    # KubeRay has no overall limit. Its autoscaler logs the sum of the groups' limits instead.
    states_total = spec.max_workers is not None or spec.provider == "kuberay"
    workers = {node.node_type for node in living if node.node_type and not node.is_head}
    states_all_limits = (
        (states_total or cluster.max_workers is None)
        and all(x.max_nodes is not None or x.fixed_nodes is not None for x in spec.types)
        and workers <= {kind.name for kind in spec.types}
    )
    autoscaler = cluster.autoscaler
    if not spec.autoscaling:
        autoscaler = "none"
    elif autoscaler == "none" and cluster.limits_may_change and spec.provider == "kuberay":
        autoscaler = "v2"  # no autoscaler was seen, and of the two only v2 is silent while idle
    return cluster.replace(
        max_workers=spec.max_workers if states_total else cluster.max_workers,
        provider=spec.provider or cluster.provider,
        autoscaler=autoscaler,
        limits_may_change=cluster.limits_may_change and spec.autoscaling and not states_all_limits,
    )


def _sources(tables: Tables, merged: Cluster, mismatch: list[Problem]) -> Iterator[Source]:
    spec_requests = codes_of(changeable_limits(tables.cluster))
    for row in tables[Source].values():
        problems, complete = problems_in(row), row.complete
        if found := [i for i, x in enumerate(problems) if x.code in spec_requests]:
            problems[found[0] : found[0] + 1] = changeable_limits(merged)
            complete = not problems and row.as_of is not None
        if row.table == NodeType.table_name:
            problems += mismatch
        yield row.replace(complete=complete, **problem_columns(problems))


def _mismatch(tables: Tables, spec: Spec, living: list[Node]) -> list[Problem]:
    """A note if the spec lacks the type of a running node, or all of the cluster's worker types."""
    known = {row.node_type for row in tables[NodeType].values() if row.node_type}
    missing = known - {kind.name for kind in spec.types}
    shares_workers = any(kind.name in known for kind in spec.types if not kind.is_head)
    if not missing or (shares_workers and not missing & {node.node_type for node in living}):
        return []
    return [Problem.of("spec_mismatch", node_types=listing(sorted(missing)))]


def tables_from_spec(spec: Spec) -> Tables:
    """The cluster that the file alone describes. A type with no autoscaler has its replicas."""
    if any(kind.counts_slices for kind in spec.types):
        # A limit on slices is no limit on nodes, so it cannot show that a request never fits.
        types = (replace(x, max_nodes=None) if x.counts_slices else x for x in spec.types)
        spec = replace(spec, types=tuple(types), max_workers=None)
    return with_spec(Tables.of([Cluster()]), spec)


class Merger:
    """Merges a spec at every tick. An unchanged table stays the same object, so caches hold."""

    def __init__(self, spec: Spec) -> None:
        self._spec, self._last = spec, Tables()

    def merged(self, tables: Tables) -> Tables:
        if tables.cluster.session is None:
            return tables
        fresh, last = with_spec(tables, self._spec).by_name, self._last.by_name
        added = (name for name, table in fresh.items() if table is not tables.by_name.get(name))
        same = {name: last[name] for name in added if last.get(name) == fresh[name]}
        self._last = Tables({**fresh, **same})
        return self._last
