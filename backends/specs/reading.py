"""From a path to the one cluster that it describes."""

import os
from collections.abc import Iterator
from pathlib import Path

from ipyray.backends.model.limits import MAX_SPEC_BYTES
from ipyray.backends.model.spec import Spec
from ipyray.backends.specs import kuberay, ray_yaml
from ipyray.backends.specs.document import SpecError, Value, documents

SpecPath = str | os.PathLike[str]
_KINDS = "Pass the YAML of `ray up`, a RayCluster, RayJob or RayService, or KubeRay's Helm values."


def load_spec(path: object) -> Spec:
    if not isinstance(path, str | os.PathLike) or "\n" in (file := os.fsdecode(path)):
        raise SpecError(f"A spec is given as the path of a file, not as its contents. {_KINDS}")
    found: dict[Spec, int] = {}
    for root in documents(file, _bytes(file)):
        for spec, line in _specs(root):
            found.setdefault(spec, line)
    if not found:
        raise SpecError(f"{file} describes no Ray cluster. {_KINDS}")
    if len(found) > 1:
        lines = ", ".join(map(str, list(found.values())[:5]))
        raise SpecError(
            f"{file} describes {len(found)} different clusters, from lines {lines}. "
            "Put the one that you mean in a file of its own."
        )
    return next(iter(found))


def _bytes(file: str) -> bytes:
    try:
        path = Path(file).expanduser()
        if path.exists() and not path.is_file():  # a pipe would block for ever
            raise SpecError(f"{file} is not a file. {_KINDS}")
        with path.open("rb") as opened:
            data = opened.read(MAX_SPEC_BYTES + 1)
    except SpecError:
        raise
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or "that is no path"
        raise SpecError(f"{file[:300]} could not be read: {cause}. Check the path.") from None
    if len(data) > MAX_SPEC_BYTES:
        raise SpecError(f"{file} is over the limit of 4 MiB. Pass a file with the cluster alone.")
    return data


def _specs(root: Value) -> Iterator[tuple[Spec, int]]:
    if not root.is_mapping:
        return
    if kuberay.is_kuberay(root):
        yield kuberay.read_kuberay(root), root.line
    elif root["spec"].is_mapping and root["spec"]["headGroupSpec"]:
        root["kind"].refuse("must be RayCluster, for a file with a headGroupSpec. Correct it.")
    elif root["apiVersion"]:
        for item in root["items"].entries():  # as `kubectl get -o yaml` lists them
            yield from _specs(item)
    elif ray_yaml.is_ray_yaml(root):
        yield ray_yaml.read_ray_yaml(root), root.line
    elif values := kuberay.helm_values(root):
        yield kuberay.read_helm(values), root.line
