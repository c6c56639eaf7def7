"""An alert for each run that has stalled, or that has a rank which is always late."""

from collections.abc import Iterator

from ipyray.backends.core.schema import Alert
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import count
from ipyray.backends.subjects.train.schema import TrainRun
from ipyray.backends.subjects.train.trouble import lateness_text, rhythm_text, run_name, stall_text


def find_alerts(tables: Tables, now: float) -> Iterator[Alert]:
    for run in tables[TrainRun].values():
        name = run_name(run)
        if run.stalled_since is not None:
            facts = f"{rhythm_text(run)} {stall_text(run, tables)}".strip()
            yield Alert(
                alert_id=f"stalled:{run.run_id}",
                kind="stalled",
                severity="error",
                name=name,
                job_id=run.job_id,
                since=run.stalled_since,
                message=f"Train run {name} has stalled. {facts}",
                summary="has stalled",
                shows_age=True,
                priority=190,
                tab="Train",
                selection={"run_id": run.run_id},
            )
        elif run.late_ranks and run.status == "RUNNING":
            ranks = run.late_ranks
            which = f"rank {ranks[0]}" if len(ranks) == 1 else count(len(ranks), "rank")
            yield Alert(
                alert_id=f"slow_rank:{run.run_id}",
                kind="slow_rank",
                severity="warning",
                name=name,
                job_id=run.job_id,
                message=f"Train run {name} is held up. {lateness_text(run, tables)}",
                summary=f"always waits for {which}",
                priority=390,
                tab="Train",
                selection={"run_id": run.run_id},
            )
