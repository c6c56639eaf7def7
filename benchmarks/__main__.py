"""Prints the figures of docs/benchmarks.md, and fails if a goal is missed."""

import subprocess
import sys

PARTS = """measures recognition explaining agreement steadiness beside tasks tasks_beside
timeline stalls train_view pipelines costs scale recording binder soak"""

if __name__ == "__main__":
    # Each in a process of its own, so that none is slowed by what another has left in memory.
    runs = [
        subprocess.run([sys.executable, "-m", f"benchmarks.{x}"], check=False)
        for x in PARTS.split()
    ]
    sys.exit(any(run.returncode for run in runs))
