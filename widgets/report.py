"""`report()`: a recording and the front end in one HTML file."""

import base64
import os
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path
from string import Template

from ipyray.backends.core.arguments import checked_keywords, switch
from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.monitor.costs import recorded_bill
from ipyray.backends.monitor.monitor import Monitor
from ipyray.backends.monitor.public import Watchable, watch
from ipyray.backends.monitor.replay import Replay
from ipyray.backends.recording.files import path_of, write_whole
from ipyray.backends.recording.reading import RecordingPart, utc
from ipyray.backends.recording.redaction import Redactor
from ipyray.widgets.bundle import BUNDLE
from ipyray.widgets.open_views import OpenView, opened
from ipyray.widgets.summary.lines import Summary
from ipyray.widgets.summary.markup import summary_html
from ipyray.widgets.transport.tape import tape

_PAGE = BUNDLE.with_name("report.html")


@checked_keywords
def report(
    cluster: Watchable | OpenView,
    path: str | os.PathLike[str],
    *,
    redact: bool = False,
    overwrite: bool = False,
) -> Path:
    """Write one HTML file with a summary, every tab and the scrubber.

    It needs no kernel and no network.

    Args:
        cluster: A Replay, the path of a recording, or a Monitor or a view with all that it has
            watched. An address gives a report of one moment.
        redact: Replace addresses, names, paths and free text, for a public bug report.
        overwrite: Replace the file if it exists.

    Example:
        ipyray.report(cluster, "run.html")
    """
    target, redact = path_of(path, "What report() writes"), switch("redact", redact)
    source = opened("report", cluster)
    if isinstance(source, Monitor):
        part = source._recorded()
    else:
        with watch(source) as monitor:  # type: ignore[arg-type]
            part = monitor._recorded()
    if isinstance(source, Replay) and target.resolve() == Path(part.recording.name).resolve():
        raise ArgumentError(f"{target} is the recording itself. Choose a name such as run.html.")
    name = part.recording.name if isinstance(source, Replay) and not redact else ""
    write_whole(target, page(part, name, redact=redact), overwrite=switch("overwrite", overwrite))
    return target


def page(
    part: RecordingPart, name: str, *, redact: bool, is_wanted: Callable[[], bool] = lambda: True
) -> Iterator[bytes]:
    """A generator, so that no work is done until the file is open. All data is in base64."""
    cluster = None if redact else part.recording.at(part.end).tables.cluster.name
    redactor, summary = Redactor() if redact else None, Summary()
    moments = tape(part, name=name, redactor=redactor, is_wanted=is_wanted, on_moment=summary.add)
    if not is_wanted():
        return
    sections = summary.sections(recorded_bill(part, redactor=redactor))
    html = Template(_PAGE.read_text(encoding="utf-8")).substitute(
        title=escape(f"{cluster or 'Ray cluster'}, {utc(part.start)}"),
        views=base64.b64encode(BUNDLE.read_bytes()).decode(),
        summary=summary_html(sections, part.start, part.end),
        tape=moments,
    )
    yield html.encode(errors="replace")
