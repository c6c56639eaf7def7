"""Find Ray's token where Ray itself looks. No message here quotes what it found."""

import codecs
import os
import re
from pathlib import Path
from typing import NamedTuple

from ipyray.backends.core.limits import KIB, MAX_TOKEN_BYTES

SERVICE_ACCOUNT_TOKEN = "/var/run/secrets/ray.io/serviceaccount/token"
"""Where KubeRay mounts a pod's token. Kubernetes replaces it about once an hour."""
TOO_LONG = f"is too long for a token (the limit is {MAX_TOKEN_BYTES // KIB} KiB)"
_KUBERNETES_SWITCH = "RAY_ENABLE_K8S_TOKEN_AUTH"
_DEFAULT = "~/.ray/auth_token"
_NO_TOKEN = "holds none (one word of ASCII text)"


class Token(NamedTuple):
    value: str | None
    origin: str
    """Where the token was found, or where it should have been."""
    problem: str = _NO_TOKEN
    """Why there is no value, as the rest of a sentence that starts with the origin."""
    is_too_long: bool = False


def checked_token(text: str, origin: str) -> Token:
    token = text.strip().removeprefix("\ufeff").strip()
    if len(token) > MAX_TOKEN_BYTES:
        return Token(None, origin, TOO_LONG, is_too_long=True)
    return Token(token if re.fullmatch(r"[!-~]+", token) else None, origin)


def find_token(given: str | None) -> Token:
    if given is not None:
        return Token(given, "token=")
    if text := os.environ.get("RAY_AUTH_TOKEN", "").strip():
        return checked_token(text, "RAY_AUTH_TOKEN")
    if path := os.environ.get("RAY_AUTH_TOKEN_PATH", "").strip():
        return _read_token(path, f"{path} (RAY_AUTH_TOKEN_PATH)")
    token = _read_token(_DEFAULT, _DEFAULT)
    if os.environ.get(_KUBERNETES_SWITCH, "").strip().lower() in ("1", "true"):
        pod_token = _read_token(
            SERVICE_ACCOUNT_TOKEN, f"{SERVICE_ACCOUNT_TOKEN} ({_KUBERNETES_SWITCH})"
        )
        return token if token.value and not pod_token.value else pod_token
    if token.value is None and os.access(SERVICE_ACCOUNT_TOKEN, os.R_OK):
        advice = f"To use this pod's service account, set {_KUBERNETES_SWITCH}=true, as for Ray"
        return token._replace(problem=f"{token.problem}. {advice}")
    return token


def _read_token(name: str, origin: str) -> Token:
    """The first line that is not blank, as Ray reads it. A byte-order mark or UTF-16 is allowed."""
    try:
        path = Path(name).expanduser()
        if not path.is_file():  # reading a pipe could block
            return Token(None, origin)
        with path.open("rb") as file:
            raw = file.read(4 * MAX_TOKEN_BYTES)
    except PermissionError:
        return Token(None, origin, "cannot be read by this user")
    except (OSError, ValueError, RuntimeError):
        return Token(None, origin)
    is_utf16 = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    text = raw.decode("utf-16" if is_utf16 else "utf-8-sig", errors="replace")
    return checked_token(text.lstrip().partition("\n")[0], origin)
