"""The parsers of Ray's replies. An input replaces some replies of a staged cluster.

The whole collector runs, since an odd value often gets past its parser and fails much later.
"""

import contextlib
import json

from ipyray.backends.core.changes import ChangeApplier, decode, encode
from ipyray.backends.subjects.registry import RECORDED
from ipyray.backends.subjects.text_tables import all_text_tables
from tests.support import staged_replies as staged
from tests.support.staged_wire import DASHBOARD, GCS, NOW, NotProtobufError, StagedCluster

QUERIES = (
    ("log", {"kind": "actor", "name": "model"}),
    ("log", {"kind": "task", "name": staged.task_id(1)}),
    ("log", {"kind": "job", "name": "nightly"}),
    ("stacks", {"kind": "actor", "name": "model"}),
)


def cluster_with(replies, address):
    usual = staged.FROM_GCS if address == GCS else staged.FROM_DASHBOARD
    return StagedCluster(staged.EITHER | usual | replies, address)


def check_sendable(tables):
    """A browser can parse them, a terminal can print them, and their recording opens."""
    lines = list(encode(None, tables, NOW))
    json.dumps([json.loads(x) for x in lines], allow_nan=False, ensure_ascii=False).encode()
    applier = ChangeApplier(RECORDED)
    applier.add(next(decode(lines)))
    all_text_tables(applier.tables())


def _collect(data, address):
    try:
        replies = dict(json.loads(data))
    except (ValueError, TypeError, RecursionError):
        return
    cluster = cluster_with(replies, address)
    with contextlib.suppress(NotProtobufError):
        cluster.read()
        check_sendable(cluster.read(NOW + 1))
        for query, arguments in QUERIES:
            cluster.answer(query, **arguments).line()


def gcs_replies(data):
    _collect(data, GCS)


def dashboard_replies(data):
    _collect(data, DASHBOARD)


def _each(replies):
    return [json.dumps({key: x}) for key, x in replies.items()]


_ROUTES = {key: x for key, x in staged.EITHER.items() if isinstance(x, dict)}
_TRACKED = {"/api/train/v2/runs/v1": _ROUTES.pop("/api/train/v2/runs/v1")}
SEEDS = {
    gcs_replies: [*_each(staged.FROM_GCS), json.dumps(staged.V1_FROM_GCS)],
    dashboard_replies: [
        *_each(_ROUTES | staged.FROM_DASHBOARD | staged.V1_FROM_DASHBOARD),
        json.dumps(_TRACKED | {staged.CONTROLLER_LOG: None}),  # only then is that route read
    ],
}
