"""The errors that ipyray raises. Every message names the cause and the next step."""


class IpyrayError(Exception):
    """Base class of every error that ipyray raises.

    Example:
        try:
            ipyray.snapshot("head:6379")
        except ipyray.IpyrayError as error:
            print(error)
    """

    __module__ = "ipyray"


class ArgumentError(IpyrayError, TypeError, ValueError):
    """A call was given something that it cannot use."""


class SourceError(IpyrayError):
    """Part of a cluster could not be read."""


class AuthError(SourceError):
    """The cluster answered, and refused the token or its absence."""


class RecordingError(IpyrayError):
    """A recording or a report could not be read or written."""


class ProtocolError(SourceError):
    """The GCS's private protocol is not the one that this ipyray knows."""


class OverLimitError(SourceError):
    """A reply is larger than is read."""


class ReplacedError(SourceError):
    def __init__(self, address: object) -> None:
        super().__init__(f"The connection to {address} has ended, or leads to another cluster now.")
