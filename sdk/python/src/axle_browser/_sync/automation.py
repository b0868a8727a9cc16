# Code generated from _async/automation.py by `deno task generate`. DO NOT EDIT.
"""Named actions and one state dictionary, for agent frameworks."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from .._actions import ACTIONS, SEARCH_URL, call_of
from .._errors import AxleError
from .._options import LaunchOptions, split
from ..types import Json
from .axle import Axle
from .browser import GONE, Browser
from .pending import chain

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack

BUDGET = 20_000
HELP = f"Name an element by a ref from interactive_elements, or by a selector. Actions: {', '.join(ACTIONS)}"


class BrowserAutomation:
    """Works on a profile, the default one unless told otherwise, or attaches `session_id`."""

    def __init__(
        self,
        profile_id: str | None = None,
        *,
        session_id: str | None = None,
        search_url: str = SEARCH_URL,
        **options: Unpack[LaunchOptions],
    ) -> None:
        if profile_id and session_id:
            raise AxleError("Cannot use both profile_id and session_id", "INVALID_PARAMETER", "Give one")
        for_client, self._options = split(options)
        self._profile_id = profile_id
        self._session_id = session_id
        self._search_url = search_url
        self._browser: Browser | None = None
        self.api = Axle(**for_client)

    def session(self) -> Browser:
        """The session, which starts or is attached at the first use."""
        if self._browser is None:
            if self._session_id:
                self._browser = self.api.attach(self._session_id)
            else:
                self._browser = self.api.start(self._profile_id, **self._options)
        return self._browser

    def execute(self, action: str, **arguments: Json) -> dict[str, Json]:
        """Does one action, once. One that changes the page answers with an observation of it too."""
        call = call_of(action, arguments, self._search_url)
        if action == "tools":
            return {"tools": self.api.tools()}
        tools = self.api if action == "profiles" else self.session()

        def report(result: dict[str, Json]) -> dict[str, Json]:
            if not call.observes:
                return {**result, "goal": arguments["goal"]} if "goal" in arguments else result
            try:
                seen = {"observationStatus": "captured", "observation": self.get_current_state()}
            except AxleError as error:
                seen = {"observationStatus": "unavailable", "observationError": self.describe_error(error)}
            return {
                "action": action,
                "operationStatus": "returned",
                "operationResult": result,
                "businessOutcome": "not_verified",
                "hint": "The action ran. Judge its effect from the page before repeating it",
                **seen,
            }

        return chain(lambda: tools.call(call.tool, call.arguments), report)

    def get_current_state(self) -> dict[str, Json]:
        """Observes the live page. `interactive_elements` is a snapshot's whole reply, as a JSON string."""
        browser = self.session()
        snapshot = browser.snapshot(max_chars=BUDGET)
        return {
            "url": snapshot["url"],
            "title": snapshot["title"],
            "session_id": browser.session_id,
            "tabs": (browser.tabs())["tabs"],
            "interactive_elements": json.dumps(snapshot, ensure_ascii=False),
            "page_content": (browser.read(max_chars=BUDGET))["text"],
            "help": HELP,
        }

    @staticmethod
    def describe_error(error: BaseException) -> dict[str, Json]:
        known = error if isinstance(error, AxleError) else AxleError(str(error), "EXECUTION_ERROR", outcome="unknown")
        return {key: getattr(known, key) for key in ("code", "message", "hint", "outcome", "details")}

    def close(self) -> None:
        """Disconnects, and keeps the window unless it made a temporary session."""
        try:
            if self._browser and self._session_id:
                self._browser.detach()
        except AxleError as error:
            if error.code not in GONE:
                raise
        finally:
            self.api.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
