"""Find the user name and password in an address, such as `https://bob:pw@host`.

People rarely percent-encode a password, so it may hold `/`, `?`, `#` or `@`. A URL parser then
takes a part of it for the host or the path. This module imports nothing of ipyray's, so that
every error can use it.
"""

import re

MASK = "***"

_HOST = r"(?:[\w.%-]+|\[[\w:.%]+\])"
_HOST_ALONE = re.compile(rf"{_HOST}[/?#][^:]*")
# An `@` that is known to belong to the rest of a URL: a JupyterHub user's name, a value in a
# query, or the revision of a Git repository.
_PART_OF_URL = re.compile(
    rf"{_HOST}(?::\d{{1,5}})?(?=/)"
    r"(?:[^@:?#]*/(?:users?|notebook)/[^/@:]+|[^@?#]*[?#][^=]*=.*|[^@:]*\.git)"
)
_ENDS_IN_PORT = re.compile(rf"{_HOST}:\d{{1,5}}(?!\w)")

_WORD_WITH_AT = re.compile(r'(?<![^\s"])[^\s"@]*@[^\s"]*')
_NEXT_URL = re.compile(r"(?<=[,;&=|('\[])(?=[a-z][a-z0-9+.-]{0,20}://)")
# `pathlib` turns "https://" into "https:/".
_SCHEME = re.compile(r"://+|(?:(?<=http)|(?<=https)|(?<=ray)|(?<=s3)|(?<=gs)):/")
_WITHOUT_SCHEME = re.compile(
    r"(?<![^=,('`\[])(?!mailto:)[\w.-]{1,64}:(?!:)(.{1,200})@(?!sha\d)[A-Za-z\d\[][\w.:-]{3}"
)


def credentials_end(rest: str) -> int | None:
    """The position of the `@` that ends the credentials in what follows a URL's scheme, if any."""
    before, at, after = rest.rpartition("@")
    if not at or _PART_OF_URL.fullmatch(before):
        return None
    if _HOST_ALONE.fullmatch(before) and not _ENDS_IN_PORT.match(after):
        return None
    return len(before)


def without_passwords(text: str) -> str:
    """Mask the credentials of every address in a text."""
    if "@" not in text:
        return text
    return _WORD_WITH_AT.sub(lambda word: "".join(map(_masked, _NEXT_URL.split(word[0]))), text)


def _masked(word: str) -> str:
    if "@sha256:" in word and word.count("@") == 1:  # the digest of a container image
        return word
    if (scheme := _SCHEME.search(word)) and "@" not in word[: scheme.start()]:
        rest = word[scheme.end() :]
        end = credentials_end(rest)
        if end is None or rest[:end] in ("git", "anonymous"):
            return word
        return f"{word[: scheme.end()]}{MASK}{rest[end:]}"
    if (found := _WITHOUT_SCHEME.search(word[:1000])) and credentials_end(word[found.start() :]):
        return f"{word[: found.start(1)]}{MASK}{word[found.end(1) :]}"
    return word
