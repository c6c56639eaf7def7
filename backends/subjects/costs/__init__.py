"""Who held the cluster's CPUs and GPUs, for how long, and what that cost."""
