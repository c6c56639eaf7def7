"""When a view keeps its cluster polled, under IPython's real events and a clock of our own."""

import gc
from types import SimpleNamespace

import pytest
from IPython.core.events import EventManager, available_events

import ipyray
from ipyray.widgets.transport import live, viewers
from tests.support import staged


@pytest.fixture
def kernel(monkeypatch):
    shell = SimpleNamespace(now=0.0)
    shell.events = EventManager(shell, available_events)
    monkeypatch.setattr(viewers, "get_ipython", lambda: shell)
    monkeypatch.setattr(viewers, "time", SimpleNamespace(monotonic=lambda: shell.now))
    monkeypatch.setattr(viewers, "kernel", viewers._Kernel())
    monkeypatch.setattr(live, "kernel", viewers.kernel)
    shell.events.trigger("post_run_cell", None)
    return shell


def wait(kernel, view, seconds):
    for _ in range(seconds):
        kernel.now += 1
        view._channel._on_reading()
    return view._channel.watcher.held


@pytest.mark.parametrize("work", ["run_cell", "execute"])
def test_silence_does_not_count_while_a_cell_or_a_callback_runs(kernel, work):
    view = ipyray.BundleMap(staged.staged([], interval=60))
    kernel.events.trigger(f"pre_{work}")
    assert wait(kernel, view, 100)
    kernel.events.trigger(f"post_{work}")
    assert wait(kernel, view, 25) and not wait(kernel, view, 10)
    view.close()


def test_a_view_that_was_never_shown_does_not_revive_a_forgotten_monitor(kernel):
    view = ipyray.BundleMap(staged.staged([], interval=60))
    gc.collect()
    assert not wait(kernel, view, 40)
    kernel.events.trigger("pre_run_cell", None)
    assert not view._channel.watcher.held
    assert view.frame.empty and view._channel.watcher.held
    view.close()


def test_a_request_for_a_still_copy_does_not_end_a_pause(kernel):
    view = ipyray.BundleMap(staged.staged([], interval=60))
    assert not wait(kernel, view, 40)
    view._channel._on_message(None, {"want": "still", "view": view.model_id}, None)
    assert not view._channel.watcher.held
    view._channel._on_message(None, {"looking": True}, None)
    assert view._channel.watcher.held
    view.close()
