"""Keeps secrets out of Typer's usage errors, which quote the arguments that were wrong."""

import contextlib
import re
import sys
from collections.abc import Iterator
from typing import Any

from typer.core import TyperGroup

from ipyray.backends.core.secrets.masking import masked_error
from ipyray.backends.core.secrets.passwords import MASK


class Commands(TyperGroup):
    def make_context(self, *args: Any, **kwargs: Any) -> Any:
        with _masking_errors():
            return super().make_context(*args, **kwargs)

    def invoke(self, ctx: Any) -> Any:
        with _masking_errors():
            return super().invoke(ctx)


@contextlib.contextmanager
def _masking_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the class of a usage error depends on Typer's version
        if isinstance(message := vars(error).get("message"), str):
            vars(error)["message"] = masked_error(without_urls(message))
        raise


def without_urls(text: str) -> str:
    """A notification URL may have been typed in the wrong place. Only its scheme is kept.

    It is found by its start, since a message may quote only a part of it. Beside --notify, an HTTP
    URL with a path may be a webhook's, so it is not taken for a cluster's address.
    """
    arguments = " ".join(sys.argv[1:])
    address = r"(?:https?|ray)://" + (r"(?![^\s/]*/\S)" if "--notify" in arguments else "")
    for url in re.finditer(rf"\b(?!{address})(\w+://)[^\s?#]{{1,4}}", arguments, re.IGNORECASE):
        text = re.sub(re.escape(url[0]) + r"[^\s')]*", url[1] + MASK, text)
    return text
