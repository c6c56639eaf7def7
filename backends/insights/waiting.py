"""Why each group, actor and shape of task waits."""

import functools
import itertools
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace

from ipyray.backends.insights.placing import ending, fixes
from ipyray.backends.insights.placing.asks import NODE_ID, STRATEGIES, Ask, Gang, plain, units
from ipyray.backends.insights.placing.fixes import Fix, owner_name
from ipyray.backends.insights.placing.holders import Holding
from ipyray.backends.insights.placing.judge import MAX_BLOCKERS, Answer, Judge
from ipyray.backends.insights.placing.world import World
from ipyray.backends.model import (
    Actor,
    ActorResource,
    Bundle,
    BundleResource,
    Demand,
    Node,
    PlacementGroup,
    Resource,
    Source,
    Tables,
    TrainPhase,
)
from ipyray.backends.model.resource_names import DEVICE_KINDS
from ipyray.backends.model.text import amount, count, listing, quantity

_WAITING = "DEPENDENCIES_UNREADY", "PENDING_CREATION", "RESTARTING"
_NO_LABELS = "There is room, unless they select labels, of which Ray's dashboard does not tell."
_WRONG_NODE = "Ray's greedy placement may have chosen a wrong node."
_NOT_TOLD = "Ray may have chosen a wrong node; nor does it report every scheduling strategy."
_OLD_COUNT = (
    "Ray's scheduler may count less as free than the nodes do; `ray.available_resources()` "
    "gives its count."
)
_Shape = tuple[Ask, str | None, int | None]
"""What is asked for, and in which group and bundle."""


@dataclass(frozen=True)
class Wait:
    key: str
    kind: str
    """`group`, `actor` or `task`."""
    name: str | None
    shape: str
    answer: Answer
    since: float | None = None
    num_waiting: int | None = 1
    job_id: str | None = None
    placement_group_id: str | None = None
    actor_id: str | None = None


def describe(gang: Gang) -> str:
    def one(ask: Ask) -> str:
        parts = [f"{name} {amount(name, x)}" for name, x in ask.resources.items()]
        return f"{{{', '.join([*parts, *map('='.join, ask.selector)])}}}"

    kinds = Counter(gang.asks).items()
    return listing(
        (f"{many} × " * (len(gang.asks) > 1) + one(ask) for ask, many in kinds), 3, " + "
    )


def waits(tables: Tables) -> list[Wait]:
    unplaced = [row for row in tables[Bundle].values() if row.node_id is None]
    actors = [row for row in tables[Actor].values() if row.state in _WAITING]
    demands = [row for row in tables[Demand].values() if row.kind == "task_or_actor"]
    cut = (source := tables[Source].get(("demands",))) and not source.complete and source.as_of
    if not (unplaced or actors or demands or cut):
        return []
    explainer = _Explainer(tables)
    return [*explainer.groups(unplaced), *explainer.actors_and_tasks(actors, demands)]


class _Explainer:
    def __init__(self, tables: Tables) -> None:
        self._tables, self._judge = tables, Judge(World(tables))
        self._bundles: dict[str, list[Bundle]] = defaultdict(list)
        for bundle in tables[Bundle].values():
            self._bundles[bundle.placement_group_id].append(bundle)

    @functools.cached_property
    def _sizes(self) -> dict[tuple[str, int], dict[str, float]]:
        """Of the groups that are not wholly placed, or in which something waits."""
        wanted = {x.placement_group_id for x in self._tables[Demand].values()}
        wanted |= {key for key, own in self._bundles.items() if not all(x.node_id for x in own)}
        wanted |= {x.placement_group_id for x in self._tables[Actor].values() if not x.node_id}
        sizes: dict[tuple[str, int], dict[str, float]] = defaultdict(dict)
        for (key, index, name), row in self._tables[BundleResource].items():
            if key in wanted:
                sizes[key, index][name] = row.total
        return sizes

    @functools.cached_property
    def _asked(self) -> dict[str, dict[str, float]]:
        asked: dict[str, dict[str, float]] = defaultdict(dict)
        for (key, name), share in self._tables[ActorResource].items():
            asked[key][name] = share.amount
        return asked

    @functools.cached_property
    def _seated(self) -> dict[tuple[str | None, int | None], list[Actor]]:
        seated = defaultdict(list)
        for actor in self._tables[Actor].values():
            if actor.node_id and actor.state != "DEAD":
                seated[actor.placement_group_id, actor.bundle_index].append(actor)
        return seated

    @functools.cached_property
    def _held(self) -> dict[str, float]:
        held: dict[str, float] = defaultdict(float)
        for actor in itertools.chain.from_iterable(self._seated.values()):
            for name, share in self._asked[actor.actor_id].items():
                held[name] += share
        return held

    def _judged(self, gang: Gang, since: float | None, *, is_group: bool) -> Answer:
        answer = self._judge.answer((gang,), since, is_group=is_group)
        if answer.reason is not None:
            return answer
        # It waits all the same.
        cause = _NOT_TOLD if not is_group else _WRONG_NODE if answer.may_be_missed else _OLD_COUNT
        fix = fixes.pinned((gang,), answer.hosts, is_group=is_group)
        return Answer("unknown", f"{answer.message} If this lasts, {cause}", fix=fix)

    def groups(self, unplaced: list[Bundle]) -> Iterator[Wait]:
        asks: dict[object, Ask] = {}
        for key in dict.fromkeys(bundle.placement_group_id for bundle in unplaced):
            group = self._tables[PlacementGroup][key,]
            bundles = sorted(self._bundles[key], key=lambda bundle: bundle.bundle_index)
            placed = [bundle.node_id for bundle in bundles if bundle.node_id]
            own = []
            for bundle in (bundle for bundle in bundles if not bundle.node_id):
                size, selector = self._sizes[key, bundle.bundle_index], bundle.label_selector
                alike = *size.items(), *selector.items()
                own.append(asks.get(alike) or asks.setdefault(alike, Ask.of(size, selector)))
            barred = frozenset(placed if group.strategy == "STRICT_SPREAD" else ())
            gang = Gang(tuple(own), group.strategy or "PACK", barred)
            demand = self._tables[Demand].get(
                (f"{key}-{next(x for x in bundles if not x.node_id).bundle_index}",)
            )
            since = demand.first_seen if demand else None
            if group.state == "PENDING":
                since = self._run_waits_since(group) or group.created_time
            answer = self._judged(gang, since, is_group=True)
            if group.strategy not in STRATEGIES:
                answer = self._any_strategy(gang, frozenset(placed), since)
            answer = self._twice(group, gang, answer)
            if group.state == "RESCHEDULING":
                lost = (
                    f"It lost a node: {len(placed)} of {count(len(bundles), 'bundle')} are placed."
                )
                # A fix that reshapes it would speak of the lost bundles alone.
                fix = None if placed and answer.fix and answer.fix.request else answer.fix
                answer = replace(answer, message=f"{lost} {answer.message}", fix=fix)
            if answer.fix:
                answer = replace(answer, fix=fixes.instead_of(group, answer.fix))
            shape = f"{describe(gang)} · {group.strategy or 'strategy unknown'}"
            yield Wait(key, "group", owner_name(group), shape, answer, since, 1, group.job_id, key)

    def _run_waits_since(self, group: PlacementGroup) -> float | None:
        """Train gives up its group every minute, and asks for another."""
        phases = self._tables[TrainPhase].values() if group.creator_actor_id else ()
        own = [x for x in phases if x.run_id == group.creator_actor_id]
        placed = max((x.attempt for x in own if x.phase != "waiting"), default=0)
        return min((x.start_time for x in own if x.attempt > placed), default=None)

    def _any_strategy(self, gang: Gang, placed: frozenset[str], since: float | None) -> Answer:
        """Of a group whose strategy is not known, only what holds under each is said."""
        gangs = (
            Gang(gang.asks),
            Gang(gang.asks, "STRICT_PACK"),
            Gang(gang.asks, "STRICT_SPREAD", placed),
        )
        loose, *strict = (self._judged(x, since, is_group=True) for x in gangs)
        if other := [
            (x, y) for x, y in zip(gangs[1:], strict, strict=True) if y.reason != loose.reason
        ]:
            known = "" if loose.reason == "unknown" else f"{loose.message} "
            cases = " ".join(f"If it is {x.strategy}: {y.message}" for x, y in other)
            return Answer("unknown", f"{known}Its strategy is not known. {cases}")
        return replace(loose, fix=None) if loose.fix and loose.fix.request else loose

    def _twice(self, group: PlacementGroup, gang: Gang, answer: Answer) -> Answer:
        """An actor that holds devices and makes a group often means the same ones."""
        maker, name = self._tables[Actor].get((group.creator_actor_id,)), answer.resource
        if (
            maker is None
            or maker.state == "DEAD"
            or name not in DEVICE_KINDS
            or answer.reason != "busy"
        ):
            return answer
        if not (held := self._asked[maker.actor_id].get(name or "")) or name is None:
            return answer
        who = owner_name(maker)
        message = f"{answer.message} {who} made this group and holds {quantity(name, held)} "
        message += "itself, so it may be reserving twice."
        enough = ending.fits_without((gang,), maker, self._judge.world)
        code = ".options(num_gpus=0)" if name == "GPU" else f'.options(resources={{"{name}": 0}})'
        fix = Fix(f"Give {who} no {name} of its own", code, removed=(maker.actor_id,))
        return replace(answer, message=message, fix=fix if enough else answer.fix)

    def actors_and_tasks(self, actors: list[Actor], demands: list[Demand]) -> Iterator[Wait]:
        """Ray counts waiting tasks and actors together, by shape. Tasks are what actors leave."""
        source = self._tables[Source].get(("demands",))
        whole = self._tables.doubt("demands") is None
        queued = {
            (Ask.of(x.resources, x.label_selector), x.placement_group_id, x.bundle_index): x
            for x in demands
        }
        by_shape: dict[_Shape, list[Actor]] = defaultdict(list)
        for actor in actors:
            ask = Ask.of(self._asked[actor.actor_id], actor.label_selector)
            if actor.state == "DEPENDENCIES_UNREADY":
                yield _actor(
                    actor,
                    ask,
                    Answer(
                        "awaiting_arguments",
                        "An argument of its constructor is not ready yet.",
                    ),
                )
            elif actor.node_id:
                node = self._tables[Node].get((actor.node_id,))
                yield _actor(
                    actor,
                    ask,
                    Answer(
                        "starting",
                        f"Its constructor is running on {node.name if node else 'a node'}.",
                    ),
                )
            else:
                by_shape[_as_queued(actor, ask, queued)].append(actor)
        for shape, alike in by_shape.items():
            counted = queued[shape].num_waiting if shape in queued else 0
            since = min(filter(None, (actor.since for actor in alike)), default=None)
            answer = plainly = self._single(shape, since)
            if counted < len(alike) and answer.reason in (
                "busy",
                "fragmented",
                "bundle_full",
                "unknown",
            ):
                answer = self._maybe_starting(shape, answer, counted, len(alike), whole=whole)
            crowded = answer.reason in ("busy", "fragmented")
            unlisted = whole and not counted and (crowded or plainly.reason == "unknown")
            for actor in alike:
                yield _actor(
                    actor, shape[0], self._bound(actor, shape, answer) if unlisted else answer
                )
        for shape, demand in queued.items():
            if (tasks := demand.num_waiting - len(by_shape.get(shape, ()))) > 0:
                answer = self._starved(shape, self._single(shape, demand.first_seen))
                if source and source.via == "http" and answer.reason == "unknown" and answer.fix:
                    answer = Answer("unknown", _NO_LABELS)
                text, many = describe(Gang((shape[0],))), tasks if whole else None
                yield Wait(
                    demand.demand_id,
                    "task",
                    None,
                    text,
                    answer,
                    demand.first_seen,
                    many,
                    None,
                    shape[1],
                )
        if not whole and source is not None and (demands or not source.stale):
            answer = Answer("unknown", f"More may be waiting than is listed. {source.problem}")
            yield Wait("incomplete", "task", None, "", answer, num_waiting=None)

    def _maybe_starting(
        self, shape: _Shape, answer: Answer, counted: int, alike: int, *, whole: bool
    ) -> Answer:
        """An actor whose process is starting holds resources, and is not in Ray's queue."""
        if self._judge.world.doubt or not self._unclaimed(shape[0]):
            return answer
        if not whole:
            return Answer(
                "unknown", "It waits or is starting; Ray's list of waiting work is cut short."
            )
        if counted:
            message = f"Of {alike} alike actors, {counted} wait and the rest are starting."
            return Answer("unknown", f"{message} Ray does not tell which. {answer.message}")
        return Answer(
            "starting", "It is placed, and its process or runtime environment is starting."
        )

    def _bound(self, actor: Actor, shape: _Shape, answer: Answer) -> Answer:
        """Ray does not report node affinity. Such an actor is only in its node's queue."""
        if (
            shape[1] is not None
            or (node := self._tables[Node].get((actor.queued_node_id,))) is None
        ):
            return answer
        ask = shape[0]._replace(selector=(*shape[0].selector, (NODE_ID, node.node_id)))
        there = self._judge.answer((Gang((ask,)),), actor.since, is_group=False)
        if there.reason not in ("busy", "fragmented"):
            return answer
        if answer.reason == "starting":
            return Answer(
                "unknown", f"It is starting on {node.name}, or waits there with node affinity."
            )
        message = f"It is queued on {node.name} alone, as with node affinity. {there.message}"
        return replace(there, message=message)

    def _unclaimed(self, ask: Ask) -> bool:
        """Whether that much is in use beyond what actors with a process hold."""
        for name, many in ask.amounts:
            row = self._tables[Resource].get((name,))
            if row and units(name, row.used - self._held[name]) < many:
                return False
        return True

    def _single(self, shape: _Shape, since: float | None) -> Answer:
        ask, key, index = shape
        if key is None or self._judge.world.doubt:
            return self._judged(Gang((ask,)), since, is_group=False)
        group = self._tables[PlacementGroup].get((key,))
        bundles = [x for x in self._bundles.get(key, ()) if index in (None, x.bundle_index)]
        if group is None or not bundles:
            return Answer("unknown", "Its group is not listed, and may have been removed.")
        name = owner_name(group)
        if not any(bundle.node_id for bundle in bundles):
            return Answer("group_pending", f"It waits for {name}, which is not placed yet.")
        where = f"bundle {index} of {name}" if index is not None else f"the best bundle of {name}"
        among = bundles
        for reason in ("exceeds_bundle", "bundle_full"):
            if reason == "bundle_full" and not (among := [x for x in among if x.node_id]):
                return Answer("group_pending", f"It waits for a bundle that {name} has lost.")
            large = among
            for resource, need in ask.resources.items():
                have = {x.bundle_index: self._room(x, resource, reason) for x in among}
                if not (enough := [x for x in among if have[x.bundle_index] >= need - 5e-5]):
                    best = round(max(have.values()), 4)
                    state = f"has {amount(resource, best)}{' left' * (reason == 'bundle_full')}"
                    answer = Answer(
                        reason,
                        f"Needs {quantity(resource, need)}; {where} {state}.",
                        resource,
                        need,
                        best,
                    )
                    nearest = max(among, key=lambda x: have[x.bundle_index])
                    return self._with_remedy(
                        answer, shape, large if reason == "bundle_full" else [nearest]
                    )
                among = enough
        shares = (self._tables[BundleResource][*x.key(), y] for x in among for y in ask.resources)
        if any(share.used is None for share in shares):
            return Answer("unknown", f"Ray does not tell how much of {where} tasks hold.")
        return Answer("unknown", f"There is room in {where}. Ray may be about to start it.")

    def _room(self, bundle: Bundle, resource: str, reason: str) -> float:
        row = self._tables[BundleResource].get((*bundle.key(), resource))
        if row is None or reason != "bundle_full":
            return row.total if row else 0
        seated = self._seated.get((bundle.placement_group_id, bundle.bundle_index), ())
        at_least = sum(self._asked[x.actor_id].get(resource, 0) for x in seated)
        return row.total - (at_least if row.used is None else row.used)

    def _with_remedy(self, answer: Answer, shape: _Shape, large: list[Bundle]) -> Answer:
        ask, key, _ = shape
        if answer.reason == "exceeds_bundle":
            size = self._sizes[key or "", large[0].bundle_index]
            capped = Ask.of({name: min(x, size.get(name, 0)) for name, x in ask.resources.items()})
            code = fixes.as_code(Gang((capped,)), is_group=False)
            return replace(
                answer, fix=Fix("Ask for no more than the bundle has, or make that larger", code)
            )
        blockers, fix = list[Holding](), None
        for bundle in large[:MAX_BLOCKERS]:
            lack = {
                name: x - self._room(bundle, name, "bundle_full")
                for name, x in ask.resources.items()
            }
            ended = []
            for actor in self._seated.get((key, bundle.bundle_index), ()):
                held = self._asked[actor.actor_id]
                if answer.resource in held:
                    blockers.append(Holding(actor, idle=False))
                if any(x > 5e-5 and name in held for name, x in lack.items()):
                    lack = {name: x - held.get(name, 0) for name, x in lack.items()}
                    ended.append(actor)
            if fix is None and ended and max(lack.values()) <= 5e-5:
                fix = fixes.removing(ended)
        return replace(answer, blockers=tuple(blockers[:MAX_BLOCKERS]), fix=fix)

    def _starved(self, shape: _Shape, answer: Answer) -> Answer:
        """Trials that fill the cluster leave nothing for the tasks that they wait on."""
        name = answer.resource
        if (
            answer.reason != "busy"
            or name is None
            or answer.scaling.state in ("launching", "can_launch")
        ):
            return answer
        held = [x for own in self._judge.world.held.values() for x in own if name in x.amounts]
        sizes, row = {x.amounts[name] for x in held}, self._tables[Resource].get((name,))
        trials = [x.owner for x in held if isinstance(x.owner, PlacementGroup) and not x.idle]
        if (
            row is None
            or len(trials) < max(2, len(held))
            or len(sizes) > 1
            or len({x.job_id for x in trials}) > 1
        ):
            return answer
        each = plain(name, sizes.pop())
        if abs(each * len(trials) + row.free - row.total) > 1e-3:
            return answer  # other tasks are running, and will make way
        message = (
            f"{len(trials)} groups hold {amount(name, each * len(trials))} of "
            f"{quantity(name, row.total)}, and these tasks need unreserved ones. "
            "If the groups' actors wait for them, none will go on."
        )
        fix = answer.fix
        if fix and (most := len(trials) - len(fix.removed)) and fix.removed:
            code = f"tune.TuneConfig(max_concurrent_trials={most})"
            fix = Fix(f"Run at most {most} of them at a time; in Tune:", code, removed=fix.removed)
        return replace(answer, message=message, fix=fix)


def _as_queued(actor: Actor, ask: Ask, queued: Container[_Shape]) -> _Shape:
    """An actor that names no CPUs and no device holds none, yet needs one free to be placed."""
    place = actor.placement_group_id, actor.bundle_index
    default = Ask.of(ask.resources | {"CPU": 1}, actor.label_selector), *place
    plain_one = set(ask.resources) <= {"memory"} and (ask, *place) not in queued
    return default if plain_one and default in queued else (ask, *place)


def _actor(actor: Actor, ask: Ask, answer: Answer) -> Wait:
    ids = actor.job_id, actor.placement_group_id, actor.actor_id
    return Wait(
        actor.actor_id,
        "actor",
        owner_name(actor),
        describe(Gang((ask,))),
        answer,
        actor.since,
        1,
        *ids,
    )
