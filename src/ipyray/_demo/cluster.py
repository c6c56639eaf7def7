"""`LocalCluster` starts and ends a Ray cluster on this machine, through supervisor.py."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path

from typing_extensions import Self

from ipyray._demo import processes
from ipyray._demo.head import isolated_environment
from ipyray._demo.plan import Plan
from ipyray.backends.core.errors import IpyrayError
from ipyray.backends.core.text import COLOUR_CODE
from ipyray.backends.monitor.child_process import import_path

_MAX_FOLDER_LENGTH = 30
"""Ray's socket paths must fit in 103 bytes on macOS, and Ray adds about 70 to the folder's."""


class LocalCluster:
    def __init__(self, plan: Plan, progress: Callable[[str], object] = lambda _: None) -> None:
        """Start the cluster and wait for it. An error or an interrupt leaves nothing behind."""
        short = len(tempfile.gettempdir()) + len("/ipyray12345678") <= _MAX_FOLDER_LENGTH
        self.folder = Path(tempfile.mkdtemp(prefix="ipyray", dir=None if short else "/tmp"))
        self.environment = isolated_environment(self.folder, plan.token) | plan.variables
        """The variables that a driver needs in order to join this cluster and no other."""
        self.environment["PYTHONPATH"] = import_path()
        self.address = self.dashboard_url = ""
        self._owner_pid, self._closing = os.getpid(), threading.Lock()
        self.closed = False
        with (self.folder / "start.log").open("wb") as log:
            self._supervisor = subprocess.Popen(
                [sys.executable, "-m", "ipyray._demo.supervisor", str(self.folder)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                cwd=self.folder,
                env=self.environment,
                start_new_session=True,
            )
        try:
            self._start(plan, progress)
        except BaseException:
            self.close()
            raise

    @property
    def session(self) -> int:
        """The id of the POSIX session that all of the cluster's processes are in."""
        return self._supervisor.pid

    def _start(self, plan: Plan, progress: Callable[[str], object]) -> None:
        assert self._supervisor.stdin is not None and self._supervisor.stdout is not None
        self._supervisor.stdin.write(plan.model_dump_json().encode() + b"\n")
        self._supervisor.stdin.flush()
        cause = "its process ended"
        for line in self._supervisor.stdout:
            message = json.loads(line) if line.startswith(b'{"') else {}
            if "step" in message:
                progress(message["step"])
            elif "address" in message:
                self.address, self.dashboard_url = message["address"], message["dashboard_url"]
            elif "ready" in message:
                return
            elif "error" in message:
                cause = message["error"]
                break
        log = self.folder / "start.log"
        text = log.read_text(errors="replace") if log.exists() else ""
        lines = COLOUR_CODE.sub("", text).splitlines()[-15:]
        raise IpyrayError(
            f"The demo cluster did not start: {cause}. Check that about 3 GB of memory are free, "
            "and try again. Ray's last output:\n" + "\n".join(lines)
        )

    def close(self) -> None:
        if os.getpid() != self._owner_pid:
            return
        with self._closing:
            if self.closed:
                return
            # The supervisor is reaped last, so that no other process can take its id before then.
            processes.end_session(self.session)
            self._supervisor.communicate()
            shutil.rmtree(self.folder, ignore_errors=True)
            self.closed = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
