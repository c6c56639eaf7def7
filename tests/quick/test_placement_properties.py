"""The placement model against an exhaustive search that shares no code with it."""

import ast
import itertools
from collections import Counter
from types import SimpleNamespace

from hypothesis import assume, given, settings
from hypothesis import strategies as st

import ipyray
from ipyray.backends.scheduling.capacity import ClusterCapacity
from ipyray.backends.scheduling.fit_checker import FitChecker
from ipyray.backends.scheduling.requests import STRATEGIES, BundleRequest, ResourceRequest
from tests.support.worlds import Sketch

SIZE = st.fixed_dictionaries({"CPU": st.integers(1, 5), "GPU": st.integers(0, 2)})
BUNDLE = st.fixed_dictionaries(
    {"CPU": st.integers(1, 3)}, optional={"GPU": st.sampled_from([0.3, 0.4, 0.6, 1, 1, 2])}
)
BUNDLES = st.lists(BUNDLE, min_size=1, max_size=4) | st.tuples(BUNDLE, st.integers(2, 4)).map(
    lambda pair: [pair[0]] * pair[1]
)
STRATEGY = st.sampled_from(STRATEGIES)
many = settings(max_examples=250)


@st.composite
def sketches(draw):
    sizes = draw(st.lists(SIZE, min_size=1, max_size=3))
    nodes = {f"t{index}": size for index, size in enumerate(sizes)}
    sketch = Sketch(nodes)
    if draw(st.booleans()):
        sketch.types = {name: (size, 1) for name, size in nodes.items()}
        sketch.types["more"] = draw(SIZE), draw(st.integers(0, 2))
        sketch.max_workers = draw(st.none() | st.integers(len(nodes) - 1, len(nodes)))
    for name, size in nodes.items():
        if cpus := draw(st.integers(0, size["CPU"])):
            sketch.actor(f"{name} cpu", name, CPU=cpus)
        for gpu in range(size["GPU"]):
            if share := draw(st.sampled_from([0, 0, 0.5, 0.6, 1])):
                sketch.actor(f"{name} gpu {gpu}", name, gpu, GPU=share)
    return sketch


def free(sketch, *, empty=False):
    """By node: its CPUs, and the room on each GPU."""
    state = {name: [size["CPU"], [1.0] * size["GPU"]] for name, size in sketch.nodes.items()}
    for node, amounts, rows in () if empty else sketch.held.values():
        state[node][0] -= amounts.get("CPU", 0)
        for gpu in rows[0].gpu_ids:
            state[node][1][gpu] -= amounts["GPU"]
    return state


def new_nodes(sketch, counts):
    sizes = {name: size for name, (size, _) in sketch.types.items()}
    return {
        f"{name} #{n + 1}": [sizes[name]["CPU"], [1.0] * sizes[name]["GPU"]]
        for name, count in counts.items()
        for n in range(count)
    }


def holds(cpus, rooms, bundles):
    asked = [bundle["GPU"] for bundle in bundles if bundle.get("GPU")]
    shares = [share for x in asked for share in ([x] if x < 1 else [1] * int(x))]
    return sum(bundle.get("CPU", 0) for bundle in bundles) <= cpus + 1e-9 and any(
        all(
            sum(x for x, at in zip(shares, choice, strict=True) if at == gpu) <= room + 1e-9
            for gpu, room in enumerate(rooms)
        )
        for choice in itertools.product(range(len(rooms)), repeat=len(shares))
    )


def valid(state, bundles, strategy, places):
    distinct = {"STRICT_PACK": 1, "STRICT_SPREAD": len(bundles)}.get(strategy)
    return distinct in (None, len(set(places))) and all(
        holds(*state[node], [x for x, at in zip(bundles, places, strict=True) if at == node])
        for node in set(places)
    )


def exists(state, bundles, strategy, max_workers=None):
    return any(
        valid(state, bundles, strategy, places)
        for places in itertools.product(state, repeat=len(bundles))
        if max_workers is None or len(set(places) - {"t0"}) <= max_workers
    )


def ever(sketch, bundles, strategy):
    limits = {
        name: most - (name in sketch.nodes) for name, (_, most) in (sketch.types or {}).items()
    }
    state = free(sketch, empty=True) | (new_nodes(sketch, limits) if limits else {})
    return exists(state, bundles, strategy, sketch.max_workers)


@many
@given(sketches(), BUNDLES, STRATEGY)
def test_verdicts_agree_with_an_exhaustive_search_and_placements_are_valid(
    sketch, bundles, strategy
):
    verdict = ipyray.will_fit(bundles, strategy, cluster=sketch.snapshot())
    assert bool(verdict) == exists(free(sketch), bundles, strategy)
    assert (verdict.reason == "never_fits") == (not ever(sketch, bundles, strategy))
    if verdict.reason in ("busy", "fragmented", "needs_node"):
        empty = exists(free(sketch, empty=True), bundles, strategy)
        assert empty == (verdict.reason != "needs_node")
    if verdict.placement:
        added = new_nodes(sketch, verdict.new_nodes) if verdict.new_nodes else {}
        assert valid(free(sketch) | added, bundles, strategy, verdict.placement)
        assert len(added) <= (sketch.types["more"][1] if added else 0)
        assert (
            sketch.max_workers is None or len(sketch.nodes) - 1 + len(added) <= sketch.max_workers
        )


@many
@given(sketches(), BUNDLES, STRATEGY)
def test_doing_what_the_fix_says_makes_it_fit(sketch, bundles, strategy):
    sketch.cluster["own_job"] = "01"
    result = FitChecker(ClusterCapacity(sketch.snapshot()._tables)).check(
        (BundleRequest(tuple(map(ResourceRequest.of, bundles)), strategy),)
    )
    assume(result.fix)
    if result.fix.request:  # by its code, as a user would
        util = SimpleNamespace(placement_group=lambda bundles, strategy: (bundles, strategy))
        code = ipyray.will_fit(bundles, strategy, cluster=sketch.snapshot()).fix
        bundles, strategy = eval(code.rpartition("pg = ")[2], {"ray": SimpleNamespace(util=util)})
        assert exists(free(sketch), bundles, strategy) == ("would then wait" not in code)
    ast.parse(str(result.fix))
    for owner in result.fix.removed:
        del sketch.held[owner]
    for name, limit in result.fix.limits.items():
        sketch.types[name] = sketch.types[name][0], limit
    if sketch.max_workers is not None:
        sketch.max_workers = max(sketch.max_workers, result.fix.max_workers or 0)
    if result.fix.limits and not result.fix.warning:
        assert ipyray.will_fit(bundles, strategy, cluster=sketch.snapshot()).scaling == "can_launch"
    if result.reason in ("busy", "fragmented") and not result.fix.limits:
        assert exists(free(sketch), bundles, strategy)
    else:
        assert ever(sketch, bundles, strategy)


@given(sketches(), st.lists(st.integers(1, 2), min_size=1, max_size=3))
def test_a_manager_is_judged_as_a_whole(sketch, sizes):
    pools = {str(index): ipyray.ResourcePool([size]) for index, size in enumerate(sizes)}
    verdict = ipyray.will_fit(ipyray.ResourcePoolManager(pools), cluster=sketch.snapshot())
    assert bool(verdict) == exists(free(sketch), [{"GPU": n, "CPU": n} for n in sizes], "PACK")
    assert not verdict or Counter(verdict.placement).total() == sum(sizes)


@many
@given(sketches(), st.lists(st.integers(1, 5), min_size=1, max_size=3), st.integers(1, 3))
def test_the_fix_for_pools_is_code_for_pools_that_fit(sketch, sizes, sharers):
    pool = ipyray.ResourcePool(sizes, sharers, name="big")
    manager = ipyray.ResourcePoolManager({"a": pool, "b": pool, "c": ipyray.ResourcePool([1])})
    for given_, variable, fewest in ((pool, "pool", 1), (manager, "manager", 2)):
        verdict = ipyray.will_fit(given_, cluster=sketch.snapshot())
        if verdict.reason != "never_fits" or "max_workers" in (verdict.fix or ""):
            continue
        assert bool(verdict.fix) == ever(sketch, [{"GPU": 1, "CPU": 1}] * fewest, "PACK")
        if verdict.fix:
            exec(verdict.fix, names := {})  # noqa: S102
            again = ipyray.will_fit(names[variable], cluster=sketch.snapshot())
            assert again.reason != "never_fits" and bool(again) == ("wait" not in verdict.fix)
            assert 'name="big"' in verdict.fix
