"""Hide what looks like a secret in a command line or an error, by its name or well-known form."""

import re
from collections.abc import Iterable

MASK = "***"
_WORD = (
    r"(?:token|secret|pass(?:w(?:or)?d|phrase)?|pwd|credential|auth(?:orization)?|key|use.wandb)"
)
# A count of tokens is no secret, and nor is the key of a dataset's column.
_HARMLESS = r"(?![\w.-]{0,60}?(?:tokens|(?:input|output|prompt|label|response).key)\b)"
_NAME = rf"{_HARMLESS}[\w.-]{{0,60}}?{_WORD}s?(?:[_.-][\w.-]{{1,30}})?"
_VALUE = r"""(?:(?:bearer|basic)\s+)?(?:\\?"[^"]*"?|'[^']*'?|\S+)"""
_PATTERNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"""((?<![\w.-]){_NAME}\\?["']?\s?[=:]\s?){_VALUE}""",
        rf"""((?<![\w.-])(?:-{_NAME}["']?|login)\s+)(?!--){_VALUE}""",
        r"(://)(?:[^\s/]{1,300}|[^\s/:]{1,100}:\S{1,200})(?=@)",
        r"(\bbearer\s+|\s(?:-u|--user)[\s=][^\s:]{1,100}:)\S+",
        r"([?&](?:sig|[\w-]{0,20}signature)=)[^\s&]+",
        r"()\b(?:hf_|gh[opsu]_|github_pat_|sk-|xox[bap]-|AKIA|eyJ)[\w.-]{16,}",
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


def masked_error(text: str, known: tuple[str, ...] = ()) -> str:
    """Line by line, so that an open quote does not take the rest of a traceback with it."""
    lines = _PRIVATE_KEY.sub(rf"\1{MASK}", text).split("\n")
    done = {line: masked(line, known, _IN_ERRORS) for line in set(lines)}
    return "\n".join(done[line] for line in lines)
