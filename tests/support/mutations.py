"""Turns a good input into a bad one, for the property tests and for scripts/fuzz.py."""

import json
import math
import re

ODD_WORDS = (
    b'0 -1 1e999 nan .inf null true [] {} "" " \' \\ : , \xff \x00 \n 99999999999999999999 x '
    b"\\ud800 \x1b[31m \r \xc2\xb2"
).split(b" ")
ODD_VALUES = (
    *(None, True, 0, -1, 0.5, 1e-300, 2**31 - 1, 2**63 - 1, 10**400, 1e308, math.nan, math.inf),
    *("", "x", "1", "²", "a\udcffb", "\0", "\n", "[" * 2000, [], [None], {}, {"x": {}}),
)


def with_odd_word(data, draw):
    """A word is replaced, dropped or repeated. `draw` is a `random.Random`."""
    words = re.split(rb"([\w.]+)", data)
    at = draw.randrange(len(words))
    words[at] = draw.choice([draw.choice(ODD_WORDS), draw.choice(words), b"", words[at] * 50])
    return b"".join(words)


def with_odd_value(data, draw):
    """A value in JSON is replaced or dropped. Anything that is not JSON gets an odd word."""
    try:
        places = list(places_in(document := json.loads(data)))
    except (ValueError, RecursionError):
        places = []
    if not places:
        return with_odd_word(data, draw)
    (parent, key), (other, other_key) = draw.choice(places), draw.choice(places)
    choice = draw.randrange(8)
    if choice == 0:
        del parent[key]
    elif choice == 1:
        parent[key] = json.loads(json.dumps(other[other_key]))
    elif choice < 5 and isinstance(parent[key], str):
        text = with_odd_word(parent[key].encode(errors="replace"), draw)
        parent[key] = text.decode(errors="surrogateescape")
    else:
        parent[key] = draw.choice(ODD_VALUES)
    return json.dumps(document).encode()


def places_in(value):
    """Each list or dict in it, with each of its indices or keys."""
    keys = range(len(value)) if isinstance(value, list) else value if type(value) is dict else ()
    for key in keys:
        yield value, key
        yield from places_in(value[key])
