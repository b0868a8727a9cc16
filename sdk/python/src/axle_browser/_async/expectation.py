"""Expectations of a page or an element, which are tried until they hold. `timeout` is in milliseconds."""

from __future__ import annotations

import copy
import re
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from .. import _matches as m
from .. import _unchecked as unchecked
from .._comparing import MASK, Finding, address_test, judge_texts, shown, squash, text_test
from .._errors import ExpectationError
from .._source import Words
from ..types import Json, MatchInfo
from .element import AsyncElement
from .page import AsyncFrame
from .query import AsyncQuery
from .tab import AsyncTab, retry

if TYPE_CHECKING:
    from typing_extensions import Self

__tracebackhide__ = True

P = ParamSpec("P")
E = TypeVar("E", bound="AsyncExpectation")
Done = TypeVar("Done")


def opposite(matcher: Callable[Concatenate[E, P], Done]) -> Callable[Concatenate[E, P], Done]:
    return lambda self, /, *arguments, **options: matcher(self._negated(), *arguments, **options)


class AsyncExpectation:
    def __init__(self, tab: AsyncTab, name: object, message: str) -> None:
        self._tab = tab
        self._lead = f"{message}: Expected {name}" if message else f"Expected {name}"
        self._is_not = False
        self._first = self

    def _negated(self, is_opposite: bool = True) -> Self:
        other = copy.copy(self)
        other._is_not = self._is_not != is_opposite
        return other

    async def _until(self, claim: str, timeout: float | None, look: Callable[[], Awaitable[Finding]]) -> None:
        async def attempt() -> None:
            holds, actual = await look()
            if holds is None or holds == self._is_not:
                message = f"{self._lead} {'not ' if self._is_not else ''}to {claim}, but {actual}"
                raise ExpectationError(message, "EXPECTATION_FAILED")

        unchecked.places.pop(self._first, None)
        await retry(timeout, "EXPECTATION_FAILED", attempt)


class AsyncPageExpectation(AsyncExpectation):
    def __init__(self, frame: AsyncFrame, message: str) -> None:
        super().__init__(frame._tab, "the page", message)
        self._frame = frame

    async def to_have_url(self, url: Words, *, timeout: float | None = None) -> None:
        """The whole address, its path, one that is relative to `base_url`, or a pattern."""
        test = address_test(self._tab.address(url) if isinstance(url, str) and url else url, self._is_not)
        await self._has(f"have the url {shown(url)}", self._frame.url, test, timeout)

    async def to_have_title(self, title: Words, *, timeout: float | None = None) -> None:
        await self._has(f"have the title {shown(title)}", self._frame.title, text_test(title, loose=True), timeout)

    not_to_have_url = opposite(to_have_url)
    not_to_have_title = opposite(to_have_title)

    async def _has(
        self, claim: str, read: Callable[[], Awaitable[str]], test: Callable[[str], bool], timeout: float | None
    ) -> None:
        async def look() -> Finding:
            actual = await read()
            return test(actual), f"it is {shown(actual)}"

        await self._until(claim, timeout, look)


class AsyncElementExpectation(AsyncExpectation):
    def __init__(self, element: AsyncElement[Json], message: str) -> None:
        super().__init__(element._where()[0], element, message)
        self._element = element

    async def to_be_visible(self, *, visible: bool = True, timeout: float | None = None) -> None:
        async def look() -> Finding:
            found = await self._element._matches([])
            count = sum(map(m.is_visible, found))
            if count > 1:
                return None, f"{count} visible elements match"
            if count == 1:
                return True, "it is"
            return False, "it is hidden" if found else "there is none"

        await self._negated(not visible)._until("be visible", timeout, look)

    async def to_be_hidden(self, *, timeout: float | None = None) -> None:
        await self.to_be_visible(visible=False, timeout=timeout)

    async def to_be_attached(self, *, attached: bool = True, timeout: float | None = None) -> None:
        await self._negated(not attached)._count("be attached", lambda it: it > 0, timeout)

    async def to_have_count(self, count: int, *, timeout: float | None = None) -> None:
        if not isinstance(count, int) or count < 0:
            raise TypeError(f"Cannot expect the count {count!r}: give a whole number")
        await self._count(f"have the count {count}", lambda it: it == count, timeout)

    async def to_be_enabled(self, *, enabled: bool = True, timeout: float | None = None) -> None:
        await self._negated(not enabled)._is("enabled", m.is_enabled, timeout)

    async def to_be_disabled(self, *, timeout: float | None = None) -> None:
        await self.to_be_enabled(enabled=False, timeout=timeout)

    async def to_be_editable(self, *, editable: bool = True, timeout: float | None = None) -> None:
        await self._negated(not editable)._is("editable", m.is_editable, timeout)

    async def to_be_checked(self, *, checked: bool = True, timeout: float | None = None) -> None:
        async def judge(match: MatchInfo) -> Finding:
            return _state(m.is_checked(match)) if m.is_checkable(match) else (None, "it cannot be checked")

        await self._negated(not checked)._one("be checked", m.STATE_FIELDS, timeout, judge)

    async def to_be_focused(self, *, timeout: float | None = None) -> None:
        async def judge(match: MatchInfo) -> Finding:
            # A match's states are not read again when only the focus has moved.
            focused = await AsyncQuery(self._tab, None, 'locator(":focus")')._matches([])
            return _state(any(it["ref"] == match["ref"] for it in focused))

        await self._one("be focused", [], timeout, judge)

    async def to_be_empty(self, *, timeout: float | None = None) -> None:
        async def judge(match: MatchInfo) -> Finding:
            is_field = match["tag"] in ("input", "textarea")
            actual = m.field(match, "value") if is_field else squash(m.field(match, "text") or "")
            return (None, "its value is secret") if actual is None else (actual == "", f"it has {shown(actual)}")

        await self._one("be empty", ["value", "text"], timeout, judge)

    async def to_have_text(
        self, expected: Words | Sequence[Words], *, ignore_case: bool = False, timeout: float | None = None
    ) -> None:
        """All that a person sees of it. A list gives the text of each match."""
        await self._reads(expected, False, ignore_case, timeout)

    async def to_contain_text(
        self, expected: Words | Sequence[Words], *, ignore_case: bool = False, timeout: float | None = None
    ) -> None:
        """A list's texts must be found in its order, each in a match of its own."""
        await self._reads(expected, True, ignore_case, timeout)

    async def to_have_value(self, value: Words, *, timeout: float | None = None) -> None:
        test = text_test(value)

        async def judge(match: MatchInfo) -> Finding:
            actual = m.field(match, ".value")
            if actual is None:
                return None, "its value is secret" if match["tag"] == "input" else "it is no field"
            if MASK in actual and not test(actual):
                return None, "its value is secret"
            return test(actual), f"it is {shown(actual)}"

        await self._one(f"have the value {shown(value)}", [".value"], timeout, judge)

    async def to_have_attribute(
        self, name: str, value: Words | None = None, *, ignore_case: bool = False, timeout: float | None = None
    ) -> None:
        """With no value, any will do."""
        if value is None:
            return await self._attribute(name, "", lambda _: True, timeout)
        await self._attribute(name, f"={shown(value)}", text_test(value, ignore_case=ignore_case), timeout)

    async def to_have_id(self, id: Words, *, timeout: float | None = None) -> None:
        await self.to_have_attribute("id", id, timeout=timeout)

    async def to_have_class(self, expected: Words, *, timeout: float | None = None) -> None:
        await self.to_have_attribute("class", expected, timeout=timeout)

    async def to_contain_class(self, expected: str, *, timeout: float | None = None) -> None:
        if not (names := set(expected.split())):
            raise ValueError("Give the name of a class")
        await self._attribute("class", f" with {shown(expected)}", lambda it: names <= set(it.split()), timeout)

    not_to_be_visible = opposite(to_be_visible)
    not_to_be_hidden = opposite(to_be_hidden)
    not_to_be_attached = opposite(to_be_attached)
    not_to_have_count = opposite(to_have_count)
    not_to_be_enabled = opposite(to_be_enabled)
    not_to_be_disabled = opposite(to_be_disabled)
    not_to_be_editable = opposite(to_be_editable)
    not_to_be_checked = opposite(to_be_checked)
    not_to_be_focused = opposite(to_be_focused)
    not_to_be_empty = opposite(to_be_empty)
    not_to_have_text = opposite(to_have_text)
    not_to_contain_text = opposite(to_contain_text)
    not_to_have_value = opposite(to_have_value)
    not_to_have_attribute = opposite(to_have_attribute)
    not_to_have_id = opposite(to_have_id)
    not_to_have_class = opposite(to_have_class)
    not_to_contain_class = opposite(to_contain_class)

    async def _attribute(self, name: str, wanted: str, test: Callable[[str], bool], timeout: float | None) -> None:
        async def judge(match: MatchInfo) -> Finding:
            actual = m.field(match, f"@{name}")
            return (False, "it has none") if actual is None else (test(actual), f"it is {shown(actual)}")

        await self._one(f"have the attribute {name}{wanted}", [f"@{name}"], timeout, judge)

    async def _reads(
        self, wanted: Words | Sequence[Words], part: bool, ignore_case: bool, timeout: float | None
    ) -> None:
        each = [wanted] if isinstance(wanted, str | re.Pattern) else wanted
        tests = [text_test(it, ignore_case=ignore_case, part=part, loose=True) for it in each]
        if part and not tests:
            raise ValueError("Give at least one text")
        claim = f"{'contain' if part else 'have'} the text {shown(wanted)}"

        async def look() -> Finding:
            texts = [squash(m.field(it, "text") or "") for it in await self._element._matches(["text"])]
            if self._is_not and not texts:
                return None, "there is none"
            return judge_texts(texts, tests, part), f"it reads {shown(texts)}"

        async def judge(match: MatchInfo) -> Finding:
            text = squash(m.field(match, "text") or "")
            holds = judge_texts([text], tests, part)
            if holds is None:
                # Only the page knows whether what is masked is the text.
                holding = AsyncQuery(self._tab, None, f'locator("aria-ref={match["ref"]}")').filter(has_text=each[0])
                holds = None if await holding.count() else False
            return holds, f"it reads {shown(text)}"

        await (self._until(claim, timeout, look) if each is wanted else self._one(claim, ["text"], timeout, judge))

    async def _count(self, claim: str, test: Callable[[int], bool], timeout: float | None) -> None:
        async def look() -> Finding:
            count = await self._element._count()
            return test(count), f"there {'is' if count == 1 else 'are'} {count}"

        await self._until(claim, timeout, look)

    async def _is(self, state: str, test: Callable[[MatchInfo], bool], timeout: float | None) -> None:
        async def judge(match: MatchInfo) -> Finding:
            return _state(test(match))

        await self._one(f"be {state}", m.STATE_FIELDS, timeout, judge)

    async def _one(
        self, claim: str, fields: list[str], timeout: float | None, judge: Callable[[MatchInfo], Awaitable[Finding]]
    ) -> None:
        async def look() -> Finding:
            found = m.candidates_in(await self._element._matches(fields))
            if len(found) == 1:
                return await judge(found[0])
            return None, f"{len(found)} elements match" if found else "there is none"

        await self._until(claim, timeout, look)


def _state(holds: bool) -> Finding:
    return holds, "it is" if holds else "it is not"
