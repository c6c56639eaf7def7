"""One folder for each subject. docs/contributing.md explains how to add one."""
