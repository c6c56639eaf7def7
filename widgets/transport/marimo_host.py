"""What marimo needs, and Jupyter does not.

marimo closes a widget's comm when the cell that made it is run again or deleted, and does not tell
the widget. Under `marimo run`, one process serves all visitors, each on a thread of its own.
"""

import sys
import threading
import weakref
from collections.abc import Callable
from typing import Any

_views: dict[threading.Thread, "weakref.WeakSet[Any]"] = {}


def current_session() -> threading.Thread | None:
    """The thread that runs the notebook's cells. It is None outside marimo."""
    is_running = getattr(sys.modules.get("marimo"), "running_in_notebook", None)
    return threading.current_thread() if is_running and is_running() else None


def instead_of_closing(comm: Any, callback: Callable[[], None]) -> None:
    """Until `allow_closing`, closing the comm only calls `callback`."""
    comm.close = lambda *_, **__: callback()


def allow_closing(comm: Any) -> None:
    vars(comm).pop("close", None)


def close_with_session(session: threading.Thread, view: Any) -> None:
    """marimo closes nothing when a visitor leaves. In the editor, the whole process ends."""
    if session is threading.main_thread() or isinstance(session, sys.modules["marimo"].Thread):
        return  # a `marimo.Thread` ends long before its session does
    if session not in _views:
        _views[session] = weakref.WeakSet()
        threading.Thread(
            target=_close_after, args=[session], name="ipyray-session", daemon=True
        ).start()
    _views[session].add(view)


def _close_after(session: threading.Thread) -> None:
    session.join()
    for view in list(_views.pop(session)):
        view.close()
