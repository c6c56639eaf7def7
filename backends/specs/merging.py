"""Add a spec's node types and limits where the cluster does not tell them."""

from ipyray.backends.model import NodeType, NodeTypeResource, Row, Tables, TypeTraits
from ipyray.backends.model.spec import Spec, undetermined


def with_spec(tables: Tables, spec: Spec) -> Tables:
    rows: list[Row] = [*tables[NodeType].values(), *tables[NodeTypeResource].values()]
    rows += tables[TypeTraits].values()
    for kind in spec.types:
        counts = {"pending": 0, "running": 0, "terminating": 0, "terminated": 0}
        row = tables[NodeType].get((kind.name,))
        row = row or NodeType(node_type=kind.name, failed_launches=0, **counts)
        if row.max_nodes is None:
            row = row.replace(min_nodes=kind.min_nodes, max_nodes=kind.max_nodes)
        stated = {name for name, _ in kind.resources}
        unknown = undetermined(stated, detects_gpus=kind.detects_gpus)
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
