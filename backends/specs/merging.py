"""Add a spec's node types and limits where the cluster does not tell them."""

from dataclasses import replace

from ipyray.backends.model import (
    Cluster,
    NodeType,
    NodeTypeResource,
    Row,
    Source,
    Tables,
    TypeTraits,
)
from ipyray.backends.model.spec import Spec, undetermined
from ipyray.backends.model.text import listing


def with_spec(tables: Tables, spec: Spec) -> Tables:
    rows: list[Row] = [*tables[NodeType].values(), *tables[NodeTypeResource].values()]
    rows += tables[TypeTraits].values()
    source = tables[Source].get(("node_types",))
    listed = source is not None and "logs" in source.via and bool(tables[TypeTraits])
    foreign = [x.name for x in spec.types if listed and (x.name,) not in tables[NodeType]]
    if source and foreign:
        problem = (
            f"This cluster has no type {listing(foreign)}, so that part of the spec is left out."
        )
        rows += [*tables[Source].values(), source.replace(problem=source.problem or problem)]
    for kind in (x for x in spec.types if x.name not in foreign):
        counts = {"pending": 0, "running": 0, "terminating": 0, "terminated": 0}
        row = tables[NodeType].get((kind.name,))
        row = row or NodeType(node_type=kind.name, failed_launches=0, **counts)
        if row.max_nodes is None:
            row = row.replace(min_nodes=kind.min_nodes, max_nodes=kind.max_nodes)
        stated = {name for name, _ in kind.resources}
        unknown = undetermined(stated, detects_gpus=kind.detects_gpus)
        unknown += tuple(name for name in kind.may_have if name not in stated)
        rows += [
            row,
            TypeTraits(
                node_type=kind.name, labels=dict(kind.labels), is_head=kind.is_head, unknown=unknown
            ),
        ]
        rows += [
            NodeTypeResource(node_type=kind.name, resource=name, amount=amount)
            for name, amount in kind.resources
            if (kind.name, name) not in tables[NodeTypeResource]
        ]
    limit = tables.cluster.max_workers
    rows.append(tables.cluster.replace(max_workers=spec.max_workers if limit is None else limit))
    return tables | Tables.of(rows)


def on_paper(spec: Spec) -> Tables:
    """The cluster that the file alone describes. A type that nothing scales has its replicas."""
    types = tuple(
        x if x.fixed_nodes is None else replace(x, min_nodes=x.fixed_nodes, max_nodes=x.fixed_nodes)
        for x in spec.types
    )
    scales = any(x.max_nodes is None or x.min_nodes != x.max_nodes for x in types)
    cluster = Cluster(autoscaler=None if scales or spec.max_workers is not None else "none")
    return with_spec(Tables.of([cluster]), replace(spec, types=types))


class Merger:
    """A merged table stays the same object while its rows do, so that nothing is redone."""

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
