"""The summary at the top of a report."""
