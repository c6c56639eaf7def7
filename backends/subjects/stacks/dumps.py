"""Takes the text of `py-spy dump` apart."""

import re
from collections.abc import Callable

from ipyray.backends.core.text import COLOUR_CODE
from ipyray.backends.subjects.stacks.request import Frame, Thread

MAX_TEXT_CHARS = 300
_THREAD = re.compile(r'Thread (\w+)(?: \([\w+]+\))?(?:: "(.*?)"?)?')
_FRAME = re.compile(r"    (\S+) \((.*?)(?::(\d{1,9}))?\)")
_PYTHONS_PLUMBING = re.compile(
    r"(?:threading|queue|selectors|contextlib)\.py|(?:asyncio|concurrent/futures)/\w+\.py"
)


def parse_dump(text: str, safe: Callable[[str], str]) -> list[Thread]:
    """`safe` masks one name. Masking the whole text would take `token.py:12` for a secret."""

    def shown(name: str) -> str:
        return safe(name)[:MAX_TEXT_CHARS]

    threads, names = list[Thread](), set[str]()
    for line in COLOUR_CODE.sub("", text).split("\n"):  # Jupyter sets CLICOLOR_FORCE
        if found := _THREAD.fullmatch(line):
            name = shown(found[2] or f"Thread {found[1]}")
            threads.append(Thread(f"{name} ({found[1]})" if name in names else name, []))
            names.add(name)
        elif threads and (found := _FRAME.fullmatch(line)):
            function, file, number = found.groups()
            is_rays = file.startswith("ray/")
            frame = Frame(shown(function), shown(file), int(number) if number else None, is_rays)
            threads[-1].frames.append(frame)
    return [_with_rays_plumbing(thread) for thread in threads if thread.frames]


def _with_rays_plumbing(thread: Thread) -> Thread:
    """A frame of `threading` or `asyncio` counts as Ray's if Ray called it, or it leads to Ray."""
    frames = thread.frames[::-1]
    is_rays = next((x.is_rays for x in frames if not is_plumbing(x)), False)
    marked = []
    for frame in frames:
        is_rays = is_rays if is_plumbing(frame) else frame.is_rays
        marked.append(frame._replace(is_rays=is_rays))
    return Thread(thread.name, marked[::-1])


def is_plumbing(frame: Frame) -> bool:
    return _PYTHONS_PLUMBING.fullmatch(frame.file) is not None
