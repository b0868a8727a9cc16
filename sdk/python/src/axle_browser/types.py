# Code generated from axle's catalog by `deno task generate`. DO NOT EDIT.
"""The arguments and results of axle's tools."""

from typing import Any, Literal, TypeAlias, TypedDict


Json: TypeAlias = Any
"""A JSON value whose shape the page or the caller decides."""


ToolErrorCode: TypeAlias = Literal[
    "INVALID_PARAMETER",
    "ELEMENT_NOT_FOUND",
    "AMBIGUOUS_TARGET",
    "STALE_REF",
    "ELEMENT_COVERED",
    "NOT_ACTIONABLE",
    "DIALOG_OPEN",
    "TIMEOUT",
    "NAVIGATION_TIMEOUT",
    "NAVIGATION_FAILED",
    "EXECUTION_ERROR",
    "RESULT_TOO_LARGE",
    "PAGE_CRASHED",
    "PAGE_NOT_VISIBLE",
    "TAB_NOT_FOUND",
    "BROWSER_NOT_FOUND",
    "BROWSER_FAILED",
    "SESSION_NOT_FOUND",
    "SESSION_OWNED",
    "PROFILE_NOT_FOUND",
    "PROFILE_IN_USE",
    "PATH_NOT_ALLOWED",
    "FILE_EXISTS",
    "BLOCKED_BY_POLICY",
    "CONFIRMATION_REQUIRED",
    "TRUST_LEVEL_NOT_ALLOWED",
    "LIMIT_EXCEEDED",
    "CANCELED",
    "SKILL_NOT_FOUND",
    "TEMPLATE_NOT_FOUND",
    "RUN_NOT_FOUND",
    "RUN_TIMEOUT",
    "RUN_CANCELED",
    "MODEL_FAILED",
    "BUDGET_EXCEEDED",
    "VERIFICATION_FAILED",
    "UNAUTHORIZED",
    "RUN_INTERRUPTED",
    "STEP_FAILED",
    "ARTIFACT_NOT_FOUND",
    "EXPECTATION_FAILED",
]


class WaitSpec(TypedDict, total=False):
    url: str
    text: str
    selector: str
    state: Literal["visible", "hidden", "enabled", "attached", "detached"]
    load: Literal["load", "domcontentloaded", "networkidle", "stable"]


class BrowserNavigateArgs(TypedDict, total=False):
    url: str
    action: Literal["back", "forward", "reload"]
    resubmit: bool
    """Allow sending a form again"""
    wait_until: Literal["load", "domcontentloaded", "networkidle", "stable"]
    """Omitted: until the page has settled"""
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _TargetInfoRequired(TypedDict):
    ref: str
    role: str
    name: str


class _TargetInfoOptional(TypedDict, total=False):
    followed: bool


class TargetInfo(_TargetInfoRequired, _TargetInfoOptional):
    pass


class PlaceInfo(TypedDict):
    url: str
    title: str


class DiffInfo(TypedDict):
    changed: bool
    added: list[str]
    updated: list[str]
    removed: list[str]


class ElementInfo(TypedDict):
    ref: str
    role: str
    name: str
    states: list[str]
    frameId: str


class _NavigationInfoRequired(TypedDict):
    url: str
    sameDocument: bool


class _NavigationInfoOptional(TypedDict, total=False):
    status: float


class NavigationInfo(_NavigationInfoRequired, _NavigationInfoOptional):
    pass


class _RequestInfoRequired(TypedDict):
    method: str
    url: str


class _RequestInfoOptional(TypedDict, total=False):
    status: float
    error: str
    held: bool
    refused: bool


class RequestInfo(_RequestInfoRequired, _RequestInfoOptional):
    pass


class _DialogInfoRequired(TypedDict):
    type: str
    message: str
    timestamp: float


class _DialogInfoOptional(TypedDict, total=False):
    defaultValue: str
    answer: str


class DialogInfo(_DialogInfoRequired, _DialogInfoOptional):
    pass


class NewTabInfo(TypedDict):
    index: float
    targetId: str
    url: str


class _DownloadInfoRequired(TypedDict):
    id: str
    url: str
    filename: str
    state: str
    bytes: float


class _DownloadInfoOptional(TypedDict, total=False):
    path: str
    artifactId: str
    error: str


class DownloadInfo(_DownloadInfoRequired, _DownloadInfoOptional):
    pass


class NextActionInfo(TypedDict):
    tool: str
    args: dict[str, Json]
    reason: str


class _BrowserNavigateResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool
    url: str
    title: str
    partial: bool


class _BrowserNavigateResultOptional(TypedDict, total=False):
    target: TargetInfo
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    nextCursor: str
    status: float
    refs: list[str]


class BrowserNavigateResult(_BrowserNavigateResultRequired, _BrowserNavigateResultOptional):
    pass


class BySpec(TypedDict, total=False):
    role: str
    name: str
    text: str
    label: str
    placeholder: str
    test_id: str
    exact: bool
    nth: int


class BrowserSnapshotArgs(TypedDict, total=False):
    mode: Literal["compact", "interactive", "nodes", "full"]
    limit: int
    """Most refs"""
    viewport_only: bool
    urls: bool
    """Show link addresses"""
    positions: bool
    diff: bool
    """Only what changed since the last view"""
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    cursor: str
    """Continues a reply that was cut"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _BrowserSnapshotResultRequired(TypedDict):
    text: str
    url: str
    title: str
    refs: list[str]
    elements: list[ElementInfo]
    truncated: bool
    hasMore: bool


class _BrowserSnapshotResultOptional(TypedDict, total=False):
    nextCursor: str
    diff: DiffInfo


class BrowserSnapshotResult(_BrowserSnapshotResultRequired, _BrowserSnapshotResultOptional):
    pass


class BrowserReadArgs(TypedDict, total=False):
    format: Literal["markdown", "text", "html", "outline", "sections", "csv", "json", "metadata", "links"]
    """csv, json: table rows"""
    file: str
    """A PDF's path"""
    pages: str
    screens: int
    largest: bool
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    cursor: str
    """Continues a reply that was cut"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _HeadingInfoRequired(TypedDict):
    level: float
    text: str


class _HeadingInfoOptional(TypedDict, total=False):
    selector: str
    page: float


class HeadingInfo(_HeadingInfoRequired, _HeadingInfoOptional):
    pass


class _SectionInfoRequired(TypedDict):
    tag: str
    text: str
    attention: float
    order: float


class _SectionInfoOptional(TypedDict, total=False):
    heading: str


class SectionInfo(_SectionInfoRequired, _SectionInfoOptional):
    pass


class _TableInfoRequired(TypedDict):
    height: float


class _TableInfoOptional(TypedDict, total=False):
    selector: str
    total: float
    places: list[float]
    footer: float


class TableInfo(_TableInfoRequired, _TableInfoOptional):
    pass


class _BrowserReadResultRequired(TypedDict):
    text: str
    url: str
    title: str
    truncated: bool
    hasMore: bool


class _BrowserReadResultOptional(TypedDict, total=False):
    pageType: Literal["login", "register", "search_results", "search_engine", "settings", "checkout", "email_inbox", "email_compose", "dashboard", "form", "list", "article", "unknown"]
    headings: list[HeadingInfo]
    sections: list[SectionInfo]
    goesOn: bool
    partial: str
    pageCount: float
    columns: list[str]
    rows: list[dict[str, str]]
    table: TableInfo
    links: list[str]
    metadata: dict[str, Json]
    nextCursor: str


class BrowserReadResult(_BrowserReadResultRequired, _BrowserReadResultOptional):
    pass


class BrowserQueryArgs(TypedDict, total=False):
    search: str
    fields: list[str]
    """text, value, an attribute (@name: raw) or .property"""
    include_html: bool
    limit: int
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    cursor: str
    """Continues a reply that was cut"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BoundsInfo(TypedDict):
    x: float
    y: float
    width: float
    height: float


class _MatchInfoRequired(TypedDict):
    ref: str
    role: str
    name: str
    states: list[str]
    frameId: str
    tag: str
    text: str
    attributes: dict[str, str]
    bounds: BoundsInfo


class _MatchInfoOptional(TypedDict, total=False):
    fields: dict[str, str]
    html: str
    score: float
    path: list[str]


class MatchInfo(_MatchInfoRequired, _MatchInfoOptional):
    pass


class _BrowserQueryResultRequired(TypedDict):
    text: str
    elements: list[MatchInfo]
    total: float
    truncated: bool
    hasMore: bool


class _BrowserQueryResultOptional(TypedDict, total=False):
    nextCursor: str


class BrowserQueryResult(_BrowserQueryResultRequired, _BrowserQueryResultOptional):
    pass


class BrowserClickArgs(TypedDict, total=False):
    x: float
    y: float
    button: Literal["left", "right", "middle"]
    count: int
    """2 for a double click"""
    modifiers: list[str]
    """Alt, Control, Meta, Shift"""
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    humanize: bool
    """Move and type at a person's pace"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _BrowserClickResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool


class _BrowserClickResultOptional(TypedDict, total=False):
    target: TargetInfo
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    nextCursor: str


class BrowserClickResult(_BrowserClickResultRequired, _BrowserClickResultOptional):
    pass


class _BrowserFillArgsRequired(TypedDict):
    text: str


class _BrowserFillArgsOptional(TypedDict, total=False):
    replace: str
    """Only this passage, which must occur once"""
    submit: bool
    """Then press Enter"""
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    humanize: bool
    """Move and type at a person's pace"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserFillArgs(_BrowserFillArgsRequired, _BrowserFillArgsOptional):
    pass


class _BrowserFillResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool


class _BrowserFillResultOptional(TypedDict, total=False):
    target: TargetInfo
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    nextCursor: str


class BrowserFillResult(_BrowserFillResultRequired, _BrowserFillResultOptional):
    pass


class _BrowserTypeArgsRequired(TypedDict):
    text: str


class _BrowserTypeArgsOptional(TypedDict, total=False):
    submit: bool
    """Then press Enter"""
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    humanize: bool
    """Move and type at a person's pace"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserTypeArgs(_BrowserTypeArgsRequired, _BrowserTypeArgsOptional):
    pass


class _BrowserTypeResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool


class _BrowserTypeResultOptional(TypedDict, total=False):
    target: TargetInfo
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    nextCursor: str


class BrowserTypeResult(_BrowserTypeResultRequired, _BrowserTypeResultOptional):
    pass


class _FieldSpecRequired(TypedDict):
    value: str


class _FieldSpecOptional(TypedDict, total=False):
    ref: str
    selector: str
    name: str
    row: str


class FieldSpec(_FieldSpecRequired, _FieldSpecOptional):
    pass


class _BrowserFillFormArgsRequired(TypedDict):
    fields: list[FieldSpec]


class _BrowserFillFormArgsOptional(TypedDict, total=False):
    submit: bool
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    humanize: bool
    """Move and type at a person's pace"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserFillFormArgs(_BrowserFillFormArgsRequired, _BrowserFillFormArgsOptional):
    pass


class ErrorInfo(TypedDict):
    code: str
    message: str


class _FieldInfoRequired(TypedDict):
    field: str
    ok: bool


class _FieldInfoOptional(TypedDict, total=False):
    ref: str
    value: str | bool | list[str]
    error: ErrorInfo


class FieldInfo(_FieldInfoRequired, _FieldInfoOptional):
    pass


class _BrowserFillFormResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool
    fields: list[FieldInfo]
    submitted: bool


class _BrowserFillFormResultOptional(TypedDict, total=False):
    target: TargetInfo
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    nextCursor: str


class BrowserFillFormResult(_BrowserFillFormResultRequired, _BrowserFillFormResultOptional):
    pass


class _BrowserPressArgsRequired(TypedDict):
    key: str


class _BrowserPressArgsOptional(TypedDict, total=False):
    modifiers: list[str]
    """Alt, Control, Meta, Shift"""
    repeat: int
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    humanize: bool
    """Move and type at a person's pace"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserPressArgs(_BrowserPressArgsRequired, _BrowserPressArgsOptional):
    pass


class _BrowserPressResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool


class _BrowserPressResultOptional(TypedDict, total=False):
    target: TargetInfo
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    nextCursor: str


class BrowserPressResult(_BrowserPressResultRequired, _BrowserPressResultOptional):
    pass


class BrowserSelectArgs(TypedDict, total=False):
    values: list[str]
    text: str
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    humanize: bool
    """Move and type at a person's pace"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _BrowserSelectResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool


class _BrowserSelectResultOptional(TypedDict, total=False):
    target: TargetInfo
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    nextCursor: str


class BrowserSelectResult(_BrowserSelectResultRequired, _BrowserSelectResultOptional):
    pass


class BrowserHoverArgs(TypedDict, total=False):
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    humanize: bool
    """Move and type at a person's pace"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _BrowserHoverResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool


class _BrowserHoverResultOptional(TypedDict, total=False):
    target: TargetInfo
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    nextCursor: str


class BrowserHoverResult(_BrowserHoverResultRequired, _BrowserHoverResultOptional):
    pass


class BrowserDragArgs(TypedDict, total=False):
    to_ref: str
    to_selector: str
    to_row: str
    dx: float
    dy: float
    x: float
    y: float
    to_x: float
    to_y: float
    path: list[list[float]]
    """[x, y] on the way"""
    modifiers: list[str]
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    humanize: bool
    """Move and type at a person's pace"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _BrowserDragResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool


class _BrowserDragResultOptional(TypedDict, total=False):
    target: TargetInfo
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    nextCursor: str


class BrowserDragResult(_BrowserDragResultRequired, _BrowserDragResultOptional):
    pass


class BrowserScrollArgs(TypedDict, total=False):
    dx: float
    dy: float
    to: Literal["top", "bottom"]
    until: str
    """Goes down, or up if dy is negative"""
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    humanize: bool
    """Move and type at a person's pace"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class ScrollPositionInfo(TypedDict):
    x: float
    y: float
    maxX: float
    maxY: float


class _BrowserScrollResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool


_BrowserScrollResultOptional = TypedDict("_BrowserScrollResultOptional", {
    "target": TargetInfo,
    "value": str | bool | list[str],
    "navigation": NavigationInfo,
    "requests": list[RequestInfo],
    "dialog": DialogInfo,
    "newTabs": list[NewTabInfo],
    "downloads": list[DownloadInfo],
    "fileChooser": bool,
    "closed": bool,
    "pageErrors": list[str],
    "chain": str,
    "notices": list[str],
    "pending": list[str],
    "nextActions": list[NextActionInfo],
    "nextCursor": str,
    "from": ScrollPositionInfo,
    "to": ScrollPositionInfo,
}, total=False)


class BrowserScrollResult(_BrowserScrollResultRequired, _BrowserScrollResultOptional):
    pass


class _BrowserUploadArgsRequired(TypedDict):
    paths: list[str]
    """Inside a file root"""


class _BrowserUploadArgsOptional(TypedDict, total=False):
    drop: bool
    """Drag the files onto the target, for a drop zone with no chooser"""
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserUploadArgs(_BrowserUploadArgsRequired, _BrowserUploadArgsOptional):
    pass


class _BrowserUploadResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool


class _BrowserUploadResultOptional(TypedDict, total=False):
    target: TargetInfo
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    nextCursor: str


class BrowserUploadResult(_BrowserUploadResultRequired, _BrowserUploadResultOptional):
    pass


class BrowserWaitArgs(TypedDict, total=False):
    state: Literal["visible", "hidden", "enabled", "attached", "detached"]
    text: str
    """With state hidden: until it goes"""
    url: str
    """A glob"""
    load: Literal["load", "domcontentloaded", "networkidle", "stable"]
    expression: str
    ms: int
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _BrowserWaitResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool


class _BrowserWaitResultOptional(TypedDict, total=False):
    target: TargetInfo
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    nextCursor: str


class BrowserWaitResult(_BrowserWaitResultRequired, _BrowserWaitResultOptional):
    pass


class _BrowserEvaluateArgsRequired(TypedDict):
    expression: str
    """Expression, statements, or a function given the target. May await"""


class _BrowserEvaluateArgsOptional(TypedDict, total=False):
    world: Literal["main", "isolated"]
    preview: bool
    """Cut a large result instead of failing"""
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    cursor: str
    """Continues a reply that was cut"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserEvaluateArgs(_BrowserEvaluateArgsRequired, _BrowserEvaluateArgsOptional):
    pass


class _BrowserEvaluateResultRequired(TypedDict):
    text: str
    truncated: bool
    hasMore: bool


class _BrowserEvaluateResultOptional(TypedDict, total=False):
    value: Json
    nextCursor: str


class BrowserEvaluateResult(_BrowserEvaluateResultRequired, _BrowserEvaluateResultOptional):
    pass


class BrowserScreenshotArgs(TypedDict, total=False):
    full_page: bool
    annotate: bool
    """Draw refs on it"""
    format: Literal["png", "jpeg", "webp"]
    quality: int
    path: str
    overwrite: bool
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class OriginInfo(TypedDict):
    x: float
    y: float


class ImageInfo(TypedDict):
    data: str
    mimeType: str


class _BrowserScreenshotResultRequired(TypedDict):
    text: str
    artifactId: str
    path: str
    bytes: float
    width: float
    height: float
    origin: OriginInfo
    truncated: bool


class _BrowserScreenshotResultOptional(TypedDict, total=False):
    image: ImageInfo


class BrowserScreenshotResult(_BrowserScreenshotResultRequired, _BrowserScreenshotResultOptional):
    pass


class BrowserTabsArgs(TypedDict, total=False):
    action: Literal["list", "new", "switch", "close", "existing"]
    url: str
    name: str
    """For a new tab"""
    index: int
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _TabInfoRequired(TypedDict):
    index: float
    targetId: str
    url: str
    title: str
    active: bool


class _TabInfoOptional(TypedDict, total=False):
    name: str
    hasDialog: bool


class TabInfo(_TabInfoRequired, _TabInfoOptional):
    pass


class ExistingInfo(TypedDict):
    targetId: str
    url: str
    title: str


class _BrowserTabsResultRequired(TypedDict):
    text: str
    tabs: list[TabInfo]


class _BrowserTabsResultOptional(TypedDict, total=False):
    targetId: str
    existing: list[ExistingInfo]


class BrowserTabsResult(_BrowserTabsResultRequired, _BrowserTabsResultOptional):
    pass


class _BrowserDialogArgsRequired(TypedDict):
    action: Literal["accept", "dismiss", "confirm", "status"]


class _BrowserDialogArgsOptional(TypedDict, total=False):
    text: str
    """A prompt's answer"""
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserDialogArgs(_BrowserDialogArgsRequired, _BrowserDialogArgsOptional):
    pass


class _BrowserDialogResultRequired(TypedDict):
    text: str


class _BrowserDialogResultOptional(TypedDict, total=False):
    action: str
    summary: str
    target: TargetInfo
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    truncated: bool
    hasMore: bool
    nextCursor: str
    history: list[DialogInfo]
    answered: DialogInfo


class BrowserDialogResult(_BrowserDialogResultRequired, _BrowserDialogResultOptional):
    pass


class _StepSpecRequired(TypedDict):
    tool: str


class _StepSpecOptional(TypedDict, total=False):
    args: dict[str, Json]
    stop_on_error: bool


class StepSpec(_StepSpecRequired, _StepSpecOptional):
    pass


class _BrowserBatchArgsRequired(TypedDict):
    steps: list[str | StepSpec]


class _BrowserBatchArgsOptional(TypedDict, total=False):
    stop_on_error: bool
    """For steps that do not say. Omitted: true"""
    quiet: bool
    """Do not look at the page afterwards"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserBatchArgs(_BrowserBatchArgsRequired, _BrowserBatchArgsOptional):
    pass


class StepReplyInfo(TypedDict):
    text: str


class _StepResultInfoRequired(TypedDict):
    tool: str
    ok: bool


class _StepResultInfoOptional(TypedDict, total=False):
    result: StepReplyInfo
    error: ErrorInfo


class StepResultInfo(_StepResultInfoRequired, _StepResultInfoOptional):
    pass


class _BrowserBatchResultRequired(TypedDict):
    text: str
    results: list[StepResultInfo]
    succeeded: float
    failed: float


class _BrowserBatchResultOptional(TypedDict, total=False):
    diff: DiffInfo


class BrowserBatchResult(_BrowserBatchResultRequired, _BrowserBatchResultOptional):
    pass


class BrowserCheckArgs(TypedDict, total=False):
    checked: bool
    """Omitted: true"""
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    humanize: bool
    """Move and type at a person's pace"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _BrowserCheckResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool


class _BrowserCheckResultOptional(TypedDict, total=False):
    target: TargetInfo
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    nextCursor: str


class BrowserCheckResult(_BrowserCheckResultRequired, _BrowserCheckResultOptional):
    pass


class BrowserConsoleArgs(TypedDict, total=False):
    level: Literal["debug", "log", "info", "warn", "error", "all"]
    """And above"""
    search: str
    after: int
    """A seq"""
    limit: int
    """Default: 50"""
    cursor: str
    """Continues a reply that was cut"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _ConsoleEntryInfoRequired(TypedDict):
    seq: float
    level: Literal["debug", "log", "info", "warn", "error"]
    text: str
    source: Literal["console", "exception", "browser"]
    timestamp: float


class _ConsoleEntryInfoOptional(TypedDict, total=False):
    url: str
    line: float
    place: str


class ConsoleEntryInfo(_ConsoleEntryInfoRequired, _ConsoleEntryInfoOptional):
    pass


class TopIssueInfo(TypedDict):
    kind: str
    count: float
    sample: str


class _BrowserConsoleResultRequired(TypedDict):
    text: str
    entries: list[ConsoleEntryInfo]
    total: float
    dropped: float
    topIssues: list[TopIssueInfo]
    browserIssues: list[TopIssueInfo]
    truncated: bool
    hasMore: bool


class _BrowserConsoleResultOptional(TypedDict, total=False):
    nextCursor: str


class BrowserConsoleResult(_BrowserConsoleResultRequired, _BrowserConsoleResultOptional):
    pass


class BrowserNetworkArgs(TypedDict, total=False):
    filter: Literal["all", "xhr", "failed", "slow"]
    url_pattern: str
    """Part of the URL, or all with *"""
    after: int
    """An id"""
    limit: int
    """Default: 50"""
    include_headers: bool
    id: int
    """Show this one, with its bodies"""
    har: str
    """Write them to this HAR file"""
    overwrite: bool
    cursor: str
    """Continues a reply that was cut"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class MessageInfo(TypedDict):
    sent: bool
    text: str


class _BrowserNetworkRequestInfoRequired(TypedDict):
    id: float
    method: str
    url: str
    type: str
    startedAt: float


class _BrowserNetworkRequestInfoOptional(TypedDict, total=False):
    status: float
    mimeType: str
    bytes: float
    durationMs: float
    error: str
    cache: Literal["hit", "revalidated"]
    requestHeaders: dict[str, str]
    responseHeaders: dict[str, str]
    requestBody: str
    responseBody: str
    messageCount: float
    messages: list[MessageInfo]


class BrowserNetworkRequestInfo(_BrowserNetworkRequestInfoRequired, _BrowserNetworkRequestInfoOptional):
    pass


class _BrowserNetworkResultRequired(TypedDict):
    text: str
    requests: list[BrowserNetworkRequestInfo]
    total: float
    dropped: float
    topIssues: list[TopIssueInfo]
    truncated: bool
    hasMore: bool


class _BrowserNetworkResultOptional(TypedDict, total=False):
    path: str
    nextCursor: str


class BrowserNetworkResult(_BrowserNetworkResultRequired, _BrowserNetworkResultOptional):
    pass


class BrowserRouteArgs(TypedDict, total=False):
    action: Literal["block", "mock", "list", "clear"]
    """Default: list"""
    url_pattern: str
    """Part of the URL, or a pattern for all of it with * for anything"""
    method: str
    """Only this HTTP method"""
    times: int
    """Only this many requests"""
    status: int
    """The mock's status. Default: 200"""
    body: str
    """The mock's body"""
    content_type: str
    """Default: JSON, HTML or text, by the body"""
    headers: dict[str, str]
    """The mock's response headers"""
    id: str
    """The route to clear. With neither this nor url_pattern, all are cleared"""
    cursor: str
    """Continues a reply that was cut"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _RouteInfoRequired(TypedDict):
    id: str
    action: Literal["block", "mock"]
    urlPattern: str
    hits: float


class _RouteInfoOptional(TypedDict, total=False):
    method: str
    status: float
    times: float


class RouteInfo(_RouteInfoRequired, _RouteInfoOptional):
    pass


class _BrowserRouteResultRequired(TypedDict):
    text: str
    routes: list[RouteInfo]
    truncated: bool
    hasMore: bool


class _BrowserRouteResultOptional(TypedDict, total=False):
    id: str
    nextCursor: str


class BrowserRouteResult(_BrowserRouteResultRequired, _BrowserRouteResultOptional):
    pass


class BrowserEventsArgs(TypedDict, total=False):
    offset: int
    """Only events whose seq is greater. Pass nextOffset to resume"""
    limit: int
    """The most events in one reply. Default: 100"""
    type: str
    """Only types that start with this, such as page. or download."""
    cursor: str
    """Continues a reply that was cut"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class EventInfo(TypedDict):
    seq: float
    type: str
    page: str
    ts: str


class _BrowserEventsResultRequired(TypedDict):
    text: str
    events: list[EventInfo]
    nextOffset: float
    dropped: float
    truncated: bool
    hasMore: bool


class _BrowserEventsResultOptional(TypedDict, total=False):
    nextCursor: str


class BrowserEventsResult(_BrowserEventsResultRequired, _BrowserEventsResultOptional):
    pass


class BrowserFramesArgs(TypedDict, total=False):
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    cursor: str
    """Continues a reply that was cut"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _FrameInfoRequired(TypedDict):
    frameId: str
    depth: float
    name: str
    url: str
    outOfProcess: bool
    responsive: bool


class _FrameInfoOptional(TypedDict, total=False):
    parentId: str


class FrameInfo(_FrameInfoRequired, _FrameInfoOptional):
    pass


class _BrowserFramesResultRequired(TypedDict):
    text: str
    frames: list[FrameInfo]
    truncated: bool
    hasMore: bool


class _BrowserFramesResultOptional(TypedDict, total=False):
    nextCursor: str


class BrowserFramesResult(_BrowserFramesResultRequired, _BrowserFramesResultOptional):
    pass


class BrowserInfoArgs(TypedDict, total=False):
    limit: int
    """The most links, and the most images. Default: 20"""
    controls: int
    """How many controls to list, without refs"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class LandmarkInfo(TypedDict):
    role: str
    bounds: dict[str, float]


class LinkInfo(TypedDict):
    text: str
    url: str


class PageImageInfo(TypedDict):
    alt: str
    src: str


class ControlInfo(TypedDict):
    role: str
    name: str
    states: list[str]


class BrowserInfoResult(TypedDict):
    text: str
    url: str
    title: str
    readyState: str
    language: str
    direction: str
    viewport: dict[str, float]
    scroll: dict[str, float]
    counts: dict[str, float]
    metadata: dict[str, str]
    timing: dict[str, float]
    landmarks: list[LandmarkInfo]
    links: list[LinkInfo]
    images: list[PageImageInfo]
    controls: list[ControlInfo]
    truncated: bool


class BrowserDownloadArgs(TypedDict, total=False):
    url: str
    """Saved whatever its type, with the session's cookies. May be relative to the page"""
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _BrowserDownloadResultRequired(TypedDict):
    text: str
    id: str
    url: str
    filename: str
    state: Literal["running", "completed", "failed"]
    bytes: float
    targetId: str


class _BrowserDownloadResultOptional(TypedDict, total=False):
    path: str
    artifactId: str
    error: str


class BrowserDownloadResult(_BrowserDownloadResultRequired, _BrowserDownloadResultOptional):
    pass


class BrowserDownloadsArgs(TypedDict, total=False):
    cursor: str
    """Continues a reply that was cut"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _ListedDownloadInfoRequired(TypedDict):
    id: str
    url: str
    filename: str
    state: Literal["running", "completed", "failed"]
    bytes: float
    targetId: str


class _ListedDownloadInfoOptional(TypedDict, total=False):
    path: str
    artifactId: str
    error: str


class ListedDownloadInfo(_ListedDownloadInfoRequired, _ListedDownloadInfoOptional):
    pass


class _BrowserDownloadsResultRequired(TypedDict):
    text: str
    downloads: list[ListedDownloadInfo]
    dropped: float
    truncated: bool
    hasMore: bool


class _BrowserDownloadsResultOptional(TypedDict, total=False):
    nextCursor: str


class BrowserDownloadsResult(_BrowserDownloadsResultRequired, _BrowserDownloadsResultOptional):
    pass


class BrowserPdfArgs(TypedDict, total=False):
    path: str
    """Inside a file root. Default: a new file in the artifact folder"""
    overwrite: bool
    """Replace the file if it exists"""
    paper: Literal["a3", "a4", "a5", "letter", "legal"]
    """Default: what the page's CSS asks for, else a4"""
    landscape: bool
    """Turn the paper on its side"""
    background: bool
    """Print background colours and images. Default: true"""
    scale: float
    """Default: 1"""
    pages: str
    """Such as 1-3,7. Default: all"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _BrowserPdfResultRequired(TypedDict):
    text: str
    artifactId: str
    path: str
    bytes: float


class _BrowserPdfResultOptional(TypedDict, total=False):
    data: str


class BrowserPdfResult(_BrowserPdfResultRequired, _BrowserPdfResultOptional):
    pass


class ViewportSpec(TypedDict):
    width: int
    height: int


class CredentialsSpec(TypedDict):
    origin: str
    username: str
    password: str


class _GeolocationSpecRequired(TypedDict):
    latitude: float
    longitude: float


class _GeolocationSpecOptional(TypedDict, total=False):
    accuracy: float


class GeolocationSpec(_GeolocationSpecRequired, _GeolocationSpecOptional):
    pass


class BrowserEmulateArgs(TypedDict, total=False):
    device: Literal["iphone", "ipad", "android", "laptop", "desktop"]
    viewport: ViewportSpec
    locale: str
    """Such as de-DE"""
    timezone: str
    """Such as Europe/Berlin"""
    color_scheme: Literal["light", "dark"]
    reduced_motion: bool
    media: Literal["print", "screen"]
    user_agent: str
    headers: dict[str, str]
    """For this page's origin, or header_origins"""
    header_origins: list[str]
    """* is all"""
    credentials: CredentialsSpec
    """For HTTP authentication"""
    permissions: list[str]
    """Such as notifications"""
    geolocation: GeolocationSpec
    offline: bool
    network: Literal["3g", "slow-4g", "fast-4g", "full"]
    cpu_slowdown: float
    init_script: str
    """Runs first in each new document"""
    reset: bool
    """Undo all first"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class ScreenInfo(TypedDict):
    width: float
    height: float
    pixelRatio: float
    mobile: bool


class _GeolocationInfoRequired(TypedDict):
    latitude: float
    longitude: float


class _GeolocationInfoOptional(TypedDict, total=False):
    accuracy: float


class GeolocationInfo(_GeolocationInfoRequired, _GeolocationInfoOptional):
    pass


class _BrowserEmulateResultRequired(TypedDict):
    text: str
    headerNames: list[str]


class _BrowserEmulateResultOptional(TypedDict, total=False):
    screen: ScreenInfo
    locale: str
    timezone: str
    colorScheme: Literal["light", "dark"]
    userAgent: str
    reducedMotion: bool
    media: Literal["print", "screen"]
    offline: bool
    network: str
    cpuSlowdown: float
    geolocation: GeolocationInfo
    permissions: list[str]


class BrowserEmulateResult(_BrowserEmulateResultRequired, _BrowserEmulateResultOptional):
    pass


class _BrowserCdpArgsRequired(TypedDict):
    method: str
    """Such as Page.reload"""


class _BrowserCdpArgsOptional(TypedDict, total=False):
    params: dict[str, Json]
    """The command's parameters"""
    to: Literal["tab", "browser"]
    """Who gets it. Default: tab"""
    frame_id: str
    """Send it to this frame's process"""
    cursor: str
    """Continues a reply that was cut"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserCdpArgs(_BrowserCdpArgsRequired, _BrowserCdpArgsOptional):
    pass


class _BrowserCdpResultRequired(TypedDict):
    text: str
    truncated: bool
    hasMore: bool


class _BrowserCdpResultOptional(TypedDict, total=False):
    result: Json
    nextCursor: str


class BrowserCdpResult(_BrowserCdpResultRequired, _BrowserCdpResultOptional):
    pass


class _RequestsStatusArgsRequired(TypedDict):
    request_id: str
    """The id that the call carried"""


class _RequestsStatusArgsOptional(TypedDict, total=False):
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class RequestsStatusArgs(_RequestsStatusArgsRequired, _RequestsStatusArgsOptional):
    pass


class RequestsStatusErrorInfo(TypedDict):
    code: str
    message: str
    hint: str


class _RequestsStatusResultRequired(TypedDict):
    text: str
    status: Literal["running", "succeeded", "failed", "unknown"]
    outcome: Literal["not_done", "done", "unknown"]


class _RequestsStatusResultOptional(TypedDict, total=False):
    tool: str
    result: Json
    error: RequestsStatusErrorInfo


class RequestsStatusResult(_RequestsStatusResultRequired, _RequestsStatusResultOptional):
    pass


class RuntimeInfoArgs(TypedDict, total=False):
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _DomainInfoRequired(TypedDict):
    blocked: list[str]


class _DomainInfoOptional(TypedDict, total=False):
    allowed: list[str]


class DomainInfo(_DomainInfoRequired, _DomainInfoOptional):
    pass


class SecretInfo(TypedDict):
    name: str
    domains: list[str]


class RuntimeInfoResult(TypedDict):
    text: str
    version: str
    platform: str
    trust: Literal["local", "remote"]
    domains: list[DomainInfo]
    secrets: list[SecretInfo]
    sessionId: str
    tabs: float
    fileRoots: list[str]
    downloadDir: str
    artifactDir: str
    limits: dict[str, float]


class SandboxSpec(TypedDict, total=False):
    network: bool
    memory_mb: int
    vcpus: int


class SessionsStartArgs(TypedDict, total=False):
    profile_id: str
    """A profile's id or name"""
    temporary: bool
    """Isolated, and forgotten when it closes"""
    connect: str
    """A running browser's http:// or ws:// address, its profile's folder, or chrome"""
    connect_headers: dict[str, str]
    """Sent to that address, and never to pages"""
    headless: bool
    """false shows a window, for a person to log in"""
    passkeys: bool
    """Gives it a virtual authenticator, which a profile keeps"""
    allowed_domains: list[str]
    """Narrows the hosts that its pages may reach"""
    blocked_domains: list[str]
    trust: Literal["local", "remote"]
    """remote lowers the trust level"""
    idle_ms: int
    """How long it may go unused before it closes"""
    sandbox: SandboxSpec | bool
    """Runs its browser apart from this machine's files and processes"""
    name: str
    """Stands for its id"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class SandboxInfo(TypedDict):
    network: bool
    memoryMb: float
    vcpus: float


class _SessionsStartResultRequired(TypedDict):
    text: str
    sessionId: str
    kind: Literal["temporary", "profile", "connected"]
    headless: bool
    owner: Literal["you", "another", "nobody"]
    tabCount: float
    createdAt: str
    lastUsedAt: str


class _SessionsStartResultOptional(TypedDict, total=False):
    name: str
    profileId: str
    sandbox: SandboxInfo
    expiresAt: str


class SessionsStartResult(_SessionsStartResultRequired, _SessionsStartResultOptional):
    pass


class SessionsListArgs(TypedDict, total=False):
    cursor: str
    """Continues a reply that was cut"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _SessionInfoRequired(TypedDict):
    sessionId: str
    kind: Literal["temporary", "profile", "connected"]
    headless: bool
    owner: Literal["you", "another", "nobody"]
    tabCount: float
    createdAt: str
    lastUsedAt: str


class _SessionInfoOptional(TypedDict, total=False):
    name: str
    profileId: str
    sandbox: SandboxInfo
    expiresAt: str
    client: str
    title: str
    url: str


class SessionInfo(_SessionInfoRequired, _SessionInfoOptional):
    pass


class _SessionsListResultRequired(TypedDict):
    text: str
    sessions: list[SessionInfo]
    truncated: bool
    hasMore: bool


class _SessionsListResultOptional(TypedDict, total=False):
    nextCursor: str


class SessionsListResult(_SessionsListResultRequired, _SessionsListResultOptional):
    pass


class _SessionsAttachArgsRequired(TypedDict):
    session_id: str
    """Its id or name"""


class _SessionsAttachArgsOptional(TypedDict, total=False):
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class SessionsAttachArgs(_SessionsAttachArgsRequired, _SessionsAttachArgsOptional):
    pass


class _SessionsAttachResultRequired(TypedDict):
    text: str
    sessionId: str
    kind: Literal["temporary", "profile", "connected"]
    headless: bool
    owner: Literal["you", "another", "nobody"]
    tabCount: float
    createdAt: str
    lastUsedAt: str


class _SessionsAttachResultOptional(TypedDict, total=False):
    name: str
    profileId: str
    sandbox: SandboxInfo
    expiresAt: str


class SessionsAttachResult(_SessionsAttachResultRequired, _SessionsAttachResultOptional):
    pass


class SessionsDetachArgs(TypedDict, total=False):
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _SessionsDetachResultRequired(TypedDict):
    text: str
    sessionId: str
    kind: Literal["temporary", "profile", "connected"]
    headless: bool
    owner: Literal["you", "another", "nobody"]
    tabCount: float
    createdAt: str
    lastUsedAt: str


class _SessionsDetachResultOptional(TypedDict, total=False):
    name: str
    profileId: str
    sandbox: SandboxInfo
    expiresAt: str


class SessionsDetachResult(_SessionsDetachResultRequired, _SessionsDetachResultOptional):
    pass


class SessionsCloseArgs(TypedDict, total=False):
    force: bool
    """Close it even if its profile's cookies cannot be saved"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class SessionsCloseResult(TypedDict):
    text: str
    sessionId: str
    closed: bool


class ProfilesListArgs(TypedDict, total=False):
    group_name: str
    """Only this group"""
    cursor: str
    """Continues a reply that was cut"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _ProfileInfoRequired(TypedDict):
    profileId: str
    name: str
    default: bool
    open: bool
    createdAt: str
    updatedAt: str


class _ProfileInfoOptional(TypedDict, total=False):
    groupName: str


class ProfileInfo(_ProfileInfoRequired, _ProfileInfoOptional):
    pass


class _ProfilesListResultRequired(TypedDict):
    text: str
    profiles: list[ProfileInfo]
    groups: list[str]
    unreadable: list[str]
    truncated: bool
    hasMore: bool


class _ProfilesListResultOptional(TypedDict, total=False):
    nextCursor: str


class ProfilesListResult(_ProfilesListResultRequired, _ProfilesListResultOptional):
    pass


class _ProfilesGetArgsRequired(TypedDict):
    profile_id: str
    """A profile's id or name"""


class _ProfilesGetArgsOptional(TypedDict, total=False):
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class ProfilesGetArgs(_ProfilesGetArgsRequired, _ProfilesGetArgsOptional):
    pass


class _ProfilesGetResultRequired(TypedDict):
    text: str
    profileId: str
    name: str
    default: bool
    open: bool
    createdAt: str
    updatedAt: str
    settings: dict[str, Json]


class _ProfilesGetResultOptional(TypedDict, total=False):
    groupName: str


class ProfilesGetResult(_ProfilesGetResultRequired, _ProfilesGetResultOptional):
    pass


class _ProfilesCreateArgsRequired(TypedDict):
    name: str


class _ProfilesCreateArgsOptional(TypedDict, total=False):
    language: str
    """Such as de-DE"""
    group_name: str
    """Its group, which is made if it is new. Empty: none"""
    default: bool
    """Whether sessions_start takes it when given no other"""
    patch: dict[str, Json]
    """Objects merge, arrays replace and null removes: locale {language, accept_languages, timezone}, viewport {width, height}, user_agent, proxy {server, username, password, bypass}, tags, notes"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class ProfilesCreateArgs(_ProfilesCreateArgsRequired, _ProfilesCreateArgsOptional):
    pass


class _ProfilesCreateResultRequired(TypedDict):
    text: str
    profileId: str
    name: str
    default: bool
    open: bool
    createdAt: str
    updatedAt: str
    settings: dict[str, Json]


class _ProfilesCreateResultOptional(TypedDict, total=False):
    groupName: str


class ProfilesCreateResult(_ProfilesCreateResultRequired, _ProfilesCreateResultOptional):
    pass


class _ProfilesUpdateArgsRequired(TypedDict):
    profile_id: str
    """A profile's id or name"""


class _ProfilesUpdateArgsOptional(TypedDict, total=False):
    name: str
    group_name: str
    """Its group, which is made if it is new. Empty: none"""
    default: bool
    """Whether sessions_start takes it when given no other"""
    patch: dict[str, Json]
    """Objects merge, arrays replace and null removes: locale {language, accept_languages, timezone}, viewport {width, height}, user_agent, proxy {server, username, password, bypass}, tags, notes"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class ProfilesUpdateArgs(_ProfilesUpdateArgsRequired, _ProfilesUpdateArgsOptional):
    pass


class _ProfilesUpdateResultRequired(TypedDict):
    text: str
    profileId: str
    name: str
    default: bool
    open: bool
    createdAt: str
    updatedAt: str
    settings: dict[str, Json]
    updated: bool


class _ProfilesUpdateResultOptional(TypedDict, total=False):
    groupName: str


class ProfilesUpdateResult(_ProfilesUpdateResultRequired, _ProfilesUpdateResultOptional):
    pass


class _ProfilesDeleteArgsRequired(TypedDict):
    profile_id: str
    """A profile's id or name"""


class _ProfilesDeleteArgsOptional(TypedDict, total=False):
    confirm: bool
    """Must be true"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class ProfilesDeleteArgs(_ProfilesDeleteArgsRequired, _ProfilesDeleteArgsOptional):
    pass


class ProfilesDeleteResult(TypedDict):
    text: str
    profileId: str
    deleted: bool


class BrowserCookiesArgs(TypedDict, total=False):
    action: Literal["list", "set", "clear", "import"]
    """Omitted: list"""
    name: str
    """Only cookies of this name; or the one to set"""
    domain: str
    """Only this host's and its subdomains'. To set: the host, after a dot to include subdomains"""
    url: str
    """Only cookies that are sent to this address. To set: whose cookie it is; omitted, the page's"""
    value: str
    """To set one cookie, with name"""
    cookies: list[dict[str, Json]]
    """To set: [{name, value, domain or url, path, expires, httpOnly, secure, sameSite, partitionKey}]"""
    path: str
    """To import: storage-state JSON, a JSON list of cookies, or Netscape cookies.txt"""
    values: bool
    """Show values, which are otherwise left out"""
    cursor: str
    """Continues a reply that was cut"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _CookieInfoRequired(TypedDict):
    name: str
    domain: str
    hostOnly: bool
    path: str
    expires: float
    session: bool
    httpOnly: bool
    secure: bool


class _CookieInfoOptional(TypedDict, total=False):
    value: str
    sameSite: str
    partitionKey: str


class CookieInfo(_CookieInfoRequired, _CookieInfoOptional):
    pass


class _BrowserCookiesResultRequired(TypedDict):
    text: str
    cookies: list[CookieInfo]
    count: float
    truncated: bool
    hasMore: bool


class _BrowserCookiesResultOptional(TypedDict, total=False):
    expired: list[str]
    expiredCount: float
    notes: list[str]
    originCount: float
    nextCursor: str


class BrowserCookiesResult(_BrowserCookiesResultRequired, _BrowserCookiesResultOptional):
    pass


class BrowserStorageArgs(TypedDict, total=False):
    action: Literal["list", "get", "set", "clear"]
    """Omitted: list"""
    area: Literal["local", "session"]
    """Omitted: local"""
    key: str
    """The one item to get, set or clear. Omitted: all"""
    value: str
    """What to set"""
    values: bool
    """Show values, which are otherwise left out"""
    frame_id: str
    """The frame whose storage it is. Omitted: the page's"""
    cursor: str
    """Continues a reply that was cut"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _ItemInfoRequired(TypedDict):
    key: str
    chars: float


class _ItemInfoOptional(TypedDict, total=False):
    value: str


class ItemInfo(_ItemInfoRequired, _ItemInfoOptional):
    pass


class _BrowserStorageResultRequired(TypedDict):
    text: str
    origin: str
    area: str
    items: list[ItemInfo]
    count: float
    truncated: bool
    hasMore: bool


class _BrowserStorageResultOptional(TypedDict, total=False):
    nextCursor: str


class BrowserStorageResult(_BrowserStorageResultRequired, _BrowserStorageResultOptional):
    pass


class _BrowserStateArgsRequired(TypedDict):
    action: Literal["save", "load"]
    path: str
    """A file inside a file root"""


class _BrowserStateArgsOptional(TypedDict, total=False):
    overwrite: bool
    """Replace the file if it exists"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserStateArgs(_BrowserStateArgsRequired, _BrowserStateArgsOptional):
    pass


class _BrowserStateResultRequired(TypedDict):
    text: str
    path: str
    cookieCount: float


class _BrowserStateResultOptional(TypedDict, total=False):
    expired: list[str]
    expiredCount: float
    notes: list[str]
    originCount: float


class BrowserStateResult(_BrowserStateResultRequired, _BrowserStateResultOptional):
    pass


class ActionsConfirmArgs(TypedDict, total=False):
    confirmation_id: str
    """From CONFIRMATION_REQUIRED. Omitted: list"""
    approve: bool
    """false drops the action. Omitted: true"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _PendingInfoRequired(TypedDict):
    confirmationId: str
    action: str
    summary: str
    expiresAt: str


class _PendingInfoOptional(TypedDict, total=False):
    sessionId: str
    sessionName: str


class PendingInfo(_PendingInfoRequired, _PendingInfoOptional):
    pass


class _ActionsConfirmResultRequired(TypedDict):
    text: str


class _ActionsConfirmResultOptional(TypedDict, total=False):
    approved: bool
    pending: list[PendingInfo]


class ActionsConfirmResult(_ActionsConfirmResultRequired, _ActionsConfirmResultOptional):
    pass


class SkillsRecordArgs(TypedDict, total=False):
    action: Literal["start", "status", "discard"]
    """Default: start, which drops an earlier recording"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class SkillsRecordResult(TypedDict):
    text: str
    recording: bool
    stepCount: float


class _SkillsSaveArgsRequired(TypedDict):
    name: str


class _SkillsSaveArgsOptional(TypedDict, total=False):
    description: str
    parameters: dict[str, str]
    """Each parameter's name, with the value that it had while recording"""
    run_id: str
    """Save this successful run of the agent, and not the session's recording"""
    path: str
    """Also write the file here, inside a file root"""
    overwrite: bool
    """Replace a skill of this name, and the file"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class SkillsSaveArgs(_SkillsSaveArgsRequired, _SkillsSaveArgsOptional):
    pass


class ParameterInfo(TypedDict, total=False):
    description: str
    example: str
    default: str
    secret: bool


class _SkillsSaveResultRequired(TypedDict):
    text: str
    skillId: str
    name: str
    parameters: dict[str, ParameterInfo]
    stepCount: float
    path: str


class _SkillsSaveResultOptional(TypedDict, total=False):
    description: str
    notes: list[str]


class SkillsSaveResult(_SkillsSaveResultRequired, _SkillsSaveResultOptional):
    pass


class SkillsListArgs(TypedDict, total=False):
    cursor: str
    """Continues a reply that was cut"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _SkillInfoRequired(TypedDict):
    skillId: str
    name: str
    parameters: dict[str, ParameterInfo]
    stepCount: float


class _SkillInfoOptional(TypedDict, total=False):
    description: str
    error: str


class SkillInfo(_SkillInfoRequired, _SkillInfoOptional):
    pass


class _SkillsListResultRequired(TypedDict):
    text: str
    skills: list[SkillInfo]
    truncated: bool
    hasMore: bool


class _SkillsListResultOptional(TypedDict, total=False):
    nextCursor: str


class SkillsListResult(_SkillsListResultRequired, _SkillsListResultOptional):
    pass


class _SkillsDescribeArgsRequired(TypedDict):
    skill_id: str
    """The skill's id or name"""


class _SkillsDescribeArgsOptional(TypedDict, total=False):
    cursor: str
    """Continues a reply that was cut"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class SkillsDescribeArgs(_SkillsDescribeArgsRequired, _SkillsDescribeArgsOptional):
    pass


class FrameLikenessInfo(TypedDict, total=False):
    title: str
    path: str


class PositionInfo(TypedDict):
    number: int
    of: int


class _LikenessInfoRequired(TypedDict):
    role: str


class _LikenessInfoOptional(TypedDict, total=False):
    name: str
    label: str
    placeholder: str
    test_id: str
    field: str
    row: list[str]
    place: list[str]
    section: str
    frame: FrameLikenessInfo
    position: PositionInfo


class LikenessInfo(_LikenessInfoRequired, _LikenessInfoOptional):
    pass


class _RowInfoRequired(TypedDict):
    has: list[str]


class _RowInfoOptional(TypedDict, total=False):
    change: float


class RowInfo(_RowInfoRequired, _RowInfoOptional):
    pass


class ExpectInfo(TypedDict, total=False):
    path: str
    dialog: str
    shows: list[str]
    shows_all: list[str]
    changes: bool
    requests: list[str]
    download: bool
    row: RowInfo
    status: float


class ToleratesInfo(TypedDict, total=False):
    alerts: list[str]
    invalid: list[str]
    errors: list[str]
    requests: list[str]


class MaskInfo(TypedDict):
    x: int
    y: int
    width: int
    height: int


class BaselineInfo(TypedDict, total=False):
    path: str
    threshold: float
    mask: list[str | MaskInfo]


class _StepInfoRequired(TypedDict):
    tool: Literal["browser_navigate", "browser_click", "browser_fill", "browser_type", "browser_press", "browser_select", "browser_check", "browser_hover", "browser_drag", "browser_scroll", "browser_mouse", "browser_upload", "browser_wait", "browser_dialog", "browser_evaluate", "browser_emulate", "browser_screenshot", "browser_pdf", "browser_download", "browser_expect", "browser_route", "browser_read", "browser_query", "browser_snapshot", "browser_info", "browser_tabs"]


class _StepInfoOptional(TypedDict, total=False):
    tab: int
    target: LikenessInfo
    to: LikenessInfo
    args: dict[str, Json]
    expect: ExpectInfo
    tolerates: ToleratesInfo
    baseline: BaselineInfo


class StepInfo(_StepInfoRequired, _StepInfoOptional):
    pass


class _SkillsDescribeResultRequired(TypedDict):
    text: str
    skillId: str
    name: str
    parameters: dict[str, ParameterInfo]
    stepCount: float
    path: str
    steps: list[StepInfo]
    truncated: bool
    hasMore: bool


class _SkillsDescribeResultOptional(TypedDict, total=False):
    description: str
    nextCursor: str


class SkillsDescribeResult(_SkillsDescribeResultRequired, _SkillsDescribeResultOptional):
    pass


class SkillsRunArgs(TypedDict, total=False):
    skill_id: str
    """The skill's id or name"""
    path: str
    """A skill's file inside a file root, in place of skill_id"""
    skill: dict[str, Json]
    """The content of a skill's file, in place of skill_id"""
    inputs: dict[str, str]
    """A value for each parameter"""
    mode: Literal["sync", "async", "auto"]
    """Whether to wait for the end. Default: auto, which waits unless the run is long"""
    session_id: str
    """A session of yours to work in. Default: a temporary one of the run's own"""
    profile_id: str
    """A profile to work in"""
    headless: bool
    """false shows the run's own session in a window"""
    time_limit_ms: int
    """Default: timeout_ms if given, else 30 minutes"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _ProgressInfoRequired(TypedDict):
    doneSteps: float
    totalSteps: float


class _ProgressInfoOptional(TypedDict, total=False):
    message: str


class ProgressInfo(_ProgressInfoRequired, _ProgressInfoOptional):
    pass


class AnswerFieldInfo(TypedDict):
    name: str
    label: str
    type: Literal["text", "password"]


_WaitingInfoRequired = TypedDict("_WaitingInfoRequired", {
    "for": Literal["confirmation", "answer"],
    "summary": str,
})


class _WaitingInfoOptional(TypedDict, total=False):
    confirmationId: str
    questionId: str
    fields: list[AnswerFieldInfo]


class WaitingInfo(_WaitingInfoRequired, _WaitingInfoOptional):
    pass


class _RunErrorInfoRequired(TypedDict):
    code: Literal["INVALID_PARAMETER", "ELEMENT_NOT_FOUND", "AMBIGUOUS_TARGET", "STALE_REF", "ELEMENT_COVERED", "NOT_ACTIONABLE", "DIALOG_OPEN", "TIMEOUT", "NAVIGATION_TIMEOUT", "NAVIGATION_FAILED", "EXECUTION_ERROR", "RESULT_TOO_LARGE", "PAGE_CRASHED", "PAGE_NOT_VISIBLE", "TAB_NOT_FOUND", "BROWSER_NOT_FOUND", "BROWSER_FAILED", "SESSION_NOT_FOUND", "SESSION_OWNED", "PROFILE_NOT_FOUND", "PROFILE_IN_USE", "PATH_NOT_ALLOWED", "FILE_EXISTS", "BLOCKED_BY_POLICY", "CONFIRMATION_REQUIRED", "TRUST_LEVEL_NOT_ALLOWED", "LIMIT_EXCEEDED", "CANCELED", "SKILL_NOT_FOUND", "TEMPLATE_NOT_FOUND", "RUN_NOT_FOUND", "RUN_TIMEOUT", "RUN_CANCELED", "MODEL_FAILED", "BUDGET_EXCEEDED", "VERIFICATION_FAILED", "UNAUTHORIZED", "RUN_INTERRUPTED", "STEP_FAILED", "ARTIFACT_NOT_FOUND", "EXPECTATION_FAILED"]
    message: str
    hint: str
    outcome: Literal["not_done", "done", "unknown"]


class _RunErrorInfoOptional(TypedDict, total=False):
    details: dict[str, Json]


class RunErrorInfo(_RunErrorInfoRequired, _RunErrorInfoOptional):
    pass


class ChangeInfo(TypedDict):
    seq: float
    ts: str
    type: str
    message: str


class _SkillsRunResultRequired(TypedDict):
    text: str
    runId: str
    kind: Literal["skill", "template", "agent", "task"]
    name: str
    status: Literal["queued", "running", "succeeded", "partial_success", "failed", "canceled"]
    progress: ProgressInfo
    createdAt: str
    changeCount: float
    artifactIds: list[str]
    changes: list[ChangeInfo]
    nextOffset: float
    truncated: bool
    hasMore: bool


class _SkillsRunResultOptional(TypedDict, total=False):
    startedAt: str
    endedAt: str
    sessionId: str
    profileId: str
    filenames: dict[str, str]
    recorded: bool
    waiting: WaitingInfo
    error: RunErrorInfo
    result: dict[str, Json]
    nextCursor: str


class SkillsRunResult(_SkillsRunResultRequired, _SkillsRunResultOptional):
    pass


class _SkillsDeleteArgsRequired(TypedDict):
    skill_id: str
    """The skill's id or name"""


class _SkillsDeleteArgsOptional(TypedDict, total=False):
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class SkillsDeleteArgs(_SkillsDeleteArgsRequired, _SkillsDeleteArgsOptional):
    pass


class SkillsDeleteResult(TypedDict):
    text: str
    skillId: str
    deleted: bool


class TemplatesListArgs(TypedDict, total=False):
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class TemplateInfo(TypedDict):
    templateId: str
    description: str
    inputSchema: dict[str, Json]
    exampleInputs: dict[str, Json]
    trustLevels: list[str]


class TemplatesListResult(TypedDict):
    text: str
    templates: list[TemplateInfo]


class _TemplatesRunArgsRequired(TypedDict):
    template_id: str


class _TemplatesRunArgsOptional(TypedDict, total=False):
    inputs: dict[str, Json]
    """As templates_list describes them"""
    mode: Literal["sync", "async", "auto"]
    """Whether to wait for the end. Default: auto, which waits unless the run is long"""
    session_id: str
    """A session of yours to work in. Default: a temporary one of the run's own"""
    profile_id: str
    """A profile to work in"""
    headless: bool
    """false shows the run's own session in a window"""
    time_limit_ms: int
    """Default: timeout_ms if given, else 30 minutes"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class TemplatesRunArgs(_TemplatesRunArgsRequired, _TemplatesRunArgsOptional):
    pass


class _TemplatesRunResultRequired(TypedDict):
    text: str
    runId: str
    kind: Literal["skill", "template", "agent", "task"]
    name: str
    status: Literal["queued", "running", "succeeded", "partial_success", "failed", "canceled"]
    progress: ProgressInfo
    createdAt: str
    changeCount: float
    artifactIds: list[str]
    changes: list[ChangeInfo]
    nextOffset: float
    truncated: bool
    hasMore: bool


class _TemplatesRunResultOptional(TypedDict, total=False):
    startedAt: str
    endedAt: str
    sessionId: str
    profileId: str
    filenames: dict[str, str]
    recorded: bool
    waiting: WaitingInfo
    error: RunErrorInfo
    result: dict[str, Json]
    nextCursor: str


class TemplatesRunResult(_TemplatesRunResultRequired, _TemplatesRunResultOptional):
    pass


class LlmSpec(TypedDict, total=False):
    base_url: str
    api_key: str
    model: str
    extra_body: dict[str, Json]


class _AgentRunArgsRequired(TypedDict):
    task: str


class _AgentRunArgsOptional(TypedDict, total=False):
    llm: LlmSpec
    """An OpenAI-compatible API, in place of LLM_BASE_URL, LLM_API_KEY, LLM_MODEL and LLM_EXTRA_BODY"""
    max_steps: int
    """The most replies of the model. Default: 40"""
    max_tool_calls: int
    """Default: 200"""
    max_tokens: int
    """Sent and received, in all. Default: 1000000"""
    allow_human_input: bool
    """Whether it may ask the person. Default: true"""
    mode: Literal["sync", "async", "auto"]
    """Whether to wait for the end. Default: auto, which waits unless the run is long"""
    session_id: str
    """A session of yours to work in. Default: a temporary one of the run's own"""
    profile_id: str
    """A profile to work in"""
    headless: bool
    """false shows the run's own session in a window"""
    time_limit_ms: int
    """Default: timeout_ms if given, else 30 minutes"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class AgentRunArgs(_AgentRunArgsRequired, _AgentRunArgsOptional):
    pass


class _AgentRunResultRequired(TypedDict):
    text: str
    runId: str
    kind: Literal["skill", "template", "agent", "task"]
    name: str
    status: Literal["queued", "running", "succeeded", "partial_success", "failed", "canceled"]
    progress: ProgressInfo
    createdAt: str
    changeCount: float
    artifactIds: list[str]
    changes: list[ChangeInfo]
    nextOffset: float
    truncated: bool
    hasMore: bool


class _AgentRunResultOptional(TypedDict, total=False):
    startedAt: str
    endedAt: str
    sessionId: str
    profileId: str
    filenames: dict[str, str]
    recorded: bool
    waiting: WaitingInfo
    error: RunErrorInfo
    result: dict[str, Json]
    nextCursor: str


class AgentRunResult(_AgentRunResultRequired, _AgentRunResultOptional):
    pass


class ConstraintsSpec(TypedDict, total=False):
    max_duration_ms: int
    """Default: timeout_ms if given, else 30 minutes"""
    max_steps: int
    """The most replies of the model. Default: 40"""
    allow_human_input: bool
    """Whether it may ask the person. Default: true"""


class BudgetSpec(TypedDict, total=False):
    max_retries: int
    """Repairs of the result. Default: 2"""
    max_tool_calls: int
    """Default: 200"""
    max_tokens: int
    """Sent and received, in all. Default: 1000000"""


class _TasksSubmitArgsRequired(TypedDict):
    goal: str


class _TasksSubmitArgsOptional(TypedDict, total=False):
    inputs: dict[str, Json]
    output_schema: dict[str, Json]
    """A JSON Schema for the result"""
    constraints: ConstraintsSpec
    budget: BudgetSpec
    llm: LlmSpec
    """An OpenAI-compatible API, in place of LLM_BASE_URL, LLM_API_KEY, LLM_MODEL and LLM_EXTRA_BODY"""
    mode: Literal["sync", "async", "auto"]
    """Whether to wait for the end. Default: auto, which waits unless the run is long"""
    session_id: str
    """A session of yours to work in. Default: a temporary one of the run's own"""
    profile_id: str
    """A profile to work in"""
    headless: bool
    """false shows the run's own session in a window"""
    time_limit_ms: int
    """Default: timeout_ms if given, else 30 minutes"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class TasksSubmitArgs(_TasksSubmitArgsRequired, _TasksSubmitArgsOptional):
    pass


class _TasksSubmitResultRequired(TypedDict):
    text: str
    runId: str
    kind: Literal["skill", "template", "agent", "task"]
    name: str
    status: Literal["queued", "running", "succeeded", "partial_success", "failed", "canceled"]
    progress: ProgressInfo
    createdAt: str
    changeCount: float
    artifactIds: list[str]
    changes: list[ChangeInfo]
    nextOffset: float
    truncated: bool
    hasMore: bool


class _TasksSubmitResultOptional(TypedDict, total=False):
    startedAt: str
    endedAt: str
    sessionId: str
    profileId: str
    filenames: dict[str, str]
    recorded: bool
    waiting: WaitingInfo
    error: RunErrorInfo
    result: dict[str, Json]
    nextCursor: str


class TasksSubmitResult(_TasksSubmitResultRequired, _TasksSubmitResultOptional):
    pass


class _RunsAnswerArgsRequired(TypedDict):
    run_id: str
    answers: dict[str, str]
    """A value for each of the question's fields. With none, the question is skipped"""


class _RunsAnswerArgsOptional(TypedDict, total=False):
    question_id: str
    """Makes sure that it is this question that is answered"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class RunsAnswerArgs(_RunsAnswerArgsRequired, _RunsAnswerArgsOptional):
    pass


class RunsAnswerResult(TypedDict):
    text: str
    runId: str
    answered: bool


class _RunsGetArgsRequired(TypedDict):
    run_id: str
    """The run's id"""


class _RunsGetArgsOptional(TypedDict, total=False):
    wait_ms: int
    """Wait this long for it to end or to need a person, or with offset for any change"""
    offset: int
    """Give the changes after this one, oldest first"""
    outline: bool
    """For a batch: only how each page went, failures first"""
    request: bool
    """Also give the arguments of a run that did not succeed, without their secrets"""
    cursor: str
    """Continues a reply that was cut"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class RunsGetArgs(_RunsGetArgsRequired, _RunsGetArgsOptional):
    pass


class _RunsGetResultRequired(TypedDict):
    text: str
    runId: str
    kind: Literal["skill", "template", "agent", "task"]
    name: str
    status: Literal["queued", "running", "succeeded", "partial_success", "failed", "canceled"]
    progress: ProgressInfo
    createdAt: str
    changeCount: float
    artifactIds: list[str]
    changes: list[ChangeInfo]
    nextOffset: float
    truncated: bool
    hasMore: bool


class _RunsGetResultOptional(TypedDict, total=False):
    startedAt: str
    endedAt: str
    sessionId: str
    profileId: str
    filenames: dict[str, str]
    recorded: bool
    waiting: WaitingInfo
    error: RunErrorInfo
    result: dict[str, Json]
    nextCursor: str
    request: dict[str, Json]


class RunsGetResult(_RunsGetResultRequired, _RunsGetResultOptional):
    pass


class RunsListArgs(TypedDict, total=False):
    status: Literal["queued", "running", "succeeded", "partial_success", "failed", "canceled"]
    kind: Literal["skill", "template", "agent", "task"]
    skill_id: str
    template_id: str
    limit: int
    """Default: 50"""
    offset: int
    """How many to skip"""
    cursor: str
    """Continues a reply that was cut"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _RunInfoRequired(TypedDict):
    runId: str
    kind: Literal["skill", "template", "agent", "task"]
    name: str
    status: Literal["queued", "running", "succeeded", "partial_success", "failed", "canceled"]
    progress: ProgressInfo
    createdAt: str
    changeCount: float
    artifactIds: list[str]


class _RunInfoOptional(TypedDict, total=False):
    startedAt: str
    endedAt: str
    sessionId: str
    profileId: str
    filenames: dict[str, str]
    recorded: bool
    waiting: WaitingInfo
    error: RunErrorInfo


class RunInfo(_RunInfoRequired, _RunInfoOptional):
    pass


class _RunsListResultRequired(TypedDict):
    text: str
    runs: list[RunInfo]
    total: float
    truncated: bool
    hasMore: bool


class _RunsListResultOptional(TypedDict, total=False):
    nextCursor: str


class RunsListResult(_RunsListResultRequired, _RunsListResultOptional):
    pass


class _RunsCancelArgsRequired(TypedDict):
    run_id: str
    """The run's id"""


class _RunsCancelArgsOptional(TypedDict, total=False):
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class RunsCancelArgs(_RunsCancelArgsRequired, _RunsCancelArgsOptional):
    pass


class _RunsCancelResultRequired(TypedDict):
    text: str
    runId: str
    kind: Literal["skill", "template", "agent", "task"]
    name: str
    status: Literal["queued", "running", "succeeded", "partial_success", "failed", "canceled"]
    progress: ProgressInfo
    createdAt: str
    changeCount: float
    artifactIds: list[str]
    changes: list[ChangeInfo]
    nextOffset: float
    truncated: bool
    hasMore: bool


class _RunsCancelResultOptional(TypedDict, total=False):
    startedAt: str
    endedAt: str
    sessionId: str
    profileId: str
    filenames: dict[str, str]
    recorded: bool
    waiting: WaitingInfo
    error: RunErrorInfo
    result: dict[str, Json]
    nextCursor: str


class RunsCancelResult(_RunsCancelResultRequired, _RunsCancelResultOptional):
    pass


class _ArtifactsGetArgsRequired(TypedDict):
    artifact_id: str


class _ArtifactsGetArgsOptional(TypedDict, total=False):
    offset: int
    """In bytes. Pass nextOffset to go on"""
    limit: int
    """The most bytes. Default: what fits max_chars"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class ArtifactsGetArgs(_ArtifactsGetArgsRequired, _ArtifactsGetArgsOptional):
    pass


class ArtifactsGetResult(TypedDict):
    text: str
    artifactId: str
    filename: str
    mimeType: str
    encoding: Literal["utf8", "base64"]
    totalSize: float
    offset: float
    length: float
    nextOffset: float
    complete: bool
    data: str
    expiresAt: str


class BrowserExpectArgs(TypedDict, total=False):
    text: str
    """A whole message of the target or the page, in any case. {{*}} is any words, and {{#}} a figure"""
    contains: bool
    """Let text be only some words of a message"""
    value: str
    """A field's exact value"""
    state: Literal["visible", "hidden", "enabled", "disabled", "checked", "unchecked", "attached", "detached"]
    count: int
    """How many visible elements match"""
    url: str
    """The whole address or its path, with * for anything"""
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserExpectResult(TypedDict):
    text: str
    expected: str


class BrowserAuditArgs(TypedDict, total=False):
    cursor: str
    """Continues a reply that was cut"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _CaseInfoRequired(TypedDict):
    text: str


class _CaseInfoOptional(TypedDict, total=False):
    ref: str


class CaseInfo(_CaseInfoRequired, _CaseInfoOptional):
    pass


class FindingInfo(TypedDict):
    kind: str
    what: str
    count: float
    cases: list[CaseInfo]


class _VitalsInfoRequired(TypedDict):
    cls: float


class _VitalsInfoOptional(TypedDict, total=False):
    lcpMs: float
    inpMs: float


class VitalsInfo(_VitalsInfoRequired, _VitalsInfoOptional):
    pass


class _BrowserAuditResultRequired(TypedDict):
    text: str
    findings: list[FindingInfo]
    vitals: VitalsInfo
    truncated: bool
    hasMore: bool


class _BrowserAuditResultOptional(TypedDict, total=False):
    nextCursor: str


class BrowserAuditResult(_BrowserAuditResultRequired, _BrowserAuditResultOptional):
    pass


class BrowserPageToolsArgs(TypedDict, total=False):
    cursor: str
    """Continues a reply that was cut"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class ToolInfo(TypedDict):
    name: str
    description: str
    inputSchema: str
    frameId: str
    origin: str


class _BrowserPageToolsResultRequired(TypedDict):
    text: str
    tools: list[ToolInfo]
    truncated: bool
    hasMore: bool


class _BrowserPageToolsResultOptional(TypedDict, total=False):
    nextCursor: str


class BrowserPageToolsResult(_BrowserPageToolsResultRequired, _BrowserPageToolsResultOptional):
    pass


class _BrowserPageCallArgsRequired(TypedDict):
    name: str


class _BrowserPageCallArgsOptional(TypedDict, total=False):
    input: dict[str, Json]
    """As the tool's schema has it"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserPageCallArgs(_BrowserPageCallArgsRequired, _BrowserPageCallArgsOptional):
    pass


class _BrowserPageCallResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool


class _BrowserPageCallResultOptional(TypedDict, total=False):
    target: TargetInfo
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    nextCursor: str


class BrowserPageCallResult(_BrowserPageCallResultRequired, _BrowserPageCallResultOptional):
    pass


class _BrowserVideoArgsRequired(TypedDict):
    action: Literal["start", "stop"]


class _BrowserVideoArgsOptional(TypedDict, total=False):
    path: str
    """For stop. Default: a new file in the artifact folder"""
    overwrite: bool
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserVideoArgs(_BrowserVideoArgsRequired, _BrowserVideoArgsOptional):
    pass


class _BrowserVideoResultRequired(TypedDict):
    text: str


class _BrowserVideoResultOptional(TypedDict, total=False):
    artifactId: str
    path: str
    bytes: float


class BrowserVideoResult(_BrowserVideoResultRequired, _BrowserVideoResultOptional):
    pass


class _BrowserTraceArgsRequired(TypedDict):
    action: Literal["start", "stop"]


class _BrowserTraceArgsOptional(TypedDict, total=False):
    path: str
    """For stop. Default: a new file in the artifact folder"""
    overwrite: bool
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserTraceArgs(_BrowserTraceArgsRequired, _BrowserTraceArgsOptional):
    pass


class _BrowserTraceResultRequired(TypedDict):
    text: str


class _BrowserTraceResultOptional(TypedDict, total=False):
    artifactId: str
    path: str
    bytes: float


class BrowserTraceResult(_BrowserTraceResultRequired, _BrowserTraceResultOptional):
    pass


class BrowserStylesArgs(TypedDict, total=False):
    properties: list[str]
    """Such as font-size. Default: the usual few"""
    ref: str
    """An element's ref, such as e12"""
    selector: str
    """CSS, XPath or a Playwright locator"""
    by: str | BySpec
    """The words that a person sees on it"""
    row: str
    """Where the target is: its row's text, a heading or a ref"""
    frame_id: str
    """The one frame to look in. Omitted: every frame"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class _PropertieInfoRequired(TypedDict):
    name: str
    value: str


class _PropertieInfoOptional(TypedDict, total=False):
    selector: str
    declared: str
    place: str
    inherited: bool


class PropertieInfo(_PropertieInfoRequired, _PropertieInfoOptional):
    pass


class _BrowserStylesResultRequired(TypedDict):
    text: str
    ref: str
    box: BoundsInfo
    properties: list[PropertieInfo]


class _BrowserStylesResultOptional(TypedDict, total=False):
    hidden: str


class BrowserStylesResult(_BrowserStylesResultRequired, _BrowserStylesResultOptional):
    pass


class _BrowserEachArgsRequired(TypedDict):
    rows: str
    """Text in the rows, or one's ref for all"""


class _BrowserEachArgsOptional(TypedDict, total=False):
    search: str
    """Words; a|b for either"""
    steps: list[str | StepSpec]
    """Taken in each"""
    open: str
    """What to click"""
    resume: bool
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserEachArgs(_BrowserEachArgsRequired, _BrowserEachArgsOptional):
    pass


class _MatchedInfoRequired(TypedDict):
    row: str
    page: float
    lines: list[str]


class _MatchedInfoOptional(TypedDict, total=False):
    ref: str


class MatchedInfo(_MatchedInfoRequired, _MatchedInfoOptional):
    pass


class _ProblemInfoRequired(TypedDict):
    row: str
    page: float
    opened: bool
    reason: str


class _ProblemInfoOptional(TypedDict, total=False):
    ref: str


class ProblemInfo(_ProblemInfoRequired, _ProblemInfoOptional):
    pass


class BrowserEachResult(TypedDict):
    text: str
    total: float
    opened: float
    complete: bool
    matched: list[MatchedInfo]
    problems: list[ProblemInfo]


class _BrowserRunArgsRequired(TypedDict):
    script: str


class _BrowserRunArgsOptional(TypedDict, total=False):
    cursor: str
    """Continues a reply that was cut"""
    quiet: bool
    """Do not look at the page afterwards"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserRunArgs(_BrowserRunArgsRequired, _BrowserRunArgsOptional):
    pass


class WriteInfo(TypedDict):
    request: str
    count: float
    failed: bool


class _BrowserRunResultRequired(TypedDict):
    text: str
    log: list[str]
    writes: list[WriteInfo]
    truncated: bool
    hasMore: bool


class _BrowserRunResultOptional(TypedDict, total=False):
    value: Json
    diff: DiffInfo
    nextCursor: str


class BrowserRunResult(_BrowserRunResultRequired, _BrowserRunResultOptional):
    pass


class _BrowserVetArgsRequired(TypedDict):
    action: Literal["start", "next", "answer", "stop"]
    """next waits for new requests, for up to half of the call's deadline"""
    name: str
    """The vetter's. A request must pass all of them"""


class _BrowserVetArgsOptional(TypedDict, total=False):
    allow: list[float]
    """For answer: the requests to send"""
    refuse: list[float]
    """For answer: the requests to fail"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserVetArgs(_BrowserVetArgsRequired, _BrowserVetArgsOptional):
    pass


class BrowserVetRequestInfo(TypedDict):
    id: float
    url: str
    kind: Literal["page", "frame", "resource"]


class BrowserVetResult(TypedDict):
    text: str
    requests: list[BrowserVetRequestInfo]


class _BrowserMouseArgsRequired(TypedDict):
    x: float
    y: float


class _BrowserMouseArgsOptional(TypedDict, total=False):
    dx: float
    dy: float
    wait: Literal["none"] | WaitSpec
    """What to await before observing the page again, or \"none\""""
    quiet: bool
    """Do not look at the page afterwards"""
    tab: str
    """Number, name or targetId. Omitted: active"""
    session_id: str
    """The session. Omitted: the default one"""
    timeout_ms: int
    """The call's deadline"""
    max_chars: int
    """The budget for the text and each list or value"""
    request_id: str
    """Repeating a call with the same id acts no second time"""
    detail: Literal["brief", "normal", "full", "whole"]
    """How much the reply says. full names handlers, and gives logged objects whole"""


class BrowserMouseArgs(_BrowserMouseArgsRequired, _BrowserMouseArgsOptional):
    pass


class _BrowserMouseResultRequired(TypedDict):
    text: str
    action: str
    summary: str
    before: PlaceInfo
    after: PlaceInfo
    diff: DiffInfo
    elements: list[ElementInfo]
    settled: bool
    truncated: bool
    hasMore: bool


class _BrowserMouseResultOptional(TypedDict, total=False):
    target: TargetInfo
    value: str | bool | list[str]
    navigation: NavigationInfo
    requests: list[RequestInfo]
    dialog: DialogInfo
    newTabs: list[NewTabInfo]
    downloads: list[DownloadInfo]
    fileChooser: bool
    closed: bool
    pageErrors: list[str]
    chain: str
    notices: list[str]
    pending: list[str]
    nextActions: list[NextActionInfo]
    nextCursor: str


class BrowserMouseResult(_BrowserMouseResultRequired, _BrowserMouseResultOptional):
    pass
