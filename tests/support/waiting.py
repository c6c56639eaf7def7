import time


def eventually(check, seconds=120, pause=time.sleep):
    """Return what `check` gives once that is true. Only a failed assertion means "not yet".

    The pauses grow, so that a long wait leaves the CPU to the cluster that it is waiting for.
    """
    start = time.monotonic()
    while True:
        waited = time.monotonic() - start
        try:
            result = check()
            assert result, f"still {result!r} after {seconds} s"
        except AssertionError:
            if waited > seconds:
                raise
            pause(min(0.1 + waited / 20, 0.5))
        else:
            return result


def soon(monitor, seconds=120):
    """Decorates assertions about a snapshot, and runs them until they hold. Gives that snapshot."""

    def run(assertions):
        def check():
            assertions(snap := monitor.snapshot())
            return snap

        return eventually(check, seconds)

    return run
