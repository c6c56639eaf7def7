"""Clients for Ray's GCS, its dashboard and its log files. They only read."""
