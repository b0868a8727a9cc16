"""A session's `tabs`, `native` and `cdp`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

from .._errors import AxleError
from .._values import WHOLE
from ..types import BrowserTabsResult, Json
from .page import AsyncPage
from .pending import pick

if TYPE_CHECKING:
    from .browser import AsyncBrowser


class AsyncTabs:
    """Call it to list the tabs."""

    def __init__(self, tools: AsyncBrowser) -> None:
        self._tools = tools

    async def __call__(self) -> BrowserTabsResult:
        return await self._tools.browser_tabs(max_chars=WHOLE)

    async def get(
        self, id: str | int | None = None, *, label: str | None = None, index: int | None = None
    ) -> AsyncPage:
        """One tab, by `targetId`, name or index, or the one that is active now. It stays that tab."""
        if isinstance(id, int):
            id, index = None, id
        wanted = id or label

        def choose(listing: BrowserTabsResult) -> AsyncPage:
            for tab in listing["tabs"]:
                placed = tab["active"] if index is None else tab["index"] == index
                if wanted in (tab["targetId"], tab.get("name")) if wanted else placed:
                    return AsyncPage(self._tools, tab["targetId"])
            raise AxleError(f"Cannot find the tab {wanted or index}", "TAB_NOT_FOUND", "List them with tabs()")

        return await pick(self, choose)

    async def new(self, url: str | None = None, *, label: str | None = None) -> AsyncPage:
        return await pick(
            lambda: self._tools.browser_tabs(action="new", url=url, name=label),
            lambda it: AsyncPage(self._tools, it["targetId"]),
        )

    async def switch(self, id: str) -> BrowserTabsResult:
        return await self._tools.browser_tabs(action="switch", tab=id)

    async def close(self, id: str | None = None) -> BrowserTabsResult:
        return await self._tools.browser_tabs(action="close", tab=id)


class AsyncNative:
    """Any tool, by its raw name and arguments."""

    def __init__(self, tools: AsyncBrowser) -> None:
        self._tools = tools

    async def execute(self, tool: str, /, **arguments: object) -> dict[str, Json]:
        return await self._tools.call(tool, arguments)

    async def data(self, tool: str, /, **arguments: object) -> dict[str, Json]:
        """The reply without the `text` that is meant for a model."""
        return await pick(
            lambda: self._tools.call(tool, arguments), lambda it: {key: it[key] for key in it if key != "text"}
        )


class AsyncCdp:
    """Raw Chrome DevTools Protocol. It goes through axle, so a policy holds for it."""

    def __init__(self, tools: AsyncBrowser) -> None:
        self._tools = tools

    async def send(
        self,
        method: str,
        params: Mapping[str, Json] | None = None,
        *,
        to: Literal["tab", "browser"] | None = None,
        tab: str | None = None,
        frame_id: str | None = None,
    ) -> Json:
        return await pick(
            lambda: self._tools.browser_cdp(
                method=method, params=dict(params or {}), to=to, tab=tab, frame_id=frame_id, max_chars=WHOLE
            ),
            lambda it: it.get("result"),
        )

    async def evaluate(
        self, expression: str, *, world: Literal["main", "isolated"] = "main", frame_id: str | None = None
    ) -> Json:
        return await AsyncPage(self._tools, None, frame_id).evaluate(expression, world=world)
