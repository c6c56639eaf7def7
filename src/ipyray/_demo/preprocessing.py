"""The demo's tasks. Some of them raise, one is slow, and the actor that they feed crashes once."""

import os
import random
import time
from typing import Any

import ray

from ipyray.backends.core.resource_names import HEAD

SHARDS = 120
BAD_SHARDS = range(7, SHARDS, 17)
SLOW_SHARD = 60
ON_THE_HEAD: dict[str, Any] = {"resources": {HEAD: 0.001}}
"""A task on a GPU node would keep the autoscaler from removing that node."""


def parse_row(shard: int) -> int:
    if shard in BAD_SHARDS:
        raise ValueError("the row has no label (staged for the demo)")
    return shard


def preprocess(shard: int) -> int:
    print(f"Reading shard {shard}")
    time.sleep(25 if shard == SLOW_SHARD else random.Random(shard).uniform(0.8, 1.8))
    return parse_row(shard)


def tokenize(batch: int) -> None:
    time.sleep(random.Random(batch).uniform(6, 8))


class Indexer:
    def add(self, shard: int) -> None:
        print(f"Indexing shard {shard}", flush=True)
        time.sleep(2)
        if shard == 4 and not ray.get_runtime_context().was_current_actor_reconstructed:
            os._exit(1)


def preprocess_shards() -> None:
    task = ray.remote(num_cpus=0.5, **ON_THE_HEAD)(preprocess)
    results = [task.remote(shard) for shard in range(SHARDS)]
    kind = ray.remote(num_cpus=0, max_restarts=1, max_task_retries=1, **ON_THE_HEAD)(Indexer)
    indexer = kind.options(name="indexer", lifetime="detached").remote()
    for result in results[:6]:
        ray.get(indexer.add.remote(result))
    ray.wait(results, num_returns=SHARDS)


def tokenize_prompts() -> None:
    """It takes about 45 s."""
    task = ray.remote(num_cpus=0.5, **ON_THE_HEAD)(tokenize)
    ray.get([task.remote(batch) for batch in range(24)])
