# Code generated from _async/page.py by `deno task generate`. DO NOT EDIT.
from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Literal, cast

from .._comparing import MASK, address_test
from .._errors import AxleError, no_single_match
from .._link import Link
from .._options import StrPath
from .._source import NOTHING, Words, call_of, literal
from .._values import WHOLE, ElementState, LoadState, SnapshotSpec
from ..types import BrowserFramesResult, BrowserNavigateResult, FrameInfo, Json
from .find import Find
from .finder import Finder
from .pending import pick
from .query import Query
from .snapshot import Snapshot
from .tab import Dialog, Tab, retry

if TYPE_CHECKING:
    from .browser import Browser

__tracebackhide__ = True

WAIT_MS = 30_000
ReadFormat = Literal["markdown", "text", "html", "outline", "sections", "csv", "json", "metadata", "links"]


class Frame(Finder):
    """One document: a tab's own, or a frame's."""

    def __init__(self, browser: Browser, tab: str | Tab | None = None, frame_id: str | None = None) -> None:
        self._tools = browser
        self._tab = tab if isinstance(tab, Tab) else Tab(browser, tab)
        self.tab = self._tab.id
        self.frame_id = frame_id
        self.url = Address(self)
        self.find = Find(self._tab, frame_id)
        self.frames = Frames(self._tab)

    def _follow(self, link: str) -> Query:
        return Query(self._tab, self.frame_id, link)

    def row(self, text: str) -> Row:
        """As in `row("Ann").get_by_role("button")`, for the row, card or other record that holds this text."""
        return Row(self, text)

    def observe(self, spec: SnapshotSpec | None = None) -> Snapshot:
        """Takes a whole snapshot, of controls only unless `spec` says otherwise."""
        used = spec or SnapshotSpec()
        return pick(
            lambda: self._tools.browser_snapshot(
                tab=self.tab,
                frame_id=self.frame_id,
                selector=used.selector or ("body" if self.frame_id else None),
                mode="interactive" if used.interactive else "compact",
                urls=used.urls,
                max_chars=WHOLE,
            ),
            lambda reply: Snapshot.of(self, used, reply),
        )

    def read(self, format: ReadFormat = "markdown") -> str:
        text: str = pick(
            lambda: self._tools.browser_read(tab=self.tab, frame_id=self.frame_id, format=format, max_chars=WHOLE),
            lambda it: it["text"],
        )
        return text

    def content(self) -> str:
        return self.read("html")

    def set_content(self, html: str) -> None:
        """Replaces the document, and keeps its address."""
        self.evaluate(f"document.open(); document.write({json.dumps(html)}); document.close()")

    def title(self) -> str:
        return self._place("title")

    def evaluate(
        self,
        expression: str,
        arg: object = NOTHING,
        *,
        world: Literal["main", "isolated"] | None = None,
        timeout: float | None = None,
    ) -> Json:
        """Runs an expression in the page, or a function with an argument that JSON can carry."""
        arguments = {"frame_id": self.frame_id, "expression": call_of(expression, arg), "world": world}
        return self._tab.evaluate(arguments, timeout)

    def wait_for_text(self, text: str, *, timeout: float | None = None, timeout_ms: int | None = None) -> None:
        self._wait(timeout, text=text, timeout_ms=timeout_ms)

    def wait_for_url(self, glob: Words, *, timeout: float | None = None, timeout_ms: int | None = None) -> None:
        """The whole address or its path, a glob for the whole address, or a pattern."""
        if not isinstance(glob, str):
            return self._wait(timeout, expression=f"{literal(glob)}.test(location.href)", timeout_ms=timeout_ms)
        if "*" in glob:
            return self._wait(timeout, url=glob, timeout_ms=timeout_ms)
        whole = glob and self._tab.address(glob)
        test = address_test(whole, False)
        # Only the page knows what is masked.
        is_there = f"[location.href, location.href.replace(location.origin, '')].includes({literal(whole)})"

        def look() -> None:
            url = self.url()
            if not (self.evaluate(is_there, world="isolated") if MASK in url else test(url)):
                message = f"Gave up waiting for the address {MASK if MASK in url else glob}: it is {url}"
                raise AxleError(message, "TIMEOUT", "Look at the page")

        limit = self._tab.patience(timeout if timeout_ms is None else timeout_ms)
        retry(WAIT_MS if limit is None else limit, "TIMEOUT", look)

    def wait_for_load(
        self, state: LoadState = "load", *, timeout: float | None = None, timeout_ms: int | None = None
    ) -> None:
        self._wait(timeout, load=state, timeout_ms=timeout_ms)

    wait_for_load_state = wait_for_load

    def wait_for_selector(
        self,
        selector: str,
        *,
        state: ElementState = "visible",
        timeout: float | None = None,
        timeout_ms: int | None = None,
    ) -> None:
        self._wait(timeout, selector=selector, state=state, timeout_ms=timeout_ms)

    def wait_for_function(
        self, expression: str, *, arg: object = NOTHING, timeout: float | None = None, timeout_ms: int | None = None
    ) -> None:
        self._wait(timeout, expression=call_of(expression, arg), timeout_ms=timeout_ms)

    def wait_for_timeout(self, timeout: float) -> None:
        Link.sleep(timeout / 1000)

    def _wait(self, timeout: float | None, **conditions: object) -> None:
        self._tab.call("browser_wait", {"frame_id": self.frame_id, **conditions}, timeout)

    def _place(self, part: Literal["url", "title"]) -> str:
        if self.frame_id:
            return str(self.evaluate("location.href" if part == "url" else "document.title", world="isolated"))
        value: str = pick(lambda: self._tab.look("browser_info", {"limit": 0}), lambda it: it[part])
        return value


class Row(Finder):
    """Finds elements in the record that holds a text."""

    def __init__(self, frame: Frame, text: str) -> None:
        self._frame = frame
        self._text = text

    def _follow(self, link: str) -> Query:
        return self._frame._follow(link).row(self._text)


class Page(Frame):
    """One tab, or whichever is active."""

    @property
    def keyboard(self) -> Keyboard:
        return Keyboard(self._tab)

    def goto(
        self, url: str, *, wait_until: LoadState | None = None, timeout: float | None = None
    ) -> BrowserNavigateResult:
        """A relative address starts from the session's `base_url`."""
        return self._navigate(timeout, url=self._tab.address(url), wait_until=wait_until)

    def back(self, *, timeout: float | None = None) -> BrowserNavigateResult:
        return self._navigate(timeout, action="back")

    def forward(self, *, timeout: float | None = None) -> BrowserNavigateResult:
        return self._navigate(timeout, action="forward")

    def reload(self, *, timeout: float | None = None) -> BrowserNavigateResult:
        return self._navigate(timeout, action="reload")

    open, go_back, go_forward = goto, back, forward

    def screenshot(
        self, path: StrPath | None = None, *, full_page: bool = False, timeout: float | None = None
    ) -> bytes:
        """The picture, as PNG. With a `path`, it is also written there, in the format that its ending names."""
        return self._tab.picture({"full_page": full_page}, path, timeout)

    def set_viewport_size(self, size: Mapping[str, int]) -> None:
        self._tab.call("browser_emulate", {"viewport": size})

    def set_default_timeout(self, timeout: float) -> None:
        """In milliseconds, for each action, read and wait that gives none."""
        self._tab.timeout = timeout

    def on(self, event: Literal["dialog"], listener: Callable[[Dialog], object]) -> None:
        """Hears of each dialog that this page's calls meet. With no listener, a dialog stays open."""
        self._tab.listeners_of(event)[listener] = False

    def once(self, event: Literal["dialog"], listener: Callable[[Dialog], object]) -> None:
        self._tab.listeners_of(event)[listener] = True

    def remove_listener(self, event: Literal["dialog"], listener: Callable[[Dialog], object]) -> None:
        self._tab.listeners_of(event).pop(listener, None)

    def _navigate(self, timeout: float | None, **arguments: object) -> BrowserNavigateResult:
        return cast(BrowserNavigateResult, self._tab.call("browser_navigate", arguments, timeout))


class Keyboard:
    """Sends keys to whatever has the focus."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab

    def press(self, key: str, *, timeout: float | None = None) -> None:
        self._tab.call("browser_press", {"key": key}, timeout)

    def type(self, text: str, *, timeout: float | None = None) -> None:
        self._tab.call("browser_type", {"text": text}, timeout)


class Address:
    """A frame's `url`. Playwright's is a property, and a comparison with a method would always say "unequal"."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame

    def __call__(self) -> str:
        return self._frame._place("url")

    def __eq__(self, _: object) -> bool:
        raise TypeError("url is a method: call it, or use expect(page).to_have_url")


class Frames:
    """A tab's frames."""

    def __init__(self, tab: Tab) -> None:
        self._tab = tab

    def tree(self) -> list[FrameInfo]:
        """Every frame, the tab's own first, each with its `parentId` and `depth`."""
        return pick(self._list, lambda it: it["frames"])

    def get(
        self, id: str | None = None, *, name: str | None = None, url: str | None = None, selector: str | None = None
    ) -> Frame:
        """The one child frame with this id, this name, an address that contains `url`, or its element at `selector`."""

        def choose(reply: BrowserFramesResult) -> Frame:
            found = [
                frame["frameId"]
                for frame in (reply["frames"][:1] if selector else reply["frames"][1:])
                if id in (None, frame["frameId"]) and name in (None, frame["name"]) and (url or "") in frame["url"]
            ]
            if len(found) != 1:
                raise no_single_match(len(found), f"the frame {id or name or url}", "List them with frames.tree()")
            return Frame(self._tab.browser, self._tab, found[0])

        return pick(lambda: self._list(selector), choose)

    def _list(self, selector: str | None = None) -> BrowserFramesResult:
        return self._tab.browser.browser_frames(tab=self._tab.id, selector=selector)
