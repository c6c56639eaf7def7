"""What the summary at the top of a report says."""

import re
from datetime import timedelta
from html import unescape
from urllib.parse import parse_qsl

import pytest

import ipyray
from ipyray.backends.core.schema import Cluster
from ipyray.backends.core.tables import Reading, Tables
from ipyray.backends.subjects.autoscaler.schema import Instance
from ipyray.backends.subjects.insights import InsightBuilder
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.waiting.schema import ShownWait
from ipyray.widgets.summary import markup
from ipyray.widgets.summary.lines import Summary
from tests.support import staged
from tests.support.recordings import KEPT, START, stepped
from tests.support.staged_tasks import failure


def summary_of(cluster, folder, **options):
    return ipyray.report(cluster, folder / "run.html", **options).read_text().split("<main>")[0]


def sections(page):
    """For each of the four, its HTML and its links: the text, and the parts of the fragment."""
    return [
        (html, [(unescape(text), dict(parse_qsl(unescape(href)))) for href, text in links])
        for html in re.findall("<section>(.*?)</section>", page, re.DOTALL)
        for links in [re.findall('<a href="#(.*?)".*?>(.*?)</a>', html, re.DOTALL)]
    ]


def job(job_id, name, start, end=None, outcome=None):
    state = "FINISHED" if end else "RUNNING"
    return Job(
        job_id=job_id, name=name, state=state, start_time=start, end_time=end, outcome=outcome
    )


def test_each_line_of_the_demo_leads_to_a_moment_that_has_it(tmp_path):
    demo = ipyray.replay()
    ran, failed, waited, cost = (links for _, links in sections(summary_of(demo, tmp_path)))
    assert {link["job"] for _, link in ran} == set(demo.jobs.query("~is_internal").job_id)
    ids = {link["failure_id"]: link["at"] for _, link in failed if "failure_id" in link}
    assert set(ids) == set(ipyray.failures(demo).failure_id)
    for failure_id, at in ids.items():
        assert failure_id in set(ipyray.failures(demo.snapshot(at=at)).failure_id)
    assert any(link["tab"] == "Nodes" for _, link in failed)
    groups = [link for _, link in waited if "placement_group_id" in link]
    assert len(groups) > 1
    for link in groups:
        waiting = ipyray.explain(demo.snapshot(at=link["at"])).placement_group_id
        assert link["placement_group_id"] in set(waiting)
    (stall,) = (link for _, link in waited if link["tab"] == "Train")
    assert demo.snapshot(at=stall["at"]).train_runs.stalled_since.notna().all()
    assert set(ipyray.costs(demo).name.dropna()) < {text for text, _ in cost}


def test_failed_work_comes_first_and_work_from_before_the_recording_last(tmp_path):
    with stepped() as (monitor, show):
        for second in range(20):
            ending = (START + 9, "failed") if second >= 10 else ()
            jobs = [job("01", "old", START - 99, START - 9, "failed"), job("02", "long", START - 5)]
            failures = [failure("a", "earlier", "exception", [START - 20])]
            if second >= 3:
                fate = {"num_lost": 0, "num_recovered": 1, "has_retries": True}
                failures += [failure("b", "retried", "exception", [START + 2], **fate)]
            if second >= 7:
                failures += [failure("c", "lost", "exception", [START + 6])]
            show([*jobs, job("03", "crash", START, *ending), *failures], START + second)
        (ran_html, ran), (failed_html, failed), *_ = sections(summary_of(monitor, tmp_path))
    assert [(text, x["at"][17:19]) for text, x in ran] == [
        *(("crash", "10"), ("long", "19"), ("old", "00"))
    ]
    assert [(x["failure_id"], x["at"][17:19]) for _, x in failed] == [
        *(("c", "07"), ("b", "03"), ("a", "00"))
    ]
    for html in (ran_html, failed_html):
        assert ["<b>" in x for x in html.split("<li")[1:]] == [False, False, True]


def test_a_launch_that_failed_earlier_does_not_hide_one_in_the_recording(tmp_path):
    old, new = (
        Instance(instance_id=name, node_type="l4", state="failed", since=START + second)
        for name, second in (("old", -9), ("new", 1))
    )
    with stepped() as (monitor, show):
        show([old], START)
        show([old, new], START + 2)
        _, (_, failed), *_ = sections(summary_of(monitor, tmp_path))
    assert [x["instance_id"] for _, x in failed] == ["new"]


def test_a_failure_that_is_later_put_down_to_another_is_listed_once(tmp_path):
    cause, victim = (failure(x, x, "exception", [START]) for x in ("cause", "victim"))
    with stepped() as (monitor, show):
        show([victim, failure("forgotten", "step", "exception", [START])], START)
        show([cause, victim.replace(caused_by="cause")], START + 1)
        _, (_, failed), *_ = sections(summary_of(monitor, tmp_path))
    assert {x["failure_id"] for _, x in failed} == {"cause", "forgotten"}


@pytest.mark.parametrize(
    ("session", "jobs_at", "failed_at", "errors"),
    [(None, ["09"], ["10"], 1), ("s", ["29"], ["10"], 0), ("new", ["09", "29"], ["20", "10"], 1)],
    ids=["for good", "for a while", "until a restart"],
)
def test_a_cluster_that_stops_answering(tmp_path, session, jobs_at, failed_at, errors):
    with stepped() as (monitor, show):
        for second in range(30):
            is_out = second >= 10 and (second < 20 or not session)
            problem = "No answer from secret-host. Run `ray status`." if is_out else None
            rows = [job("01", "long", START - 5)]
            show(rows, START + second, session if second >= 20 else "s", problem)
        (ran_html, ran), (html, failed), *_ = sections(summary_of(monitor, tmp_path))
        assert "secret-host" not in summary_of(monitor, tmp_path, redact=True, overwrite=True)
    assert sorted(x["at"][17:19] for _, x in ran) == jobs_at
    assert ran_html.count('"Still running at the end') == jobs_at.count("29")
    assert [x["at"][17:19] for _, x in failed] == failed_at
    assert html.count('class="error"') == errors
    assert "<code>ray status</code>" in html


def test_a_job_whose_command_never_started_is_not_said_to_run(tmp_path):
    with stepped() as (monitor, show):
        show([job("01", "huge", START - 5).replace(is_pending=True)], START)
        (ran, _), *_ = sections(summary_of(monitor, tmp_path))
    assert "Not yet started" in ran and "running" not in ran


def test_two_waits_with_no_known_start_are_not_taken_for_one():
    waits = InsightBuilder().added(ipyray.replay().snapshot()._tables, START)[ShownWait]
    wait = next(x for x in waits.values() if x.is_held_up).replace(since=None)
    summary = Summary()
    for second in range(100):
        tables = Tables.of([Cluster(session="s"), *[wait] * (second <= 6 or 80 <= second <= 89)])
        summary.add(Reading(tables, START + second, START + second), tables)
    assert [(x.time - START, x.moment - START) for x in summary._waited().lines] == [(80, 89)]


def test_a_long_list_is_folded_and_cut(tmp_path):
    with stepped() as (monitor, show):
        show([failure(f"f{x}", f"step{x}", "exception", [START]) for x in range(60)], START)
        _, (html, links), *_ = sections(summary_of(monitor, tmp_path))
    assert len(links) == markup.MAX_LINES
    assert html.partition("<details>")[0].count("<li") == markup.SHOWN_LINES
    assert re.findall(r"(\d+) more", html) == ["56", "10"]


def test_it_claims_that_nothing_failed_only_if_that_was_read(tmp_path):
    with stepped() as (monitor, show):
        show([staged.resource("CPU", 1)], START)
        _, (known, _), _, (_, costs) = sections(summary_of(monitor, tmp_path))
    _, (unknown, _), *_ = sections(
        summary_of(KEPT / "v1-constructed.ipyray", tmp_path, overwrite=True)
    )
    assert "Nothing failed" in known and "Nothing failed" not in unknown
    assert costs == []


def test_a_redacted_summary_has_no_name(tmp_path):
    demo = ipyray.replay()
    names = {*demo.jobs.name, *demo.train_runs.name, *ipyray.failures(demo).name, "critic"}
    plain, redacted = (summary_of(demo, tmp_path, redact=x, overwrite=True) for x in (False, True))
    assert {name for name in names if name in plain} == names
    assert not {name for name in names if name in redacted}
    assert [len(x) for _, x in sections(redacted)] == [len(x) for _, x in sections(plain)]


def test_the_demos_recording_has_a_wait_a_failure_a_stall_and_a_bottleneck():
    demo = ipyray.replay()
    seconds = range(0, int((demo.end - demo.start).total_seconds()), 5)
    moments = [demo.snapshot(at=demo.start + timedelta(seconds=x)) for x in seconds]
    kinds = {kind for snap in moments for kind in ipyray.alerts(snap).kind}
    assert {"never_fits", "failure", "stalled"} <= kinds
    assert "MapBatches(Captioner)" in {x for snap in moments for x in snap.datasets.bottleneck}
