"""Sends a cluster's tables from the kernel to the browser."""
