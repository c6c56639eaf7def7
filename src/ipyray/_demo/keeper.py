"""The process that owns a local cluster, and takes it down when its own parent is gone.

It leads a session of its own. The plan comes on stdin; progress goes to stdout as JSON lines.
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


def report(**news: object) -> None:
    print(json.dumps(news), flush=True)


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
    machines.vouch_for_agent(folder, head.node_id, head.agent_port)
    wait("the head", lambda: machines.head_is_up(folder))
    report(address=head.address, dashboard_url=head.dashboard_url if plan.dashboard else "")
    if not plan.story:
        report(ready=True)
        return
    command = [sys.executable, "-m", plan.story, head.address]
    story = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    while process.poll() is None and story.poll() is None:
        time.sleep(0.5)
    raise RuntimeError("the demo's job ended" if process.poll() is None else "`ray start` ended")


def _start_or_report(plan: Plan, folder: Path) -> None:
    try:
        _start(plan, folder)
    except Exception as error:
        report(error=str(error))


def main() -> None:
    parent, folder, over = os.getppid(), Path(sys.argv[1]), threading.Event()
    for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        signal.signal(number, lambda *_: over.set())

    def await_end_of_input() -> None:
        os.read(0, 1)
        over.set()

    try:
        plan = Plan.model_validate_json(sys.stdin.buffer.readline())
        threading.Thread(target=await_end_of_input, daemon=True).start()
        threading.Thread(target=_start_or_report, args=(plan, folder), daemon=True).start()
        while not over.is_set() and os.getppid() == parent:
            time.sleep(0.2)
    finally:
        processes.end_session(os.getpid())
        shutil.rmtree(folder, ignore_errors=True)
        os.killpg(0, signal.SIGKILL)  # with anything that the starting thread has begun since


if __name__ == "__main__":
    main()
