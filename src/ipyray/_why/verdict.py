"""What `will_fit` returns."""

from collections import Counter
from dataclasses import dataclass
from html import escape

from ipyray.backends.core.text import count, listing
from ipyray.widgets.messages import message_html


@dataclass(frozen=True, repr=False)
class Verdict:
    """Whether a request could be placed now. It is true if so, and reads as a sentence.

    Attributes:
        reason: None if it fits; else as in `explain()`, as are `scaling`, `resource` and `fix`.
        message: The answer in words, with the numbers.
        placement: For each bundle, a node's id, or such as "h100 #1" for a node that is not there
            yet. None if no placement is known, even with more nodes.
        new_nodes: The nodes that the autoscaler would add, as a count for each type.

    Example:
        if not (verdict := ipyray.will_fit([{"GPU": 1}] * 8)):
            print(verdict)
    """

    __module__ = "ipyray"

    reason: str | None
    scaling: str | None
    resource: str | None
    message: str
    fix: str | None
    placement: tuple[str, ...] | None
    new_nodes: dict[str, int]
    _nodes: tuple[str, ...]
    """`placement`, by name."""

    def __bool__(self) -> bool:
        return self.reason is None

    @property
    def _title(self) -> str:
        titles = {None: "Fits now", "never_fits": "Never fits", "unknown": "Unknown"}
        return titles.get(self.reason, "Does not fit now")

    @property
    def _where(self) -> str:
        parts = (
            f"{count(bundles, 'bundle')} on {node}"
            for node, bundles in Counter(self._nodes).items()
        )
        return f"A possible placement: {listing(parts, 8)}." if self._nodes else ""

    def __repr__(self) -> str:
        return f"<Verdict: {self.reason or 'fits'}>"

    def __str__(self) -> str:
        return "\n".join(filter(None, (f"{self._title}. {self.message}", self._where, self.fix)))

    def _repr_html_(self) -> str:
        mark = {None: "✓", "never_fits": "⊘", "unknown": "?"}.get(self.reason, "◷")
        parts = [f"<p><b>{mark} {self._title}.</b> {message_html(self.message)}</p>"]
        parts += [f"<p>{escape(self._where)}</p>"] if self._nodes else []
        advice, _, code = (self.fix or "").removeprefix("# ").partition("\n")
        parts += [f"<p><b>Fix:</b> {message_html(advice)}</p>"] if advice else []
        parts += [f"<pre>{escape(code)}</pre>"] if code else []
        return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'
