"""Rows for Ray Train runs. docs/frames.md defines the columns."""

from ipyray.backends.model.row import Amount, Key, Row, Time

SPENT_ON = "waiting", "starting", "running", "stopping", "failed", "other"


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
    diagnosis: str | None = None
    entrypoint: str | None = None
    log_path: str | None = None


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
    resources: dict[str, Amount] | None = None
    lost_node_ids: tuple[str, ...] = ()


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
    resources: dict[str, Amount] | None = None


class TrainGpu(Row):
    table_name = "train_gpus"
    key_columns = ("run_id", "attempt", "world_rank", "device_index")

    run_id: str
    attempt: int
    world_rank: int
    device_index: int
    name: str | None = None
    utilization: float | None = None
    memory_used: int | None = None
    memory_total: int | None = None


class TrainCost(Row):
    table_name = "train_costs"
    key_columns = ("run_id", "spent_on")

    run_id: str
    spent_on: str
    seconds: float
    gpu_hours: float | None

    def order(self) -> Key:
        return self.run_id, (*SPENT_ON, self.spent_on).index(self.spent_on)


class TrainPhase(Row):
    table_name = "train_phases"
    key_columns = ("run_id", "attempt", "phase")
    order_columns = ("run_id", "attempt", "start_time")

    run_id: str
    attempt: int
    phase: str
    start_time: Time
    end_time: Time | None
