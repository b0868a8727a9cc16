# Code generated from _async/once.py by `deno task generate`. DO NOT EDIT.
from __future__ import annotations

import contextlib
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from .._errors import AxleError
from .._options import SessionOptions
from .._values import WHOLE, PageContent
from ..types import Json
from .client import Client

T = TypeVar("T")
FENCES = ("allowed_domains", "blocked_domains", "trust", "sandbox")


class Once:
    """Calls that each open an address in a fresh temporary session, and then close it.

    A session's `once` keeps the fences that it was started with, and takes a missing `url` from its last `goto`.
    """

    def __init__(self, client: Client | None = None, options: SessionOptions | None = None) -> None:
        self._client = client
        self._fences = {key: value for key, value in (options or {}).items() if key in FENCES}
        self._url: str | None = None

    def goto(self, url: str) -> PageContent:
        def read(client: Client, session: str) -> PageContent:
            page = client.browser_read(session_id=session, format="text", max_chars=WHOLE)
            info = client.browser_info(session_id=session, limit=10_000, max_chars=WHOLE)
            return PageContent(page["title"], page["url"], page["text"], info["links"])

        content = self._visit(url, read)
        if self._client:
            self._url = url
        return content

    def screenshot(self, url: str | None = None, *, full_page: bool = False) -> bytes:
        """The picture, as PNG."""

        def shoot(client: Client, session: str) -> bytes:
            shot = client.browser_screenshot(session_id=session, format="png", full_page=full_page)
            return Path(shot["path"]).read_bytes()

        return self._visit(url, shoot)

    def evaluate(self, expression: str, url: str | None = None) -> Json:
        def run(client: Client, session: str) -> Json:
            reply = client.browser_evaluate(session_id=session, expression=expression, max_chars=WHOLE)
            return reply.get("value")

        return self._visit(url, run)

    def _visit(self, url: str | None, work: Callable[[Client, str], T]) -> T:
        url = url or self._url
        if url is None:
            raise AxleError("Cannot tell which page to open", "INVALID_PARAMETER", "Give url")
        if self._client is None:
            with tempfile.TemporaryDirectory() as folder:
                with Client(private=True, artifact_dir=folder) as client:
                    return Once(client)._visit(url, work)
        session = (self._client.call("sessions_start", self._fences, temporary=True))["sessionId"]
        try:
            self._client.browser_navigate(session_id=session, url=url)
            return work(self._client, session)
        finally:
            # A failure here would hide the work's own.
            with contextlib.suppress(AxleError):
                self._client.sessions_close(session_id=session)
