"""Tasks, and their progress by function."""
