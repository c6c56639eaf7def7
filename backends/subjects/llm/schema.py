"""Batch inference"""

from dataclasses import dataclass
from typing import Annotated

from ipyray.backends.core.columns import MEASURED, AcceleratorType, TextKind
from ipyray.backends.core.row import Row, table
from ipyray.backends.subjects.data.schema import DatasetId

ProcessorClass = Annotated[
    str, TextKind("class", keep="(vLLMEngine|SGLangEngine|HttpRequest)ProcessorConfig")
]
TaskType = Annotated[str, TextKind("task", keep="generate|embed|classify|score")]


@table("llm_processors", key=("processor_id",))
class LLMProcessor(Row):
    """The configuration of each batch LLM processor.

    A value is null where Ray has a blank or a placeholder, or the processor has no such setting.
    """

    processor_id: int
    """It counts from 1, in the order in which the processors were built."""
    processor: ProcessorClass | None = None
    """The name of the configuration's class."""
    architecture: Annotated[str, TextKind("model")] | None = None
    task_type: TaskType | None = None
    batch_size: int | None = None
    accelerator_type: AcceleratorType | None = None
    concurrency_min: int | None = None
    """It equals `concurrency_max` if the concurrency was given as one number."""
    concurrency_max: int | None = None
    tensor_parallel_size: int | None = None
    pipeline_parallel_size: int | None = None
    data_parallel_size: int | None = None
    gpus_per_replica: int | None = None
    """The product of the three parallel sizes. It is 0 for the HTTP processor."""
    replicas_placed: int | None = None
    """Null unless the replicas can be [matched](batch-llm.md#replicas) to this processor, as is
    `replicas_waiting`."""
    replicas_waiting: int | None = None
    dataset_id: DatasetId | None = None
    """The running dataset that uses it, if that [can be told](batch-llm.md#speed)."""
    rows_per_second: Annotated[float | None, MEASURED] = None
    """That of its engine's operator, as in `operators`."""
    rows_per_second_per_gpu: Annotated[float | None, MEASURED] = None
    """The same, divided by the GPUs of the replicas that are ready."""

    @property
    def engine(self) -> str | None:
        """`vLLM`, `SGLang` or `HTTP`. None for a class of the user's own."""
        name = (self.processor or "").lower()
        return next((x for x in ("vLLM", "SGLang", "HTTP") if name.startswith(x.lower())), None)


@dataclass(frozen=True)
class Supply:
    """The cluster's GPUs of one accelerator type, or of all types."""

    used: float
    reserved_idle: float
    free: float
    total: float
    incoming: float
    limit: float | None
    """The total with every node type at its maximum."""


@table("llm_fits", key=("processor_id",), kind="insight")
class LLMFit(Row):
    """Whether the cluster is large enough for a processor that has it to itself."""

    processor_id: int
    verdict: str
    """`fits`, `launching`, `can_grow`, `short`, `too_large` or `unknown`."""
    title: str
    message: str
    supply: Supply | None
    engine: str | None = None
    """As in `LLMProcessor.engine`."""
