"""The demo's second job: a Tune sweep, and a pipeline with a slow stage.

It deploys nothing with Serve, because each replica listens on all of the machine's addresses.
"""

import sys
import time
from pathlib import Path
from typing import Any

import ray

LEARNING_RATES = [0.001, 0.003, 1.0, 0.01, 0.03]
BLOCKS, ROWS_PER_BLOCK = 100, 100
ON_AN_H100 = {"accelerator_type:H100": 0.001}
"""Work on an `a10` node would keep the autoscaler from removing that node."""


def try_learning_rate(config: dict[str, float]) -> None:
    from ray import tune

    for epoch in range(4):
        time.sleep(2)
        if config["learning_rate"] >= 1 and epoch == 2:
            raise FloatingPointError("the loss has diverged (staged for the demo)")
        tune.report({"loss": 1 / (epoch + 1)})


def decode(batch: Any) -> Any:
    time.sleep(0.2)
    return batch


class Captioner:
    def __call__(self, batch: Any) -> Any:
        time.sleep(2)
        return batch


def store(batch: Any) -> Any:
    return batch


def sweep_learning_rates() -> None:
    from ray import tune

    tune.Tuner(
        tune.with_resources(
            try_learning_rate, tune.PlacementGroupFactory([{"CPU": 7} | ON_AN_H100])
        ),
        param_space={"learning_rate": tune.grid_search(LEARNING_RATES)},
        run_config=tune.RunConfig(storage_path=str(Path.cwd() / "runs"), verbose=0),
    ).fit()


def caption_images() -> None:
    from ray.data import ActorPoolStrategy

    options = {"batch_size": ROWS_PER_BLOCK, "resources": ON_AN_H100}
    images = ray.data.from_items(list(range(BLOCKS * ROWS_PER_BLOCK)), override_num_blocks=BLOCKS)
    # Without `concurrency`, Ray would start a process for each pretend CPU.
    decoded = images.map_batches(decode, concurrency=1, num_cpus=1, **options)
    pool = ActorPoolStrategy(size=2)
    captions = decoded.map_batches(Captioner, compute=pool, num_cpus=2, **options)
    stored = captions.map_batches(store, concurrency=1, num_cpus=1, **options)
    stored.set_name("captions")
    stored.materialize()


def main() -> None:
    named = ray.job_config.JobConfig(metadata={"job_name": "photo-captions"})
    ray.init(sys.argv[1], namespace="demo", log_to_driver=False, job_config=named)
    sweep_learning_rates()
    caption_images()


if __name__ == "__main__":
    main()
