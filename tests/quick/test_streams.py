"""What is sent arrives: from the collector to the kernel, and from the kernel to the browser."""

from hypothesis import given
from hypothesis import strategies as st

from ipyray.backends import model
from ipyray.backends.model import ROW_TYPES, Tables
from ipyray.backends.model.stream import Follower, decode, encode
from ipyray.backends.model.tables import difference
from ipyray.backends.monitor.history import Sample
from ipyray.widgets.document import Composer, Patcher, as_packed
from ipyray.widgets.past import Past, past_sections
from tests.support import staged
from tests.support.documents import in_the_browser

names = st.sampled_from(["a", "b", "__proto__", "é\n\u2028"])
rows = st.one_of(
    st.builds(model.Job, job_id=names, state=names, start_time=st.none(), end_time=st.floats(0, 9)),
    st.builds(model.ActorResource, actor_id=names, resource=names, amount=st.floats(-9, 9)),
    st.builds(
        model.Actor, actor_id=names, class_name=names, state=names, gpu_ids=st.tuples(st.just(1))
    ),
)
moments = st.lists(st.lists(rows, max_size=8).map(Tables.of), min_size=1, max_size=8)


@given(moments)
def test_changes_rebuild_every_moment(moments):
    sent, eager, lazy = None, Follower(), Follower()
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
    (follower := Follower()).add(*decode(lines))
    assert follower.tables() == tables


@given(moments)
def test_base_and_patch_are_whole_at_every_moment(moments):
    composer, patcher = Composer(), Patcher(as_packed)
    for tables in moments:
        patcher.update(composer.compose(tables, 0))
        fresh = Patcher()
        fresh.update(Composer().compose(tables, 0))
        assert in_the_browser(patcher) == in_the_browser(fresh)


def test_history_is_sent_as_stretches_with_its_gaps():
    low, high = {("CPU",): (1,), ("GPU",): (5,)}, {("CPU",): (2,), ("GPU",): (5,)}
    samples = [Sample(0, 1, low), Sample(1, 1, low), Sample(2, 1, high), Sample(9, 1, high)]
    sent = past_sections({"resources": samples})["past_resources"]
    assert sorted(sent.values(), key=lambda stretch: stretch[:2]) == [
        ["CPU", 0, 2, 1],
        ["CPU", 2, 3, 2],
        ["CPU", 9, None, 2],
        ["GPU", 0, 3, 5],
        ["GPU", 9, None, 5],
    ]


@given(st.lists(st.tuples(st.integers(1, 200), st.booleans(), st.integers(0, 2)), min_size=1))
def test_history_in_pieces_draws_as_the_whole_does(steps):
    def drawn(sections):
        stretches = sections["past_resources"].values()
        return {t: x for _, start, end, x in stretches for t in range(start, end or clock)}

    past, samples, clock = Past(), [], 0
    for span, gap, value in steps:
        samples.append(Sample(clock := clock + 7 * gap, span, {("CPU",): (value,)}))
        clock += span
        sections = past.sections({"resources": samples})
    assert drawn(sections) == drawn(past_sections({"resources": samples}))


@given(moments, st.integers(1, 7))
def test_the_short_cut_to_a_difference_finds_all_of_it(moments, step):
    follower, seen = Follower(), []
    for old, new in zip([None, *moments], moments, strict=False):
        follower.add(*decode(encode(old, new, 0)))
        seen.append(follower.tables())
    for old, new in zip(seen, seen[step:], strict=False):
        for kind in ROW_TYPES.values():
            put, drop = difference(old[kind], new[kind])
            all_put, all_drop = difference(dict(old[kind]), dict(new[kind]))
            assert (put, set(drop)) == (all_put, set(all_drop))
