"""The one list of failures, in which each root cause is one row."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ipyray.backends.core.caching import cached_by_tables
from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import count
from ipyray.backends.subjects.data.failures import with_datasets, with_tracebacks
from ipyray.backends.subjects.failures import sentences
from ipyray.backends.subjects.failures.reports import report_columns
from ipyray.backends.subjects.failures.schema import Failure, FailureGroup, Recovery
from ipyray.backends.subjects.failures.sentences import Fates
from ipyray.backends.subjects.resources.losses import lost_nodes
from ipyray.backends.subjects.resources.schema import LostNode, Node
from ipyray.backends.subjects.serve.failures import replica_failures
from ipyray.backends.subjects.train.schema import TrainAttempt, TrainRun

MAX_AFFECTED = 20
_RUN_RECOVERY: dict[str | None, tuple[Recovery, str | None]] = {
    "ERRORED": ("no", "The run has ended."),
    "ABORTED": ("no", "The run was aborted."),
    "FINISHED": ("yes", "A later attempt finished."),
    "RUNNING": ("yes", "A later attempt is running."),
    None: ("unknown", None),
}


@cached_by_tables
def failure_rows(tables: Tables) -> list[Failure]:
    """The latest first."""
    groups = with_tracebacks(tables)
    runs, attempts = _failed_runs(tables)
    victims: dict[str, list[FailureGroup]] = defaultdict(list)
    for key, root in (roots := root_ids(tables)).items():
        if root != key:
            victims[root].append(groups[key])
    followers = {group.failure_id for listed in victims.values() for group in listed}
    rows = [
        _group_row(group, victims[key], tables)
        for key, group in groups.items()
        if key not in followers
    ]
    for run in runs.values():
        failed = sorted(attempts[run.run_id], key=lambda attempt: attempt.attempt)
        # An attempt that went with its node is listed there, unless it was the end of the run.
        if (own := [x for x in failed if not x.lost_node_ids]) or run.status == "ERRORED":
            own = failed if run.status == "ERRORED" else own
            rows.append(_run_row(run, own, victims[f"train_run:{run.run_id}"], tables))
    for node in _lost_nodes(groups, tables):
        hit = [
            x
            for x in runs.values()
            if any(node.node_id in y.lost_node_ids for y in attempts[x.run_id])
        ]
        rows.append(_node_row(node, victims[f"node:{node.node_id}"], hit))
    rows = [*with_datasets(rows, roots, tables), *replica_failures(tables)]
    return sorted(rows, key=lambda row: (-(row.last_time or 0), row.failure_id))


def _failed_runs(tables: Tables) -> tuple[dict[str, TrainRun], dict[str, list[TrainAttempt]]]:
    """By id, the Train runs that have had a failure, and their failed attempts."""
    attempts = defaultdict(list)
    for attempt in tables[TrainAttempt].values():
        if attempt.status == "ERRORED":
            attempts[attempt.run_id].append(attempt)
    runs = tables[TrainRun].values()
    return {x.run_id: x for x in runs if x.status == "ERRORED" or attempts[x.run_id]}, attempts


def root_ids(tables: Tables) -> dict[str, str]:
    """For each group, the `failure_id` of the row that lists it."""
    groups = {group.failure_id: group for group in tables[FailureGroup].values()}
    runs, _ = _failed_runs(tables)
    return {key: _root_id(group, groups, runs) for key, group in groups.items()}


def _root_id(
    group: FailureGroup, groups: Mapping[str, FailureGroup], runs: Mapping[str, TrainRun]
) -> str:
    cause = groups.get(group.caused_by or "", group)
    if cause.cause == "node_lost" and cause.node_id:
        return f"node:{cause.node_id}"
    if cause.run_id in runs:
        return f"train_run:{cause.run_id}"
    return group.failure_id if cause.caused_by in groups else cause.failure_id


def _lost_nodes(groups: Mapping[str, FailureGroup], tables: Tables) -> Iterator[LostNode]:
    """A node that took work with it counts, even if Ray has not yet noticed that it is dead."""
    hosts = {x.node_id: x for x in groups.values() if x.cause == "node_lost" and x.node_id}
    for lost in lost_nodes(tables[Node].values(), tables):
        hosts.pop(lost.node_id, None)
        yield lost
    for node_id, group in hosts.items():
        node = tables[Node].get((node_id,))
        is_dead = node is None or node.state == "DEAD"
        yield LostNode(
            node_id=node_id,
            name=node.name if node else node_id[:8],
            time=(node and node.end_time) or group.first_time,
            ending="was shut down" if is_dead else "has stopped answering",
        )


def _affected(victims: Sequence[FailureGroup]) -> tuple[str, ...]:
    ordered = sorted(victims, key=lambda x: (x.kind != "actor", -x.count, x.name or ""))
    more = len(ordered) - MAX_AFFECTED
    lines = tuple(map(sentences.affected_text, ordered[:MAX_AFFECTED]))
    return (*lines, f"{more:,} more") if more > 0 else lines


def _message(title: str, *rest: str | None, affected: Sequence[str] = ()) -> str:
    also = f"Other work failed with it. {'. '.join(affected)}" if affected else None
    parts = filter(None, (title, *rest, also))
    return " ".join(x if x.endswith((".", "!", "?", "…")) else f"{x}." for x in parts)


def _group_row(group: FailureGroup, victims: Sequence[FailureGroup], tables: Tables) -> Failure:
    traceback, report = report_columns(group.cause, group.text)
    title, affected = sentences.title(group, traceback), _affected(victims)
    detail = sentences.detail(group.cause, group.text, traceback)
    recovery, recovery_note = sentences.recovery_of(group)
    node = tables[Node].get((group.node_id,))
    where = f"{group.num_nodes:,} nodes" if group.num_nodes > 1 else node.name if node else None
    notes = where and f"on {where}", None if group.cause == "exception" else detail
    return Failure(
        kind=group.kind,
        name=group.name,
        job_id=group.job_id,
        cause=group.cause,
        error_type=group.error_type,
        count=group.count,
        first_time=group.first_time,
        last_time=group.last_time,
        node_id=group.node_id if group.num_nodes == 1 else None,
        recovered=sentences.recovered(recovery),
        message=_message(title, detail, recovery_note, affected=affected),
        fix=None
        if group.kind == "job" and group.cause != "runtime_env"
        else sentences.fix_for(group.cause),
        failure_id=group.failure_id,
        title=title,
        note=" · ".join(filter(None, notes)) or None,
        count_text=sentences.count_text(group),
        recovery=recovery,
        recovery_note=recovery_note and recovery_note.removesuffix("."),
        times=group.times,
        affected=affected,
        job_ids=_job_ids([group, *victims]),
        task_id=group.task_id,
        attempt=group.attempt,
        actor_id=group.actor_id,
        last_node_id=group.node_id,
        pid=group.pid,
        **report,
    )


def _job_ids(rows: Sequence[FailureGroup | TrainRun]) -> tuple[str, ...]:
    return tuple(sorted({row.job_id for row in rows if row.job_id}))


def _run_row(
    run: TrainRun, failed: Sequence[TrainAttempt], workers: Sequence[FailureGroup], tables: Tables
) -> Failure:
    last = failed[-1] if failed else None
    times = [x.end_time for x in failed if x.end_time] or [*filter(None, [run.end_time])]
    since = last.start_time if last else 0
    deaths = [x for x in workers if x.kind == "actor" and (x.last_time or 0) >= since]
    death = min(deaths, key=lambda group: group.last_time or 0, default=None)
    text = (last and last.detail) or run.detail
    if last and last.lost_node_ids:
        cause, text = "node_lost", None
    elif death:
        cause, text = death.cause, death.text
    else:
        is_actor_error = "ActorDiedError" in (text or "") or "ActorUnavailableError" in (text or "")
        cause = "exception" if text and not is_actor_error else "unknown"
    traceback, report = report_columns(cause, text)
    name = f"Train run {run.name or run.run_id[:8]}"
    if cause == "unknown" or (cause == "exception" and traceback is None):
        title = f"{name} failed"
    else:
        title = f"{name}: a worker {sentences.what_happened(cause, traceback)}"
    recovery, note = _RUN_RECOVERY.get(run.status, ("retrying", "Train is starting it again."))
    worker_node = death.node_id if death else None
    node_id = last.lost_node_ids[0] if last and last.lost_node_ids else worker_node
    detail, node = sentences.detail(cause, text, traceback), tables[Node].get((node_id,))
    return Failure(
        kind="train_run",
        name=run.name,
        job_id=run.job_id,
        cause=cause,
        error_type=traceback.error_type if traceback and cause == "exception" else None,
        count=max(1, len(failed)),
        first_time=min(times, default=None),
        last_time=max(times, default=None),
        node_id=node_id if len(failed) <= 1 else None,
        recovered=sentences.recovered(recovery),
        message=_message(title, detail, note),
        fix=sentences.fix_for(cause),
        failure_id=f"train_run:{run.run_id}",
        title=title,
        note=f"on {node.name}" if node else None,
        count_text=count(max(1, len(failed)), "attempt"),
        recovery=recovery,
        recovery_note=note and note.removesuffix("."),
        times=tuple(times[-100:]),
        job_ids=_job_ids([run]),
        actor_id=death.actor_id if death else run.run_id,
        last_node_id=worker_node,
        pid=death.pid if death else None,
        run_id=run.run_id,
        **report,
    )


def _node_row(node: LostNode, victims: Sequence[FailureGroup], runs: Sequence[TrainRun]) -> Failure:
    own = [group for group in victims if not group.run_id]  # a run stands for its workers
    by_kind = {kind: Fates.of(x for x in own if x.kind == kind) for kind in ("task", "actor")}
    ends = [_RUN_RECOVERY.get(run.status, ("retrying", None))[0] for run in runs]
    by_kind["Train run"] = Fates(ends.count("yes"), ends.count("retrying"), ends.count("no"))
    hit = [count(sum(fates), kind) for kind, fates in by_kind.items() if sum(fates)]
    if trials := sum(x.count for x in own if x.kind == "trial"):  # Tune may have tried them again
        hit.append(count(trials, "trial"))
    fates = Fates(*map(sum, zip(*by_kind.values(), strict=True)))
    title = f"{'' if node.name.startswith('node-') else 'Node '}{node.name} {node.ending}"
    title += f", along with {' and '.join(hit)}" if hit else ""
    counts = zip(fates, ("recovered", "being retried", "lost"), strict=True)
    note = ", ".join(f"{number:,} {word}" for number, word in counts if number)
    affected = (*(f"Train run {run.name or run.run_id[:8]}" for run in runs), *_affected(own))
    return Failure(
        kind="node",
        name=node.name,
        cause="node_lost",
        first_time=node.time,
        last_time=node.time,
        node_id=node.node_id,
        recovered=sentences.recovered(fates.recovery),
        message=_message(title, affected=affected),
        fix=sentences.retry_advice(own),
        failure_id=f"node:{node.node_id}",
        title=title,
        note="Its logs went with it",
        count_text="1 node",
        recovery=fates.recovery,
        recovery_note=note or (None if hit else "No work is known to have been on it"),
        times=(node.time,) if node.time else (),
        affected=affected,
        job_ids=_job_ids([*victims, *runs]),
        last_node_id=node.node_id,
    )
