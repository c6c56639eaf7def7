"""What `notify=` names: callables and Apprise URLs. No error or repr here quotes a URL."""

import contextlib
import importlib.util
import inspect
import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ipyray.backends.core.errors import ArgumentError, IpyrayError
from ipyray.backends.core.limits import MAX_ADDRESS_CHARS
from ipyray.backends.monitor.child_process import ChildProcess
from ipyray.backends.monitor.notifications.wording import Notification, body

Notify = Callable[[Notification], object] | str
MAX_RECEIVERS = 20
TIMEOUT = 30.0
"""Seconds that one try to deliver a message may take."""
_MODULE = f"{__package__}.apprise_process"
_FORMS = (
    'Pass a callable, an Apprise URL such as "slack://TOKEN_A/TOKEN_B/TOKEN_C" or, for a webhook, '
    '"jsons://host/path", or a list of them.'
)


@dataclass
class Receiver:
    name: str
    """Such as "receiver 2 (slack://)"."""
    target: Notify = field(repr=False)
    _child: ChildProcess | None = field(default=None, repr=False)

    @property
    def identity(self) -> object:
        """It is equal for the same URL or callable, and for a function that is defined again."""
        target = self.target
        if not inspect.isfunction(target):
            return target
        if target.__closure__ or target.__defaults__ or target.__kwdefaults__:
            return target  # such functions may differ in nothing but those values
        name = target.__code__ if target.__name__ == "<lambda>" else target.__qualname__
        return target.__module__, name

    def send(self, notification: Notification) -> str | None:
        """Returns why the message was not delivered, or None."""
        if isinstance(self.target, str):
            kind = "failure" if notification.severity == "error" else "warning"
            answer = self.ask_apprise(
                title=notification.title,
                body=body(notification),
                type="info" if notification.cleared else kind,
            )
            causes = {False: "it refused, or could not be reached", None: "Apprise gave no answer"}
            return None if answer else causes[answer]
        try:
            result = self.target(notification)
        except BaseException as error:  # sys.exit() would end this thread
            return f"it raised {type(error).__name__}"  # the error's text may hold a URL
        if inspect.iscoroutine(result):
            result.close()
            return "it is async, and nothing awaits it"
        return None

    def ask_apprise(self, **message: str) -> bool | None:
        """With no message, it checks the URL. None if the process crashed, or ran out of time."""
        request = {"url": self.target, "timeout": TIMEOUT, **message}
        try:
            self._child = child = ChildProcess(_MODULE)
        except OSError:
            return None
        try:
            child.send(json.dumps(request).encode() + b"\n")
            return next((json.loads(line) is True for line in child.lines()), None)
        finally:
            child.finish()

    def interrupt(self) -> None:
        """End the try that is under way. A callable cannot be ended."""
        if self._child:
            self._child.kill()


def checked_receivers(given: object) -> list[Receiver]:
    targets = given if isinstance(given, list | tuple) else [given]
    if len(targets) > MAX_RECEIVERS:
        raise ArgumentError(f"There are over {MAX_RECEIVERS} receivers to notify. Pass fewer.")
    return [_checked(f"receiver {n}", target) for n, target in enumerate(targets, 1)]


def urls_of(receivers: Sequence[Receiver]) -> tuple[str, ...]:
    return tuple(x.target for x in receivers if isinstance(x.target, str))


def _checked(name: str, target: object) -> Receiver:
    if callable(target):
        if inspect.iscoroutinefunction(target) or not _takes_one_argument(target):
            raise ArgumentError(
                f"Cannot notify {name}. Pass a function that takes one argument and is not async."
            )
        return Receiver(f"{name} (a callable)", target)
    if not isinstance(target, str):
        raise ArgumentError(f"Cannot notify {name}, of type {type(target).__name__}. {_FORMS}")
    url = target.strip()
    found = len(url) <= MAX_ADDRESS_CHARS and re.fullmatch(r"([a-zA-Z0-9]{1,20}://).+", url)
    if not found:
        raise ArgumentError(f"Cannot notify {name}, which is not a URL. {_FORMS}")
    name = f"{name} ({found[1].lower()})"
    if re.search(r"\s[a-zA-Z0-9]+://|,[a-zA-Z0-9]+://", url):
        raise ArgumentError(f"Cannot notify {name}, which has several URLs. Give each by itself.")
    if importlib.util.find_spec("apprise") is None:
        raise IpyrayError(
            'Notifying a URL needs Apprise. Install ipyray with its "notify" extra: '
            'pip install ".[notify]" in its checkout.'
        )
    receiver = Receiver(name, url)
    answer = receiver.ask_apprise()
    if answer is None:
        raise IpyrayError(f"Apprise failed while checking {name}. Check the URL, or reinstall it.")
    if not answer:
        raise ArgumentError(
            f"Cannot notify {name}: Apprise does not know that service, a part of the URL is "
            f"missing, or the service needs another package. {_FORMS}"
        )
    return receiver


def _takes_one_argument(function: Callable[..., object]) -> bool:
    with contextlib.suppress(ValueError):  # some built-in functions have no signature
        try:
            inspect.signature(function).bind(None)
        except TypeError:
            return False
    return True
