"""The public widgets."""
