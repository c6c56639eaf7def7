"""`ipyray logs`: print the end of a log, and follow it."""

import contextlib
import sys
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ipyray._cli.printing import plain
from ipyray.backends.core.errors import ArgumentError, SourceError
from ipyray.backends.core.problems import Problem, codes_of
from ipyray.backends.monitor.logs import query_log
from ipyray.backends.monitor.monitor import Monitor
from ipyray.backends.monitor.public import watch
from ipyray.backends.monitor.replay import Replay, replay_if_file
from ipyray.backends.subjects.logs.request import Log, LogRequest

FOLLOW_PERIOD = 1.0
FOLLOW_LINES = 2000
"""Ray's route takes no offset, so new lines are found by comparing two tails of this length."""


def print_log(address: str, request: LogRequest, *, follow: bool) -> None:
    recording = replay_if_file(address)
    if follow and isinstance(recording, Replay):
        raise ArgumentError("A recording gets no new lines. Leave out --follow.")
    with (
        recording if isinstance(recording, Replay) else watch(address) as monitor,
        contextlib.suppress(KeyboardInterrupt),
    ):
        if follow:
            _print(_followed(monitor, request), request.grep)
        else:
            log = monitor._log(request)
            _print([*log.notes, *log.lines], None)


def _print(items: Iterable[str | Problem], grep: str | None) -> None:
    """Notes go to stderr. A recording may hold escape codes, which must not reach a terminal."""
    for item in items:
        if isinstance(item, Problem):
            print(f"ipyray: {plain(item.sentence)}", file=sys.stderr, flush=True)
        elif (grep or "") in item:
            print("\t".join(str(plain(part)) for part in item.split("\t")), flush=True)


def _followed(monitor: Monitor, request: LogRequest) -> Iterator[str | Problem]:
    whole = replace(request, lines=max(request.lines, FOLLOW_LINES), grep=None)
    log = monitor._log(whole)
    whole = replace(whole, name=log.owner_id)
    yield from log.notes
    yield from [x for x in _finished(log) if (request.grep or "") in x][-request.lines :]
    problems: list[Problem] = []
    while not log.has_ended:
        time.sleep(FOLLOW_PERIOD)
        try:
            latest = query_log(monitor._watcher, whole)
        except SourceError as error:
            if "log_node_dead" in codes_of(error.problems):
                raise
            if codes_of(error.problems) != codes_of(problems):
                yield from (problems := error.problems)
            continue
        yield from news(log, latest, whole.lines)
        log, problems = latest, []
    yield from log.lines[-1:] if log.is_open else ()


def _finished(log: Log) -> list[str]:
    return log.lines[:-1] if log.is_open else log.lines


def news(before: Log, after: Log, most: int) -> list[str | Problem]:
    """The finished lines of `after` that follow those of `before`. Each has at `most` so many."""
    old, new = _finished(before), _finished(after)
    if after.file != before.file:
        return [Problem.of("log_new_process"), *new]
    for start in range(len(old)):
        if new[:1] == old[start : start + 1] and new[: len(old) - start] == old[start:]:
            return [*new[len(old) - start :]]
    may_have_gap = bool(old) or len(after.lines) >= most
    return [Problem.of("log_lines_missed"), *new] if may_have_gap else [*new]
