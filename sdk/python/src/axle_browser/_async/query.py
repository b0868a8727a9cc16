from __future__ import annotations

from collections.abc import AsyncIterator, Callable, Mapping
from typing import TypeVar, cast

from .._errors import AxleError
from .._values import WHOLE, Wait
from ..types import BrowserClickResult, MatchInfo
from .element import AsyncElement
from .pending import chain, pick
from .tools import AsyncTools

T = TypeVar("T")
MOST_MATCHES = 10_000


class AsyncQuery(AsyncElement[BrowserClickResult]):
    """An element that is looked for in the live page at each use. An action gives axle's report of it."""

    def __init__(self, tools: AsyncTools, target: dict[str, object], first: bool = False) -> None:
        self._tools = tools
        self._target = target
        self._first = first

    def __repr__(self) -> str:
        return f"AsyncQuery({self._target.get('selector') or self._target.get('by') or self._target.get('ref')!r})"

    @property
    def first(self) -> AsyncQuery:
        """The first match that is visible, where several would be an error."""
        return AsyncQuery(self._tools, self._target, first=True)

    async def count(self) -> int:
        total = await pick(lambda: self._tools.call("browser_query", self._target, limit=1), lambda it: it["total"])
        return min(1, int(total)) if self._first else int(total)

    async def all(self) -> list[AsyncQuery]:
        """Every match as it is now. Each goes on meaning that element."""
        if self._first:
            return [await self._narrowed()][: await self.count()]
        reply = await self._tools.call("browser_query", self._target, limit=MOST_MATCHES, max_chars=WHOLE)
        if reply["truncated"]:
            raise AxleError(f"Cannot list all {reply['total']} matches", "LIMIT_EXCEEDED", "Narrow the query")
        return [self._of(match["ref"]) for match in reply["elements"]]

    async def __aiter__(self) -> AsyncIterator[AsyncQuery]:
        for match in await self.all():  # noqa: UP028
            yield match

    def _of(self, ref: str) -> AsyncQuery:
        return AsyncQuery(self._tools, {"tab": self._target["tab"], "ref": ref})

    async def _narrowed(self) -> AsyncQuery:
        reply = await self._tools.call("browser_query", self._target, limit=20)
        while True:
            for match in reply["elements"]:
                if "hidden" not in match["states"]:
                    return self._of(match["ref"])
            if "nextCursor" not in reply:
                return AsyncQuery(self._tools, self._target)
            reply = await self._tools.call("browser_query", cursor=reply["nextCursor"])

    def _where(self) -> tuple[AsyncTools, dict[str, object]]:
        return self._tools, self._target

    async def _read(self, convert: Callable[[MatchInfo | None], T], field: str | None = None) -> T:
        if self._first:
            return await (await self._narrowed())._read(convert, field)
        return await super()._read(convert, field)

    async def _act(self, action: str, wait: Wait | None, **arguments: object) -> BrowserClickResult:
        async def conclude(evidence: object) -> BrowserClickResult:
            try:
                for step in wait.steps if wait else ():
                    await self._tools.call("browser_wait", step, tab=self._target["tab"])
            except AxleError as cause:
                message = f"The {action} was done, but the wait failed: {cause.message}"
                raise AxleError(message, cause.code, cause.hint, "done", cause.details) from cause
            return cast(BrowserClickResult, evidence)

        try:
            return await chain(lambda: self._tools.call(f"browser_{action}", {**arguments, **self._target}), conclude)
        except AxleError as error:
            # By now the matches have been waited for, and nothing has been done.
            if not self._first or error.code != "AMBIGUOUS_TARGET":
                raise
        return await (await self._narrowed())._act(action, wait, **arguments)


class AsyncFind:
    """Makes queries in one document."""

    def __init__(self, tools: AsyncTools, scope: Mapping[str, object]) -> None:
        self._tools = tools
        self._scope = scope

    def css(self, selector: str) -> AsyncQuery:
        return AsyncQuery(self._tools, {**self._scope, "selector": selector})

    def xpath(self, path: str) -> AsyncQuery:
        return self.css(path)

    def role(self, role: str, *, name: str | None = None, exact: bool = False) -> AsyncQuery:
        return self._by(role=role, name=name, exact=exact)

    def text(self, text: str, *, exact: bool = False) -> AsyncQuery:
        return self._by(text=text, exact=exact)

    def label(self, label: str, *, exact: bool = False) -> AsyncQuery:
        return self._by(label=label, exact=exact)

    def placeholder(self, placeholder: str, *, exact: bool = False) -> AsyncQuery:
        return self._by(placeholder=placeholder, exact=exact)

    def test_id(self, test_id: str) -> AsyncQuery:
        return self._by(test_id=test_id)

    def alt_text(self, text: str, *, exact: bool = False) -> AsyncQuery:
        return self._attribute("alt", text, exact)

    def title(self, text: str, *, exact: bool = False) -> AsyncQuery:
        return self._attribute("title", text, exact)

    def _by(self, **by: object) -> AsyncQuery:
        return AsyncQuery(self._tools, {**self._scope, "by": {key: by[key] for key in by if by[key] is not None}})

    def _attribute(self, name: str, text: str, exact: bool) -> AsyncQuery:
        escaped = "".join(it if it.isalnum() else f"\\{ord(it):06x} " for it in text)
        return self.css(f'[{name}="{escaped}"]' if exact else f'[{name}*="{escaped}" i]')
