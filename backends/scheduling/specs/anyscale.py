"""Reads Anyscale's compute configs, in the current and the older form."""

from ipyray.backends.scheduling.specs.document import Field
from ipyray.backends.scheduling.specs.spec import Spec, SpecType

_AUTO_SELECTED = SpecType("auto-selected", 0, None, (), detects_gpus=True)
"""Stands for the workers of any size that Anyscale chooses by itself."""


def is_compute_config(root: Field) -> bool:
    head = root.peek("head_node_type", "instance_type") or root.peek("head_node", "instance_type")
    workers = root.peek("worker_node_types").is_list or root.peek("worker_nodes").is_list
    return bool(head or workers) and not root.peek("provider", "type")


def read_compute_config(root: Field) -> Spec:
    is_older = bool(root["head_node_type"] or root["worker_node_types"])
    head = root["head_node_type" if is_older else "head_node"]
    workers = root["worker_node_types" if is_older else "worker_nodes"]
    unit = "workers" if is_older else "nodes"
    name = head["name"].text() if head["name"] else "head"
    labels = head["labels"].labels()
    types = {name: SpecType(name, 1, 1, _resources(head), labels, is_head=True, detects_gpus=True)}
    for group in workers.entries():
        name_field = group["name"] or group["instance_type"]
        if (name := name_field.text()) in types:
            name_field.fail("is the name of an earlier group too. Give each group its own name.")
        minimum, maximum = group[f"min_{unit}"].count() or 0, group[f"max_{unit}"].count()
        if maximum is not None and minimum > maximum:
            group[f"min_{unit}"].fail(
                f"is over the maximum of {maximum}. Lower it, or raise the maximum."
            )
        labels = group["labels"].labels()
        types[name] = SpecType(name, minimum, maximum, _resources(group), labels, detects_gpus=True)
    if root["auto_select_worker_config"].is_true() or not (workers or is_older):
        types.setdefault(_AUTO_SELECTED.name, _AUTO_SELECTED)
    return Spec(tuple(types.values()), root["max_workers"].count())


def _resources(group: Field) -> tuple[tuple[str, float], ...]:
    """The older form writes `cpu` and `gpu`, and keeps the others under `custom_resources`."""
    fields = group["resources"].non_null_items()
    if custom := fields.pop("custom_resources", None):
        fields |= custom.non_null_items()
    names = {"cpu": "CPU", "gpu": "GPU"}
    amounts = {names.get(name, name): float(x.quantity()) for name, x in fields.items()}
    return tuple(amounts.items())
