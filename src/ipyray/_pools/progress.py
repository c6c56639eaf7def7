"""What `create` says while it waits."""

import sys
import time

REMINDER = 30.0
"""Seconds after which an unchanged state is said again."""
SETTLING = 1.0
"""Seconds for which a state must last to be worth a line."""


class Progress:
    def __init__(self, timeout: float, *, quiet: bool) -> None:
        self.timeout, self._quiet = timeout, quiet
        self._began = self._since = self._printed_at = time.monotonic()
        self._state = self._printed = ""

    @property
    def overdue(self) -> bool:
        return time.monotonic() - self._began > self.timeout

    def waiting(self, state: str) -> None:
        now = time.monotonic()
        if state != self._state:
            self._state, self._since = state, now
        is_due = state != self._printed or now - self._printed_at > REMINDER
        if is_due and now - self._since >= SETTLING:
            self.say(state)

    def say(self, text: str) -> None:
        self._printed, self._printed_at = text, time.monotonic()
        if not self._quiet:
            # A script's stdout may be data, and a notebook shows stderr as an error.
            out = sys.stdout if "ipykernel" in sys.modules else sys.stderr
            print(f"{self._printed_at - self._began:3.0f} s  {text}", file=out, flush=True)
