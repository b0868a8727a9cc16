from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from .. import _unchecked as unchecked
from .._connection import Connection
from .._errors import ConfirmationRequired
from .._link import AsyncLink
from .._options import ClientOptions, StrPath
from ..types import Json
from .pending import AsyncPending
from .tools import AsyncTools

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

__tracebackhide__ = True


class AsyncClient(AsyncTools):
    """One axle process. Its own browser tools work in a temporary session that lasts as long as it does."""

    def __init__(self, **options: Unpack[ClientOptions]) -> None:
        self._link = AsyncLink(Connection(options))
        self._timeout = options.get("timeout")
        self._cwd = options.get("cwd") or ""
        self.pid = self._link.connection.pid

    async def call(
        self,
        tool: str,
        arguments: Mapping[str, object] | None = None,
        /,
        *,
        timeout: float | None = None,
        **more: object,
    ) -> dict[str, Json]:
        params = {key: value for key, value in {**(arguments or {}), **more}.items() if value is not None}
        try:
            return await self._link.request(tool, params, self._timeout if timeout is None else timeout)
        except ConfirmationRequired as error:
            held = error.details.get("confirmationId", "")
            error.pending = AsyncPending(
                held, tool, self, lambda: self.actions_confirm(confirmation_id=held, timeout=timeout)
            )
            raise

    def _offer(self, files: Sequence[StrPath]) -> list[str]:
        """Names files that the program itself wants to upload, and gives their paths as axle takes them."""
        paths = [os.path.abspath(os.path.join(self._cwd, it)) for it in files]
        self._link.connection.notify("$/offerFiles", paths=paths)
        return paths

    async def tools(self) -> list[dict[str, Json]]:
        """The installed catalog, as OpenRPC methods."""
        return list((await self.call("rpc.discover"))["methods"])

    async def close(self) -> None:
        """Detaches this client's sessions on profiles, closes its temporary ones, and ends its process."""
        await self._link.close()
        unchecked.refuse(self)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, failure: object, *_: object) -> None:
        if failure:
            unchecked.take(self)
        await self.close()
