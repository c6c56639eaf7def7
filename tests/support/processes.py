import contextlib

import psutil

from ipyray._demo.processes import members
from ipyray.backends.monitor.supervisor import MODULE


def collectors(parent=None, module=MODULE):
    """The living collectors of a process; by default, of this one."""
    found = []
    for child in psutil.Process(parent).children():
        with contextlib.suppress(psutil.Error):
            if module in child.cmdline():
                found.append(child)
    return found


def of_ray(cluster, word):
    """The one process of a local cluster whose program or argument ends so."""
    found = []
    for process in members(cluster.session):
        with contextlib.suppress(psutil.Error):
            found += [process] * any(x.endswith(word) for x in process.cmdline() if " " not in x)
    return min(found, key=lambda process: process.create_time())


@contextlib.contextmanager
def frozen(process):
    process.suspend()
    try:
        yield
    finally:
        process.resume()
