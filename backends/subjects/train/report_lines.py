"""Parses the line that a worker logs for each call of `ray.train.report`.

The line has the metrics as Python prints them, such as `np.float32(0.5)`. They are scanned as
text, and nothing is evaluated.
"""

import functools
import json
import re
from typing import NamedTuple

from ipyray.backends.core.columns import MAX_TIME
from ipyray.backends.core.limits import MAX_METRIC_NAME_CHARS, MAX_NAME_CHARS
from ipyray.backends.core.secrets.masking import masked_error
from ipyray.backends.subjects.train.controller_log import valid_unicode

_START = re.compile(r"Reporting training result (\d{1,15}): ")
_CHECKPOINT = re.compile(
    r"\w+\(checkpoint=(?:None|\w+\(filesystem=.{0,200}?, path=(.*?)\)), metrics="
)
_DICT = re.compile(r"(?:\w{1,40}\((?:<[^<>]{0,100}>, )?)?\{")
"""This also matches the start of a `defaultdict`, and that of an `OrderedDict` in Python 3.12."""
_STRING = r"""'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?"""
_KEY = re.compile(rf"\s*(?:({_STRING})|(-?[\d.]{{1,20}})): ")
_NUMBER = r"([-+]?(?:nan|inf|\d{1,40}\.?\d{0,40}(?:e[-+]?\d{1,3})?))"
_VALUE = re.compile(
    rf"{_NUMBER}(?=[,}}])"
    rf"|(?:(?:np\.)?(?:b?float|u?int)\d*|[tT]ensor|[aA]rray|Decimal)\((?:'?|\[+ *){_NUMBER}"
    r"(?:'? *\]*)(?:\)(?=[,}])|,\s+\w+=)"
    rf"|<tf\.Tensor: shape=\(\), dtype=\w+, numpy={_NUMBER}>"
)
_TOKEN = re.compile(rf"{_STRING}|[\[\](){{}},]")
_MAX_DEPTH = 8


class Report(NamedTuple):
    number: int
    time: float
    checkpoint: str | None
    metrics: dict[str, float] | None
    """Values that are not single numbers are left out. None if the line is worded in a new way."""


def parse_report(line: bytes, secrets: tuple[str, ...] = ()) -> Report | None:
    """None if the line is about something else."""
    if b"Reporting training result" not in line:
        return None
    try:
        entry = json.loads(line)
        message, time = str(entry["message"]), round(int(entry["timestamp_ns"]) / 1e9, 3)
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        return None
    if not (start := _START.match(message)) or not 0 < time < MAX_TIME:
        return None
    if not (head := _CHECKPOINT.match(message, start.end(), start.end() + 2 * MAX_NAME_CHARS)):
        return Report(int(start[1]), time, None, None)
    path = head[1] and masked_error(valid_unicode(head[1]), secrets)[:MAX_NAME_CHARS]
    found: dict[str, float] = {}
    if opening := _DICT.match(message, head.end()):
        _read_dict(message, opening.end(), (), found)
    metrics = {name: value for key, value in found.items() if (name := _safe_name(key, secrets))}
    return Report(int(start[1]), time, path, metrics if opening else None)


def _read_dict(text: str, at: int, parents: tuple[str, ...], found: dict[str, float]) -> int:
    """Add the numbers of the dict whose first key is at `at`. Returns where the dict ends."""
    while True:
        depth = 0
        key = _KEY.match(text, at)
        path = (*parents, key[2] or key[1][1:-1]) if key else ()
        if key and sum(map(len, path)) <= MAX_METRIC_NAME_CHARS:
            at = key.end()
            if value := _VALUE.match(text, at):
                found["/".join(path)] = float(value[value.lastindex or 0])
            elif len(path) < _MAX_DEPTH and (opening := _DICT.match(text, at)):
                at, depth = _read_dict(text, opening.end(), path, found), opening[0].count("(")
        for token in _TOKEN.finditer(text, at):
            if depth <= 0 and token[0] == "}":
                return token.end()
            if depth <= 0 and token[0] == ",":
                at = token.end()
                break
            depth += (token[0] in "([{") - (token[0] in ")]}")
        else:
            return len(text)


@functools.lru_cache(maxsize=2**10)
def _safe_name(key: str, secrets: tuple[str, ...]) -> str | None:
    """The name is masked here, since it is part of a row's key. None if its value is a secret."""
    name = masked_error(valid_unicode(key), secrets)
    is_secret = not masked_error(f"{name}=123456789").endswith("=123456789") and name == key
    return None if is_secret else name
