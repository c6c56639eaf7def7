"""Tells the user when an alert starts or ends."""
