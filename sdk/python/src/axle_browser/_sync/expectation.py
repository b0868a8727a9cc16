# Code generated from _async/expectation.py by `deno task generate`. DO NOT EDIT.
"""Expectations of a page or an element, which are tried until they hold. `timeout` is in milliseconds."""

from __future__ import annotations

import contextlib
import copy
import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar
from urllib.parse import unquote, urljoin

from .. import _matches as m
from .. import _unchecked as unchecked
from .._comparing import MASK, SECRET, Finding, address_test, finding_of, first_miss, shown, squash, text_test
from .._errors import ExpectationError
from .._source import Words, literal
from ..types import Json, MatchInfo
from .element import Element
from .page import Frame
from .query import Query
from .tab import Tab, retry

if TYPE_CHECKING:
    from typing_extensions import Self

__tracebackhide__ = True

P = ParamSpec("P")
E = TypeVar("E", bound="Expectation")
Done = TypeVar("Done")
Claim = str | tuple[str, Words | Sequence[Words]]
"""What is wanted is apart, as a failure may have to leave it out."""


def opposite(matcher: Callable[Concatenate[E, P], Done]) -> Callable[Concatenate[E, P], Done]:
    return lambda self, /, *arguments, **options: matcher(self._negated(), *arguments, **options)


class Expectation:
    def __init__(self, tab: Tab, name: object, message: str) -> None:
        self._tab = tab
        self._lead = f"{message}: Expected" if message else "Expected"
        self._name = str(name)
        self._is_not = False
        self._first = self

    def _negated(self, is_opposite: bool = True) -> Self:
        other = copy.copy(self)
        other._is_not = self._is_not != is_opposite
        return other

    def _until(self, claim: Claim, timeout: float | None, look: Callable[[], Finding]) -> None:
        last = Finding(None, "")

        def attempt() -> None:
            nonlocal last
            last = look()
            if last.holds is None or last.holds == self._is_not:
                raise ExpectationError("Not yet", "EXPECTATION_FAILED")

        unchecked.places.pop(self._first, None)
        with contextlib.suppress(ExpectationError):
            return retry(timeout, "EXPECTATION_FAILED", attempt)
        raise ExpectationError(self._failure(claim, last), "EXPECTATION_FAILED")

    def _failure(self, claim: Claim, finding: Finding) -> str:
        words, wanted = (claim, ()) if isinstance(claim, str) else claim
        texts = [it if isinstance(it, str) else it.pattern for it in _each(wanted)]
        name, *masked = self._tab.masked([self._name, *texts]) or [self._name]
        say = (lambda _: MASK) if finding.is_secret or masked != texts else shown
        verb = f"{'not ' if self._is_not else ''}to {words}{'' if isinstance(claim, str) else ' ' + say(wanted)}"
        instead = "" if finding.missed is None else f", where {say(finding.missed)} was expected"
        return f"{self._lead} {name} {verb}, but {finding.actual}{instead}"


class PageExpectation(Expectation):
    def __init__(self, frame: Frame, message: str) -> None:
        super().__init__(frame._tab, "the page", message)
        self._frame = frame

    def to_have_url(self, url: Words, *, timeout: float | None = None) -> None:
        """The whole address, its path, one that is relative to `base_url`, or a pattern."""
        whole = self._tab.address(url) if isinstance(url, str) and url else url
        test = address_test(whole, self._is_not)

        def look() -> Finding:
            actual = self._frame.url()
            if isinstance(whole, str):
                return finding_of(test(actual), unquote(actual), unquote(urljoin(actual, whole)))
            if MASK not in actual:
                return finding_of(test(actual), actual)
            # Only the page knows what is masked.
            holds = self._frame.evaluate(f"{literal(whole)}.test(location.href)", world="isolated")
            return Finding(bool(holds), f"it is {shown(actual)}", True)

        self._until(("have the url", url), timeout, look)

    def to_have_title(self, title: Words, *, timeout: float | None = None) -> None:
        test = text_test(title, loose=True)

        def look() -> Finding:
            actual = self._frame.title()
            return finding_of(test(actual), actual, squash(title) if isinstance(title, str) else title)

        self._until(("have the title", title), timeout, look)

    not_to_have_url = opposite(to_have_url)
    not_to_have_title = opposite(to_have_title)


class ElementExpectation(Expectation):
    def __init__(self, element: Element[Json], message: str) -> None:
        super().__init__(element._where()[0], element, message)
        self._element = element

    def to_be_visible(self, *, visible: bool = True, timeout: float | None = None) -> None:
        def look() -> Finding:
            found = self._element._matches([])
            count = sum(map(m.is_visible, found))
            if count > 1:
                return Finding(None, f"{count} visible elements match")
            if count == 1:
                return Finding(True, "it is")
            return Finding(False, "it is hidden" if found else "there is none")

        self._negated(not visible)._until("be visible", timeout, look)

    def to_be_hidden(self, *, timeout: float | None = None) -> None:
        self.to_be_visible(visible=False, timeout=timeout)

    def to_be_attached(self, *, attached: bool = True, timeout: float | None = None) -> None:
        self._negated(not attached)._count("be attached", lambda it: it > 0, timeout)

    def to_have_count(self, count: int, *, timeout: float | None = None) -> None:
        if not isinstance(count, int) or count < 0:
            raise TypeError(f"Cannot expect the count {count!r}: give a whole number")
        self._count(f"have the count {count}", lambda it: it == count, timeout)

    def to_be_enabled(self, *, enabled: bool = True, timeout: float | None = None) -> None:
        self._negated(not enabled)._is("enabled", m.is_enabled, timeout)

    def to_be_disabled(self, *, timeout: float | None = None) -> None:
        self.to_be_enabled(enabled=False, timeout=timeout)

    def to_be_editable(self, *, editable: bool = True, timeout: float | None = None) -> None:
        self._negated(not editable)._is("editable", m.is_editable, timeout)

    def to_be_checked(self, *, checked: bool = True, timeout: float | None = None) -> None:
        def judge(match: MatchInfo) -> Finding:
            return _state(m.is_checked(match)) if m.is_checkable(match) else Finding(None, "it cannot be checked")

        self._negated(not checked)._one("be checked", m.STATE_FIELDS, timeout, judge)

    def to_be_focused(self, *, timeout: float | None = None) -> None:
        def judge(match: MatchInfo) -> Finding:
            # A match's states are not read again when only the focus has moved.
            focused = Query(self._tab, None, 'locator(":focus")')._matches([])
            return _state(any(it["ref"] == match["ref"] for it in focused))

        self._one("be focused", [], timeout, judge)

    def to_be_empty(self, *, timeout: float | None = None) -> None:
        def judge(match: MatchInfo) -> Finding:
            is_field = match["tag"] in ("input", "textarea")
            actual = m.field(match, "value") if is_field else squash(m.field(match, "text") or "")
            return SECRET if actual is None else Finding(actual == "", f"it has {shown(actual)}")

        self._one("be empty", ["value", "text"], timeout, judge)

    def to_have_text(
        self,
        expected: Words | Sequence[Words],
        *,
        ignore_case: bool = False,
        use_inner_text: bool = False,
        timeout: float | None = None,
    ) -> None:
        """All of its text that is not hidden. A list gives the text of each match."""
        self._reads(expected, False, ignore_case, use_inner_text, timeout)

    def to_contain_text(
        self,
        expected: Words | Sequence[Words],
        *,
        ignore_case: bool = False,
        use_inner_text: bool = False,
        timeout: float | None = None,
    ) -> None:
        """A list's texts must be found in its order, each in a match of its own."""
        self._reads(expected, True, ignore_case, use_inner_text, timeout)

    def to_have_value(self, value: Words, *, timeout: float | None = None) -> None:
        test = text_test(value)

        def judge(match: MatchInfo) -> Finding:
            actual = m.field(match, ".value")
            if actual is None:
                return SECRET if match["tag"] in ("input", "textarea") else Finding(None, "it is no field")
            return finding_of(test(actual), actual, value)

        self._one(("have the value", value), [".value"], timeout, judge)

    def to_have_attribute(
        self, name: str, value: Words | None = None, *, ignore_case: bool = False, timeout: float | None = None
    ) -> None:
        """With no value, any will do."""
        if value is None:
            return self._attribute(name, f"have the attribute {name}", lambda _: True, timeout)
        test = text_test(value, ignore_case=ignore_case)
        self._attribute(name, (f"have the attribute {name} =", value), test, timeout, value)

    def to_have_id(self, id: Words, *, timeout: float | None = None) -> None:
        self.to_have_attribute("id", id, timeout=timeout)

    def to_have_class(self, expected: Words, *, timeout: float | None = None) -> None:
        self.to_have_attribute("class", expected, timeout=timeout)

    def to_contain_class(self, expected: str, *, timeout: float | None = None) -> None:
        if not (names := set(expected.split())):
            raise ValueError("Give the name of a class")
        self._attribute(
            "class", ("have the attribute class with", expected), lambda it: names <= set(it.split()), timeout
        )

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

    def _attribute(
        self, name: str, claim: Claim, test: Callable[[str], bool], timeout: float | None, whole: Words | None = None
    ) -> None:
        def judge(match: MatchInfo) -> Finding:
            if (actual := m.field(match, f"@{name}")) is not None:
                return finding_of(test(actual), actual, whole)
            is_secret = match["tag"] in ("input", "textarea", "select") and m.field(match, ".value") is None
            return SECRET if is_secret and name.lower().startswith("value") else Finding(False, "it has none")

        self._one(claim, [f"@{name}", ".value"], timeout, judge)

    def _reads(
        self, wanted: Words | Sequence[Words], part: bool, ignore_case: bool, is_inner: bool, timeout: float | None
    ) -> None:
        each = _each(wanted)
        tests = [text_test(it, ignore_case=ignore_case, part=part, loose=True) for it in each]
        if part and not tests:
            raise ValueError("Give at least one text")
        claim = (f"{'contain' if part else 'have'} the text", wanted)
        fields = [".innerText", "text"] if is_inner else ["text"]

        def text_of(match: MatchInfo) -> str:
            return squash(m.field(match, ".innerText") or m.field(match, "text") or "")

        def look() -> Finding:
            texts = [text_of(it) for it in self._element._matches(fields)]
            if self._is_not and not texts:
                return Finding(None, "there is none")
            at, actual = first_miss(texts, tests, part) or (-1, f"it reads {shown(texts)}")
            finding = finding_of(at < 0, " ".join(texts), None, actual)
            return finding._replace(missed=each[at]) if 0 <= at < len(each) else finding

        def judge(match: MatchInfo) -> Finding:
            text, words = text_of(match), each[0]
            finding = finding_of(tests[0](text), text, None, f"it reads {shown(text)}")
            if finding.holds is not None:
                return finding
            # Only the page knows whether what is masked is the text.
            if isinstance(words, re.Pattern) and (ignore_case or is_inner):
                words = re.compile(words.pattern, words.flags | re.IGNORECASE)
            holding = Query(self._tab, None, f'locator("aria-ref={match["ref"]}")').filter(has_text=words)
            return finding if holding.count() else Finding(False, f"it reads {shown(text)}")

        (self._until(claim, timeout, look) if each is wanted else self._one(claim, fields, timeout, judge))

    def _count(self, claim: str, test: Callable[[int], bool], timeout: float | None) -> None:
        def look() -> Finding:
            count = self._element._count()
            return Finding(test(count), f"there {'is' if count == 1 else 'are'} {count}")

        self._until(claim, timeout, look)

    def _is(self, state: str, test: Callable[[MatchInfo], bool], timeout: float | None) -> None:
        def judge(match: MatchInfo) -> Finding:
            return _state(test(match))

        self._one(f"be {state}", m.STATE_FIELDS, timeout, judge)

    def _one(
        self, claim: Claim, fields: list[str], timeout: float | None, judge: Callable[[MatchInfo], Finding]
    ) -> None:
        def look() -> Finding:
            found = m.candidates_in(self._element._matches(fields))
            if len(found) == 1:
                return judge(found[0])
            return Finding(None, f"{len(found)} elements match" if found else "there is none")

        self._until(claim, timeout, look)


def _state(holds: bool) -> Finding:
    return Finding(holds, "it is" if holds else "it is not")


def _each(wanted: Words | Sequence[Words]) -> Sequence[Words]:
    return [wanted] if isinstance(wanted, str | re.Pattern) else wanted
