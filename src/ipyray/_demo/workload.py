"""The demo's job: a shared pool, tasks and a launch that fail, a Train run, and batches."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

import ray

from ipyray._demo.batches import build_processors, run_batches
from ipyray._demo.holders import holding_actor
from ipyray._demo.machines import TIMEOUT, wait_until
from ipyray._demo.plan import GIB
from ipyray._demo.preprocessing import preprocess_shards
from ipyray._demo.supervisor import report
from ipyray._pools.public import ResourcePool, ResourcePoolManager


def _group(name: str, bundles: list[dict[str, float]], strategy: str = "PACK") -> Any:
    group = ray.util.placement_group(bundles, strategy, name=name)
    wait_until(f"the group {name}", lambda: group.wait(1))
    return group


def place_pools() -> list[Any]:
    """Return the actors' handles, since an actor lives only as long as its handle."""
    policy = ResourcePool([4], max_colocate_count=2, name="policy")
    roles = ResourcePoolManager({"Trainer": policy, "Rollout": policy})
    roles.create_all(timeout=TIMEOUT, quiet=True)
    # Named as verl names its groups, so that it shows how another framework's pool is recognised.
    bundles = [{"GPU": 1.0, "CPU": 2, "memory": 16 * GIB}] * 2
    reward = _group("rewardverl_group_2:0", bundles, "STRICT_PACK")
    envs = _group("envs", [{"CPU": 2, "simulator": 1}] * 3)
    actors = [
        holding_actor(role, **roles.get_pool(role).options(rank))
        for rank in range(policy.world_size)
        for role in ("Trainer", "Rollout")
    ]
    actors += [
        holding_actor("RewardModel", reward, num_gpus=0.5, num_cpus=1, memory=8 * GIB),
        holding_actor("Env", envs, num_cpus=2, resources={"simulator": 1}),
        holding_actor("Embedder", name="embedder", num_gpus=1, num_cpus=2, memory=48 * GIB),
    ]
    ray.get([actor.ready.remote() for actor in actors], timeout=TIMEOUT)
    # too large for any node
    ray.util.placement_group([{"GPU": 1}] * 8, "STRICT_PACK", name="critic")
    return actors


def ask_for_sold_out_machine() -> None:
    """Request a machine whose launch fails, and withdraw the request after two failures."""
    group = ray.util.placement_group([{"GPU": 1, "accelerator_type:L4": 1}], name="eval")
    # Ray makes the link `session_latest` anew whenever a node starts, so it is briefly missing.
    (log,) = Path(os.environ["RAY_TMPDIR"], "ray").glob("session_[0-9]*/logs/monitor.log")
    wait_until("a failed launch", lambda: log.read_bytes().count(b"->ALLOCATION_FAILED") >= 2)
    ray.util.remove_placement_group(group)


def preprocess_then_start_second_job(address: str) -> None:
    preprocess_shards()
    subprocess.run([sys.executable, "-m", "ipyray._demo.libraries", address], check=False)


def train_with_a_failure_and_a_stall() -> None:
    from ray import train
    from ray.train.v2.api.data_parallel_trainer import DataParallelTrainer

    def train_loop() -> None:
        rank, resumed = train.get_context().get_world_rank(), train.get_checkpoint() is not None
        for step in range(4 if resumed else 0, 16):
            time.sleep(35 if (step, rank) == (12, 1) else 2)
            if (step, rank, resumed) == (6, 1, False):
                raise RuntimeError("loss is NaN at step 6 (staged for the demo)")
            metrics = {"loss": 4 / (step + 4), "accuracy": 0.95 - 0.75 * 0.8**step}
            with tempfile.TemporaryDirectory() as files:
                Path(files, "step").write_text(str(step))
                should_save = rank == 0 and step % 4 == 3
                checkpoint = train.Checkpoint.from_directory(files) if should_save else None
                train.report(metrics, checkpoint=checkpoint)

    DataParallelTrainer(
        train_loop,
        scaling_config=train.ScalingConfig(
            num_workers=2,
            use_gpu=True,
            resources_per_worker={"GPU": 1, "CPU": 2, "accelerator_type:A10G": 0.25},
        ),
        run_config=train.RunConfig(
            name="finetune",
            storage_path=str(Path.cwd() / "runs"),
            failure_config=train.FailureConfig(max_failures=1),
        ),
    ).fit()


def main() -> None:
    named = ray.job_config.JobConfig(metadata={"job_name": "post-training"})
    ray.init(address=sys.argv[1], namespace="demo", log_to_driver=False, job_config=named)
    report(step="Launching GPU nodes")
    wait_until("two GPU nodes", lambda: ray.cluster_resources().get("GPU", 0) >= 8)
    report(step="Placing the pools")
    _actors = place_pools()
    report(ready=True)
    os.dup2(2, 1)  # nobody reads the pipe from here on
    threading.Thread(target=ask_for_sold_out_machine, daemon=True).start()
    threading.Thread(
        target=preprocess_then_start_second_job, args=sys.argv[1:], daemon=True
    ).start()
    build_processors()
    train_with_a_failure_and_a_stall()
    run_batches()


if __name__ == "__main__":
    main()
