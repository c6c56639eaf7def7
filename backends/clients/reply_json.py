"""Parses the JSON that Ray sends."""

import json
from typing import Any

from pydantic_core import from_json


def parse_reply(text: str | bytes | bytearray) -> Any:
    """Raises ValueError if it is not JSON, or is nested very deeply.

    Python writes an undecodable byte, as in a file name, as half of a surrogate pair. Each becomes
    "?" here, since such text could not be printed, sent to a browser or stored in a frame.
    """
    try:
        return from_json(text)
    except (ValueError, TypeError):  # this parser refuses them
        try:
            plain = json.dumps(json.loads(text), ensure_ascii=False)
        except RecursionError:
            raise ValueError("nested too deeply") from None
    return from_json(plain.encode(errors="replace"))
