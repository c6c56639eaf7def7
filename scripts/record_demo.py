"""Remake the recording that comes with ipyray, from the real demo cluster and one leaky job."""

import gzip
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import ipyray
from ipyray._demo.cluster import LocalCluster
from ipyray._demo.plan import DEMO
from ipyray.backends.monitor.replay import SAMPLE
from tests.support.driver import Driver
from tests.support.waiting import eventually

LEAK = """
bundle = {"GPU": 1, "accelerator_type:H100": 0.1}
group = placement_group([bundle], name="sweep", lifetime="detached")
ray.get(holder(group, num_gpus=1).gpus.remote())
time.sleep(8)
ray.shutdown()
"""


@contextmanager
def recorded_demo(path: Path) -> Iterator[tuple[ipyray.Monitor, LocalCluster]]:
    with LocalCluster(DEMO) as cluster, ipyray.watch(cluster.address, record=path) as monitor:
        with Driver(cluster.environment) as driver:
            driver.run(f"ray.init({cluster.address!r}, log_to_driver=False)\n{LEAK}")
        yield monitor, cluster


def told_all(snap: ipyray.Snapshot) -> bool:
    """It ends in the midst of the batches, so that the last moment is a busy one."""
    return bool(
        (snap.train_runs.status == "FINISHED").any()
        and snap.node_types.terminated.sum() > 0
        and (snap.llm_processors.replicas_placed == 3).any()
        and snap.datasets.bottleneck.notna().any()
        and not snap.actors.state.eq("PENDING_CREATION").any()
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        raw, text = Path(folder, "raw.ipyray"), Path(folder, "text.jsonl")
        with recorded_demo(raw) as (monitor, cluster):
            eventually(lambda: told_all(monitor.snapshot()), 600)
        lines = gzip.decompress(raw.read_bytes()).decode()
        own = {cluster.folder: "/tmp/demo", sys.prefix: "/env", Path.cwd(): "/ipyray"}
        for path, neutral in (own | {sys.base_prefix: "/python"}).items():
            lines = lines.replace(str(path), neutral)
        text.write_text(lines)
        ipyray.replay(text).save(SAMPLE, overwrite=True)


if __name__ == "__main__":
    main()
