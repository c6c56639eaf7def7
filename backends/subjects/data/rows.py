"""Builds the rows of one dataset and its operators."""

import re
from collections.abc import Iterator
from typing import Any

from ipyray.backends.core.row import Row
from ipyray.backends.subjects.data.bottleneck import CAPPED, kind_of
from ipyray.backends.subjects.data.executions import Execution
from ipyray.backends.subjects.data.following import DATASET_ID
from ipyray.backends.subjects.data.links import Links
from ipyray.backends.subjects.data.log import INPUT, Progress
from ipyray.backends.subjects.data.schema import Dataset, Operator

QUIET = 60.0
"""Seconds without a report, after which a dataset's speed and bottleneck are no longer current."""
_USER_CODE = re.compile(r"\b(?:MapBatches|Map|FlatMap|Filter)\((\w{1,200})\)")
_ENGINE = re.compile(r"(?:vLLMEngineStage|SGLangEngineStage|HttpRequest)UDF")
_SPLIT = "OutputSplitter"
_PASS_BLOCKS_ON = INPUT, _SPLIT, "UnionOperator"
"""The operators other than maps that take no time of their own."""


def is_quiet(execution: Execution, utc_offset: float, now: float) -> bool:
    return now - (execution.last_time - utc_offset) > QUIET


def dataset_rows(
    execution: Execution, links: Links, utc_offset: float, now: float
) -> Iterator[Row]:
    end, quiet = execution.end, is_quiet(execution, utc_offset, now)
    if end:
        state = "FAILED" if end.has_failed else "FINISHED"
    elif execution.is_abandoned:
        state = "UNKNOWN" if links.is_log_unreadable else "ABORTED"
    else:
        state = "UNKNOWN" if quiet and not links.is_watched else "RUNNING"
    is_live = state == "RUNNING" and not quiet and not execution.is_complete
    verdict, named = execution.verdict, execution.times_named
    bottleneck = verdict.bottleneck if is_live else None
    if bottleneck in execution.completed:
        bottleneck = None
    if not execution.is_open and named:
        usual, times = named.most_common(1)[0]
        bottleneck = usual if 2 * times > named.total() else None
    consumer = verdict.consumer if is_live else None
    parts = DATASET_ID.fullmatch(execution.dataset_id)
    yield Dataset(
        dataset_id=execution.dataset_id,
        name=parts[1] if parts and parts[1] != "dataset" else None,
        job_id=links.job_id,
        state=state,
        start_time=execution.start - utc_offset,
        end_time=end.time - utc_offset if end else links.gone_at if state == "ABORTED" else None,
        bottleneck=None if bottleneck is None else execution.names[bottleneck],
        seconds_left=_seconds_left(execution) if is_live and consumer != "behind" else None,
        run_id=links.run_id,
        consumer=consumer,
        consumer_since=execution.consumer_since - utc_offset if consumer else None,
        progress_time=execution.reports[-1].time - utc_offset if execution.reports else None,
        error=end.error if end else None,
        failure_id=links.fatal_id,
        traceback=links.traceback,
    )
    for place, index in enumerate(execution.indices()):
        name, request = execution.names[index], links.requests.get(index)
        functions = _USER_CODE.findall(name)
        is_write = name.rpartition("->")[2] == "Write"
        figures = _figures(execution, index, state, is_live=is_live)
        if index == bottleneck and is_live:
            figures["status"] = "bottleneck"
        past = () if is_write else execution.speeds
        speeds = {time: x for time, rates in past if (x := rates[place]) is not None}
        yield Operator(
            dataset_id=execution.dataset_id,
            operator_index=place,
            name=name,
            **figures | ({"rows_per_second": None} if is_write else {}),
            resources=dict(request.resources) if request else None,
            label_selector=dict(request.label_selector) if request else {},
            kind=kind_of(execution.steps[index]),
            title=functions[0] if len(functions) == 1 else name,
            is_source=execution.steps[index - 1].ray_class == INPUT,
            is_write=is_write,
            is_split=execution.steps[index].ray_class == _SPLIT,
            is_engine=bool(_ENGINE.search(name)),
            speed_times=tuple(round(time - utc_offset, 1) for time in speeds),
            speeds=tuple(speeds.values()),
            failure_ids=links.failure_ids.get(index, ()),
        )


def _figures(execution: Execution, index: int, state: str, *, is_live: bool) -> dict[str, Any]:
    if final := execution.completed.get(index):
        blocks = {"blocks_done": final.blocks, "blocks_total": final.blocks, "rows": final.rows}
        idle = {"queued_blocks": 0, "running_tasks": 0, "backpressured": False}
        return {**blocks, **idle, "status": "completed"}
    if state == "FINISHED" or not execution.reports:  # its last report is not its final count
        return {"status": "stopped"} if state in ("FAILED", "ABORTED") else {}
    latest = execution.reports[-1].operators[index]
    figures: dict[str, Any] = {
        "blocks_done": latest.done,
        "blocks_total": latest.total and max(latest.total, latest.done),
        "rows": latest.metrics.rows,
    }
    if not execution.is_open:
        return figures | {"status": "stopped"}
    return figures | {
        "rows_per_second": execution.rate(index)[0] if is_live else None,
        "queued_blocks": latest.queued,
        "running_tasks": latest.tasks,
        "num_actors": latest.actors,
        "pending_actors": latest.pending_actors,
        "backpressured": bool(latest.backpressure),
        "backpressure_policy": latest.policy,
        "status": _status(latest) if is_live else None,
    }


def _status(operator: Progress) -> str:
    if operator.pending_actors and not operator.actors:
        return "starting"
    if not (operator.queued or operator.tasks):
        return "waiting"
    is_held = operator.backpressure and operator.policy != CAPPED
    if is_held and (operator.queued or "outputs" in operator.backpressure):
        return "held_back"
    return "running" if operator.tasks else "waiting"


def _seconds_left(execution: Execution) -> float | None:
    """The operators run side by side, so the one with the longest way to go decides."""
    times = []
    for index, step in enumerate(execution.steps):
        if index in execution.completed or step.ray_class in _PASS_BLOCKS_ON:
            continue
        if kind_of(step) == "other" or not (speed := execution.rate(index)[1]):
            return None
        latest = execution.reports[-1].operators[index]
        if latest.total is None or execution.reports[-2].operators[index].done == 0:
            return None
        times.append(max(0, latest.total - latest.done) / speed)
    return round(max(times), 1) if times else None
