# Code generated from _async/pending.py by `deno task generate`. DO NOT EDIT.
"""Carries the rest of an operation past a confirmation."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Generic, TypeVar, cast

from .._errors import ConfirmationRequired
from .tools import Tools

__tracebackhide__ = True

R = TypeVar("R")
T = TypeVar("T")


@dataclass(frozen=True)
class Pending(Generic[T]):
    """An action that the policy is holding."""

    confirmation_id: str
    action: str
    _tools: Tools
    _finish: Callable[[], T]

    def confirm(self) -> T:
        """Does the action, and gives what the held call would have given."""
        return self._finish()

    def deny(self) -> None:
        self._tools.actions_confirm(confirmation_id=self.confirmation_id, approve=False)

    def map(self, convert: Callable[[T], R]) -> Pending[R]:
        return Pending(self.confirmation_id, self.action, self._tools, lambda: pick(self.confirm, convert))


def chain(start: Callable[[], R], finish: Callable[[R], T]) -> T:
    """Runs `start` and then `finish`: now, or once `start` has been confirmed."""
    try:
        reply = start()
    except ConfirmationRequired as error:
        held = cast("Pending[T]", error.pending)
        resume = error.pending.confirm
        error.pending = replace(held, _finish=lambda: chain(resume, finish))
        raise
    return finish(reply)


def pick(start: Callable[[], R], convert: Callable[[R], T]) -> T:
    """As `chain`, for a last step that makes no call."""

    def finish(reply: R) -> T:
        return convert(reply)

    return chain(start, finish)
