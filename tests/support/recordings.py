"""Recordings of constructed moments, made by the real watcher and recorder."""

import contextlib
from pathlib import Path

from ipyray.backends.core.schema import Cluster, Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor.monitor import Monitor
from ipyray.backends.monitor.options import Options
from ipyray.backends.monitor.recorder import Recorder
from ipyray.backends.monitor.supervisor import Supervisor
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.subjects.registry import FRAMES
from tests.support import staged

START = 1_800_000_000.0
KEPT = Path(__file__).parents[1] / "recordings"


class _Idle(Supervisor):
    def _run(self, stop):
        stop.wait()


class Stepped(Watcher):
    """Has a reading only when the test gives it one."""

    def __init__(self, options):
        super().__init__(options, supervisor=_Idle(options))

    def show(self, rows, time, session="s", problem=None):
        fields = {"via": "gcs", "as_of": time, "complete": True, "problem": None, "stale": False}
        sources = [Source(table=name, **fields) for name in FRAMES]
        tables = Tables.of([Cluster(session=session, autoscaler="none"), *sources, *rows])
        with self.lock:
            shown = self.latest.tables.stale(problem) if problem else tables
            self.receive(shown, self.supervisor.request.serial, time)
        self.notify()


@contextlib.contextmanager
def stepped(path=None, redact=False):
    """Gives a monitor, and its watcher's `show`."""
    recorder = Recorder(watcher := Stepped(Options(address="staged:1")))
    if path:
        recorder.record(path, redact=redact, overwrite=False)
    with Monitor(watcher) as monitor:
        yield monitor, watcher.show


def counting(path, seconds):
    """At each second, so many CPUs are used."""
    with stepped(path) as (_, show):
        for second in range(seconds):
            show([staged.resource("CPU", seconds, second)], START + second)
    return path


def seconds_in(replay):
    """Each value says which second it is of, so a wrong one shows."""
    past = replay.history()
    assert list(past.used) == [time.timestamp() - START for time in past.time]
    return list(past.used)
