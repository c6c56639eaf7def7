"""The demo's batch inference. There is no GPU and no model, so vLLM is only imitated."""

import itertools
import time

import ray

from ipyray._demo.holders import holding_actor
from ipyray._demo.preprocessing import tokenize_prompts

_REPLICA = "MapWorker(MapBatches(vLLMEngineStageUDF))"
_IMITATED_PROCESSORS = [
    ("LlamaForCausalLM", "generate", 128, "H100", 3, 4),
    ("Qwen2VLForConditionalGeneration", "generate", 64, "A10G", (1, 4), 1),
]


def build_processors() -> None:
    """Build a real HTTP processor, which never runs, and report imitations of vLLM's."""
    try:
        from ray.data.llm import HttpRequestProcessorConfig, build_processor
        from ray.llm._internal.batch.observability.usage_telemetry import usage
    except ImportError:  # older versions of Ray need transformers for this
        return
    build_processor(HttpRequestProcessorConfig(url="http://127.0.0.1:9", concurrency=8))
    for architecture, task, batch, accelerator, concurrency, tensor in _IMITATED_PROCESSORS:
        record = usage.BatchModelTelemetry(
            processor_config_name="vLLMEngineProcessorConfig",
            model_architecture=architecture,
            task_type=task,
            batch_size=batch,
            accelerator_type=accelerator,
            concurrency=concurrency,
            tensor_parallel_size=tensor,
            pipeline_parallel_size=1,
            data_parallel_size=1,
        )
        usage.get_or_create_telemetry_agent().push_telemetry_report(record)


def run_batches() -> None:
    """Run for ever. Tokenizing takes so long that the idle node is removed and launched again."""
    for size in itertools.cycle([3, 2, 4]):
        tokenize_prompts()
        replicas = [
            holding_actor(_REPLICA, num_gpus=1, num_cpus=2, accelerator_type="A10G")
            for _ in range(size)
        ]
        ray.get([replica.ready.remote() for replica in replicas])
        time.sleep(7)
        for replica in replicas:
            time.sleep(8)
            ray.kill(replica)
