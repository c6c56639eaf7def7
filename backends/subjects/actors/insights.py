"""Each actor's current and queued calls, as far as the table of tasks tells, and its failure."""

from collections import Counter, defaultdict

from ipyray.backends.core.caching import cached_by_tables
from ipyray.backends.core.schema import Source
from ipyray.backends.core.tables import Tables
from ipyray.backends.subjects.actors.schema import Actor, ActorCalls, FailureLink, TracedClass
from ipyray.backends.subjects.failures.rows import root_ids
from ipyray.backends.subjects.failures.schema import FailureGroup
from ipyray.backends.subjects.tasks.schema import Task, TaskGroup

_CONSTRUCTOR = "f" * 16
"""The id of the task that constructs an actor is this, followed by the actor's id."""
_UNREAD = "still_reading", "tasks_unread"


class Insights:
    def tables(self, tables: Tables, now: float) -> Tables:
        return call_tables(tables) | _failure_links(tables)


@cached_by_tables
def _failure_links(tables: Tables) -> Tables:
    roots = root_ids(tables)
    groups = (x for x in tables[FailureGroup].values() if x.kind in ("actor", "trial"))
    return Tables.of(
        FailureLink(failure_id=x.failure_id, entry_id=roots[x.failure_id]) for x in groups
    )


def call_tables(tables: Tables) -> Tables:
    source = tables[Source].get((Task.table_name,))
    if source is None or source.stale:
        return Tables({ActorCalls.table_name: {}, TracedClass.table_name: {}})
    is_read = not any(code in _UNREAD for code in source.problem_codes)
    return _traced_calls(tables) if is_read else _some_calls(tables)


@cached_by_tables
def _traced_calls(tables: Tables) -> Tables:
    traced = _traced_classes(tables)
    return _calls(tables, traced) | Tables.of(TracedClass(class_name=x) for x in sorted(traced))


@cached_by_tables
def _some_calls(tables: Tables) -> Tables:
    return _calls(tables, set())


def _calls(tables: Tables, traced: set[str]) -> Tables:
    actors, running, queued = tables[Actor], defaultdict(list), Counter[str]()
    for task in tables[Task].values():
        if task.actor_id and task.status == "running":
            running[task.actor_id].append(task)
        elif task.actor_id and task.status == "waiting":
            queued[task.actor_id] += task.task_id != _CONSTRUCTOR + task.actor_id
    rows = []
    for actor_id in {**running, **+queued}:
        if (actor := actors.get((actor_id,))) and actor.state != "DEAD":
            oldest = min(running[actor_id], key=lambda x: x.start_time or 0, default=None)
            row = ActorCalls(
                actor_id=actor_id,
                function=oldest.function if oldest else None,
                start_time=oldest.start_time if oldest else None,
                running=len(running[actor_id]),
                queued=queued[actor_id],
                is_lower_bound=actor.class_name not in traced,
            )
            rows.append(row)
    return Tables.of(rows)


def _traced_classes(tables: Tables) -> set[str]:
    """The classes that have task records, of which no unfinished one is missing from `tasks`.

    A class with `enable_task_events=False` has no records. Nor has the work of a library's actors,
    such as Serve's requests or Train's training loop.
    """
    actors, candidates = tables[Actor], _users_classes(tables)
    classes, listed = defaultdict[str, set[str]](set), Counter[tuple[str, str]]()
    for task in tables[Task].values():
        if task.actor_id and (actor := actors.get((task.actor_id,))):
            classes[task.function].add(actor.class_name)
        listed[task.job_id, task.function] += task.status in ("waiting", "running")
    seen, cut = set[str](), set[str]()
    for group in tables[TaskGroup].values():
        short_class = group.function.rpartition(".")[0].rpartition(".")[2]
        names = classes[group.function] | candidates.get(short_class, set())
        has_unlisted = group.waiting + group.running > listed[group.job_id, group.function]
        (cut if group.is_lower_bound or has_unlisted else seen).update(names)
    return (seen - cut) & set[str]().union(*candidates.values())


@cached_by_tables
def _users_classes(tables: Tables) -> dict[str, set[str]]:
    """The classes of which no actor is Ray's or a library's, by the name in their calls."""
    actors, found = tables[Actor].values(), defaultdict(set)
    managed = {x.class_name for x in actors if x.managed_by or x.is_internal}
    for name in {x.class_name for x in actors} - managed:
        found[name.rpartition(".")[2]].add(name)
    return found
