"""Find Ray's token where Ray itself looks. No message here quotes what it found."""

import codecs
import os
import re
from pathlib import Path
from typing import NamedTuple

from ipyray.backends.model.limits import MAX_TOKEN_BYTES


class Token(NamedTuple):
    value: str | None
    origin: str | None
    """With no value, the place that should have held one."""


def clean_token(text: str) -> str | None:
    token = text.strip().removeprefix("\ufeff").strip()
    return token if len(token) <= MAX_TOKEN_BYTES and re.fullmatch(r"[!-~]+", token) else None


def find_token(given: str | None) -> Token:
    if given is not None:
        return Token(given, "token=")
    if text := os.environ.get("RAY_AUTH_TOKEN", "").strip():
        return Token(clean_token(text), "RAY_AUTH_TOKEN")
    if path := os.environ.get("RAY_AUTH_TOKEN_PATH", "").strip():
        return Token(read_token(path), f"{path} (RAY_AUTH_TOKEN_PATH)")
    default = "~/.ray/auth_token"
    return Token(read_token(default), default)


def read_token(name: str) -> str | None:
    """As an editor or a shell saved it: with a byte-order mark, in UTF-16, with any line end."""
    try:
        path = Path(name).expanduser()
        if not path.is_file():  # reading a pipe could block
            return None
        with path.open("rb") as file:
            raw = file.read(2 * MAX_TOKEN_BYTES + 16)
        wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return clean_token(raw.decode("utf-16" if wide else "utf-8"))
    except (OSError, ValueError, RuntimeError):
        return None
