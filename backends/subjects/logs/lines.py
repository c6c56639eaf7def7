"""Turns the bytes of a log into lines that are safe to show."""

import re
from collections.abc import Iterable

from ipyray.backends.clients.deaths import without_own_secrets
from ipyray.backends.clients.logs.tails import Line
from ipyray.backends.core.limits import MAX_LOG_LINE_CHARS
from ipyray.backends.core.secrets.masking import masked, masked_error

CUT_MARK = f"… [cut at {MAX_LOG_LINE_CHARS:,} characters]"
CONTEXT_LINES = 120
"""So many earlier lines are read too, so that a private key is masked though it began there."""

_ESCAPE = re.compile(
    r"\x1b(?:\[[0-?]{0,40}[ -/]{0,4}[@-~]|\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\(B)"
)
_KEY_LINE = re.compile(r"[A-Za-z0-9+/]{40}")
_KEY_END = re.compile(r"-----END [A-Z ]{0,30}PRIVATE KEY")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_WAS_CUT = " \x00"
_UNSAFE_END = 300
"""The end of a line that was cut may be half of a secret, which masking would not recognise."""
_UNFINISHED_ADDRESS = re.compile(rf"(?<=://)[^\s/:@]*:[^\s/@]*{_WAS_CUT}$")
"""A password in an address is known only by the `@` after it, which may be past the cut."""
_COMMAND = "Running entrypoint for job "
_TASK, _ACTOR = ":task_name:", ":actor_name:"
_MARKERS = _TASK, _ACTOR, ":job_id:"


def masked_lines(
    lines: Iterable[Line], secrets: tuple[str, ...], runtime_env: object = None
) -> list[str]:
    """They are masked together, and before they are searched or cut to length."""
    texts = _after_partial_key([_plain(line.start) + _WAS_CUT * line.is_cut for line in lines])
    text = without_own_secrets("\n".join(texts), runtime_env)
    safe = masked_error(text, secrets).split("\n") if texts else []
    return [_with_masked_command(line) if line.startswith(_COMMAND) else line for line in safe]


def _after_partial_key(lines: list[str]) -> list[str]:
    """Masking finds a private key by its first line, so it would miss one that began earlier.

    Its lines could be shown despite `CONTEXT_LINES`, since masking makes each later key one line.
    """
    for index, line in enumerate(lines[:CONTEXT_LINES]):
        if "-----BEGIN" in line:
            break
        if _KEY_END.search(line):  # a key's last line may be short
            is_key = index > 0 and all(map(_KEY_LINE.search, lines[: index - 1]))
            return lines[index + 1 :] if is_key else lines
    return lines


def _with_masked_command(line: str) -> str:
    """Ray repeats a job's command in its log. A command has stricter rules than other text."""
    start, colon, command = line.partition(": ")
    return start + colon + masked(command)


def _plain(raw: bytes) -> str:
    text = raw.decode(errors="replace")
    return text if text.isprintable() else _CONTROL.sub("\ufffd", _ESCAPE.sub("", text))


def cut(line: str) -> str:
    if line.endswith(_WAS_CUT):
        unfinished = _UNFINISHED_ADDRESS.search(line)
        end = min(unfinished.start() if unfinished else len(line), len(line) - _UNSAFE_END)
        return line[: max(0, end)][:MAX_LOG_LINE_CHARS] + CUT_MARK
    line = line.replace(_WAS_CUT, "")
    return line if len(line) <= MAX_LOG_LINE_CHARS else line[:MAX_LOG_LINE_CHARS] + CUT_MARK


def without_markers(lines: list[str], *, is_actor: bool) -> list[str]:
    """Ray writes lines into a worker's log to tell itself which task or actor follows.

    An actor may get a process that has run tasks before. Their lines are left out.
    """
    if is_actor:
        tasks = [index for index, line in enumerate(lines) if line.startswith(_TASK)]
        actors = [index for index, line in enumerate(lines) if line.startswith(_ACTOR)]
        # If the lines begin inside a task, two markers follow: around the actor's constructor.
        if actors and (len(actors) > 1 or (tasks and tasks[0] < actors[0])):
            lines = lines[actors[0] :]
    return [line for line in lines if not line.startswith(_MARKERS)]
