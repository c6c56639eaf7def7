"""Findings as the browser is told them. Times stay times, so that nothing changes as they age."""

from typing import Any

from ipyray.backends.insights.findings import Findings
from ipyray.backends.insights.placing.fixes import Fix, owner_name
from ipyray.backends.insights.placing.holders import Holding, owner_id
from ipyray.backends.insights.rows import ordered
from ipyray.backends.insights.waiting import Wait
from ipyray.backends.model import Actor


def reason_sections(found: Findings) -> dict[str, dict[str, Any]]:
    own_job = found.tables.cluster.own_job
    return {
        "waits": {wait.key: _wait(wait, own_job) for wait in ordered(found.tables)},
        "idles": {idle.key: vars(idle) | {"fix": _fix(idle.fix)} for idle in found.idles},
    }


def _fix(fix: Fix | None) -> dict[str, str] | None:
    return {"title": fix.title, "code": fix.code} if fix else None


def _owner(job: str | None, own_job: str | None) -> str:
    return "this notebook" if own_job and job == own_job else f"job {job}"


def _blocker(holding: Holding, own_job: str | None) -> dict[str, Any]:
    owner = holding.owner
    return {
        "id": owner_id(owner),
        "name": owner_name(owner),
        "is_actor": isinstance(owner, Actor),
        "idle": holding.idle,
        "owner": _owner(owner.job_id, own_job),
        "since": owner.since if isinstance(owner, Actor) else owner.created_time,
    }


def _wait(wait: Wait, own_job: str | None) -> dict[str, Any]:
    answer, scaling = wait.answer, wait.answer.scaling
    return {
        **{name: value for name, value in vars(wait).items() if name != "answer"},
        **{
            name: vars(answer)[name] for name in ("reason", "message", "resource", "needed", "bars")
        },
        "owner": wait.job_id and _owner(wait.job_id, own_job),
        "scaling": scaling.state,
        "note": scaling.note,
        "launched": scaling.since,
        "fix": _fix(answer.fix),
        "blockers": [_blocker(holding, own_job) for holding in answer.blockers],
    }
