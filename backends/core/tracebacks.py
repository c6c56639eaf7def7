"""Takes the text of a Python traceback apart, as Ray reports it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from ipyray.backends.core.text import COLOUR_CODE, count

_UNPRINTED = re.compile(rf"{COLOUR_CODE.pattern}|\0")
_CHAIN = re.compile(
    r"\n{1,3}(The above exception was the direct cause of the following exception:"
    r"|During handling of the above exception, another exception occurred:)\n{1,3}"
)
_FRAME = re.compile(
    r'^  File "([^"\n]+)", line (\d{1,9}), in (.+)\n?(?:    (?![ ^~]*$)(.*)\n?)?(?:    .*\n?)*\n?',
    re.MULTILINE,
)
_HEADER = re.compile(r"\A(?:[^\n]{0,80}Traceback \(most recent call last\):|ray::.*|[ \t].*|\n)+")
_PASSED_ON = re.compile(r"(?:rror|\)): ray::([^\n]{1,300}?)\(\) \(pid=.{0,500}\n")
"""Where one task's exception is quoted as that of another."""
_INDENTED = re.compile(r"\A(?:[ \t].*\n|\n)+(?=\S)")
"""What may stand between the last frame and the error, as for a `SyntaxError`."""
_IN_GROUP = re.compile(r"^  [|+] ?", re.MULTILINE)
"""The margin of an `ExceptionGroup`'s own traceback. Its members are indented further."""
_RAYS_FILE = re.compile(r"(?:^|/)(?:python|(?:site|dist)-packages)/ray/")
_INSTALLED = re.compile(r".*/(?:site|dist)-packages/([^/]+)")
_PYTHONS_OR_COMPILED = re.compile(r"/lib/python3[\d.]*/|^<frozen |\.(?:pyx|pxi|pxd)$")
_TYPE = re.compile(r"(?:[\w<>]+\.)*([A-Za-z_]\w*)(?=:|$)")


@dataclass(frozen=True)
class StackFrame:
    function: str
    file: str
    line: int
    code: str | None
    is_rays: bool
    """Whether the file is one of Ray's own."""


class Traceback(NamedTuple):
    frames: tuple[StackFrame, ...]
    """The outermost first. It is empty if the text is not a traceback."""
    error: str
    """The exception's type and message, or all of a text that is not a traceback."""
    origin: str | None
    """The name of the task that raised it, if it was only passed on by the one that reports it."""

    @property
    def error_type(self) -> str | None:
        found = _TYPE.match(self.headline) if self.frames else None
        return found[1] if found else None

    @property
    def headline(self) -> str:
        """The first line of the error, without the module of its type."""
        return re.sub(r"^(?:[\w<>]+\.)+(?=\w+(?::|$))", "", self.error.partition("\n")[0][:1000])

    @property
    def place(self) -> StackFrame | None:
        """The innermost frame of the user's own code.

        If all of the code is installed, the outermost package outside Ray is taken for theirs.
        """
        frames = [frame for frame in self.frames if not frame.is_rays]
        packages = [_package_of(frame.file) for frame in frames]
        own = None if None in packages else next(filter(None, packages), "")
        return next((x for x in reversed(frames) if _package_of(x.file) == own), None)


def parse_traceback(text: str) -> Traceback:
    """Of chained exceptions it takes the last that passed through code other than Ray's.

    Ray's libraries wrap a user's exception in one of their own, which says little.
    """
    parts = [_parse_part(part) for part in _CHAIN.split(_UNPRINTED.sub("", text))[::2]]
    return next((part for part in reversed(parts) if part.place), parts[-1])


def _parse_part(text: str) -> Traceback:
    origin = None
    if "+ Exception Group Traceback" in text:
        text = _IN_GROUP.sub("", text)
    if quotes := list(_PASSED_ON.finditer(text)):
        origin, text = quotes[-1][1], text[quotes[-1].end() :]
    matches = list(_FRAME.finditer(text))
    if not matches:
        return Traceback((), (_HEADER.sub("", text) if origin else text).strip(), origin)
    error = _INDENTED.sub("", text[matches[-1].end() :]).strip()
    return Traceback(tuple(map(_frame, matches)), error, origin)


def _frame(match: re.Match[str]) -> StackFrame:
    code = match[4] and match[4].strip()
    return StackFrame(match[3], match[1], int(match[2]), code, bool(_RAYS_FILE.search(match[1])))


def _package_of(file: str) -> str | None:
    """It is empty for Python's own files and for compiled ones, and None for the user's."""
    if installed := _INSTALLED.match(file):
        return installed[1]
    return "" if _PYTHONS_OR_COMPILED.search(file) else None


def with_rays_frames_folded(text: str) -> str:
    """The whole text, with one line in place of each run of Ray's own frames."""
    marked = _FRAME.sub(lambda x: "\0" if _frame(x).is_rays else x[0], _UNPRINTED.sub("", text))
    folded = re.sub("\0+", lambda x: f"  [{count(len(x[0]), 'frame')} inside Ray]\n", marked)
    return folded.strip("\n")
