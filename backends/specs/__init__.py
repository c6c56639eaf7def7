"""Read node types from a Ray cluster's YAML, from KubeRay's resources, or from Helm values."""
