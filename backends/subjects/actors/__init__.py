"""Actors, and the resources that they hold."""
