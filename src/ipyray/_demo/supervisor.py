"""The process that starts a local cluster, and ends the cluster when its own parent is gone.

This process leads a new POSIX session. It reads the plan from stdin, and writes its progress to
stdout as lines of JSON.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

from ipyray._demo import machines, processes
from ipyray._demo.head import Head
from ipyray._demo.plan import Plan


def report(**message: object) -> None:
    print(json.dumps(message), flush=True)


def _start(plan: Plan, folder: Path) -> None:
    report(step="Starting the head node")
    head = Head(plan, folder)
    process = subprocess.Popen(
        head.command(), env=head.environment(), stdin=subprocess.DEVNULL, stdout=sys.stderr
    )

    def wait(what: str, condition: Callable[[], bool]) -> None:
        machines.wait_until(what, lambda: condition() or process.poll() is not None)
        if process.poll() is not None:
            raise RuntimeError("`ray start` ended")

    wait("Ray's session folder", (folder / "ray" / "session_latest").exists)
    machines.write_agent_port(folder, head.node_id, head.agent_port)
    wait("the head", lambda: machines.head_is_up(folder))
    report(address=head.address, dashboard_url=head.dashboard_url if plan.dashboard else "")
    if not plan.workload:
        report(ready=True)
        return
    command = [sys.executable, "-m", plan.workload, head.address]
    workload = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    while process.poll() is None and workload.poll() is None:
        time.sleep(0.5)
    raise RuntimeError("the demo's job ended" if process.poll() is None else "`ray start` ended")


def _start_or_report(plan: Plan, folder: Path) -> None:
    try:
        _start(plan, folder)
    except Exception as error:
        report(error=str(error))


def main() -> None:
    parent, folder, should_stop = os.getppid(), Path(sys.argv[1]), threading.Event()
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        signal.signal(number, lambda *_: should_stop.set())

    def await_end_of_input() -> None:
        os.read(0, 1)
        should_stop.set()

    try:
        plan = Plan.model_validate_json(sys.stdin.buffer.readline())
        threading.Thread(target=await_end_of_input, daemon=True).start()
        threading.Thread(target=_start_or_report, args=(plan, folder), daemon=True).start()
        while not should_stop.is_set() and os.getppid() == parent:
            time.sleep(0.2)
    finally:
        processes.end_session(os.getpid())
        shutil.rmtree(folder, ignore_errors=True)
        os.killpg(0, signal.SIGKILL)  # including whatever the starting thread has just begun


if __name__ == "__main__":
    main()
