"""Checks `prices=`, and says what it lacks."""

import numbers
from collections.abc import Collection, Iterator, Mapping
from decimal import Decimal
from typing import cast

from ipyray.backends.core.arguments import hint
from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.core.text import listing
from ipyray.backends.subjects.costs.schema import ANY_TYPE

MAX_PRICE = 1e12
_EXAMPLE = 'Pass the price of one node for one hour, as in {"h100": 32.0}, or one number for all.'


def checked_prices(prices: object) -> dict[str, float] | None:
    if prices is None:
        return None
    if isinstance(prices, numbers.Real | Decimal):
        prices = {ANY_TYPE: prices}
    if not isinstance(prices, Mapping):
        raise ArgumentError(f"prices= cannot be a {type(prices).__name__}. {_EXAMPLE}")
    for name, price in prices.items():
        if not isinstance(name, str):
            raise ArgumentError(
                f"The keys of prices= are node types, not a {type(name).__name__}. "
                f'Use "{ANY_TYPE}" for nodes that have no type.'
            )
        if isinstance(price, bool) or not isinstance(price, numbers.Real | Decimal):
            raise ArgumentError(
                f"The price of {name[:60]!r} is a {type(price).__name__}, not a number. {_EXAMPLE}"
            )
        if price != price or not 0 <= cast("float", price) <= MAX_PRICE:  # noqa: PLR0124 (NaN)
            raise ArgumentError(
                f"The price of {name[:60]!r} is not between 0 and {MAX_PRICE:g}. {_EXAMPLE}"
            )
    return {name: float(price) for name, price in prices.items()}


def price_of(node_type: str | None, prices: Mapping[str, float]) -> float | None:
    return prices.get(node_type or ANY_TYPE, prices.get(ANY_TYPE))


def price_warnings(
    prices: Mapping[str, float], unpriced: Collection[str | None], known: Collection[str]
) -> Iterator[str]:
    for name in [name for name in prices if name not in known and name != ANY_TYPE][:5]:
        advice = hint(name[:200], sorted(known)) if known else "Its nodes have no type."
        yield f"This cluster has no node type {name[:60]!r}, so that price is not used. {advice}"
    if unpriced:
        names = ["nodes that have no type" if x is None else repr(x) for x in unpriced]
        yield (
            f"There is no price for {listing(names, 10)}, so each row that includes such nodes has "
            f'no cost. Give the missing prices, or one for "{ANY_TYPE}", which is every other node.'
        )
