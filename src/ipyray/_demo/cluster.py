"""A local cluster, as the process that asked for it sees it."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Self

from ipyray._demo import processes
from ipyray._demo.head import isolated_environment
from ipyray._demo.plan import Plan
from ipyray.backends.errors import IpyrayError
from ipyray.backends.monitor.child import import_path

_MAX_FOLDER = 30
"""Ray's socket paths must fit in 103 bytes on macOS, and it adds about 70."""


class LocalCluster:
    def __init__(self, plan: Plan, progress: Callable[[str], object] = lambda _: None) -> None:
        """Returns once the cluster is up. If that fails or is interrupted, nothing is left."""
        short = len(tempfile.gettempdir()) + len("/ipyray12345678") <= _MAX_FOLDER
        self.folder = Path(tempfile.mkdtemp(prefix="ipyray", dir=None if short else "/tmp"))
        self.environment = isolated_environment(self.folder, plan.token) | plan.variables
        """What a driver needs to join this cluster, and no other."""
        self.environment["PYTHONPATH"] = import_path()
        self.address = self.dashboard_url = ""
        self._owner, self._closing = os.getpid(), threading.Lock()
        self.closed = False
        with (self.folder / "start.log").open("wb") as log:
            self._keeper = subprocess.Popen(
                [sys.executable, "-m", "ipyray._demo.keeper", str(self.folder)],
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
        """The session that all of the cluster's processes are in."""
        return self._keeper.pid

    def _start(self, plan: Plan, progress: Callable[[str], object]) -> None:
        assert self._keeper.stdin is not None and self._keeper.stdout is not None
        self._keeper.stdin.write(plan.model_dump_json().encode() + b"\n")
        self._keeper.stdin.flush()
        cause = "its process ended"
        for line in self._keeper.stdout:
            news = json.loads(line) if line.startswith(b'{"') else {}
            if "step" in news:
                progress(news["step"])
            elif "address" in news:
                self.address, self.dashboard_url = news["address"], news["dashboard_url"]
            elif "ready" in news:
                return
            elif "error" in news:
                cause = news["error"]
                break
        log = self.folder / "start.log"
        text = log.read_text(errors="replace") if log.exists() else ""
        lines = re.sub(r"\x1b\[[\d;]*m", "", text).splitlines()[-15:]
        raise IpyrayError(
            f"The demo cluster did not start: {cause}. Check that about 3 GB of memory are free, "
            "and try again. Ray's last output:\n" + "\n".join(lines)
        )

    def close(self) -> None:
        if os.getpid() != self._owner:
            return
        with self._closing:
            if self.closed:
                return
            # The keeper is reaped last: until then no other process can have its number.
            processes.end_session(self.session)
            self._keeper.communicate()
            shutil.rmtree(self.folder, ignore_errors=True)
            self.closed = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
