"""The child process that polls Ray through the adapters and writes what changed."""
