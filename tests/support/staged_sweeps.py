"""Constructed sweeps and deployments, for the views."""

from ipyray.backends.subjects.failures.schema import FailureGroup
from ipyray.backends.subjects.serve.schema import Deployment, ReplicaFault
from ipyray.backends.subjects.tune.schema import Sweep
from tests.support import working
from tests.support.recordings import START
from tests.support.working import GIB, INDEX, MINE

SECONDS = 240
ERROR = '  File "train.py", line 12, in fit_forest\n    step()\nValueError: loss is NaN'


def sweeps(second, name="fit_forest"):
    """At that second: one that fills the cluster, one that a setting holds back, and an old one."""
    began, ended = START - SECONDS, second // 20
    size = {"resources": {"GPU": 1, "CPU": 4}, "max_concurrent": 4, "limiting_resource": "GPU"}
    failed = (second >= 100) + (second >= 180)
    yield Sweep(
        sweep_id="a",
        name=name,
        job_id=MINE,
        queued=16 - ended,
        running=min(4, 1 + second // 5),
        finished=ended - failed,
        failed=failed,
        limited_by="resources",
        peak_running=4,
        start_time=began,
        **size,
    )
    yield Sweep(
        sweep_id="b",
        name="tune_index",
        job_id=INDEX,
        running=2,
        finished=second // 30,
        resources={"CPU": 4},
        max_concurrent=6,
        limiting_resource="CPU",
        limited_by="setting",
        peak_running=2,
        resumed=1,
        start_time=began - 60,
    )
    times = {"start_time": began - 900, "end_time": began - 600}
    yield Sweep(
        sweep_id="c",
        name="warm_up",
        job_id=MINE,
        finished=40,
        unknown=1,
        is_lower_bound=True,
        **times,
    )
    if failed:
        times = {"first_time": began + 100, "last_time": began + 100, "times": (began + 100,)}
        about = {"kind": "trial", "name": name, "job_id": MINE, "cause": "exception", "text": ERROR}
        yield FailureGroup(failure_id="nan", count=failed, num_lost=failed, **about, **times)
    for index in range(4):
        fields = {"actor_id": f"{index}f3a9c1e77", "managed_by": "tune", "trainable": name}
        yield working.actor("", "ImplicitFunc", memory_used=2 * GIB, **fields).replace(name=None)


def deployments(application="chat"):
    for app, name, states, columns in [
        (application, "Generator", "AAP", {"waiting": 1, "restarts": 2, "resources": {"GPU": 1}}),
        (application, "Router", "A", {"resources": {"CPU": 1}}),
        ("rank", "Scorer", "D", {"restarts": 1, "is_down": True}),
    ]:
        about = {"application": app, "deployment": name, "job_id": INDEX}
        yield Deployment(**about, running=states.count("A"), **columns)
        for index, state in enumerate(states):
            fields = {
                "A": {"memory_used": 18 * GIB},
                "P": {"state": "PENDING_CREATION", "node_id": None, "pid": None},
                "D": {"state": "DEAD", "death_cause": "killed", "end_time": START - 30},
            }[state] | {"managed_by": "serve", "replica_of": (app, name)}
            key = f"{name}-{index}"
            title = f"SERVE_REPLICA::{app}#{name}#k{index}x9qa2b"
            actor = working.actor(key, f"ServeReplica:{app}:{name}", INDEX, **fields)
            yield actor.replace(name=title)
            if state == "D":
                yield ReplicaFault(**about, actor_id=key, cause="failed_to_start", time=START - 30)


def play(show, others=(), name="fit_forest", application="chat"):
    """Shows the last four minutes to a stepped monitor."""
    rows = [*others, *deployments(application)]
    for second in range(0, SECONDS + 1, 2):
        show([*rows, *sweeps(second, name)], START - SECONDS + second)
