"""Nodes, their devices, and how much of each resource is in use."""
