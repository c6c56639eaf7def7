"""Turns each reading into the two traits through which the browser learns of it."""

import base64
import itertools
import zlib
from collections.abc import Iterable

from ipyray.backends.core.changes import encode, entries, lines_of
from ipyray.backends.core.problems import problem_columns, problems_in
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.recording.gzip_members import GZIP_WBITS
from ipyray.backends.subjects.insights import with_connection_alert
from ipyray.backends.subjects.registry import ROW_TYPES

_IN_BROWSER = {name for name, row_type in ROW_TYPES.items() if row_type.in_browser}
RESENT_PER_BASE = 3
"""A new base is made once the patches that were sent add up to this many times its size."""


def for_browser(tables: Tables) -> Tables:
    """Of `sources`, the browser needs only the rows with a problem of their own."""
    sources = {
        # A current row's time would change with each reading. Old recordings get their codes here.
        key: row.replace(
            as_of=row.as_of if row.stale or "tasks_late" in row.problem_codes else None,
            **problem_columns(problems_in(row)),
        )
        for key, row in tables[Source].items()
        if row.problem and row.problem != tables.cluster.problem
    }
    return with_connection_alert(tables).only(_IN_BROWSER) | Tables({Source.table_name: sources})


def compressed(pieces: Iterable[bytes], level: int) -> str:
    """Gzipped, and in base64. The whole text is never in memory."""
    compressor = zlib.compressobj(level, wbits=GZIP_WBITS)
    chunks = [*map(compressor.compress, pieces), compressor.flush()]
    return base64.b64encode(b"".join(chunks)).decode()


class Patcher:
    """Keeps a base, which is a full snapshot, and a patch, which lists the changes since then.

    The two are complete at any moment, so a page that loads late or misses a message needs nothing
    more. The whole patch is sent with each change, so from time to time a new base is cheaper.
    """

    def __init__(self) -> None:
        self._last, self._sent = Tables(), 0
        self.base = ""
        self.patch = ""
        """Each change is compressed by itself, and followed by a space."""

    def update(self, tables: Tables) -> None:
        last, self._last = self._last, tables
        if self.base and abs(tables.size - last.size) < last.size / 2:
            changed = entries(last, tables)
            if (first := next(changed, None)) is None:
                return
            lines = lines_of({"time": 0}, itertools.chain([first], changed))
            self.patch += f"{compressed(lines, level=1)} "
            self._sent += len(self.patch)
            if self._sent <= RESENT_PER_BASE * len(self.base):
                return
        self.base, self.patch, self._sent = compressed(encode(None, tables, 0), level=1), "", 0
