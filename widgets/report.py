"""`report()`: a recording and the front end in one HTML file."""

import base64
import os
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path
from string import Template

from ipyray.backends.errors import ArgumentError
from ipyray.backends.keywords import checked_keywords, switch
from ipyray.backends.monitor.monitor import Monitor
from ipyray.backends.monitor.public import Watchable, watch
from ipyray.backends.monitor.replay import Replay, replay_if_file
from ipyray.backends.recording.files import path_of, write_whole
from ipyray.backends.recording.reading import Clip, utc
from ipyray.widgets.document import BUNDLE
from ipyray.widgets.tape import tape

_PAGE = BUNDLE.with_name("report.html")


@checked_keywords
def report(
    cluster: Watchable,
    path: str | os.PathLike[str],
    *,
    redact: bool = False,
    overwrite: bool = False,
) -> Path:
    """Write one HTML file with every tab and the scrubber. It needs no kernel and no network.

    Args:
        cluster: A Replay, the path of a recording, or a Monitor with all that it has watched.
            Of an address, there is one moment.
        redact: Replace addresses, names, paths and free text, for a public bug report.
        overwrite: Replace the file if it exists.

    Example:
        ipyray.report(cluster, "run.html")
    """
    target, redact = path_of(path, "What report() writes"), switch("redact", redact)
    source = replay_if_file(cluster)
    if isinstance(source, Monitor):
        clip = source._clip()
    else:
        with watch(source) as monitor:  # type: ignore[arg-type]
            clip = monitor._clip()
    if isinstance(source, Replay) and target.resolve() == Path(clip.recording.name).resolve():
        raise ArgumentError(f"{target} is the recording itself. Name the report such as run.html.")
    name = clip.recording.name if isinstance(source, Replay) and not redact else ""
    write_whole(target, page(clip, name, redact=redact), overwrite=switch("overwrite", overwrite))
    return target


def page(
    clip: Clip, name: str, *, redact: bool, wanted: Callable[[], bool] = lambda: True
) -> Iterator[bytes]:
    """Nothing is worked out until the file is open. All but the title is in base64."""
    cluster = None if redact else clip.recording.at(clip.end).tables.cluster.name
    page = Template(_PAGE.read_text(encoding="utf-8")).substitute(
        title=escape(f"{cluster or 'Ray cluster'}, {utc(clip.start)}"),
        views=base64.b64encode(BUNDLE.read_bytes()).decode(),
        tape=tape(clip, name=name, redact=redact, wanted=wanted),
    )
    yield page.encode(errors="replace")
