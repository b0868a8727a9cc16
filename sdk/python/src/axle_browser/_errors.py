from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from .types import BrowserClickResult, Json, ToolErrorCode

if TYPE_CHECKING:
    from . import AsyncRef, AsyncSnapshot, Ref, Snapshot

ErrorCode: TypeAlias = ToolErrorCode | Literal["START_FAILED", "DISCONNECTED", "CLIENT_CLOSED"]
Outcome: TypeAlias = Literal["not_done", "done", "unknown"]


class AxleError(Exception):
    """Every failure of a call. Branch on `code`, and repeat an action only if `outcome` is `not_done`."""

    def __init__(
        self,
        message: str,
        code: ErrorCode,
        hint: str = "",
        outcome: Outcome = "not_done",
        details: dict[str, Json] | None = None,
    ) -> None:
        # Pickling calls the class with these.
        super().__init__(message, code)
        self.message = message
        self.code: ErrorCode = code
        self.hint = hint
        self.outcome: Outcome = outcome
        self.details = details or {}

    def __str__(self) -> str:
        return f"{self.code}: {self.message}" + (f". {self.hint}" if self.hint else "")


class StaleRefError(AxleError):
    """What a ref named is gone or has changed. `Ref.refresh` looks for its successor."""


class NoSingleMatch(AxleError, LookupError):
    """A look-up found nothing, or several things."""


class ExpectationError(AxleError, AssertionError):
    """An `expect` did not hold in time, or was never checked."""


class ConfirmationRequired(AxleError):
    """The policy is holding the action, and nothing has been done."""

    # Which of the two it is, and what it confirms to, depend on the call that raised.
    pending: Any
    """A `Pending`, or from the asyncio API an `AsyncPending`."""


class ActionTransitionError(AxleError):
    """A ref's action happened, and then waiting or observing failed. Do not repeat it."""

    action: str
    target: Ref | AsyncRef
    before: Snapshot | AsyncSnapshot
    stage: Literal["wait", "snapshot"]
    cause: AxleError
    evidence: BrowserClickResult


def error_of(error: dict[str, Json]) -> AxleError:
    data = error.get("data") or {}
    code = data.get("code", "EXECUTION_ERROR")
    kind = {"STALE_REF": StaleRefError, "CONFIRMATION_REQUIRED": ConfirmationRequired}.get(code, AxleError)
    return kind(error["message"], code, data.get("hint", ""), data.get("outcome", "unknown"), data.get("details"))


def start_failed(executable: str, why: str) -> AxleError:
    hint = "Install the wheel for your platform, which has the executable, or set AXLE_EXECUTABLE. Check the options"
    return AxleError(f"Cannot start {executable}: {why}", "START_FAILED", hint)


def no_single_match(count: int, wanted: object, hint: str) -> NoSingleMatch:
    if count == 0:
        return NoSingleMatch(f"Cannot find {wanted}", "ELEMENT_NOT_FOUND", hint)
    return NoSingleMatch(f"Cannot choose among {count} matches for {wanted}", "AMBIGUOUS_TARGET", hint)
