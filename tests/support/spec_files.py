"""Write small cluster files, and read them back."""

import yaml

import ipyray
from tests.support.frames import rows


def save(folder, content, encoding="utf-8"):
    text = content if isinstance(content, str) else yaml.safe_dump(content, sort_keys=False)
    (path := folder / "cluster.yaml").write_bytes(text.encode(encoding))
    return path


def read(path):
    """The resources of each type, by its name and its two limits."""
    found = {}
    for *kind, name, amount in rows(frame := ipyray.read_spec(path), *frame.columns):
        found.setdefault(tuple(kind), {})[name] = amount
    return found


def group(name="gpu", limits=None, *, container=None, pod=None, metadata=None, **fields):
    """A worker group of KubeRay's, with 4 CPUs in each pod."""
    ray = {"resources": {"limits": {"cpu": "4", **(limits or {})}}, **(container or {})}
    template = {"metadata": metadata or {}, "spec": {"containers": [ray], **(pod or {})}}
    return {"groupName": name, "minReplicas": 0, "maxReplicas": 2, "template": template, **fields}


def ray_cluster(*groups, autoscaling=True):
    return {
        "apiVersion": "ray.io/v1",
        "kind": "RayCluster",
        "metadata": {"name": "lab", "namespace": "default"},
        "spec": {
            "enableInTreeAutoscaling": autoscaling,
            "headGroupSpec": {"template": group()["template"]},
            "workerGroupSpecs": list(groups),
        },
    }


def prepared_by_ray(config):
    """The autoscaler's configuration for a RayCluster or a file of `ray up`. This imports Ray."""
    from ray.autoscaler._private import util
    from ray.autoscaler._private.kuberay import autoscaling_config

    if config.get("kind") == "RayCluster":
        return autoscaling_config._derive_autoscaling_config_from_ray_cr(config)
    return util.prepare_config(config)
