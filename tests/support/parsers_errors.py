"""The parsers of what programs write: errors, logs, stacks and names."""

import json

from ipyray.backends.clients.actor_records import variables_of, visible_device
from ipyray.backends.clients.deaths import actor_death, task_death, without_own_secrets
from ipyray.backends.clients.job_failures import job_death
from ipyray.backends.clients.job_names import job_name, submission_id_of
from ipyray.backends.clients.logs.tails import tail_of
from ipyray.backends.clients.task_records import failure_of, function_name, slow_fields
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor.notifications.wording import shown
from ipyray.backends.subjects.failures.groups import FailureGroups
from ipyray.backends.subjects.failures.incidents import Incident
from ipyray.backends.subjects.failures.rows import failure_rows
from ipyray.backends.subjects.logs.lines import CUT_MARK, cut, masked_lines, without_markers
from ipyray.backends.subjects.logs.request import Log, joined
from ipyray.backends.subjects.memory.threshold_log import START_BYTES, parse_threshold
from ipyray.backends.subjects.resources.drain_log import parse_drains
from ipyray.backends.subjects.serve.controller_log import ControllerLog
from ipyray.backends.subjects.serve.failures import error_line
from ipyray.backends.subjects.stacks.dumps import parse_dump
from ipyray.backends.subjects.stacks.groups import groups_of
from ipyray.backends.subjects.stacks.request import Process
from ipyray.widgets.messages import message_html
from tests.support import staged_replies as staged


def _text(data):
    return data.decode(errors="replace")


def _rows(*deaths):
    groups = FailureGroups()
    for death in (x for x in deaths if not x.is_normal):
        incident = Incident("task", "work", "01", death, 1000.0)
        incident.caused_by = incident.origin_id
        groups.add(incident)
    for row in failure_rows(Tables.of(groups.rows().values())):
        message_html(row.message)
        shown(row.message).encode()


def traceback(data):
    _rows(failure_of("TASK_EXECUTION_EXCEPTION", _text(data), [], "{}"))


def death_report(data):
    text = _text(data)
    errors = "OUT_OF_MEMORY", "RUNTIME_ENV_SETUP_FAILED", "WORKER_DIED"
    _rows(*(task_death(x, text) for x in errors), actor_death(None, "", text, None))


def job_message(data):
    _rows(job_death({"message": _text(data), "driver_exit_code": 1}))


def runtime_env(data):
    text = _text(data)
    (
        without_own_secrets(text, text),
        slow_fields(text),
        visible_device(variables := variables_of(text)),
    )
    "".join(variables.values()).encode()


def names(data):
    text = _text(data)
    job_name({}, None, text), submission_id_of(text, ()), function_name(text, "", "", ())


def log_tail(data):
    """How the bytes arrive makes no difference."""
    size = len(data) // 7 + 1
    tail = tail_of(data[start : start + size] for start in range(0, len(data), size))
    assert tail == tail_of([data])
    lines = [cut(x) for x in without_markers(masked_lines(tail.lines, ()), is_actor=True)]
    assert all(len(x) <= 2000 + len(CUT_MARK) and not {"\x1b", "\0"} & set(x) for x in lines)
    Log(text=joined(lines), owner_id="").model_dump_json()


def raylet_log(data):
    parse_threshold(data[:START_BYTES]).limit_for(1000)


def drain_log(data):
    json.dumps(parse_drains(data.split(b"\n")), allow_nan=False)


def serve_log(data):
    (log := ControllerLog()).read(data.split(b"\n"))
    for error in (*log.errors.values(), _text(data)):
        error_line(error)


def stack_dump(data):
    process = Process(threads=parse_dump(_text(data), str), world_rank=0)
    groups_of([Process.model_validate_json(process.model_dump_json())])


_GROUP = """  + Exception Group Traceback (most recent call last):
  |   File "a.py", line 1, in <module>
  |     raise ExceptionGroup("two", errors)
  | ExceptionGroup: two (1 sub-exception)
  +-+---------------- 1 ----------------
    | ValueError: `1`"""
_KEY = f"-----BEGIN PRIVATE KEY-----\n{'aB3' * 21}\n-----END PRIVATE KEY-----\n"
SEEDS = {
    traceback: [
        staged.TRACEBACK,
        _GROUP,
        'User exception:\n  File "<frozen a>", line 2, in f\n  File "b", line 1\n    (\n    ^\n'
        "ray.exceptions.TaskCancelledError: a\n",
    ],
    death_report: [
        staged.OUT_OF_MEMORY,
        "was 1.5GB / 2.0GB, over the threshold of 0.95. Owner worker exit type: SYSTEM_ERROR",
        "Failed to set up.\nERROR: No matching distribution\n × no lease_id=1",
        "The actor is dead because its owner 1a has died, and placement group b was removed",
    ],
    job_message: [
        f"Job failed with exit code 1, last available logs (truncated):\n{staged.TRACEBACK}",
        "runtime_env setup failed: ERROR: none",
    ],
    runtime_env: [
        json.dumps(staged.ENVIRONMENT),
        json.dumps({"env_vars": {"CUDA_VISIBLE_DEVICES": "0,GPU-a", "LOCAL_RANK": "1"}}),
    ],
    names: ["source a.sh && python3.11 -m my.train --token b", "/bin/python serve run 'a.py'"],
    log_tail: [
        staged.WORKER_LOG + ":task_name:f\nRunning entrypoint for job a: b --key c\n" + _KEY,
        f"{_KEY[28:]}{'a ' * 4990}postgres://user:password",
    ],
    raylet_log: [staged.THRESHOLD, "MemoryMonitor disabled\nEvent memory monitor"],
    drain_log: [staged.DRAIN],
    serve_log: [staged.SERVE_LOG],
    stack_dump: [staged.STACKS],
}
