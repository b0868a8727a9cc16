# Code generated from _async/namespaces.py by `deno task generate`. DO NOT EDIT.
"""A session's `tabs`, `native` and `cdp`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

from .._errors import AxleError
from .._values import WHOLE
from ..types import BrowserTabsResult, Json
from .page import Page
from .pending import pick

if TYPE_CHECKING:
    from .browser import Browser


class Tabs:
    """Call it to list the tabs."""

    def __init__(self, tools: Browser) -> None:
        self._tools = tools

    def __call__(self) -> BrowserTabsResult:
        return self._tools.browser_tabs(max_chars=WHOLE)

    def get(
        self, id: str | int | None = None, *, label: str | None = None, index: int | None = None
    ) -> Page:
        """One tab, by `targetId`, name or index, or the one that is active now. It stays that tab."""
        if isinstance(id, int):
            id, index = None, id
        wanted = id or label

        def choose(listing: BrowserTabsResult) -> Page:
            for tab in listing["tabs"]:
                placed = tab["active"] if index is None else tab["index"] == index
                if wanted in (tab["targetId"], tab.get("name")) if wanted else placed:
                    return Page(self._tools, tab["targetId"])
            raise AxleError(f"Cannot find the tab {wanted or index}", "TAB_NOT_FOUND", "List them with tabs()")

        return pick(self, choose)

    def new(self, url: str | None = None, *, label: str | None = None) -> Page:
        return pick(
            lambda: self._tools.browser_tabs(action="new", url=url, name=label),
            lambda it: Page(self._tools, it["targetId"]),
        )

    def switch(self, id: str) -> BrowserTabsResult:
        return self._tools.browser_tabs(action="switch", tab=id)

    def close(self, id: str | None = None) -> BrowserTabsResult:
        return self._tools.browser_tabs(action="close", tab=id)


class Native:
    """Any tool, by its raw name and arguments."""

    def __init__(self, tools: Browser) -> None:
        self._tools = tools

    def execute(self, tool: str, /, **arguments: object) -> dict[str, Json]:
        return self._tools.call(tool, arguments)

    def data(self, tool: str, /, **arguments: object) -> dict[str, Json]:
        """The reply without the `text` that is meant for a model."""
        return pick(
            lambda: self._tools.call(tool, arguments), lambda it: {key: it[key] for key in it if key != "text"}
        )


class Cdp:
    """Raw Chrome DevTools Protocol. It goes through axle, so a policy holds for it."""

    def __init__(self, tools: Browser) -> None:
        self._tools = tools

    def send(
        self,
        method: str,
        params: Mapping[str, Json] | None = None,
        *,
        to: Literal["tab", "browser"] | None = None,
        tab: str | None = None,
        frame_id: str | None = None,
    ) -> Json:
        return pick(
            lambda: self._tools.browser_cdp(
                method=method, params=dict(params or {}), to=to, tab=tab, frame_id=frame_id, max_chars=WHOLE
            ),
            lambda it: it.get("result"),
        )

    def evaluate(
        self, expression: str, *, world: Literal["main", "isolated"] = "main", frame_id: str | None = None
    ) -> Json:
        return Page(self._tools, None, frame_id).evaluate(expression, world=world)
