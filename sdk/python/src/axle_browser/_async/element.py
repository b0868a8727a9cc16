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
from .tab import AsyncTab, retry

__tracebackhide__ = True

R = TypeVar("R")
T = TypeVar("T")
Modifier = Literal["Alt", "Control", "ControlOrMeta", "Meta", "Shift"]


class AsyncElement(ABC, Generic[R]):
    """The actions and reads of one element. `R` is what an action gives. `timeout` is in milliseconds."""

    @abstractmethod
    def _where(self) -> tuple[AsyncTab, dict[str, object]]:
        """The tab, and the arguments that name the element in it."""

    @abstractmethod
    async def _act(self, action: str, wait: Wait | None, timeout: float | None, **arguments: object) -> R: ...

    async def click(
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
            await tab.call("browser_hover", target, timeout)
            box = await self._read(lambda it: it["bounds"], [], timeout)
            point = {**dict.fromkeys(target), "x": box["x"] + position["x"], "y": box["y"] + position["y"]}
        return await self._act("click", wait, timeout, button=button, count=click_count, modifiers=modifiers, **point)

    async def dblclick(self, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return await self.click(click_count=2, wait=wait, timeout=timeout)

    async def fill(
        self, text: str, *, submit: bool = False, wait: Wait | None = None, timeout: float | None = None
    ) -> R:
        """Replaces the value."""
        return await self._act("fill", wait, timeout, text=text, submit=submit)

    async def type(
        self, text: str, *, submit: bool = False, wait: Wait | None = None, timeout: float | None = None
    ) -> R:
        """Appends, key by key."""
        return await self._act("type", wait, timeout, text=text, submit=submit)

    async def clear(self, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return await self.fill("", wait=wait, timeout=timeout)

    async def press(self, key: str, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return await self._act("press", wait, timeout, key=key)

    async def select(self, values: str | list[str], *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return await self._act("select", wait, timeout, values=_listed(values))

    async def select_option(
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
                names.append(await self._option(key, choice, timeout))
        return await self.select(names, wait=wait, timeout=timeout)

    async def check(self, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return await self.set_checked(True, wait=wait, timeout=timeout)

    async def uncheck(self, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return await self.set_checked(False, wait=wait, timeout=timeout)

    async def set_checked(self, checked: bool, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return await self._act("check", wait, timeout, checked=bool(checked))

    async def hover(self, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return await self._act("hover", wait, timeout)

    async def scroll_into_view(self, *, wait: Wait | None = None, timeout: float | None = None) -> R:
        return await self._act("scroll", wait, timeout)

    press_sequentially, scroll_into_view_if_needed = type, scroll_into_view

    async def drag_to(self, target: AsyncElement[Json], *, wait: Wait | None = None, timeout: float | None = None) -> R:
        _, to = target._where()
        return await self._act("drag", wait, timeout, to_ref=to.get("ref"), to_selector=to.get("selector"))

    async def set_input_files(
        self, files: StrPath | Sequence[StrPath], *, wait: Wait | None = None, timeout: float | None = None
    ) -> R:
        """The files may be anywhere, unless axle has been given file roots or a policy."""
        given = [files] if isinstance(files, str | os.PathLike | Mapping) else files
        if not all(isinstance(it, str | os.PathLike) for it in given):
            raise TypeError("Cannot upload anything but a path: write the file, and give its path")
        paths = self._where()[0].browser._client._offer(given)
        return await self._act("upload", wait, timeout, paths=paths)

    async def focus(self, *, timeout: float | None = None) -> None:
        await self.evaluate("(element) => element.focus()", timeout=timeout)

    async def blur(self, *, timeout: float | None = None) -> None:
        await self.evaluate("(element) => element.blur()", timeout=timeout)

    async def evaluate(self, expression: str, arg: object = NOTHING, *, timeout: float | None = None) -> Json:
        """Runs a function in the page, on the element and with an argument that JSON can carry."""
        tab, target = self._where()
        return await tab.evaluate({**target, "expression": f"(it) => {call_of(expression, arg, 'it')}"}, timeout)

    async def screenshot(self, path: StrPath | None = None, *, timeout: float | None = None) -> bytes:
        """The picture, as PNG. With a `path`, it is also written there, in the format that its ending names."""
        tab, target = self._where()
        return await tab.picture(target, path, timeout)

    async def text(self, *, timeout: float | None = None) -> str:
        """Its text that is not hidden, in the case in which it is written."""
        return await self._read(lambda it: m.field(it, "text") or "", ["text"], timeout)

    inner_text = text

    async def text_content(self, *, timeout: float | None = None) -> str:
        return await self._read(lambda it: m.field(it, ".textContent") or "", [".textContent"], timeout)

    async def inner_html(self, *, timeout: float | None = None) -> str:
        return str(await self.evaluate("(element) => element.innerHTML", timeout=timeout))

    async def input_value(self, *, timeout: float | None = None) -> str | None:
        """None for a password."""
        return await self.attribute("value", timeout=timeout)

    async def get_attribute(self, name: str, *, timeout: float | None = None) -> str | None:
        """As it is written in the markup."""
        return await self.attribute(f"@{name}", timeout=timeout)

    async def attribute(self, name: str, *, timeout: float | None = None) -> str | None:
        """Any field of `browser_query`."""
        return await self._read(lambda it: m.field(it, name), [name], timeout)

    async def bounding_box(self, *, timeout: float | None = None) -> BoundsInfo | None:
        """None if it is not visible."""
        return await self._read(lambda it: it["bounds"] if m.is_visible(it) else None, [], timeout)

    async def is_visible(self) -> bool:
        """It does not wait."""
        return await self._is_now(m.is_visible)

    async def is_hidden(self) -> bool:
        return await pick(self.is_visible, lambda it: not it)

    async def is_enabled(self, *, timeout: float | None = None) -> bool:
        return await self._is(m.is_enabled, timeout)

    async def is_disabled(self, *, timeout: float | None = None) -> bool:
        return await self._is(lambda it: not m.is_enabled(it), timeout)

    async def is_editable(self, *, timeout: float | None = None) -> bool:
        return await self._is(m.is_editable, timeout)

    async def is_checked(self, *, timeout: float | None = None) -> bool:
        return await self._is(m.is_checked, timeout)

    async def _option(self, key: str, wanted: str | int, timeout: float | None) -> str:
        async def look() -> str:
            own = await self._read(lambda it: it, [], timeout)
            if own["tag"] != "select" and key != "index":
                return str(wanted)
            options = {
                "selector": f'locator("aria-ref={own["ref"]}").locator("option")',
                "fields": [".label", ".value"],
            }
            name = m.option_name((await tab.look("browser_query", options))["elements"], key, wanted)
            if name is None:
                message = f"Cannot find the option with the {key} {wanted!r} of {self}"
                raise AxleError(message, "ELEMENT_NOT_FOUND", "Look at the page")
            return name

        tab, _ = self._where()
        return await retry(tab.patience(timeout), "ELEMENT_NOT_FOUND", look)

    async def _is(self, test: Callable[[MatchInfo], bool], timeout: float | None) -> bool:
        return await self._read(test, m.STATE_FIELDS, timeout)

    async def _is_now(self, test: Callable[[MatchInfo], bool]) -> bool:
        return await pick(lambda: self._matches(m.STATE_FIELDS), lambda it: bool(it) and test(m.choose(self, it)))

    async def _read(self, convert: Callable[[MatchInfo], T], fields: list[str], timeout: float | None) -> T:
        async def look() -> T:
            return await pick(lambda: self._matches(fields), lambda it: convert(m.choose(self, it)))

        return await retry(self._where()[0].patience(timeout), "ELEMENT_NOT_FOUND", look)

    async def _count(self) -> int:
        tab, target = self._where()
        return await pick(lambda: tab.look("browser_query", {**target, "limit": 1}), lambda it: int(it["total"]))

    async def _matches(self, fields: list[str]) -> list[MatchInfo]:
        """Every match as it is now."""

        def whole(reply: dict[str, Json]) -> list[MatchInfo]:
            if reply["truncated"]:
                raise AxleError(f"Cannot list all {reply['total']} matches", "LIMIT_EXCEEDED", "Narrow the query")
            return list(reply["elements"])

        tab, target = self._where()
        return await pick(lambda: tab.look("browser_query", {**target, "fields": fields}), whole)


def _listed(texts: str | Sequence[str]) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)
