"""Each parser that ipyray has, with inputs to start from. Any bytes give rows or a clear problem.

The property tests and scripts/fuzz.py both run these. `PARSERS` also has those of the three
modules whose names begin like this one's.
"""

import contextlib
import gzip
import json
import tempfile
import warnings
from pathlib import Path

import ipyray
from ipyray.backends.clients.actor_records import ActorRecord
from ipyray.backends.clients.http.status_text import parse_report, parse_use
from ipyray.backends.clients.launches import Launches
from ipyray.backends.clients.records import Status, demand
from ipyray.backends.core.address import parse_address
from ipyray.backends.core.changes import encode
from ipyray.backends.core.secrets.masking import masked_command, masked_error
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.autoscaler.inventory import InventoryTracker
from ipyray.backends.subjects.autoscaler.monitor_log import AutoscalerLog
from ipyray.backends.subjects.data.links import Links
from ipyray.backends.subjects.data.log import logged_tracebacks
from ipyray.backends.subjects.data.rows import dataset_rows
from ipyray.backends.subjects.llm import telemetry as llm_telemetry
from ipyray.backends.subjects.llm.rows import processor_rows
from ipyray.backends.subjects.llm.text import llm_processors
from ipyray.backends.subjects.registry import FRAMES
from ipyray.backends.subjects.text_tables import all_text_tables
from ipyray.backends.subjects.train.context import RunContext
from ipyray.backends.subjects.train.rows import run_rows
from ipyray.backends.subjects.train.runs import WatchedRun
from ipyray.backends.subjects.train.worker_errors import (
    last_error,
    truncated_ranks,
    with_full_errors,
)
from ipyray.widgets.report import page
from tests.support import parsers_errors, parsers_options, parsers_replies, staged, staged_data
from tests.support.scripted_run import ScriptedRun, report_line
from tests.support.worlds import NOW, troubled


def _text(data):
    return data.decode(errors="replace")


@contextlib.contextmanager
def _file(data):
    with tempfile.NamedTemporaryFile() as file, contextlib.suppress(ipyray.IpyrayError):
        file.write(data)
        file.flush()
        yield Path(file.name)


def status(data):
    report = parse_report(_text(data))
    for line in (*report.waiting, *report.standing):
        demand("task_or_actor", *line[:2])
    with contextlib.suppress(ValueError):  # which costs that node's row
        parse_use(_text(data))


def autoscaler_log(data):
    history, empty = AutoscalerLog().read(data.split(b"\n")), Status({}, {}, [], [], Launches())
    for kind in ("v1", "v2"):
        inventory = InventoryTracker().update(kind, {}, empty, None, history, NOW)
        list(encode(None, Tables.of(inventory.rows), NOW))


def train_log(data):
    row = Actor(actor_id="c", class_name="TrainController", state="ALIVE")
    run = WatchedRun(ActorRecord(row, {}, {}, "w", None, None, NOW, None), log_time=NOW)
    run.log.read(lines := data.split(b"\n"))
    list(encode(None, Tables.of(run_rows(run, [], RunContext(NOW))), NOW))
    with_full_errors(_text(data), dict.fromkeys(truncated_ranks(_text(data)), last_error(lines)))


def train_reports(data):
    run = ScriptedRun(1)
    run.reports.read(data.split(b"\n"), run.now)
    list(encode(None, run.tables() | Tables.of(run.watched.metrics.rows().values()), NOW))


def data_log(data):
    logged_tracebacks(data.split(b"\n"))
    executions = staged_data.executions_of({"a_1_0": data.split(b"\n")}).by_id.values()
    for x in executions:
        tables = Tables.of(dataset_rows(x, Links(), 0, x.last_time))
        list(encode(None, tables, NOW))
        all_text_tables(tables)


def telemetry(data):
    tags = dict(zip(llm_telemetry._TAGS, _text(data).split("\n"), strict=False))
    tables = Tables.of(processor_rows(llm_telemetry.parse_telemetry(tags), []))
    llm_processors(tables)


def address(data):
    with contextlib.suppress(ipyray.IpyrayError):
        parsed = parse_address(_text(data))
        assert parse_address(str(parsed)) == parsed


def secrets(data):
    masked_command.__wrapped__(_text(data))
    masked_error(_text(data))


def spec(data):
    with _file(data) as path:
        ipyray.read_spec(path)
        str(ipyray.will_fit([{"GPU": 1, "CPU": 1}] * 3, spec=path))


def recording(data):
    with _file(data) as path, warnings.catch_warnings():
        warnings.simplefilter("ignore")
        replay = ipyray.replay(path)
        snap = replay.snapshot()
        getattr(snap, sorted(FRAMES)[len(data) % len(FRAMES)])
        replay.history(), ipyray.explain(snap), ipyray.unused(snap)
        all_text_tables(snap._tables)
        ipyray.costs(replay, prices=1)
        list(page(replay._recorded(), "", redact=len(data) % 2 == 0))


def _logged(*texts):
    lines = (f"2026-01-01 12:00:0{i},000\tINFO some.py:1 -- {x}\n" for i, x in enumerate(texts))
    return "".join(lines)


def _trained(*texts):
    entries = ({"message": x, "timestamp_ns": 10**18 + i * 10**9} for i, x in enumerate(texts))
    return "".join(f"{json.dumps(entry | {'run_name': 'fit'})}\n" for entry in entries)


def _recorded():
    first = troubled().snapshot()._tables
    rows = [*staged.run("fit", "RUNNING", ["ERRORED"], "x", NOW), staged.processor(1, 2, 1)]
    lines = [*encode(None, first, NOW), *encode(first, first | Tables.of(rows), NOW + 1)]
    return b'{"format":"ipyray recording","version":1}\n' + b"".join(lines)


def _data_logged(*, is_old):
    steps, op = staged_data.CAPTIONS[1:3], staged_data.op
    log = staged_data.Log("a_1_0", is_old=is_old).plan(steps)
    for done in (1, 2, 3):
        log.report(steps, op(20, 9, held=staged_data.BUDGET), op(done, 9, 2, 1, total=9))
    log.complete(steps[0], 20)
    log.plan(steps[:1], "b_2_0").end("b_2_0", "ValueError")
    log.say("Full stack trace:\nValueError")
    return b"\n".join(log.lines)


_CONFIG = """head_node_type: head
max_workers: 3
provider: {type: aws}
available_node_types:
  head: &a {max_workers: 0, resources: {CPU: 2}}
  gpu: {<<: *a, min_workers: 1, max_workers: 4, resources: {GPU: 8}, labels: {a: b}}
"""
_POD = (
    "{spec: {containers: [{resources: {limits: {cpu: 500m, nvidia.com/gpu: '2', memory: 1Gi}}}]}}"
)
_METRICS = (
    "{'a': nan, 'b': np.float32(0.5), 'c': {1: tensor([2.], device='cuda:0', grad_fn=<X>)}, "
    "'d': defaultdict(<class 'int'>, {'e': -1e-3}), 'f': 'g, }'}"
)
_IDS = "(id=i, type=gpu, cloud_instance_id=c, ray_id=)"
_SEEDS = {
    status: [
        "======== Autoscaler status: 2026-01-01 12:00:00 ========\nPending:\n gpu, 2 launching\n"
        " i-1: gpu, \nFrom request_resources:\n {'CPU': 4}: 2 from request_resources()\n"
        "Pending Demands:\n {'CPU': 1.0, 'a b': 1e-4}: 3+ pending tasks/actors (1+ using placement "
        "groups)\n {'GPU': 1.0} * 2, {'CPU': 1.0} * 1 (PACK): 2+ pending placement groups",
        "1.5/4.0 GPU (1.5 used of 2.0 reserved in placement groups)\n0B/21.08GiB memory",
    ],
    autoscaler_log: [
        _logged(
            f"Using Autoscaling Config: \n{_CONFIG}",
            f"New instance QUEUED {_IDS}: queued",
            "Failed to launch 1 nodes of type gpu: (Capacity): none",
            f"Update instance REQUESTED->ALLOCATION_FAILED {_IDS}: failed",
        ),
        _logged(
            "StandardAutoscaler: {'provider': {'type': 'aws'}, 'available_node_types': "
            "{'gpu': {'max_workers': 2, 'resources': {'GPU': 1.0}}}}",
            "Launcher: Failed to launch 1 node(s) of type gpu. (Capacity): none",
        ),
    ],
    train_log: [
        _trained(
            "[State Transition] INITIALIZING -> SCHEDULING.",
            "Attempting to start training worker group of size 2 with: [{'GPU': 1}] * 2",
            "Started training worker group\n"
            "- (ip=a, pid=1) world_rank=0, local_rank=0, node_rank=0",
            "[FailurePolicy] RETRY Error: [Rank 0]\nboom "
            "(Output truncated. See individual worker logs",
            "Detected ready resources for 1. Deciding NOT to start, with a minimum of 2",
            "Error in training function:\nValueError",
        )
    ],
    train_reports: [
        b"\n".join(report_line(1000 + x, x, _METRICS, f"s3://a:b@c/{x}") for x in range(1, 5))
    ],
    data_log: [_data_logged(is_old=False), _data_logged(is_old=True)],
    telemetry: [
        "vLLMEngineProcessorConfig,b\nLlama,\ngenerate,\n8,0\nL4,\n(1, 4),2\n2,0\n1,0\n1,0"
    ],
    address: [
        "head:6379",
        " https://hub/a/proxy/8265/?token=a#/x ",
        "ray://[::1]:10001",
        "fe80::1",
    ],
    secrets: [
        "a --token b HF_KEY='c' http://d:e@f?sig=g -H 'Authorization: Bearer h' --max-tokens 3"
    ],
    spec: [
        _CONFIG,
        f"kind: RayCluster\nspec:\n  headGroupSpec: {{template: {_POD}}}\n  workerGroupSpecs:\n"
        f"  - {{groupName: g, replicas: 1, maxReplicas: 3, numOfHosts: 2, template: {_POD},\n"
        """     rayStartParams: {resources: '{"disk": 1}'}}\n""",
        "head: {resources: {limits: {cpu: 1}}}\nworker: {replicas: 2, maxReplicas: 5}",
        "head_node: {instance_type: m5}\nauto_select_worker_config: true\nworker_nodes:\n"
        "  - {name: g, min_nodes: 1, max_nodes: 4, resources: {GPU: 8}, labels: {a: b}}\n",
        "provider: {type: gcp}\nhead_node_type: h\navailable_node_types:\n  h: {resources: {}}\n"
        "  t: {max_workers: 2, node_config: {acceleratorConfig: {type: V4, topology: 2x2x2}}}\n"
        """worker_start_ray_commands:\n  - ray start --num-gpus=1 --resources='{"a":1}'\n""",
    ],
    recording: [_recorded(), gzip.compress(_recorded(), mtime=0)],
}
_SEEDS |= parsers_errors.SEEDS | parsers_options.SEEDS | parsers_replies.SEEDS
PARSERS = {
    parse.__name__: (parse, [x if isinstance(x, bytes) else x.encode() for x in seeds])
    for parse, seeds in _SEEDS.items()
}
