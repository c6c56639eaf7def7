"""The Ray resources of a KubeRay pod, as the operator and Ray's autoscaler derive them."""

import json
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from ipyray.backends.scheduling.specs.commands import OVERRIDE_VARIABLE, resources_named_in
from ipyray.backends.scheduling.specs.document import Field
from ipyray.backends.scheduling.specs.spec import ANY_RESOURCE, ANY_TPU_SLICE, DETECTED_DEVICES
from ipyray.backends.scheduling.specs.tpus import gke_slice

_GPU_KEY = r".*gpu|nvidia\.com/mig-\d+g\.\d+gb|deviceclass\.resource\.kubernetes\.io/gpu\..*"
_DERIVED = (
    ("CPU", "num-cpus", "cpu"),
    ("GPU", "num-gpus", _GPU_KEY),
    ("TPU", None, r"google\.com/tpu"),
    ("neuron_cores", None, r"aws\.amazon\.com/neuroncore"),
    ("memory", "memory", "memory"),
)
"""Ray's name for a resource, its key in `rayStartParams`, and a pattern for Kubernetes's name."""
_DETECTED = (
    (r"rdma|/efa$|^vpc\.|hostdev|sriov|infiniband|mlnx|/roce|^networking\.|/(fuse|kvm|tun)$", ()),
    (r"^aws\.amazon\.com/neuron", ("neuron_cores",)),
    (r"^habana\.ai/", ("HPU",)),
    (r"^huawei\.com/", ("NPU",)),
    (r"^(cloud-tpus\.)?google\.com/(tpu|v\d|preemptible)", ("TPU",)),
    (r"gpu|^nvidia\.com/|^amd\.com/", ("GPU",)),
    (r"/", DETECTED_DEVICES),
)
"""What Ray may detect in a pod that asks for another Kubernetes resource. The first match counts.

Networking gives Ray nothing, and a vendor that is not listed may stand for any accelerator.
"""


class Pod(NamedTuple):
    """The fields that determine the resources of a group's pods."""

    group_resources: dict[str, Field]
    """The group's own `resources` field, which takes precedence over all the others."""
    start_params: dict[str, Field]
    container: Field
    spec: Field
    annotations: Field
    environment: list[Field]


class PodResources(NamedTuple):
    resources: tuple[tuple[str, float], ...]
    may_have: tuple[str, ...]
    """The resources that the pod may also have, in unknown amounts."""


def pod_resources(pod: Pod) -> PodResources:
    amounts = pod.container["resources"]
    # Limits win over requests. If two keys name one resource, KubeRay takes the first by name.
    requested = [
        item for part in ("limits", "requests") for item in sorted(amounts[part].items().items())
    ]
    found: dict[str, float] = {
        _ray_name(name): math.ceil(value.quantity()) for name, value in pod.group_resources.items()
    }
    may_have = list(_possible_resources(pod, requested))
    if not pod.group_resources and (custom := pod.start_params.get("resources")):
        if "$" in custom.raw_text():
            may_have += resources_named_in([f"--resources={custom.raw_text()}"])
        else:
            found = _custom_resources(custom)
    for name, parameter, pattern in _DERIVED:
        if name in found:
            continue
        field = pod.start_params.get(parameter or "")
        if field and "$" in field.raw_text():  # the pod's shell fills it in
            may_have.append(name)
        elif field:
            found[name] = field.count() or 0
        else:
            matching = (x for key, x in requested if re.fullmatch(pattern, key) and x)
            counts = [math.ceil(amount.quantity()) for amount in matching]
            if any(counts) or (counts and name not in may_have):
                found[name] = next(filter(None, counts), 0)
    if found.get("TPU") or "TPU" in may_have:
        if tpu := gke_slice(pod.spec.peek("nodeSelector")):
            found.setdefault(tpu.head_resource, 1)
        else:
            may_have.append(ANY_TPU_SLICE)
    return PodResources(
        tuple(found.items()), tuple(dict.fromkeys(x for x in may_have if x not in found))
    )


def _ray_name(name: str) -> str:
    """In a group's `resources`, the operator takes `cpu` for CPU and `nvidia.com/gpu` for GPU."""
    lower = name.lower()
    if lower == "gpu" or ("/" in lower and re.fullmatch(_GPU_KEY, lower)):
        return "GPU"
    return {"cpu": "CPU", "memory": "memory"}.get(lower, name)


def _possible_resources(pod: Pod, requested: list[tuple[str, Field]]) -> Iterator[str]:
    """The resources that the pod may have, in amounts that the file does not state."""
    for key, amount in requested:
        if amount.raw_text() not in ("", "0"):
            yield from next((names for rule, names in _DETECTED if re.search(rule, key)), ())
    is_privileged = pod.container.peek("securityContext", "privileged").raw_text().lower() == "true"
    claims = pod.container.peek("resources", "claims")
    if is_privileged or (claims.is_list and claims.entries()):
        yield from DETECTED_DEVICES
    # Schedulers that share GPUs, and NVIDIA's runtime, give a pod GPUs that it has no limit for.
    shares_gpu = any(pod.annotations.peek(key) for key in ("gpu-fraction", "gpu-memory"))
    if shares_gpu or "nvidia" in pod.spec.peek("runtimeClassName").raw_text():
        yield "GPU"
    for variable in pod.environment:
        name, value = variable.peek("name").raw_text(), variable.peek("value").raw_text()
        if name == "NVIDIA_VISIBLE_DEVICES" and value not in ("", "none", "void"):
            yield "GPU"
        elif name == OVERRIDE_VARIABLE:
            yield from resources_named_in([f"{name}={value}"]) if value else (ANY_RESOURCE,)
    words = (x for key in ("command", "args") for x in pod.container.peek(key).peek_entries())
    yield from resources_named_in(word.raw_text() for word in words)


def _custom_resources(field: Field) -> dict[str, float]:
    """Parse JSON that is usually escaped and wrapped in a further pair of quotes."""
    text = field.text().replace("\\", "").strip("\"'")
    try:
        found = json.loads(text or "{}")
    except (ValueError, RecursionError):
        found = None
    amounts = found.values() if isinstance(found, dict) else [None]
    if not all(isinstance(amount, int | float) and 0 <= amount < 1e18 for amount in amounts):
        field.fail(r"""is not JSON with amounts. Write it as '"{\"disk\": 1}"'.""")
    return dict(found)
