"""Finds tokens and passwords in text, so that they can be masked."""
