"""Ray Train runs, from their actors, groups and logs."""
