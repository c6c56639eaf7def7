"""The browser's own notifications."""

from playwright.sync_api import expect

SPY = """() => {
    window.shown = [];
    window.Notification = new Proxy(Notification, {
        construct(real, [title, options]) {
            shown.push(title);
            return new real(title, options);
        },
    });
}"""
SETUP = """
%load_ext ipyray
from ipyray._progress import public
from ipyray.widgets.transport import live, viewers
from tests.quick.test_notify import BUSY, group
viewers.ASK_AFTER, public.LONG_BLOCK = 0, 0
def stage(*names):
    staged.restage(monitor, [*BUSY, *(x for name in names for x in group(name, (None, 8, 0)))])
monitor = staged.staged([*BUSY, *group("old", (None, 8, 0))])
ipywidgets.VBox([ipyray.dashboard(monitor), ipyray.dashboard(monitor)])
"""


def test_notifications_are_off_until_turned_on_and_come_once_while_hidden(tab):
    page, views = tab.page, tab.show(SETUP)
    switch, refusal = views.first.locator("[data-notify]"), views.first.get_by_role("alert")
    page.evaluate(SPY)

    page.evaluate(
        "Object.defineProperty(window, 'isSecureContext', {value: false, configurable: true})"
    )
    switch.click()
    expect(refusal).to_contain_text("HTTPS")
    page.evaluate("Object.defineProperty(window, 'isSecureContext', {value: true})")
    page.context.grant_permissions([])  # this denies the others
    switch.click()
    expect(refusal).to_contain_text("settings")
    expect(switch).to_have_attribute("data-notify", "false")

    page.context.grant_permissions(["notifications"])
    tab.run("stage('old', 'unheard')")
    expect(views.first.locator("[data-alert]")).to_have_count(2)
    tab.run("monitor._watcher.refresh(); monitor._watcher.refresh()")  # so its news has been sent
    switch.click()
    expect(views.last.locator("[data-notify]")).to_have_attribute("data-notify", "true")
    expect(refusal).to_have_count(0)

    page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    tab.run("stage('old', 'unheard', '<b>new</b>')")
    tab.until(lambda: page.evaluate("shown"))
    tab.run("%%ipyray\npass")
    tab.until(lambda: len(page.evaluate("shown")) > 1)
    alert, cell = page.evaluate("shown")
    assert "<b>new</b>" in alert and cell.startswith("Cell")

    # A hidden view still answers the kernel, which would otherwise pause.
    tab.run("tracker = live.LiveChannel.of(monitor._watcher)._viewers; heard = tracker._heard")
    tab.until(lambda: tab.run("tracker._heard > heard") == "True")
