"""Where a block's status is shown: in a notebook, in a terminal, or as plain lines."""

import sys
import uuid
from typing import Any, Protocol, TextIO

from ipyray._progress.status import Status, fraction, printable
from ipyray._progress.strip import strip

LINE_INTERVAL = 10.0
"""The fewest seconds between two plain lines while the block runs."""


class Output(Protocol):
    can_amend: bool
    """Whether the summary can still be changed after the block has ended."""

    def show(self, status: Status) -> None: ...

    def finish(self, status: Status) -> None:
        """Leave the summary. It is called on the thread that made the output."""


def open_output() -> Output:
    """Outside a notebook it is stderr, since a script's stdout may be data."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    if getattr(shell, "kernel", None) is not None:
        return NotebookOutput(shell.display_pub)  # type: ignore[union-attr]
    return TerminalOutput(sys.stderr) if sys.stderr.isatty() else LineOutput(sys.stderr)


class NotebookOutput:
    """An update names its display by id, so it lands in the block's cell whichever cell runs."""

    can_amend = True

    def __init__(self, publisher: Any) -> None:
        self._publisher, self._id = publisher, uuid.uuid4().hex
        self._shown: dict[str, str] | None = None
        self._was_cleared = False
        self._has_hooks = hasattr(publisher, "register_hook")  # that of `%%capture` has none
        if self._has_hooks:
            publisher.register_hook(self._note_clearing)

    def show(self, status: Status) -> None:
        data = {"text/html": strip(status), "text/plain": "\n".join(status.lines())}
        if data != self._shown:
            transient, is_update = {"display_id": self._id}, self._shown is not None
            self._shown = data
            self._publisher.publish(data, metadata={}, transient=transient, update=is_update)

    def finish(self, status: Status) -> None:
        if self._has_hooks:
            self._publisher.unregister_hook(self._note_clearing)
        if self._was_cleared:
            self._shown = None
        self.show(status)

    def _note_clearing(self, message: dict[str, Any]) -> dict[str, Any]:
        self._was_cleared |= message["header"]["msg_type"] == "clear_output"
        return message


class LineOutput:
    can_amend = False

    def __init__(self, stream: TextIO) -> None:
        self._stream, self._printed_at, self._printed = stream, 0.0, ""

    def show(self, status: Status) -> None:
        is_due = status.time - max(status.start, self._printed_at) >= LINE_INTERVAL
        text = " ".join([f"{status.title}.", *(status.notes if status.is_behind else ())])
        if is_due and text != self._printed and not status.outcome:
            self._printed_at, self._printed = status.time, text
            self._write(f"{status.aside}: {printable(text)}")

    def finish(self, status: Status) -> None:
        self._write("\n".join(status.lines()))

    def _write(self, text: str) -> None:
        self._stream.write(f"{text}\n")
        self._stream.flush()


class TerminalOutput:
    can_amend = False

    def __init__(self, stream: TextIO) -> None:
        from rich.console import Console
        from rich.live import Live

        # What is printed to the same terminal has to appear above the bars.
        self._live = Live(
            console=Console(file=stream), auto_refresh=False, redirect_stdout=sys.stdout.isatty()
        )
        self._live.start()

    def show(self, status: Status) -> None:
        from rich.console import Group
        from rich.progress_bar import ProgressBar
        from rich.table import Table
        from rich.text import Text

        bars = Table.grid(padding=(0, 2))
        bars.add_column(max_width=28, no_wrap=True)
        bars.add_column()
        bars.add_column(justify="right", no_wrap=True)
        for group in status.shown_groups:
            parts = (Text(x, "red" * (kind == "failed")) for kind, x in status.details(group))
            bar = ProgressBar(
                group.total, group.finished, 20, complete_style="blue", finished_style="blue"
            )
            name = Text(printable(group.function))
            bars.add_row(name, bar, Text(fraction(group)), Text(", ").join(parts))
        lines = [
            Text(printable(line.text), "red" if line.num_lost else "yellow")
            for line in status.shown_failures
        ]
        lines += [Text(printable(note)) for note in status.notes]
        title = Text.assemble((status.title, "bold"), (f"  {status.aside}", "dim"))
        self._live.update(Group(title, bars, *lines), refresh=True)

    def finish(self, status: Status) -> None:
        try:
            self.show(status)
        finally:
            self._live.stop()
