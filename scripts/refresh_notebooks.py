"""Run the given notebooks, or all, on the demo, and save the outputs that nbval compares with."""

import os
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient

import ipyray
from ipyray._demo.public import SHARED

WIDGET = "application/vnd.jupyter.widget-view+json"


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, 4)
    NotebookClient(notebook, store_widget_state=False, record_timing=False).execute()
    notebook.metadata.pop("language_info", None)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET, None)  # so that readers get the still copy
    nbformat.write(notebook, path)


if __name__ == "__main__":
    with ipyray.demo() as demo:
        os.environ[SHARED] = f"{demo.address} {demo.dashboard_url}"
        every = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))
        for path in map(Path, sys.argv[1:] or every):
            refresh(path)
