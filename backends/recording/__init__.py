"""The collector's stream in a file: writing it, reading it back, and redacting it."""
