"""Rows for Ray Train runs. docs/frames.md defines the columns."""

from ipyray.backends.model.row import Row, Time


class TrainRun(Row):
    table_name = "train_runs"
    key_columns = ("run_id",)
    order_columns = ("start_time",)

    run_id: str
    name: str | None
    job_id: str | None = None
    status: str | None
    inferred: bool = False
    tracked: bool = False
    start_time: Time | None
    end_time: Time | None = None
    detail: str | None = None


class TrainAttempt(Row):
    table_name = "train_attempts"
    key_columns = ("run_id", "attempt")

    run_id: str
    attempt: int
    status: str | None
    start_time: Time
    end_time: Time | None = None
    num_workers: int | None = None
    detail: str | None = None


class TrainWorker(Row):
    table_name = "train_workers"
    key_columns = ("run_id", "attempt", "world_rank")

    run_id: str
    attempt: int
    world_rank: int
    local_rank: int
    node_rank: int
    actor_id: str | None = None
    node_id: str | None = None
    node_ip: str | None = None
    pid: int | None = None
    gpu_ids: tuple[int, ...] | None = None
    status: str | None = None
    cpu_percent: float | None = None
    memory_used: int | None = None
    log_path: str | None = None


class TrainPhase(Row):
    table_name = "train_phases"
    key_columns = ("run_id", "attempt", "phase")
    order_columns = ("run_id", "attempt", "start_time")

    run_id: str
    attempt: int
    phase: str
    start_time: Time
    end_time: Time | None
