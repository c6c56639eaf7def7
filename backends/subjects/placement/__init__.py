"""Placement groups, their bundles, and the pools that frameworks make of them."""
