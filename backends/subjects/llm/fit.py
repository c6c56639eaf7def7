"""Whether the cluster is large enough for a batch LLM processor, if nothing else ran on it.

Replicas are counted on the placement model's lists of hosts, which `will_fit` uses too.
"""

import re

from ipyray.backends.core.resource_names import ACCELERATOR
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import count, number
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.hosts import Hosts
from ipyray.backends.scheduling.requests import BundleRequest, ResourceRequest, from_units, part_for
from ipyray.backends.subjects.llm.schema import LLMFit, LLMProcessor, Supply

SCALES_UP_FROM = (2, 56)
"""From this version of Ray on, a single number as `concurrency` is an upper limit."""


def llm_fits(tables: Tables) -> dict[int, LLMFit]:
    """By processor id."""
    if not (rows := tables[LLMProcessor].values()):
        return {}
    capacity = ClusterCapacity(tables)
    version = tuple(map(int, re.findall(r"\d{1,9}", tables.cluster.ray_version or "")[:2]))
    return {x.processor_id: _fit(x, capacity, version) for x in rows}


def _gpus(gpus: int, accelerator: str | None) -> ResourceRequest:
    return ResourceRequest.of(
        {"GPU": gpus} | ({f"{ACCELERATOR}{accelerator}": 0.001} if accelerator else {})
    )


def _supply(capacity: ClusterCapacity, accelerator: str | None) -> Supply:
    """The GPUs of that accelerator type: today, launching, and at the node limits."""
    one_gpu = part_for((_gpus(1, accelerator),))

    def total(hosts: Hosts) -> float:
        usable = hosts.room(one_gpu) > 0
        return from_units("GPU", hosts.total(hosts.column("GPU") * usable))

    usable = capacity.empty.room(one_gpu) > 0
    used, idle, free = (
        round(float(capacity.reported("GPU", x) @ usable), 4)
        for x in ("used", "reserved_idle", "free")
    )
    certain = (
        capacity.limits_known
        and capacity.limits_are_current
        and total(capacity.largest_known) == total(capacity.largest_possible)
    )
    today = total(capacity.empty)
    return Supply(
        used,
        idle,
        free,
        today,
        total(capacity.empty_with_launching) - today,
        total(capacity.largest_known) if certain else None,
    )


def _fit(row: LLMProcessor, capacity: ClusterCapacity, version: tuple[int, ...]) -> LLMFit:
    def fit(verdict: str, title: str, message: str, supply: Supply | None = None) -> LLMFit:
        return LLMFit(
            processor_id=row.processor_id,
            verdict=verdict,
            title=title,
            message=message,
            supply=supply,
            engine=row.engine,
        )

    each, fewest, most = row.gpus_per_replica, row.concurrency_min, row.concurrency_max
    if each == 0:
        return fit("fits", "Fits", "")
    if each is None or fewest is None or most is None:
        return fit("unknown", "Unknown", "Ray's telemetry does not tell what it needs.")
    supply, fewest = _supply(capacity, row.accelerator_type), max(fewest, 1)
    if capacity.data_problem:
        return fit("unknown", "Unknown", f"The data is incomplete. {capacity.data_problem}", supply)
    # SGLang's replica is one actor, so it needs one node. vLLM's may span several.
    gpus, bundles = (each, 1) if row.engine == "SGLang" else (1, each)

    def replicas(hosts: Hosts) -> int:
        return int(hosts.room_for(BundleRequest((_gpus(gpus, row.accelerator_type),))) // bundles)

    noun = f"{row.accelerator_type} GPU" if row.accelerator_type else "GPU"
    supply_text = f"the cluster has {number(supply.total)}"
    if (today := replicas(capacity.empty)) >= most:
        needs = (
            f"Needs {count(each * most, noun)}{' at most' if fewest < most else ''}; {supply_text}"
        )
        busy = supply.free < each * (fewest - (row.replicas_placed or 0))
        free = f", with {number(supply.free)} free now" if busy else ""
        return fit("fits", "Fits", f"{needs}{free}.", supply)
    needs = f"Needs {count(each * fewest, noun)}{' at least' if fewest < most else ''}"
    if row.engine == "SGLang" and each > 1:
        needs += f", {each} to a node"
    if today >= fewest:
        message = f"{needs}; {supply_text}, enough for {today} of up to {most} replicas."
        return fit("fits", "Fits", message, supply)
    if replicas(capacity.empty_with_launching) >= fewest:
        message = f"{needs}; {supply_text}, and {number(supply.incoming)} more are launching."
        return fit("launching", "Node coming", message, supply)
    if replicas(capacity.empty_with_draining) >= fewest:
        message = f"{needs}; {supply_text}. The rest are on draining nodes, which take no new work."
        return fit("short", "Node draining", message, supply)
    if (at_limits := replicas(capacity.largest_known)) >= fewest:
        limit = f"to {number(supply.limit)}" if supply.limit else "enough"
        return fit(
            "can_grow", "Needs more nodes", f"{needs}; {supply_text}, and can grow {limit}.", supply
        )
    if (
        not (capacity.limits_known and capacity.limits_are_current)
        or replicas(capacity.largest_possible) >= fewest
    ):
        return fit(
            "short", "Not yet", f"{needs}; {supply_text}. How far it can grow is not known.", supply
        )
    if supply.limit not in (None, supply.total):
        supply_text = f"the cluster stops at {number(supply.limit or 0)}"
    if not at_limits:
        advice = "Lower the parallel sizes" if supply.limit else "Add nodes with such GPUs"
        message = f"{needs}; {supply_text}, too few for one replica. {advice}."
        return fit("too_large", "Never fits", message, supply)
    message = f"{needs}; {supply_text}. Set `concurrency={at_limits}`"
    message += f", or the range `concurrency=(1, {at_limits})`." if at_limits > 1 else "."
    verdict = "too_large"
    if fewest == most and version >= SCALES_UP_FROM:
        verdict = "short"
        message += " If it is a plain number, this Ray runs on those that fit."
    return fit(verdict, f"Only {at_limits} of {fewest} replicas fit", message, supply)
