"""The dashboard adapter: physical use, tracked Train runs, and log files of other machines."""
