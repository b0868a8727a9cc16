from __future__ import annotations

import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, cast

from .. import _unchecked as unchecked
from .. import types as t
from .._errors import AxleError
from .._options import LaunchOptions, SessionOptions, StrPath, split
from .._source import NOTHING, call_of
from .._values import WHOLE, PageView, format_of
from .client import AsyncClient
from .namespaces import AsyncCdp, AsyncNative, AsyncTabs
from .once import AsyncOnce
from .page import AsyncPage
from .pending import chain, pick
from .tools import AsyncShorthands

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

__tracebackhide__ = True

GONE = ("SESSION_NOT_FOUND", "SESSION_OWNED", "DISCONNECTED", "CLIENT_CLOSED")
"""The errors that mean there is nothing left to let go of."""


class AsyncBrowser(AsyncShorthands):
    """One session: an identity in a browser. Every call adds its id.

    Made with no arguments, it owns a private process, whose browser starts at the first use.
    """

    def __init__(
        self,
        client: AsyncClient | None = None,
        info: t.SessionsStartResult | None = None,
        options: SessionOptions | None = None,
    ) -> None:
        self._client = client or AsyncClient(private=True)
        self._owns_client = client is None
        self._on_profile = info is not None and info["kind"] == "profile"
        self._released = False
        self.session_id = info["sessionId"] if info else ""
        """Empty for a client's default session."""
        self.base_url = (options or {}).get("base_url")
        self.page = AsyncPage(self)
        """Whichever tab is active."""
        self.tabs = AsyncTabs(self)
        self.native = AsyncNative(self)
        self.cdp = AsyncCdp(self)
        self.once = AsyncOnce(self._client, options)

    @staticmethod
    async def launch(profile_id: str | None = None, **options: Unpack[LaunchOptions]) -> AsyncBrowser:
        """Starts a browser in a private process. It is temporary unless given `profile_id` or `connect`."""
        options.setdefault("private", True)
        if profile_id is None and "connect" not in options:
            options.setdefault("temporary", True)
        return await own_session(profile_id, options)

    async def call(
        self,
        tool: str,
        arguments: Mapping[str, object] | None = None,
        /,
        *,
        timeout: float | None = None,
        **more: object,
    ) -> dict[str, t.Json]:
        params = {**(arguments or {}), **more}
        params["session_id"] = params.get("session_id") or self.session_id or None
        return await self._client.call(tool, params, timeout=timeout)

    async def evaluate(
        self,
        expression: str,
        arg: object = NOTHING,
        *,
        page: str | None = None,
        timeout: float | None = None,
        **arguments: object,
    ) -> t.Json:
        """Runs JavaScript once, and gives its value. `arguments` are those of `browser_evaluate`."""
        params = {"expression": call_of(expression, arg), "tab": page, "max_chars": WHOLE, **arguments}
        return await pick(lambda: self.call("browser_evaluate", params, timeout=timeout), lambda it: it.get("value"))

    async def evaluate_preview(
        self, expression: str, *, page: str | None = None, max_chars: int | None = None, timeout: float | None = None
    ) -> t.BrowserEvaluateResult:
        """Runs JavaScript once, and cuts a large `value`, which `truncated` then says."""
        return await self.browser_evaluate(
            expression=expression, preview=True, tab=page, max_chars=max_chars, timeout=timeout
        )

    async def screenshot(
        self, path: StrPath | None = None, *, page: str | None = None, timeout: float | None = None, **arguments: object
    ) -> t.BrowserScreenshotResult:
        """Saves a picture. File roots fence in an agent, and so not a path that the program itself names."""
        params = {"tab": page, **arguments}
        try:
            shot = await self.call("browser_screenshot", params, path=path, timeout=timeout)
        except AxleError as error:
            if path is None or error.code != "PATH_NOT_ALLOWED":
                raise
            shot = await self.call("browser_screenshot", {"format": format_of(path), **params}, timeout=timeout)
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(shot["path"], path)
            shot["path"] = str(Path(path).resolve())
        return cast(t.BrowserScreenshotResult, shot)

    async def new_tab(self, url: str | None = None, *, name: str | None = None) -> t.BrowserTabsResult:
        return await self.browser_tabs(action="new", url=url, name=name)

    async def activate_tab(self, target_id: str) -> t.BrowserTabsResult:
        return await self.browser_tabs(action="switch", tab=target_id)

    async def close_tab(self, target_id: str) -> t.BrowserTabsResult:
        return await self.browser_tabs(action="close", tab=target_id)

    async def open(self, url: str, *, page: str = "default") -> PageView:
        """Goes to an address in the tab of this name, which is opened if it is new."""

        async def view(_: object) -> PageView:
            if page == "default":
                # Calls that name no page go to the active tab.
                await self.activate_tab(page)
            return await pick(
                lambda: self.browser_snapshot(tab=page, max_chars=WHOLE),
                lambda it: PageView(it["text"], it["url"], it["title"], it["refs"]),
            )

        return await chain(lambda: self.browser_navigate(url=url, tab=page), view)

    async def list_pages(self) -> list[str]:
        """The names of the tabs that have one."""
        return await pick(self.tabs, lambda it: [tab["name"] for tab in it["tabs"] if "name" in tab])

    async def close_page(self, page: str = "default") -> None:
        await self.close_tab(page)

    async def detach(self) -> None:
        """Gives up control. The window, tabs and refs stay, for any client of the host to attach."""
        await self._release("sessions_detach")

    async def close(self) -> None:
        """Closes the browser, unless this handle has already let go of it. A profile keeps its logins."""
        await self._release("sessions_close")

    async def close_browser(self) -> None:
        await self.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, failure: object, *_: object) -> None:
        if failure:
            unchecked.take(self)
        try:
            await (self.detach() if self._on_profile else self.close())
        except AxleError as error:
            if error.code not in GONE:
                raise

    async def _release(self, tool: str) -> None:
        try:
            if self.session_id and not self._released:
                await self.call(tool)
                self._released = True
        finally:
            if self._owns_client:
                await self._client.close()
        unchecked.refuse(self)


async def start_session(client: AsyncClient, profile_id: str | None, options: SessionOptions) -> AsyncBrowser:
    # The base address is the SDK's own.
    given: dict[str, t.Json] = {key: value for key, value in options.items() if key != "base_url"}
    try:
        return await pick(
            lambda: client.sessions_start(profile_id=profile_id, **given),
            lambda info: AsyncBrowser(client, info, options),
        )
    except AxleError as error:
        if error.code == "PROFILE_NOT_FOUND" and profile_id is None:
            error.hint = 'Make one with Axle().create_profile("Default", default=True), or pass temporary=True'
        raise


async def own_session(profile_id: str | None, options: LaunchOptions) -> AsyncBrowser:
    """A session with a client that ends when the session is let go of."""
    for_client, for_session = split(options)
    client = AsyncClient(**for_client)
    try:
        browser = await start_session(client, profile_id, for_session)
    except BaseException:
        await client.close()
        raise
    browser._owns_client = True
    return browser
