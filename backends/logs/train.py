"""A Train controller's log: attempts, ranks and errors, with or without state tracking."""

import copy
import json
import re
from collections.abc import Iterable

from ipyray.backends.model.records import name_of
from ipyray.backends.model.row import MAX_TIME
from ipyray.backends.model.run_story import ENDED, AttemptStory, Rank, RunStory, shortened

_ATTEMPT = re.compile(r"Attempting to start training worker group of size (\d{1,9})")
_AMOUNT = re.compile(r"'([^']{1,200})': (\d{1,20}(?:\.\d{1,20})?)[,}]")
_STALL = re.compile(r"Detected ready resources .{0,200}Deciding NOT .{0,200}minimum of (\d{1,9})")
_RANK = re.compile(
    r"^- \(ip=(\S+), pid=(\d{1,9})\) "
    r"world_rank=(\d{1,9}), local_rank=(\d{1,9}), node_rank=(\d{1,9})",
    re.MULTILINE,
)
_FAILURE = re.compile(r"\[FailurePolicy\] (?:Decision: (?:FailureDecision\.)?)?(RETRY|RAISE)")
_TRANSITION = re.compile(r"\[State Transition\] \w+ -> (\w+)\.")
# The controller has more states than a run; these count as the run state that they are part of.
_PART_OF = {"RESCHEDULING": "SCHEDULING", "SHUTTING_DOWN": None, "PREEMPTING": None}


def controller_log_name(worker_id: str) -> str:
    return f"train/ray-train-app-controller-{worker_id}.log"


def worker_log_name(worker_id: str) -> str:
    return f"train/ray-train-app-worker-{worker_id}.log"


def _whole(text: str) -> str:
    """JSON can hold half of a surrogate pair, as Python writes for a stray byte in a file name."""
    return text.encode(errors="replace").decode()


class ControllerLog:
    def __init__(self) -> None:
        self._story = RunStory()
        self.story = RunStory()
        """All that was read so far. It is replaced, never altered, so other threads may use it."""

    def read(self, lines: Iterable[bytes]) -> None:
        changed = False
        try:
            for line in lines:
                changed = True
                try:
                    entry = json.loads(line)
                    message, time = str(entry["message"]), int(entry["timestamp_ns"]) / 1e9
                except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
                    continue
                if not 0 < time < MAX_TIME:
                    continue
                if self._story.name is None and isinstance(entry.get("run_name"), str):
                    self._story.name = name_of(_whole(entry["run_name"]))
                self._note(_whole(message), time)
        finally:
            if changed:
                self.story = copy.deepcopy(self._story)

    def _note(self, message: str, time: float) -> None:
        story = self._story
        story.start = story.start or time
        attempt = story.attempts[-1] if story.attempts else AttemptStory(time, None)
        stalled = story.stalls and story.stalls[-1][1] is None
        if match := _ATTEMPT.match(message):
            size = {name: float(amount) for name, amount in _AMOUNT.findall(message)}
            story.attempts.append(AttemptStory(time, int(match[1]), resources=size or None))
            if stalled:
                story.stalls[-1] = story.stalls[-1][0], time
        elif match := _STALL.match(message):
            story.fewest = int(match[1])
            story.stalls += [] if stalled else [(time, None)]
        elif message.startswith("Detected changes in the cluster resources. Deciding to resize"):
            attempt.resizing, attempt.stopping = True, attempt.stopping or time
        elif message.startswith("Started training worker group"):
            attempt.running = time
            attempt.ranks = [
                Rank(int(world), int(local), int(node), ip, int(pid))
                for ip, pid, world, local, node in _RANK.findall(message)
            ]
        elif match := _FAILURE.match(message):
            error = shortened(message.partition("Error: ")[2].strip())
            attempt.error, attempt.stopping = error, attempt.stopping or time
            if match[1] == "RAISE":
                story.gave_up, story.detail = time, error
        elif match := _TRANSITION.match(message):
            story.status = _PART_OF.get(match[1], match[1]) or story.status
            if match[1] in ("SHUTTING_DOWN", "RESIZING", "RESTARTING"):
                attempt.stopping = attempt.stopping or time
            if match[1] in ENDED:
                story.end = time
