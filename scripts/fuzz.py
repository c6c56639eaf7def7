"""Fuzz one parser, guided by coverage. It needs atheris, which is no development dependency:

    .venv/bin/uv pip install atheris
    .venv/bin/python -m scripts.fuzz NAME [SECONDS]

The names are those of `PARSERS` in tests/support/parsers.py. An input that fails, takes over 5 s or
needs over 2 GB is written to the working folder.
"""

import random
import sys
import tempfile
from pathlib import Path

import atheris

from tests.support.mutations import with_odd_value


def mutated(data: bytes, max_size: int, seed: int) -> bytes:
    """Changing single bytes nearly always breaks JSON, so there whole values are changed."""
    draw = random.Random(seed)
    if draw.random() < (0.9 if data.startswith(b'{"') else 0.2):
        return with_odd_value(data, draw)[:max_size]
    return bytes(atheris.Mutate(data, max_size))


def main(name: str, seconds: str = "600") -> None:
    with atheris.instrument_imports(include=["ipyray"]):
        from tests.support.parsers import PARSERS

        parse, seeds = PARSERS[name]
        for seed in seeds:
            parse(seed)  # this loads the modules that are imported only when they are needed
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_bytes(seed)
        flags = [f"-max_total_time={seconds}", "-timeout=5", "-max_len=32768", "-len_control=20"]
        atheris.Setup([sys.argv[0], corpus, *flags], parse, custom_mutator=mutated)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
