"""What Ray's lists hold after its GCS has restarted. tests/platforms has the real restart."""

import pytest

import ipyray
from ipyray.backends.core.problems import Problem, problem_columns
from ipyray.backends.core.schema import Source
from tests.support.frames import rows
from tests.support.worlds import NOW, Sketch


@pytest.mark.parametrize("state", ["PENDING_CREATION", "DEPENDENCIES_UNREADY"])
def test_the_repeated_request_of_a_waiting_actor_is_no_task(state):
    sketch = Sketch({"head": {"CPU": 4}}).waiting_actor("waiter", {"GPU": 1}, state=state)
    sketch.tasks(1, {"GPU": 1}).tasks(1, {"GPU": 2})
    assert len(rows(ipyray.explain(sketch.snapshot()), "name", kind="task")) == 2
    lost = problem_columns([Problem.of("tasks_lost")])
    sketch.rows += [
        Source(table="tasks", via="gcs", as_of=NOW, complete=False, stale=False, **lost)
    ]
    assert len(rows(ipyray.explain(sketch.snapshot()), "name", kind="task")) == 1
