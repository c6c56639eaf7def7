"""Asks a driver for what its own watcher says, as a user does in the notebook that has the work."""

from tests.support.frames import rows
from tests.support.waiting import eventually


def watch_in(driver):
    """Fixes are offered sooner than to users. The quick tests cover how long that takes."""
    driver.run("""
        from unittest import mock
        mock.patch("ipyray.backends.subjects.waiting.timing.STANDSTILL", 2).start()
        watching = ipyray.watch(interval=0.2)
    """)


def explained(driver, check):
    """The rows of `explain()` as dicts, once `check` of them holds or raises nothing."""

    def attempt():
        frame = driver.run("ipyray.explain(watching)")
        columns = list(frame.columns)
        found = [dict(zip(columns, values, strict=True)) for values in rows(frame, *columns)]
        assert check(found) is not False, found
        return [found]

    return eventually(attempt)[0]


def the_row(driver, *, with_fix=False, **columns):
    """The first row with these values, once there is one."""

    def matching(found):
        alike = (x for x in found if all(x[name] == value for name, value in columns.items()))
        return [x for x in alike if x["fix"] or not with_fix]

    return matching(explained(driver, lambda found: bool(matching(found))))[0]


def run_as_shown(driver, fix):
    """In a namespace of its own, so that it has only what it imports itself."""
    driver.run(f"exec({fix!r}, fixed := {{}})")
