"""The errors that ipyray raises. Every message names the cause and the next step."""

from ipyray.backends.core.problems import Problem, as_problems, text_of
from ipyray.backends.core.secrets.passwords import without_passwords


class IpyrayError(Exception):
    """Base class of every error that ipyray raises.

    Example:
        try:
            ipyray.snapshot("head:6379")
        except ipyray.IpyrayError as error:
            print(error)
    """

    __module__ = "ipyray"

    def __init__(self, *args: object) -> None:
        # Messages quote what they were given, and a URL can be given for any path or option.
        super().__init__(*(without_passwords(x) if isinstance(x, str) else x for x in args))


class ArgumentError(IpyrayError, TypeError, ValueError):
    """A call was given something that it cannot use."""


class SourceError(IpyrayError):
    """Part of a cluster could not be read."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = as_problems(problems)
        super().__init__(text_of(self.problems))

    @classmethod
    def of(cls, code: str, **values: object) -> "SourceError":
        return cls(Problem.of(code, **values))


class AuthError(SourceError):
    """The cluster answered, and refused the token or its absence."""


class RecordingError(IpyrayError):
    """A recording or a report could not be read or written."""


class ProtocolError(SourceError):
    """The GCS's private protocol is not the one that this ipyray knows."""


class OverLimitError(SourceError):
    """A reply is larger than the limit."""


class CutShortError(SourceError):
    """A reply broke off, or did not reach its end in time."""


class ReplacedError(SourceError):
    """The connection has ended, or leads to another cluster now."""
