"""`failures()`."""

from typing import TYPE_CHECKING

from typing_extensions import Unpack

from ipyray._why.public import Cluster, read_cluster
from ipyray.backends.core.arguments import shows_options
from ipyray.backends.monitor.options import ConnectionOptions
from ipyray.backends.subjects.failures.rows import failure_rows
from ipyray.backends.subjects.failures.schema import Failure
from ipyray.backends.subjects.named_frames import named_frame

if TYPE_CHECKING:
    import pandas as pd


@shows_options
def failures(cluster: Cluster = None, **options: Unpack[ConnectionOptions]) -> "pd.DataFrame":
    """What failed and why, the latest first: tasks, actors, jobs, nodes and Train runs.

    Like failures share a row, and so does whatever failed because of them. It takes what
    `explain()` takes. docs/failures.md describes the causes.

    Columns: kind, name, job_id, cause, error_type, count, first_time, last_time, node_id,
    recovered, message, traceback, fix, failure_id, dataset_id, operator, node_name, job_name.

    Example:
        ipyray.failures()[["name", "cause", "count", "message"]]
    """
    tables = read_cluster("failures", cluster, options)._tables
    return named_frame(Failure, failure_rows(tables), tables)
