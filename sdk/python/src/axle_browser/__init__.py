"""The Python client of axle, a browser runtime for AI agents."""

from ._async.automation import AsyncBrowserAutomation
from ._async.axle import AsyncAxle
from ._async.axle import launch as async_launch
from ._async.browser import AsyncBrowser
from ._async.once import AsyncOnce
from ._async.page import AsyncFrame, AsyncPage
from ._async.pending import AsyncPending
from ._async.query import AsyncQuery
from ._async.snapshot import AsyncActionResult, AsyncRef, AsyncSnapshot
from ._async.tab import AsyncDialog
from ._errors import (
    ActionTransitionError,
    AxleError,
    ConfirmationRequired,
    ErrorCode,
    ExpectationError,
    Outcome,
    StaleRefError,
)
from ._expect import expect
from ._options import ClientOptions, LaunchOptions, SessionOptions
from ._sync.automation import BrowserAutomation
from ._sync.axle import Axle, launch
from ._sync.browser import Browser
from ._sync.once import Once
from ._sync.page import Frame, Page
from ._sync.pending import Pending
from ._sync.query import Query
from ._sync.snapshot import ActionResult, Ref, Snapshot
from ._sync.tab import Dialog
from ._values import PageContent, PageView, SnapshotDiff, SnapshotSpec, Wait

BrowserSession = Browser
AsyncBrowserSession = AsyncBrowser
Locator = Query
AsyncLocator = AsyncQuery
once = Once()
async_once = AsyncOnce()

__all__ = [
    "ActionResult",
    "ActionTransitionError",
    "AsyncActionResult",
    "AsyncAxle",
    "AsyncBrowser",
    "AsyncBrowserAutomation",
    "AsyncBrowserSession",
    "AsyncDialog",
    "AsyncFrame",
    "AsyncLocator",
    "AsyncOnce",
    "AsyncPage",
    "AsyncPending",
    "AsyncQuery",
    "AsyncRef",
    "AsyncSnapshot",
    "Axle",
    "AxleError",
    "Browser",
    "BrowserAutomation",
    "BrowserSession",
    "ClientOptions",
    "ConfirmationRequired",
    "Dialog",
    "ErrorCode",
    "ExpectationError",
    "Frame",
    "LaunchOptions",
    "Locator",
    "Once",
    "Outcome",
    "Page",
    "PageContent",
    "PageView",
    "Pending",
    "Query",
    "Ref",
    "SessionOptions",
    "Snapshot",
    "SnapshotDiff",
    "SnapshotSpec",
    "StaleRefError",
    "Wait",
    "async_launch",
    "async_once",
    "expect",
    "launch",
    "once",
]
