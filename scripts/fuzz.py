"""Fuzz one parser, guided by coverage. It needs atheris, which is no development dependency:

    .venv/bin/uv pip install atheris
    .venv/bin/python -m scripts.fuzz NAME [SECONDS]

The names are those in tests/support/parsers.py. An input that fails, takes over 5 s or needs over
2 GB is written to the working folder.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["ipyray"]):
    from tests.support.parsers import PARSERS


def main(name: str, seconds: str = "600") -> None:
    parse, seeds = PARSERS[name]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            parse(seed)  # so that loading libraries is not taken for a slow input
            Path(corpus, str(number)).write_bytes(seed)
        flags = [f"-max_total_time={seconds}", "-timeout=5", "-max_len=32768", "-len_control=20"]
        atheris.Setup([sys.argv[0], corpus, *flags], parse)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
