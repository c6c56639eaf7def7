"""The public questions: why does it wait, will it fit, and what is unused."""
