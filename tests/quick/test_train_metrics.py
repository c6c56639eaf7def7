"""The lines of Train's reports, and the thinning of long runs."""

import math

import pytest

from ipyray.backends.core import limits
from ipyray.backends.subjects.train.metrics import MetricStore, thin_largest
from ipyray.backends.subjects.train.report_lines import Report, parse_report
from ipyray.backends.subjects.train.report_sources import (
    cut_checkpoints,
    cut_metrics,
    unread_reports,
)
from ipyray.backends.subjects.train.schema import TrainCheckpoint
from tests.support.scripted_run import ScriptedRun, log_line, report_line


def metrics_of(text, secrets=()):
    return parse_report(report_line(5, 1, text), secrets).metrics


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3", 3),
        ("-1.5e-07", -1.5e-7),
        ("-inf", -math.inf),
        ("np.float32(0.5)", 0.5),
        ("np.float64(inf)", math.inf),
        ("np.int64(7)", 7),
        ("tensor(0.5)", 0.5),
        ("tensor(2.)", 2),
        ("tensor(0.5000, device='cuda:0', grad_fn=<NllLossBackward0>)", 0.5),
        ("tensor([0.5], dtype=torch.float16)", 0.5),
        ("array(0.5, dtype=float32)", 0.5),
        ("Array([[0.5]],      dtype=float32)", 0.5),
        ("<tf.Tensor: shape=(), dtype=float32, numpy=0.5>", 0.5),
        ("Decimal('0.5')", 0.5),
    ],
)
def test_a_number_however_it_is_printed(text, value):
    assert metrics_of(f"{{'a': {text}, 'b': {text}}}") == {"a": value, "b": value}


@pytest.mark.parametrize(
    "text",
    [
        *(
            "None",
            "True",
            "'0.5'",
            "(1+2j)",
            "[1, 2]",
            "{1, 2}",
            "Fraction(1, 3)",
            "info",
            "1 days",
        ),
        *("array([1., 2.])", "tensor([1., 2.], device='cuda:0')", "datetime.timedelta(5)"),
        *("""'x, "c": 1}'""", r"""'\', \'c\': 1'""", "<Foo a, b>", "[{'c': 1}]", "exit(1)"),
    ],
)
def test_anything_else_is_left_out_and_hides_nothing(text):
    assert metrics_of(f"{{'z': 1, 'a': {text}, 'b': 2}}") == {"z": 1, "b": 2}


def test_nested_dicts():
    text = "{'a': {'b': {1: 2}, 'c': 3}, 'd': defaultdict(<class 'float'>, {'e': 4}), \"f'\": 5}"
    assert metrics_of(text) == {"a/b/1": 2, "a/c": 3, "d/e": 4, "f'": 5}
    assert metrics_of("{'a': " * 100_000 + "1" + "}" * 99_999 + ", 'b': 2}") == {"b": 2}


def test_secrets_are_masked():
    found = metrics_of({"password": 123456, "loss_per_token": 1, "for s3cr3t": 2}, ("s3cr3t",))
    assert found == {"loss_per_token": 1, "for ***": 2}
    path = parse_report(report_line(5, 1, {}, "s3://me:s3cr3t@host/a (1), b")).checkpoint
    assert "s3cr3t" not in path and path.endswith("@host/a (1), b")


def codes(problems):
    return [problem.code for problem in problems]


def test_a_new_wording_still_gives_the_time_and_is_stated():
    run = ScriptedRun()
    run.reports.read([log_line(run.now, "Reporting training result 1: loss is 0.5")], run.now)
    assert run.row().last_report_time == run.now
    assert "reports_not_understood" in codes(unread_reports([run.watched], ray_logs_reports=True))
    old = ScriptedRun(has_lines=False).watched
    assert codes(unread_reports([old], ray_logs_reports=False)) == ["reports_not_logged"]


def filled(count, attempts=1, name="run"):
    store = MetricStore(name)
    for number in range(count):
        odd = {777: 99.0, 20_001: -99.0, 12_345: math.nan}
        metrics = {"loss": odd.get(number, math.sin(number)), "step": number}
        store.add(
            number * attempts // count, Report(number % (count // attempts), 5, None, metrics)
        )
    return store


def test_a_run_within_the_limit_is_whole_and_a_report_adds_only_its_own_rows():
    store = filled(limits.MAX_RUN_METRIC_VALUES // 2 - 1)
    before = store.rows()
    assert store.rows() is before
    store.add(0, Report(10**6, 5, None, {"loss": 1, "step": 2}))
    assert len(store.rows()) == limits.MAX_RUN_METRIC_VALUES and not store.is_thinned
    assert all(store.rows()[key] is row for key, row in before.items())


@pytest.mark.parametrize("attempts", [1, 5, 25_000])
def test_thinning_keeps_the_extremes_and_the_last_value(attempts):
    store = filled(50_000, attempts)
    rows = store.rows().values()
    assert store.is_thinned and len(rows) == store.size <= limits.MAX_RUN_METRIC_VALUES
    assert {99, -99, None} < {x.value for x in rows if x.metric == "loss"}
    assert {0, 49_999} < {x.value for x in rows if x.metric == "step"}


def test_all_runs_share_a_limit_and_the_largest_give_way():
    stores = [filled(count) for count in (14_000, 14_000, 14_000, 100)]
    thin_largest(stores)
    assert sum(len(x.rows()) for x in stores) <= limits.MAX_METRIC_VALUES
    assert not stores[-1].is_thinned


def test_every_cut_is_stated():
    run = ScriptedRun(1)
    assert cut_metrics([run.watched]) == cut_checkpoints([run.watched]) == []
    for _ in range(limits.MAX_RUN_CHECKPOINTS + 1):
        run.step(1, dict.fromkeys(range(limits.MAX_RUN_METRICS + 1), 1), "/a")
    assert codes(cut_metrics([run.watched])) == ["metrics_thinned", "metrics_cut"]
    assert codes(cut_checkpoints([run.watched])) == ["checkpoints_cut"]
    assert run.row().metrics_thinned and run.tables().rows(TrainCheckpoint)[0].report == 2


def test_a_checkpoint_on_a_filesystem_whose_name_has_a_comma():
    line = report_line(1000, 1, "{'loss': 0.5}", "bucket/run")
    report = parse_report(line.replace(b"=local", b"=py::fsspec+('s3', 's3a')"))
    assert (report.checkpoint, report.metrics) == ("bucket/run", {"loss": 0.5})
