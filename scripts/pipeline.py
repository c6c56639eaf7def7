"""The job in the pictures of Tasks and Failures: 37 of its tasks raise, and its actor crashes."""

import os
import random
import sys
import time

import ray

SHARDS = 300
BAD_SHARDS = set(random.Random(0).sample(range(160), 37))
SLOW_SHARD = min(set(range(20, SHARDS)) - BAD_SHARDS)


def parse_row(shard: int) -> int:
    if shard in BAD_SHARDS:
        raise ValueError("bad row")
    return shard


@ray.remote
def load_shard(shard: int) -> None:
    time.sleep(random.Random(shard).uniform(0.2, 0.6))


@ray.remote
def preprocess(shard: int) -> int:
    print(f"shard {shard}: 20,000 rows")
    if shard == SLOW_SHARD:
        for retry in range(1, 100):
            print(f"lookup timed out, retry {retry}")
            time.sleep(8)
    time.sleep(random.Random(shard).uniform(1.5, 3))
    return parse_row(shard)


@ray.remote
def merge_counts(*counts: int) -> int:
    return sum(counts)


@ray.remote(num_cpus=0, max_restarts=-1, resources={"model": 1})
class Embedder:
    def embed(self, batch: int) -> None:
        time.sleep(4)
        if batch % 4 == 3:
            os._exit(1)


def main() -> None:
    ray.init(sys.argv[1], log_to_driver=False)
    ray.get([load_shard.remote(shard) for shard in range(SHARDS)])
    counts = [preprocess.remote(shard) for shard in range(SHARDS)]
    merged = merge_counts.remote(*counts)
    embedder = Embedder.remote()
    for batch in range(8):
        ray.wait([embedder.embed.remote(batch)])
        time.sleep(1)
    ray.wait([merged])


if __name__ == "__main__":
    main()
