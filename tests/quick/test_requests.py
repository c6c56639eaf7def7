"""What a channel tells the browser while it works on a request."""

import json
import queue
import threading

import ipyray
from ipyray.widgets.transport import channel as channels
from tests.support import staged
from tests.support.recordings import START, stepped


def test_a_slow_report_is_confirmed_until_its_size_and_then_itself_are_sent(monkeypatch):
    go, replies = threading.Event(), queue.Queue()
    monkeypatch.setattr(channels, "CONFIRM_EVERY", 0.01)
    monkeypatch.setattr(channels, "page", lambda *_, **__: go.wait(60) and [b"12345"])
    view = ipyray.dashboard(ipyray.replay())
    view._channel.send = lambda reply, buffers: replies.put((reply, buffers))
    view._channel._receive("control", {"ticket": "t", "want": "report"})
    confirmation = {"ticket": "t", "received": "control"}, None
    assert [replies.get(timeout=60) for _ in range(3)] == [confirmation] * 3
    go.set()
    rest = (x for x in iter(lambda: replies.get(timeout=60), None) if x != confirmation)
    assert next(rest)[0]["size"] == 5 and next(rest)[1] == [b"12345"]
    view.close()


def test_the_digest_of_a_still_copy_changes_with_the_cluster_and_not_with_the_time():
    with stepped() as (monitor, show):
        view, stills = ipyray.ResourceUsage(monitor), []
        for second, used in enumerate([1, 1, 2]):
            show([staged.resource("CPU", 8, used)], START + second)
            stills.append(view._still_for_saving())
        view.close()
    first, later, changed = stills
    assert first["html"] != later["html"]
    assert first["digest"] == later["digest"] != changed["digest"]


def test_a_still_copy_that_the_browser_has_is_not_sent_again():
    with stepped() as (monitor, show):
        view = ipyray.ResourceUsage(monitor)
        show([staged.resource("CPU", 8, 1)], START)
        digest = view._still_for_saving()["digest"]
        assert view._still_for_saving(digest).keys() == {"pause", "choice"}
        show([staged.resource("CPU", 8, 2)], START + 1)
        assert "2/8 CPUs" in view._still_for_saving(digest)["html"]
        view.close()


def test_a_change_is_sent_at_once_and_the_time_alone_with_every_other_reading(monkeypatch):
    with stepped() as (monitor, show):
        view, sent = ipyray.ResourceUsage(monitor), []
        for second, used in enumerate([*[1] * 12, 2, 3]):
            monkeypatch.setattr(monitor._watcher, "now", lambda second=second: START + second)
            show([staged.resource("CPU", 8, used)], START + second)
            sent.append(json.loads(view._channel.heartbeat)["as_of"] - START)
        view.close()
    assert len(set(sent[6:12])) in (3, 4) and sent[12:] == [12, 13]
