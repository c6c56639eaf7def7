"""Stands in for the GCS's store of task records, with its order, its limit and its evictions."""

import itertools

from ipyray.backends.clients.gcs.protocol import messages

STATES = dict(messages("common_pb2").TaskStatus.items())


class TaskStore:
    secrets = ()

    def __init__(self, size):
        self.size, self.now, self.num_sent = size, 1000.0, 0
        self.restart()

    def restart(self):
        self._finished, self._others, self._dropped = {}, {}, {}

    def report(self, number, state, *, attempt=0, name="work", job=1, error="ValueError: bad"):
        key, event_type = (number, attempt), messages("gcs_pb2").TaskEvents
        if key in self._dropped:
            return
        event = self._others.setdefault(key, event_type(task_id=number.to_bytes(24, "big")))
        event.attempt_number, event.task_info.name = attempt, name
        event.task_info.job_id = job.to_bytes(4, "little")
        event.state_updates.state_ts_ns[STATES[state]] = int(self.now * 1e9)
        if state in ("FINISHED", "FAILED"):
            event.profile_events.component_type = "worker"
        if state == "FAILED":
            event.state_updates.error_info.error_type = "TASK_EXECUTION_EXCEPTION"
            event.state_updates.error_info.error_message = f'  File "a.py", line 1, in f\n{error}'
        if state == "FINISHED":
            self._finished[key] = self._others.pop(key)
        if len(self._finished) + len(self._others) > self.size:
            oldest = next(iter(records := self._finished or self._others))
            self._dropped[oldest] = records.pop(oldest).task_info.job_id

    def call(self, service, method, *, limit, filters):
        stored = [*reversed(self._finished.values()), *reversed(self._others.values())]
        dropped = list(self._dropped.values())
        for job in (rule["job_id"] for rule in filters["job_filters"]):
            stored = sorted((x for x in stored if x.task_info.job_id == job), key=id)
            dropped = [x for x in dropped if x == job]
        matching = [
            event
            for event in stored
            if all(
                (max(event.state_updates.state_ts_ns) == STATES[rule["state"]])
                == (rule["predicate"] == "EQUAL")
                for rule in filters["state_filters"]
            )
        ]
        cut = max(0, len(matching) - limit)
        self.num_sent += len(matching) - cut
        return messages("gcs_service_pb2").GetTaskEventsReply(
            events_by_task=itertools.islice(matching, limit),
            num_truncated=cut,
            num_total_stored=len(stored),
            num_status_task_events_dropped=len(dropped) + cut,
        )
