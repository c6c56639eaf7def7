"""Find the secrets that well-known programs take by position, or behind a flag of one letter."""

import re
from collections.abc import Iterator

from ipyray.backends.core.secrets import values
from ipyray.backends.core.secrets.names import words
from ipyray.backends.core.secrets.passwords import MASK
from ipyray.backends.core.secrets.values import MAX_EXAMINED_CHARS, Span

_FLAGS = {
    "login": ("-p", "-k", "-t"),
    "twine": ("-p",),
    "sshpass": ("-p",),
    "redis-cli": ("-a",),
    "sqlcmd": ("-P",),
    "ldapsearch": ("-w",),
    "openssl": ("-k",),
    "curl": ("-b", "--oauth2-bearer"),
    **dict.fromkeys(("zip", "unzip"), ("-P",)),
    **dict.fromkeys(("mongo", "mongosh", "mongodump", "mongorestore"), ("-p",)),
    **dict.fromkeys(("mysql", "mysqldump", "mysqladmin", "mariadb", "7z"), ("-p",)),
    "alias": (),  # MinIO's `mc alias set NAME URL KEY SECRET`
}
"""For each program or subcommand, the flags whose value is a secret."""
_JOINED_ONLY = words("mysql mysqldump mysqladmin mariadb 7z")
"""These take `-pSECRET`. After `-p` and a space comes the name of a database or a file."""
_LOGIN_WITH_KEY = words("wandb swanlab vault bao comet neptune clearml huggingface-cli auth")
"""In `wandb login KEY` the argument is a secret, whereas in `docker login HOST` it is not."""
_LOGIN_FLAGS_WITH_VALUE = words("-u --user --username --host -h --server --tenant --profile")

_PROGRAM = re.compile(rf"(?:{'|'.join(_FLAGS)})(?=[ \t]|[\"'],)")
# One argument of a shell command, or of a list of arguments as Python prints it.
_ARGUMENT = re.compile(r"""(?:["']?,)?(?:[ \t]|\\\r?\n)+(?:"([^"\n]*)"|'([^'\n]*)'|([^\s`]+))""")
_PIPED = re.compile(
    r"""(?:echo(?: -n)?|printf(?: ["']?%s["']?)?) (?:"([^"\n]{1,4000})"|'([^'\n]{1,4000})'"""
    r"|([^\s|]{1,4000})) ?\|[^|;&\n]{0,200}(?:login|-stdin|--with-token|sudo -S)"
)


def command_secrets(text: str, *, command: bool) -> Iterator[Span]:
    position = 0
    while program := _PROGRAM.search(text, position):
        position = program.end()
        prefix = text[max(0, program.start() - 30) : program.start()]
        if prefix[-1:].isalnum() or prefix.endswith((".", "_")):
            continue
        arguments = list(_arguments(text, position))
        tool = re.split(r"[^\w-]+", prefix.rstrip(" \"',"))[-1]
        yield from _secrets(text, [tool, program[0]], arguments, command=command)
        position = arguments[-1][1] if arguments else position
    if "|" in text:
        for piped in _PIPED.finditer(text):
            if not values.is_placeholder(piped[piped.lastindex or 0][:MAX_EXAMINED_CHARS]):
                yield piped.span(piped.lastindex or 0)


def _arguments(text: str, position: int) -> Iterator[Span]:
    """The spans of the arguments up to the end of the command, without their quotes."""
    while found := _ARGUMENT.match(text, position):
        start, end = found.span(found.lastindex or 0)
        word, position = text[start:end], found.end()
        if found.lastindex != 3:
            yield start, end
        elif word in ("&&", "||", "|", ";", "&"):
            return
        else:
            yield start, start + len(word.rstrip(";\"')]"))
            if word.endswith(";"):
                return


def _secrets(text: str, seen: list[str], arguments: list[Span], *, command: bool) -> Iterator[Span]:
    """`seen` holds the word before the program, and the program. Each argument is appended."""
    program, tool, positional = seen[-1], seen[-2], 0
    for start, end in arguments:
        word, previous = text[start : min(end, start + MAX_EXAMINED_CHARS)], seen[-1]
        seen.append(word)
        flags = _FLAGS.get(program, ())
        if word in _FLAGS and previous not in flags:
            program, tool, positional = word, previous, 0
        elif program == "sshpass" and word in ("ssh", "scp", "sftp", "rsync"):
            program = ""  # their -p is no password
        elif values.is_placeholder(word) and word not in flags:
            positional += word == MASK
        elif previous in flags and program not in _JOINED_ONLY:
            if not word.startswith("--"):
                yield start, end
        elif word[:2] in flags and len(word) > 2:
            start += 2 + (word[2] in "=\"'")
            yield start, end
        elif program == "alias":
            if seen[-6:-4] == ["alias", "set"] and "://" in seen[-3]:
                yield start, end
        elif program == "login" and not word.startswith("-"):
            if previous in _LOGIN_FLAGS_WITH_VALUE:
                continue
            positional += 1
            if previous == "<<<" or (positional == 1 and _is_key(word, tool, command=command)):
                yield start, end


def _is_key(word: str, tool: str, *, command: bool) -> bool:
    """Whether the first argument of `login` is a secret."""
    if values.is_common_word(word) or "://" in word or word.startswith(("<", ">", "2>")):
        return False
    if tool in _LOGIN_WITH_KEY or (command and not re.search("[.:/]", word)):
        return True
    return values.looks_random(word)
