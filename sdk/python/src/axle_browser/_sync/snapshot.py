# Code generated from _async/snapshot.py by `deno task generate`. DO NOT EDIT.
from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, cast

from .._errors import ActionTransitionError, AxleError, no_single_match
from .._values import SnapshotDiff, SnapshotSpec, Wait
from ..types import BrowserClickResult, BrowserSnapshotResult
from .element import Element
from .pending import chain, pick
from .tab import Tab

if TYPE_CHECKING:
    from .page import Frame

__tracebackhide__ = True

LOOK = "Look at the snapshot's text"


@dataclass(frozen=True, eq=False)
class Snapshot:
    """What a page was like at one moment. It never changes."""

    frame: Frame = field(repr=False)
    spec: SnapshotSpec
    text: str = field(repr=False)
    origin: str
    """The page's whole address."""
    title: str
    refs: tuple[Ref, ...] = field(default=(), repr=False)

    @staticmethod
    def of(frame: Frame, spec: SnapshotSpec, reply: BrowserSnapshotResult) -> Snapshot:
        made = Snapshot(frame, spec, reply["text"], reply["url"], reply["title"])
        refs = (Ref(made, it["ref"], it["role"], it["name"], tuple(it["states"])) for it in reply["elements"])
        # The refs point back at it, so they come second.
        object.__setattr__(made, "refs", tuple(refs))
        return made

    def ref(self, id: str) -> Ref:
        for ref in self.refs:
            if ref.id == id.removeprefix("@"):
                return ref
        raise no_single_match(0, id, LOOK)

    def all(
        self, *, role: str | None = None, name: str | None = None, contains: str | None = None, exact: bool = False
    ) -> list[Ref]:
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
    ) -> Ref:
        """The one element that fits. With none or several, the error is also a `LookupError`."""
        found = self.all(role=role, name=name, contains=contains, exact=exact)
        if len(found) != 1:
            raise no_single_match(len(found), f"{role or 'element'} {name or contains or ''!r}", LOOK)
        return found[0]

    def refresh(self) -> Snapshot:
        return self.frame.observe(self.spec)

    def diff(self) -> SnapshotDiff:
        """What has changed in the page since this snapshot."""
        return pick(self.refresh, self.compare)

    def compare(self, later: Snapshot) -> SnapshotDiff:
        return SnapshotDiff.between([self.origin, *self.text.split("\n")], [later.origin, *later.text.split("\n")])


@dataclass(frozen=True)
class ActionResult:
    action: str
    target: Ref
    before: Snapshot
    """The snapshot that the ref came from."""
    after: Snapshot | None
    """Taken as `before` was. None while a dialog blocks the page, and if the tab has closed."""
    diff: SnapshotDiff
    """From `before` to `after`."""
    evidence: BrowserClickResult
    """axle's own report, which covers the whole page."""


@dataclass(frozen=True)
class Ref(Element[ActionResult]):
    """An element of a snapshot. It reaches the thing that was shown, or raises `StaleRefError`."""

    snapshot: Snapshot = field(repr=False)
    id: str
    role: str
    name: str
    states: tuple[str, ...]

    def refresh(
        self, *, role: str | None = None, name: str | None = None, contains: str | None = None, exact: bool = True
    ) -> Ref:
        """The one element of a new snapshot that has this one's role and name, or those given."""
        wanted = self.name if name is None and contains is None else name
        found: Ref = pick(
            self.snapshot.refresh,
            lambda it: it.one(role=role or self.role, name=wanted, contains=contains, exact=exact),
        )
        return found

    def _where(self) -> tuple[Tab, dict[str, object]]:
        return self.snapshot.frame._tab, {"ref": self.id}

    def _act(
        self, action: str, wait: Wait | None, timeout: float | None, **arguments: object
    ) -> ActionResult:
        tab, target = self._where()
        before = self.snapshot

        def conclude(reply: object) -> ActionResult:
            evidence = cast(BrowserClickResult, reply)
            stage: Literal["wait", "snapshot"] = "wait"
            try:
                for step in wait.steps if wait else ():
                    tab.call("browser_wait", step)
                stage = "snapshot"
                after = None if "dialog" in evidence or evidence.get("closed") else before.refresh()
            except AxleError as cause:
                message = f"The {action} was done, but the {stage} failed: {cause.message}"
                error = ActionTransitionError(message, cause.code, cause.hint, "done", cause.details)
                error.action, error.target, error.before = action, self, before
                error.stage, error.cause, error.evidence = stage, cause, evidence
                raise error from cause
            return ActionResult(action, self, before, after, before.compare(after or before), evidence)

        return chain(lambda: tab.call(f"browser_{action}", {**target, **arguments}, timeout), conclude)
