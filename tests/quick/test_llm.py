"""Batch telemetry as Ray writes it, and what follows for clusters of several kinds."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ipyray.backends import model
from ipyray.backends.collector.llm import processor_rows
from ipyray.backends.gcs.llm_telemetry import Telemetry, parse_telemetry
from ipyray.backends.insights.llm_fit import llm_fits
from ipyray.backends.model import Tables
from tests.support import staged
from tests.support.shapes import Shapes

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
    seats = shapes.recognised().seats
    rows = [staged.processor(i, 1, 2, kind) for i, kind in enumerate(accelerators)]
    assert [row.replicas_placed for row in processor_rows(Telemetry(rows), seats)] == placed


def fit(row, *, autoscaler="v2", pending=0, limit=2, max_workers=None, others=()):
    """Two nodes with four H100s each, of which one node is in use."""
    size = {"GPU": 4, "accelerator_type:H100": 1}
    rows = [model.Cluster(autoscaler=autoscaler, max_workers=max_workers), row, *others]
    rows += [*staged.node_type("head", 1, limits=(1, 1), CPU=1)]
    rows += [*staged.node_type("h100", 2, pending, (0, limit), **size)]
    for name, used in (("a", 4), ("b", 0)):
        rows += [
            *staged.node(name, 4, used),
            staged.resource("accelerator_type:H100", 1, node=name),
        ]
    found = llm_fits(Tables.of(rows))[1]
    return found.title, found.message


UNNAMED = list(staged.node_type("gpu", limits=(0, 4), GPU=8))


@pytest.mark.parametrize(
    ("row", "cluster", "title", "words"),
    [
        ((2, 4, "H100"), {}, "Fits", "Needs 8 H100 GPUs; the cluster has 8, with 4 free now."),
        (((1, 4), 4), {}, "Fits", "enough for 2 of up to 4 replicas"),
        ((3, 4), {"pending": 1, "limit": 3}, "Node coming", "4 more are launching"),
        ((3, 4), {"limit": 9}, "Needs more nodes", "can grow to 36"),
        ((4, 4), {"limit": 9, "max_workers": 3}, "Only 3 of 4 replicas fit", "stops at 12"),
        ((3, 4), {"limit": None}, "Not yet", "not known"),
        ((3, 4), {"limit": None, "autoscaler": "none"}, "Only 2 of 3 replicas fit", "has 8"),
        ((1, 1, "L4"), {}, "Never fits", "Add nodes with such GPUs"),
        ((1, 1, "L4"), {"others": UNNAMED}, "Not yet", "not known"),
        ((1, 8), {}, "Fits", "Needs 8 GPUs"),
        ((1, 8, None, "SGLang"), {}, "Never fits", "8 to a node"),
    ],
)
def test_whether_the_cluster_is_large_enough(row, cluster, title, words):
    found = fit(staged.processor(1, *row), **cluster)
    assert found[0] == title and words in found[1]
