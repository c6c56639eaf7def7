"""`failures()`."""

from typing import TYPE_CHECKING

from typing_extensions import Unpack

from ipyray._why.public import Cluster, read_cluster
from ipyray.backends.core.frames import frame
from ipyray.backends.monitor.options import ConnectionOptions
from ipyray.backends.subjects.failures.rows import failure_rows
from ipyray.backends.subjects.failures.schema import Failure

if TYPE_CHECKING:
    import pandas as pd


def failures(cluster: Cluster = None, **options: Unpack[ConnectionOptions]) -> "pd.DataFrame":
    """What failed and why, the latest first: tasks, actors, jobs, nodes and Train runs.

    Like failures share a row, and so does whatever failed because of them. It takes what
    `explain()` takes. The main columns are kind, name, cause, count, recovered, message and
    traceback; docs/failures.md has them all.

    Example:
        ipyray.failures()[["name", "cause", "count", "message"]]
    """
    return frame(Failure, failure_rows(read_cluster("failures", cluster, options)._tables))
