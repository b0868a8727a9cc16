from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, cast

from .._errors import ActionTransitionError, AxleError, no_single_match
from .._values import SnapshotDiff, SnapshotSpec, Wait
from ..types import BrowserClickResult, BrowserSnapshotResult
from .element import AsyncElement
from .pending import chain, pick
from .tab import AsyncTab

if TYPE_CHECKING:
    from .page import AsyncFrame

__tracebackhide__ = True

LOOK = "Look at the snapshot's text"


@dataclass(frozen=True, eq=False)
class AsyncSnapshot:
    """What a page was like at one moment. It never changes."""

    frame: AsyncFrame = field(repr=False)
    spec: SnapshotSpec
    text: str = field(repr=False)
    origin: str
    """The page's whole address."""
    title: str
    refs: tuple[AsyncRef, ...] = field(default=(), repr=False)

    @staticmethod
    def of(frame: AsyncFrame, spec: SnapshotSpec, reply: BrowserSnapshotResult) -> AsyncSnapshot:
        made = AsyncSnapshot(frame, spec, reply["text"], reply["url"], reply["title"])
        refs = (AsyncRef(made, it["ref"], it["role"], it["name"], tuple(it["states"])) for it in reply["elements"])
        # The refs point back at it, so they come second.
        object.__setattr__(made, "refs", tuple(refs))
        return made

    def ref(self, id: str) -> AsyncRef:
        for ref in self.refs:
            if ref.id == id.removeprefix("@"):
                return ref
        raise no_single_match(0, id, LOOK)

    def all(
        self, *, role: str | None = None, name: str | None = None, contains: str | None = None, exact: bool = False
    ) -> list[AsyncRef]:
        """`name` is part of the name, in its case, or with `exact` all of it. `contains` is always a part."""
        return [
            ref
            for ref in self.refs
            if role in (None, ref.role)
            and (name is None or (name == ref.name if exact else name in ref.name))
            and (contains or "") in ref.name
        ]

    def one(
        self, *, role: str | None = None, name: str | None = None, contains: str | None = None, exact: bool = False
    ) -> AsyncRef:
        """The one element that fits. With none or several, the error is also a `LookupError`."""
        found = self.all(role=role, name=name, contains=contains, exact=exact)
        if len(found) != 1:
            raise no_single_match(len(found), f"{role or 'element'} {name or contains or ''!r}", LOOK)
        return found[0]

    async def refresh(self) -> AsyncSnapshot:
        return await self.frame.observe(self.spec)

    async def diff(self) -> SnapshotDiff:
        """What has changed in the page since this snapshot."""
        return await pick(self.refresh, self.compare)

    def compare(self, later: AsyncSnapshot) -> SnapshotDiff:
        return SnapshotDiff.between([self.origin, *self.text.split("\n")], [later.origin, *later.text.split("\n")])


@dataclass(frozen=True)
class AsyncActionResult:
    action: str
    target: AsyncRef
    before: AsyncSnapshot
    """The snapshot that the ref came from."""
    after: AsyncSnapshot | None
    """Taken as `before` was. None while a dialog blocks the page, and if the tab has closed."""
    diff: SnapshotDiff
    """From `before` to `after`."""
    evidence: BrowserClickResult
    """axle's own report, which covers the whole page."""


@dataclass(frozen=True)
class AsyncRef(AsyncElement[AsyncActionResult]):
    """An element of a snapshot. It reaches the thing that was shown, or raises `StaleRefError`."""

    snapshot: AsyncSnapshot = field(repr=False)
    id: str
    role: str
    name: str
    states: tuple[str, ...]

    async def refresh(
        self, *, role: str | None = None, name: str | None = None, contains: str | None = None, exact: bool = True
    ) -> AsyncRef:
        """The one element of a new snapshot that has this one's role and name, or those given."""
        wanted = self.name if name is None and contains is None else name
        found: AsyncRef = await pick(
            self.snapshot.refresh,
            lambda it: it.one(role=role or self.role, name=wanted, contains=contains, exact=exact),
        )
        return found

    def _where(self) -> tuple[AsyncTab, dict[str, object]]:
        return self.snapshot.frame._tab, {"ref": self.id}

    async def _act(
        self, action: str, wait: Wait | None, timeout: float | None, **arguments: object
    ) -> AsyncActionResult:
        tab, target = self._where()
        before = self.snapshot

        async def conclude(reply: object) -> AsyncActionResult:
            evidence = cast(BrowserClickResult, reply)
            stage: Literal["wait", "snapshot"] = "wait"
            try:
                for step in wait.steps if wait else ():
                    await tab.call("browser_wait", step)
                stage = "snapshot"
                after = None if "dialog" in evidence or evidence.get("closed") else await before.refresh()
            except AxleError as cause:
                message = f"The {action} was done, but the {stage} failed: {cause.message}"
                error = ActionTransitionError(message, cause.code, cause.hint, "done", cause.details)
                error.action, error.target, error.before = action, self, before
                error.stage, error.cause, error.evidence = stage, cause, evidence
                raise error from cause
            return AsyncActionResult(action, self, before, after, before.compare(after or before), evidence)

        return await chain(lambda: tab.call(f"browser_{action}", {**target, **arguments}, timeout), conclude)
