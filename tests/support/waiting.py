import time


def eventually(check, seconds=120, pause=time.sleep):
    """Return what `check` gives once that is true. An assertion that fails means "not yet"."""
    deadline = time.monotonic() + seconds
    while True:
        late = time.monotonic() > deadline
        try:
            result = check()
            assert result, f"still {result!r} after {seconds} s"
        except (AssertionError, LookupError):
            if late:
                raise
            pause(0.1)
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
