"""Node types, and the instances that the autoscaler launches and terminates."""
