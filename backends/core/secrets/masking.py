"""Hide what looks like a secret in a command line, an error or a log.

A secret is found by the name in front of it, by the program that takes it, by its place in a URL,
or by its shape. The time that this takes is linear in the length of the text.
"""

import functools
import re
from collections.abc import Iterable, Iterator

from ipyray.backends.core.limits import MAX_ENTRYPOINT_CHARS
from ipyray.backends.core.secrets.assignments import named_secrets, quoted_secrets
from ipyray.backends.core.secrets.commands import command_secrets
from ipyray.backends.core.secrets.passwords import MASK, without_passwords
from ipyray.backends.core.secrets.values import (
    MAX_EXAMINED_CHARS,
    Span,
    is_common_word,
    is_placeholder,
)
from ipyray.backends.core.text import COLOUR_CODE

# The prefixes that services give their tokens, so that a leaked one can be recognised.
_SHAPE = re.compile(
    r"(?:hf_|api_org_|gh[opsur]_|npm_|gsk_|r8_|xai-|pplx-|[sr]k_live_|[sr]k_test_|dapi|AKIA|ASIA)"
    r"[A-Za-z0-9]{16,}"
    r"|(?:sk-|github_pat_|glpat-|xox[abeprs]-|xapp-|AIza|GOCSPX-|pypi-Ag|dckr_pat_|nvapi-"
    r"|wandb_v1_|lsv2_|tskey-|aph0_|AGE-SECRET-KEY-)[\w-]{16,}"
    r"|(?:eyJ|ya29\.|hvs\.|SG\.)[\w.-]{15,}[\w-]"
)
_RANDOM_PART = re.compile(r"\d[A-Za-z]|[a-z][A-Z]|[A-Z]{12}|\d{6}")
# Each pattern is tried on the lower-case text, if that has the first string. Group 1 is the secret.
_CONTEXTS = [
    (needed, re.compile(pattern))
    for needed, pattern in (
        ("bearer ", r"bearer +(?!(?:tokens?|auth\w*|headers?|schemes?)\b(?![-_]))([\w.~+/=-]+)"),
        ("'token ", r"\bb?'token ([\w.~+/=-]{6,})(?:\\[rn])*'"),
        ("secretstr(", r"""secretstr\(["']([^"'\n]+)"""),
        ("key=", r"[?&]key=([^\s&\"']+)"),
        ("sig", r"[?&;](?:sig|[\w-]{0,20}signature)=([^\s&\"']+)"),
        (" -", r""" (?:-u|--(?:proxy-)?user)[ =]?["']?(?!\d+:\d+\s)[\w.@-]{0,100}:(\S+)"""),
        ("'-u'", r"""'-u', '[\w.@-]{0,100}:([^'\n]+)"""),
        (" pass:", r"-pass(?:in|out)? pass:(\S+)"),
        ("hooks.slack.com", r"hooks\.slack\.com/(?:services|workflows|triggers)/([\w/-]+)"),
        ("/api/webhooks/", r"/api/webhooks/\d{1,30}/([\w-]+)"),
        ("api.telegram.org", r"api\.telegram\.org/bot([\w:-]+)"),
        ("notify", r"""notify[ =:"'\[(,]{1,6}\w{1,20}://((?:[^\s"']|["', ]{1,4}\w+://)+)"""),
        ("identified by", r"identified by '([^'\n]+)"),
    )
]
# Such as `login("KEY")`, `smtp.login("bob", "PASSWORD")` and `HTTPBasicAuth(user, "PASSWORD")`.
_LOGIN_CALL = re.compile(
    r"(?:login|(?:basic|digest|proxy)_?auth|credential|(?:set|save)_(?:token|api_key|password))"
    r"\(\s{0,80}(?:[\w.]{1,40}, ?)?"
)
_KEY_BEGINS = re.compile(r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----")
_KEY_LINES = re.compile(r"(?:(?:\s|\\[rn]){0,80}[A-Za-z0-9+/=]{16,})*")
_MAX_KEY_CHARS = 2**14


def masked(text: str, known: Iterable[str] = ()) -> str:
    """Mask a command line. `known` are the cluster's credentials, masked wherever they appear."""
    return _masked(text, known, command=True)


@functools.lru_cache(maxsize=2**14)
def masked_command(command: str, known: tuple[str, ...] = ()) -> str | None:
    command = command[: 2 * MAX_ENTRYPOINT_CHARS]
    if command.startswith("ray::"):  # Ray has overwritten its arguments with empty ones
        command = command.rstrip(' "')
    command = masked(command, known)[:MAX_ENTRYPOINT_CHARS]
    return None if command in ("", "unknown") else command


def masked_error(text: str, known: tuple[str, ...] = ()) -> str:
    """Mask an error or a log. Sentences and the source lines of a traceback stay as they are."""
    if "\x1b" not in text:
        return _masked(text, known, command=False)
    # Colour codes can stand between a name and its value. A line with a secret loses them.
    plain = COLOUR_CODE.sub("", text)
    coloured = dict(zip(plain.split("\n"), text.split("\n"), strict=True))
    lines = _masked(plain, known, command=False).split("\n")
    return "\n".join(coloured.get(line, line) for line in lines)


def _masked(text: str, known: Iterable[str], *, command: bool) -> str:
    for secret in sorted(filter(None, known), key=len, reverse=True):
        text = text.replace(secret, MASK)
    text = without_passwords(text)
    lower = text.replace("İ", "i").lower()  # the only letter that gets longer in lower case
    spans = [
        *named_secrets(text, lower, command=command),
        *command_secrets(text, command=command),
        *_shapes(text),
        *_in_context(text, lower),
        *_private_keys(text),
    ]
    pieces, done = list[str](), 0
    for start, end in sorted(span for span in spans if span[0] < span[1]):
        if start > done or not pieces:
            pieces += text[done:start], MASK
        done = max(done, end)
    return "".join([*pieces, text[done:]])


def _shapes(text: str) -> Iterator[Span]:
    position = 0
    while found := _SHAPE.search(text, position):
        start, position = found.span()
        prefix = text[max(0, start - 3) : start]
        is_inside_word = prefix[-1:].isalnum() and not re.search(r"\\[nt]$|%..", prefix)
        if not is_inside_word and _RANDOM_PART.search(text, start + 3, position):
            yield found.span()


def _in_context(text: str, lower: str) -> Iterator[Span]:
    for needed, pattern in _CONTEXTS:
        for found in pattern.finditer(lower) if needed in lower else ():
            start = found.start(1)
            value = text[start : found.end(1)].rstrip("\"'")
            if not is_placeholder(value[:MAX_EXAMINED_CHARS]) and not is_common_word(value):
                yield start, start + len(value)
    position = 0
    while "(" in lower and (call := _LOGIN_CALL.search(lower, position)):
        spans = quoted_secrets(text, call.end())[-1:]
        yield from spans
        position = spans[0][1] if spans else call.end()


def _private_keys(text: str) -> Iterator[Span]:
    position = 0
    while begins := _KEY_BEGINS.search(text, position):
        start = begins.end()
        position = text.find("-----", start, start + _MAX_KEY_CHARS)
        if position < 0 or not text.startswith("-----END", position):  # the key was cut short
            position = (_KEY_LINES.match(text, start) or begins).end()
        yield start, position
