"""Ray jobs and their outcomes."""
