import psutil

import ipyray
from ipyray._demo.processes import members
from tests.support.frames import one, rows
from tests.support.waiting import soon


def test_a_second_call_gives_the_running_demo(demo):
    assert ipyray.demo() is demo and repr(demo) == "<Demo, running>"


def test_something_happens_in_every_view(monitor):
    @soon(monitor, 300)
    def snap(snap):
        assert rows(snap.train_attempts, "status")[-1:] == ["FINISHED"]

    assert "ERRORED" in rows(snap.train_attempts, "status")
    assert one(snap.node_types, "failed_launches", node_type="l4") >= 2
    assert "a10-1" in set(snap.nodes.name)
    assert one(snap.actors, "pool", "rank_source", role="RewardModel") == ("reward", "inferred")
    assert len(snap.llm_processors) == 3
    policy = one(snap.placement_groups, "placement_group_id", pool="policy", framework="ipyray")
    sharing = snap.actors.query(f"placement_group_id == '{policy}' and state == 'ALIVE'").groupby(
        "bundle_index"
    )
    assert list(sharing.class_name.agg(sorted)) == [["Rollout", "Trainer"]] * 4


def test_it_listens_and_talks_on_loopback_alone(demo):
    hosts = set()
    for process in members(demo._cluster.session):
        try:
            connections = process.net_connections("inet")
        except psutil.NoSuchProcess:
            continue
        hosts |= {end.ip for link in connections for end in (link.laddr, link.raddr) if end}
    assert "127.0.0.1" in hosts and hosts <= {"127.0.0.1", "::ffff:127.0.0.1", "::1"}
