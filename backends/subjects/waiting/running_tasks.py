"""What the records of tasks add to a wait: who is in the way, a deadlock, or a slow set-up."""

import functools
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from ipyray.backends.core.text import count, listing, quantity
from ipyray.backends.scheduling.fit_checker import FitResult
from ipyray.backends.scheduling.fixes import Fix
from ipyray.backends.scheduling.holders import owner_name
from ipyray.backends.scheduling.requests import NODE_ID, BundleRequest, ResourceRequest, parts_of
from ipyray.backends.subjects.actors.schema import Actor
from ipyray.backends.subjects.resources.schema import Node, NodeResource
from ipyray.backends.subjects.tasks.schema import TaskHolding, TaskQueue
from ipyray.backends.subjects.waiting.context import BEHIND_OTHER_WORK, WaitContext
from ipyray.backends.subjects.waiting.in_bundle import ROUNDING
from ipyray.backends.subjects.waiting.schema import MAX_BLOCKERS
from ipyray.backends.subjects.waiting.wait import TaskBlocker, Wait


class RunningTasks:
    def __init__(self, context: WaitContext) -> None:
        self._context, self._tables = context, context.tables
        self._nodes_for: dict[frozenset[ResourceRequest], set[str | None]] = {}

    @functools.cached_property
    def _holdings(self) -> Collection[TaskHolding]:
        return self._tables[TaskHolding].values()

    @functools.cached_property
    def _constructors(self) -> dict[str | None, TaskQueue]:
        return {x.actor_id: x for x in self._tables[TaskQueue].values() if x.actor_id}

    @functools.cached_property
    def _actors(self) -> list[Actor]:
        return [x for x in self._tables[Actor].values() if x.node_id and x.state != "DEAD"]

    def explained(self, wait: Wait) -> Wait:
        result, queue = wait.result, wait.queue or self._constructors.get(wait.actor_id)
        if queue and self._is_setting_up(wait, queue):
            return replace(wait, result=_setting_up(queue))
        if wait.kind == "task" and queue and (pinned := self._if_pinned(wait, queue)):
            wait, result = pinned, pinned.result
        if result.reason not in BEHIND_OTHER_WORK or not wait.requests:
            return wait
        if queue and queue.is_standing and queue.has_running_parent:
            wait = replace(wait, result=self._if_deadlocked(wait, queue))
        if result.by_tasks or not result.blockers:
            wait = replace(wait, task_blockers=self._blockers(wait))
        return wait

    def _usable_nodes(self, requests: Sequence[ResourceRequest]) -> set[str | None]:
        """The nodes that could hold one of the requests, if they were empty."""
        if (key := frozenset(requests)) not in self._nodes_for:
            hosts = self._context.capacity.empty
            usable = hosts.holding_any(parts_of((BundleRequest(tuple(key)),)))
            self._nodes_for[key] = {
                x.node_id for x, ok in zip(hosts.all, usable, strict=True) if ok
            }
        return self._nodes_for[key]

    def _in_the_way(self, wait: Wait) -> list[TaskHolding]:
        if not self._holdings:
            return []
        name, group_id = (
            wait.result.resource,
            None if wait.kind == "group" else wait.placement_group_id,
        )
        names = {name} if name else {x for request in wait.requests for x in request.resources}
        nodes = self._usable_nodes(wait.requests)
        return [
            x
            for x in self._holdings
            if x.placement_group_id == group_id
            and x.node_id in nodes
            and names & x.resources.keys()
        ]

    def _blockers(self, wait: Wait) -> tuple[TaskBlocker, ...]:
        counts = Counter[tuple[str, str]]()
        for holding in self._in_the_way(wait):
            # A task that is blocked in ray.get has given up its CPUs.
            if wait.result.resource != "CPU" or not self._has_released_cpus(holding):
                counts[holding.function, holding.job_id] += holding.num_running
        return tuple(TaskBlocker(*key, number) for key, number in counts.most_common(MAX_BLOCKERS))

    @functools.cached_property
    def _unexplained(self) -> dict[tuple[str | None, str], float]:
        """By node and resource, what is in use beyond what actors and running tasks ask for."""
        found: dict[tuple[str | None, str], float] = defaultdict(float)
        for row in self._tables[NodeResource].values():
            found[row.node_id, row.resource] = row.used
        holders = [(x.node_id, self._context.actor_resources[x.actor_id]) for x in self._actors]
        for node_id, amounts in (*holders, *((x.node_id, x.resources) for x in self._holdings)):
            for name, amount in amounts.items():
                found[node_id, name] -= amount
        return found

    def _has_released_cpus(self, holding: TaskHolding) -> bool:
        cpus = holding.resources.get("CPU", 0)
        return (
            bool(holding.children_need)
            and self._unexplained[holding.node_id, "CPU"] < ROUNDING - cpus
        )

    def _is_setting_up(self, wait: Wait, queue: TaskQueue) -> bool:
        """Such work holds its resources, has no process, and is not listed as waiting."""
        if not (queue.setup and queue.is_standing):
            return False
        if wait.kind == "actor":
            actor = self._tables[Actor][wait.actor_id,]
            return wait.result.reason == "starting" and not actor.node_id
        if queue.is_moving or (not queue.is_unlisted and (queue.has_started or self._holdings)):
            return False  # short tasks that come and go would look the same
        if wait.result.reason not in (*BEHIND_OTHER_WORK, "starting", "unknown"):
            return False
        if not queue.resources:
            return not queue.has_started
        return any(
            all(self._unexplained[node_id, k] > x - ROUNDING for k, x in queue.resources.items())
            for node_id in self._usable_nodes(wait.requests)
        )

    def _if_pinned(self, wait: Wait, queue: TaskQueue) -> Wait | None:
        """Ray does not report node affinity. Its sign is one busy node, beside others with room."""
        if not (wait.has_room and queue.is_standing) or queue.placement_group_id:
            return None
        mine = (
            x for x in self._holdings if (x.job_id, x.function) == (queue.job_id, queue.function)
        )
        hosts = {*queue.ended_on, *(holding.node_id for holding in mine)}
        node = self._tables[Node].get((hosts.pop(),)) if len(hosts) == 1 else None
        if node is None or self._usable_nodes(wait.requests) <= {node.node_id}:
            return None
        for name, each in queue.resources.items():
            row = self._tables[NodeResource].get((node.node_id, name))
            if row is not None and row.free < each:
                message = (
                    f"Those that run are all on {node.name}, which is full, while other nodes have "
                    "room. That is how node affinity looks, although Ray does not report it."
                )
                result = FitResult("busy", message, name, each, row.free, by_tasks=True)
                on_node = wait.requests[0]._replace(selector=((NODE_ID, node.node_id),))
                return replace(wait, result=result, requests=(on_node,), expected=False)
        return None

    def _if_deadlocked(self, wait: Wait, queue: TaskQueue) -> FitResult:
        """It is one if every holder of the resource has itself started work that waits for it."""
        result, name = wait.result, wait.result.resource
        if name is None or result.scaling.adds_nodes or queue.is_moving:
            return result
        free = self._context.capacity.free
        if not wait.placement_group_id and free.room_for(BundleRequest(wait.requests)):
            return result
        tasks, nodes = self._in_the_way(wait), self._usable_nodes(wait.requests)
        if name == "CPU":
            tasks = [x for x in tasks if not self._has_released_cpus(x)]
        # A task that still has its CPUs is not blocked in ray.get, and so may yet end.
        are_blocked = all(
            name in x.children_need and (self._has_released_cpus(x) or "CPU" not in x.resources)
            for x in tasks
        )
        queues = (x for x in self._tables[TaskQueue].values() if name in x.resources)
        parents = {actor_id for x in queues for actor_id in x.parent_actor_ids}
        actors = [
            x
            for x in self._actors
            if x.node_id in nodes
            and x.placement_group_id == wait.placement_group_id
            and name in self._context.actor_resources[x.actor_id]
        ]
        holders = () if wait.placement_group_id else self._context.capacity.all_holdings()
        has_groups = any(name in x.amounts and not isinstance(x.owner, Actor) for x in holders)
        has_others = has_groups or any(self._unexplained[x, name] > ROUNDING for x in nodes)
        if has_others or not (tasks or actors) or not are_blocked:
            return result
        if any(actor.actor_id not in parents for actor in actors):
            return result
        names = listing(dict.fromkeys([*(x.function for x in tasks), *map(owner_name, actors)]))
        number = sum(x.num_running for x in tasks) + len(actors)
        kind = "task" if not actors else "actor" if not tasks else "holder"
        need = quantity(name, queue.resources.get(name, 0))
        message = (
            f"Each needs {need}, and all of that is held by the work that started them: "
            f"{count(number, kind)} ({names}). If that work waits for them, neither can go on."
        )
        fix = Fix(f"Let {names} ask for no {name}, or run fewer of them at a time")
        return replace(result, reason="deadlock", message=message, fix=fix)


def _setting_up(queue: TaskQueue) -> FitResult:
    who = "It has its" if queue.actor_id or queue.num_waiting == 1 else "The first have their"
    fields = ", ".join(f"`{field}`" for field in queue.setup)
    return FitResult(
        "runtime_env",
        f"{who} resources, and Ray is still setting up the runtime environment ({fields}). "
        f"The node's `runtime_env_setup-{queue.job_id}.log` shows how far it is.",
    )
