"""`costs()` and `report()` reach the history of a view that was opened with no Monitor."""

import pytest

import ipyray
from ipyray.backends.monitor.supervisor import Supervisor
from tests.support import staged
from tests.support.waiting import eventually


@pytest.fixture
def any_address_is_staged(monkeypatch):
    def shared(options):
        supervisor = staged.StagedSupervisor(options)
        supervisor.rows = list(staged.node("head", gpus=2))
        return supervisor

    monkeypatch.setattr(Supervisor, "shared", shared)


def watched(cluster):
    return ipyray.costs(cluster).attrs["watched_seconds"]


@pytest.mark.filterwarnings("ignore:None of this time was watched")
@pytest.mark.parametrize("address", [None, "staged:1"])
def test_an_open_view_lends_its_history_and_goes_on(any_address_is_staged, address):
    view = ipyray.dashboard(address, interval=0.2)
    try:
        first = eventually(lambda: watched(view))
        eventually(lambda: watched(address) > first)
        assert ipyray.costs(address).gpu_hours.sum() > 0
        assert watched("other:1") == 0
    finally:
        view.close()
    assert watched(address) == 0
    with pytest.raises(ipyray.IpyrayError, match="closed"):
        ipyray.costs(view)


def test_a_view_of_a_recording_stands_for_the_recording(tmp_path):
    view = ipyray.Failures(replay := ipyray.replay())
    assert ipyray.costs(view).equals(ipyray.costs(replay))
    assert "What failed" in ipyray.report(view, tmp_path / "run.html").read_text()
    view.close()
