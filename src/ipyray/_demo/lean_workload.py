"""The lean demo's job: one pool at work, and one group that never fits."""

import os
import sys
import threading

import ray

from ipyray._demo.holders import holding_actor
from ipyray._demo.machines import TIMEOUT
from ipyray._demo.supervisor import report
from ipyray._pools.public import ResourcePool


def main() -> None:
    ray.init(address=sys.argv[1], namespace="demo", log_to_driver=False)
    report(step="Placing the pool")
    pool = ResourcePool([2], name="policy").create(timeout=TIMEOUT, quiet=True)
    actors = [holding_actor("Trainer", **pool.options(rank)) for rank in range(pool.world_size)]
    ray.get([actor.ready.remote() for actor in actors], timeout=TIMEOUT)
    # too large for any node
    ray.util.placement_group([{"GPU": 1}] * 8, "STRICT_PACK", name="critic")
    report(ready=True)
    os.dup2(2, 1)  # nobody reads the pipe from here on
    threading.Event().wait()


if __name__ == "__main__":
    main()
