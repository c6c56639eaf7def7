"""Constructed tasks and failures, for what real Ray cannot be brought to on one small machine."""

import random
import statistics
from collections import Counter, defaultdict

from ipyray.backends.subjects.failures.schema import FailureGroup
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.resources.schema import Node
from ipyray.backends.subjects.tasks.schema import Task, TaskGroup
from tests.support import staged

JOB, OTHER_JOB = "01000000", "02000000"
TRACEBACK = """Traceback (most recent call last):
  File "python/ray/_raylet.pyx", line 1890, in ray._raylet.execute_task
  File "python/ray/_raylet.pyx", line 1998, in ray._raylet.execute_task
  File "/home/me/pipeline.py", line 41, in preprocess
    rows = [parse_row(line) for line in shard]
  File "/home/me/pipeline.py", line 18, in parse_row
    raise ValueError("bad row")
ValueError: bad row"""


def task(task_id, function, status, start=None, end=None, worker=(None, None), **fields):
    """`worker` is a node and a process id."""
    state = {"waiting": "PENDING_NODE_ASSIGNMENT", "cancelled": "FAILED"}.get(
        status, status.upper()
    )
    defaults = {"attempt": 0, "job_id": JOB, "submit_time": start, "resources": {"CPU": 1}}
    return Task(
        task_id=task_id,
        function=function,
        state=state,
        status=status,
        start_time=start,
        end_time=end,
        node_id=worker[0],
        pid=worker[1],
        **(defaults | fields),
    )


def groups_of(tasks, **fields):
    """The counts that these attempts come to. `fields` are given to each unfinished group."""
    latest = defaultdict(dict)
    for one in sorted(tasks, key=lambda one: one.attempt):
        latest[one.job_id, one.function][one.task_id] = one
    for (job_id, function), by_id in latest.items():
        own = by_id.values()
        counts = Counter(one.status for one in own)
        seconds = sorted(x.end_time - x.start_time for x in own if x.status == "finished")
        is_left = counts["waiting"] or counts["running"]
        yield TaskGroup(
            job_id=job_id,
            function=function,
            **counts,
            retried=sum(one.attempt > 0 for one in own),
            median_seconds=statistics.median(seconds) if seconds else None,
            p95_seconds=seconds[int(0.95 * len(seconds))] if seconds else None,
            submit_time=min(one.submit_time for one in own),
            end_time=None if is_left else max(one.end_time for one in own),
            **(fields if is_left else {}),
        )


def failure(failure_id, name, cause, times, **fields):
    """By default, that of tasks of which none was retried."""
    defaults = {"kind": "task", "job_id": JOB, "count": len(times), "num_lost": len(times)}
    return FailureGroup(
        failure_id=failure_id,
        name=name,
        cause=cause,
        times=tuple(times),
        first_time=times[0],
        last_time=times[-1],
        **(defaults | fields),
    )


def pipeline(now):
    """Five minutes on three nodes, with failed tasks, a slow one, and a node that was preempted."""
    rng, tasks, begin, lost_at = random.Random(0), [], now - 300, now - 110
    for name in ("a10-1", "a10-2", "a10-3"):
        limit = lost_at if name == "a10-3" else now
        for index in range(12):
            worker, at = (name, 48200 + index), begin + 3 * rng.random()
            while at < limit:
                later = ("preprocess", 12) if index < 8 else ("count_tokens", 7)
                function, usual = ("load_shard", 4) if at < begin + 70 else later
                is_slow = worker == ("a10-2", 48203) and at > now - 140
                end = now + 1 if is_slow else at + usual * rng.uniform(0.6, 1.5)
                key, facts = f"{len(tasks):048x}", {"submit_time": begin, "is_slow": is_slow}
                status = "finished"
                if end > limit:
                    status, end = ("running", None) if limit == now else ("failed", limit)
                    facts["cause"] = None if end is None else "node_lost"
                elif function == "preprocess" and rng.random() < 0.1:
                    status, facts["cause"], facts["failure_id"] = "failed", "exception", "raised"
                tasks.append(task(key, function, status, at, end, worker, **facts))
                if facts.get("cause") == "node_lost":
                    tasks.append(task(key, function, "waiting", attempt=1, submit_time=limit))
                at = end or now
    for index in range(500):
        function = "preprocess" if index % 2 else "count_tokens"
        tasks.append(task(f"f{index:047x}", function, "waiting", submit_time=begin + 1))
    yield from [*tasks, *groups_of(tasks, tasks_per_minute=84, seconds_left=190)]
    raised = sorted((x for x in tasks if x.cause == "exception"), key=lambda x: x.end_time)
    latest = {name: getattr(raised[-1], name) for name in ("task_id", "attempt", "node_id", "pid")}
    times = [one.end_time for one in raised]
    yield failure("raised", "preprocess", "exception", times, text=TRACEBACK, **latest)
    retried = {"node_id": "a10-3", "num_lost": 0, "num_retrying": 12}
    yield failure("lost", "count_tokens", "node_lost", [lost_at] * 12, **retried)
    actor = {"kind": "actor", "job_id": OTHER_JOB, "actor_id": "e", "num_lost": 1}
    yield failure("killed", "Embedder", "out_of_memory", [now - 700, now - 400], **actor)
    yield from staged.actor("e", "a10-1", [], class_name="Embedder", job_id=OTHER_JOB, state="DEAD")
    for job_id, name, start in [(JOB, "etl", begin - 5), (OTHER_JOB, "search-index", now - 750)]:
        yield Job(job_id=job_id, name=name, state="RUNNING", start_time=start, end_time=None)
    yield TaskGroup(job_id=JOB, function="_StatsActor.update", finished=9, is_internal=True)
    yield from [*staged.node("a10-1"), *staged.node("a10-2")]
    ending = {"end_time": lost_at, "end_reason": "AUTOSCALER_DRAIN_PREEMPTED"}
    yield Node(node_id="a10-3", name="a10-3", state="DEAD", **ending)


def crowd(now, tasks=50_000, workers=2_000, functions=2_000, workers_per_node=16):
    """Ten minutes in which every worker is busy. One task in 200 fails."""
    rng, rows, rounds = random.Random(0), [], tasks // workers
    for index in range(tasks):
        turn, worker = divmod(index, workers)
        start = now - 600 + 600 * (turn + 0.1 * rng.random()) / rounds
        status = "running" if turn == rounds - 1 else "finished" if rng.randrange(200) else "failed"
        end = None if status == "running" else start + rng.uniform(300, 530) / rounds
        function = f"step_{rng.randrange(functions)}"
        place = f"cpu-{worker // workers_per_node + 1}", 1000 + worker
        rows.append(task(f"{index:048x}", function, status, start, end, place))
    yield from [*rows, *groups_of(rows)]
    for name in {row.node_id for row in rows}:
        yield from staged.node(name)
