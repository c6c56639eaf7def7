"""A message as HTML."""

import re
from html import escape

CODE_SPAN = re.compile(r"(?<![^\s(])`([^`\n]+)`(?![^\s.,:;)])")


def message_html(text: str) -> str:
    """A span between backticks is code. Nothing else is interpreted."""
    return CODE_SPAN.sub(r"<code>\1</code>", escape(text))
