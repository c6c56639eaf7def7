"""TPU slices, named as Ray names them."""

import math
import re
from typing import NamedTuple

from ipyray.backends.scheduling.specs.document import Field

_GKE_GENERATIONS = {
    "tpu-v4-podslice": "v4",
    "tpu-v5-lite-device": "v5litepod",
    "tpu-v5-lite-podslice": "v5litepod",
    "tpu-v5p-slice": "v5p",
    "tpu-v6e-slice": "v6e",
    "tpu7x": "v7x",
}
_ONE_CORE_PER_CHIP = "v5litepod", "v6e"


class Slice(NamedTuple):
    generation: str
    cores: int

    @property
    def head_resource(self) -> str:
        return f"TPU-{self.generation}-{self.cores}-head"

    @property
    def has_several_hosts(self) -> bool:
        """One host has at most 8 cores, as 4 chips with two each or as 8 chips with one."""
        return self.cores > 8


def gke_slice(node_selector: Field) -> Slice | None:
    accelerator = node_selector.peek("cloud.google.com/gke-tpu-accelerator").raw_text()
    topology = node_selector.peek("cloud.google.com/gke-tpu-topology")
    if accelerator not in _GKE_GENERATIONS or not topology:
        return None
    return _from_topology(_GKE_GENERATIONS[accelerator], topology)


def gcp_slice(node_config: Field) -> Slice | None:
    if node_config.peek("machineType"):
        return None
    if match := re.fullmatch(r"(\w+)-(\d{1,9})", node_config.peek("acceleratorType").raw_text()):
        return Slice(match[1], int(match[2]))
    if config := node_config.peek("acceleratorConfig"):
        return _from_topology(config["type"].text().lower().replace("_", ""), config["topology"])
    return None


def _from_topology(generation: str, topology: Field) -> Slice:
    text = topology.text().lower()
    if not re.fullmatch(r"\d{1,4}(x\d{1,4}){0,3}", text):
        topology.fail("is not a TPU topology. Write one such as 4x4.")
    chips = math.prod(map(int, text.split("x")))
    return Slice(generation, chips if generation in _ONE_CORE_PER_CHIP else 2 * chips)
