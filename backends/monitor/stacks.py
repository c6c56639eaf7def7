"""The kernel's side of reading stacks."""

import dataclasses
import time
from typing import TYPE_CHECKING

from ipyray.backends.core.errors import SourceError
from ipyray.backends.core.frames import frame
from ipyray.backends.core.problems import codes_of
from ipyray.backends.monitor.watcher import Watcher
from ipyray.backends.subjects.stacks.groups import groups_of
from ipyray.backends.subjects.stacks.request import (
    DUMP_SECONDS,
    READING_SECONDS,
    REPORT_DELAY,
    StackRequest,
    Stacks,
)
from ipyray.backends.subjects.stacks.schema import StackRow

if TYPE_CHECKING:
    import pandas as pd

_MAY_BE_TOO_NEW = {"log_name_unknown", "stacks_no_process"}
_TIMEOUT = READING_SECONDS + DUMP_SECONDS + 15


def query_stacks(watcher: Watcher, request: StackRequest) -> Stacks:
    arguments = dataclasses.asdict(request)
    return Stacks.model_validate(watcher.query("stacks", timeout=_TIMEOUT, **arguments))


def live_stacks(watcher: Watcher, request: StackRequest) -> Stacks:
    """The line before the call may have started the work, after the latest reading."""
    watcher.read()
    try:
        return query_stacks(watcher, request)
    except SourceError as error:
        if _MAY_BE_TOO_NEW.isdisjoint(codes_of(error.problems)):
            raise
    time.sleep(REPORT_DELAY)
    watcher.refresh()
    return query_stacks(watcher, request)


def stack_frame(stacks: Stacks) -> "pd.DataFrame":
    rows = [
        StackRow(
            actor_id=process.actor_id,
            task_id=process.task_id,
            world_rank=process.world_rank,
            thread=thread.name,
            depth=depth,
            group=number,
            **call._asdict(),
        )
        for number, group in enumerate(groups_of(stacks.processes))
        for process in group.processes
        for thread in process.threads
        for depth, call in enumerate(thread.frames)
    ]
    return frame(StackRow, rows)
