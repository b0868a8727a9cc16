# Code generated from _async/find.py by `deno task generate`. DO NOT EDIT.
"""A frame's `find`. Its queries are locators whose `first` is visible, and of which what is missing has no state."""

from __future__ import annotations

from collections.abc import Callable

from .._source import link_of
from ..types import MatchInfo
from .pending import chain, pick
from .query import Query
from .tab import Tab

__tracebackhide__ = True


class Found(Query):
    @property
    def first(self) -> Query:
        """The first match that is visible, where several would be an error."""
        return FirstVisible(self)

    def _pinned(self, ref: str, index: int, count: int) -> Query:
        return Found(self._tab, None, link_of("locator", f"aria-ref={ref}"))

    def _is(self, test: Callable[[MatchInfo], bool], timeout: float | None) -> bool:
        return (self._is_now(test) if timeout is None else super()._is(test, timeout))


class FirstVisible(Found):
    """Where all are hidden, it reads the first of those."""

    def __init__(self, found: Found) -> None:
        super().__init__(found._tab, found._frame_id, found.filter(visible=True).first._chain)
        self._any = found.nth(0)

    def _count(self) -> int:
        return pick(lambda: self._matches([]), len)

    def _matches(self, fields: list[str]) -> list[MatchInfo]:
        def or_hidden(visible: list[MatchInfo]) -> list[MatchInfo]:
            return visible or self._any._matches(fields)

        return chain(lambda: Query._matches(self, fields), or_hidden)


class Find:
    """Makes queries in one document."""

    def __init__(self, tab: Tab, frame_id: str | None) -> None:
        self._tab = tab
        self._frame_id = frame_id

    def css(self, selector: str) -> Query:
        return self._by("locator", selector)

    def xpath(self, path: str) -> Query:
        return self.css(path)

    def role(self, role: str, *, name: str | None = None, exact: bool = False) -> Query:
        return self._by("get_by_role", role, exact, name)

    def text(self, text: str, *, exact: bool = False) -> Query:
        return self._by("get_by_text", text, exact)

    def label(self, label: str, *, exact: bool = False) -> Query:
        return self._by("get_by_label", label, exact)

    def placeholder(self, placeholder: str, *, exact: bool = False) -> Query:
        return self._by("get_by_placeholder", placeholder, exact)

    def test_id(self, test_id: str) -> Query:
        return self._by("get_by_test_id", test_id)

    def alt_text(self, text: str, *, exact: bool = False) -> Query:
        return self._by("get_by_alt_text", text, exact)

    def title(self, text: str, *, exact: bool = False) -> Query:
        return self._by("get_by_title", text, exact)

    def _by(self, method: str, text: str, exact: bool = False, name: str | None = None) -> Query:
        return Found(self._tab, self._frame_id, link_of(method, text, name=name, exact=exact or None))
