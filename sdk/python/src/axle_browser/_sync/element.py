# Code generated from _async/element.py by `deno task generate`. DO NOT EDIT.
from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, Literal, TypeVar

from .._errors import no_single_match
from .._values import WHOLE, Wait
from ..types import Json, MatchInfo
from .pending import pick
from .tools import Tools

R = TypeVar("R")
T = TypeVar("T")


class Element(ABC, Generic[R]):
    """The actions and reads of one element. `R` is what an action gives."""

    @abstractmethod
    def _where(self) -> tuple[Tools, dict[str, object]]:
        """The session, and the arguments that name the element in it."""

    @abstractmethod
    def _act(self, action: str, wait: Wait | None, **arguments: object) -> R: ...

    def click(
        self, *, button: Literal["left", "right", "middle"] = "left", click_count: int = 1, wait: Wait | None = None
    ) -> R:
        return self._act("click", wait, button=button, count=click_count)

    def fill(self, text: str, *, submit: bool = False, wait: Wait | None = None) -> R:
        """Replaces the value."""
        return self._act("fill", wait, text=text, submit=submit)

    def type(self, text: str, *, submit: bool = False, wait: Wait | None = None) -> R:
        """Appends, key by key."""
        return self._act("type", wait, text=text, submit=submit)

    def clear(self, *, wait: Wait | None = None) -> R:
        return self.fill("", wait=wait)

    def press(self, key: str, *, wait: Wait | None = None) -> R:
        return self._act("press", wait, key=key)

    def select(self, values: str | list[str], *, wait: Wait | None = None) -> R:
        return self._act("select", wait, values=[values] if isinstance(values, str) else values)

    def check(self, *, wait: Wait | None = None) -> R:
        return self._act("check", wait)

    def uncheck(self, *, wait: Wait | None = None) -> R:
        return self._act("check", wait, checked=False)

    def hover(self, *, wait: Wait | None = None) -> R:
        return self._act("hover", wait)

    def scroll_into_view(self, *, wait: Wait | None = None) -> R:
        return self._act("scroll", wait)

    def text(self) -> str:
        return self._read(lambda it: self._field(it, "text") or "", "text")

    def inner_text(self) -> str:
        return self.text()

    def input_value(self) -> str | None:
        """None for a password."""
        return self.attribute("value")

    def attribute(self, name: str) -> str | None:
        return self._read(lambda it: self._field(it, name), name)

    def is_visible(self) -> bool:
        return self._read(lambda it: it is not None and "hidden" not in it["states"])

    def is_enabled(self) -> bool:
        return self._read(lambda it: it is not None and "disabled" not in it["states"])

    def is_checked(self) -> bool:
        return self._read(lambda it: it is not None and "checked" in it["states"])

    def _field(self, match: MatchInfo | None, name: str) -> str | None:
        if match is None:
            raise no_single_match(0, self, "Wait for it first")
        return match.get("fields", {}).get(name)

    def _read(self, convert: Callable[[MatchInfo | None], T], field: str | None = None) -> T:
        def only(reply: dict[str, Json]) -> T:
            if reply["total"] > 1:
                raise no_single_match(reply["total"], self, "Narrow the query")
            return convert(reply["elements"][0] if reply["elements"] else None)

        tools, target = self._where()
        return pick(
            lambda: tools.call("browser_query", target, fields=field and [field], limit=1, max_chars=WHOLE), only
        )
