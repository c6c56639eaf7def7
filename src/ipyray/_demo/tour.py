"""`ipyray demo`: the demo cluster, and JupyterLab on a copy of the tour notebook."""

import json
import signal
from pathlib import Path

from ipyray._demo.public import SHARED, demo, require
from ipyray._jupyter import run_server
from ipyray.backends.core.errors import IpyrayError
from ipyray.backends.monitor.child_process import module_command

COPY = "ipyray-tour.ipynb"


def run_tour(*, browser: bool, port: int) -> int:
    require("jupyterlab")
    notebook = _copy_tour()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with demo() as cluster:
        command = [
            *(*module_command("jupyterlab"), str(notebook), "--ip=127.0.0.1"),
            *(f"--port={port}", "--allow-root", "-y", *([] if browser else ["--no-browser"])),
            f"--LabApp.default_url=/lab/tree/{COPY}",
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ]
        return run_server(command, {SHARED: f"{cluster.address} {cluster.dashboard_url}"})


def _copy_tour() -> Path:
    """Copy the tour, without outputs, to the working folder. An earlier copy is kept as it is."""
    here, copy = Path(__file__).resolve().parent, Path(COPY).resolve()
    if copy.exists():
        return copy
    packaged = here / "tour.ipynb"
    source = packaged if packaged.exists() else here.parents[2] / "notebooks" / "tour.ipynb"
    notebook = json.loads(source.read_text(encoding="utf-8"))
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    try:
        copy.write_text(json.dumps(notebook, indent=1), encoding="utf-8")
    except OSError as error:
        raise IpyrayError(
            f"{copy} could not be written: {error.strerror}. Run this in a folder of your own."
        ) from None
    return copy
