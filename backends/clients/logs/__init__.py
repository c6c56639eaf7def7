"""Reads Ray's log files: from disk if they are on this machine, or else through the dashboard."""
