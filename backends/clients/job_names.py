"""What a job is called, and whose it is. Both clients use these rules."""

import hashlib
import re
from collections.abc import Mapping

from ipyray.backends.clients.records import name_of
from ipyray.backends.core.secrets.masking import masked_error

SUBMISSION_KEY_PREFIX = "_ray_internal_job_info_"
"""The GCS keeps the record of a submitted job under this prefix and its submission id."""
_USER_KEYS = "user", "username", "owner"
_GENERATED_ID = re.compile(r"raysubmit_[A-Za-z0-9]{16}")
_PYTHON = re.compile(r"(?:python|pypy)[\d.]*(?:\.exe)?")
_KERNELS = "ipykernel", "ipykernel_launcher", "colab_kernel_launcher"
_MAX_WORDS = 50


def submission_id_of(given: str | None, secrets: tuple[str, ...]) -> str | None:
    """It is masked here, because it becomes a part of keys. A few digits keep masked ones apart."""
    if not (given := name_of(given)) or (safe := masked_error(given, secrets)) == given:
        return given
    return f"{safe} #{hashlib.sha256(given.encode(errors='replace')).hexdigest()[:4]}"


def job_name(
    metadata: Mapping[str, object], submission_id: str | None, entrypoint: str | None
) -> str | None:
    """The name that the user chose, or else the program's. `entrypoint` is masked already."""
    # Ray sets `job_name` to the submission id unless the user has set it.
    for chosen in (metadata.get("job_name"), submission_id):
        if isinstance(chosen, str) and chosen and not _GENERATED_ID.fullmatch(chosen):
            return name_of(chosen)
    return name_of(_program(entrypoint or "")) or submission_id


def job_user(metadata: Mapping[str, object]) -> str | None:
    """Ray records no user of its own accord, so only the job's metadata can tell."""
    users = (metadata.get(key) for key in _USER_KEYS)
    return next((name_of(user) for user in users if isinstance(user, str) and user), None)


def _program(entrypoint: str) -> str | None:
    """The script or module that a command line runs. None if that is not clear."""
    words = [x.strip("\"'").rpartition("/")[2] for x in entrypoint.split()[:_MAX_WORDS]]
    for previous, word in zip(["", *words], words, strict=False):
        if word == "-c":
            break
        if word.removesuffix(".py") in _KERNELS:
            return "notebook"
        if previous in ("source", "."):  # it only prepares the shell
            continue
        if word.endswith((".py", ".sh")) or (previous == "-m" and re.fullmatch(r"[\w.]+", word)):
            return word
        if _PYTHON.fullmatch(previous) and re.fullmatch(r"\w[\w.-]*", word):
            return word  # a command that a package has installed, such as `serve`
    return None
