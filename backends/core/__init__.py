"""What every other package builds on: rows, tables, changes, errors and limits."""
