"""The row for a batch LLM processor. docs/frames.md defines the columns."""

from ipyray.backends.model.row import Row


class LLMProcessor(Row):
    table_name = "llm_processors"
    key_columns = ("processor_id",)

    processor_id: int
    processor: str | None = None
    architecture: str | None = None
    task_type: str | None = None
    batch_size: int | None = None
    accelerator_type: str | None = None
    concurrency_min: int | None = None
    concurrency_max: int | None = None
    tensor_parallel_size: int | None = None
    pipeline_parallel_size: int | None = None
    data_parallel_size: int | None = None
    gpus_per_replica: int | None = None
    replicas_placed: int | None = None
    replicas_waiting: int | None = None

    @property
    def engine(self) -> str | None:
        """`vLLM`, `SGLang` or `HTTP`; None for a class of the user's own."""
        name = (self.processor or "").lower()
        return next((x for x in ("vLLM", "SGLang", "HTTP") if name.startswith(x.lower())), None)
