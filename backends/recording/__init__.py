"""Writes, reads and redacts recordings. docs/recording.md describes their format."""
