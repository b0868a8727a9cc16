"""Values that are the same in the blocking and the asyncio API."""

from __future__ import annotations

import difflib
from dataclasses import dataclass
from typing import Literal, TypeAlias

from .types import BrowserWaitArgs, LinkInfo

LoadState: TypeAlias = Literal["load", "domcontentloaded", "networkidle", "stable"]
ElementState: TypeAlias = Literal["visible", "hidden", "enabled", "attached", "detached"]

WHOLE = 50_000_000
"""A program wants all of a page, where a model wants a part."""


@dataclass(frozen=True)
class Wait:
    """What to wait for between a ref's action and the next snapshot."""

    steps: tuple[BrowserWaitArgs, ...]

    @staticmethod
    def text(text: str, *, timeout_ms: int | None = None) -> Wait:
        return _wait({"text": text}, timeout_ms)

    @staticmethod
    def url(glob: str, *, timeout_ms: int | None = None) -> Wait:
        return _wait({"url": glob}, timeout_ms)

    @staticmethod
    def loaded(state: LoadState | Literal["none"] = "load", *, timeout_ms: int | None = None) -> Wait:
        return Wait(()) if state == "none" else _wait({"load": state}, timeout_ms)

    @staticmethod
    def all(first: Wait, *others: Wait) -> Wait:
        """Each in turn."""
        return Wait(tuple(step for wait in (first, *others) for step in wait.steps))


def _wait(step: BrowserWaitArgs, timeout_ms: int | None) -> Wait:
    if timeout_ms is not None:
        if timeout_ms < 0:
            raise ValueError("timeout_ms cannot be negative")
        step["timeout_ms"] = max(timeout_ms, 1)
    return Wait((step,))


@dataclass(frozen=True)
class SnapshotSpec:
    selector: str | None = None
    interactive: bool = True
    """Only controls and the headings above them."""
    urls: bool = False


@dataclass(frozen=True)
class SnapshotDiff:
    """The difference between two snapshots, as a unified diff with counts of lines."""

    text: str
    additions: int
    removals: int
    unchanged: int

    @property
    def changed(self) -> bool:
        return self.additions + self.removals > 0

    @staticmethod
    def between(before: list[str], after: list[str]) -> SnapshotDiff:
        lines = list(difflib.unified_diff(before, after, "before", "after", lineterm=""))
        marks = [line[0] for line in lines[2:]]
        return SnapshotDiff("\n".join(lines), marks.count("+"), marks.count("-"), len(before) - marks.count("-"))


@dataclass(frozen=True)
class PageView:
    """A named page as it was when it had opened."""

    snapshot: str
    url: str
    title: str
    refs: list[str]


@dataclass(frozen=True)
class PageContent:
    title: str
    url: str
    text: str
    links: list[LinkInfo]


def format_of(path: object) -> str:
    """The format of a picture that is to have this path."""
    ending = str(path).lower().rpartition(".")[2]
    return {"jpg": "jpeg", "jpeg": "jpeg", "webp": "webp"}.get(ending, "png")
