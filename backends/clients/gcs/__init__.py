"""The GCS adapter. Its protocol is private to Ray, and nothing outside this folder knows it."""
