"""Batch telemetry as Ray writes it, and what follows for clusters of several kinds."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ipyray
from ipyray.backends.subjects.llm.fit import llm_fits
from ipyray.backends.subjects.llm.rows import processor_rows
from ipyray.backends.subjects.llm.telemetry import Telemetry, parse_telemetry
from ipyray.backends.subjects.resources.schema import Node
from tests.support import staged
from tests.support.answers import numbers_in
from tests.support.shapes import Shapes
from tests.support.worlds import Sketch

WORDS = st.sampled_from(["", "generate", "L4", "Llama (v2)", "é <b>"])
SIZES = st.integers(0, 64)
RECORD = st.fixed_dictionaries(
    {
        "processor_config_name": st.sampled_from(["vLLMEngineProcessorConfig", "Own", ""]),
        **dict.fromkeys(["model_architecture", "task_type", "accelerator_type"], WORDS),
        **dict.fromkeys(["size", "tensor_parallel_size"], SIZES),
        **dict.fromkeys(["pipeline_parallel_size", "data_parallel_size"], SIZES),
        "concurrency": SIZES | st.tuples(st.integers(1, 4), st.integers(4, 99)),
    }
)
RECORDS = st.lists(RECORD, min_size=1, max_size=5)


def joined(records):
    return {tag: ",".join(str(record[tag]) for record in records) for tag in records[0]}


@given(RECORDS)
def test_what_ray_joins_comes_apart_again(records):
    found = parse_telemetry(joined(records))
    assert found.problem is None
    for record, row in zip(records, found.processors, strict=True):
        span = record["concurrency"]
        span = span if isinstance(span, tuple) else (span or None,) * 2
        assert (row.concurrency_min, row.concurrency_max) == span
        assert row.architecture == (record["model_architecture"] or None)
        assert row.data_parallel_size == (record["data_parallel_size"] or None)


@given(RECORDS, st.sampled_from(["size", "concurrency", "accelerator_type"]), st.booleans())
def test_a_column_that_does_not_line_up_is_null_and_reported(records, tag, missing):
    tags = joined(records)
    tags[tag] += ",1"
    found = parse_telemetry({key: x for key, x in tags.items() if not (missing and key == tag)})
    column = {"size": "batch_size", "concurrency": "concurrency_max"}.get(tag, tag)
    rows = list(processor_rows(found, []))
    assert tag in found.problem and len(rows) == len(records)
    assert {(getattr(row, column), row.gpus_per_replica) for row in rows} == {(None, None)}


@given(RECORD, st.text("0123(), -x", max_size=12))
def test_any_concurrency_gives_a_range_or_a_problem(record, text):
    found = parse_telemetry(joined([record]) | {"concurrency": text})
    (row,) = found.processors
    assert row.concurrency_max is not None or found.problem or not text.strip().strip("0")
    assert (row.concurrency_min or 0) <= (row.concurrency_max or 0)


def test_telemetry_over_the_limit_is_refused():
    assert "over the limit" in parse_telemetry({"size": "1," * 2**20}).problem


@pytest.mark.parametrize(
    ("accelerators", "placed"), [([None, "L4"], [1, None]), ([None] * 2, [None] * 2)]
)
def test_replicas_are_matched_only_to_the_one_processor_of_their_shape(accelerators, placed):
    shapes = Shapes()
    shapes.actor("MapWorker(MapBatches(vLLMEngineStageUDF))", shapes.group(["a", "a"]), 0, gpus=0)
    seats = shapes.recognised().members
    rows = [staged.processor(i, 1, 2, kind) for i, kind in enumerate(accelerators)]
    assert [row.replicas_placed for row in processor_rows(Telemetry(rows), seats)] == placed


def fit(row, *, autoscaler="v2", pending=0, limit=2, max_workers=None, others=(), **more):
    """Two nodes with four H100s each, of which one node is in use."""
    size = {"GPU": 4, "accelerator_type:H100": 1}
    nodes = {"head": {"CPU": 1}, "h100-1": size, "h100-2": size}
    sketch = Sketch(nodes, {"head": ({"CPU": 1}, 1), "h100": (size, limit)}, max_workers, **more)
    sketch.actor("x", "h100-1", GPU=4)
    sketch.rows += [*staged.node_type("h100", 2, pending, (0, limit)), row, *others]
    if autoscaler == "none":
        sketch.types = None
    found = llm_fits(sketch.snapshot()._tables)[1]
    return found, sketch.snapshot()


UNNAMED = list(staged.node_type("gpu", limits=(0, 4), GPU=8))


@pytest.mark.parametrize(
    ("row", "cluster", "verdict", "numbers"),
    [
        ((2, 4, "H100"), {}, "fits", [8, 8, 4]),
        (((1, 4), 4), {}, "fits", [4, 8, 2, 4]),
        ((3, 4), {"pending": 1, "limit": 3}, "launching", [12, 8, 4]),
        ((3, 4), {"limit": 9}, "can_grow", [12, 8, 36]),
        ((4, 4), {"limit": 9, "max_workers": 3}, "too_large", [16, 12, 3, 1, 3]),
        ((3, 4), {"limit": None}, "short", [12, 8]),
        ((3, 4), {"limit": None, "autoscaler": "none"}, "too_large", [12, 8, 2, 1, 2]),
        ((1, 1, "L4"), {}, "too_large", [1, 0]),
        ((1, 1, "L4"), {"others": UNNAMED}, "short", [1, 0]),
        ((1, 8), {}, "fits", [8, 8, 4]),
        ((1, 8, None, "SGLang"), {}, "too_large", [8, 8, 8]),
    ],
)
def test_whether_the_cluster_is_large_enough(row, cluster, verdict, numbers):
    """The numbers are the GPUs needed, the GPUs there, and then those of the advice."""
    found, _ = fit(staged.processor(1, *row), **cluster)
    assert (found.verdict, numbers_in(found.message)) == (verdict, numbers)


@pytest.mark.parametrize(
    ("row", "cluster", "title", "words"),
    [
        ((2, 4, "H100"), {}, "Fits", "Needs 8 H100 GPUs; the cluster has 8, with 4 free now."),
        ((3, 4), {"pending": 1, "limit": 3}, "Node coming", "4 more are launching"),
        ((4, 4), {"limit": 9, "max_workers": 3}, "Only 3 of 4 replicas fit", "stops at 12"),
        ((1, 1, "L4"), {}, "Never fits", "Add nodes with such GPUs"),
    ],
)
def test_the_sentences_of_a_verdict(row, cluster, title, words):
    found, _ = fit(staged.processor(1, *row), **cluster)
    assert found.title == title and words in found.message


@given(
    st.integers(1, 4),
    st.sampled_from([1, 2, 4, 8]),
    st.sampled_from([None, "H100", "L4"]),
    st.fixed_dictionaries(
        {"limit": st.sampled_from([None, 2, 3]), "autoscaler": st.sampled_from(["v2", "none"])},
        optional={
            "draining": st.just({"h100-2": None}),
            "cluster": st.just({"limits_may_change": True}),
            "others": st.sampled_from([UNNAMED, [Node(node_id="new", name="new", state="ALIVE")]]),
        },
    ),
)
def test_the_verdict_is_that_of_will_fit(replicas, gpus, kind, cluster):
    found, snap = fit(staged.processor(1, replicas, gpus, kind), **cluster)
    bundle = {"GPU": 1} | ({f"accelerator_type:{kind}": 0.001} if kind else {})
    verdict = ipyray.will_fit([bundle] * replicas * gpus, cluster=snap)
    growing = "can_grow" if verdict.scaling == "can_launch" else "short"
    codes = {"node_draining": "short", "unknown": "unknown", "never_fits": "too_large"}
    assert found.verdict == (codes | {"needs_node": growing}).get(verdict.reason, "fits")
    assert (found.title == "Node draining") == (verdict.reason == "node_draining")
