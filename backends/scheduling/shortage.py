"""What is lacking for a request that does not fit on a list of hosts, in numbers and in words.

This is the project's one model of a shortage. Its checks run from the simplest cause to the
hardest to see, and the first cause that applies is reported.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from ipyray.backends.core.resource_names import ACCELERATOR, DEVICE_KINDS, MAX_DEVICES, is_internal
from ipyray.backends.core.text import amount, count, listing, number, quantity
from ipyray.backends.scheduling.host import UNLIMITED
from ipyray.backends.scheduling.hosts import Array, Hosts
from ipyray.backends.scheduling.requests import (
    NODE_ID,
    WHOLE,
    Request,
    RequestPart,
    from_units,
    part_for,
    parts_of,
    resource_order,
)

ShortageKind = Literal[
    "selector",  # no node has the labels
    "address",  # no node has the address in a `node:` resource
    "absent",  # no node has the resource at all
    "node",  # no single node has enough
    "pieces",  # a node has enough in sum, but not on single devices
    "nodes",  # there are too few nodes for STRICT_SPREAD
    "total",  # all nodes together have too little
    "packing",  # there is enough in total, but the bundles do not divide it up well
]


@dataclass(frozen=True)
class Shortage:
    kind: ShortageKind
    message: str
    resource: str | None = None
    needed: float | None = None
    available: float | None = None
    considered: Array | None = None
    """For each host, whether it was counted in `available`."""


def shortage_on_empty(
    request: Request, hosts: Hosts, no_node: str = "no node", hosts_have: str = "the cluster has"
) -> Shortage:
    """Why the request does not fit on empty hosts. The two phrases name those in the message."""
    parts = Counter(parts_of(request))
    return (
        next(_unmatched(request, hosts, no_node), None)
        or _too_large(parts, hosts, "")
        or _too_few_nodes(parts, hosts, hosts_have)
        or _too_little_in_total(request, hosts, hosts, hosts_have)
        or _bad_packing(request, hosts, hosts_have)
    )


def shortage_now(request: Request, free: Hosts, empty: Hosts) -> Shortage:
    """Why the request does not fit in what is free. `total` means busy, any other fragmented."""
    parts = Counter(parts_of(request))
    return (
        _too_little_in_total(request, free, empty, None)
        or _too_large(parts, free, " free")
        or _too_few_nodes(parts, free, "there is room on")
        or _bad_packing(request, free, "what is free has")
    )


def _unmatched(request: Request, hosts: Hosts, no_node: str) -> Iterator[Shortage]:
    """Labels and resources that no host has at all."""
    bundles = [bundle for group in request for bundle in group.bundles]
    first_index = {bundle: index for index, bundle in reversed([*enumerate(bundles)])}
    for bundle in dict.fromkeys(bundles):
        who = "Each bundle" if len(bundles) > 1 else "It"
        if len(first_index) > 1:
            who = f"Bundle {first_index[bundle]}"
        if not (allowed := hosts.matching(bundle.selector)).any() and bundle.selector:
            labels = listing(f"{key}={value}" for key, value in bundle.selector)
            problem = f"asks for the labels {labels}, which {no_node} has"
            if [key for key, _ in bundle.selector] == [NODE_ID]:
                problem = f"is pinned to node {bundle.selector[0][1][:8]}, which is not alive"
            yield Shortage("selector", f"{who} {problem}.")
        for name, units in (x for x in bundle.amounts if not hosts.column(x[0]).any()):
            needed = from_units(name, units)
            if is_internal(name):
                message = f"{who} needs {quantity(name, units)}, which takes no work now."
                yield Shortage("selector", message)
            elif name.startswith("node:"):
                known = (x for host in hosts.all for x in host.amounts if x.startswith("node:"))
                addresses = listing(dict.fromkeys(x[5:] for x in known if "__" not in x))
                message = (
                    f"{who} names the node {name[5:]}, which does not exist; the addresses are "
                    f"{addresses or 'not known yet'}. If vLLM made it, set VLLM_HOST_IP to one."
                )
                yield Shortage("address", message, name, needed, 0)
            else:
                what = quantity(name, needed)
                if name.startswith(ACCELERATOR):
                    what = f"{name.removeprefix(ACCELERATOR)} GPUs"
                message = f"{who} needs {what}, and {no_node} has any."
                yield Shortage("absent", message, name, needed, 0, allowed)


def _too_large(parts: Counter[RequestPart], hosts: Hosts, free: str) -> Shortage | None:
    """For the first part that fits on no host. `free` follows amounts: " free", or nothing."""
    if (part := next((x for x in parts if not hosts.room(x).any()), None)) is None:
        return None
    if not (left := hosts.allowed(part)).any():
        if part.excluded_nodes:
            return Shortage("selector", "Every node that it may use holds another of its bundles.")
        return Shortage("selector", "No single node has all the labels that its bundles ask for.")
    # Narrow the hosts down resource by resource, until one resource leaves none.
    narrowed_by = ["its labels"] if part.selector else []
    for name, units in part.amounts:
        column, needed = hosts.column(name), from_units(name, units)
        if (enough := left & (column >= units)).any():
            if (enough != left).any():
                narrowed_by.append(quantity(name, needed))
            left = enough
            continue
        having = f" with {listing(narrowed_by, separator=' and ')}" if narrowed_by else ""
        if is_internal(name):
            message = f"Needs {quantity(name, needed)}, and there is none{having}."
            return Shortage("selector", message)
        best = from_units(name, column[left].max())
        if narrowed_by:
            which = "only" if hosts.copies[left].sum() == 1 else "best"
            state = f"the {which} node{having} has {amount(name, best)}{free}"
        elif free:
            total = amount(name, from_units(name, hosts.total(column * left)))
            state = f"{total} are free, but at most {amount(name, best)} on any one"
        else:
            largest = "the largest that it may use" if part.excluded_nodes else "the largest"
            state = f"{largest} has {amount(name, best)}"
        message = f"Needs {quantity(name, needed)} on one node; {state}."
        return Shortage("node", message, name, needed, best, left)
    return _in_pieces(part, hosts, left, free)


def _in_pieces(part: RequestPart, hosts: Hosts, considered: Array, free: str) -> Shortage:
    """Each considered host has enough in sum, but not on single devices."""
    name, units = next(pair for pair in part.amounts if pair[0] in DEVICE_KINDS)
    host = hosts.all[int(np.argmax(hosts.column(name) * considered))]
    rooms = sorted(host.device_rooms.get(name, ()), reverse=True)
    rooms = [WHOLE] * min(MAX_DEVICES, int(host.amount(name) - sum(rooms)) // WHOLE) + rooms
    wanted = count(units / WHOLE, f"whole {name}")
    if shares := [number(size / WHOLE) for kind, size in part.fractions if kind == name]:
        where = "each on one device" if len(shares) > 1 else "on one device"
        wanted = f"{listing(shares, separator=' + ')} {name}, {where}"
    sizes = listing(dict.fromkeys(number(room / WHOLE) for room in rooms))
    there = f"the {number(sum(rooms) / WHOLE)}{free} on {host.name}"
    message = f"Needs {wanted}; {there} is in {count(len(rooms), 'piece')} of {sizes}."
    largest = max(rooms, default=0) / WHOLE
    return Shortage("pieces", message, name, units / WHOLE, largest, considered)


def _too_few_nodes(parts: Counter[RequestPart], hosts: Hosts, hosts_have: str) -> Shortage | None:
    for group in {part.spread_group for part in parts} - {None}:
        members = [part for part in parts if part.spread_group == group]
        usable, needed = hosts.holding_any(members), sum(parts[part] for part in members)
        if (nodes := hosts.total(usable * 1.0)) < needed:
            state = f"{hosts_have} {number(nodes)} that would do"
            message = f"Needs {count(needed, 'separate node')}; {state}."
            return Shortage("nodes", message, None, needed, nodes, usable)
    return None


def _too_little_in_total(
    request: Request, hosts: Hosts, empty: Hosts, hosts_have: str | None
) -> Shortage | None:
    """Only nodes that a bundle could go on count. With no `hosts_have`, `hosts` is what is free."""
    needs: Counter[str] = Counter()
    usable: dict[str, Array] = {}
    for group in request:
        for bundle, copies in Counter(group.bundles).items():
            fits = empty.room(part_for((bundle,), None, group.excluded_nodes)) > 0
            for name, units in bundle.amounts:
                needs[name] += units * copies
                usable[name] = usable[name] | fits if name in usable else fits
    for name in sorted((x for x in needs if not is_internal(x)), key=resource_order):
        if (units_there := hosts.total(hosts.column(name) * usable[name])) >= needs[name]:
            continue
        needed, available = from_units(name, needs[name]), from_units(name, units_there)
        state = f"{hosts_have} {amount(name, available)}"
        if not hosts_have:
            total = amount(name, from_units(name, empty.total(empty.column(name) * usable[name])))
            state = f"{amount(name, available)} of {total} {'is' if available == 1 else 'are'} free"
        if (empty.column(name)[~usable[name]] > 0).any():
            state += " on the nodes that it may use"
        where = " on one node" if [x.strategy for x in request] == ["STRICT_PACK"] else ""
        message = f"Needs {quantity(name, needed)}{where}; {state}."
        return Shortage("total", message, name, needed, available, usable[name])
    return None


def _bad_packing(request: Request, hosts: Hosts, hosts_have: str) -> Shortage:
    noun = "group" if request[0].strategy == "STRICT_PACK" else "bundle"
    for part, copies in Counter(parts_of(request)).items():
        if (room := hosts.total(np.minimum(hosts.room(part), UNLIMITED))) >= copies:
            continue
        if not part.amounts:
            return Shortage("selector", "No node that it may use is allowed by the limits.")
        size = listing(quantity(name, from_units(name, x)) for name, x in part.amounts)
        message = f"Needs {count(copies, noun)} of {size}; {hosts_have} room for {number(room)}, "
        message += "as none can span nodes."
        name, units = min(part.amounts, key=lambda x: hosts.total(hosts.column(x[0]) // x[1]))
        needed, available = from_units(name, units * copies), from_units(name, units * room)
        return Shortage("packing", message, name, needed, available, hosts.allowed(part))
    message = f"Each kind of {noun} would fit by itself, but they do not fit together."
    return Shortage("packing", message)
