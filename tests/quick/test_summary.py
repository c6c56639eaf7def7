"""What the summary at the top of a report says."""

import re
from html import unescape
from urllib.parse import parse_qsl

import ipyray
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.widgets.summary import markup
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
        (_, ran), (_, failed), *_ = sections(summary_of(monitor, tmp_path))
    assert [(text, x["at"][17:19]) for text, x in ran] == [
        *(("crash", "10"), ("long", "19"), ("old", "00"))
    ]
    assert [(x["failure_id"], x["at"][17:19]) for _, x in failed] == [
        *(("c", "07"), ("b", "03"), ("a", "00"))
    ]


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
