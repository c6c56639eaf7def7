"""Reads the configurations of batch LLM processors from Ray's usage statistics in the GCS.

Ray keeps nine tags. Each tag is a comma-separated string with one value for each processor.
"""

import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ipyray.backends.clients.gcs.client import GcsClient
from ipyray.backends.core.limits import MAX_TELEMETRY_CHARS
from ipyray.backends.core.text import count, listing
from ipyray.backends.subjects.llm.schema import LLMProcessor

_PREFIX = "extra_usage_tag_llm_batch_"
_NAME_TAG = "processor_config_name"
_UNKNOWN_VALUES = ("", "UNSPECIFIED", "UNKNOWN_MODEL_ARCHITECTURE")
_PAIR = re.compile(r"[(\[]\s*([0-9]{1,9})\s*,\s*([0-9]{1,9})\s*[)\]]")
_PAIR_OR_VALUE = re.compile(rf"(\s?{_PAIR.pattern}(?=,)|[^,]*),")
_WRITING_TIME = 0.2


def _text(value: str) -> tuple[str | None]:
    return (None if value in _UNKNOWN_VALUES else value,)


def _size(value: str) -> tuple[int | None]:
    """Ray writes 0 for a size that a processor does not have."""
    if not re.fullmatch(r"[0-9]{0,9}", value):
        raise ValueError(value)
    return (int(value or 0) or None,)


def _range(value: str) -> tuple[int | None, ...]:
    if (pair := _PAIR.fullmatch(value)) is None:
        return _size(value) * 2
    if int(pair[1]) > int(pair[2]):
        raise ValueError(value)
    return int(pair[1]), int(pair[2])


_TAGS: dict[str, tuple[Callable[[str], tuple[Any, ...]], tuple[str, ...]]] = {
    _NAME_TAG: (_text, ("processor",)),
    "model_architecture": (_text, ("architecture",)),
    "task_type": (_text, ("task_type",)),
    "size": (_size, ("batch_size",)),
    "accelerator_type": (_text, ("accelerator_type",)),
    "concurrency": (_range, ("concurrency_min", "concurrency_max")),
    "tensor_parallel_size": (_size, ("tensor_parallel_size",)),
    "pipeline_parallel_size": (_size, ("pipeline_parallel_size",)),
    "data_parallel_size": (_size, ("data_parallel_size",)),
}


@dataclass(frozen=True)
class Telemetry:
    processors: list[LLMProcessor]
    problem: str | None = None


class TelemetryReader:
    def __init__(self) -> None:
        self._tags: dict[str, str] = {}
        self._last = Telemetry([])

    def read(self, gcs: GcsClient) -> Telemetry:
        if (tags := _read_tags(gcs)) != self._tags:
            # Ray writes the tags one by one, so they may disagree for a moment.
            if (found := parse_telemetry(tags)).problem:
                time.sleep(_WRITING_TIME)
                found = parse_telemetry(tags := _read_tags(gcs))
            self._tags, self._last = tags, found
        return self._last


def _read_tags(gcs: GcsClient) -> dict[str, str]:
    keys = [f"{_PREFIX}{tag}".encode() for tag in _TAGS]
    fields: dict[str, Any] = {"namespace": b"usage_stats", "keys": keys}
    reply = gcs.call("InternalKVGcsService", "InternalKVMultiGet", **fields)
    return {
        _decoded(entry.key).removeprefix(_PREFIX): _decoded(entry.value) for entry in reply.results
    }


def _decoded(value: bytes | str) -> str:
    return value.decode(errors="replace") if isinstance(value, bytes) else value


def parse_telemetry(tags: Mapping[str, str]) -> Telemetry:
    """A tag that does not have one value for each processor is left null, and is reported."""
    if not tags:
        return Telemetry([])
    if any(len(text) > MAX_TELEMETRY_CHARS for text in tags.values()):
        return Telemetry(
            [], f"Ray's batch telemetry is over the limit of {MAX_TELEMETRY_CHARS:,} characters."
        )
    if _NAME_TAG not in tags:
        return Telemetry([], "Ray's batch telemetry lacks the names of the processors.")
    rows: list[dict[str, Any]] = [{} for _ in tags[_NAME_TAG].split(",")]
    faults = []
    for tag, (parse, columns) in _TAGS.items():
        label = "concurrency" if parse is _range else columns[0]
        values = _split(tags[tag], pairs=parse is _range) if tag in tags else []
        if len(values) != len(rows):
            faults.append(f"{label} has {count(len(values), 'value')}")
            continue
        for position, (row, value) in enumerate(zip(rows, values, strict=True), 1):
            try:
                row.update(zip(columns, parse(value), strict=True))
            except ValueError:
                faults.append(f"{label} of processor {position} is unreadable")
    problem = (
        f"Ray's batch telemetry names {count(len(rows), 'processor')}, but {listing(faults)}. "
        "Those values are left unknown, and no needs are worked out."
    )
    processors = [LLMProcessor(processor_id=i, **row) for i, row in enumerate(rows, 1)]
    return Telemetry(processors, problem if faults else None)


def _split(text: str, *, pairs: bool) -> list[str]:
    values = (
        [match[1] for match in _PAIR_OR_VALUE.finditer(f"{text},")] if pairs else text.split(",")
    )
    return [value.strip() for value in values]
