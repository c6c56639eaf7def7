"""The kernel's side of watching: it runs the collector, applies its changes and keeps history."""
