"""Ties failures to their datasets and operators, and lists the datasets that have failed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from ipyray.backends.core.tables import Tables
from ipyray.backends.core.tracebacks import parse_traceback
from ipyray.backends.subjects.data.schema import Dataset, Operator
from ipyray.backends.subjects.failures.schema import Failure, FailureGroup
from ipyray.backends.subjects.failures.sentences import shortened


def with_tracebacks(tables: Tables) -> dict[str, FailureGroup]:
    """By id, the groups of failures. One that ended a dataset gets the traceback from its log."""
    groups = {group.failure_id: group for group in tables[FailureGroup].values()}
    latest = {dataset.failure_id: dataset for dataset in tables.rows(Dataset)}
    for dataset in latest.values():
        if (text := dataset.traceback) and (group := groups.get(dataset.failure_id or "")):
            error_type = parse_traceback(text).error_type
            groups[group.failure_id] = group.replace(text=text, error_type=error_type)
    return groups


def with_datasets(
    failures: Sequence[Failure], roots: Mapping[str, str], tables: Tables
) -> Iterator[Failure]:
    """`roots` has the row that lists each group. A failure that ended a dataset stands for it."""
    hit: dict[str, dict[str, Operator]] = defaultdict(dict)
    for operator in tables[Operator].values():
        for key in operator.failure_ids:
            hit[roots.get(key, key)][operator.dataset_id] = operator
    failed = {x.dataset_id: x for x in tables[Dataset].values() if x.state == "FAILED"}
    for failure in failures:
        if failure.kind not in ("task", "actor") or not (operators := hit.get(failure.failure_id)):
            yield failure
            continue
        datasets = [x for key in operators if (x := tables[Dataset].get((key,)))]
        ended = [x for x in datasets if roots.get(x.failure_id or "") == failure.failure_id]
        for dataset in ended:
            failed.pop(dataset.dataset_id, None)
        yield _tied(failure, ended or datasets, operators, has_ended=bool(ended))
    yield from map(_own_row, failed.values())


def _tied(
    failure: Failure, datasets: list[Dataset], operators: Mapping[str, Operator], *, has_ended: bool
) -> Failure:
    """If it hit several, it is tied to the latest, unless that ran beside another."""
    if not datasets:
        return failure
    *earlier, latest = sorted(datasets, key=lambda x: x.start_time)
    operator = operators[latest.dataset_id].name
    if not has_ended and any(x.end_time is None or x.end_time > latest.start_time for x in earlier):
        return failure.replace(operator=operator)
    others = f", and {len(earlier):,} before it" if earlier else ""
    title = failure.title.replace(failure.name or operator, operators[latest.dataset_id].title, 1)
    failure = failure.replace(dataset_id=latest.dataset_id, operator=operator, title=title)
    if not has_ended:
        return failure.replace(
            message=f"{failure.message} It hit the operator {operator} of {latest.title}{others}.",
            note=" · ".join(filter(None, (f"in {latest.title}", failure.note))),
        )
    return failure.replace(
        kind="dataset",
        name=latest.title,
        title=f"Dataset failed in {failure.title}",
        message=f"Dataset {latest.title} failed{others}. {failure.message}",
        note=" · ".join(filter(None, (f"{latest.title}{others}", failure.note))),
        recovered=False,
        recovery="no",
        recovery_note="The dataset has ended",
    )


def _own_row(dataset: Dataset) -> Failure:
    """Ray logs an empty error for a KeyboardInterrupt."""
    title = f"Dataset {dataset.title} "
    title += f"failed: {shortened(dataset.error)}" if dataset.error else "failed or was interrupted"
    return Failure(
        kind="dataset",
        name=dataset.title,
        job_id=dataset.job_id,
        cause="unknown",
        first_time=dataset.end_time,
        last_time=dataset.end_time,
        recovered=False,
        message=f"{title.removesuffix('.')}.",
        failure_id=f"dataset:{dataset.dataset_id}",
        dataset_id=dataset.dataset_id,
        title=title,
        count_text="1 dataset",
        recovery="no",
        times=(dataset.end_time,) if dataset.end_time else (),
        error=dataset.error,
        job_ids=(dataset.job_id,) if dataset.job_id else (),
    )
