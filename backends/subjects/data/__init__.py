"""The pipelines of Ray Data."""
