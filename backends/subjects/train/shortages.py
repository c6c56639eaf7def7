"""Why a run's group is not placed, from the placement model that `explain()` uses."""

from typing import TYPE_CHECKING

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.text import amount, quantity
from ipyray.backends.subjects.placement.schema import PlacementGroup
from ipyray.backends.subjects.resources.schema import Resource
from ipyray.backends.subjects.train.schema import TrainRun

if TYPE_CHECKING:
    from ipyray.backends.scheduling.fit_checker import FitResult


class Shortages:
    """Adds the cause to the diagnosis of each run whose group is not placed.

    Each run's last cause is remembered, because a run has no group between two attempts.
    """

    def __init__(self) -> None:
        self._causes: dict[str, str] = {}

    def explained(self, tables: Tables) -> Tables:
        runs = [x for x in tables[TrainRun].values() if x.awaits_placement]
        self._causes = {run.run_id: self._cause(run, tables) for run in runs}
        changed = {
            run.key(): run.replace(
                diagnosis=f"{run.diagnosis or ''} {self._causes[run.run_id]}".lstrip()
            )
            for run in runs
        }
        if not changed:
            return tables
        return tables | Tables({TrainRun.table_name: {**tables[TrainRun], **changed}})

    def _cause(self, run: TrainRun, tables: Tables) -> str:
        # The model needs NumPy, which the collector otherwise does without.
        from ipyray.backends.subjects.waiting.explainer import group_wait

        for group in tables[PlacementGroup].values():
            is_own = group.creator_actor_id == run.run_id and group.state == "PENDING"
            if is_own and (result := group_wait(tables, group)):
                return f"{_in_words(result, tables)} {result.scaling.note}".strip()
        return self._causes.get(run.run_id, "Its group is not placed.")


def _in_words(result: "FitResult", tables: Tables) -> str:
    """The model's shortage, with how much is missing if the whole cluster has too little."""
    name, needed, available = result.resource, result.needed, result.available
    today = tables[Resource].get((name,))
    if (
        result.reason in ("never_fits", "needs_node")
        and name is not None
        and needed is not None
        and available == (total := today.total if today else 0)
        and needed > total
    ):
        short = quantity(name, round(needed - total, 4))
        have = f"today's nodes have {amount(name, total)}"
        return f"{short} short: it needs {amount(name, needed)}, and {have}."
    return result.message
