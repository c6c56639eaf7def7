"""The child process that polls Ray, and writes each change of the cluster's tables to a pipe."""
