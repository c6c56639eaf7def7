"""Groups the processes that are at the same place, so that the odd one stands out."""

import itertools
from collections.abc import Iterable
from typing import NamedTuple

from ipyray.backends.subjects.stacks.dumps import is_plumbing
from ipyray.backends.subjects.stacks.request import Frame, Process, Thread

TRAINING_THREAD = "TrainingThread"
"""The name of the thread in which Ray Train runs the user's function begins like this."""


class Group(NamedTuple):
    processes: list[Process]
    threads: list[Thread]
    """The telling threads of its first process."""


def groups_of(processes: Iterable[Process]) -> list[Group]:
    """Ranks that the others wait for come first, and then the smallest groups."""
    groups: dict[object, Group] = {}
    for process in sorted(processes, key=lambda x: x.world_rank or 0):
        threads = telling_threads(process)
        place = tuple(_outside_ray(thread.frames) for thread in threads)
        groups.setdefault(place, Group([], threads)).processes.append(process)
    return sorted(
        groups.values(), key=lambda x: (not any(p.is_late for p in x.processes), len(x.processes))
    )


def telling_threads(process: Process) -> list[Thread]:
    """A rank's training thread, or else the threads that run more than Ray, or else the first."""
    threads = process.threads
    training = [x for x in threads if x.name.startswith(TRAINING_THREAD)]
    busy = [x for x in threads if not all(f.is_rays or is_plumbing(f) for f in x.frames)]
    return (training if process.world_rank is not None else []) or busy or threads[:1]


def _outside_ray(frames: list[Frame]) -> tuple[object, ...]:
    """Of a call into Ray only its name counts, since rank 0 takes its own way through `report`."""
    return tuple(
        ray_call(list(run)) if is_rays else tuple(run)
        for is_rays, run in itertools.groupby(frames, lambda frame: frame.is_rays)
    )


def ray_call(frames: list[Frame]) -> str | None:
    """The function through which the innermost frames entered Ray. None if they are not Ray's."""
    inside = list(itertools.takewhile(lambda frame: frame.is_rays, frames))[::-1]
    names = (x.function.rpartition(".")[2] for x in inside if not is_plumbing(x))
    return next((x for x in names if "wrap" not in x and not x.startswith(("_", "<"))), None)
