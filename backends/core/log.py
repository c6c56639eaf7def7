"""The logger `ipyray`. It is silent unless IPYRAY_LOG names a file, or a program adds a handler."""

import logging
import os
import traceback
import warnings
from collections import Counter, deque
from collections.abc import Iterable

from ipyray.backends.core.errors import IpyrayError, SourceError
from ipyray.backends.core.problems import Problem, as_problems

LOG_VARIABLE = "IPYRAY_LOG"
_FORMAT = "%(asctime)s %(levelname)s [pid %(process)d] %(module)s: %(message)s"

_secrets = deque[str](maxlen=1000)
_error_counts = Counter[object]()


def _mask(record: logging.LogRecord) -> bool:
    """The traceback becomes part of the message, so that no handler can see it unmasked."""
    # Compiling the patterns takes a while, and most kernels never log anything.
    from ipyray.backends.core.secrets.masking import masked_error

    text = record.getMessage()
    if record.exc_info:
        text += "\n" + "".join(traceback.format_exception(*record.exc_info)).rstrip()
    record.msg, record.args, record.exc_info = masked_error(text, tuple(_secrets)), None, None
    return True


logger = logging.getLogger("ipyray")
logger.addHandler(logging.NullHandler())
logger.addFilter(_mask)


def hide_in_log(secrets: Iterable[str]) -> None:
    """From now on these are masked too, whatever they look like."""
    _secrets.extend([secret for secret in secrets if secret not in _secrets])


def open_log_file() -> None:
    """If IPYRAY_LOG names a file, append the whole log to it, and show none of the log in cells."""
    path = os.environ.get(LOG_VARIABLE)
    if not path or any(handler.name == path for handler in logger.handlers):
        return
    try:
        handler = logging.FileHandler(os.path.expanduser(path), encoding="utf-8")  # noqa: PTH111
    except OSError as error:
        message = f"{LOG_VARIABLE} names {path}, which cannot be written: {error.strerror}."
        warnings.warn(message, stacklevel=2)
        return
    handler.name = path
    handler.setFormatter(logging.Formatter(_FORMAT))
    logger.addHandler(handler)
    logger.setLevel(logging.DEBUG)
    logger.propagate = False


def log_traceback(level: int, message: str, error: BaseException) -> None:
    """An error that repeats at one place is logged the 1st, 10th and 100th time, and so on."""
    if not logger.isEnabledFor(level):
        return
    place = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)][-1:]
    key = message, type(error), *place
    _error_counts[key] += 1
    if str(count := _error_counts[key]).rstrip("0") == "1":
        logger.log(level, "%s (occurrence %d)", message, count, exc_info=error)


def report_error(error: BaseException, activity: str) -> list[Problem]:
    """The problems to show for an error. Any error that ipyray did not raise on purpose is a bug.

    Args:
        activity: Words that can follow "while", such as "reading the cluster".
    """
    if isinstance(error, SourceError):
        return error.problems
    if isinstance(error, IpyrayError):
        return as_problems([str(error)])
    if isinstance(error, MemoryError):
        return [Problem.of("out_of_memory", activity=activity)]
    log_traceback(logging.ERROR, f"A bug in ipyray, while {activity}", error)
    # The error's own text is left out: it may quote a reply, and a reply may hold secrets.
    return [Problem.of("internal_error", error=type(error).__name__, activity=activity)]
