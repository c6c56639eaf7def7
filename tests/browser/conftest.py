from pathlib import Path

import pytest

import ipyray
from tests.support.lab import Tab

SETUP = f"""
import sys; sys.path.append({str(Path(__file__).parents[2])!r})
import ipyray, ipywidgets
from tests.support import staged
"""


@pytest.fixture
def tab(lab):
    """A new notebook, in which no error may be logged and no outside host asked."""
    with lab.notebook(SETUP) as opened:
        yield opened
        assert (opened.errors, opened.outside) == ([], [])


@pytest.fixture
def reported(browser, tmp_path):
    """Opens a report from file://, where it may log no error and ask for nothing."""
    tabs = []

    def open_report(cluster):
        path = ipyray.report(cluster, tmp_path / f"{len(tabs)}.html")
        tabs.append(tab := Tab(browser, "about:blank"))
        tab.page.on("request", lambda x: x.url[:5] in ("file:", "data:") or tab.outside.append(x))
        tab.page.on("dialog", lambda dialog: tab.errors.append(dialog.message))
        tab.page.goto(path.as_uri())
        return tab.page.locator(".ipyray .widget")

    yield open_report
    for tab in tabs:
        tab.page.context.close()
        assert (tab.errors, tab.outside) == ([], [])
