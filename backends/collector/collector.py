"""Keep a connection to whichever cluster the kernel names, and read it once per tick."""

from ipyray.backends.collector.assemble import Assembler
from ipyray.backends.collector.connect import connect
from ipyray.backends.collector.feed import explain
from ipyray.backends.collector.readers import Readers
from ipyray.backends.errors import SourceError
from ipyray.backends.model import Cluster, Tables
from ipyray.backends.model.request import Request, Target


class Collector:
    def __init__(self) -> None:
        self._readers: Readers | None = None
        self._assembler = Assembler()
        self._target: Target | None = None
        """What the readers are connected to; None if they need a new connection."""
        self._tables = Tables()

    @property
    def partial(self) -> bool:
        """Whether the last reading was only an outline, which answers no request."""
        return self._readers is not None and self._readers.outline and self._target is not None

    def read(self, request: Request) -> Tables:
        """The cluster now; or what was last known of it, marked stale, and why."""
        try:
            self._tables = self._read(request)
        except Exception as error:
            return self._failed(request.target, explain(error))
        return self._tables

    def _read(self, request: Request) -> Tables:
        readers = self._connected(request.target)
        if not readers.poll(request.interval):  # a new cluster answers on the old port
            self._target = None
            readers = self._connected(request.target)
            readers.poll(request.interval)
        if problem := readers.pulse.problem:
            if not readers.pulse.busy:
                self._target = None
            raise SourceError(problem)
        return self._assembler.tables(readers, request.target)

    def _connected(self, target: Target) -> Readers:
        if self._readers is None or self._target != target:
            self._target = None
            link = connect(target)
            if self._readers is not None:
                self._readers.link.close()
            if self._readers is not None and self._readers.link.session == link.session:
                self._readers.relink(link)
            else:
                self._readers, self._assembler, self._tables = Readers(link), Assembler(), Tables()
            self._target = target
        return self._readers

    def _failed(self, target: Target, problem: str) -> Tables:
        if self._tables.cluster.session is None:
            if target.origin:
                problem += f" The address comes from {target.origin}."
            return Tables.of(
                [Cluster(address=target.address, origin=target.origin, problem=problem)]
            )
        return self._tables.stale(problem)
