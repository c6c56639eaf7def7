"""From a path to a recording, or to an error that says what the file is instead."""

import contextlib
import gzip
import io
import json
import tempfile
import weakref
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from ipyray.backends.errors import RecordingError
from ipyray.backends.model.limits import MAX_MEMBER_BYTES, MIB
from ipyray.backends.model.stream import UNREADABLE, compact
from ipyray.backends.recording.packing import FORMAT, Members, check_version
from ipyray.backends.recording.reading import Recording
from ipyray.backends.recording.unpacking import (
    MAGIC,
    Allowance,
    Packed,
    too_large,
)

_MAKE = 'Make one with watch(record="run.ipyray") or `ipyray record`.'
_OTHERS = {
    b"PK\x03\x04": "a zip archive: unpack it first",
    b"<!doctype html": "a web page: open it in a browser",
    b"version https://git-lfs": "a Git LFS pointer: run `git lfs pull` first",
    b"\x80": "a pickle, and those are never opened",
}
_BROKEN = OSError, EOFError, zlib.error


def open_recording(path: Path) -> Recording:
    with contextlib.ExitStack() as files:
        try:
            if not path.is_file():  # opening a pipe could block
                what = "is not a file" if path.exists() else "does not exist"
                raise RecordingError(f"{path} {what}. Check the path; the folder is {Path.cwd()}.")
            recording = _recording(files.enter_context(path.open("rb")), str(path), files)
        except OSError as error:
            raise RecordingError(f"{path} could not be read: {error.strerror}.") from None
        weakref.finalize(recording, files.pop_all().close)
    return recording


def _recording(file: IO[bytes], name: str, files: contextlib.ExitStack) -> Recording:
    packed = Packed(file, name)
    if not (start := packed.read(0, 1024)):
        raise RecordingError(f"{name} is empty. If it was copied, copy it again. {_MAKE}")
    head = next(packed.members(0, 1)) if start.startswith(MAGIC) and _is_short(start) else None
    if head is not None and not head.sound:
        return Recording(packed, 1.0)  # the header is damaged, and what follows may be sound
    lines = _lines(file, packed)
    try:
        interval = _interval(next(lines, ""), name, start)
    except _BROKEN:
        return Recording(packed, 1.0)
    if head is not None and head.text.count(b"\n") == 1:
        return Recording(packed, interval)
    copy = files.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    _repack(lines, copy, name)
    return Recording(Packed(copy, name), interval)


def _is_short(start: bytes) -> bool:
    """Whether the first member ends, or fails, early on, as one with the header alone does."""
    inflater = zlib.decompressobj(31)
    try:
        return len(inflater.decompress(start)) < 1024 or inflater.eof
    except zlib.error:
        return True


def _lines(file: IO[bytes], packed: Packed) -> Iterator[str]:
    """Also of a file that was unpacked, edited, or packed again in one piece."""
    zipped, allowance = packed.read(0, len(MAGIC)) == MAGIC, Allowance(packed.name, packed.size)
    file.seek(0)
    raw = gzip.GzipFile(fileobj=file) if zipped else file
    encoding = json.detect_encoding(raw.read(4))
    raw.seek(0)
    text = io.TextIOWrapper(raw, encoding, errors="replace")
    try:
        while line := text.readline(MAX_MEMBER_BYTES):
            allowance.spend(max(len(line), 256))  # many short lines cost time too
            if len(line) == MAX_MEMBER_BYTES:
                raise too_large(packed.name, f"{MAX_MEMBER_BYTES // MIB} MiB in one line")
            yield line
    finally:
        with contextlib.suppress(ValueError):
            text.detach()  # or it would close the file


def _interval(first: str, name: str, start: bytes) -> float:
    try:
        fields = json.loads(first)
        ours = fields["format"] == FORMAT and int(fields["version"]) > 0
    except UNREADABLE:
        ours = False
    if not ours:
        found = (text for mark, text in _OTHERS.items() if start.lower().startswith(mark.lower()))
        advice = next((f"It is {text}." for text in found), _MAKE)
        raise RecordingError(f"{name} is not an ipyray recording. {advice}")
    check_version(first, name)
    interval = fields.get("interval")
    return float(interval) if isinstance(interval, int | float) and 0 < interval < 1e6 else 1.0


def _repack(lines: Iterator[str], copy: IO[bytes], name: str) -> None:
    """What cannot be read is passed on as such, for the reader to tell of."""
    members = Members(lambda member, _: copy.write(member))

    def mark_damage() -> None:
        members.flush()
        copy.write(b"damage")

    try:
        for line in filter(str.strip, lines):
            try:
                body = json.loads(line)
                if "format" in body:
                    check_version(line, name)
                else:
                    full = {"full": True} if body.pop("full", False) else {}
                    text = compact({"time": body["time"], **full, **body})
                    members.add(f"{text}\n".encode(), full=bool(full))
            except UNREADABLE:
                mark_damage()
    except _BROKEN:
        mark_damage()
    members.flush()
