"""Hide what looks like a secret in a command line or an error, by its name or well-known form."""

import functools
import re
from collections.abc import Iterable

from ipyray.backends.model.limits import MAX_ENTRYPOINT_CHARS

MASK = "***"
_WORD = (
    r"(?:token|secret|pass(?:w(?:or)?d|phrase)?|pwd|credential|auth(?:orization)?|key|use.wandb"
    r"|cookie|_pat|(?:passw(?:or)?d|secret)[a-z]{1,20})"
)
# A count of tokens is no secret, and nor is the key of a dataset's column.
_HARMLESS = (
    r"""(?![\w.-]{0,60}?(?:tokens["']?[\s=:,"']{1,5}(?:[\d.,_]{1,12}k?(?![\w-])|none\b)"""
    r"|(?:input|output|prompt|label|response).key\b))"
)
_NAME = rf"{_HARMLESS}[\w.-]{{0,60}}?{_WORD}s?(?:[_.-][\w.-]{{1,30}})?"
_VALUE = r"""(?:(?:bearer|basic)\s+)?(?:\\?"[^"]*"?|'[^']*'?|\S+)"""
# Also in a list of arguments; or the name of a variable, in capitals.
_FLAG = rf"""-{_NAME}(?:["'],?)?|(?-i:(?=[A-Z]+_[A-Z_]+\s)){_NAME}"""
_BREAK = r"(?:\\\r?\n\s{0,80})?"
_PATTERNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"""((?<![\w.-]){_NAME}\\?["']?\s?[=:]\s?{_BREAK}){_VALUE}""",
        rf"""((?<![\w.-])(?:{_FLAG}|login)\s+{_BREAK})(?!["']?--){_VALUE}""",
        r"(://)(?:[^\s/]{1,300}|[^\s/:]{1,100}:\S{1,200})(?=@)",
        r"(\bbearer\s+|\s(?:-u|--user)[\s=][^\s:]{1,100}:)\S+",
        r"([?&](?:sig|[\w-]{0,20}signature)=)[^\s&]+",
        r"()\b(?:hf_|gh[opsu]_|github_pat_|glpat-|sk-|xox[bap]-|AKIA|AIza|eyJ)[\w.-]{16,}",
    )
]
# In prose and in quoted code, a bare "key" or "pass" is seldom a secret, and "login" never is.
_IN_ERRORS = [
    re.compile(
        x.pattern.replace("|login", "").replace(_HARMLESS, rf"{_HARMLESS}(?!(?:keys?|pass)\b)"),
        re.IGNORECASE,
    )
    for x in _PATTERNS
]
_PRIVATE_KEY = re.compile(r"(-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----)[\w\s+/=\\]*")


def masked(
    text: str, known: Iterable[str] = (), patterns: list[re.Pattern[str]] = _PATTERNS
) -> str:
    """`known` are secrets of the watcher's own."""
    for secret in known:
        text = text.replace(secret, MASK)
    for pattern in patterns:
        text = pattern.sub(rf"\1{MASK}", text)
    return text


@functools.lru_cache(maxsize=2**14)
def masked_command(command: str, known: tuple[str, ...] = ()) -> str | None:
    command = masked(command[: 2 * MAX_ENTRYPOINT_CHARS], known)[:MAX_ENTRYPOINT_CHARS]
    return None if command in ("", "unknown") else command


def masked_error(text: str, known: tuple[str, ...] = ()) -> str:
    """Line by line, so that an open quote does not take the rest of a traceback with it."""
    lines = _PRIVATE_KEY.sub(rf"\1{MASK}", text).split("\n")
    done = {line: masked(line, known, _IN_ERRORS) for line in set(lines)}
    return "\n".join(done[line] for line in lines)
