"""Lists from Ray's state API, which cuts them at 10,000 rows before it filters."""

from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from ipyray.backends.http.client import DashboardClient
from ipyray.backends.model.row import MAX_TIME

LIMIT = 10_000


class Given(BaseModel):
    """A row as Ray gives it. Fields that a later Ray adds are passed over."""

    model_config = ConfigDict(allow_inf_nan=False, hide_input_in_errors=True)


def _id(given: object) -> object:
    """Ray writes "no id" as nothing, or as all ones."""
    return None if isinstance(given, str) and not given.strip("f") else given


Id = Annotated[str | None, BeforeValidator(_id)]
Milliseconds = Annotated[float | None, Field(ge=0, le=1000 * MAX_TIME)]


class Listing(NamedTuple):
    rows: list[Any]
    cut: str | None
    """What is missing, with the counts."""


def listing(
    dashboard: DashboardClient, kind: str, where: tuple[str, str, str] | None = None
) -> Listing:
    """`where` is a column, `=` or `!=`, and a value."""
    query = {"detail": "1", "limit": str(LIMIT), "timeout": "25"}
    query |= zip(("filter_keys", "filter_predicates", "filter_values"), where or (), strict=False)
    reply = dashboard.json(f"/api/v0/{kind}", 30, **query)["data"]["result"]
    rows, total, seen = (
        list(reply["result"]),
        int(reply["total"]),
        int(reply["num_after_truncation"]),
    )
    what = kind.replace("_", " ")
    if total > seen:
        cut = f"Ray's dashboard looks at only {seen:,} of {total:,} {what}, ended ones included"
    elif int(reply["num_filtered"]) > len(rows):
        cut = f"Ray's dashboard lists only {len(rows):,} of {int(reply['num_filtered']):,} {what}"
    else:
        return Listing(rows, None)
    return Listing(
        rows, f"{cut}, so some may be missing or out of date. Its GCS port gives them all."
    )
