"""A pool's arguments, checked before anything is reserved."""

import numbers
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeVar

from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.core.resource_names import MAX_DEVICES

T = TypeVar("T")

MAX_NODES = 10_000
MAX_SHARERS = 10_000
"""Ray's smallest share of a device is 0.0001."""
MAX_NAME = 200
_DEVICES = {"gpu": "GPU", "cuda": "GPU", "npu": "NPU"}
_EXAMPLE = "Give the devices on each node: [8] for one node, [4, 4] for two."


class UnknownRoleError(ArgumentError, KeyError):
    __str__ = Exception.__str__  # KeyError's would put the message in quotes


class RankError(ArgumentError, IndexError):
    pass


def _as_int(value: object) -> int | None:
    """NumPy's integers count, and booleans do not."""
    return (
        int(value) if isinstance(value, numbers.Integral) and not isinstance(value, bool) else None
    )


def _shown(value: object) -> str:
    return text if len(text := repr(value)) <= 60 else f"{text[:59]}…"


def sizes(given: object) -> tuple[int, ...]:
    if isinstance(given, str | bytes | Mapping | set | frozenset) or not isinstance(
        given, Iterable
    ):
        raise ArgumentError(f"process_on_nodes must be a list, not {_shown(given)}. {_EXAMPLE}")
    found = []
    for index, value in enumerate(islice(given, MAX_NODES + 1)):
        if (size := _as_int(value)) is None or not 1 <= size <= MAX_DEVICES:
            raise ArgumentError(
                f"process_on_nodes[{index}] is {_shown(value)}, and must be a whole number "
                f"from 1 to {MAX_DEVICES:,}. {_EXAMPLE}"
            )
        found.append(size)
    if not found:
        raise ArgumentError(f"process_on_nodes is empty. {_EXAMPLE}")
    if len(found) > MAX_NODES:
        raise ArgumentError(f"process_on_nodes is over the limit of {MAX_NODES:,} nodes.")
    return tuple(found)


def colocate_count(given: object) -> int:
    """Zero counts as one, as in ms-swift."""
    if (count := _as_int(given)) is None or not 0 <= count <= MAX_SHARERS:
        raise ArgumentError(
            f"max_colocate_count is {_shown(given)}. Give the number of actors that share each "
            f"device, from 1 to {MAX_SHARERS:,}."
        )
    return count


def name(given: object, what: str = "name") -> str | None:
    if given is None:
        return None
    if not (isinstance(given, str) and given.strip() and given.isprintable()):
        raise ArgumentError(f'{what} is {_shown(given)}. Give a line of text, such as "actor".')
    if len(given) > MAX_NAME:
        raise ArgumentError(f"{what} is over the limit of {MAX_NAME} characters. Shorten it.")
    return given


def device(given: object) -> str:
    if isinstance(given, str) and (known := _DEVICES.get(given.strip().lower())):
        return known
    advice = "For a time limit, pass timeout=." if isinstance(given, numbers.Real) else ""
    advice = advice or "Choose from: GPU, cuda, NPU, npu."
    raise ArgumentError(f"device_name is {_shown(given)}. {advice}")


def timeout(given: object) -> float:
    if given is None:
        return float("inf")
    if isinstance(given, bool) or not isinstance(given, numbers.Real) or not float(given) > 0:
        raise ArgumentError(f"timeout is {_shown(given)}. Give seconds above 0, or None to wait.")
    return float(given)


def rank(given: object, world_size: int) -> int:
    if (number := _as_int(given)) is None or not 0 <= number < world_size:
        raise RankError(
            f"There is no rank {_shown(given)}. Give a whole number from 0 to {world_size - 1}."
        )
    return number


def selection(given: object) -> dict[str, Any]:
    if not isinstance(given, dict):
        raise ArgumentError(f'selection is {_shown(given)}. Give a dict such as {{"gpu_id": 0}}.')
    return given


def mapping(given: object, kind: type[T]) -> dict[str, T]:
    example = 'Give a pool for each role: {"train": ResourcePool([8])}.'
    if not isinstance(given, Mapping) or not given:
        raise ArgumentError(f"pool_mapping is {_shown(given)}. {example}")
    for role, pool in given.items():
        name("" if role is None else role, "A role")
        if not isinstance(pool, kind):
            raise ArgumentError(f"The pool of {role!r} is {_shown(pool)}. {example}")
    return dict(given)
