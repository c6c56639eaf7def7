"""A Ray driver in a process of its own, so that the tests' process never joins a cluster."""

import ast
import os
import pickle
import subprocess
import sys
import textwrap
import traceback
from pathlib import Path

from ipyray._demo.processes import end_session

PRELUDE = """
import ipyray, ray, time
from ray.util import placement_group, remove_placement_group
from ray.util.scheduling_strategies import PlacementGroupSchedulingStrategy as Bundle

class Holder:
    def gpus(self):
        return [int(index) for index in ray.get_gpu_ids()]

def holder(group=None, bundle=0, num_cpus=0, **options):
    if group is not None:
        options["scheduling_strategy"] = Bundle(group, bundle)
    return ray.remote(Holder).options(num_cpus=num_cpus, **options).remote()

def sleeper(**options):
    return ray.remote(lambda: time.sleep(3600)).options(**options).remote()
"""


class Driver:
    def __init__(self, environment):
        self.process = subprocess.Popen(
            [sys.executable, __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            cwd=environment["HOME"],
            start_new_session=True,
        )
        self.run(PRELUDE)

    def start(self, code):
        pickle.dump(textwrap.dedent(code), self.process.stdin)
        self.process.stdin.flush()

    def result(self):
        error, value = pickle.load(self.process.stdout)
        if error:
            raise RuntimeError(error)
        return value

    def run(self, code):
        """Returns the value of the last line, as a notebook cell does."""
        self.start(code)
        return self.result()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        end_session(self.process.pid)
        self.process.communicate()


def _serve():
    replies, names = os.fdopen(os.dup(1), "wb"), {"__name__": "__main__"}
    os.dup2(2, 1)
    while True:
        tree = ast.parse(pickle.load(sys.stdin.buffer))
        last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else None
        try:
            exec(compile(tree, "<cell>", "exec"), names)  # noqa: S102
            reply = None, last and eval(compile(ast.Expression(last), "<cell>", "eval"), names)
        except BaseException:
            reply = traceback.format_exc(), None
        pickle.dump(reply, replies)
        replies.flush()


if __name__ == "__main__":
    # Ray would pass this script's folder on to its workers, where its files could hide libraries.
    sys.path[:] = [entry for entry in sys.path if entry != str(Path(__file__).resolve().parent)]
    _serve()
