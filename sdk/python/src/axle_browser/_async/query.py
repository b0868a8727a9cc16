from __future__ import annotations

from collections.abc import Mapping

from .._errors import AxleError
from .._values import Wait
from .element import AsyncElement
from .pending import chain, pick
from .tools import AsyncTools


class AsyncQuery(AsyncElement["AsyncQuery"]):
    """An element that is looked for in the live page at each use. Its actions give the query itself."""

    def __init__(self, tools: AsyncTools, target: dict[str, object]) -> None:
        self._tools = tools
        self._target = target

    def __repr__(self) -> str:
        return f"AsyncQuery({self._target.get('selector') or self._target.get('by')!r})"

    async def count(self) -> int:
        return await pick(lambda: self._tools.call("browser_query", self._target, limit=1), lambda it: int(it["total"]))

    def _where(self) -> tuple[AsyncTools, dict[str, object]]:
        return self._tools, self._target

    async def _act(self, action: str, wait: Wait | None, **arguments: object) -> AsyncQuery:
        async def conclude(_: object) -> AsyncQuery:
            try:
                for step in wait.steps if wait else ():
                    await self._tools.call("browser_wait", step, tab=self._target["tab"])
            except AxleError as cause:
                message = f"The {action} was done, but the wait failed: {cause.message}"
                raise AxleError(message, cause.code, cause.hint, "done", cause.details) from cause
            return self

        return await chain(lambda: self._tools.call(f"browser_{action}", {**arguments, **self._target}), conclude)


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
