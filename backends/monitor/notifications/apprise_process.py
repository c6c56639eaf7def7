"""A child process that checks an Apprise URL, or sends one message to it.

Apprise and urllib3 write URLs to Python's log, and a service can hang. In a process of their own,
their log goes nowhere, and they can be ended. The URL comes through a pipe, so `ps` cannot show it.
"""

import json
import re
import sys
import threading
from typing import Any

from ipyray.backends.core.child_process import attach, leave

_UNDECLARED_MARKDOWN = "discord", "fluxer", "guilded", "mattermost", "revolt", "stoat", "zulip"
"""These services format a message as Markdown even if Apprise takes it for plain text."""
_MENTION = re.compile(
    r"@(?=\S)(?!(?:ray|serve)\.\w)"  # @everyone and <@U123>, but no decorator in a fix
    r"|<(?=[!#]|at\b|users/)"  # Slack, Feishu and Google Chat
    r"|!(?=\w\S{0,99} ?[>|])"  # Apprise 1 makes a Slack mention of "!here>", too
    r"|`(?=``)"  # the end of a code block
)
_HARMLESS = re.compile(r"(?:[^\W_]|(?<=[^\W_])_(?=[^\W_])|[ ,.:%/-])*")


def as_text(service: Any, title: str, body: str) -> dict[str, str]:
    """The arguments of `Apprise.notify` with which nothing in the message formats it or pings.

    Apprise escapes a plain body for HTML. It does not escape a title, nor break up mentions, and
    only from version 2 on does it escape Markdown.
    """
    if not _HARMLESS.fullmatch(title):
        title, body = "ipyray", f"{title}\n{body}"
    body = _MENTION.sub("\\g<0>\u200b", body)
    formats = service.notify_format
    usual = formats[0] if isinstance(formats, tuple) else formats
    if usual == "markdown" or str(service.service_name).lower() in _UNDECLARED_MARKDOWN:
        return {"title": title, "body": f"```\n{body}\n```", "body_format": "markdown"}
    return {"title": title, "body": body, "body_format": "text"}


def _outcome(request: dict[str, Any]) -> bool:
    import apprise

    services = apprise.Apprise()
    if (service := apprise.Apprise.instantiate(request["url"])) is None:
        return False
    if "body" not in request:
        return True
    services.add(service)
    text: dict[str, Any] = as_text(service, request["title"], request["body"])
    return bool(services.notify(**text, notify_type=request["type"]))


def main() -> None:
    out = attach()
    request = json.loads(sys.stdin.buffer.readline())
    timer = threading.Timer(request["timeout"], leave)
    timer.daemon = True
    timer.start()
    out.write(json.dumps(_outcome(request)).encode() + b"\n")
    out.flush()
    leave()


if __name__ == "__main__":
    main()
