import contextlib

import psutil

from ipyray.backends.monitor.child import MODULE


def collectors(parent=None):
    """The living collectors of a process; by default, of this one."""
    found = []
    for child in psutil.Process(parent).children():
        with contextlib.suppress(psutil.Error):
            if MODULE in child.cmdline():
                found.append(child)
    return found
