"""A cluster's address, with the credentials and proxies that are needed to reach it."""

import re

from pydantic import BaseModel, ConfigDict, Field

from ipyray.backends.core.problems import Problem

RAY_INIT = "ray.init()"
"""The `origin` of an address if the kernel is a driver of that cluster."""


class Tls(BaseModel):
    """The paths in Ray's variables for gRPC."""

    model_config = ConfigDict(frozen=True)

    authority: str | None
    certificate: str | None
    key: str | None


class Target(BaseModel):
    """A cluster and how to reach it."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    address: str | None = None
    origin: str | None = None
    problem: Problem | None = None
    """Why there is no address to try."""
    token: str | None = Field(default=None, repr=False)
    token_origin: str | None = None
    token_problem: str = "holds none"
    """Why there is no token, as the rest of a sentence that starts with `token_origin`."""
    dashboard_url: str | None = None
    headers: dict[str, str] = Field(default={}, repr=False)
    verify: bool | str = True
    tls: Tls | None = None
    proxies: dict[str, str] = Field(default={}, repr=False)
    """The kernel's proxy variables, by name."""
    notify_urls: tuple[str, ...] = Field(default=(), repr=False)
    """They are only masked: a job's command line, or a line of a traceback, may hold one."""

    @property
    def secrets(self) -> tuple[str, ...]:
        """The token, and each credential or cookie in a header that is long enough to be one."""
        parts = (part.strip() for value in self.headers.values() for part in value.split(";"))
        words = (re.sub(r"^[\w.-]+=(?=[^=])", "", part.rpartition(" ")[2]) for part in parts)
        long_words = (word for word in words if len(word) >= 12)
        return *filter(None, [self.token]), *long_words, *self.notify_urls

    @property
    def secrets_for_log(self) -> list[str]:
        """An error in the log may quote a whole header, so shorter values are hidden there too."""
        return [*self.secrets, *(value for value in self.headers.values() if len(value) >= 4)]

    def refusal(self, address: object) -> Problem:
        """The problem to report when the server at `address` refuses access."""
        origin = self.token_origin
        if self.token is not None:
            return Problem.of("token_refused", address=address, origin=origin)
        return Problem.of("token_needed", address=address, origin=origin, reason=self.token_problem)

    def token_too_long(self, address: object) -> Problem:
        """The problem to report when the server refuses a request for the size of its token."""
        origin, length = self.token_origin, len(self.token or "")
        return Problem.of("token_too_long", address=address, origin=origin, length=length)
