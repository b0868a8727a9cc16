"""Carries the rest of an operation past a confirmation."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar, cast

from .._errors import ConfirmationRequired
from .tools import AsyncTools

__tracebackhide__ = True

R = TypeVar("R")
T = TypeVar("T")


@dataclass(frozen=True)
class AsyncPending(Generic[T]):
    """An action that the policy is holding."""

    confirmation_id: str
    action: str
    _tools: AsyncTools
    _finish: Callable[[], Awaitable[T]]

    async def confirm(self) -> T:
        """Does the action, and gives what the held call would have given."""
        return await self._finish()

    async def deny(self) -> None:
        await self._tools.actions_confirm(confirmation_id=self.confirmation_id, approve=False)

    def map(self, convert: Callable[[T], R]) -> AsyncPending[R]:
        return AsyncPending(self.confirmation_id, self.action, self._tools, lambda: pick(self.confirm, convert))


async def chain(start: Callable[[], Awaitable[R]], finish: Callable[[R], Awaitable[T]]) -> T:
    """Runs `start` and then `finish`: now, or once `start` has been confirmed."""
    try:
        reply = await start()
    except ConfirmationRequired as error:
        held = cast("AsyncPending[T]", error.pending)
        resume = error.pending.confirm
        error.pending = replace(held, _finish=lambda: chain(resume, finish))
        raise
    return await finish(reply)


async def pick(start: Callable[[], Awaitable[R]], convert: Callable[[R], T]) -> T:
    """As `chain`, for a last step that makes no call."""

    async def finish(reply: R) -> T:
        return convert(reply)

    return await chain(start, finish)
