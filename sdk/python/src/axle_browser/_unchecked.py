"""The expectations that have been made and not yet run. Python itself would at most warn of one that is not awaited."""

from ._errors import ExpectationError

__tracebackhide__ = True

places: dict[object, tuple[str, tuple[object, ...]]] = {}
"""For each: the line that made it, and its session and client."""


def take(owner: object = None) -> list[str]:
    """Forgets those of a session or a client, or all, and gives their lines."""
    taken = [key for key, (_, owners) in list(places.items()) if owner is None or owner in owners]
    return [places.pop(key)[0] for key in taken]


def refuse(owner: object = None) -> None:
    if lines := take(owner):
        message = f"Nothing was checked by the expect at {', '.join(lines)}"
        raise ExpectationError(message, "EXPECTATION_FAILED", "Call a matcher, and with asyncio await it")
