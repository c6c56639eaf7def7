"""Hide secrets in the texts that Ray passes on from users and providers, before they leave."""

import functools

from ipyray.backends.model import Instance, Tables, TrainAttempt, TrainRun
from ipyray.backends.model.request import Target
from ipyray.backends.model.secrets import masked_error

_QUOTING = TrainRun, TrainAttempt, Instance
_masked = functools.lru_cache(maxsize=2**12)(masked_error)


def without_secrets(tables: Tables, target: Target) -> Tables:
    known = target.secrets
    return tables | Tables.of(
        row.replace(detail=_masked(detail, known)) if (detail := vars(row)["detail"]) else row
        for kind in _QUOTING
        for row in tables[kind].values()
    )
