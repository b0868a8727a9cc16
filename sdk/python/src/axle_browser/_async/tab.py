from __future__ import annotations

import json
import math
import time
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urljoin

from .._errors import AxleError
from .._link import AsyncLink
from .._options import StrPath
from .._values import WHOLE, format_of
from ..types import Json
from .pending import chain, pick

if TYPE_CHECKING:
    from .browser import AsyncBrowser

__tracebackhide__ = True

T = TypeVar("T")
PATIENCE_MS, LONGEST_MS = 5000, 600_000
FIRST_PAUSE, LONGEST_PAUSE = 0.02, 0.25


def limit_of(timeout: float) -> int:
    """In milliseconds. 0 is as long as axle allows."""
    if not timeout >= 0:
        raise ValueError("timeout is a number of milliseconds")
    return math.ceil(min(timeout, LONGEST_MS)) or LONGEST_MS


async def retry(timeout: float | None, code: str, look: Callable[[], Awaitable[T]]) -> T:
    """Looks again for as long as that fails with `code`. Each look is a call of its own."""
    end = time.monotonic() + limit_of(PATIENCE_MS if timeout is None else timeout) / 1000
    pause = FIRST_PAUSE
    while True:
        try:
            return await look()
        except AxleError as error:
            if error.code != code or time.monotonic() >= end:
                raise
        await AsyncLink.sleep(max(0, min(pause, end - time.monotonic())))
        pause = min(2 * pause, LONGEST_PAUSE)


class AsyncDialog:
    """An alert, a confirm, a prompt or a page's question before it is left."""

    def __init__(self, tab: AsyncTab, asked: Mapping[str, Json], tab_id: str | None) -> None:
        self._tab = tab
        self._tab_id = tab_id
        self.type: str = asked["type"]
        self.message: str = asked["message"]
        self.default_value: str = asked.get("defaultValue", "")

    async def accept(self, prompt_text: str | None = None) -> None:
        await self._tab.call("browser_dialog", {"action": "accept", "text": prompt_text, "tab": self._tab_id})

    async def dismiss(self) -> None:
        await self._tab.call("browser_dialog", {"action": "dismiss", "tab": self._tab_id})


class AsyncTab:
    """What a page, its frames and their elements share: the way to axle, the time-out and who hears of dialogs."""

    def __init__(self, browser: AsyncBrowser, id: str | None) -> None:
        self.browser = browser
        self.id = id
        self.timeout: float | None = None
        self._listeners: dict[Callable[[AsyncDialog], object], bool] = {}
        self._last_asked: float | None = None

    def listeners_of(self, event: str) -> dict[Callable[[AsyncDialog], object], bool]:
        """Each with whether it hears only once."""
        if event != "dialog":
            hint = "The one event is dialog. An action waits for what it causes, and its result names that"
            raise AxleError(f"Cannot listen for {event!r}", "INVALID_PARAMETER", hint)
        return self._listeners

    def address(self, url: str) -> str:
        base = self.browser.base_url
        return urljoin(base, url) if base and "://" not in url.partition("?")[0] else url

    def patience(self, timeout: float | None) -> float | None:
        return self.timeout if timeout is None else timeout

    async def call(self, tool: str, arguments: Mapping[str, object], timeout: float | None = None) -> dict[str, Json]:
        timeout = self.patience(timeout)
        if timeout is not None and arguments.get("timeout_ms") is None:
            arguments = {**arguments, "timeout_ms": limit_of(timeout)}
        return await self._send(tool, arguments)

    async def look(self, tool: str, arguments: Mapping[str, object]) -> dict[str, Json]:
        """A whole read, under axle's own deadline, as it may be one of many in a wait."""
        return await self._send(tool, {**arguments, "detail": "whole"})

    async def evaluate(self, arguments: Mapping[str, object], timeout: float | None) -> Json:
        whole = {**arguments, "max_chars": WHOLE}
        return await pick(lambda: self.call("browser_evaluate", whole, timeout), lambda it: it.get("value"))

    async def masked(self, texts: list[str]) -> list[str]:
        """These texts as axle would give them, or none if it cannot say. The page's own scripts do not see them."""
        try:
            return list(await self.evaluate({"expression": json.dumps(texts), "world": "isolated"}, PATIENCE_MS))
        except AxleError:
            return []

    async def picture(self, arguments: Mapping[str, object], path: StrPath | None, timeout: float | None) -> bytes:
        def keep(shot: dict[str, Json]) -> bytes:
            picture = Path(shot["path"]).read_bytes()
            Path(shot["path"]).unlink()
            if path is not None:
                Path(path).parent.mkdir(parents=True, exist_ok=True)
                Path(path).write_bytes(picture)
            return picture

        given = {**arguments, "format": format_of(path)}
        return await pick(lambda: self.call("browser_screenshot", given, timeout), keep)

    async def _send(self, tool: str, arguments: Mapping[str, object]) -> dict[str, Json]:
        async def answer(reply: dict[str, Json]) -> dict[str, Json]:
            if "dialog" in reply:
                ways = [it["args"] for it in reply.get("nextActions", ()) if it["tool"] == "browser_dialog"]
                await self._ask(reply["dialog"], ways[0].get("tab") if ways else None)
            return reply

        async def send() -> dict[str, Json]:
            return await self.browser.call(tool, {"tab": self.id, **arguments})

        try:
            return await chain(send, answer)
        except AxleError as error:
            asked = error.code == "DIALOG_OPEN" and error.details.get("dialog")
            if not asked or not await self._ask(asked, error.details.get("tab")):
                raise
            if error.outcome != "not_done":
                error.hint = "Its listeners have heard of it. Open a dialog with an action, such as click"
                raise
        return await chain(send, answer)

    async def _ask(self, asked: Mapping[str, Json], tab_id: str | None) -> bool:
        """Several calls may meet one dialog, whose listeners hear of it once. Gives whether any has."""
        if asked["timestamp"] == self._last_asked:
            return True
        listeners = list(self._listeners)
        if not listeners:
            return False
        self._last_asked = asked["timestamp"]
        self._listeners = {it: is_once for it, is_once in self._listeners.items() if not is_once}
        for listener in listeners:
            await AsyncLink.finish(listener(AsyncDialog(self, asked, tab_id or self.id)))
        return True
