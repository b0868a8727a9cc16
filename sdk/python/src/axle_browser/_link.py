"""The two ways to wait for axle. Nothing else differs between the blocking and the asyncio API."""

import asyncio
import inspect
import time
from collections.abc import Mapping
from concurrent.futures import Future, wait

from ._connection import Answer, Connection
from ._errors import AxleError, Outcome, error_of
from .types import Json

__tracebackhide__ = True

CANCEL_SECONDS = 2
"""How long axle has to say what became of a cancelled call."""


def _timed_out(outcome: Outcome) -> AxleError:
    return AxleError("The call timed out", "TIMEOUT", "Look at the page to see how far it got", outcome)


def _result(future: Future[Answer], late: bool) -> dict[str, Json]:
    answer = future.result() if future.done() else _timed_out("unknown")
    if isinstance(answer, AxleError):
        raise answer
    if "error" in answer:
        error = error_of(answer["error"])
        raise _timed_out(error.outcome) if late and error.code == "CANCELED" else error
    result: dict[str, Json] = answer["result"]
    return result


class Link:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def request(self, method: str, params: Mapping[str, object], timeout: float | None) -> dict[str, Json]:
        call, future = self.connection.send(method, params)
        end = time.monotonic() + (float("inf") if timeout is None else timeout)
        try:
            # In slices, because Windows cannot interrupt a wait on a lock.
            while not future.done() and (left := end - time.monotonic()) > 0:
                wait([future], min(left, 0.5))
        finally:
            if late := not future.done():
                self.connection.cancel(call)
        if late:
            wait([future], CANCEL_SECONDS)
        return _result(future, late)

    @staticmethod
    def sleep(seconds: float) -> None:
        time.sleep(seconds)

    @staticmethod
    def finish(result: object) -> None:
        """Sees a listener's work through."""
        if inspect.iscoroutine(result):
            result.close()
            raise TypeError("A listener of the blocking API cannot be async")

    def close(self) -> None:
        self.connection.close()


class AsyncLink:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    async def request(self, method: str, params: Mapping[str, object], timeout: float | None) -> dict[str, Json]:
        call, future = self.connection.send(method, params)
        waiter = asyncio.wrap_future(future)
        try:
            try:
                await asyncio.wait([waiter], timeout=timeout)
            finally:
                if late := not future.done():
                    self.connection.cancel(call)
            if late:
                await asyncio.wait([waiter], timeout=CANCEL_SECONDS)
        finally:
            # The answer may come after the loop has closed.
            waiter.cancel()
        return _result(future, late)

    @staticmethod
    async def sleep(seconds: float) -> None:
        await asyncio.sleep(seconds)

    @staticmethod
    async def finish(result: object) -> None:
        if inspect.isawaitable(result):
            await result

    async def close(self) -> None:
        await asyncio.to_thread(self.connection.close)
