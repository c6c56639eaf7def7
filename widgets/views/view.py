"""`View`, the base class of every view."""

import contextlib
import inspect
import time
import types
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

import anywidget
import ipywidgets
import traitlets
from typing_extensions import Unpack

from ipyray.backends.core.arguments import hint, refuse_unknown, shows_options
from ipyray.backends.core.errors import ArgumentError
from ipyray.backends.core.row import Row
from ipyray.backends.core.tables import Reading, Tables
from ipyray.backends.core.text_table import TextTable
from ipyray.backends.monitor.monitor import Monitor
from ipyray.backends.monitor.options import Options, WatchOptions
from ipyray.backends.monitor.public import Watchable
from ipyray.backends.monitor.replay import Replay, replay_if_file
from ipyray.backends.monitor.snapshot import summary
from ipyray.backends.subjects.jobs.filtering import checked_job, is_of_jobs, job_ids
from ipyray.backends.subjects.named_frames import named_frame
from ipyray.widgets import open_views
from ipyray.widgets.bundle import BUNDLE
from ipyray.widgets.transport import marimo_host
from ipyray.widgets.transport.channel import Channel
from ipyray.widgets.transport.live import LiveChannel
from ipyray.widgets.transport.replay import ReplayChannel
from ipyray.widgets.views import static_page

if TYPE_CHECKING:
    import pandas as pd
    import plotly.graph_objects as go

T = TypeVar("T")

FALLBACK_WAIT = 3.0
"""Seconds that displaying waits for a first reading, since few hosts renew the still copy."""
STILL_CPU_SHARE, MIN_STILL_PAUSE = 0.005, 2.0
"""Renewing a view's still copy takes at most this share of a core, with so many seconds between."""


_SELECTABLE = (
    *("node_id", "node_type", "instance_id", "run_id", "attempt"),
    *("placement_group_id", "bundle_index", "gpu_id", "actor_ids", "processor_id"),
    *("job_id", "function", "task_id", "failure_id", "dataset_id"),
)


class ViewOptions(WatchOptions, total=False):
    layout: Any
    job: str | None


def _layout(given: object) -> ipywidgets.Layout:
    if isinstance(given, ipywidgets.Layout):
        return given
    if given is None or isinstance(given, dict):
        refuse_unknown("Layout", given or {}, ipywidgets.Layout.class_trait_names())
        if all(value is None or isinstance(value, str) for value in (given or {}).values()):
            with contextlib.suppress(traitlets.TraitError):
                return ipywidgets.Layout(**(given or {}))
    raise ArgumentError('layout= takes a Layout, or CSS values as text: {"width": "600px"}.')


class View(anywidget.AnyWidget, open_views.OpenView):  # type: ignore[misc]
    _esm = BUNDLE.read_text(encoding="utf-8")

    selection = traitlets.Dict().tag(sync=True)
    """The ids of what was last clicked, by column name; empty if nothing is selected."""

    job = traitlets.Any(None).tag(sync=True)
    """The job that is shown: "mine", or its name, id or submission id. None shows all jobs."""

    _kind = traitlets.Unicode().tag(sync=True)
    _channel = traitlets.Instance(Channel).tag(sync=True, **ipywidgets.widget_serialization)

    _name: ClassVar[str]
    _main_table: ClassVar[type[Row]]

    def __init_subclass__(cls, **keywords: Any) -> None:
        """Otherwise `help()` on Python 3.10 shows the signature of traitlets' `__new__`."""
        super().__init_subclass__(**keywords)
        cls.__signature__ = inspect.signature(types.MethodType(cls.__init__, cls))

    @shows_options
    def __init__(self, cluster: Watchable = None, **options: Unpack[ViewOptions]):
        self.comm = None  # so that a view whose arguments are refused can be deleted
        refuse_unknown(self._name, options, ["cluster", *ViewOptions.__annotations__])
        layout = _layout(options.pop("layout", None))
        source = replay_if_file(cluster)
        self._is_replay = isinstance(source, Replay)
        job = checked_job(options.pop("job", None), is_replay=self._is_replay)
        if not isinstance(source, Monitor):
            channel = LiveChannel.of(Options.checked(self._name, source, options))
        elif options:
            kind, name = type(source).__name__, next(iter(options))
            raise ArgumentError(f"A {kind} has its options already. Pass {name}= to watch().")
        elif isinstance(source, Replay):
            channel = ReplayChannel.of(source)
        else:
            channel = LiveChannel.of(source._watcher)
        super().__init__(_kind=self._name, _channel=channel, layout=layout, job=job)
        channel.join(self)
        if isinstance(channel, LiveChannel):
            self._watched = channel.watcher
            if not isinstance(source, Monitor):
                open_views.watchers[channel.watcher.options] = channel.watcher
        elif isinstance(source, Replay):
            self._watched = source
        if channel.marimo_session:
            marimo_host.instead_of_closing(self.comm, self.close)
            marimo_host.close_with_session(channel.marimo_session, self)

    @traitlets.validate("job")
    def _check_job(self, proposal: Any) -> str | None:
        return checked_job(proposal.value, is_replay=self._is_replay)

    @traitlets.validate("selection")
    def _check_selection(self, proposal: Any) -> Any:
        for key, value in proposal.value.items():
            if key not in _SELECTABLE and key != "_cell":
                raise ArgumentError(f"A selection has no key {key!r}. {hint(key, _SELECTABLE)}")
            if key == "actor_ids" and not isinstance(value, list | tuple):
                raise ArgumentError("A selection's actor_ids must be a list of ids.")
        return proposal.value

    @property
    def frame(self) -> "pd.DataFrame":
        """The view's main table: as it is now or, in a replay, at the scrubber's time.

        If the view is filtered to a job, the rows of other jobs are left out.
        """
        tables = self._narrowed(self._read())
        rows = self._of_job(tables, tables.rows(self._main_table))
        return named_frame(self._main_table, rows, tables)

    def figure(self) -> "go.Figure":
        """The view as a plotly figure that does not change, to restyle or export."""
        return self._figure(self._narrowed(self._read()))

    def close(self) -> None:
        """Remove the view. A monitor that was passed in stays open."""
        if self.comm is not None:
            if self._channel.marimo_session:
                marimo_host.allow_closing(self.comm)
            super().close()
            self._channel.leave(self)
            self._watched = None

    def _read(self) -> Tables:
        return self._channel.read().tables

    def _jobs(self, tables: Tables) -> set[str] | None:
        """The ids of the jobs that are shown. It is None for all jobs."""
        return job_ids(tables, self.job)

    def _of_job(self, tables: Tables, rows: Iterable[T]) -> list[T]:
        """The rows that pass the job filter. A row with no `job_id` always does."""
        jobs = self._jobs(tables)
        return [row for row in rows if is_of_jobs(getattr(row, "job_id", None), jobs)]

    def _narrowed(self, tables: Tables) -> Tables:
        """The tables for the frame, the figure and the still copy, without other jobs' rows."""
        return tables

    def _figure(self, tables: Tables) -> "go.Figure":
        raise NotImplementedError

    def _static(self, tables: Tables) -> list[TextTable]:
        """The tables that a reader with no kernel sees."""
        raise NotImplementedError

    def _notes(self, tables: Tables) -> list[str]:
        """The sentences that are shown above those tables."""
        return []

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if self.comm is None:
            return {"text/plain": repr(self)}, {}
        reading = self._channel.settled(FALLBACK_WAIT)
        data, metadata = super()._repr_mimebundle_(**kwargs)
        still = self._still(reading)
        return data | {"text/plain": still["text"], "text/html": still["html"]}, metadata

    def _still(self, reading: Reading) -> dict[str, Any]:
        """The still copy, and a digest of it that leaves out its time."""
        tables = reading.tables
        if tables.size <= static_page.MAX_CLUSTER_ROWS:
            static, notes = self._static(self._narrowed(tables)), self._notes(tables)
        else:
            static, notes = static_page.totals(tables), static_page.memory_notes(tables)
        text = f"<{self._name}: {summary(tables)}>"
        digest = str(hash(repr((text, static, notes, tables.cluster.problem_codes))))
        return {"text": text, "html": static_page.page(reading, static, notes), "digest": digest}

    def _still_for_saving(self, known_digest: object = None) -> dict[str, Any]:
        """The browser asks for this while the view is in a notebook. See `saving/stills.ts`."""
        start, choice = time.thread_time(), [getattr(self._channel, "at", None), self.job]
        still = self._still(self._channel.latest)
        pause = (time.thread_time() - start) / STILL_CPU_SHARE
        if still["digest"] == known_digest:
            still = {}
        return still | {"pause": max(pause, MIN_STILL_PAUSE), "choice": choice}

    def __repr__(self) -> str:
        return f"<{self._name}, closed>" if self.comm is None else f"<{self._name}>"
