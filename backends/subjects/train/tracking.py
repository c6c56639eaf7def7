"""Reads what Ray Train itself records about runs when RAY_TRAIN_ENABLE_STATE_TRACKING is set."""

from typing import Any

from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.records import parsing_reply
from ipyray.backends.subjects.train.records import (
    Rank,
    TrainAttemptRecord,
    TrainRunRecord,
    shorten_error,
)


def read_tracked_runs(dashboard: DashboardClient) -> dict[str, TrainRunRecord]:
    """The runs by controller id. The request fails unless Train's state actor exists."""
    reply = dashboard.json("/api/train/v2/runs/v1")
    with parsing_reply():
        return {run["controller_actor_id"]: _run(run) for run in reply["train_runs"]}


def _run(run: dict[str, Any]) -> TrainRunRecord:
    return TrainRunRecord(
        name=run["name"],
        start=_seconds(run["start_time_ns"]),
        end=_seconds(run.get("end_time_ns")),
        status=run["status"],
        detail=shorten_error(run.get("status_detail") or "") or None,
        attempts=sorted(map(_attempt, run["attempts"]), key=lambda attempt: attempt.start),
    )


def _attempt(attempt: dict[str, Any]) -> TrainAttemptRecord:
    errored = attempt["status"] == "ERRORED"
    return TrainAttemptRecord(
        start=int(attempt["start_time_ns"]) / 1e9,
        size=len(attempt["resources"]),
        stopping=_seconds(attempt.get("end_time_ns")),
        error=shorten_error(attempt.get("status_detail") or "") if errored else None,
        ranks=[
            Rank(w["world_rank"], w["local_rank"], w["node_rank"], w["node_ip"], w["pid"])
            for w in attempt["workers"]
        ],
    )


def _seconds(nanoseconds: int | str | None) -> float | None:
    return int(nanoseconds) / 1e9 if nanoseconds else None
