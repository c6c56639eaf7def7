"""`alerts()`."""

from typing import TYPE_CHECKING

from typing_extensions import Unpack

from ipyray._why.public import Cluster, read_cluster
from ipyray.backends.core.arguments import shows_options
from ipyray.backends.core.schema import Alert
from ipyray.backends.monitor.options import ConnectionOptions
from ipyray.backends.subjects.insights import InsightBuilder, with_connection_alert
from ipyray.backends.subjects.named_frames import named_frame
from ipyray.backends.subjects.registry import RECORDED

if TYPE_CHECKING:
    import pandas as pd


@shows_options
def alerts(cluster: Cluster = None, **options: Unpack[ConnectionOptions]) -> "pd.DataFrame":
    """What needs attention, the most urgent first: the items above a dashboard's tabs.

    It takes what `explain()` takes. While the cluster is not being read, the first row is
    `disconnected`, and the others are those of the last reading. docs/views.md has the kinds.

    Columns: alert_id, kind, severity, name, job_id, since, message, job_name.

    Example:
        ipyray.alerts().query("severity == 'error'")
    """
    snap = read_cluster("alerts", cluster, options)
    tables = InsightBuilder().added(snap._tables.only(RECORDED), snap._time)
    return named_frame(Alert, with_connection_alert(tables).rows(Alert), tables)
