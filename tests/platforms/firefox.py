"""A pytest plugin that gives the browser tests Debian's Firefox in place of Chromium.

To run any of them so, after `tests/platforms/setup-firefox`:

    PYTHONPATH=.venv/firefox .venv/bin/python -m pytest -p tests.platforms.firefox tests/browser/...

In this Firefox, Playwright cannot wait for a download, double-click, or emulate a colour scheme.
"""

import contextlib
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

PREFERENCES = {
    # Playwright turns off updates, telemetry and Safe Browsing. The tests need no name resolved.
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.trr.mode": 5,
    "dom.push.connection.enabled": False,
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    # As in headless Chromium, a scrollbar takes no room. Some tests compare widths.
    "ui.useOverlayScrollbars": 1,
}


def downloads():
    """The folder that Firefox saves to. Playwright gets no event for a download there."""
    return Path.home() / "Downloads"


@contextlib.contextmanager
def firefox():
    with sync_playwright() as playwright:
        browser = playwright.firefox.launch(
            channel="moz-firefox",
            executable_path=shutil.which("firefox-esr"),
            downloads_path=downloads(),
            firefox_user_prefs=PREFERENCES,
        )
        try:
            yield browser
        finally:
            browser.close()


def pytest_configure():
    from tests.support import lab  # only now, so that pytest rewrites its assertions

    lab.chromium = firefox
