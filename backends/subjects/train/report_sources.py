"""What is missing from the tables that come from the runs' reports."""

from collections.abc import Collection

from ipyray.backends.core.limits import MAX_RUN_CHECKPOINTS, MAX_RUN_METRICS
from ipyray.backends.core.problems import Problem
from ipyray.backends.subjects.train.runs import WatchedRun

_MANY_BARRIERS = 10


def unread_reports(runs: Collection[WatchedRun], *, ray_logs_reports: bool) -> list[Problem]:
    attempts = [x for run in runs for x in run.reports.values()]
    if not ray_logs_reports and any(not x.num_logged for x in attempts):
        return [Problem.of("reports_not_logged")]
    causes = next((x.problem for x in attempts if x.problem), [])
    if any(x.follower and x.follower.broken for x in attempts):
        causes = causes or [Problem.of("log_rotated", name="The log of rank 0")]
    if any(x.read_at is None for x in attempts):
        causes = causes or [Problem.of("still_reading")]
    if any(
        x.has_unknown_lines or (not x.num_logged and x.barriers.num_released > _MANY_BARRIERS)
        for x in attempts
    ):
        causes = causes or [Problem.of("reports_not_understood")]
    return [Problem.of("reports_missing"), *causes] if causes else []


def cut_metrics(runs: Collection[WatchedRun]) -> list[Problem]:
    problems = []
    if thinned := sum(run.metrics.is_thinned for run in runs):
        problems.append(Problem.of("metrics_thinned", count=thinned))
    if any(run.metrics.has_too_many_names for run in runs):
        problems.append(Problem.of("metrics_cut", count=MAX_RUN_METRICS))
    return problems


def cut_checkpoints(runs: Collection[WatchedRun]) -> list[Problem]:
    most = max((sum(x.num_checkpoints for x in run.reports.values()) for run in runs), default=0)
    is_cut = most > MAX_RUN_CHECKPOINTS
    return [Problem.of("checkpoints_cut", count=MAX_RUN_CHECKPOINTS)] if is_cut else []
