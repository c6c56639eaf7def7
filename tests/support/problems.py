"""The codes of problems, which tests compare instead of their sentences."""

import contextlib

import pytest

import ipyray
from tests.support.frames import one

NO_ANSWER = {
    *("connection_refused", "no_connection", "no_gcs_connection", "reconnecting"),
    *("timeout", "reply_timeout", "reply_cut", "not_http", "grpc_error"),
}
"""Which of these a cluster that has ended gives depends on what was being read at that moment."""


def problem_codes(snap, table):
    return set(one(snap.sources, "problem_codes", table=table))


@contextlib.contextmanager
def raises_problem(code):
    with pytest.raises(ipyray.IpyrayError) as caught:
        yield caught
    assert code in [problem.code for problem in caught.value.problems], str(caught.value)
