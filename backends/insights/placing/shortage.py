"""What a request runs into on a set of hosts, in numbers and in words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ipyray.backends.insights.placing.asks import (
    NODE_ID,
    WHOLE,
    Item,
    Request,
    item_of,
    items_of,
    plain,
    precedence,
)
from ipyray.backends.insights.placing.hosts import PLENTY, Array, Hosts
from ipyray.backends.model.resource_names import ACCELERATOR, DEVICE_KINDS, MAX_DEVICES
from ipyray.backends.model.text import amount, count, listing, number, quantity


@dataclass(frozen=True)
class Shortage:
    kind: str
    """`selector`, `address`, `absent`, `node`, `pieces`, `nodes`, `total` or `packing`."""
    message: str
    resource: str | None = None
    needed: float | None = None
    available: float | None = None
    among: Array | None = None
    """The hosts that were considered."""


def lacking(request: Request, hosts: Hosts, nodes: str, have: str) -> Shortage:
    """Why empty hosts do not hold it. Messages begin as in "no node" and "the cluster has"."""
    items = Counter(items_of(request))
    found = [
        *_unmatched(request, hosts, nodes),
        *(x for item in items if (x := _too_large(item, hosts, free=False))),
    ]
    first = next(iter(found), None) or _too_few_nodes(items, hosts, have)
    return first or _in_total(request, hosts, hosts, have) or _packing(request, hosts, have)


def crowded(request: Request, now: Hosts, empty: Hosts) -> Shortage:
    """Why what is free does not hold it. The kind `total` means busy, and any other fragmented."""
    if short := _in_total(request, now, empty, None):
        return short
    items = Counter(items_of(request))
    first = next(filter(None, (_too_large(item, now, free=True) for item in items)), None)
    have = "there is room on"
    return first or _too_few_nodes(items, now, have) or _packing(request, now, "what is free has")


def _unmatched(request: Request, hosts: Hosts, nodes: str) -> Iterator[Shortage]:
    asks = [ask for gang in request for ask in gang.asks]
    distinct = dict.fromkeys(asks)
    for ask in distinct:
        who = (
            f"Bundle {asks.index(ask)}"
            if len(distinct) > 1
            else "Each bundle"
            if len(asks) > 1
            else "It"
        )
        if not (allowed := hosts.matching(ask.selector)).any() and ask.selector:
            rules = listing(f"{key}={value}" for key, value in ask.selector)
            pinned = [value for key, value in ask.selector if key == NODE_ID]
            what = (
                f"is pinned to node {pinned[0][:8]}, which is not alive"
                if pinned and len(ask.selector) == 1
                else f"asks for the labels {rules}, which {nodes} has"
            )
            yield Shortage("selector", f"{who} {what}.")
        for name, many in ask.amounts:
            if hosts.column(name).any():
                continue
            if name.startswith("node:"):
                known = (x for host in hosts.all for x in host.amounts if x.startswith("node:"))
                real = dict.fromkeys(x[5:] for x in known if "__" not in x)
                message = (
                    f"{who} names the node {name[5:]}, which does not exist; the addresses are "
                    f"{listing(real) or 'not known yet'}. If vLLM made it, set VLLM_HOST_IP to one."
                )
                yield Shortage("address", message, name, plain(name, many), 0)
            else:
                what = quantity(name, plain(name, many))
                what = (
                    f"{name.removeprefix(ACCELERATOR)} GPUs"
                    if name.startswith(ACCELERATOR)
                    else what
                )
                message = f"{who} needs {what}, and {nodes} has any."
                yield Shortage("absent", message, name, plain(name, many), 0, allowed)


def _too_large(item: Item, hosts: Hosts, *, free: bool) -> Shortage | None:
    """The nodes are narrowed down resource by resource, until one leaves none."""
    if hosts.capacity(item).any():
        return None
    among, passed = hosts.allowed(item), ["its labels"] * bool(item.selector)
    if not among.any():
        return Shortage(
            "selector",
            "No single node has all the labels that its bundles ask for."
            if not item.barred
            else "Every node that it may use holds another of its bundles.",
        )
    for name, many in item.amounts:
        column, need = hosts.column(name), plain(name, many)
        if not (enough := among & (column >= many)).any():
            best = plain(name, column[among].max())
            if passed:
                which = "only" if hosts.copies[among].sum() == 1 else "best"
                which += f" node with {listing(passed, separator=' and ')}"
                state = f"the {which} has {amount(name, best)}{' free' * free}"
            elif free:
                total = amount(name, plain(name, hosts.total(column * among)))
                state = f"{total} are free, but at most {amount(name, best)} on any one"
            else:
                other = " that holds none of its other bundles" * bool(item.barred)
                state = f"the largest{other} has {amount(name, best)}"
            message = f"Needs {quantity(name, need)} on one node; {state}."
            return Shortage("node", message, name, need, best, among)
        if (enough != among).any():
            passed.append(quantity(name, need))
        among = enough
    return _in_pieces(item, hosts, among, free=free)


def _in_pieces(item: Item, hosts: Hosts, among: Array, *, free: bool) -> Shortage:
    """Each node of `among` has enough in sum, but not on single devices."""
    name, many = next(pair for pair in item.amounts if pair[0] in DEVICE_KINDS)
    host = hosts.all[int(np.argmax(hosts.column(name) * among))]
    rooms = sorted(host.rooms.get(name, ()), reverse=True)
    rooms = [WHOLE] * min(MAX_DEVICES, int(host.amount(name) - sum(rooms)) // WHOLE) + rooms
    wanted = count(many / WHOLE, f"whole {name}")
    if parts := [number(size / WHOLE) for kind, size in item.fractions if kind == name]:
        wanted = (
            f"{listing(parts, separator=' + ')} {name}, {'each ' * (len(parts) > 1)}on one device"
        )
    sizes = listing(dict.fromkeys(number(room / WHOLE) for room in rooms))
    there = f"the {number(sum(rooms) / WHOLE)} {'free ' * free}on {host.name}"
    message = f"Needs {wanted}; {there} is in {count(len(rooms), 'piece')} of {sizes}."
    return Shortage("pieces", message, name, many / WHOLE, max(rooms, default=0) / WHOLE, among)


def _too_few_nodes(items: Counter[Item], hosts: Hosts, have: str) -> Shortage | None:
    for apart in {item.apart for item in items} - {None}:
        own = [item for item in items if item.apart == apart]
        usable = np.logical_or.reduce([hosts.capacity(item) > 0 for item in own])
        if (nodes := hosts.total(usable * 1.0)) < (need := sum(items[item] for item in own)):
            message = f"Needs {count(need, 'separate node')}; {have} {number(nodes)} that would do."
            return Shortage("nodes", message, None, need, nodes, usable)
    return None


def _in_total(request: Request, hosts: Hosts, empty: Hosts, have: str | None) -> Shortage | None:
    """Only nodes that a bundle could go on count. With no `have`, `hosts` is what is free."""
    needs: Counter[str] = Counter()
    usable: dict[str, Array] = {}
    for gang in request:
        for ask, many in Counter(gang.asks).items():
            fits = empty.capacity(item_of((ask,), None, gang.barred)) > 0
            for name, each in ask.amounts:
                needs[name] += each * many
                usable[name] = usable[name] | fits if name in usable else fits
    for name in sorted(needs, key=precedence):
        if (there := hosts.total(hosts.column(name) * usable[name])) < needs[name]:
            need, got = plain(name, needs[name]), plain(name, there)
            some = (empty.column(name)[~usable[name]] > 0).any()
            where = " on the nodes that it may use" * bool(some)
            whole = amount(name, plain(name, empty.total(empty.column(name) * usable[name])))
            state = (
                f"{have} {amount(name, got)}"
                if have
                else f"{amount(name, got)} of {whole} {'is' if got == 1 else 'are'} free"
            )
            packed = len(request) == 1 and request[0].strategy == "STRICT_PACK"
            message = f"Needs {quantity(name, need)}{' on one node' * packed}; {state}{where}."
            return Shortage("total", message, name, need, got, usable[name])
    return None


def _packing(request: Request, hosts: Hosts, have: str) -> Shortage:
    noun = "group" if request[0].strategy == "STRICT_PACK" else "bundle"
    for item, many in Counter(items_of(request)).items():
        if (room := hosts.total(np.minimum(hosts.capacity(item), PLENTY))) < many:
            if not item.amounts:
                return Shortage("selector", "No node that it may use is allowed by the limits.")
            size = listing(quantity(name, plain(name, x)) for name, x in item.amounts)
            message = f"Needs {count(many, noun)} of {size}; {have} room for {number(room)}, "
            message += "as none can span nodes."
            name, each = min(
                item.amounts, key=lambda x: hosts.total(np.floor(hosts.column(x[0]) / x[1]))
            )
            return Shortage(
                "packing",
                message,
                name,
                plain(name, each * many),
                plain(name, each * room),
                hosts.allowed(item),
            )
    return Shortage(
        "packing", f"Each kind of {noun} would fit by itself, but they do not fit together."
    )
