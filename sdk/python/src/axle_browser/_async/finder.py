from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from .._source import Words, link_of

if TYPE_CHECKING:
    from .query import AsyncQuery


class AsyncFinder(ABC):
    """What locators start from. A locator only writes down its chain, which axle follows at each use."""

    @abstractmethod
    def _follow(self, link: str) -> AsyncQuery: ...

    def locator(
        self,
        selector: str,
        *,
        has_text: Words | None = None,
        has_not_text: Words | None = None,
        has: AsyncQuery | None = None,
        has_not: AsyncQuery | None = None,
    ) -> AsyncQuery:
        """By CSS, XPath, a selector such as `text=Save`, or `aria-ref=e12`."""
        inner = {"has": has and has._chain, "has_not": has_not and has_not._chain}
        return self._follow(link_of("locator", selector, has_text=has_text, has_not_text=has_not_text, **inner))

    def get_by_role(
        self,
        role: str,
        *,
        name: Words | None = None,
        exact: bool | None = None,
        checked: bool | None = None,
        selected: bool | None = None,
        expanded: bool | None = None,
        pressed: bool | None = None,
        disabled: bool | None = None,
        level: int | None = None,
    ) -> AsyncQuery:
        states = dict(checked=checked, selected=selected, expanded=expanded, pressed=pressed, disabled=disabled)
        return self._follow(link_of("get_by_role", role, name=name, exact=exact, level=level, **states))

    def get_by_text(self, text: Words, *, exact: bool | None = None) -> AsyncQuery:
        return self._follow(link_of("get_by_text", text, exact=exact))

    def get_by_label(self, text: Words, *, exact: bool | None = None) -> AsyncQuery:
        return self._follow(link_of("get_by_label", text, exact=exact))

    def get_by_placeholder(self, text: Words, *, exact: bool | None = None) -> AsyncQuery:
        return self._follow(link_of("get_by_placeholder", text, exact=exact))

    def get_by_alt_text(self, text: Words, *, exact: bool | None = None) -> AsyncQuery:
        return self._follow(link_of("get_by_alt_text", text, exact=exact))

    def get_by_title(self, text: Words, *, exact: bool | None = None) -> AsyncQuery:
        return self._follow(link_of("get_by_title", text, exact=exact))

    def get_by_test_id(self, test_id: Words) -> AsyncQuery:
        return self._follow(link_of("get_by_test_id", test_id))

    def frame_locator(self, selector: str) -> AsyncQuery:
        return self._follow(link_of("frame_locator", selector))
