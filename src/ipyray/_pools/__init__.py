"""Pools of devices. Unlike all that watches, they change the cluster, through Ray's driver API."""
