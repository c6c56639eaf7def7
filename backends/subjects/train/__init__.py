"""Ray Train runs, with their attempts, workers and costs."""
