"""Lists from Ray's state API, which cuts them at 10,000 rows before it filters."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from ipyray.backends.clients.http.client import DashboardClient
from ipyray.backends.clients.records import MissingData, id_of, parsing_reply
from ipyray.backends.core.columns import MAX_TIME
from ipyray.backends.core.problems import Problem

LIMIT = 10_000

Filter = tuple[str, str, str]
"""A column, `=` or `!=`, and a value."""


class Given(BaseModel):
    """A row as Ray gives it. Fields that a later Ray adds are ignored."""

    model_config = ConfigDict(allow_inf_nan=False, hide_input_in_errors=True)


Id = Annotated[str | None, BeforeValidator(id_of)]
Milliseconds = Annotated[float | None, Field(ge=0, le=1000 * MAX_TIME)]


class Listing(NamedTuple):
    rows: list[Any]
    missing: MissingData


def state_reply(dashboard: DashboardClient, kind: str, filters: Sequence[Filter]) -> Any:
    names = "filter_keys", "filter_predicates", "filter_values"
    query = {name: [parts[index] for parts in filters] for index, name in enumerate(names)}
    reply = dashboard.json(
        f"/api/v0/{kind}", 30, detail="1", limit=str(LIMIT), timeout="25", **query
    )
    with parsing_reply():
        return reply["data"]["result"]


def listing(dashboard: DashboardClient, kind: str, where: Filter | None = None) -> Listing:
    result = state_reply(dashboard, kind, [where] if where else [])
    with parsing_reply():
        rows, total = list(result["result"]), int(result["total"])
        seen, matching = int(result["num_after_truncation"]), int(result["num_filtered"])
    what = kind.replace("_", " ")
    if total > seen:
        return Listing(rows, [Problem.of("list_truncated", count=seen, total=total, what=what)])
    if matching > len(rows):
        return Listing(
            rows, [Problem.of("list_limited", count=len(rows), total=matching, what=what)]
        )
    return Listing(rows, [])
