"""Train runs as text."""

import re
from collections import defaultdict

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import duration
from ipyray.backends.core.text_table import TextTable, cell
from ipyray.backends.subjects.train.schema import TrainAttempt, TrainRun
from ipyray.backends.subjects.train.trouble import lateness_text, run_name, stall_text

EXCEPTION_LINE = r"^[\w.]*(?:Error|Exception|Interrupt|Exit)\b.*"


def text_tables(tables: Tables) -> list[TextTable]:
    return [train_runs(tables)]


def headline(error: str) -> str:
    """The line of a traceback that names the exception, with the first line of its message."""
    lines = re.findall(EXCEPTION_LINE, error, re.MULTILINE)
    return str(lines[-1] if lines else error.strip().rpartition("\n")[2])[:200]


def train_runs(tables: Tables) -> TextTable:
    attempts = defaultdict(list)
    for attempt in tables.rows(TrainAttempt):
        attempts[attempt.run_id].append(attempt)
    rows = []
    for run in reversed(tables.rows(TrainRun)):
        run_attempts = attempts[run.run_id]
        status = cell(run.status) + (" (inferred)" if run.inferred else "")
        errors = [attempt.detail for attempt in run_attempts if attempt.detail]
        error = run.diagnosis or (headline(errors[-1]) if errors else "")
        if run.stalled_since is not None:
            length = duration((tables.read_at or run.stalled_since) - run.stalled_since)
            error = f"Stalled for {length}. {stall_text(run, tables)}"
        elif run.late_ranks and run.status == "RUNNING":
            error = lateness_text(run, tables)
        workers = cell(run_attempts[-1].num_workers if run_attempts else None)
        rows.append([run_name(run), status, str(len(run_attempts)), workers, error])
    return TextTable("Train runs", ["Run", "Status", "Attempts", "Workers", "Trouble"], rows)
