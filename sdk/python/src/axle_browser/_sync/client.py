# Code generated from _async/client.py by `deno task generate`. DO NOT EDIT.
from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from .. import _unchecked as unchecked
from .._connection import Connection
from .._errors import ConfirmationRequired
from .._link import Link
from .._options import ClientOptions, StrPath
from ..types import Json
from .pending import Pending
from .tools import Tools

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

__tracebackhide__ = True


class Client(Tools):
    """One axle process. Its own browser tools work in a temporary session that lasts as long as it does."""

    def __init__(self, **options: Unpack[ClientOptions]) -> None:
        self._link = Link(Connection(options))
        self._timeout = options.get("timeout")
        self._cwd = options.get("cwd") or ""
        self.pid = self._link.connection.pid

    def call(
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
            return self._link.request(tool, params, self._timeout if timeout is None else timeout)
        except ConfirmationRequired as error:
            held = error.details.get("confirmationId", "")
            error.pending = Pending(
                held, tool, self, lambda: self.actions_confirm(confirmation_id=held, timeout=timeout)
            )
            raise

    def _offer(self, files: Sequence[StrPath]) -> list[str]:
        """Names files that the program itself wants to upload, and gives their paths as axle takes them."""
        paths = [os.path.abspath(os.path.join(self._cwd, it)) for it in files]
        self._link.connection.notify("$/offerFiles", paths=paths)
        return paths

    def tools(self) -> list[dict[str, Json]]:
        """The installed catalog, as OpenRPC methods."""
        return list((self.call("rpc.discover"))["methods"])

    def close(self) -> None:
        """Detaches this client's sessions on profiles, closes its temporary ones, and ends its process."""
        self._link.close()
        unchecked.refuse(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure:
            unchecked.take(self)
        self.close()
