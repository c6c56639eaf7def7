"""Spilling, and the processes that use the most memory."""
