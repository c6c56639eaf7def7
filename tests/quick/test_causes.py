"""Ray's reports of failures, as it words them, and the causes and tracebacks read from them."""

import textwrap
import traceback

import pytest

from ipyray.backends.clients.deaths import actor_death, task_death, worker_death
from ipyray.backends.clients.job_failures import job_death
from ipyray.backends.clients.task_records import failure_of
from ipyray.backends.core.limits import MAX_ERROR_CHARS
from ipyray.backends.core.tracebacks import parse_traceback, with_rays_frames_folded
from ipyray.backends.subjects.failures.sentences import detail

RAYS = """\
  File "python/ray/_raylet.pyx", line 2343, in ray._raylet.execute_task
  File "/env/lib/python3.11/site-packages/ray/_private/worker.py", line 2996, in get
    values = worker.get_objects(
             ^^^^^^^^^^^^^^^^^^^
"""
OWN = """\
  File "/home/me/ray/pipeline.py", line 18, in parse_row
    raise ValueError("bad row")
"""
START = "Traceback (most recent call last):\n"
CHAINED = "\nThe above exception was the direct cause of the following exception:\n\n"
PASSED_ON = (
    "ray.exceptions.RayTaskError(ValueError): \x1b[36mray::clean()\x1b[39m (pid=5, ip=::1)\n"
)
CANCELLED = "ray.exceptions.TaskCancelledError: Task: TaskID(ab) was cancelled.\n"
DIED = "The actor is dead because its worker process has died. Worker exit type: "


@pytest.mark.parametrize(
    ("text", "error_type", "origin"),
    [
        (f"{START}{RAYS}{OWN}ValueError: bad row\n", "ValueError", None),
        (f"{START}{OWN}torch.OutOfMemoryError: CUDA\nmore: lines", "OutOfMemoryError", None),
        (f"{START}{OWN}KeyboardInterrupt\n", "KeyboardInterrupt", None),
        (f"{START}{RAYS}{PASSED_ON}{OWN}ValueError: bad row", "ValueError", "clean"),
        (
            f"{START}{OWN}ValueError: x\n{CHAINED}{START}{RAYS}UserCodeException: x",
            "ValueError",
            None,
        ),
        (
            f"{START}{PASSED_ON}{OWN}ValueError: x\n{CHAINED}{START}{OWN}KeyError: 1",
            "KeyError",
            None,
        ),
        (f"{START}\n{RAYS}\n{OWN}\nValueError: bad row", "ValueError", None),
    ],
)
def test_a_traceback_gives_the_users_exception(text, error_type, origin):
    parsed = parse_traceback(text)
    assert (parsed.error_type, parsed.origin) == (error_type, origin)
    assert (parsed.place.line, parsed.place.code) == (18, 'raise ValueError("bad row")')


def _nested():
    return _nested()


@pytest.mark.parametrize("fail", [_nested, lambda: compile("x = (", "m.py", "exec")])
def test_errors_whose_tracebacks_have_further_lines(fail):
    with pytest.raises((RecursionError, SyntaxError)) as caught:
        fail()
    text = "".join(traceback.format_exception(caught.value))
    assert parse_traceback(text).error_type == caught.typename


def test_an_exception_group():
    own = textwrap.indent(f"{OWN}ExceptionGroup: two (2 sub-exceptions)\n", "  | ")
    text = f"  + Exception Group {START}{own}  +-+--- 1 ---\n    | ValueError: one\n"
    assert parse_traceback(text).error_type == "ExceptionGroup"


def test_a_secret_of_a_jobs_environment_is_masked():
    environment = {"env_vars": {"DB_PASSWORD": "hunter2hunter2", "MODE": "staging"}}
    death = job_death({"message": "staging refused hunter2hunter2", "runtime_env": environment})
    assert death.text == "staging refused ***"


def test_other_text_has_no_error_type():
    assert parse_traceback("Killed: by a signal").error_type is None


def test_rays_frames_are_folded():
    folded = with_rays_frames_folded(f"{START}{RAYS}{OWN}ValueError: bad row\n")
    assert folded == f"{START}  [2 frames inside Ray]\n{OWN}ValueError: bad row"


@pytest.mark.parametrize(
    ("death", "cause"),
    [
        (
            actor_death(None, "WORKER_DIED", f"{DIED}SYSTEM_ERROR End of file.", None),
            "worker_crashed",
        ),
        (actor_death(None, "WORKER_DIED", f"{DIED}INTENDED_USER_EXIT", None), "exited"),
        (actor_death(None, "OWNER_DIED", "", "01000000" + "f" * 48), "job_ended"),
        (actor_death(None, "OWNER_DIED", "", "ab" * 28), "owner_died"),
        (actor_death(None, "A_LATER_REASON", "", None), "unknown"),
        (worker_death("INTENDED_SYSTEM_EXIT", "its placement group was removed."), "group_removed"),
        (worker_death("NODE_OUT_OF_MEMORY", "task name=ray.cancel"), "out_of_memory"),
        (task_death("WORKER_DIED", "Job finishes (01000000) as driver exits."), "job_ended"),
        (task_death("WORKER_DIED", "RpcError: Socket closed"), "unknown"),
        (task_death("TASK_EXECUTION_EXCEPTION", "killed by `ray.kill`"), "exception"),
        (task_death("TASK_EXECUTION_EXCEPTION", f"{OWN}{CANCELLED}"), "cancelled"),
        (job_death({"message": "exit code 3", "driver_exit_code": 3}), "unknown"),
        (job_death({"message": "exit code 137", "driver_exit_code": 137}), "worker_crashed"),
        (job_death({"error_type": "RUNTIME_ENV_SETUP_FAILURE"}), "runtime_env"),
    ],
)
def test_the_cause(death, cause):
    assert death.cause == cause


def test_no_cut_lays_a_secret_bare():
    cut_by_ray = "User exception:\nen=hunter2hunter2 " + "x" * 482
    assert "hunter2" not in failure_of("TASK_EXECUTION_EXCEPTION", cut_by_ray, [], "").text
    for padding in range(24_975, 25_005):
        text = f"{'y ' * 50_000} token=hunter2hunter2 {'x' * padding}"
        cut = task_death("TASK_EXECUTION_EXCEPTION", text).text
        assert "ter2" not in cut and len(cut) <= MAX_ERROR_CHARS


@pytest.mark.parametrize(
    "report",
    [
        "was 96.00GB / 100.00GB (0.96), which exceeds the memory usage threshold of 0.95.",
        "was 96.00GB used / 100.00GB limit (0.96)\nexceeded threshold of 1020B (95.0% of 1073B)",
    ],
)
def test_the_memory_figures_of_both_rays(report):
    sentence = detail("out_of_memory", report, None)
    assert sentence == "Its node was using 96 of 100 GiB (96%), and Ray's threshold is 95%."


PACKAGES = "/env/lib/python3.11/site-packages"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (["job.py", "util.py", f"{PACKAGES}/pandas/base.py", "pandas/_libs/index.pyx"], 1),
        (["job.py", "/env/lib/python3.11/json/decoder.py", "<frozen os>"], 0),
        (["job.py", f"{PACKAGES}/torch/module.py", "model.py", f"{PACKAGES}/torch/linear.py"], 2),
        ([f"{PACKAGES}/{name}.py" for name in ("ray/a", "mine/a", "mine/b", "pandas/a")], 2),
        ([f"{PACKAGES}/ray/a.py", "/env/lib/python3.11/json/decoder.py"], 1),
    ],
)
def test_a_failure_is_placed_in_the_users_code_and_not_in_a_library(files, expected):
    text = "".join(f'  File "{file}", line 1, in f\n' for file in files)
    assert parse_traceback(f"{text}KeyError: 'price'").place.file == files[expected]


@pytest.mark.parametrize(
    "output",
    [
        "\x1b[31mERROR: No such package\x1b[0m\x1b[31m\n    \x1b[0m",  # in a Jupyter kernel
        "No such package",
    ],
)
def test_an_installers_own_error_is_quoted_and_not_rays(output):
    report = (
        f"{START}{RAYS}SubprocessCalledProcessError: Run cmd[9] failed.\n"
        f"Last 50 lines of stdout:\n    Looking in links\n    {output}\n lease_id=00"
    )
    assert detail("runtime_env", report, parse_traceback(report)) == "No such package"
