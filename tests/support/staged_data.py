"""Constructed logs of Ray Data, in the wording of Ray 2.61 and of Ray 2.49, and their rows."""

import time

from ipyray.backends.subjects.data.executions import Executions
from ipyray.backends.subjects.data.links import Links, Request
from ipyray.backends.subjects.data.log import DatasetLog
from ipyray.backends.subjects.data.rows import dataset_rows
from ipyray.backends.subjects.jobs.schema import Job
from tests.support import staged

JOB = "01000000"
TASKS, ACTORS = "TaskPoolMapOperator", "ActorPoolMapOperator"
BUDGET, CAPPED = "tasks(ResourceBudget)", "tasks(ConcurrencyCap)"


def op(done=0, queued=0, tasks=0, actors=0, held="", total=None, outputs=0, work=0):
    """One operator in a report. Each block has 1,000 rows."""
    return dict(locals())


class Log:
    """The file of one dataset. `at` is the time of the next record."""

    def __init__(self, dataset_id, at=1_800_000_000, *, is_old=False):
        self.dataset_id, self.at, self.is_old, self.lines = dataset_id, at, is_old, []
        self.say(f"Registered dataset logger for dataset {dataset_id}")

    def say(self, text):
        stamp = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(self.at))
        self.lines += f"{stamp},000\tDEBUG some.py:1 -- {text}".encode().split(b"\n")

    def plan(self, steps, dataset_id=None):
        chain = " -> ".join(f"{kind}[{name}]" for kind, name in steps)
        self.say(
            f"Execution plan of Dataset {dataset_id or self.dataset_id}: "
            f"InputDataBuffer[Input] -> {chain}"
        )
        return self

    def _metrics(self, one, inputs=0):
        queue = f"'num_external_outqueue_blocks': {one['outputs']}"
        if self.is_old:
            queue = f"'num_output_queue_blocks': {one['outputs'] + 1}"
        return (
            f"{{'num_inputs_received': {inputs}, 'row_outputs_taken': {1000 * one['done']}, "
            f"'num_outputs_taken': {one['done']}, {queue}, 'block_generation_time': {one['work']}, "
            "'task_completion_time': (samples: 0, avg: 0.00)}"
        )

    def report(self, steps, *operators, inputs=100):
        names = "Input", *(name for _, name in steps)
        listed = list(zip(names, (op(inputs, total=inputs), *operators), strict=True))
        self.say("Operator Metrics:\n" + "".join(f"{x}: {self._metrics(y)}\n" for x, y in listed))
        self.say("Execution Progress:")
        for index, (name, one) in enumerate(listed):
            held = one["held"].partition("(")[0] if self.is_old else one["held"]
            start, size = (f"- {name}:", "") if self.is_old else (f"{name} -", " (1.0KiB)")
            self.say(
                f"{index}: {start} Tasks: {one['tasks']}{f' [backpressured:{held}]' * bool(held)}; "
                f"Actors: {one['actors']}; Queued blocks: {one['queued']}{size}; "
                f"Resources: 1.0 CPU, Blocks Outputted: {one['done']}/{one['total']}"
            )
        self.at += 5

    def complete(self, step, blocks, inputs=100):
        kind, name = step
        counted = self._metrics(op(blocks), inputs)
        self.say(f"Operator {kind}[{name}] completed. Operator Metrics:\n{counted}")

    def end(self, dataset_id=None, error=None):
        dataset_id = dataset_id or self.dataset_id
        if error is not None:
            self.say(f"Shutting down executor for dataset {dataset_id} (failed with {error})")
        ending = "finished in 1.00 seconds" if error is None else "failed"
        self.say(f"✔️  Dataset {dataset_id} execution {ending}")

    def join(self, host):
        self.say(
            f"{self.dataset_id} registers for logging while another dataset {host.dataset_id} "
            "is also logging."
        )
        return self


def executions_of(files):
    """`files` has the lines of each dataset's file."""
    found, executions = [], Executions()
    for file_id, lines in files.items():
        log = DatasetLog(file_id)
        log.read(lines)
        found += [(file_id, entry) for entry in log.take()]
    for file_id, entry in sorted(found, key=lambda pair: pair[1].time):
        executions.apply(file_id, "node", entry)
    return executions


def rows_of(*logs, now=None, **links):
    executions = executions_of({log.dataset_id: log.lines for log in logs}).by_id.values()
    now = now or max(log.at for log in logs)
    return [row for x in executions for row in dataset_rows(x, Links(**links), 0, now)]


CAPTIONS = [
    (TASKS, "ReadParquet"),
    (TASKS, "MapBatches(decode)"),
    (ACTORS, "MapBatches(Captioner)"),
    (TASKS, "Write"),
]


def captioning(now, name="captions", steps=CAPTIONS, free_gpus=6, **links):
    """A pipeline whose pool of four GPU actors is its bottleneck, and one that has finished."""
    log = Log(f"{name}_12_0", int(now) - 1250).plan(steps)
    for turn in range(250):
        done = int(3.2 * turn)
        decoded = min(8 * turn, done + 318)
        read, held = min(9 * turn, decoded + 62), BUDGET * (decoded < 8 * turn)
        log.report(
            steps,
            op(read, 2000 - read, 1, held=held, total=2000),
            op(decoded, read - decoded, 2, held=held, total=2000),
            op(done, decoded - done, 8, 4, total=2000),
            op(max(0, done - 2), 1, 1, total=2000),
        )
    requests = {1: Request({"CPU": 1}, {}), 2: Request({"CPU": 1}, {}), 3: Request({"GPU": 1}, {})}
    yield from rows_of(log, job_id=JOB, requests=requests, **links)
    earlier = Log("dataset_9_0", int(now) - 1500).plan(steps[:2])
    earlier.report(steps[:2], op(), op())
    earlier.at += 40
    for step in steps[:2]:
        earlier.complete(step, 100)
    earlier.end()
    yield from rows_of(earlier, job_id="02000000")
    yield Job(job_id=JOB, name="caption-images", state="RUNNING", start_time=1, end_time=None)
    yield from staged.node("a10-1", gpus=4 + free_gpus, used=4)
