"""Monitors that share a collector. The test gives each reading, or the real collector runs."""

import ipyray
from ipyray._demo.machines import free_ports
from ipyray.backends.core.schema import Cluster
from ipyray.backends.core.tables import Tables
from ipyray.backends.monitor import watcher
from ipyray.backends.monitor.options import Options
from ipyray.backends.monitor.supervisor import Supervisor
from tests.support.processes import collectors
from tests.support.waiting import eventually

LIVE = Tables.of([Cluster(session="s", address="old:1")])


class ByHand(Supervisor):
    def _run(self, stop):
        stop.wait()

    def send(self, tables):
        self._publish(self._stop, tables, self.request.serial, 1000.0)

    def watch(self):
        return ipyray.Monitor(watcher.Watcher(self.options, supervisor=self))


def test_a_new_monitor_is_not_given_another_monitors_dead_cluster():
    supervisor = ByHand(Options(address="old:1"))
    with supervisor.watch() as first:
        supervisor.send(LIVE)
        with supervisor.watch() as second:
            supervisor.send(LIVE.stale("The head is gone."))
            sessions = [x._watcher.latest.tables.cluster.session for x in (first, second)]
            assert sessions == ["s", None] and second._watcher.watched is None


def test_a_snapshot_waits_for_the_new_cluster_whoever_noticed_the_move(monkeypatch):
    monkeypatch.setenv("RAY_ADDRESS", "old:1")
    supervisor, waited = ByHand(Options()), []
    with supervisor.watch() as monitor:
        monkeypatch.setenv("RAY_ADDRESS", "new:1")
        supervisor.send(LIVE)  # the supervisor notices the move after this reading
        monkeypatch.setattr(supervisor.changed, "wait_for", lambda done, _: waited.append(done))
        monitor._watcher.settled()
        assert not waited[0]()
        supervisor.send(LIVE)
        assert waited[0]()


def test_a_new_monitor_replaces_a_collector_that_hangs(monkeypatch):
    address = f"127.0.0.1:{free_ports(1)[0]}"
    with ipyray.watch(address) as first:
        first._watcher.settled()
        (hung,) = collectors()
        hung.suspend()
        monkeypatch.setattr(watcher, "MAX_SILENCE", -2)
        with ipyray.watch(address) as second:
            assert "connection_refused" in second._watcher.settled(60).tables.cluster.problem_codes
            eventually(lambda: len(collectors()) == 1 and hung not in collectors())


def test_turning_on_the_log_starts_a_collector_that_writes_to_it(monkeypatch, tmp_path):
    before = Supervisor.shared(Options())
    monkeypatch.setattr("ipyray.backends.monitor.supervisor.open_log_file", lambda: None)
    monkeypatch.setenv("IPYRAY_LOG", str(tmp_path / "ipyray.log"))
    assert Supervisor.shared(Options()) is not before
