"""The process that composes a large cluster's documents. `offload.py` is the kernel's side."""

import gc
import json
import sys

from ipyray.backends.lifeline import attach, leave
from ipyray.backends.model.stream import Follower, decode
from ipyray.widgets.document import Composer, Patcher, as_packed


def main() -> None:
    out, lines = attach(), iter(sys.stdin.buffer)
    gc.set_threshold(100_000)
    follower, composer, patcher = Follower(), Composer(), Patcher(as_packed)
    for change in decode(lines):
        past, base = json.loads(next(lines)), patcher.base
        follower.add(change)
        change.lines.clear()
        patcher.update(composer.compose(follower.tables(), change.time) | past)
        out.write(f"{'' if patcher.base is base else patcher.base}\n{patcher.patch}\n".encode())
        out.flush()
    leave()


if __name__ == "__main__":
    main()
