"""The file of `ray up`."""

import re

from ipyray.backends.model.spec import Spec, SpecType
from ipyray.backends.specs.document import Value

_DEFAULT_MAX_WORKERS = {"aws": 2, "azure": 2, "gcp": 2, "vsphere": 5}


def is_ray_yaml(root: Value) -> bool:
    return "available_node_types" in root.items() or root["provider"].is_mapping


def read_ray_yaml(root: Value) -> Spec:
    provider, listed = root["provider"], root["available_node_types"]
    kind = provider["type"].text() if provider["type"] else None
    if kind == "local" and not listed:
        return _on_premises(root)
    if not listed.items():
        listed.refuse("is missing or empty, so the file states no node type. Add them.")
    limit = root["max_workers"].count(_DEFAULT_MAX_WORKERS.get(kind or ""))
    head = root["head_node_type"].text()
    if head not in listed.items():
        root["head_node_type"].refuse(
            f"is not among {', '.join(listed.items())}. Name one of them."
        )
    types = []
    for name, given in listed.items().items():
        is_head = name == head  # Ray's limits count workers only, and ours the head too
        fewest = given["min_workers"].count() or 0
        most = given["max_workers"].count(0 if is_head else limit)
        if most is not None and fewest > most:
            given["min_workers"].refuse(f"is over the maximum of {most}. Lower it, or raise that.")
        resources = {key: float(x.quantity()) for key, x in given["resources"].items().items()}
        labels = {key: x.text() for key, x in given["labels"].items().items()}
        types.append(
            SpecType(
                name=name,
                min_nodes=fewest + is_head,
                max_nodes=None if most is None else most + is_head,
                resources=tuple(resources.items()),
                labels=tuple(labels.items()),
                is_head=is_head,
                detects_gpus=True,
                may_have=_in_commands(root, "head" if is_head else "worker"),
            )
        )
    return Spec(tuple(types), limit)


def _in_commands(root: Value, role: str) -> tuple[str, ...]:
    """The names in `ray start --resources='{"disk": 1}'`."""
    commands = root[f"{role}_start_ray_commands"].entries()
    text = " ".join(x.text() for x in commands if x and not x.is_mapping)
    given = re.findall(r"--resources[= ][^{]{0,4}\{([^}]{0,2000})", text)
    return tuple(re.findall(r"""["']([\w:./-]{1,200})\\?["']\s?:""", " ".join(given)))


def _on_premises(root: Value) -> Spec:
    """One type for all machines, whose resources are found as they start."""
    addresses = root["provider"]["worker_ips"]
    machines = len(addresses.entries()) if addresses else None
    limits = [root[key].count(machines) for key in ("min_workers", "max_workers")]
    fewest, most = (x if x is None or machines is None else min(x, machines) for x in limits)
    most_nodes = None if most is None else most + 1
    fewest = min(fewest or 0, fewest or 0 if most is None else most)
    only = SpecType("local.cluster.node", fewest + 1, most_nodes, (), (), True, detects_gpus=True)
    return Spec((only,), most)
