"""A constructed cluster whose one running task writes its log to files that a test fills."""

import time
from pathlib import Path

from ipyray.backends.core.errors import SourceError
from ipyray.backends.subjects.logs.request import Log
from ipyray.backends.subjects.logs.schema import FailureLog
from tests.support import staged, staged_tasks

TASK = "a" * 48
SELECTION = {"task_id": TASK, "attempt": 0}


def rows(kept=None):
    now = time.time()
    task = staged_tasks.task(TASK, "embed", "running", now - 60, worker=("gpu-1", 7))
    yield from [task, *staged_tasks.groups_of([task]), *staged.node("gpu-1")]
    if kept:
        place = {"node_id": "gpu-1", "pid": 7}
        yield FailureLog(failure_id="f", time=now, stdout=kept, stderr="", **SELECTION, **place)


def logging_to(folder, kept=None):
    """A stream with no file in `folder` is on a dead node. Each query adds a line to `asked`."""

    def query(_name, arguments, _timeout):
        with Path(folder, "asked").open("a") as asked:
            print(arguments, file=asked)
        if not (file := Path(folder, arguments["stream"])).exists():
            raise SourceError.of("log_node_dead", node="gpu-1")
        return Log(text=file.read_text(), owner_id=TASK).model_dump()

    monitor = staged.staged(rows(kept))
    monitor._watcher.supervisor.query = query
    return monitor
