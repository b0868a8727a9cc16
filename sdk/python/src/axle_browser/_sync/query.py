# Code generated from _async/query.py by `deno task generate`. DO NOT EDIT.
from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, cast

from .. import _matches as m
from .._errors import AxleError
from .._source import Chain, Words, link_of
from .._values import Wait
from ..types import BrowserClickResult
from .element import Element
from .finder import Finder
from .pending import chain, pick
from .tab import Tab, retry

__tracebackhide__ = True


class Query(Element[BrowserClickResult], Finder):
    """A locator: an element that is looked for in the live page at each use. An action gives axle's report of it."""

    def __init__(self, tab: Tab, frame_id: str | None, chain: str) -> None:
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
        has: Query | None = None,
        has_not: Query | None = None,
        visible: bool | None = None,
    ) -> Query:
        inner = {"has": has and has._chain, "has_not": has_not and has_not._chain}
        return self._follow(link_of("filter", has_text=has_text, has_not_text=has_not_text, visible=visible, **inner))

    def row(self, text: str) -> Query:
        """Those whose row, card or other record holds this text."""
        return self._follow(link_of("row", text))

    def nth(self, index: int) -> Query:
        """From 0. A negative one counts from the end."""
        return self._follow(link_of("nth", index))

    @property
    def first(self) -> Query:
        return self._follow("first")

    @property
    def last(self) -> Query:
        return self._follow("last")

    @property
    def content_frame(self) -> Query:
        return self._follow("content_frame")

    def or_(self, locator: Query) -> Query:
        return self._follow(link_of("or_", locator._chain))

    def and_(self, locator: Query) -> Query:
        return self._follow(link_of("and_", locator._chain))

    def count(self) -> int:
        return self._count()

    def all(self) -> list[Query]:
        """Every match as it is now. Each goes on meaning that element."""
        return pick(
            lambda: self._matches([]),
            lambda found: [self._pinned(it["ref"], index, len(found)) for index, it in enumerate(found)],
        )

    def __iter__(self) -> Iterator[Query]:
        for match in self.all():  # noqa: UP028
            yield match

    def all_inner_texts(self) -> list[str]:
        return self._each("text")

    def all_text_contents(self) -> list[str]:
        return self._each(".textContent")

    def wait_for(
        self, *, state: Literal["visible", "hidden", "attached", "detached"] = "visible", timeout: float | None = None
    ) -> None:
        if state not in ("visible", "hidden", "attached", "detached"):
            raise ValueError("state is visible, hidden, attached or detached")

        def look() -> None:
            found = self._matches([])
            is_there = any(map(m.is_visible, found)) if state in ("visible", "hidden") else bool(found)
            if is_there != (state in ("visible", "attached")):
                raise AxleError(f"Gave up waiting for {self} to be {state}", "TIMEOUT", "Look at the page")

        retry(self._tab.patience(timeout), "TIMEOUT", look)

    def _each(self, name: str) -> list[str]:
        return pick(lambda: self._matches([name]), lambda found: [m.field(it, name) or "" for it in found])

    def _pinned(self, ref: str, index: int, count: int) -> Query:
        return self._follow(link_of("nth", index, ref=ref, of=count))

    def _follow(self, link: str) -> Query:
        return Query(self._tab, self._frame_id, f"{self._chain}.{link}")

    def _where(self) -> tuple[Tab, dict[str, object]]:
        return self._tab, {"frame_id": self._frame_id, "selector": self._chain}

    def _act(
        self, action: str, wait: Wait | None, timeout: float | None, **arguments: object
    ) -> BrowserClickResult:
        def conclude(evidence: object) -> BrowserClickResult:
            try:
                for step in wait.steps if wait else ():
                    tab.call("browser_wait", step)
            except AxleError as cause:
                message = f"The {action} was done, but the wait failed: {cause.message}"
                raise AxleError(message, cause.code, cause.hint, "done", cause.details) from cause
            return cast(BrowserClickResult, evidence)

        tab, target = self._where()
        return chain(lambda: tab.call(f"browser_{action}", {**target, **arguments}, timeout), conclude)
