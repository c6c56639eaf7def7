"""Ray Tune's sweeps: how their trials stand, and how many of those fit at once."""
