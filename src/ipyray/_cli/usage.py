"""Keeps passwords out of Typer's usage errors, which quote the arguments that were wrong."""

import contextlib
from collections.abc import Iterator
from typing import Any

from typer.core import TyperGroup

from ipyray.backends.core.secrets.masking import masked_error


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
            vars(error)["message"] = masked_error(message)
        raise
