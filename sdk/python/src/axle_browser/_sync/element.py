# Code generated from _async/element.py by `deno task generate`. DO NOT EDIT.
from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, Literal, TypeVar

from .. import _matches as m
from .._errors import AxleError
from .._options import StrPath
from .._source import NOTHING, call_of
from .._values import Wait
from ..types import BoundsInfo, Json, MatchInfo
from .pending import pick
from .tab import Tab, retry

__tracebackhide__ = True

R = TypeVar("R")
T = TypeVar("T")
Modifier = Literal["Alt", "Control", "ControlOrMeta", "Meta", "Shift"]


class Element(ABC, Generic[R]):
    """The actions and reads of one element. `R` is what an action gives. `timeout` is in milliseconds."""

    @abstractmethod
    def _where(self) -> tuple[Tab, dict[str, object]]:
        """The tab, and the arguments that name the element in it."""

    @abstractmethod
    def _act(self, action: str, wait: Wait | None, timeout: float | None, **arguments: object) -> R: ...

    def click(
        self,
        *,
        button: Literal["left", "right", "middle"] = "left",
        click_count: int = 1,
        modifiers: Sequence[Modifier] | None = None,
        position: Mapping[str, float] | None = None,
        wait: Wait | None = None,
        timeout: float | None = None,
    ) -> R:
        """`position` counts from the element's top left corner."""
        point: dict[str, object] = {}
        if position is not None:
            tab, target = self._where()
            tab.call("browser_hover", target, timeout)
            box = self._read(lambda it: it["bounds"], [], timeout)
            point = {**dict.fromkeys(target), "x": box["x"] + position["x"], "y": box["y"] + position["y"]}
        return self._act("click", wait, timeout, button=button, count=click_count, modifiers=modifiers, **point)

    def dblclick(self, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return self.click(click_count=2, wait=wait, timeout=timeout)

    def fill(
        self, text: str, *, submit: bool = False, wait: Wait | None = None, timeout: float | None = None
    ) -> R:
        """Replaces the value."""
        return self._act("fill", wait, timeout, text=text, submit=submit)

    def type(
        self, text: str, *, submit: bool = False, wait: Wait | None = None, timeout: float | None = None
    ) -> R:
        """Appends, key by key."""
        return self._act("type", wait, timeout, text=text, submit=submit)

    def clear(self, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return self.fill("", wait=wait, timeout=timeout)

    def press(self, key: str, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return self._act("press", wait, timeout, key=key)

    def select(self, values: str | list[str], *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return self._act("select", wait, timeout, values=_listed(values))

    def select_option(
        self,
        text: str | Sequence[str] = (),
        /,
        *,
        value: str | Sequence[str] = (),
        label: str | Sequence[str] = (),
        index: int | Sequence[int] = (),
        wait: Wait | None = None,
        timeout: float | None = None,
    ) -> R:
        """A text is an option's label, or else its value."""
        names = _listed(text)
        indexes = [index] if isinstance(index, int) else index
        for key, choices in (("value", _listed(value)), ("label", _listed(label)), ("index", indexes)):
            for choice in choices:
                names.append(self._option(key, choice, timeout))
        return self.select(names, wait=wait, timeout=timeout)

    def check(self, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return self.set_checked(True, wait=wait, timeout=timeout)

    def uncheck(self, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return self.set_checked(False, wait=wait, timeout=timeout)

    def set_checked(self, checked: bool, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return self._act("check", wait, timeout, checked=bool(checked))

    def hover(self, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return self._act("hover", wait, timeout)

    def scroll_into_view(self, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return self._act("scroll", wait, timeout)

    press_sequentially, scroll_into_view_if_needed = type, scroll_into_view

    def drag_to(self, target: Element[Json], *, wait: Wait | None = None, timeout: float | None = None) -> R:
        _, to = target._where()
        return self._act("drag", wait, timeout, to_ref=to.get("ref"), to_selector=to.get("selector"))

    def set_input_files(
        self, files: StrPath | Sequence[StrPath], *, wait: Wait | None = None, timeout: float | None = None
    ) -> R:
        """The files may be anywhere, unless axle has been given file roots or a policy."""
        given = [files] if isinstance(files, str | os.PathLike | Mapping) else files
        if not all(isinstance(it, str | os.PathLike) for it in given):
            raise TypeError("Cannot upload anything but a path: write the file, and give its path")
        paths = self._where()[0].browser._client._offer(given)
        return self._act("upload", wait, timeout, paths=paths)

    def focus(self, *, timeout: float | None = None) -> None:
        self.evaluate("(element) => element.focus()", timeout=timeout)

    def blur(self, *, timeout: float | None = None) -> None:
        self.evaluate("(element) => element.blur()", timeout=timeout)

    def evaluate(self, expression: str, arg: object = NOTHING, *, timeout: float | None = None) -> Json:
        """Runs a function in the page, on the element and with an argument that JSON can carry."""
        tab, target = self._where()
        return tab.evaluate({**target, "expression": f"(it) => {call_of(expression, arg, 'it')}"}, timeout)

    def screenshot(self, path: StrPath | None = None, *, timeout: float | None = None) -> bytes:
        """The picture, as PNG. With a `path`, it is also written there, in the format that its ending names."""
        tab, target = self._where()
        return tab.picture(target, path, timeout)

    def text(self, *, timeout: float | None = None) -> str:
        """Its text that is not hidden, in the case in which it is written."""
        return self._read(lambda it: m.field(it, "text") or "", ["text"], timeout)

    inner_text = text

    def text_content(self, *, timeout: float | None = None) -> str:
        return self._read(lambda it: m.field(it, ".textContent") or "", [".textContent"], timeout)

    def inner_html(self, *, timeout: float | None = None) -> str:
        return str(self.evaluate("(element) => element.innerHTML", timeout=timeout))

    def input_value(self, *, timeout: float | None = None) -> str | None:
        """None for a password."""
        return self.attribute("value", timeout=timeout)

    def get_attribute(self, name: str, *, timeout: float | None = None) -> str | None:
        """As it is written in the markup."""
        return self.attribute(f"@{name}", timeout=timeout)

    def attribute(self, name: str, *, timeout: float | None = None) -> str | None:
        """Any field of `browser_query`."""
        return self._read(lambda it: m.field(it, name), [name], timeout)

    def bounding_box(self, *, timeout: float | None = None) -> BoundsInfo | None:
        """None if it is not visible."""
        return self._read(lambda it: it["bounds"] if m.is_visible(it) else None, [], timeout)

    def is_visible(self) -> bool:
        """It does not wait."""
        return self._is_now(m.is_visible)

    def is_hidden(self) -> bool:
        return pick(self.is_visible, lambda it: not it)

    def is_enabled(self, *, timeout: float | None = None) -> bool:
        return self._is(m.is_enabled, timeout)

    def is_disabled(self, *, timeout: float | None = None) -> bool:
        return self._is(lambda it: not m.is_enabled(it), timeout)

    def is_editable(self, *, timeout: float | None = None) -> bool:
        return self._is(m.is_editable, timeout)

    def is_checked(self, *, timeout: float | None = None) -> bool:
        return self._is(m.is_checked, timeout)

    def _option(self, key: str, wanted: str | int, timeout: float | None) -> str:
        def look() -> str:
            own = self._read(lambda it: it, [], timeout)
            if own["tag"] != "select" and key != "index":
                return str(wanted)
            options = {
                "selector": f'locator("aria-ref={own["ref"]}").locator("option")',
                "fields": [".label", ".value"],
            }
            name = m.option_name((tab.look("browser_query", options))["elements"], key, wanted)
            if name is None:
                message = f"Cannot find the option with the {key} {wanted!r} of {self}"
                raise AxleError(message, "ELEMENT_NOT_FOUND", "Look at the page")
            return name

        tab, _ = self._where()
        return retry(tab.patience(timeout), "ELEMENT_NOT_FOUND", look)

    def _is(self, test: Callable[[MatchInfo], bool], timeout: float | None) -> bool:
        return self._read(test, m.STATE_FIELDS, timeout)

    def _is_now(self, test: Callable[[MatchInfo], bool]) -> bool:
        return pick(lambda: self._matches(m.STATE_FIELDS), lambda it: bool(it) and test(m.choose(self, it)))

    def _read(self, convert: Callable[[MatchInfo], T], fields: list[str], timeout: float | None) -> T:
        def look() -> T:
            return pick(lambda: self._matches(fields), lambda it: convert(m.choose(self, it)))

        return retry(self._where()[0].patience(timeout), "ELEMENT_NOT_FOUND", look)

    def _count(self) -> int:
        tab, target = self._where()
        return pick(lambda: tab.look("browser_query", {**target, "limit": 1}), lambda it: int(it["total"]))

    def _matches(self, fields: list[str]) -> list[MatchInfo]:
        """Every match as it is now."""

        def whole(reply: dict[str, Json]) -> list[MatchInfo]:
            if reply["truncated"]:
                raise AxleError(f"Cannot list all {reply['total']} matches", "LIMIT_EXCEEDED", "Narrow the query")
            return list(reply["elements"])

        tab, target = self._where()
        return pick(lambda: tab.look("browser_query", {**target, "fields": fields}), whole)


def _listed(texts: str | Sequence[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)
