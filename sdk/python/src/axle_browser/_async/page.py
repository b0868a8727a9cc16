from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Literal, cast

from .._comparing import MASK, address_test
from .._errors import AxleError, no_single_match
from .._link import AsyncLink
from .._options import StrPath
from .._source import NOTHING, Words, call_of, literal
from .._values import WHOLE, ElementState, LoadState, SnapshotSpec
from ..types import BrowserFramesResult, BrowserNavigateResult, FrameInfo, Json
from .find import AsyncFind
from .finder import AsyncFinder
from .pending import pick
from .query import AsyncQuery
from .snapshot import AsyncSnapshot
from .tab import AsyncDialog, AsyncTab, retry

if TYPE_CHECKING:
    from .browser import AsyncBrowser

__tracebackhide__ = True

WAIT_MS = 30_000
ReadFormat = Literal["markdown", "text", "html", "outline", "sections", "csv", "json", "metadata", "links"]


class AsyncFrame(AsyncFinder):
    """One document: a tab's own, or a frame's."""

    def __init__(self, browser: AsyncBrowser, tab: str | AsyncTab | None = None, frame_id: str | None = None) -> None:
        self._tools = browser
        self._tab = tab if isinstance(tab, AsyncTab) else AsyncTab(browser, tab)
        self.tab = self._tab.id
        self.frame_id = frame_id
        self.url = AsyncAddress(self)
        self.find = AsyncFind(self._tab, frame_id)
        self.frames = AsyncFrames(self._tab)

    def _follow(self, link: str) -> AsyncQuery:
        return AsyncQuery(self._tab, self.frame_id, link)

    def row(self, text: str) -> AsyncRow:
        """As in `row("Ann").get_by_role("button")`, for the row, card or other record that holds this text."""
        return AsyncRow(self, text)

    async def observe(self, spec: SnapshotSpec | None = None) -> AsyncSnapshot:
        """Takes a whole snapshot, of controls only unless `spec` says otherwise."""
        used = spec or SnapshotSpec()
        return await pick(
            lambda: self._tools.browser_snapshot(
                tab=self.tab,
                frame_id=self.frame_id,
                selector=used.selector or ("body" if self.frame_id else None),
                mode="interactive" if used.interactive else "compact",
                urls=used.urls,
                max_chars=WHOLE,
            ),
            lambda reply: AsyncSnapshot.of(self, used, reply),
        )

    async def read(self, format: ReadFormat = "markdown") -> str:
        text: str = await pick(
            lambda: self._tools.browser_read(tab=self.tab, frame_id=self.frame_id, format=format, max_chars=WHOLE),
            lambda it: it["text"],
        )
        return text

    async def content(self) -> str:
        return await self.read("html")

    async def set_content(self, html: str) -> None:
        """Replaces the document, and keeps its address."""
        await self.evaluate(f"document.open(); document.write({json.dumps(html)}); document.close()")

    async def title(self) -> str:
        return await self._place("title")

    async def evaluate(
        self,
        expression: str,
        arg: object = NOTHING,
        *,
        world: Literal["main", "isolated"] | None = None,
        timeout: float | None = None,
    ) -> Json:
        """Runs an expression in the page, or a function with an argument that JSON can carry."""
        arguments = {"frame_id": self.frame_id, "expression": call_of(expression, arg), "world": world}
        return await self._tab.evaluate(arguments, timeout)

    async def wait_for_text(self, text: str, *, timeout: float | None = None, timeout_ms: int | None = None) -> None:
        await self._wait(timeout, text=text, timeout_ms=timeout_ms)

    async def wait_for_url(self, glob: Words, *, timeout: float | None = None, timeout_ms: int | None = None) -> None:
        """The whole address or its path, a glob for the whole address, or a pattern."""
        if not isinstance(glob, str):
            return await self._wait(timeout, expression=f"{literal(glob)}.test(location.href)", timeout_ms=timeout_ms)
        if "*" in glob:
            return await self._wait(timeout, url=glob, timeout_ms=timeout_ms)
        whole = glob and self._tab.address(glob)
        test = address_test(whole, False)
        # Only the page knows what is masked.
        is_there = f"[location.href, location.href.replace(location.origin, '')].includes({literal(whole)})"

        async def look() -> None:
            url = await self.url()
            if not (await self.evaluate(is_there, world="isolated") if MASK in url else test(url)):
                message = f"Gave up waiting for the address {MASK if MASK in url else glob}: it is {url}"
                raise AxleError(message, "TIMEOUT", "Look at the page")

        limit = self._tab.patience(timeout if timeout_ms is None else timeout_ms)
        await retry(WAIT_MS if limit is None else limit, "TIMEOUT", look)

    async def wait_for_load(
        self, state: LoadState = "load", *, timeout: float | None = None, timeout_ms: int | None = None
    ) -> None:
        await self._wait(timeout, load=state, timeout_ms=timeout_ms)

    wait_for_load_state = wait_for_load

    async def wait_for_selector(
        self,
        selector: str,
        *,
        state: ElementState = "visible",
        timeout: float | None = None,
        timeout_ms: int | None = None,
    ) -> None:
        await self._wait(timeout, selector=selector, state=state, timeout_ms=timeout_ms)

    async def wait_for_function(
        self, expression: str, *, arg: object = NOTHING, timeout: float | None = None, timeout_ms: int | None = None
    ) -> None:
        await self._wait(timeout, expression=call_of(expression, arg), timeout_ms=timeout_ms)

    async def wait_for_timeout(self, timeout: float) -> None:
        await AsyncLink.sleep(timeout / 1000)

    async def _wait(self, timeout: float | None, **conditions: object) -> None:
        await self._tab.call("browser_wait", {"frame_id": self.frame_id, **conditions}, timeout)

    async def _place(self, part: Literal["url", "title"]) -> str:
        if self.frame_id:
            return str(await self.evaluate("location.href" if part == "url" else "document.title", world="isolated"))
        value: str = await pick(lambda: self._tab.look("browser_info", {"limit": 0}), lambda it: it[part])
        return value


class AsyncRow(AsyncFinder):
    """Finds elements in the record that holds a text."""

    def __init__(self, frame: AsyncFrame, text: str) -> None:
        self._frame = frame
        self._text = text

    def _follow(self, link: str) -> AsyncQuery:
        return self._frame._follow(link).row(self._text)


class AsyncPage(AsyncFrame):
    """One tab, or whichever is active."""

    @property
    def keyboard(self) -> AsyncKeyboard:
        return AsyncKeyboard(self._tab)

    async def goto(
        self, url: str, *, wait_until: LoadState | None = None, timeout: float | None = None
    ) -> BrowserNavigateResult:
        """A relative address starts from the session's `base_url`."""
        return await self._navigate(timeout, url=self._tab.address(url), wait_until=wait_until)

    async def back(self, *, timeout: float | None = None) -> BrowserNavigateResult:
        return await self._navigate(timeout, action="back")

    async def forward(self, *, timeout: float | None = None) -> BrowserNavigateResult:
        return await self._navigate(timeout, action="forward")

    async def reload(self, *, timeout: float | None = None) -> BrowserNavigateResult:
        return await self._navigate(timeout, action="reload")

    open, go_back, go_forward = goto, back, forward

    async def screenshot(
        self, path: StrPath | None = None, *, full_page: bool = False, timeout: float | None = None
    ) -> bytes:
        """The picture, as PNG. With a `path`, it is also written there, in the format that its ending names."""
        return await self._tab.picture({"full_page": full_page}, path, timeout)

    async def set_viewport_size(self, size: Mapping[str, int]) -> None:
        await self._tab.call("browser_emulate", {"viewport": size})

    def set_default_timeout(self, timeout: float) -> None:
        """In milliseconds, for each action, read and wait that gives none."""
        self._tab.timeout = timeout

    def on(self, event: Literal["dialog"], listener: Callable[[AsyncDialog], object]) -> None:
        """Hears of each dialog that this page's calls meet. With no listener, a dialog stays open."""
        self._tab.listeners_of(event)[listener] = False

    def once(self, event: Literal["dialog"], listener: Callable[[AsyncDialog], object]) -> None:
        self._tab.listeners_of(event)[listener] = True

    def remove_listener(self, event: Literal["dialog"], listener: Callable[[AsyncDialog], object]) -> None:
        self._tab.listeners_of(event).pop(listener, None)

    async def _navigate(self, timeout: float | None, **arguments: object) -> BrowserNavigateResult:
        return cast(BrowserNavigateResult, await self._tab.call("browser_navigate", arguments, timeout))


class AsyncKeyboard:
    """Sends keys to whatever has the focus."""

    def __init__(self, tab: AsyncTab) -> None:
        self._tab = tab

    async def press(self, key: str, *, timeout: float | None = None) -> None:
        await self._tab.call("browser_press", {"key": key}, timeout)

    async def type(self, text: str, *, timeout: float | None = None) -> None:
        await self._tab.call("browser_type", {"text": text}, timeout)


class AsyncAddress:
    """A frame's `url`. Playwright's is a property, and a comparison with a method would always say "unequal"."""

    def __init__(self, frame: AsyncFrame) -> None:
        self._frame = frame

    async def __call__(self) -> str:
        return await self._frame._place("url")

    def __eq__(self, _: object) -> bool:
        raise TypeError("url is a method: call it, or use expect(page).to_have_url")


class AsyncFrames:
    """A tab's frames."""

    def __init__(self, tab: AsyncTab) -> None:
        self._tab = tab

    async def tree(self) -> list[FrameInfo]:
        """Every frame, the tab's own first, each with its `parentId` and `depth`."""
        return await pick(self._list, lambda it: it["frames"])

    async def get(
        self, id: str | None = None, *, name: str | None = None, url: str | None = None, selector: str | None = None
    ) -> AsyncFrame:
        """The one child frame with this id, this name, an address that contains `url`, or its element at `selector`."""

        def choose(reply: BrowserFramesResult) -> AsyncFrame:
            found = [
                frame["frameId"]
                for frame in (reply["frames"][:1] if selector else reply["frames"][1:])
                if id in (None, frame["frameId"]) and name in (None, frame["name"]) and (url or "") in frame["url"]
            ]
            if len(found) != 1:
                raise no_single_match(len(found), f"the frame {id or name or url}", "List them with frames.tree()")
            return AsyncFrame(self._tab.browser, self._tab, found[0])

        return await pick(lambda: self._list(selector), choose)

    async def _list(self, selector: str | None = None) -> BrowserFramesResult:
        return await self._tab.browser.browser_frames(tab=self._tab.id, selector=selector)
