from __future__ import annotations

from collections.abc import AsyncIterator
from typing import Literal, cast

from .. import _matches as m
from .._errors import AxleError
from .._source import Chain, Words, link_of
from .._values import Wait
from ..types import BrowserClickResult
from .element import AsyncElement
from .finder import AsyncFinder
from .pending import chain, pick
from .tab import AsyncTab, retry

__tracebackhide__ = True


class AsyncQuery(AsyncElement[BrowserClickResult], AsyncFinder):
    """A locator: an element that is looked for in the live page at each use. An action gives axle's report of it."""

    def __init__(self, tab: AsyncTab, frame_id: str | None, chain: str) -> None:
        self._tab = tab
        self._frame_id = frame_id
        self._chain = Chain(chain)

    def __repr__(self) -> str:
        return str(self._chain)

    def filter(
        self,
        *,
        has_text: Words | None = None,
        has_not_text: Words | None = None,
        has: AsyncQuery | None = None,
        has_not: AsyncQuery | None = None,
        visible: bool | None = None,
    ) -> AsyncQuery:
        inner = {"has": has and has._chain, "has_not": has_not and has_not._chain}
        return self._follow(link_of("filter", has_text=has_text, has_not_text=has_not_text, visible=visible, **inner))

    def row(self, text: str) -> AsyncQuery:
        """Those whose row, card or other record holds this text."""
        return self._follow(link_of("row", text))

    def nth(self, index: int) -> AsyncQuery:
        """From 0. A negative one counts from the end."""
        return self._follow(link_of("nth", index))

    @property
    def first(self) -> AsyncQuery:
        return self._follow("first")

    @property
    def last(self) -> AsyncQuery:
        return self._follow("last")

    @property
    def content_frame(self) -> AsyncQuery:
        return self._follow("content_frame")

    def or_(self, locator: AsyncQuery) -> AsyncQuery:
        return self._follow(link_of("or_", locator._chain))

    def and_(self, locator: AsyncQuery) -> AsyncQuery:
        return self._follow(link_of("and_", locator._chain))

    async def count(self) -> int:
        return await self._count()

    async def all(self) -> list[AsyncQuery]:
        """Every match as it is now. Each goes on meaning that element."""
        return await pick(
            lambda: self._matches([]),
            lambda found: [self._pinned(it["ref"], index, len(found)) for index, it in enumerate(found)],
        )

    async def __aiter__(self) -> AsyncIterator[AsyncQuery]:
        for match in await self.all():  # noqa: UP028
            yield match

    async def all_inner_texts(self) -> list[str]:
        return await self._each("text")

    async def all_text_contents(self) -> list[str]:
        return await self._each(".textContent")

    async def wait_for(
        self, *, state: Literal["visible", "hidden", "attached", "detached"] = "visible", timeout: float | None = None
    ) -> None:
        if state not in ("visible", "hidden", "attached", "detached"):
            raise ValueError("state is visible, hidden, attached or detached")

        async def look() -> None:
            found = await self._matches([])
            is_there = any(map(m.is_visible, found)) if state in ("visible", "hidden") else bool(found)
            if is_there != (state in ("visible", "attached")):
                raise AxleError(f"Gave up waiting for {self} to be {state}", "TIMEOUT", "Look at the page")

        await retry(self._tab.patience(timeout), "TIMEOUT", look)

    async def _each(self, name: str) -> list[str]:
        return await pick(lambda: self._matches([name]), lambda found: [m.field(it, name) or "" for it in found])

    def _pinned(self, ref: str, index: int, count: int) -> AsyncQuery:
        return self._follow(link_of("nth", index, ref=ref, of=count))

    def _follow(self, link: str) -> AsyncQuery:
        return AsyncQuery(self._tab, self._frame_id, f"{self._chain}.{link}")

    def _where(self) -> tuple[AsyncTab, dict[str, object]]:
        return self._tab, {"frame_id": self._frame_id, "selector": self._chain}

    async def _act(
        self, action: str, wait: Wait | None, timeout: float | None, **arguments: object
    ) -> BrowserClickResult:
        async def conclude(evidence: object) -> BrowserClickResult:
            try:
                for step in wait.steps if wait else ():
                    await tab.call("browser_wait", step)
            except AxleError as cause:
                message = f"The {action} was done, but the wait failed: {cause.message}"
                raise AxleError(message, cause.code, cause.hint, "done", cause.details) from cause
            return cast(BrowserClickResult, evidence)

        tab, target = self._where()
        return await chain(lambda: tab.call(f"browser_{action}", {**target, **arguments}, timeout), conclude)
