"""The process that composes a large cluster's documents. `offload.py` is the kernel's side."""

import json
import sys

from ipyray.backends.lifeline import attach, leave
from ipyray.backends.model.stream import Follower, decode
from ipyray.widgets.document import Composer, Patcher, Section, as_packed


def main() -> None:
    out, lines = attach(), iter(sys.stdin.buffer)
    past: dict[str, Section] = {}
    follower, composer, patcher = Follower(), Composer(), Patcher(as_packed)
    for change in decode(lines):
        for name, news in json.loads(next(lines)).items():
            past[name] = {k: x for k, x in {**past.get(name, {}), **news}.items() if x is not None}
        base = patcher.base
        follower.add(change)
        change.lines.clear()
        patcher.update(composer.compose(follower.tables(), change.time) | past)
        out.write(f"{'' if patcher.base is base else patcher.base}\n{patcher.patch}\n".encode())
        out.flush()
    leave()


if __name__ == "__main__":
    main()
