"""Ray Serve's deployments, and how their replicas stand."""
