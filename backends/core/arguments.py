"""Checks arguments. An error for a misspelt name suggests the right name."""

import difflib
import functools
import inspect
from collections.abc import Callable, Collection, Iterable
from typing import ParamSpec, TypeVar

from ipyray.backends.core.errors import ArgumentError

P = ParamSpec("P")
R = TypeVar("R")

_OFTEN_CONFUSED = {"address": "cluster", "cluster": "address"}


def hint(wrong: object, known: Collection[str]) -> str:
    meant = {other: name for other, name in _OFTEN_CONFUSED.items() if name in known}
    meant |= {name: name for name in known}
    close = [meant[name] for name in difflib.get_close_matches(str(wrong), meant, n=1)]
    guess = f"Did you mean {close[0]!r}? " if close else ""
    return f"{guess}Choose from: {', '.join(known)}." if known else "It takes none."


def refuse_unknown(caller: str, given: Iterable[str], known: Collection[str]) -> None:
    for name in given:
        if name not in known:
            raise ArgumentError(f"{caller}() has no keyword {name!r}. {hint(name, known)}")


def checked_keywords(function: Callable[P, R]) -> Callable[P, R]:
    """Make `function` raise an IpyrayError for a keyword that is not in its signature."""
    known = [name for name in inspect.signature(function).parameters if name != "self"]

    caller = function.__qualname__.removesuffix(".__init__").rpartition(".")[2]

    @functools.wraps(function)
    def checked(*args: P.args, **kwargs: P.kwargs) -> R:
        refuse_unknown(caller, kwargs, known)
        return function(*args, **kwargs)

    return checked


def switch(name: str, value: object) -> bool:
    """Accepts only a bool. Python counts "no" as true, which could overwrite or leak data."""
    if not isinstance(value, bool):
        raise ArgumentError(f"{name}= must be True or False, not {type(value).__name__}.")
    return value
