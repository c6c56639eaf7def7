"""The process behind `ipyray app`: Voila, with our templates, and with no kernel left behind."""

# Jupyter's kernel manager has no type annotations.
# mypy: allow-untyped-calls

import asyncio
from typing import Any

import traitlets
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from voila.app import Voila  # type: ignore[import-untyped]

from ipyray.widgets.bundle import BUNDLE

_TEMPLATES = BUNDLE.with_name("app")


class PageKernels(AsyncMappingKernelManager):
    """A page that is closed asks for its kernel to end. This ends the kernels of the others."""

    reconnect_timeout = traitlets.Float(
        3600, help="Seconds for which a kernel waits for a lost page, as on a laptop that sleeps."
    ).tag(config=True)

    @traitlets.default("cull_idle_timeout")
    def _default_cull_idle_timeout(self) -> int:
        """For a visitor that never connects, such as a health check. Others are not culled."""
        return 120

    @traitlets.default("cull_interval")
    def _default_cull_interval(self) -> int:
        return 10

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._endings: dict[str, asyncio.Task[None]] = {}

    def notify_connect(self, kernel_id: str) -> None:
        super().notify_connect(kernel_id)
        if ending := self._endings.pop(kernel_id, None):
            ending.cancel()

    def notify_disconnect(self, kernel_id: str) -> None:
        super().notify_disconnect(kernel_id)
        if not self._kernel_connections.get(kernel_id) and kernel_id not in self._endings:
            self._endings[kernel_id] = asyncio.create_task(self._end_later(kernel_id))

    async def cull_kernel_if_idle(self, kernel_id: str) -> None:
        """A replay's kernel is nearly always idle, so it would not get its time to reconnect."""
        if kernel_id not in self._endings:
            await super().cull_kernel_if_idle(kernel_id)

    async def _end_later(self, kernel_id: str) -> None:
        await asyncio.sleep(self.reconnect_timeout)
        del self._endings[kernel_id]
        if kernel_id in self:
            await self.shutdown_kernel(kernel_id)


def _set_xsrf_cookie(handler: Any, **_: object) -> None:
    """The page's request to end its kernel needs this cookie, which Voila itself never sets."""
    handler.xsrf_token  # noqa: B018 (reading it sets the cookie)


class App(Voila):  # type: ignore[misc]
    def setup_template_dirs(self) -> None:
        settings = self.voila_configuration
        settings.multi_kernel_manager_class = PageKernels
        settings.prelaunch_hook = _set_xsrf_cookie
        settings.template, settings.allow_template_override = "lab", "NO"
        super().setup_template_dirs()
        self.template_paths.insert(0, str(_TEMPLATES))


if __name__ == "__main__":
    App.launch_instance()
