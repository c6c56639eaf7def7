"""The dashboard's route to py-spy.

Each node's agent would dump a process too, whatever the cluster's profiling switch says. That
switch is the operator's choice, so the agent is never asked directly.
"""

from ipyray.backends.clients.http.client import DashboardClient, StatusError
from ipyray.backends.clients.records import parsing_reply
from ipyray.backends.core.errors import AuthError, SourceError

_FAILURES = {
    b"py-spy is not installed": "stacks_no_py_spy",
    b"permission denied": "stacks_not_permitted",
    b"operation not permitted": "stacks_not_permitted",
    b"requires root": "stacks_not_permitted",
    b"no such file or directory": "stacks_process_gone",
    b"no such process": "stacks_process_gone",
}
"""What Ray and py-spy say, and the code of that problem."""


def check_profiling(dashboard: DashboardClient) -> None:
    """Raises SourceError if profiling is switched off. Older versions of Ray have no switch."""
    try:
        reply = dashboard.json("/api/profiling_enabled")
    except StatusError as error:
        if error.status != 404:
            raise
        return
    with parsing_reply():
        is_on = reply["data"]["profilingEnabled"]
    if not is_on:
        raise SourceError.of("stacks_switched_off")


def fetch_dump(
    dashboard: DashboardClient, node_id: str, ip: str | None, pid: int, deadline: float, limit: int
) -> bytes:
    """The output of `py-spy dump`. Reading stops once it is longer than `limit`."""
    # Ray 2.49 finds the node by its address. The cluster may default to slower, native dumps.
    query = {
        "pid": str(pid),
        "node_id": node_id,
        "ip": ip or "",
        "native": "0",
        "subprocesses": "0",
    }
    body = b""
    try:
        # Ray gives py-spy's error with status 500.
        for chunk in dashboard.stream("/worker/traceback", deadline, 500, **query):
            if len(body := body + chunk) > limit:
                break
    except AuthError:
        raise SourceError.of("stacks_refused", address=dashboard.address) from None
    if body.startswith(b"Process "):
        return body
    said = body.lower()
    code = next((code for words, code in _FAILURES.items() if words in said), "stacks_failed")
    raise SourceError.of(code)
