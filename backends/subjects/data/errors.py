"""Reads the traceback of the exception that ended a dataset, and masks secrets in its error.

Ray's record of a task keeps only the end of an exception. For Ray Data's tasks that is the text of
its own wrapper, but Ray Data logs the whole chain.
"""

from typing import NamedTuple

from ipyray.backends.clients.deaths import without_own_secrets
from ipyray.backends.clients.gcs.about import job_messages
from ipyray.backends.clients.logs.files import last_lines
from ipyray.backends.clients.logs.lookups import task_logs
from ipyray.backends.collector.cluster_reader import ClusterReader
from ipyray.backends.core.errors import SourceError
from ipyray.backends.subjects.data.log import logged_tracebacks
from ipyray.backends.subjects.logs.reading import local_folder
from ipyray.backends.subjects.train.records import shorten_error

LOGS = "ray-data/ray-data-errors.log", "ray-data/ray-data.log"
"""Ray 2.49 has only the second."""
LONGEST_SHUTDOWN = 5.0
"""Seconds from the end of a dataset to the record of its exception."""


class FailedTask(NamedTuple):
    task_id: str
    function: str
    node_id: str
    """Of the dataset's log, as is `end`."""
    end: float


def read_traceback(reader: ClusterReader, task: FailedTask) -> str | None:
    """None if the end of neither file has it."""
    text = next(filter(None, (_traceback_in(reader, name, task) for name in LOGS)), None)
    try:
        attempts = task_logs(reader.client(), task.task_id) if text else []
    except SourceError:
        return None
    if not (text and attempts):  # without its runtime environment, secrets could not be masked
        return None
    return shorten_error(without_own_secrets(text, attempts[0].runtime_env))


def _traceback_in(reader: ClusterReader, name: str, task: FailedTask) -> str | None:
    path, fetch = reader.find_log(task.node_id, name)
    try:
        lines = last_lines(path if local_folder(reader, task.node_id) else None, fetch)
    except (SourceError, OSError):
        return None
    for time, text in logged_tracebacks(lines):
        if 0 <= time - task.end < LONGEST_SHUTDOWN and task.function in text:
            return text
    return None


def without_jobs_secrets(reader: ClusterReader, error: str) -> str:
    """The log names no job, so the secrets of every job's runtime environment are masked."""
    for job in job_messages(reader.gcs()) if reader.has_gcs else ():
        error = without_own_secrets(error, job.config.runtime_env_info.serialized_runtime_env)
    return error
