"""Decides whether a value could be a secret, or is plainly something else."""

import re

from ipyray.backends.core.secrets.names import words

Span = tuple[int, int]
"""The start and the end of a secret in a text."""

MAX_EXAMINED_CHARS = 200
"""Only this much of a value is examined, so that the work stays linear in a text's length."""

_PLACEHOLDER = re.compile(
    r"(?i:(?:bearer|basic|token) )?"
    r"(?:[\W_]{0,3}|\*+[.,;:]?|\$[A-Z_]+|\$\{.*|\$\(.*|\{[\w.\[\]'\"()!]*\}?|%s|<.*>|\[[A-Z]+\]?"
    r"|(?i:none|null|nil|true|false|undefined))"
)
_NUMBER = re.compile(
    r"[-+]?(?:\d{1,7}|\d{1,3}(?:[,_]\d{3})+|\d*\.\d+)(?:e[-+]?\d+)?(?:[kKMB%]|[mun/]?s)?\.?"
)
_PATH = re.compile(r"(?:~|\.{1,2})/.*|/[a-z][a-z0-9_.-]*(?:/[\w.-]+)+/?|/[a-z]{2,9}/?")
_LETTER_AND_DIGIT = re.compile(r"(?=[A-Za-z]\d|\d[A-Za-z])")
_CASE_CHANGE = re.compile(r"[a-z][A-Z]")
_TOKEN_CHARACTERS = re.compile(r"[\w+/=~!@#$%^&*-]{6,}")
_NAME_OF_PARTS = re.compile(r"[a-z\d]{1,8}(?:[_/][a-z\d]{1,12})+")
_COMMON = words(
    """a access an and any are argument arguments as at bad be before bool but by bytes can cannot
    command connection could dict did disabled do does empty enabled environment error expected
    expired failed field file first flag for found from has have here http if in incorrect input
    instead int invalid is it list may missing must need needs no not of off ok on option optional
    or parameter permission please provided required requires see set should str string successful
    that the then there this timeout to too token try unable unauthorized unexpected unknown unset
    use user value variable via was we when will with yes you your"""
)


def is_placeholder(value: str) -> bool:
    """Whether the text is a placeholder, as `None`, `$HF_TOKEN` and `<your key>` are."""
    return bool(_PLACEHOLDER.fullmatch(value))


def is_number(value: str) -> bool:
    return bool(_NUMBER.fullmatch(value))


def is_path(value: str) -> bool:
    return bool(_PATH.fullmatch(value))


def is_common_word(value: str) -> bool:
    """Whether the value is an ordinary word that is likely to continue an error's sentence."""
    return value.rstrip(".:!?").partition("[")[0].lower() in _COMMON or value.endswith("Error:")


def looks_random(value: str) -> bool:
    """Whether the value looks generated, unlike `fc1.weight`, `input_ids` or `data/train.json`."""
    value = value.rstrip(".:")
    if not _TOKEN_CHARACTERS.fullmatch(value) or _NAME_OF_PARTS.fullmatch(value):
        return False
    changes = len(_LETTER_AND_DIGIT.findall(value))
    long_word = len(value) >= 12 and value.isalnum()
    return changes >= (1 if long_word else 3) or (
        long_word and 5 * len(_CASE_CHANGE.findall(value)) > len(value)
    )
