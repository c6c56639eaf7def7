"""What is sent arrives: from the collector to the kernel, and from the kernel to the browser."""

import gc
import json

from hypothesis import given
from hypothesis import strategies as st

from ipyray.backends.core.changes import ChangeApplier, decode, encode
from ipyray.backends.core.tables import Tables, difference
from ipyray.backends.monitor.history import Sample
from ipyray.backends.monitor.packing_applier import PackingApplier
from ipyray.backends.subjects.actors.schema import Actor, ActorResource
from ipyray.backends.subjects.jobs.schema import Job
from ipyray.backends.subjects.registry import ROW_TYPES
from ipyray.widgets.transport.charts import Charts, ChartStep, chart_steps
from ipyray.widgets.transport.patches import Patcher
from tests.support import staged
from tests.support.documents import in_the_browser

names = st.sampled_from(["a", "b", "__proto__", "é\n\u2028"])
rows = st.one_of(
    st.builds(Job, job_id=names, state=names, start_time=st.none(), end_time=st.floats(0, 9)),
    st.builds(ActorResource, actor_id=names, resource=names, amount=st.floats(-9, 9)),
    st.builds(Actor, actor_id=names, class_name=names, state=names, gpu_ids=st.tuples(st.just(1))),
)
moments = st.lists(st.lists(rows, max_size=8).map(Tables.of), min_size=1, max_size=8)


@given(moments)
def test_changes_rebuild_every_moment(moments):
    sent, eager, lazy = None, ChangeApplier(ROW_TYPES), ChangeApplier(ROW_TYPES)
    for tables in moments:
        lines, sent = list(encode(sent, tables, 0)), tables
        assert all(line.count(b"\n") == 1 for line in lines)
        for follower in (eager, lazy):
            follower.add(*decode(lines))
        assert all(eager.tables()[kind] == tables[kind] for kind in ROW_TYPES.values())
    assert all(lazy.tables()[kind] == sent[kind] for kind in ROW_TYPES.values())


def test_a_large_change_is_cut_into_lines_and_counts_only_when_whole():
    tables = Tables.of(staged.large(64))
    lines = list(encode(None, tables, 0))
    assert len(lines) > 2 and list(decode(lines[:-1])) == []
    (follower := ChangeApplier(ROW_TYPES)).add(*decode(lines))
    assert follower.tables() == tables


@given(moments)
def test_base_and_patch_are_whole_at_every_moment(moments):
    """The steady rows make the base large enough for patches to be worth sending."""
    steady = Tables.of(row for n in range(300) for row in staged.node(f"{n**9:x}"))
    applier, patcher, sent = PackingApplier(), Patcher(), None
    for tables in (steady | tables for tables in moments):
        for line in encode(sent, sent := tables, 0):
            applier.add(json.loads(line))
        patcher.update(applier.tables())
        assert in_the_browser(patcher) == {k: rows for k, rows in tables.by_name.items() if rows}


def test_the_kernel_keeps_no_rows_for_the_garbage_collector_to_visit():
    def rows():
        return sum(isinstance(x, Actor) for x in gc.get_objects())

    with staged.staged(staged.large(8)) as monitor:
        snap, before = monitor.snapshot(), rows()
        count = len(snap.actors)
        assert rows() - before == count > 0


def test_history_is_sent_as_stretches_with_its_gaps():
    low, high = {("CPU",): (1,), ("GPU",): (5,)}, {("CPU",): (2,), ("GPU",): (5,)}
    samples = [Sample(0, 1, low), Sample(1, 1, low), Sample(2, 1, high), Sample(9, 1, high)]
    sent = ([x.name, x.start, x.end, *x.values] for x in chart_steps("resources", samples))
    assert sorted(sent, key=lambda step: step[:2]) == [
        ["CPU", 0, 2, 1],
        ["CPU", 2, 3, 2],
        ["CPU", 9, None, 2],
        ["GPU", 0, 3, 5],
        ["GPU", 9, None, 5],
    ]


@given(st.lists(st.tuples(st.integers(1, 200), st.booleans(), st.integers(0, 2)), min_size=1))
def test_history_in_pieces_draws_as_the_whole_does(steps):
    def drawn(steps):
        return {t: x.values for x in steps for t in range(int(x.start), int(x.end or clock))}

    charts, samples, clock = Charts(), [], 0
    for span, gap, value in steps:
        samples.append(Sample(clock := clock + 7 * gap, span, {("CPU",): (value,)}))
        clock += span
        pieces = charts.tables({"resources": samples})[ChartStep].values()
    assert drawn(pieces) == drawn(chart_steps("resources", samples))


@given(moments, st.integers(1, 7))
def test_the_short_cut_to_a_difference_finds_all_of_it(moments, step):
    follower, seen = ChangeApplier(ROW_TYPES), []
    for old, new in zip([None, *moments], moments, strict=False):
        follower.add(*decode(encode(old, new, 0)))
        seen.append(follower.tables())
    for old, new in zip(seen, seen[step:], strict=False):
        for kind in ROW_TYPES.values():
            put, drop = difference(old[kind], new[kind])
            all_put, all_drop = difference(dict(old[kind]), dict(new[kind]))
            assert (put, set(drop)) == (all_put, set(all_drop))
