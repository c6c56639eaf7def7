"""A Monitor that cannot give fresh data says so, and a fork does no harm to its parent."""

import copy
import multiprocessing
import os
import pickle
import subprocess
import threading
import time
import warnings
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest

import ipyray
from ipyray.backends.monitor import child_process, supervisor, watcher
from ipyray.backends.subjects.placement.schema import Bundle, BundleResource, PlacementGroup
from tests.support import staged
from tests.support.processes import collectors
from tests.support.recordings import START, counting, stepped
from tests.support.waiting import eventually

pytestmark = pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")

FORK = multiprocessing.get_context("fork")
ROWS = [
    staged.resource("CPU", 8, 2),
    *staged.node("only"),
    PlacementGroup(placement_group_id="g", name="big", state="PENDING", strategy="PACK"),
    Bundle(placement_group_id="g", bundle_index=0, node_id=None),
    BundleResource(placement_group_id="g", bundle_index=0, resource="CPU", total=99, used=0),
]


def in_a_fork(work):
    """Returns what `work` returns in a forked worker, and the warnings that it gave."""
    reader, writer = FORK.Pipe(duplex=False)

    def run():
        with warnings.catch_warnings(record=True) as given:
            warnings.simplefilter("always")
            writer.send((work(), [str(x.message) for x in given if x.category is UserWarning]))

    worker = FORK.Process(target=run)
    worker.start()
    writer.close()
    try:
        assert reader.poll(60), "The forked worker hangs."
        return reader.recv()
    finally:
        worker.kill()
        worker.join()


@pytest.fixture
def monitor():
    with stepped() as (monitor, show):
        show(ROWS, START)
        yield monitor


def test_an_inherited_monitor_says_that_it_is_stale(monitor):
    def look():
        return repr(monitor), monitor.snapshot(), ipyray.explain(monitor).reason.tolist()

    (text, snap, reasons), _ = in_a_fork(look)
    assert "stale" in text and "watching" not in text
    assert snap.sources.stale.all() and snap.summary() == "2/8 CPUs, 0/0 GPUs; stale"
    assert snap.sources.problem.str.contains(r"fork.*ipyray\.watch\(monitor\)").all()
    assert (reasons, snap.time.timestamp()) == (["unknown"], START)

    text, snap, reasons = look()
    assert (text, reasons) == ("<Monitor of staged:1, watching>", ["never_fits"])
    assert not snap.sources.stale.any()


def test_frames_that_have_no_stale_column_warn_in_a_fork(monitor):
    view = ipyray.ResourceUsage(monitor)
    for read in (monitor.history, lambda: view.frame, lambda: ipyray.unused(monitor)):
        _, (warning,) = in_a_fork(read)
        assert "inherited through a fork" in warning
    (data, _), _ = in_a_fork(view._repr_mimebundle_)
    assert "stale" in data["text/plain"] and "inherited through a fork" in data["text/html"]
    view.close()


def test_a_fork_before_the_first_reading_is_told_the_cause():
    def read():
        with pytest.raises(ipyray.IpyrayError) as raised:
            monitor.snapshot()
        return str(raised.value)

    with stepped() as (monitor, _):
        assert "inherited through a fork" in in_a_fork(read)[0]


def test_a_monitor_that_was_closed_before_the_fork_is_just_closed(monitor):
    monitor.close()
    (text, snap), given = in_a_fork(lambda: (repr(monitor), monitor.snapshot()))
    assert (text, given) == ("<Monitor of staged:1, closed>", [])
    assert snap.sources.stale.all() and snap.sources.problem_codes[0] == ("closed",)


def test_a_fork_can_save_and_close_without_touching_the_parents_recording(tmp_path):
    def save_and_close():
        monitor.save(tmp_path / "copy")
        monitor.close()
        return repr(monitor), monitor.snapshot().sources.stale.all()

    def hold_the_locks():
        with monitor._recorder._lock, monitor._watcher.lock:
            held.set()
            forked.wait()

    held, forked = threading.Event(), threading.Event()
    with stepped(tmp_path / "run") as (monitor, show):
        for second in range(10):
            show([staged.resource("CPU", 10, second)], START + second)
            if second == 4:
                threading.Thread(target=hold_the_locks).start()
                held.wait()
                try:
                    assert in_a_fork(save_and_close)[0] == ("<Monitor of staged:1, closed>", True)
                finally:
                    forked.set()
    assert list(ipyray.replay(tmp_path / "copy").history().used) == list(range(5))
    assert list(ipyray.replay(tmp_path / "run").history().used) == list(range(10))


def test_a_fork_while_the_collector_starts_does_not_keep_its_pipes_open():
    """The fork is asked for after Popen has made the pipes, and before it has closed its ends."""
    starting, forked = threading.Event(), threading.Event()

    def slow_start(*arguments, start=subprocess.Popen._execute_child):
        starting.set()
        forked.wait(1)  # it cannot come yet, unless forks are not held back
        return start(*arguments)

    worker = FORK.Process(target=time.sleep, args=(600,), daemon=True)
    with (
        mock.patch.object(subprocess.Popen, "_execute_child", slow_start),
        ipyray.watch() as cluster,
    ):
        problems, own = [], cluster._watcher
        own.listeners.append(lambda: problems.append(own.latest.tables.cluster.problem_codes))
        starting.wait()
        worker.start()
        forked.set()
        try:
            eventually(collectors)[0].kill()
            eventually(lambda: ("collector_ended",) in problems, 30)
        finally:
            worker.kill()
            worker.join()


def test_a_collector_can_be_started_in_a_fork():
    def start():
        with ThreadPoolExecutor() as pool:
            process = pool.submit(child_process.ChildProcess, supervisor.MODULE).result()
        return process.finish()

    assert in_a_fork(start)[0] == "signal 9"


def test_forked_workers_can_read_one_replay_at_the_same_time(tmp_path):
    """A fork shares the position in each open file, so reading must not depend on it."""
    replay = ipyray.replay(counting(tmp_path / "run", 200))
    file = replay._recorded().recording._file._file
    position = os.lseek(file.fileno(), 0, os.SEEK_CUR)
    assert in_a_fork(lambda: list(replay.history().used)) == (list(range(200)), [])
    replay.snapshot(at=0)
    assert os.lseek(file.fileno(), 0, os.SEEK_CUR) == position


def test_a_collector_that_has_gone_silent_makes_the_monitor_stale():
    with stepped() as (monitor, show):
        show(ROWS, START)
        with mock.patch.object(watcher.time, "time", return_value=time.time() + 60):
            snap = monitor.snapshot()
            assert snap.sources.stale.all() and "collector_silent" in snap.sources.problem_codes[0]
            assert repr(monitor) == "<Monitor of staged:1, watching; stale>"
            show(ROWS, START + 60)
            assert not monitor.snapshot().sources.stale.any()


def test_the_repr_says_when_the_cluster_does_not_answer():
    with stepped() as (monitor, show):
        show(ROWS, START)
        show(ROWS, START + 1, problem="No answer.")
        assert repr(monitor) == "<Monitor of staged:1, watching; stale>"


@pytest.mark.parametrize("duplicate", [pickle.dumps, copy.deepcopy])
def test_what_cannot_be_pickled_says_what_to_send_instead(monitor, duplicate):
    with pytest.raises(ipyray.IpyrayError, match=r"Monitor cannot be pickled.*snapshot\(\)"):
        duplicate(monitor)
    with pytest.raises(TypeError, match=r"Replay cannot be pickled.*path"):
        duplicate(ipyray.replay())
