"""A frame's `find`. Its queries are locators whose `first` is visible, and of which what is missing has no state."""

from __future__ import annotations

from collections.abc import Callable

from .._source import link_of
from ..types import MatchInfo
from .pending import chain, pick
from .query import AsyncQuery
from .tab import AsyncTab

__tracebackhide__ = True


class AsyncFound(AsyncQuery):
    @property
    def first(self) -> AsyncQuery:
        """The first match that is visible, where several would be an error."""
        return AsyncFirstVisible(self)

    def _pinned(self, ref: str, index: int, count: int) -> AsyncQuery:
        return AsyncFound(self._tab, None, link_of("locator", f"aria-ref={ref}"))

    async def _is(self, test: Callable[[MatchInfo], bool], timeout: float | None) -> bool:
        return await (self._is_now(test) if timeout is None else super()._is(test, timeout))


class AsyncFirstVisible(AsyncFound):
    """Where all are hidden, it reads the first of those."""

    def __init__(self, found: AsyncFound) -> None:
        super().__init__(found._tab, found._frame_id, found.filter(visible=True).first._chain)
        self._any = found.nth(0)

    async def _count(self) -> int:
        return await pick(lambda: self._matches([]), len)

    async def _matches(self, fields: list[str]) -> list[MatchInfo]:
        async def or_hidden(visible: list[MatchInfo]) -> list[MatchInfo]:
            return visible or await self._any._matches(fields)

        return await chain(lambda: AsyncQuery._matches(self, fields), or_hidden)


class AsyncFind:
    """Makes queries in one document."""

    def __init__(self, tab: AsyncTab, frame_id: str | None) -> None:
        self._tab = tab
        self._frame_id = frame_id

    def css(self, selector: str) -> AsyncQuery:
        return self._by("locator", selector)

    def xpath(self, path: str) -> AsyncQuery:
        return self.css(path)

    def role(self, role: str, *, name: str | None = None, exact: bool = False) -> AsyncQuery:
        return self._by("get_by_role", role, exact, name)

    def text(self, text: str, *, exact: bool = False) -> AsyncQuery:
        return self._by("get_by_text", text, exact)

    def label(self, label: str, *, exact: bool = False) -> AsyncQuery:
        return self._by("get_by_label", label, exact)

    def placeholder(self, placeholder: str, *, exact: bool = False) -> AsyncQuery:
        return self._by("get_by_placeholder", placeholder, exact)

    def test_id(self, test_id: str) -> AsyncQuery:
        return self._by("get_by_test_id", test_id)

    def alt_text(self, text: str, *, exact: bool = False) -> AsyncQuery:
        return self._by("get_by_alt_text", text, exact)

    def title(self, text: str, *, exact: bool = False) -> AsyncQuery:
        return self._by("get_by_title", text, exact)

    def _by(self, method: str, text: str, exact: bool = False, name: str | None = None) -> AsyncQuery:
        return AsyncFound(self._tab, self._frame_id, link_of(method, text, name=name, exact=exact or None))
