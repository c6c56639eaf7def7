"""The logs of actors, tasks, jobs and nodes."""
