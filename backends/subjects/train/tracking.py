"""Reads what Ray Train itself records about runs when RAY_TRAIN_ENABLE_STATE_TRACKING is set."""

from typing import Annotated, Any

from pydantic import Field

from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.http.state import Given
from ipyray.backends.clients.records import parsing_reply
from ipyray.backends.core.columns import MAX_TIME
from ipyray.backends.subjects.train.records import (
    Rank,
    TrainAttemptRecord,
    TrainRunRecord,
    shorten_error,
)

_Nanoseconds = Annotated[int, Field(ge=0, le=int(MAX_TIME) * 10**9)]


class _Worker(Given):
    world_rank: int
    local_rank: int
    node_rank: int
    node_ip: str
    pid: int


class _Period(Given):
    status: str
    status_detail: str | None = None
    start_time_ns: _Nanoseconds
    end_time_ns: _Nanoseconds | None = None

    @property
    def end(self) -> float | None:
        return self.end_time_ns / 1e9 if self.end_time_ns else None


class _Attempt(_Period):
    resources: list[Any]
    workers: list[_Worker]


class _Run(_Period):
    controller_actor_id: str
    name: str
    attempts: list[_Attempt]


def read_tracked_runs(dashboard: DashboardClient) -> dict[str, TrainRunRecord]:
    """The runs by controller id. The request fails unless Train's state actor exists."""
    reply = dashboard.json("/api/train/v2/runs/v1")
    with parsing_reply():
        runs = [_Run.model_validate(run) for run in reply["train_runs"]]
    return {run.controller_actor_id: _run(run) for run in runs}


def _run(run: _Run) -> TrainRunRecord:
    return TrainRunRecord(
        name=run.name,
        start=run.start_time_ns / 1e9 or None,
        end=run.end,
        status=run.status,
        detail=shorten_error(run.status_detail or "") or None,
        attempts=sorted(map(_attempt, run.attempts), key=lambda attempt: attempt.start),
    )


def _attempt(attempt: _Attempt) -> TrainAttemptRecord:
    return TrainAttemptRecord(
        start=attempt.start_time_ns / 1e9,
        size=len(attempt.resources),
        stopping=attempt.end,
        error=shorten_error(attempt.status_detail or "") if attempt.status == "ERRORED" else None,
        ranks=[
            Rank(x.world_rank, x.local_rank, x.node_rank, x.node_ip, x.pid) for x in attempt.workers
        ],
    )
