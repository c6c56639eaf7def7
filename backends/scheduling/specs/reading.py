"""Reads a spec file: finds the one cluster in the file, and picks the reader for its format."""

import os
from collections.abc import Iterator
from pathlib import Path

from ipyray.backends.core.limits import MAX_SPEC_BYTES
from ipyray.backends.scheduling.specs import anyscale, kuberay, ray_yaml
from ipyray.backends.scheduling.specs.document import Field, SpecError, documents
from ipyray.backends.scheduling.specs.spec import Spec

SpecPath = str | os.PathLike[str]
_SUPPORTED_FILES = (
    "Pass the YAML of `ray up`, a RayCluster, RayJob, RayCronJob or RayService, "
    "KubeRay's Helm values, or an Anyscale compute config."
)


def load_spec(path: object) -> Spec:
    if not isinstance(path, str | os.PathLike) or "\n" in (file := os.fsdecode(path)):
        raise SpecError(
            f"A spec is given as the path of a file, not as its contents. {_SUPPORTED_FILES}"
        )
    found: dict[Spec, int] = {}
    roots = [item for root in documents(file, _read_bytes(file)) for item in _list_items(root)]
    for root in roots:
        if spec := _read(root):
            found.setdefault(spec, root.line)
    if not found:
        for root in roots:
            root.items()  # this raises if a template stands in place of the document's fields
        for root in filter(kuberay.is_kuberay, roots):
            kuberay.cluster_of(root).fail(
                "is missing, so the file states no node type. Pass the RayCluster's own file."
            )
        raise SpecError(f"{file} describes no Ray cluster. {_SUPPORTED_FILES}")
    if len(found) > 1:
        lines = ", ".join(map(str, list(found.values())[:5]))
        raise SpecError(
            f"{file} describes {len(found)} different clusters, from lines {lines}. "
            "Put the one that you mean in a file of its own."
        )
    return next(iter(found))


def _read_bytes(file: str) -> bytes:
    try:
        path = Path(file).expanduser()
        if path.exists() and not path.is_file():  # a pipe would block for ever
            raise SpecError(f"{file} is not a file. {_SUPPORTED_FILES}")
        with path.open("rb") as opened:
            data = opened.read(MAX_SPEC_BYTES + 1)
    except SpecError:
        raise
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or "this is not a valid path"
        raise SpecError(f"{file[:300]} could not be read: {cause}. Check the path.") from None
    if len(data) > MAX_SPEC_BYTES:
        raise SpecError(f"{file} is over the limit of 4 MiB. Pass a file with the cluster alone.")
    return data


def _list_items(root: Field) -> Iterator[Field]:
    """The document itself, or its items if it is a list such as `kubectl get -o yaml` prints."""
    if root.peek("apiVersion") and root.peek("items").is_list:
        for item in root["items"].entries():
            yield from _list_items(item)
    elif root.is_mapping:
        yield root


def _read(root: Field) -> Spec | None:
    if kuberay.is_kuberay(root):
        # A RayJob may have no cluster of its own, and run on another one in the same file.
        cluster = kuberay.cluster_of(root)
        return kuberay.read_kuberay(cluster) if cluster else None
    if kind := kuberay.kind_by_content(root):
        root["kind"].fail(f"must be {kind}, for a file with these fields. Correct it.")
    if root.peek("apiVersion"):
        return None
    if anyscale.is_compute_config(root):
        return anyscale.read_compute_config(root)
    if ray_yaml.is_ray_yaml(root):
        return ray_yaml.read_ray_yaml(root)
    values = kuberay.helm_values(root)
    return kuberay.read_helm(values) if values else None
