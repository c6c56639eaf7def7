"""Runs that Ray Train tracks itself, when RAY_TRAIN_ENABLE_STATE_TRACKING is set."""

from typing import Any

from ipyray.backends.http.client import DashboardClient
from ipyray.backends.model.run_story import AttemptStory, Rank, RunStory, shortened


def read_tracked_runs(dashboard: DashboardClient) -> dict[str, RunStory]:
    """By controller id. Ask only if Train's state actor exists: the route fails otherwise."""
    runs = dashboard.json("/api/train/v2/runs/v1")["train_runs"]
    return {run["controller_actor_id"]: _run(run) for run in runs}


def _run(run: dict[str, Any]) -> RunStory:
    return RunStory(
        name=run["name"],
        start=_seconds(run["start_time_ns"]),
        end=_seconds(run.get("end_time_ns")),
        status=run["status"],
        detail=shortened(run.get("status_detail") or "") or None,
        attempts=sorted(map(_attempt, run["attempts"]), key=lambda attempt: attempt.start),
    )


def _attempt(attempt: dict[str, Any]) -> AttemptStory:
    errored = attempt["status"] == "ERRORED"
    return AttemptStory(
        start=int(attempt["start_time_ns"]) / 1e9,
        size=len(attempt["resources"]),
        stopping=_seconds(attempt.get("end_time_ns")),
        error=shortened(attempt.get("status_detail") or "") if errored else None,
        ranks=[
            Rank(w["world_rank"], w["local_rank"], w["node_rank"], w["node_ip"], w["pid"])
            for w in attempt["workers"]
        ],
    )


def _seconds(nanoseconds: int | str | None) -> float | None:
    return int(nanoseconds) / 1e9 if nanoseconds else None
