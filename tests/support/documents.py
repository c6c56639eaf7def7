"""A base and a patch, put together as the front end does."""

import base64
import gzip

from ipyray.backends.core.changes import ChangeApplier, decode
from ipyray.backends.subjects.registry import ROW_TYPES
from ipyray.widgets.transport.charts import ChartStep


def in_the_browser(channel):
    """Takes a channel or a Patcher, and gives the tables that have rows."""
    applier = ChangeApplier(ROW_TYPES | {ChartStep.table_name: ChartStep})
    for text in [*channel.base.split(), *channel.patch.split()]:
        for change in decode(gzip.decompress(base64.b64decode(text)).splitlines()):
            applier.add(change)
    return {name: dict(rows) for name, rows in applier.tables().by_name.items() if rows}
