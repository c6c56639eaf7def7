"""The task records of the simulated GCS. They are copies of one real record.

Each node has 50 stored tasks, of which one runs. Every second, 5% of the running tasks finish and
as many start, and the oldest finished records are evicted.
"""

import itertools
import random
import time
from collections import deque
from collections.abc import Sequence
from typing import Any

from ipyray.backends.clients.gcs.protocol import messages

TASKS_PER_NODE, FUNCTIONS, TURNOVER = 50, 20, 0.05
_STATES = dict(messages("common_pb2").TaskStatus.items())
_Reply = messages("gcs_service_pb2").GetTaskEventsReply


class SimulatedTasks:
    def __init__(self, real_reply: bytes, node_ids: Sequence[bytes]) -> None:
        events = _Reply.FromString(real_reply).events_by_task
        self._real = next(x for x in events if x.task_info.name == "plain")
        self._draw = random.Random(0)
        self._workers = [(node_id, self._draw.randbytes(28)) for node_id in node_ids]
        self._finished = deque[bytes](maxlen=(TASKS_PER_NODE - 1) * len(node_ids))
        """The latest first. Replies that are joined are one, so each is a reply with one record."""
        self._num_finished, now = 0, time.time_ns()
        for back in range(TASKS_PER_NODE - 1, 0, -1):
            for worker in self._workers:
                start = now - back * 20 * 10**9
                self._finish(self._started(worker, start), start + 19 * 10**9)
        self._running = [self._started(worker, now) for worker in self._workers]

    def churn(self) -> None:
        size, now = len(self._workers), time.time_ns()
        for at in self._draw.sample(range(size), int(TURNOVER * size + self._draw.random())):
            ended, self._running[at] = self._running[at], self._started(self._workers[at], now)
            self._finish(ended, now)

    def answer(self, raw_request: bytes) -> bytes:
        request = messages("gcs_service_pb2").GetTaskEventsRequest.FromString(raw_request)
        equal = messages("gcs_service_pb2").FilterPredicate.EQUAL

        def is_wanted(state: str) -> bool:
            rules = request.filters.state_filters
            return all((rule.state == state) == (rule.predicate == equal) for rule in rules)

        finished = list(self._finished) if is_wanted("FINISHED") else []
        running = list(self._running) if is_wanted("RUNNING") else []
        records = itertools.chain(finished, map(_wrapped, running))
        cut = max(0, len(finished) + len(running) - request.limit)
        counts = _Reply(
            num_truncated=cut,
            num_total_stored=len(self._finished) + len(self._running),
            num_status_task_events_dropped=self._num_finished - len(self._finished) + cut,
        )
        return b"".join([*itertools.islice(records, request.limit), counts.SerializeToString()])

    def _started(self, worker: tuple[bytes, bytes], start: int) -> Any:
        event = type(self._real).FromString(self._real.SerializeToString())
        event.task_id = event.task_info.task_id = self._draw.randbytes(24)
        event.task_info.name = f"step{self._draw.randrange(FUNCTIONS)}"
        updates = event.state_updates
        updates.node_id, updates.worker_id = worker
        del updates.state_ts_ns[_STATES["FINISHED"]]
        updates.state_ts_ns.update(dict.fromkeys(list(updates.state_ts_ns), start))
        return event

    def _finish(self, event: Any, end: int) -> None:
        event.state_updates.state_ts_ns[_STATES["FINISHED"]] = end
        self._finished.appendleft(_wrapped(event))
        self._num_finished += 1


def _wrapped(event: Any) -> bytes:
    return bytes(_Reply(events_by_task=[event]).SerializeToString())
