"""Reads a spec: a cluster's YAML file, which gives its node types and their limits."""
