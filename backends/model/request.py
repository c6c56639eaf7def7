"""What the kernel asks of its collector, as one line of JSON on a pipe."""

from pydantic import BaseModel, ConfigDict, Field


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
    problem: str | None = None
    """Why there is no address to try."""
    token: str | None = Field(default=None, repr=False)
    token_origin: str | None = None
    dashboard_url: str | None = None
    headers: dict[str, str] = Field(default={}, repr=False)
    verify: bool | str = True
    tls: Tls | None = None

    @property
    def secrets(self) -> tuple[str, ...]:
        """The token, and the last word of each header that is long enough to be one."""
        words = (value.rpartition(" ")[2] for value in self.headers.values())
        return *filter(None, [self.token]), *(word for word in words if len(word) >= 12)

    def refusal(self, place: object) -> str:
        """What to say when `place` does not let us in."""
        if self.token is not None:
            return (
                f"{place} refused the token from {self.token_origin}. "
                "Pass this cluster's own as token=, or set RAY_AUTH_TOKEN."
            )
        return (
            f"{place} needs a token, and {self.token_origin} holds none (one word of ASCII text). "
            "Pass token=, set RAY_AUTH_TOKEN, or copy the head's ~/.ray/auth_token here."
        )


class Request(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    serial: int
    target: Target
    interval: float

    def line(self) -> bytes:
        return self.model_dump_json().encode() + b"\n"
