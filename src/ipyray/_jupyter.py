"""Run one of Jupyter's servers in the foreground."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path


def run_server(command: Sequence[str], variables: Mapping[str, str]) -> int:
    """Until it ends, or this process is interrupted."""
    # A kernel is started as plain `python`, which must be this environment's.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    with subprocess.Popen(command, env={**os.environ, **variables, "PATH": path}) as server:
        try:
            return server.wait()
        except KeyboardInterrupt:
            server.terminate()
            server.wait()
            return 0
