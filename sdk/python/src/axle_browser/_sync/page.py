# Code generated from _async/page.py by `deno task generate`. DO NOT EDIT.
from __future__ import annotations

import json
from pathlib import Path
from typing import Literal

from .._errors import no_single_match
from .._options import StrPath
from .._values import WHOLE, ElementState, LoadState, SnapshotSpec, format_of
from ..types import BrowserFramesResult, BrowserNavigateResult, FrameInfo, Json
from .pending import pick
from .query import Find
from .snapshot import Snapshot
from .tools import Tools

ReadFormat = Literal["markdown", "text", "html", "outline", "sections", "csv", "json", "metadata", "links"]


class Frame:
    """One document: a tab's own, or a frame's."""

    def __init__(self, tools: Tools, tab: str | None = None, frame_id: str | None = None) -> None:
        self._tools = tools
        self._scope = {"tab": tab, "frame_id": frame_id}
        self.tab = tab
        self.frame_id = frame_id
        self.find = Find(tools, self._scope)
        self.frames = Frames(tools, tab)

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

    def url(self) -> str:
        return self._place("url")

    def evaluate(self, expression: str, *, world: Literal["main", "isolated"] | None = None) -> Json:
        return pick(
            lambda: self._tools.browser_evaluate(
                tab=self.tab, frame_id=self.frame_id, expression=expression, world=world, max_chars=WHOLE
            ),
            lambda it: it.get("value"),
        )

    def wait_for_text(self, text: str, *, timeout_ms: int | None = None) -> None:
        self._wait(text=text, timeout_ms=timeout_ms)

    def wait_for_url(self, glob: str, *, timeout_ms: int | None = None) -> None:
        self._wait(url=glob, timeout_ms=timeout_ms)

    def wait_for_load(self, state: LoadState = "load", *, timeout_ms: int | None = None) -> None:
        self._wait(load=state, timeout_ms=timeout_ms)

    def wait_for_selector(
        self, selector: str, *, state: ElementState = "visible", timeout_ms: int | None = None
    ) -> None:
        self._wait(selector=selector, state=state, timeout_ms=timeout_ms)

    def wait_for_function(self, expression: str, *, timeout_ms: int | None = None) -> None:
        self._wait(expression=expression, timeout_ms=timeout_ms)

    def _wait(self, **conditions: object) -> None:
        self._tools.call("browser_wait", {**self._scope, **conditions})

    def _place(self, part: Literal["url", "title"]) -> str:
        if self.frame_id:
            return str(self.evaluate("location.href" if part == "url" else "document.title", world="isolated"))
        value: str = pick(
            lambda: self._tools.browser_info(tab=self.tab, limit=0, max_chars=WHOLE), lambda it: it[part]
        )
        return value


class Page(Frame):
    """One tab, or whichever is active."""

    def open(self, url: str, *, wait_until: LoadState | None = None) -> BrowserNavigateResult:
        return self._tools.browser_navigate(tab=self.tab, url=url, wait_until=wait_until)

    def screenshot(self, path: StrPath | None = None, *, full_page: bool = False) -> bytes:
        """The picture, as PNG. With a `path`, it is also written there, in the format that its ending names."""
        shot = self._tools.call("browser_screenshot", tab=self.tab, full_page=full_page, format=format_of(path))
        picture = Path(shot["path"]).read_bytes()
        Path(shot["path"]).unlink()
        if path is not None:
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            Path(path).write_bytes(picture)
        return picture

    def back(self) -> BrowserNavigateResult:
        return self._tools.browser_navigate(tab=self.tab, action="back")

    def forward(self) -> BrowserNavigateResult:
        return self._tools.browser_navigate(tab=self.tab, action="forward")

    def reload(self) -> BrowserNavigateResult:
        return self._tools.browser_navigate(tab=self.tab, action="reload")


class Frames:
    """A tab's frames."""

    def __init__(self, tools: Tools, tab: str | None) -> None:
        self._tools = tools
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
            return Frame(self._tools, self._tab, found[0])

        return pick(lambda: self._list(selector), choose)

    def _list(self, selector: str | None = None) -> BrowserFramesResult:
        return self._tools.browser_frames(tab=self._tab, selector=selector, max_chars=WHOLE)
