"""A Griffe extension, which makes the API reference show what `help()` shows."""

import inspect
import re
import textwrap
from typing import Any

import griffe

import ipyray


class AsHelpShows(griffe.Extension):
    def on_package(self, *, pkg: griffe.Module, **_: Any) -> None:
        for name in ipyray.__all__:
            _mend(pkg[name].final_target, getattr(ipyray, name))


def _mend(described: griffe.Object, real: Any) -> None:
    if described.docstring:
        described.docstring.value = _markdown(described.docstring.value)
    if isinstance(described, griffe.Function):
        described.parameters = _parameters(real)
    elif isinstance(described, griffe.Class):
        for name, member in described.members.items():
            if isinstance(member, griffe.Function) and not name.startswith("_"):
                _mend(member, getattr(real, name))
        # A class that only ipyray makes has private parameters, and is shown with none.
        parameters = _parameters(real.__init__)
        is_public = not any(x.name.startswith("_") for x in parameters)
        described.members.pop("__init__", None)
        described.bases, described.decorators = [], []  # either could supply an __init__
        if is_public and inspect.isfunction(real.__init__):
            described.set_member("__init__", griffe.Function("__init__", parameters=parameters))


def _parameters(function: Any) -> griffe.Parameters:
    """The real keywords, in place of `**options`. Types are left out, since many are private."""
    return griffe.Parameters(
        *(
            griffe.Parameter(
                name,
                kind=griffe.ParameterKind(x.kind.description),
                default=None if x.default is x.empty else repr(x.default),
            )
            for name, x in inspect.signature(function).parameters.items()
        )
    )


def _markdown(docstring: str) -> str:
    text, _, example = docstring.partition("Example:\n")
    text = re.sub(r"docs/([\w-]+)\.md", r"[The reference](\1.md)", text)
    text = re.sub(
        r"^Columns: ([\w,\s]+)\.$",
        lambda found: "Columns: " + re.sub(r"\w+", r"`\g<0>`", found[1]) + ".",
        text,
        flags=re.MULTILINE,
    )
    return f"{text}```py\n{textwrap.dedent(example)}\n```" if example else text
