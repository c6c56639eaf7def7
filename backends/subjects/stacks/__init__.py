"""The Python stacks of running workers, which are read only on request."""
