"""Parses the text of `ray status`, the only HTTP source for logical use and waiting work."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ipyray.backends.clients.records import WaitingGroups

_UNITS = {"B": 1, "KiB": 2**10, "MiB": 2**20, "GiB": 2**30, "TiB": 2**40}
_NUMBER = r"-?\d{1,30}(?:\.\d{1,30})?(?:e[-+]?\d{1,2})?"
_AMOUNT = rf"{_NUMBER}(?:[KMGT]i)?B?"
_USE = re.compile(rf"({_AMOUNT})/({_AMOUNT}) (.+)")
_IN_GROUPS = re.compile(rf"({_AMOUNT}) used of ({_AMOUNT}) reserved in placement groups\)")
_ENTRY = re.compile(rf"""(?:'([^']{{1,4000}})'|"([^"]{{1,4000}})"): ({_NUMBER})(?:, |$)""")
_TASKS = re.compile(
    r"(\d{1,12})\+ pending tasks/actors(?: \((\d{1,12})\+ using placement groups\))?"
)
_STANDING = re.compile(r"(\d{1,12}) from request_resources\(\)")
_GROUPS = re.compile(r"\((\w{1,40})\): (\d{1,12})\+ pending placement groups")
_BUNDLES = re.compile(r"\{([^{}]*)\} \* (\d{1,9})(?:, |$)")
_LAUNCHING = re.compile(r"(\S{1,256}), (\d{1,9}) launching")
# The line begins with an id, an address, or for a pod that has none, "IP not yet assigned".
_BOOTING = re.compile(r".{0,256}?: (\S{1,256}),.*")


class Use(NamedTuple):
    """Amounts of memory are rounded to two places of their unit."""

    used: float
    total: float
    in_groups: float
    reserved: float


class Waiting(NamedTuple):
    resources: dict[str, float]
    num_waiting: int
    in_groups: int = 0


@dataclass
class Report:
    stamp: str | None = None
    """The line with the report's time. It stops changing if Ray's monitor has stopped."""
    pending: Counter[str] = field(default_factory=Counter)
    waiting: list[Waiting] = field(default_factory=list)
    standing: list[Waiting] = field(default_factory=list)
    groups: list[WaitingGroups] = field(default_factory=list)
    unread: int = 0
    """How many lines about waiting work could not be parsed."""


def _amount(text: str) -> float:
    number = text.rstrip("KMGTiB")
    return float(number) * _UNITS.get(text[len(number) :], 1)


def parse_use(text: str) -> dict[str, Use]:
    """One node's lines, by resource. Raises ValueError if a line cannot be parsed."""
    found = {}
    for line in filter(None, map(str.strip, text.split("\n"))):
        rest, _, last = line.rpartition(" (")
        grouped = _IN_GROUPS.fullmatch(last)
        if (use := _USE.fullmatch(rest if grouped else line)) is None:
            raise ValueError("not a line of usage")
        amounts = use[1], use[2], *(grouped.groups() if grouped else ("0", "0"))
        found[use[3]] = Use(*map(_amount, amounts))
    return found


def parse_report(text: str) -> Report:
    report, section = Report(), ""
    for line in text.split("\n"):
        if "Autoscaler status:" in line[:40]:
            report.stamp = line[:100]
        elif not line.startswith(" "):
            section = line.lower()
        elif section == "pending:":
            if launching := _LAUNCHING.fullmatch(line.strip()):
                report.pending[launching[1]] += int(launching[2])
            elif booting := _BOOTING.fullmatch(line.strip()):
                report.pending[booting[1]] += 1
        elif line.startswith(" {"):
            try:
                _note_demand(line.strip(), report)
            except ValueError:
                report.unread += 1
    return report


def _note_demand(line: str, report: Report) -> None:
    shape, _, rest = line.rpartition("}: ")
    if tasks := _TASKS.fullmatch(rest):
        report.waiting.append(Waiting(_size(shape[1:]), int(tasks[1]), int(tasks[2] or 0)))
    elif standing := _STANDING.fullmatch(rest):
        report.standing.append(Waiting(_size(shape[1:]), int(standing[1])))
    elif groups := _GROUPS.fullmatch(line, line.rfind(" (") + 1):
        runs = _adjacent_matches(_BUNDLES, line[: max(0, groups.start() - 1)])
        sizes = [(_size(run[1]), int(run[2])) for run in runs]
        report.groups.append(WaitingGroups(groups[1], sizes, int(groups[2])))
    else:
        raise ValueError("not a demand")


def _size(text: str) -> dict[str, float]:
    return {entry[1] or entry[2]: float(entry[3]) for entry in _adjacent_matches(_ENTRY, text)}


def _adjacent_matches(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    """The matches that cover the whole text. Raises ValueError if anything is between them."""
    found, at = [], 0
    while at < len(text):
        if (match := pattern.match(text, at)) is None:
            raise ValueError("not a shape")
        found.append(match)
        at = match.end()
    return found
