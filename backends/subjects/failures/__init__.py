"""Failures of tasks, actors, jobs, nodes and Train runs, with like failures grouped."""
