"""Checks arguments. An error for a misspelt name suggests the right name."""

import difflib
import functools
import inspect
from collections.abc import Callable, Collection, Iterable
from typing import Annotated, NamedTuple, ParamSpec, TypeVar, get_args, get_origin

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


class Default(NamedTuple):
    """In the annotation of an option, the default that `help()` shows in place of None."""

    value: object


def shows_options(function: Callable[P, R]) -> Callable[P, R]:
    """Make `help()` and Jupyter's tooltips list each keyword of `**options: Unpack[...]`."""
    signature = inspect.signature(function)
    *parameters, unpacked = signature.parameters.values()
    (options,) = get_args(unpacked.annotation)
    for name, given in options.__annotations__.items():
        has_default = get_origin(given) is Annotated
        kind, default = get_args(given) if has_default else (given, Default(None))
        parameters.append(
            inspect.Parameter(name, unpacked.KEYWORD_ONLY, default=default.value, annotation=kind)
        )
    function.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
    return function


def switch(name: str, value: object) -> bool:
    """Accepts only a bool. Python counts "no" as true, which could overwrite or leak data."""
    if not isinstance(value, bool):
        raise ArgumentError(f"{name}= must be True or False, not {type(value).__name__}.")
    return value
