"""Progress under a cell: `ipyray.progress()` and `%%ipyray`."""
