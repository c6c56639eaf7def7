"""Opens a file as a recording, or raises an error that says what the file is instead."""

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

from ipyray.backends.core.changes import UNREADABLE, compact
from ipyray.backends.core.errors import RecordingError
from ipyray.backends.core.limits import MAX_MEMBER_BYTES, MIB
from ipyray.backends.recording.gzip_members import GZIP_MAGIC, GZIP_WBITS, MemberReader, too_large
from ipyray.backends.recording.reading import Recording
from ipyray.backends.recording.writing import FORMAT, MemberWriter, check_version, header

_HOW_TO_RECORD = 'Make one with watch(record="run.ipyray") or `ipyray record`.'
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive: unpack it first",
    b"7z\xbc\xaf": "a 7-Zip archive: unpack it first",
    b"Rar!\x1a": "a RAR archive: unpack it first",
    b"BZh": "compressed with bzip2: unpack it first",
    b"\xfd7zXZ": "compressed with xz: unpack it first",
    b"\x28\xb5\x2f\xfd": "compressed with zstd: unpack it first",
    b"<!doctype html": "a web page: open it in a browser",
    b"version https://git-lfs": "a Git LFS pointer: run `git lfs pull` first",
    b"\x80": "a pickle, and those are never opened",
}
_TAR_MAGIC, _TAR_MAGIC_OFFSET = b"ustar", 257
_GZIP_ERRORS = OSError, EOFError, zlib.error
_MAX_EXTRA_LAYERS = 3
"""How often a recording, which is gzip already, may have been gzipped again."""


def open_recording(path: Path) -> Recording:
    with contextlib.ExitStack() as files:
        try:
            if not path.is_file():  # opening a pipe could block
                what = "is not a file" if path.exists() else "does not exist"
                raise RecordingError(f"{path} {what}. Check the path; the folder is {Path.cwd()}.")
            recording = _open(files.enter_context(path.open("rb")), str(path), files)
        except OSError as error:
            raise RecordingError(f"{path} could not be read: {error.strerror}.") from None
        weakref.finalize(recording, files.pop_all().close)
    return recording


def _open(file: IO[bytes], name: str, files: contextlib.ExitStack) -> Recording:
    file, reader = _without_extra_layers(file, name, files)
    if not (start := reader.read(0, 1024)):
        raise RecordingError(f"{name} is empty. If it was copied, copy it again. {_HOW_TO_RECORD}")
    may_be_header = start.startswith(GZIP_MAGIC) and _first_member_is_short(start)
    head = next(reader.members(0, 1)) if may_be_header else None
    if head is not None and not head.is_intact:
        return Recording(reader, 1.0)  # the header is damaged, and what follows may be intact
    lines = _lines(file, reader)
    try:
        interval = _interval_in_header(next(lines, ""), name, _first_bytes(reader))
    except _GZIP_ERRORS:
        return Recording(reader, 1.0)
    if head is not None and head.text.count(b"\n") == 1:
        return Recording(reader, interval)
    copy = files.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
    _rewrite(lines, copy, name)
    return Recording(MemberReader(copy, name), interval)


def _first_bytes(reader: MemberReader) -> bytes:
    """The first bytes of a file. If the file is gzip, they are decompressed once."""
    start = reader.read(0, 2**16)
    if not start.startswith(GZIP_MAGIC):
        return start
    try:
        return zlib.decompressobj(GZIP_WBITS).decompress(start, 512)
    except zlib.error:
        return b""


def _without_extra_layers(
    file: IO[bytes], name: str, files: contextlib.ExitStack
) -> tuple[IO[bytes], MemberReader]:
    """`gzip run.ipyray` and some web servers put a second layer of gzip around a recording."""
    reader = MemberReader(file, name)
    size, limit, layers = reader.size, reader.expansion_limit(), 0
    while _first_bytes(reader).startswith(GZIP_MAGIC):
        if (layers := layers + 1) > _MAX_EXTRA_LAYERS:
            raise RecordingError(
                f"{name} was compressed with gzip again and again. Unpack it with gunzip first."
            )
        file.seek(0)
        outer = gzip.GzipFile(fileobj=file)
        file = files.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        # If the outer layer is cut or damaged, so is the recording, and its reader reports that.
        with contextlib.suppress(gzip.BadGzipFile, EOFError, zlib.error):
            while chunk := outer.read1(2**16):
                limit.count(len(chunk))
                file.write(chunk)
        reader = MemberReader(file, name, size)
    return file, reader


def _first_member_is_short(start: bytes) -> bool:
    """Whether it ends or fails early, as a member that holds only the header does."""
    stream = zlib.decompressobj(GZIP_WBITS)
    try:
        return len(stream.decompress(start)) < 1024 or stream.eof
    except zlib.error:
        return True


def _lines(file: IO[bytes], reader: MemberReader) -> Iterator[str]:
    """The file may have been unpacked, edited, or compressed again as a single member."""
    is_gzip, limit = reader.read(0, len(GZIP_MAGIC)) == GZIP_MAGIC, reader.expansion_limit()
    file.seek(0)
    raw = gzip.GzipFile(fileobj=file) if is_gzip else file
    encoding = json.detect_encoding(raw.read(4))
    raw.seek(0)
    text = io.TextIOWrapper(raw, encoding, errors="replace")
    try:
        while line := text.readline(MAX_MEMBER_BYTES):
            limit.count(max(len(line), 256))  # many short lines cost time too
            if len(line) == MAX_MEMBER_BYTES:
                raise too_large(reader.name, f"{MAX_MEMBER_BYTES // MIB} MiB in one line")
            yield line
    finally:
        with contextlib.suppress(ValueError):
            text.detach()  # otherwise the wrapper would close the file


def _interval_in_header(first: str, name: str, start: bytes) -> float:
    try:
        fields = json.loads(first)
        is_recording = fields["format"] == FORMAT and int(fields["version"]) > 0
    except UNREADABLE:
        is_recording = False
    if not is_recording:
        raise RecordingError(f"{name} is not an ipyray recording. {_advice(start)}")
    check_version(first, name)
    interval = fields.get("interval")
    return float(interval) if isinstance(interval, int | float) and 0 < interval < 1e6 else 1.0


def _advice(start: bytes) -> str:
    """What to do with a file that begins with these bytes, and is not a recording."""
    if start.startswith(_TAR_MAGIC, _TAR_MAGIC_OFFSET):
        return "It is a tar archive: unpack it with `tar -xf`, and open the recording inside."
    for magic, text in _OTHER_FORMATS.items():
        if start.lower().startswith(magic.lower()):
            return f"It is {text}."
    if FORMAT.encode() in start or b'"full":' in start:
        return "It seems to have been edited: the first line must be the header that ipyray wrote."
    return _HOW_TO_RECORD


def _rewrite(lines: Iterator[str], copy: IO[bytes], name: str) -> None:
    """Write the lines as ipyray would have. Unreadable ones become damage, which is reported."""
    members = MemberWriter(lambda member, _: copy.write(member))

    def mark_damage() -> None:
        members.flush()
        copy.write(b"damage")

    try:
        # Files that were joined may each begin with a byte order mark.
        for line in filter(str.strip, (line.lstrip("\ufeff") for line in lines)):
            try:
                body = json.loads(line)
                if "format" in body:
                    check_version(line, name)
                    members.flush()
                    copy.write(header(1.0))  # it only marks where the next recording begins
                else:
                    full = {"full": True} if body.pop("full", False) else {}
                    text = compact({"time": body["time"], **full, **body})
                    members.add(f"{text}\n".encode(), full=bool(full))
            except UNREADABLE:
                mark_damage()
    except _GZIP_ERRORS:
        mark_damage()
    members.flush()
