"""Constructed Train runs with metrics, checkpoints, stalls and late ranks, and their stacks."""

import math
import random
import time
from pathlib import Path

from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.problems import Problem
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.logs.request import Log
from ipyray.backends.subjects.stacks.dumps import parse_dump
from ipyray.backends.subjects.stacks.request import Process, Stacks
from ipyray.backends.subjects.train.costs import cost_rows
from ipyray.backends.subjects.train.schema import (
    TrainAttempt,
    TrainCheckpoint,
    TrainMetric,
    TrainPhase,
    TrainRun,
    TrainSetback,
    TrainWorker,
)
from tests.support import staged, staged_logs

INTERVAL, STALL = 20, 14 * 60
OUTER_FRAMES = """\
    train_fn (ray/train/v2/_internal/util.py:153)
    _run_target (ray/train/v2/_internal/execution/worker_group/thread_runner.py:38)
    run (threading.py:982)
    _bootstrap_inner (threading.py:1045)
    _bootstrap (threading.py:1002)
"""
IN_OWN_CODE = """\
    read_shard (data.py:57)
    next_batch (data.py:112)
    train_loop (train.py:74)
"""
IN_REPORT = """\
    get_objects (ray/_private/worker.py:984)
    get (ray/_private/worker.py:2972)
    _sync_checkpoint_dir_name_across_ranks (ray/train/v2/_internal/execution/context.py:210)
    report (ray/train/v2/api/train_fn_utils.py:108)
    train_loop (train.py:88)
"""


def dump(frames):
    return (
        f'Process 7: ray::Worker\n\nThread 8 (idle): "TrainingThread(fn)"\n{frames}{OUTER_FRAMES}'
    )


def with_costs(rows, now):
    head, *rest = rows
    return [head, *rest, *cost_rows(head, Tables.of(rest), [], now)]


def attempt(key, start, end, ranks, status, **fields):
    size = {"num_workers": ranks, "resources": {"GPU": 1}}
    yield TrainAttempt(**key, status=status, start_time=start, end_time=end, **size, **fields)
    yield TrainPhase(**key, phase="waiting", start_time=start, end_time=start + 90)
    yield TrainPhase(**key, phase="starting", start_time=start + 90, end_time=start + 150)
    yield TrainPhase(**key, phase="running", start_time=start + 150, end_time=end)


def reports(key, start, numbers, pace=1.0):
    """One in every `INTERVAL` after `start`, and a checkpoint with every 25th."""
    noise = random.Random(key["run_id"])
    for index, number in enumerate(numbers, 1):
        shared = {**key, "report": number, "time": start + INTERVAL * index}
        learnt = 1 - math.exp(-pace * number / 40)
        values = {
            "loss": 2.6 - 1.8 * learnt + noise.gauss(0, 0.04),
            "accuracy": 0.35 + 0.45 * learnt + noise.gauss(0, 0.008),
            "learning_rate": 3e-4 * min(number / 14, math.cos(number / 130)),
            "step": 100 * number,
            f"z{staged.MARKUP}": 1,
        }
        for metric, value in values.items():
            yield TrainMetric(**shared, metric=metric, value=value)
        if number % 25 == 0:
            yield TrainCheckpoint(**shared, path=f"s3://runs/{key['run_id']}/checkpoint_{number}")


def stalled(now, ranks=8, late=(5,), kind="waiting_for_ranks"):
    """Its first attempt failed with a loss of nan, ten reports after a checkpoint."""
    first, second = ({"run_id": "finetune", "attempt": number} for number in (1, 2))
    since = now - STALL
    resumed = since - 90 * INTERVAL - 150
    start = resumed - 60 * INTERVAL - 155
    saved = start + 150 + 50 * INTERVAL
    progress = {"last_report_time": since, "stalled_since": since, "report_interval": INTERVAL}
    progress |= {"late_ranks": late, "stall_kind": kind}
    origin = {"resumed_from": "s3://runs/finetune/checkpoint_50", "resumed_from_time": saved}
    rows = [
        TrainRun(
            run_id="finetune", name="finetune", status="RUNNING", start_time=start, **progress
        ),
        *attempt(first, start, resumed, ranks, "ERRORED", detail="ValueError: loss is nan"),
        *attempt(second, resumed, None, ranks, "RUNNING", **origin),
        *reports(first, start + 150, range(1, 61)),
        *reports(second, resumed + 150, range(51, 141)),
    ]
    rows = [
        x.replace(value=None, not_finite="nan") if x.key() == ("finetune", 1, 57, "loss") else x
        for x in rows
    ]
    for key, what, begin, end in (
        (first, "redone", saved, resumed),
        (second, "stalled", since, None),
    ):
        hours = ranks * ((end or now) - begin) / 3600
        rows.append(TrainSetback(**key, kind=what, start_time=begin, end_time=end, gpu_hours=hours))
    noise = random.Random(0)
    for rank in range(ranks):
        node = f"h100-{1 + rank // 4}"
        place = {"local_rank": rank % 4, "node_rank": rank // 4, "gpu_ids": [rank % 4]}
        place |= {"node_id": node, "actor_id": f"rank{rank}", "pid": 48200 + rank}
        delays = [0.05 * n * n if rank in late else noise.random() / 2 for n in range(12)]
        waits = kind == "waiting_for_ranks" and rank not in late
        times = {"lateness": delays, "waiting_since": since + 20 + rank % 8 / 10 if waits else None}
        rows.append(TrainWorker(**second, world_rank=rank, status="ALIVE", **place, **times))
        rows += staged.node(node) if rank % 4 == 0 else []
    return with_costs(rows, now)


def always_late(now):
    head, *rest = (x for x in stalled(now, kind=None) if getattr(x, "kind", None) != "stalled")
    rest = [x for x in rest if x.table_name != "train_costs"]
    return with_costs([head.replace(stalled_since=None, late_seconds=2.4), *rest], now)


def finished(name, end, pace):
    key, start = {"run_id": name, "attempt": 1}, end - 150 - 120 * INTERVAL
    run = TrainRun(run_id=name, name=name, status="FINISHED", start_time=start, end_time=end)
    rows = attempt(key, start, end, 8, "FINISHED")
    return with_costs([run, *rows, *reports(key, start + 150, range(1, 121), pace)], end)


def several(now):
    return [*stalled(now), *finished("baseline", now - 5000, 0.4), *finished("warm", now - 900, 2)]


def with_stacks(folder):
    """Each query adds a line to `asked`. While the file `off` exists, profiling is switched off."""

    def query(name, arguments, _timeout):
        if name == "log":
            return Log(text=f"of {arguments['name']}\n", owner_id="x").model_dump()
        with Path(folder, "asked").open("a") as asked:
            print(arguments["kind"], arguments["name"], file=asked)
        if Path(folder, "off").exists():
            raise SourceError.of("stacks_switched_off")
        own = parse_dump(dump(IN_OWN_CODE.replace("data.py:112", f"{staged.MARKUP}:1")), str)
        waiting, notes = parse_dump(dump(IN_REPORT), str), []
        processes = [Process(threads=own)]
        if arguments["kind"] == "run":
            processes = [Process(world_rank=x, threads=waiting) for x in (0, 1, 2, 3, 4, 6)]
            processes.append(Process(world_rank=5, is_late=True, threads=own))
            notes = [Problem.of("stacks_of_ranks", ranks="rank 7"), Problem.of("stacks_empty")]
        answer = Stacks(time=time.time(), processes=processes, notes=notes)
        return answer.model_dump()

    actor = staged.actor("embedder", "gpu-1", [])
    monitor = staged.staged([*stalled(time.time()), *staged_logs.rows(), *actor])
    monitor._watcher.supervisor.query = query
    return monitor
