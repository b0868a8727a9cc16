// Code generated from axle's catalog by `deno task generate`. DO NOT EDIT.
use crate::{or_default, Result, Tools};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::BTreeMap;

pub(crate) mod tool_codes {
    /// An argument is missing, unknown or unusable
    pub const INVALID_PARAMETER: &str = "INVALID_PARAMETER";
    /// Nothing matches the target
    pub const ELEMENT_NOT_FOUND: &str = "ELEMENT_NOT_FOUND";
    /// Several visible elements match; their refs are given
    pub const AMBIGUOUS_TARGET: &str = "AMBIGUOUS_TARGET";
    /// What the ref named is gone or has changed; the nearest candidates are given
    pub const STALE_REF: &str = "STALE_REF";
    /// Another element lies over the target; its ref is given
    pub const ELEMENT_COVERED: &str = "ELEMENT_COVERED";
    /// The target is hidden, disabled or read-only, or did not take the value
    pub const NOT_ACTIONABLE: &str = "NOT_ACTIONABLE";
    /// A JavaScript dialog blocks the page
    pub const DIALOG_OPEN: &str = "DIALOG_OPEN";
    /// The deadline passed
    pub const TIMEOUT: &str = "TIMEOUT";
    /// A page did not arrive in time
    pub const NAVIGATION_TIMEOUT: &str = "NAVIGATION_TIMEOUT";
    /// A page could not be loaded
    pub const NAVIGATION_FAILED: &str = "NAVIGATION_FAILED";
    /// A script threw, or Chrome refused a command
    pub const EXECUTION_ERROR: &str = "EXECUTION_ERROR";
    /// The result is over the budget; a cursor pages through it
    pub const RESULT_TOO_LARGE: &str = "RESULT_TOO_LARGE";
    /// The tab's renderer died
    pub const PAGE_CRASHED: &str = "PAGE_CRASHED";
    /// The browser is not drawing the tab
    pub const PAGE_NOT_VISIBLE: &str = "PAGE_NOT_VISIBLE";
    /// No such tab, or it has closed
    pub const TAB_NOT_FOUND: &str = "TAB_NOT_FOUND";
    /// No browser is installed
    pub const BROWSER_NOT_FOUND: &str = "BROWSER_NOT_FOUND";
    /// The browser did not start, or has gone
    pub const BROWSER_FAILED: &str = "BROWSER_FAILED";
    /// No such session
    pub const SESSION_NOT_FOUND: &str = "SESSION_NOT_FOUND";
    /// Another client controls the session
    pub const SESSION_OWNED: &str = "SESSION_OWNED";
    /// No such profile
    pub const PROFILE_NOT_FOUND: &str = "PROFILE_NOT_FOUND";
    /// The profile is open
    pub const PROFILE_IN_USE: &str = "PROFILE_IN_USE";
    /// The path is outside the file roots, or its file holds credentials
    pub const PATH_NOT_ALLOWED: &str = "PATH_NOT_ALLOWED";
    /// The file exists, and overwrite was not given or it is of another kind
    pub const FILE_EXISTS: &str = "FILE_EXISTS";
    /// The policy forbids it
    pub const BLOCKED_BY_POLICY: &str = "BLOCKED_BY_POLICY";
    /// The policy wants the action confirmed first
    pub const CONFIRMATION_REQUIRED: &str = "CONFIRMATION_REQUIRED";
    /// The trust level forbids it
    pub const TRUST_LEVEL_NOT_ALLOWED: &str = "TRUST_LEVEL_NOT_ALLOWED";
    /// A documented limit was passed
    pub const LIMIT_EXCEEDED: &str = "LIMIT_EXCEEDED";
    /// The caller cancelled the call
    pub const CANCELED: &str = "CANCELED";
    /// No such skill
    pub const SKILL_NOT_FOUND: &str = "SKILL_NOT_FOUND";
    /// No such template
    pub const TEMPLATE_NOT_FOUND: &str = "TEMPLATE_NOT_FOUND";
    /// No such run
    pub const RUN_NOT_FOUND: &str = "RUN_NOT_FOUND";
    /// The run passed its time limit
    pub const RUN_TIMEOUT: &str = "RUN_TIMEOUT";
    /// The run was cancelled
    pub const RUN_CANCELED: &str = "RUN_CANCELED";
    /// The model could not be reached, or kept making calls that led nowhere
    pub const MODEL_FAILED: &str = "MODEL_FAILED";
    /// A run has used up its steps, calls or tokens
    pub const BUDGET_EXCEEDED: &str = "BUDGET_EXCEEDED";
    /// A task's result does not fit its schema
    pub const VERIFICATION_FAILED: &str = "VERIFICATION_FAILED";
    /// An HTTP request has no valid key
    pub const UNAUTHORIZED: &str = "UNAUTHORIZED";
    /// The process that ran the run has ended
    pub const RUN_INTERRUPTED: &str = "RUN_INTERRUPTED";
    /// A step of a run did not have the effect that it should
    pub const STEP_FAILED: &str = "STEP_FAILED";
    /// No such artifact
    pub const ARTIFACT_NOT_FOUND: &str = "ARTIFACT_NOT_FOUND";
    /// The page is not as browser_expect was told that it must be
    pub const EXPECTATION_FAILED: &str = "EXPECTATION_FAILED";
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct WaitSpec {
    #[serde(rename = "url", skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    #[serde(rename = "text", skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// One of: `"visible"`, `"hidden"`, `"enabled"`, `"attached"`, `"detached"`
    #[serde(rename = "state", skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
    /// One of: `"load"`, `"domcontentloaded"`, `"networkidle"`, `"stable"`
    #[serde(rename = "load", skip_serializing_if = "Option::is_none")]
    pub load: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserNavigateArgs {
    #[serde(rename = "url", skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// One of: `"back"`, `"forward"`, `"reload"`
    #[serde(rename = "action", skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// Allow sending a form again
    #[serde(rename = "resubmit", skip_serializing_if = "Option::is_none")]
    pub resubmit: Option<bool>,
    /// Omitted: until the page has settled. One of: `"load"`, `"domcontentloaded"`, `"networkidle"`, `"stable"`
    #[serde(rename = "wait_until", skip_serializing_if = "Option::is_none")]
    pub wait_until: Option<String>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TargetInfo {
    #[serde(rename = "ref", deserialize_with = "or_default")]
    pub r#ref: String,
    #[serde(rename = "role", deserialize_with = "or_default")]
    pub role: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "followed", skip_serializing_if = "Option::is_none")]
    pub followed: Option<bool>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlaceInfo {
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    #[serde(rename = "title", deserialize_with = "or_default")]
    pub title: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DiffInfo {
    #[serde(rename = "changed", deserialize_with = "or_default")]
    pub changed: bool,
    #[serde(rename = "added", deserialize_with = "or_default")]
    pub added: Vec<String>,
    #[serde(rename = "updated", deserialize_with = "or_default")]
    pub updated: Vec<String>,
    #[serde(rename = "removed", deserialize_with = "or_default")]
    pub removed: Vec<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ElementInfo {
    #[serde(rename = "ref", deserialize_with = "or_default")]
    pub r#ref: String,
    #[serde(rename = "role", deserialize_with = "or_default")]
    pub role: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "states", deserialize_with = "or_default")]
    pub states: Vec<String>,
    #[serde(rename = "frameId", deserialize_with = "or_default")]
    pub frame_id: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NavigationInfo {
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<f64>,
    #[serde(rename = "sameDocument", deserialize_with = "or_default")]
    pub same_document: bool,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RequestInfo {
    #[serde(rename = "method", deserialize_with = "or_default")]
    pub method: String,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<f64>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    #[serde(rename = "held", skip_serializing_if = "Option::is_none")]
    pub held: Option<bool>,
    #[serde(rename = "refused", skip_serializing_if = "Option::is_none")]
    pub refused: Option<bool>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DialogInfo {
    #[serde(rename = "type", deserialize_with = "or_default")]
    pub r#type: String,
    #[serde(rename = "message", deserialize_with = "or_default")]
    pub message: String,
    #[serde(rename = "defaultValue", skip_serializing_if = "Option::is_none")]
    pub default_value: Option<String>,
    #[serde(rename = "answer", skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    #[serde(rename = "timestamp", deserialize_with = "or_default")]
    pub timestamp: f64,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NewTabInfo {
    #[serde(rename = "index", deserialize_with = "or_default")]
    pub index: f64,
    #[serde(rename = "targetId", deserialize_with = "or_default")]
    pub target_id: String,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DownloadInfo {
    #[serde(rename = "id", deserialize_with = "or_default")]
    pub id: String,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    #[serde(rename = "filename", deserialize_with = "or_default")]
    pub filename: String,
    #[serde(rename = "state", deserialize_with = "or_default")]
    pub state: String,
    #[serde(rename = "bytes", deserialize_with = "or_default")]
    pub bytes: f64,
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    #[serde(rename = "artifactId", skip_serializing_if = "Option::is_none")]
    pub artifact_id: Option<String>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NextActionInfo {
    #[serde(rename = "tool", deserialize_with = "or_default")]
    pub tool: String,
    #[serde(rename = "args", deserialize_with = "or_default")]
    pub args: BTreeMap<String, Value>,
    #[serde(rename = "reason", deserialize_with = "or_default")]
    pub reason: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserNavigateResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    #[serde(rename = "title", deserialize_with = "or_default")]
    pub title: String,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<f64>,
    #[serde(rename = "partial", deserialize_with = "or_default")]
    pub partial: bool,
    #[serde(rename = "refs", skip_serializing_if = "Option::is_none")]
    pub refs: Option<Vec<String>>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BySpec {
    #[serde(rename = "role", skip_serializing_if = "Option::is_none")]
    pub role: Option<String>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "text", skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    #[serde(rename = "label", skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    #[serde(rename = "placeholder", skip_serializing_if = "Option::is_none")]
    pub placeholder: Option<String>,
    #[serde(rename = "test_id", skip_serializing_if = "Option::is_none")]
    pub test_id: Option<String>,
    #[serde(rename = "exact", skip_serializing_if = "Option::is_none")]
    pub exact: Option<bool>,
    #[serde(rename = "nth", skip_serializing_if = "Option::is_none")]
    pub nth: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserSnapshotArgs {
    /// One of: `"compact"`, `"interactive"`, `"nodes"`, `"full"`
    #[serde(rename = "mode", skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// Most refs
    #[serde(rename = "limit", skip_serializing_if = "Option::is_none")]
    pub limit: Option<i64>,
    #[serde(rename = "viewport_only", skip_serializing_if = "Option::is_none")]
    pub viewport_only: Option<bool>,
    /// Show link addresses
    #[serde(rename = "urls", skip_serializing_if = "Option::is_none")]
    pub urls: Option<bool>,
    #[serde(rename = "positions", skip_serializing_if = "Option::is_none")]
    pub positions: Option<bool>,
    /// Only what changed since the last view
    #[serde(rename = "diff", skip_serializing_if = "Option::is_none")]
    pub diff: Option<bool>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserSnapshotResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    #[serde(rename = "title", deserialize_with = "or_default")]
    pub title: String,
    #[serde(rename = "refs", deserialize_with = "or_default")]
    pub refs: Vec<String>,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    #[serde(rename = "diff", skip_serializing_if = "Option::is_none")]
    pub diff: Option<DiffInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserReadArgs {
    /// csv, json: table rows. One of: `"markdown"`, `"text"`, `"html"`, `"outline"`, `"sections"`, `"csv"`, `"json"`, `"metadata"`, `"links"`
    #[serde(rename = "format", skip_serializing_if = "Option::is_none")]
    pub format: Option<String>,
    /// A PDF's path
    #[serde(rename = "file", skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(rename = "pages", skip_serializing_if = "Option::is_none")]
    pub pages: Option<String>,
    #[serde(rename = "screens", skip_serializing_if = "Option::is_none")]
    pub screens: Option<i64>,
    #[serde(rename = "largest", skip_serializing_if = "Option::is_none")]
    pub largest: Option<bool>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HeadingInfo {
    #[serde(rename = "level", deserialize_with = "or_default")]
    pub level: f64,
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    #[serde(rename = "page", skip_serializing_if = "Option::is_none")]
    pub page: Option<f64>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SectionInfo {
    #[serde(rename = "tag", deserialize_with = "or_default")]
    pub tag: String,
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "attention", deserialize_with = "or_default")]
    pub attention: f64,
    #[serde(rename = "heading", skip_serializing_if = "Option::is_none")]
    pub heading: Option<String>,
    #[serde(rename = "order", deserialize_with = "or_default")]
    pub order: f64,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableInfo {
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    #[serde(rename = "total", skip_serializing_if = "Option::is_none")]
    pub total: Option<f64>,
    #[serde(rename = "places", skip_serializing_if = "Option::is_none")]
    pub places: Option<Vec<f64>>,
    #[serde(rename = "footer", skip_serializing_if = "Option::is_none")]
    pub footer: Option<f64>,
    #[serde(rename = "height", deserialize_with = "or_default")]
    pub height: f64,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserReadResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    #[serde(rename = "title", deserialize_with = "or_default")]
    pub title: String,
    /// One of: `"login"`, `"register"`, `"search_results"`, `"search_engine"`, `"settings"`, `"checkout"`, `"email_inbox"`, `"email_compose"`, `"dashboard"`, `"form"`, `"list"`, `"article"`, `"unknown"`
    #[serde(rename = "pageType", skip_serializing_if = "Option::is_none")]
    pub page_type: Option<String>,
    #[serde(rename = "headings", skip_serializing_if = "Option::is_none")]
    pub headings: Option<Vec<HeadingInfo>>,
    #[serde(rename = "sections", skip_serializing_if = "Option::is_none")]
    pub sections: Option<Vec<SectionInfo>>,
    #[serde(rename = "goesOn", skip_serializing_if = "Option::is_none")]
    pub goes_on: Option<bool>,
    #[serde(rename = "partial", skip_serializing_if = "Option::is_none")]
    pub partial: Option<String>,
    #[serde(rename = "pageCount", skip_serializing_if = "Option::is_none")]
    pub page_count: Option<f64>,
    #[serde(rename = "columns", skip_serializing_if = "Option::is_none")]
    pub columns: Option<Vec<String>>,
    #[serde(rename = "rows", skip_serializing_if = "Option::is_none")]
    pub rows: Option<Vec<BTreeMap<String, String>>>,
    #[serde(rename = "table", skip_serializing_if = "Option::is_none")]
    pub table: Option<TableInfo>,
    #[serde(rename = "links", skip_serializing_if = "Option::is_none")]
    pub links: Option<Vec<String>>,
    #[serde(rename = "metadata", skip_serializing_if = "Option::is_none")]
    pub metadata: Option<BTreeMap<String, Value>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserQueryArgs {
    #[serde(rename = "search", skip_serializing_if = "Option::is_none")]
    pub search: Option<String>,
    /// text, value, an attribute (@name: raw) or .property
    #[serde(rename = "fields", skip_serializing_if = "Option::is_none")]
    pub fields: Option<Vec<String>>,
    #[serde(rename = "include_html", skip_serializing_if = "Option::is_none")]
    pub include_html: Option<bool>,
    #[serde(rename = "limit", skip_serializing_if = "Option::is_none")]
    pub limit: Option<i64>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BoundsInfo {
    #[serde(rename = "x", deserialize_with = "or_default")]
    pub x: f64,
    #[serde(rename = "y", deserialize_with = "or_default")]
    pub y: f64,
    #[serde(rename = "width", deserialize_with = "or_default")]
    pub width: f64,
    #[serde(rename = "height", deserialize_with = "or_default")]
    pub height: f64,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchInfo {
    #[serde(rename = "ref", deserialize_with = "or_default")]
    pub r#ref: String,
    #[serde(rename = "role", deserialize_with = "or_default")]
    pub role: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "states", deserialize_with = "or_default")]
    pub states: Vec<String>,
    #[serde(rename = "frameId", deserialize_with = "or_default")]
    pub frame_id: String,
    #[serde(rename = "tag", deserialize_with = "or_default")]
    pub tag: String,
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "attributes", deserialize_with = "or_default")]
    pub attributes: BTreeMap<String, String>,
    #[serde(rename = "bounds", deserialize_with = "or_default")]
    pub bounds: BoundsInfo,
    #[serde(rename = "fields", skip_serializing_if = "Option::is_none")]
    pub fields: Option<BTreeMap<String, String>>,
    #[serde(rename = "html", skip_serializing_if = "Option::is_none")]
    pub html: Option<String>,
    #[serde(rename = "score", skip_serializing_if = "Option::is_none")]
    pub score: Option<f64>,
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<Vec<String>>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserQueryResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<MatchInfo>,
    #[serde(rename = "total", deserialize_with = "or_default")]
    pub total: f64,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserClickArgs {
    #[serde(rename = "x", skip_serializing_if = "Option::is_none")]
    pub x: Option<f64>,
    #[serde(rename = "y", skip_serializing_if = "Option::is_none")]
    pub y: Option<f64>,
    /// One of: `"left"`, `"right"`, `"middle"`
    #[serde(rename = "button", skip_serializing_if = "Option::is_none")]
    pub button: Option<String>,
    /// 2 for a double click
    #[serde(rename = "count", skip_serializing_if = "Option::is_none")]
    pub count: Option<i64>,
    /// Alt, Control, Meta, Shift
    #[serde(rename = "modifiers", skip_serializing_if = "Option::is_none")]
    pub modifiers: Option<Vec<String>>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Move and type at a person's pace
    #[serde(rename = "humanize", skip_serializing_if = "Option::is_none")]
    pub humanize: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserClickResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserFillArgs {
    #[serde(rename = "text")]
    pub text: String,
    /// Only this passage, which must occur once
    #[serde(rename = "replace", skip_serializing_if = "Option::is_none")]
    pub replace: Option<String>,
    /// Then press Enter
    #[serde(rename = "submit", skip_serializing_if = "Option::is_none")]
    pub submit: Option<bool>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Move and type at a person's pace
    #[serde(rename = "humanize", skip_serializing_if = "Option::is_none")]
    pub humanize: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserFillResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserTypeArgs {
    #[serde(rename = "text")]
    pub text: String,
    /// Then press Enter
    #[serde(rename = "submit", skip_serializing_if = "Option::is_none")]
    pub submit: Option<bool>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Move and type at a person's pace
    #[serde(rename = "humanize", skip_serializing_if = "Option::is_none")]
    pub humanize: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserTypeResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct FieldSpec {
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    #[serde(rename = "value")]
    pub value: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserFillFormArgs {
    #[serde(rename = "fields")]
    pub fields: Vec<FieldSpec>,
    #[serde(rename = "submit", skip_serializing_if = "Option::is_none")]
    pub submit: Option<bool>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Move and type at a person's pace
    #[serde(rename = "humanize", skip_serializing_if = "Option::is_none")]
    pub humanize: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ErrorInfo {
    #[serde(rename = "code", deserialize_with = "or_default")]
    pub code: String,
    #[serde(rename = "message", deserialize_with = "or_default")]
    pub message: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FieldInfo {
    #[serde(rename = "field", deserialize_with = "or_default")]
    pub field: String,
    #[serde(rename = "ok", deserialize_with = "or_default")]
    pub ok: bool,
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<ErrorInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserFillFormResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    #[serde(rename = "fields", deserialize_with = "or_default")]
    pub fields: Vec<FieldInfo>,
    #[serde(rename = "submitted", deserialize_with = "or_default")]
    pub submitted: bool,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserPressArgs {
    #[serde(rename = "key")]
    pub key: String,
    /// Alt, Control, Meta, Shift
    #[serde(rename = "modifiers", skip_serializing_if = "Option::is_none")]
    pub modifiers: Option<Vec<String>>,
    #[serde(rename = "repeat", skip_serializing_if = "Option::is_none")]
    pub repeat: Option<i64>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Move and type at a person's pace
    #[serde(rename = "humanize", skip_serializing_if = "Option::is_none")]
    pub humanize: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserPressResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserSelectArgs {
    #[serde(rename = "values", skip_serializing_if = "Option::is_none")]
    pub values: Option<Vec<String>>,
    #[serde(rename = "text", skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Move and type at a person's pace
    #[serde(rename = "humanize", skip_serializing_if = "Option::is_none")]
    pub humanize: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserSelectResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserHoverArgs {
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Move and type at a person's pace
    #[serde(rename = "humanize", skip_serializing_if = "Option::is_none")]
    pub humanize: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserHoverResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserDragArgs {
    #[serde(rename = "to_ref", skip_serializing_if = "Option::is_none")]
    pub to_ref: Option<String>,
    #[serde(rename = "to_selector", skip_serializing_if = "Option::is_none")]
    pub to_selector: Option<String>,
    #[serde(rename = "to_row", skip_serializing_if = "Option::is_none")]
    pub to_row: Option<String>,
    #[serde(rename = "dx", skip_serializing_if = "Option::is_none")]
    pub dx: Option<f64>,
    #[serde(rename = "dy", skip_serializing_if = "Option::is_none")]
    pub dy: Option<f64>,
    #[serde(rename = "x", skip_serializing_if = "Option::is_none")]
    pub x: Option<f64>,
    #[serde(rename = "y", skip_serializing_if = "Option::is_none")]
    pub y: Option<f64>,
    #[serde(rename = "to_x", skip_serializing_if = "Option::is_none")]
    pub to_x: Option<f64>,
    #[serde(rename = "to_y", skip_serializing_if = "Option::is_none")]
    pub to_y: Option<f64>,
    /// \[x, y\] on the way
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<Vec<Vec<f64>>>,
    #[serde(rename = "modifiers", skip_serializing_if = "Option::is_none")]
    pub modifiers: Option<Vec<String>>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Move and type at a person's pace
    #[serde(rename = "humanize", skip_serializing_if = "Option::is_none")]
    pub humanize: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserDragResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserScrollArgs {
    #[serde(rename = "dx", skip_serializing_if = "Option::is_none")]
    pub dx: Option<f64>,
    #[serde(rename = "dy", skip_serializing_if = "Option::is_none")]
    pub dy: Option<f64>,
    /// One of: `"top"`, `"bottom"`
    #[serde(rename = "to", skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// Goes down, or up if dy is negative
    #[serde(rename = "until", skip_serializing_if = "Option::is_none")]
    pub until: Option<String>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Move and type at a person's pace
    #[serde(rename = "humanize", skip_serializing_if = "Option::is_none")]
    pub humanize: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScrollPositionInfo {
    #[serde(rename = "x", deserialize_with = "or_default")]
    pub x: f64,
    #[serde(rename = "y", deserialize_with = "or_default")]
    pub y: f64,
    #[serde(rename = "maxX", deserialize_with = "or_default")]
    pub max_x: f64,
    #[serde(rename = "maxY", deserialize_with = "or_default")]
    pub max_y: f64,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserScrollResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    #[serde(rename = "from", skip_serializing_if = "Option::is_none")]
    pub from: Option<ScrollPositionInfo>,
    #[serde(rename = "to", skip_serializing_if = "Option::is_none")]
    pub to: Option<ScrollPositionInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserUploadArgs {
    /// Inside a file root
    #[serde(rename = "paths")]
    pub paths: Vec<String>,
    /// Drag the files onto the target, for a drop zone with no chooser
    #[serde(rename = "drop", skip_serializing_if = "Option::is_none")]
    pub drop: Option<bool>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserUploadResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserWaitArgs {
    /// One of: `"visible"`, `"hidden"`, `"enabled"`, `"attached"`, `"detached"`
    #[serde(rename = "state", skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
    /// With state hidden: until it goes
    #[serde(rename = "text", skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// A glob
    #[serde(rename = "url", skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// One of: `"load"`, `"domcontentloaded"`, `"networkidle"`, `"stable"`
    #[serde(rename = "load", skip_serializing_if = "Option::is_none")]
    pub load: Option<String>,
    #[serde(rename = "expression", skip_serializing_if = "Option::is_none")]
    pub expression: Option<String>,
    #[serde(rename = "ms", skip_serializing_if = "Option::is_none")]
    pub ms: Option<i64>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserWaitResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserEvaluateArgs {
    /// Expression, statements, or a function given the target. May await
    #[serde(rename = "expression")]
    pub expression: String,
    /// One of: `"main"`, `"isolated"`
    #[serde(rename = "world", skip_serializing_if = "Option::is_none")]
    pub world: Option<String>,
    /// Cut a large result instead of failing
    #[serde(rename = "preview", skip_serializing_if = "Option::is_none")]
    pub preview: Option<bool>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserEvaluateResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserScreenshotArgs {
    #[serde(rename = "full_page", skip_serializing_if = "Option::is_none")]
    pub full_page: Option<bool>,
    /// Draw refs on it
    #[serde(rename = "annotate", skip_serializing_if = "Option::is_none")]
    pub annotate: Option<bool>,
    /// One of: `"png"`, `"jpeg"`, `"webp"`
    #[serde(rename = "format", skip_serializing_if = "Option::is_none")]
    pub format: Option<String>,
    #[serde(rename = "quality", skip_serializing_if = "Option::is_none")]
    pub quality: Option<i64>,
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    #[serde(rename = "overwrite", skip_serializing_if = "Option::is_none")]
    pub overwrite: Option<bool>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OriginInfo {
    #[serde(rename = "x", deserialize_with = "or_default")]
    pub x: f64,
    #[serde(rename = "y", deserialize_with = "or_default")]
    pub y: f64,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ImageInfo {
    #[serde(rename = "data", deserialize_with = "or_default")]
    pub data: String,
    #[serde(rename = "mimeType", deserialize_with = "or_default")]
    pub mime_type: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserScreenshotResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "artifactId", deserialize_with = "or_default")]
    pub artifact_id: String,
    #[serde(rename = "path", deserialize_with = "or_default")]
    pub path: String,
    #[serde(rename = "bytes", deserialize_with = "or_default")]
    pub bytes: f64,
    #[serde(rename = "width", deserialize_with = "or_default")]
    pub width: f64,
    #[serde(rename = "height", deserialize_with = "or_default")]
    pub height: f64,
    #[serde(rename = "origin", deserialize_with = "or_default")]
    pub origin: OriginInfo,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "image", skip_serializing_if = "Option::is_none")]
    pub image: Option<ImageInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserTabsArgs {
    /// One of: `"list"`, `"new"`, `"switch"`, `"close"`, `"existing"`
    #[serde(rename = "action", skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    #[serde(rename = "url", skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// For a new tab
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "index", skip_serializing_if = "Option::is_none")]
    pub index: Option<i64>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TabInfo {
    #[serde(rename = "index", deserialize_with = "or_default")]
    pub index: f64,
    #[serde(rename = "targetId", deserialize_with = "or_default")]
    pub target_id: String,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    #[serde(rename = "title", deserialize_with = "or_default")]
    pub title: String,
    #[serde(rename = "active", deserialize_with = "or_default")]
    pub active: bool,
    #[serde(rename = "hasDialog", skip_serializing_if = "Option::is_none")]
    pub has_dialog: Option<bool>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExistingInfo {
    #[serde(rename = "targetId", deserialize_with = "or_default")]
    pub target_id: String,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    #[serde(rename = "title", deserialize_with = "or_default")]
    pub title: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserTabsResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "tabs", deserialize_with = "or_default")]
    pub tabs: Vec<TabInfo>,
    #[serde(rename = "targetId", skip_serializing_if = "Option::is_none")]
    pub target_id: Option<String>,
    #[serde(rename = "existing", skip_serializing_if = "Option::is_none")]
    pub existing: Option<Vec<ExistingInfo>>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserDialogArgs {
    /// One of: `"accept"`, `"dismiss"`, `"confirm"`, `"status"`
    #[serde(rename = "action")]
    pub action: String,
    /// A prompt's answer
    #[serde(rename = "text", skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserDialogResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    #[serde(rename = "summary", skip_serializing_if = "Option::is_none")]
    pub summary: Option<String>,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", skip_serializing_if = "Option::is_none")]
    pub before: Option<PlaceInfo>,
    #[serde(rename = "after", skip_serializing_if = "Option::is_none")]
    pub after: Option<PlaceInfo>,
    #[serde(rename = "diff", skip_serializing_if = "Option::is_none")]
    pub diff: Option<DiffInfo>,
    #[serde(rename = "elements", skip_serializing_if = "Option::is_none")]
    pub elements: Option<Vec<ElementInfo>>,
    #[serde(rename = "settled", skip_serializing_if = "Option::is_none")]
    pub settled: Option<bool>,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", skip_serializing_if = "Option::is_none")]
    pub truncated: Option<bool>,
    #[serde(rename = "hasMore", skip_serializing_if = "Option::is_none")]
    pub has_more: Option<bool>,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    #[serde(rename = "history", skip_serializing_if = "Option::is_none")]
    pub history: Option<Vec<DialogInfo>>,
    #[serde(rename = "answered", skip_serializing_if = "Option::is_none")]
    pub answered: Option<DialogInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct StepSpec {
    #[serde(rename = "tool")]
    pub tool: String,
    #[serde(rename = "args", skip_serializing_if = "Option::is_none")]
    pub args: Option<BTreeMap<String, Value>>,
    #[serde(rename = "stop_on_error", skip_serializing_if = "Option::is_none")]
    pub stop_on_error: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserBatchArgs {
    #[serde(rename = "steps")]
    pub steps: Vec<Value>,
    /// For steps that do not say. Omitted: true
    #[serde(rename = "stop_on_error", skip_serializing_if = "Option::is_none")]
    pub stop_on_error: Option<bool>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StepReplyInfo {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StepResultInfo {
    #[serde(rename = "tool", deserialize_with = "or_default")]
    pub tool: String,
    #[serde(rename = "ok", deserialize_with = "or_default")]
    pub ok: bool,
    #[serde(rename = "result", skip_serializing_if = "Option::is_none")]
    pub result: Option<StepReplyInfo>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<ErrorInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserBatchResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "results", deserialize_with = "or_default")]
    pub results: Vec<StepResultInfo>,
    #[serde(rename = "succeeded", deserialize_with = "or_default")]
    pub succeeded: f64,
    #[serde(rename = "failed", deserialize_with = "or_default")]
    pub failed: f64,
    #[serde(rename = "diff", skip_serializing_if = "Option::is_none")]
    pub diff: Option<DiffInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserCheckArgs {
    /// Omitted: true
    #[serde(rename = "checked", skip_serializing_if = "Option::is_none")]
    pub checked: Option<bool>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Move and type at a person's pace
    #[serde(rename = "humanize", skip_serializing_if = "Option::is_none")]
    pub humanize: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserCheckResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserConsoleArgs {
    /// And above. One of: `"debug"`, `"log"`, `"info"`, `"warn"`, `"error"`, `"all"`
    #[serde(rename = "level", skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    #[serde(rename = "search", skip_serializing_if = "Option::is_none")]
    pub search: Option<String>,
    /// A seq
    #[serde(rename = "after", skip_serializing_if = "Option::is_none")]
    pub after: Option<i64>,
    /// Default: 50
    #[serde(rename = "limit", skip_serializing_if = "Option::is_none")]
    pub limit: Option<i64>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ConsoleEntryInfo {
    #[serde(rename = "seq", deserialize_with = "or_default")]
    pub seq: f64,
    /// One of: `"debug"`, `"log"`, `"info"`, `"warn"`, `"error"`
    #[serde(rename = "level", deserialize_with = "or_default")]
    pub level: String,
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    /// One of: `"console"`, `"exception"`, `"browser"`
    #[serde(rename = "source", deserialize_with = "or_default")]
    pub source: String,
    #[serde(rename = "timestamp", deserialize_with = "or_default")]
    pub timestamp: f64,
    #[serde(rename = "url", skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    #[serde(rename = "line", skip_serializing_if = "Option::is_none")]
    pub line: Option<f64>,
    #[serde(rename = "place", skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TopIssueInfo {
    #[serde(rename = "kind", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(rename = "count", deserialize_with = "or_default")]
    pub count: f64,
    #[serde(rename = "sample", deserialize_with = "or_default")]
    pub sample: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserConsoleResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "entries", deserialize_with = "or_default")]
    pub entries: Vec<ConsoleEntryInfo>,
    #[serde(rename = "total", deserialize_with = "or_default")]
    pub total: f64,
    #[serde(rename = "dropped", deserialize_with = "or_default")]
    pub dropped: f64,
    #[serde(rename = "topIssues", deserialize_with = "or_default")]
    pub top_issues: Vec<TopIssueInfo>,
    #[serde(rename = "browserIssues", deserialize_with = "or_default")]
    pub browser_issues: Vec<TopIssueInfo>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserNetworkArgs {
    /// One of: `"all"`, `"xhr"`, `"failed"`, `"slow"`
    #[serde(rename = "filter", skip_serializing_if = "Option::is_none")]
    pub filter: Option<String>,
    /// Part of the URL, or all with *
    #[serde(rename = "url_pattern", skip_serializing_if = "Option::is_none")]
    pub url_pattern: Option<String>,
    /// An id
    #[serde(rename = "after", skip_serializing_if = "Option::is_none")]
    pub after: Option<i64>,
    /// Default: 50
    #[serde(rename = "limit", skip_serializing_if = "Option::is_none")]
    pub limit: Option<i64>,
    #[serde(rename = "include_headers", skip_serializing_if = "Option::is_none")]
    pub include_headers: Option<bool>,
    /// Show this one, with its bodies
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<i64>,
    /// Write them to this HAR file
    #[serde(rename = "har", skip_serializing_if = "Option::is_none")]
    pub har: Option<String>,
    #[serde(rename = "overwrite", skip_serializing_if = "Option::is_none")]
    pub overwrite: Option<bool>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MessageInfo {
    #[serde(rename = "sent", deserialize_with = "or_default")]
    pub sent: bool,
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserNetworkRequestInfo {
    #[serde(rename = "id", deserialize_with = "or_default")]
    pub id: f64,
    #[serde(rename = "method", deserialize_with = "or_default")]
    pub method: String,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    #[serde(rename = "type", deserialize_with = "or_default")]
    pub r#type: String,
    #[serde(rename = "startedAt", deserialize_with = "or_default")]
    pub started_at: f64,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<f64>,
    #[serde(rename = "mimeType", skip_serializing_if = "Option::is_none")]
    pub mime_type: Option<String>,
    #[serde(rename = "bytes", skip_serializing_if = "Option::is_none")]
    pub bytes: Option<f64>,
    #[serde(rename = "durationMs", skip_serializing_if = "Option::is_none")]
    pub duration_ms: Option<f64>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// One of: `"hit"`, `"revalidated"`
    #[serde(rename = "cache", skip_serializing_if = "Option::is_none")]
    pub cache: Option<String>,
    #[serde(rename = "requestHeaders", skip_serializing_if = "Option::is_none")]
    pub request_headers: Option<BTreeMap<String, String>>,
    #[serde(rename = "responseHeaders", skip_serializing_if = "Option::is_none")]
    pub response_headers: Option<BTreeMap<String, String>>,
    #[serde(rename = "requestBody", skip_serializing_if = "Option::is_none")]
    pub request_body: Option<String>,
    #[serde(rename = "responseBody", skip_serializing_if = "Option::is_none")]
    pub response_body: Option<String>,
    #[serde(rename = "messageCount", skip_serializing_if = "Option::is_none")]
    pub message_count: Option<f64>,
    #[serde(rename = "messages", skip_serializing_if = "Option::is_none")]
    pub messages: Option<Vec<MessageInfo>>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserNetworkResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "requests", deserialize_with = "or_default")]
    pub requests: Vec<BrowserNetworkRequestInfo>,
    #[serde(rename = "total", deserialize_with = "or_default")]
    pub total: f64,
    #[serde(rename = "dropped", deserialize_with = "or_default")]
    pub dropped: f64,
    #[serde(rename = "topIssues", deserialize_with = "or_default")]
    pub top_issues: Vec<TopIssueInfo>,
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserRouteArgs {
    /// Default: list. One of: `"block"`, `"mock"`, `"list"`, `"clear"`
    #[serde(rename = "action", skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// Part of the URL, or a pattern for all of it with * for anything
    #[serde(rename = "url_pattern", skip_serializing_if = "Option::is_none")]
    pub url_pattern: Option<String>,
    /// Only this HTTP method
    #[serde(rename = "method", skip_serializing_if = "Option::is_none")]
    pub method: Option<String>,
    /// Only this many requests
    #[serde(rename = "times", skip_serializing_if = "Option::is_none")]
    pub times: Option<i64>,
    /// The mock's status. Default: 200
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<i64>,
    /// The mock's body
    #[serde(rename = "body", skip_serializing_if = "Option::is_none")]
    pub body: Option<String>,
    /// Default: JSON, HTML or text, by the body
    #[serde(rename = "content_type", skip_serializing_if = "Option::is_none")]
    pub content_type: Option<String>,
    /// The mock's response headers
    #[serde(rename = "headers", skip_serializing_if = "Option::is_none")]
    pub headers: Option<BTreeMap<String, String>>,
    /// The route to clear. With neither this nor url_pattern, all are cleared
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RouteInfo {
    #[serde(rename = "id", deserialize_with = "or_default")]
    pub id: String,
    /// One of: `"block"`, `"mock"`
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "urlPattern", deserialize_with = "or_default")]
    pub url_pattern: String,
    #[serde(rename = "method", skip_serializing_if = "Option::is_none")]
    pub method: Option<String>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<f64>,
    #[serde(rename = "times", skip_serializing_if = "Option::is_none")]
    pub times: Option<f64>,
    #[serde(rename = "hits", deserialize_with = "or_default")]
    pub hits: f64,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserRouteResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "id", skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(rename = "routes", deserialize_with = "or_default")]
    pub routes: Vec<RouteInfo>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserEventsArgs {
    /// Only events whose seq is greater. Pass nextOffset to resume
    #[serde(rename = "offset", skip_serializing_if = "Option::is_none")]
    pub offset: Option<i64>,
    /// The most events in one reply. Default: 100
    #[serde(rename = "limit", skip_serializing_if = "Option::is_none")]
    pub limit: Option<i64>,
    /// Only types that start with this, such as page. or download.
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub r#type: Option<String>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct EventInfo {
    #[serde(rename = "seq", deserialize_with = "or_default")]
    pub seq: f64,
    #[serde(rename = "type", deserialize_with = "or_default")]
    pub r#type: String,
    #[serde(rename = "page", deserialize_with = "or_default")]
    pub page: String,
    #[serde(rename = "ts", deserialize_with = "or_default")]
    pub ts: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserEventsResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "events", deserialize_with = "or_default")]
    pub events: Vec<EventInfo>,
    #[serde(rename = "nextOffset", deserialize_with = "or_default")]
    pub next_offset: f64,
    #[serde(rename = "dropped", deserialize_with = "or_default")]
    pub dropped: f64,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserFramesArgs {
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FrameInfo {
    #[serde(rename = "frameId", deserialize_with = "or_default")]
    pub frame_id: String,
    #[serde(rename = "parentId", skip_serializing_if = "Option::is_none")]
    pub parent_id: Option<String>,
    #[serde(rename = "depth", deserialize_with = "or_default")]
    pub depth: f64,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    #[serde(rename = "outOfProcess", deserialize_with = "or_default")]
    pub out_of_process: bool,
    #[serde(rename = "responsive", deserialize_with = "or_default")]
    pub responsive: bool,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserFramesResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "frames", deserialize_with = "or_default")]
    pub frames: Vec<FrameInfo>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserInfoArgs {
    /// The most links, and the most images. Default: 20
    #[serde(rename = "limit", skip_serializing_if = "Option::is_none")]
    pub limit: Option<i64>,
    /// How many controls to list, without refs
    #[serde(rename = "controls", skip_serializing_if = "Option::is_none")]
    pub controls: Option<i64>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LandmarkInfo {
    #[serde(rename = "role", deserialize_with = "or_default")]
    pub role: String,
    #[serde(rename = "bounds", deserialize_with = "or_default")]
    pub bounds: BTreeMap<String, f64>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LinkInfo {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PageImageInfo {
    #[serde(rename = "alt", deserialize_with = "or_default")]
    pub alt: String,
    #[serde(rename = "src", deserialize_with = "or_default")]
    pub src: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ControlInfo {
    #[serde(rename = "role", deserialize_with = "or_default")]
    pub role: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "states", deserialize_with = "or_default")]
    pub states: Vec<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserInfoResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    #[serde(rename = "title", deserialize_with = "or_default")]
    pub title: String,
    #[serde(rename = "readyState", deserialize_with = "or_default")]
    pub ready_state: String,
    #[serde(rename = "language", deserialize_with = "or_default")]
    pub language: String,
    #[serde(rename = "direction", deserialize_with = "or_default")]
    pub direction: String,
    #[serde(rename = "viewport", deserialize_with = "or_default")]
    pub viewport: BTreeMap<String, f64>,
    #[serde(rename = "scroll", deserialize_with = "or_default")]
    pub scroll: BTreeMap<String, f64>,
    #[serde(rename = "counts", deserialize_with = "or_default")]
    pub counts: BTreeMap<String, f64>,
    #[serde(rename = "metadata", deserialize_with = "or_default")]
    pub metadata: BTreeMap<String, String>,
    #[serde(rename = "timing", deserialize_with = "or_default")]
    pub timing: BTreeMap<String, f64>,
    #[serde(rename = "landmarks", deserialize_with = "or_default")]
    pub landmarks: Vec<LandmarkInfo>,
    #[serde(rename = "links", deserialize_with = "or_default")]
    pub links: Vec<LinkInfo>,
    #[serde(rename = "images", deserialize_with = "or_default")]
    pub images: Vec<PageImageInfo>,
    #[serde(rename = "controls", deserialize_with = "or_default")]
    pub controls: Vec<ControlInfo>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserDownloadArgs {
    /// Saved whatever its type, with the session's cookies. May be relative to the page
    #[serde(rename = "url", skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserDownloadResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "id", deserialize_with = "or_default")]
    pub id: String,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    #[serde(rename = "filename", deserialize_with = "or_default")]
    pub filename: String,
    /// One of: `"running"`, `"completed"`, `"failed"`
    #[serde(rename = "state", deserialize_with = "or_default")]
    pub state: String,
    #[serde(rename = "bytes", deserialize_with = "or_default")]
    pub bytes: f64,
    #[serde(rename = "targetId", deserialize_with = "or_default")]
    pub target_id: String,
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    #[serde(rename = "artifactId", skip_serializing_if = "Option::is_none")]
    pub artifact_id: Option<String>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserDownloadsArgs {
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ListedDownloadInfo {
    #[serde(rename = "id", deserialize_with = "or_default")]
    pub id: String,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    #[serde(rename = "filename", deserialize_with = "or_default")]
    pub filename: String,
    /// One of: `"running"`, `"completed"`, `"failed"`
    #[serde(rename = "state", deserialize_with = "or_default")]
    pub state: String,
    #[serde(rename = "bytes", deserialize_with = "or_default")]
    pub bytes: f64,
    #[serde(rename = "targetId", deserialize_with = "or_default")]
    pub target_id: String,
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    #[serde(rename = "artifactId", skip_serializing_if = "Option::is_none")]
    pub artifact_id: Option<String>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserDownloadsResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "downloads", deserialize_with = "or_default")]
    pub downloads: Vec<ListedDownloadInfo>,
    #[serde(rename = "dropped", deserialize_with = "or_default")]
    pub dropped: f64,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserPdfArgs {
    /// Inside a file root. Default: a new file in the artifact folder
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// Replace the file if it exists
    #[serde(rename = "overwrite", skip_serializing_if = "Option::is_none")]
    pub overwrite: Option<bool>,
    /// Default: what the page's CSS asks for, else a4. One of: `"a3"`, `"a4"`, `"a5"`, `"letter"`, `"legal"`
    #[serde(rename = "paper", skip_serializing_if = "Option::is_none")]
    pub paper: Option<String>,
    /// Turn the paper on its side
    #[serde(rename = "landscape", skip_serializing_if = "Option::is_none")]
    pub landscape: Option<bool>,
    /// Print background colours and images. Default: true
    #[serde(rename = "background", skip_serializing_if = "Option::is_none")]
    pub background: Option<bool>,
    /// Default: 1
    #[serde(rename = "scale", skip_serializing_if = "Option::is_none")]
    pub scale: Option<f64>,
    /// Such as 1-3,7. Default: all
    #[serde(rename = "pages", skip_serializing_if = "Option::is_none")]
    pub pages: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserPdfResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "artifactId", deserialize_with = "or_default")]
    pub artifact_id: String,
    #[serde(rename = "path", deserialize_with = "or_default")]
    pub path: String,
    #[serde(rename = "bytes", deserialize_with = "or_default")]
    pub bytes: f64,
    #[serde(rename = "data", skip_serializing_if = "Option::is_none")]
    pub data: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ViewportSpec {
    #[serde(rename = "width")]
    pub width: i64,
    #[serde(rename = "height")]
    pub height: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct CredentialsSpec {
    #[serde(rename = "origin")]
    pub origin: String,
    #[serde(rename = "username")]
    pub username: String,
    #[serde(rename = "password")]
    pub password: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct GeolocationSpec {
    #[serde(rename = "latitude")]
    pub latitude: f64,
    #[serde(rename = "longitude")]
    pub longitude: f64,
    #[serde(rename = "accuracy", skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserEmulateArgs {
    /// One of: `"iphone"`, `"ipad"`, `"android"`, `"laptop"`, `"desktop"`
    #[serde(rename = "device", skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
    #[serde(rename = "viewport", skip_serializing_if = "Option::is_none")]
    pub viewport: Option<ViewportSpec>,
    /// Such as de-DE
    #[serde(rename = "locale", skip_serializing_if = "Option::is_none")]
    pub locale: Option<String>,
    /// Such as Europe/Berlin
    #[serde(rename = "timezone", skip_serializing_if = "Option::is_none")]
    pub timezone: Option<String>,
    /// One of: `"light"`, `"dark"`
    #[serde(rename = "color_scheme", skip_serializing_if = "Option::is_none")]
    pub color_scheme: Option<String>,
    #[serde(rename = "reduced_motion", skip_serializing_if = "Option::is_none")]
    pub reduced_motion: Option<bool>,
    /// One of: `"print"`, `"screen"`
    #[serde(rename = "media", skip_serializing_if = "Option::is_none")]
    pub media: Option<String>,
    #[serde(rename = "user_agent", skip_serializing_if = "Option::is_none")]
    pub user_agent: Option<String>,
    /// For this page's origin, or header_origins
    #[serde(rename = "headers", skip_serializing_if = "Option::is_none")]
    pub headers: Option<BTreeMap<String, String>>,
    /// * is all
    #[serde(rename = "header_origins", skip_serializing_if = "Option::is_none")]
    pub header_origins: Option<Vec<String>>,
    /// For HTTP authentication
    #[serde(rename = "credentials", skip_serializing_if = "Option::is_none")]
    pub credentials: Option<CredentialsSpec>,
    /// Such as notifications
    #[serde(rename = "permissions", skip_serializing_if = "Option::is_none")]
    pub permissions: Option<Vec<String>>,
    #[serde(rename = "geolocation", skip_serializing_if = "Option::is_none")]
    pub geolocation: Option<GeolocationSpec>,
    #[serde(rename = "offline", skip_serializing_if = "Option::is_none")]
    pub offline: Option<bool>,
    /// One of: `"3g"`, `"slow-4g"`, `"fast-4g"`, `"full"`
    #[serde(rename = "network", skip_serializing_if = "Option::is_none")]
    pub network: Option<String>,
    #[serde(rename = "cpu_slowdown", skip_serializing_if = "Option::is_none")]
    pub cpu_slowdown: Option<f64>,
    /// Runs first in each new document
    #[serde(rename = "init_script", skip_serializing_if = "Option::is_none")]
    pub init_script: Option<String>,
    /// Undo all first
    #[serde(rename = "reset", skip_serializing_if = "Option::is_none")]
    pub reset: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ScreenInfo {
    #[serde(rename = "width", deserialize_with = "or_default")]
    pub width: f64,
    #[serde(rename = "height", deserialize_with = "or_default")]
    pub height: f64,
    #[serde(rename = "pixelRatio", deserialize_with = "or_default")]
    pub pixel_ratio: f64,
    #[serde(rename = "mobile", deserialize_with = "or_default")]
    pub mobile: bool,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GeolocationInfo {
    #[serde(rename = "latitude", deserialize_with = "or_default")]
    pub latitude: f64,
    #[serde(rename = "longitude", deserialize_with = "or_default")]
    pub longitude: f64,
    #[serde(rename = "accuracy", skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<f64>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserEmulateResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "screen", skip_serializing_if = "Option::is_none")]
    pub screen: Option<ScreenInfo>,
    #[serde(rename = "locale", skip_serializing_if = "Option::is_none")]
    pub locale: Option<String>,
    #[serde(rename = "timezone", skip_serializing_if = "Option::is_none")]
    pub timezone: Option<String>,
    /// One of: `"light"`, `"dark"`
    #[serde(rename = "colorScheme", skip_serializing_if = "Option::is_none")]
    pub color_scheme: Option<String>,
    #[serde(rename = "userAgent", skip_serializing_if = "Option::is_none")]
    pub user_agent: Option<String>,
    #[serde(rename = "headerNames", deserialize_with = "or_default")]
    pub header_names: Vec<String>,
    #[serde(rename = "reducedMotion", skip_serializing_if = "Option::is_none")]
    pub reduced_motion: Option<bool>,
    /// One of: `"print"`, `"screen"`
    #[serde(rename = "media", skip_serializing_if = "Option::is_none")]
    pub media: Option<String>,
    #[serde(rename = "offline", skip_serializing_if = "Option::is_none")]
    pub offline: Option<bool>,
    #[serde(rename = "network", skip_serializing_if = "Option::is_none")]
    pub network: Option<String>,
    #[serde(rename = "cpuSlowdown", skip_serializing_if = "Option::is_none")]
    pub cpu_slowdown: Option<f64>,
    #[serde(rename = "geolocation", skip_serializing_if = "Option::is_none")]
    pub geolocation: Option<GeolocationInfo>,
    #[serde(rename = "permissions", skip_serializing_if = "Option::is_none")]
    pub permissions: Option<Vec<String>>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserCdpArgs {
    /// Such as Page.reload
    #[serde(rename = "method")]
    pub method: String,
    /// The command's parameters
    #[serde(rename = "params", skip_serializing_if = "Option::is_none")]
    pub params: Option<BTreeMap<String, Value>>,
    /// Who gets it. Default: tab. One of: `"tab"`, `"browser"`
    #[serde(rename = "to", skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// Send it to this frame's process
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserCdpResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "result", skip_serializing_if = "Option::is_none")]
    pub result: Option<Value>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct RequestsStatusArgs {
    /// The id that the call carried
    #[serde(rename = "request_id")]
    pub request_id: String,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RequestsStatusErrorInfo {
    #[serde(rename = "code", deserialize_with = "or_default")]
    pub code: String,
    #[serde(rename = "message", deserialize_with = "or_default")]
    pub message: String,
    #[serde(rename = "hint", deserialize_with = "or_default")]
    pub hint: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RequestsStatusResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    /// One of: `"running"`, `"succeeded"`, `"failed"`, `"unknown"`
    #[serde(rename = "status", deserialize_with = "or_default")]
    pub status: String,
    /// One of: `"not_done"`, `"done"`, `"unknown"`
    #[serde(rename = "outcome", deserialize_with = "or_default")]
    pub outcome: String,
    #[serde(rename = "tool", skip_serializing_if = "Option::is_none")]
    pub tool: Option<String>,
    #[serde(rename = "result", skip_serializing_if = "Option::is_none")]
    pub result: Option<Value>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<RequestsStatusErrorInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct RuntimeInfoArgs {
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DomainInfo {
    #[serde(rename = "allowed", skip_serializing_if = "Option::is_none")]
    pub allowed: Option<Vec<String>>,
    #[serde(rename = "blocked", deserialize_with = "or_default")]
    pub blocked: Vec<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SecretInfo {
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "domains", deserialize_with = "or_default")]
    pub domains: Vec<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RuntimeInfoResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "version", deserialize_with = "or_default")]
    pub version: String,
    #[serde(rename = "platform", deserialize_with = "or_default")]
    pub platform: String,
    /// One of: `"local"`, `"remote"`
    #[serde(rename = "trust", deserialize_with = "or_default")]
    pub trust: String,
    #[serde(rename = "domains", deserialize_with = "or_default")]
    pub domains: Vec<DomainInfo>,
    #[serde(rename = "secrets", deserialize_with = "or_default")]
    pub secrets: Vec<SecretInfo>,
    #[serde(rename = "sessionId", deserialize_with = "or_default")]
    pub session_id: String,
    #[serde(rename = "tabs", deserialize_with = "or_default")]
    pub tabs: f64,
    #[serde(rename = "fileRoots", deserialize_with = "or_default")]
    pub file_roots: Vec<String>,
    #[serde(rename = "downloadDir", deserialize_with = "or_default")]
    pub download_dir: String,
    #[serde(rename = "artifactDir", deserialize_with = "or_default")]
    pub artifact_dir: String,
    #[serde(rename = "limits", deserialize_with = "or_default")]
    pub limits: BTreeMap<String, f64>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SandboxSpec {
    #[serde(rename = "network", skip_serializing_if = "Option::is_none")]
    pub network: Option<bool>,
    #[serde(rename = "memory_mb", skip_serializing_if = "Option::is_none")]
    pub memory_mb: Option<i64>,
    #[serde(rename = "vcpus", skip_serializing_if = "Option::is_none")]
    pub vcpus: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SessionsStartArgs {
    /// A profile's id or name
    #[serde(rename = "profile_id", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    /// Isolated, and forgotten when it closes
    #[serde(rename = "temporary", skip_serializing_if = "Option::is_none")]
    pub temporary: Option<bool>,
    /// A running browser's http:// or ws:// address, its profile's folder, or chrome
    #[serde(rename = "connect", skip_serializing_if = "Option::is_none")]
    pub connect: Option<String>,
    /// Sent to that address, and never to pages
    #[serde(rename = "connect_headers", skip_serializing_if = "Option::is_none")]
    pub connect_headers: Option<BTreeMap<String, String>>,
    /// false shows a window, for a person to log in
    #[serde(rename = "headless", skip_serializing_if = "Option::is_none")]
    pub headless: Option<bool>,
    /// Gives it a virtual authenticator, which a profile keeps
    #[serde(rename = "passkeys", skip_serializing_if = "Option::is_none")]
    pub passkeys: Option<bool>,
    /// Narrows the hosts that its pages may reach
    #[serde(rename = "allowed_domains", skip_serializing_if = "Option::is_none")]
    pub allowed_domains: Option<Vec<String>>,
    #[serde(rename = "blocked_domains", skip_serializing_if = "Option::is_none")]
    pub blocked_domains: Option<Vec<String>>,
    /// remote lowers the trust level. One of: `"local"`, `"remote"`
    #[serde(rename = "trust", skip_serializing_if = "Option::is_none")]
    pub trust: Option<String>,
    /// How long it may go unused before it closes
    #[serde(rename = "idle_ms", skip_serializing_if = "Option::is_none")]
    pub idle_ms: Option<i64>,
    /// Runs its browser apart from this machine's files and processes. One of: `SandboxSpec`, `bool`
    #[serde(rename = "sandbox", skip_serializing_if = "Option::is_none")]
    pub sandbox: Option<Value>,
    /// Stands for its id
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SandboxInfo {
    #[serde(rename = "network", deserialize_with = "or_default")]
    pub network: bool,
    #[serde(rename = "memoryMb", deserialize_with = "or_default")]
    pub memory_mb: f64,
    #[serde(rename = "vcpus", deserialize_with = "or_default")]
    pub vcpus: f64,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionsStartResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "sessionId", deserialize_with = "or_default")]
    pub session_id: String,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// One of: `"temporary"`, `"profile"`, `"connected"`
    #[serde(rename = "kind", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(rename = "profileId", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    #[serde(rename = "headless", deserialize_with = "or_default")]
    pub headless: bool,
    #[serde(rename = "sandbox", skip_serializing_if = "Option::is_none")]
    pub sandbox: Option<SandboxInfo>,
    /// One of: `"you"`, `"another"`, `"nobody"`
    #[serde(rename = "owner", deserialize_with = "or_default")]
    pub owner: String,
    #[serde(rename = "tabCount", deserialize_with = "or_default")]
    pub tab_count: f64,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "lastUsedAt", deserialize_with = "or_default")]
    pub last_used_at: String,
    #[serde(rename = "expiresAt", skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SessionsListArgs {
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionInfo {
    #[serde(rename = "sessionId", deserialize_with = "or_default")]
    pub session_id: String,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// One of: `"temporary"`, `"profile"`, `"connected"`
    #[serde(rename = "kind", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(rename = "profileId", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    #[serde(rename = "headless", deserialize_with = "or_default")]
    pub headless: bool,
    #[serde(rename = "sandbox", skip_serializing_if = "Option::is_none")]
    pub sandbox: Option<SandboxInfo>,
    /// One of: `"you"`, `"another"`, `"nobody"`
    #[serde(rename = "owner", deserialize_with = "or_default")]
    pub owner: String,
    #[serde(rename = "tabCount", deserialize_with = "or_default")]
    pub tab_count: f64,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "lastUsedAt", deserialize_with = "or_default")]
    pub last_used_at: String,
    #[serde(rename = "expiresAt", skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<String>,
    #[serde(rename = "client", skip_serializing_if = "Option::is_none")]
    pub client: Option<String>,
    #[serde(rename = "title", skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(rename = "url", skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionsListResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "sessions", deserialize_with = "or_default")]
    pub sessions: Vec<SessionInfo>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SessionsAttachArgs {
    /// Its id or name
    #[serde(rename = "session_id")]
    pub session_id: String,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionsAttachResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "sessionId", deserialize_with = "or_default")]
    pub session_id: String,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// One of: `"temporary"`, `"profile"`, `"connected"`
    #[serde(rename = "kind", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(rename = "profileId", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    #[serde(rename = "headless", deserialize_with = "or_default")]
    pub headless: bool,
    #[serde(rename = "sandbox", skip_serializing_if = "Option::is_none")]
    pub sandbox: Option<SandboxInfo>,
    /// One of: `"you"`, `"another"`, `"nobody"`
    #[serde(rename = "owner", deserialize_with = "or_default")]
    pub owner: String,
    #[serde(rename = "tabCount", deserialize_with = "or_default")]
    pub tab_count: f64,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "lastUsedAt", deserialize_with = "or_default")]
    pub last_used_at: String,
    #[serde(rename = "expiresAt", skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SessionsDetachArgs {
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionsDetachResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "sessionId", deserialize_with = "or_default")]
    pub session_id: String,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// One of: `"temporary"`, `"profile"`, `"connected"`
    #[serde(rename = "kind", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(rename = "profileId", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    #[serde(rename = "headless", deserialize_with = "or_default")]
    pub headless: bool,
    #[serde(rename = "sandbox", skip_serializing_if = "Option::is_none")]
    pub sandbox: Option<SandboxInfo>,
    /// One of: `"you"`, `"another"`, `"nobody"`
    #[serde(rename = "owner", deserialize_with = "or_default")]
    pub owner: String,
    #[serde(rename = "tabCount", deserialize_with = "or_default")]
    pub tab_count: f64,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "lastUsedAt", deserialize_with = "or_default")]
    pub last_used_at: String,
    #[serde(rename = "expiresAt", skip_serializing_if = "Option::is_none")]
    pub expires_at: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SessionsCloseArgs {
    /// Close it even if its profile's cookies cannot be saved
    #[serde(rename = "force", skip_serializing_if = "Option::is_none")]
    pub force: Option<bool>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionsCloseResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "sessionId", deserialize_with = "or_default")]
    pub session_id: String,
    #[serde(rename = "closed", deserialize_with = "or_default")]
    pub closed: bool,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ProfilesListArgs {
    /// Only this group
    #[serde(rename = "group_name", skip_serializing_if = "Option::is_none")]
    pub group_name: Option<String>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProfileInfo {
    #[serde(rename = "profileId", deserialize_with = "or_default")]
    pub profile_id: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "groupName", skip_serializing_if = "Option::is_none")]
    pub group_name: Option<String>,
    #[serde(rename = "default", deserialize_with = "or_default")]
    pub default: bool,
    #[serde(rename = "open", deserialize_with = "or_default")]
    pub open: bool,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "updatedAt", deserialize_with = "or_default")]
    pub updated_at: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProfilesListResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "profiles", deserialize_with = "or_default")]
    pub profiles: Vec<ProfileInfo>,
    #[serde(rename = "groups", deserialize_with = "or_default")]
    pub groups: Vec<String>,
    #[serde(rename = "unreadable", deserialize_with = "or_default")]
    pub unreadable: Vec<String>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ProfilesGetArgs {
    /// A profile's id or name
    #[serde(rename = "profile_id")]
    pub profile_id: String,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProfilesGetResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "profileId", deserialize_with = "or_default")]
    pub profile_id: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "groupName", skip_serializing_if = "Option::is_none")]
    pub group_name: Option<String>,
    #[serde(rename = "default", deserialize_with = "or_default")]
    pub default: bool,
    #[serde(rename = "open", deserialize_with = "or_default")]
    pub open: bool,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "updatedAt", deserialize_with = "or_default")]
    pub updated_at: String,
    #[serde(rename = "settings", deserialize_with = "or_default")]
    pub settings: BTreeMap<String, Value>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ProfilesCreateArgs {
    #[serde(rename = "name")]
    pub name: String,
    /// Such as de-DE
    #[serde(rename = "language", skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// Its group, which is made if it is new. Empty: none
    #[serde(rename = "group_name", skip_serializing_if = "Option::is_none")]
    pub group_name: Option<String>,
    /// Whether sessions_start takes it when given no other
    #[serde(rename = "default", skip_serializing_if = "Option::is_none")]
    pub default: Option<bool>,
    /// Objects merge, arrays replace and null removes: locale {language, accept_languages, timezone}, viewport {width, height}, user_agent, proxy {server, username, password, bypass}, tags, notes
    #[serde(rename = "patch", skip_serializing_if = "Option::is_none")]
    pub patch: Option<BTreeMap<String, Value>>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProfilesCreateResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "profileId", deserialize_with = "or_default")]
    pub profile_id: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "groupName", skip_serializing_if = "Option::is_none")]
    pub group_name: Option<String>,
    #[serde(rename = "default", deserialize_with = "or_default")]
    pub default: bool,
    #[serde(rename = "open", deserialize_with = "or_default")]
    pub open: bool,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "updatedAt", deserialize_with = "or_default")]
    pub updated_at: String,
    #[serde(rename = "settings", deserialize_with = "or_default")]
    pub settings: BTreeMap<String, Value>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ProfilesUpdateArgs {
    /// A profile's id or name
    #[serde(rename = "profile_id")]
    pub profile_id: String,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Its group, which is made if it is new. Empty: none
    #[serde(rename = "group_name", skip_serializing_if = "Option::is_none")]
    pub group_name: Option<String>,
    /// Whether sessions_start takes it when given no other
    #[serde(rename = "default", skip_serializing_if = "Option::is_none")]
    pub default: Option<bool>,
    /// Objects merge, arrays replace and null removes: locale {language, accept_languages, timezone}, viewport {width, height}, user_agent, proxy {server, username, password, bypass}, tags, notes
    #[serde(rename = "patch", skip_serializing_if = "Option::is_none")]
    pub patch: Option<BTreeMap<String, Value>>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProfilesUpdateResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "profileId", deserialize_with = "or_default")]
    pub profile_id: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "groupName", skip_serializing_if = "Option::is_none")]
    pub group_name: Option<String>,
    #[serde(rename = "default", deserialize_with = "or_default")]
    pub default: bool,
    #[serde(rename = "open", deserialize_with = "or_default")]
    pub open: bool,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "updatedAt", deserialize_with = "or_default")]
    pub updated_at: String,
    #[serde(rename = "settings", deserialize_with = "or_default")]
    pub settings: BTreeMap<String, Value>,
    #[serde(rename = "updated", deserialize_with = "or_default")]
    pub updated: bool,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ProfilesDeleteArgs {
    /// A profile's id or name
    #[serde(rename = "profile_id")]
    pub profile_id: String,
    /// Must be true
    #[serde(rename = "confirm", skip_serializing_if = "Option::is_none")]
    pub confirm: Option<bool>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProfilesDeleteResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "profileId", deserialize_with = "or_default")]
    pub profile_id: String,
    #[serde(rename = "deleted", deserialize_with = "or_default")]
    pub deleted: bool,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserCookiesArgs {
    /// Omitted: list. One of: `"list"`, `"set"`, `"clear"`, `"import"`
    #[serde(rename = "action", skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// Only cookies of this name; or the one to set
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// Only this host's and its subdomains'. To set: the host, after a dot to include subdomains
    #[serde(rename = "domain", skip_serializing_if = "Option::is_none")]
    pub domain: Option<String>,
    /// Only cookies that are sent to this address. To set: whose cookie it is; omitted, the page's
    #[serde(rename = "url", skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// To set one cookie, with name
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// To set: \[{name, value, domain or url, path, expires, httpOnly, secure, sameSite, partitionKey}\]
    #[serde(rename = "cookies", skip_serializing_if = "Option::is_none")]
    pub cookies: Option<Vec<BTreeMap<String, Value>>>,
    /// To import: storage-state JSON, a JSON list of cookies, or Netscape cookies.txt
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// Show values, which are otherwise left out
    #[serde(rename = "values", skip_serializing_if = "Option::is_none")]
    pub values: Option<bool>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CookieInfo {
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    #[serde(rename = "domain", deserialize_with = "or_default")]
    pub domain: String,
    #[serde(rename = "hostOnly", deserialize_with = "or_default")]
    pub host_only: bool,
    #[serde(rename = "path", deserialize_with = "or_default")]
    pub path: String,
    #[serde(rename = "expires", deserialize_with = "or_default")]
    pub expires: f64,
    #[serde(rename = "session", deserialize_with = "or_default")]
    pub session: bool,
    #[serde(rename = "httpOnly", deserialize_with = "or_default")]
    pub http_only: bool,
    #[serde(rename = "secure", deserialize_with = "or_default")]
    pub secure: bool,
    #[serde(rename = "sameSite", skip_serializing_if = "Option::is_none")]
    pub same_site: Option<String>,
    #[serde(rename = "partitionKey", skip_serializing_if = "Option::is_none")]
    pub partition_key: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserCookiesResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "cookies", deserialize_with = "or_default")]
    pub cookies: Vec<CookieInfo>,
    #[serde(rename = "count", deserialize_with = "or_default")]
    pub count: f64,
    #[serde(rename = "expired", skip_serializing_if = "Option::is_none")]
    pub expired: Option<Vec<String>>,
    #[serde(rename = "expiredCount", skip_serializing_if = "Option::is_none")]
    pub expired_count: Option<f64>,
    #[serde(rename = "notes", skip_serializing_if = "Option::is_none")]
    pub notes: Option<Vec<String>>,
    #[serde(rename = "originCount", skip_serializing_if = "Option::is_none")]
    pub origin_count: Option<f64>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserStorageArgs {
    /// Omitted: list. One of: `"list"`, `"get"`, `"set"`, `"clear"`
    #[serde(rename = "action", skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// Omitted: local. One of: `"local"`, `"session"`
    #[serde(rename = "area", skip_serializing_if = "Option::is_none")]
    pub area: Option<String>,
    /// The one item to get, set or clear. Omitted: all
    #[serde(rename = "key", skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// What to set
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// Show values, which are otherwise left out
    #[serde(rename = "values", skip_serializing_if = "Option::is_none")]
    pub values: Option<bool>,
    /// The frame whose storage it is. Omitted: the page's
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ItemInfo {
    #[serde(rename = "key", deserialize_with = "or_default")]
    pub key: String,
    #[serde(rename = "chars", deserialize_with = "or_default")]
    pub chars: f64,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserStorageResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "origin", deserialize_with = "or_default")]
    pub origin: String,
    #[serde(rename = "area", deserialize_with = "or_default")]
    pub area: String,
    #[serde(rename = "items", deserialize_with = "or_default")]
    pub items: Vec<ItemInfo>,
    #[serde(rename = "count", deserialize_with = "or_default")]
    pub count: f64,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserStateArgs {
    /// One of: `"save"`, `"load"`
    #[serde(rename = "action")]
    pub action: String,
    /// A file inside a file root
    #[serde(rename = "path")]
    pub path: String,
    /// Replace the file if it exists
    #[serde(rename = "overwrite", skip_serializing_if = "Option::is_none")]
    pub overwrite: Option<bool>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserStateResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "path", deserialize_with = "or_default")]
    pub path: String,
    #[serde(rename = "cookieCount", deserialize_with = "or_default")]
    pub cookie_count: f64,
    #[serde(rename = "expired", skip_serializing_if = "Option::is_none")]
    pub expired: Option<Vec<String>>,
    #[serde(rename = "expiredCount", skip_serializing_if = "Option::is_none")]
    pub expired_count: Option<f64>,
    #[serde(rename = "notes", skip_serializing_if = "Option::is_none")]
    pub notes: Option<Vec<String>>,
    #[serde(rename = "originCount", skip_serializing_if = "Option::is_none")]
    pub origin_count: Option<f64>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ActionsConfirmArgs {
    /// From CONFIRMATION_REQUIRED. Omitted: list
    #[serde(rename = "confirmation_id", skip_serializing_if = "Option::is_none")]
    pub confirmation_id: Option<String>,
    /// false drops the action. Omitted: true
    #[serde(rename = "approve", skip_serializing_if = "Option::is_none")]
    pub approve: Option<bool>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PendingInfo {
    #[serde(rename = "confirmationId", deserialize_with = "or_default")]
    pub confirmation_id: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "sessionId", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    #[serde(rename = "sessionName", skip_serializing_if = "Option::is_none")]
    pub session_name: Option<String>,
    #[serde(rename = "expiresAt", deserialize_with = "or_default")]
    pub expires_at: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ActionsConfirmResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "approved", skip_serializing_if = "Option::is_none")]
    pub approved: Option<bool>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<PendingInfo>>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SkillsRecordArgs {
    /// Default: start, which drops an earlier recording. One of: `"start"`, `"status"`, `"discard"`
    #[serde(rename = "action", skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SkillsRecordResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "recording", deserialize_with = "or_default")]
    pub recording: bool,
    #[serde(rename = "stepCount", deserialize_with = "or_default")]
    pub step_count: f64,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SkillsSaveArgs {
    #[serde(rename = "name")]
    pub name: String,
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    /// Each parameter's name, with the value that it had while recording
    #[serde(rename = "parameters", skip_serializing_if = "Option::is_none")]
    pub parameters: Option<BTreeMap<String, String>>,
    /// Save this successful run of the agent, and not the session's recording
    #[serde(rename = "run_id", skip_serializing_if = "Option::is_none")]
    pub run_id: Option<String>,
    /// Also write the file here, inside a file root
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// Replace a skill of this name, and the file
    #[serde(rename = "overwrite", skip_serializing_if = "Option::is_none")]
    pub overwrite: Option<bool>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ParameterInfo {
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "example", skip_serializing_if = "Option::is_none")]
    pub example: Option<String>,
    #[serde(rename = "default", skip_serializing_if = "Option::is_none")]
    pub default: Option<String>,
    #[serde(rename = "secret", skip_serializing_if = "Option::is_none")]
    pub secret: Option<bool>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SkillsSaveResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "skillId", deserialize_with = "or_default")]
    pub skill_id: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "parameters", deserialize_with = "or_default")]
    pub parameters: BTreeMap<String, ParameterInfo>,
    #[serde(rename = "stepCount", deserialize_with = "or_default")]
    pub step_count: f64,
    #[serde(rename = "path", deserialize_with = "or_default")]
    pub path: String,
    #[serde(rename = "notes", skip_serializing_if = "Option::is_none")]
    pub notes: Option<Vec<String>>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SkillsListArgs {
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SkillInfo {
    #[serde(rename = "skillId", deserialize_with = "or_default")]
    pub skill_id: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "parameters", deserialize_with = "or_default")]
    pub parameters: BTreeMap<String, ParameterInfo>,
    #[serde(rename = "stepCount", deserialize_with = "or_default")]
    pub step_count: f64,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SkillsListResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "skills", deserialize_with = "or_default")]
    pub skills: Vec<SkillInfo>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SkillsDescribeArgs {
    /// The skill's id or name
    #[serde(rename = "skill_id")]
    pub skill_id: String,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FrameLikenessInfo {
    #[serde(rename = "title", skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PositionInfo {
    #[serde(rename = "number", deserialize_with = "or_default")]
    pub number: i64,
    #[serde(rename = "of", deserialize_with = "or_default")]
    pub of: i64,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LikenessInfo {
    #[serde(rename = "role", deserialize_with = "or_default")]
    pub role: String,
    #[serde(rename = "name", skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    #[serde(rename = "label", skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    #[serde(rename = "placeholder", skip_serializing_if = "Option::is_none")]
    pub placeholder: Option<String>,
    #[serde(rename = "test_id", skip_serializing_if = "Option::is_none")]
    pub test_id: Option<String>,
    #[serde(rename = "field", skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<Vec<String>>,
    #[serde(rename = "place", skip_serializing_if = "Option::is_none")]
    pub place: Option<Vec<String>>,
    #[serde(rename = "section", skip_serializing_if = "Option::is_none")]
    pub section: Option<String>,
    #[serde(rename = "frame", skip_serializing_if = "Option::is_none")]
    pub frame: Option<FrameLikenessInfo>,
    #[serde(rename = "position", skip_serializing_if = "Option::is_none")]
    pub position: Option<PositionInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RowInfo {
    #[serde(rename = "has", deserialize_with = "or_default")]
    pub has: Vec<String>,
    #[serde(rename = "change", skip_serializing_if = "Option::is_none")]
    pub change: Option<f64>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExpectInfo {
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<String>,
    #[serde(rename = "shows", skip_serializing_if = "Option::is_none")]
    pub shows: Option<Vec<String>>,
    #[serde(rename = "shows_all", skip_serializing_if = "Option::is_none")]
    pub shows_all: Option<Vec<String>>,
    #[serde(rename = "changes", skip_serializing_if = "Option::is_none")]
    pub changes: Option<bool>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<String>>,
    #[serde(rename = "download", skip_serializing_if = "Option::is_none")]
    pub download: Option<bool>,
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<RowInfo>,
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<f64>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ToleratesInfo {
    #[serde(rename = "alerts", skip_serializing_if = "Option::is_none")]
    pub alerts: Option<Vec<String>>,
    #[serde(rename = "invalid", skip_serializing_if = "Option::is_none")]
    pub invalid: Option<Vec<String>>,
    #[serde(rename = "errors", skip_serializing_if = "Option::is_none")]
    pub errors: Option<Vec<String>>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<String>>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MaskInfo {
    #[serde(rename = "x", deserialize_with = "or_default")]
    pub x: i64,
    #[serde(rename = "y", deserialize_with = "or_default")]
    pub y: i64,
    #[serde(rename = "width", deserialize_with = "or_default")]
    pub width: i64,
    #[serde(rename = "height", deserialize_with = "or_default")]
    pub height: i64,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BaselineInfo {
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    #[serde(rename = "threshold", skip_serializing_if = "Option::is_none")]
    pub threshold: Option<f64>,
    #[serde(rename = "mask", skip_serializing_if = "Option::is_none")]
    pub mask: Option<Vec<Value>>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StepInfo {
    /// One of: `"browser_navigate"`, `"browser_click"`, `"browser_fill"`, `"browser_type"`, `"browser_press"`, `"browser_select"`, `"browser_check"`, `"browser_hover"`, `"browser_drag"`, `"browser_scroll"`, `"browser_mouse"`, `"browser_upload"`, `"browser_wait"`, `"browser_dialog"`, `"browser_evaluate"`, `"browser_emulate"`, `"browser_screenshot"`, `"browser_pdf"`, `"browser_download"`, `"browser_expect"`, `"browser_route"`, `"browser_read"`, `"browser_query"`, `"browser_snapshot"`, `"browser_info"`, `"browser_tabs"`
    #[serde(rename = "tool", deserialize_with = "or_default")]
    pub tool: String,
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<i64>,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<LikenessInfo>,
    #[serde(rename = "to", skip_serializing_if = "Option::is_none")]
    pub to: Option<LikenessInfo>,
    #[serde(rename = "args", skip_serializing_if = "Option::is_none")]
    pub args: Option<BTreeMap<String, Value>>,
    #[serde(rename = "expect", skip_serializing_if = "Option::is_none")]
    pub expect: Option<ExpectInfo>,
    #[serde(rename = "tolerates", skip_serializing_if = "Option::is_none")]
    pub tolerates: Option<ToleratesInfo>,
    #[serde(rename = "baseline", skip_serializing_if = "Option::is_none")]
    pub baseline: Option<BaselineInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SkillsDescribeResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "skillId", deserialize_with = "or_default")]
    pub skill_id: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "description", skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "parameters", deserialize_with = "or_default")]
    pub parameters: BTreeMap<String, ParameterInfo>,
    #[serde(rename = "stepCount", deserialize_with = "or_default")]
    pub step_count: f64,
    #[serde(rename = "path", deserialize_with = "or_default")]
    pub path: String,
    #[serde(rename = "steps", deserialize_with = "or_default")]
    pub steps: Vec<StepInfo>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SkillsRunArgs {
    /// The skill's id or name
    #[serde(rename = "skill_id", skip_serializing_if = "Option::is_none")]
    pub skill_id: Option<String>,
    /// A skill's file inside a file root, in place of skill_id
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    /// The content of a skill's file, in place of skill_id
    #[serde(rename = "skill", skip_serializing_if = "Option::is_none")]
    pub skill: Option<BTreeMap<String, Value>>,
    /// A value for each parameter
    #[serde(rename = "inputs", skip_serializing_if = "Option::is_none")]
    pub inputs: Option<BTreeMap<String, String>>,
    /// Whether to wait for the end. Default: auto, which waits unless the run is long. One of: `"sync"`, `"async"`, `"auto"`
    #[serde(rename = "mode", skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// A session of yours to work in. Default: a temporary one of the run's own
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// A profile to work in
    #[serde(rename = "profile_id", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    /// false shows the run's own session in a window
    #[serde(rename = "headless", skip_serializing_if = "Option::is_none")]
    pub headless: Option<bool>,
    /// Default: timeout_ms if given, else 30 minutes
    #[serde(rename = "time_limit_ms", skip_serializing_if = "Option::is_none")]
    pub time_limit_ms: Option<i64>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProgressInfo {
    #[serde(rename = "doneSteps", deserialize_with = "or_default")]
    pub done_steps: f64,
    #[serde(rename = "totalSteps", deserialize_with = "or_default")]
    pub total_steps: f64,
    #[serde(rename = "message", skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AnswerFieldInfo {
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "label", deserialize_with = "or_default")]
    pub label: String,
    /// One of: `"text"`, `"password"`
    #[serde(rename = "type", deserialize_with = "or_default")]
    pub r#type: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WaitingInfo {
    /// One of: `"confirmation"`, `"answer"`
    #[serde(rename = "for", deserialize_with = "or_default")]
    pub r#for: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "confirmationId", skip_serializing_if = "Option::is_none")]
    pub confirmation_id: Option<String>,
    #[serde(rename = "questionId", skip_serializing_if = "Option::is_none")]
    pub question_id: Option<String>,
    #[serde(rename = "fields", skip_serializing_if = "Option::is_none")]
    pub fields: Option<Vec<AnswerFieldInfo>>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunErrorInfo {
    /// One of: `"INVALID_PARAMETER"`, `"ELEMENT_NOT_FOUND"`, `"AMBIGUOUS_TARGET"`, `"STALE_REF"`, `"ELEMENT_COVERED"`, `"NOT_ACTIONABLE"`, `"DIALOG_OPEN"`, `"TIMEOUT"`, `"NAVIGATION_TIMEOUT"`, `"NAVIGATION_FAILED"`, `"EXECUTION_ERROR"`, `"RESULT_TOO_LARGE"`, `"PAGE_CRASHED"`, `"PAGE_NOT_VISIBLE"`, `"TAB_NOT_FOUND"`, `"BROWSER_NOT_FOUND"`, `"BROWSER_FAILED"`, `"SESSION_NOT_FOUND"`, `"SESSION_OWNED"`, `"PROFILE_NOT_FOUND"`, `"PROFILE_IN_USE"`, `"PATH_NOT_ALLOWED"`, `"FILE_EXISTS"`, `"BLOCKED_BY_POLICY"`, `"CONFIRMATION_REQUIRED"`, `"TRUST_LEVEL_NOT_ALLOWED"`, `"LIMIT_EXCEEDED"`, `"CANCELED"`, `"SKILL_NOT_FOUND"`, `"TEMPLATE_NOT_FOUND"`, `"RUN_NOT_FOUND"`, `"RUN_TIMEOUT"`, `"RUN_CANCELED"`, `"MODEL_FAILED"`, `"BUDGET_EXCEEDED"`, `"VERIFICATION_FAILED"`, `"UNAUTHORIZED"`, `"RUN_INTERRUPTED"`, `"STEP_FAILED"`, `"ARTIFACT_NOT_FOUND"`, `"EXPECTATION_FAILED"`
    #[serde(rename = "code", deserialize_with = "or_default")]
    pub code: String,
    #[serde(rename = "message", deserialize_with = "or_default")]
    pub message: String,
    #[serde(rename = "hint", deserialize_with = "or_default")]
    pub hint: String,
    /// One of: `"not_done"`, `"done"`, `"unknown"`
    #[serde(rename = "outcome", deserialize_with = "or_default")]
    pub outcome: String,
    #[serde(rename = "details", skip_serializing_if = "Option::is_none")]
    pub details: Option<BTreeMap<String, Value>>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChangeInfo {
    #[serde(rename = "seq", deserialize_with = "or_default")]
    pub seq: f64,
    #[serde(rename = "ts", deserialize_with = "or_default")]
    pub ts: String,
    #[serde(rename = "type", deserialize_with = "or_default")]
    pub r#type: String,
    #[serde(rename = "message", deserialize_with = "or_default")]
    pub message: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SkillsRunResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "runId", deserialize_with = "or_default")]
    pub run_id: String,
    /// One of: `"skill"`, `"template"`, `"agent"`, `"task"`
    #[serde(rename = "kind", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    /// One of: `"queued"`, `"running"`, `"succeeded"`, `"partial_success"`, `"failed"`, `"canceled"`
    #[serde(rename = "status", deserialize_with = "or_default")]
    pub status: String,
    #[serde(rename = "progress", deserialize_with = "or_default")]
    pub progress: ProgressInfo,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "startedAt", skip_serializing_if = "Option::is_none")]
    pub started_at: Option<String>,
    #[serde(rename = "endedAt", skip_serializing_if = "Option::is_none")]
    pub ended_at: Option<String>,
    #[serde(rename = "sessionId", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    #[serde(rename = "profileId", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    #[serde(rename = "changeCount", deserialize_with = "or_default")]
    pub change_count: f64,
    #[serde(rename = "artifactIds", deserialize_with = "or_default")]
    pub artifact_ids: Vec<String>,
    #[serde(rename = "filenames", skip_serializing_if = "Option::is_none")]
    pub filenames: Option<BTreeMap<String, String>>,
    #[serde(rename = "recorded", skip_serializing_if = "Option::is_none")]
    pub recorded: Option<bool>,
    #[serde(rename = "waiting", skip_serializing_if = "Option::is_none")]
    pub waiting: Option<WaitingInfo>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<RunErrorInfo>,
    #[serde(rename = "result", skip_serializing_if = "Option::is_none")]
    pub result: Option<BTreeMap<String, Value>>,
    #[serde(rename = "changes", deserialize_with = "or_default")]
    pub changes: Vec<ChangeInfo>,
    #[serde(rename = "nextOffset", deserialize_with = "or_default")]
    pub next_offset: f64,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SkillsDeleteArgs {
    /// The skill's id or name
    #[serde(rename = "skill_id")]
    pub skill_id: String,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SkillsDeleteResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "skillId", deserialize_with = "or_default")]
    pub skill_id: String,
    #[serde(rename = "deleted", deserialize_with = "or_default")]
    pub deleted: bool,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct TemplatesListArgs {
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TemplateInfo {
    #[serde(rename = "templateId", deserialize_with = "or_default")]
    pub template_id: String,
    #[serde(rename = "description", deserialize_with = "or_default")]
    pub description: String,
    #[serde(rename = "inputSchema", deserialize_with = "or_default")]
    pub input_schema: BTreeMap<String, Value>,
    #[serde(rename = "exampleInputs", deserialize_with = "or_default")]
    pub example_inputs: BTreeMap<String, Value>,
    #[serde(rename = "trustLevels", deserialize_with = "or_default")]
    pub trust_levels: Vec<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TemplatesListResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "templates", deserialize_with = "or_default")]
    pub templates: Vec<TemplateInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct TemplatesRunArgs {
    #[serde(rename = "template_id")]
    pub template_id: String,
    /// As templates_list describes them
    #[serde(rename = "inputs", skip_serializing_if = "Option::is_none")]
    pub inputs: Option<BTreeMap<String, Value>>,
    /// Whether to wait for the end. Default: auto, which waits unless the run is long. One of: `"sync"`, `"async"`, `"auto"`
    #[serde(rename = "mode", skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// A session of yours to work in. Default: a temporary one of the run's own
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// A profile to work in
    #[serde(rename = "profile_id", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    /// false shows the run's own session in a window
    #[serde(rename = "headless", skip_serializing_if = "Option::is_none")]
    pub headless: Option<bool>,
    /// Default: timeout_ms if given, else 30 minutes
    #[serde(rename = "time_limit_ms", skip_serializing_if = "Option::is_none")]
    pub time_limit_ms: Option<i64>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TemplatesRunResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "runId", deserialize_with = "or_default")]
    pub run_id: String,
    /// One of: `"skill"`, `"template"`, `"agent"`, `"task"`
    #[serde(rename = "kind", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    /// One of: `"queued"`, `"running"`, `"succeeded"`, `"partial_success"`, `"failed"`, `"canceled"`
    #[serde(rename = "status", deserialize_with = "or_default")]
    pub status: String,
    #[serde(rename = "progress", deserialize_with = "or_default")]
    pub progress: ProgressInfo,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "startedAt", skip_serializing_if = "Option::is_none")]
    pub started_at: Option<String>,
    #[serde(rename = "endedAt", skip_serializing_if = "Option::is_none")]
    pub ended_at: Option<String>,
    #[serde(rename = "sessionId", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    #[serde(rename = "profileId", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    #[serde(rename = "changeCount", deserialize_with = "or_default")]
    pub change_count: f64,
    #[serde(rename = "artifactIds", deserialize_with = "or_default")]
    pub artifact_ids: Vec<String>,
    #[serde(rename = "filenames", skip_serializing_if = "Option::is_none")]
    pub filenames: Option<BTreeMap<String, String>>,
    #[serde(rename = "recorded", skip_serializing_if = "Option::is_none")]
    pub recorded: Option<bool>,
    #[serde(rename = "waiting", skip_serializing_if = "Option::is_none")]
    pub waiting: Option<WaitingInfo>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<RunErrorInfo>,
    #[serde(rename = "result", skip_serializing_if = "Option::is_none")]
    pub result: Option<BTreeMap<String, Value>>,
    #[serde(rename = "changes", deserialize_with = "or_default")]
    pub changes: Vec<ChangeInfo>,
    #[serde(rename = "nextOffset", deserialize_with = "or_default")]
    pub next_offset: f64,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct LlmSpec {
    #[serde(rename = "base_url", skip_serializing_if = "Option::is_none")]
    pub base_url: Option<String>,
    #[serde(rename = "api_key", skip_serializing_if = "Option::is_none")]
    pub api_key: Option<String>,
    #[serde(rename = "model", skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
    #[serde(rename = "extra_body", skip_serializing_if = "Option::is_none")]
    pub extra_body: Option<BTreeMap<String, Value>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct AgentRunArgs {
    #[serde(rename = "task")]
    pub task: String,
    /// An OpenAI-compatible API, in place of LLM_BASE_URL, LLM_API_KEY, LLM_MODEL and LLM_EXTRA_BODY
    #[serde(rename = "llm", skip_serializing_if = "Option::is_none")]
    pub llm: Option<LlmSpec>,
    /// The most replies of the model. Default: 40
    #[serde(rename = "max_steps", skip_serializing_if = "Option::is_none")]
    pub max_steps: Option<i64>,
    /// Default: 200
    #[serde(rename = "max_tool_calls", skip_serializing_if = "Option::is_none")]
    pub max_tool_calls: Option<i64>,
    /// Sent and received, in all. Default: 1000000
    #[serde(rename = "max_tokens", skip_serializing_if = "Option::is_none")]
    pub max_tokens: Option<i64>,
    /// Whether it may ask the person. Default: true
    #[serde(rename = "allow_human_input", skip_serializing_if = "Option::is_none")]
    pub allow_human_input: Option<bool>,
    /// Whether to wait for the end. Default: auto, which waits unless the run is long. One of: `"sync"`, `"async"`, `"auto"`
    #[serde(rename = "mode", skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// A session of yours to work in. Default: a temporary one of the run's own
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// A profile to work in
    #[serde(rename = "profile_id", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    /// false shows the run's own session in a window
    #[serde(rename = "headless", skip_serializing_if = "Option::is_none")]
    pub headless: Option<bool>,
    /// Default: timeout_ms if given, else 30 minutes
    #[serde(rename = "time_limit_ms", skip_serializing_if = "Option::is_none")]
    pub time_limit_ms: Option<i64>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct AgentRunResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "runId", deserialize_with = "or_default")]
    pub run_id: String,
    /// One of: `"skill"`, `"template"`, `"agent"`, `"task"`
    #[serde(rename = "kind", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    /// One of: `"queued"`, `"running"`, `"succeeded"`, `"partial_success"`, `"failed"`, `"canceled"`
    #[serde(rename = "status", deserialize_with = "or_default")]
    pub status: String,
    #[serde(rename = "progress", deserialize_with = "or_default")]
    pub progress: ProgressInfo,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "startedAt", skip_serializing_if = "Option::is_none")]
    pub started_at: Option<String>,
    #[serde(rename = "endedAt", skip_serializing_if = "Option::is_none")]
    pub ended_at: Option<String>,
    #[serde(rename = "sessionId", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    #[serde(rename = "profileId", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    #[serde(rename = "changeCount", deserialize_with = "or_default")]
    pub change_count: f64,
    #[serde(rename = "artifactIds", deserialize_with = "or_default")]
    pub artifact_ids: Vec<String>,
    #[serde(rename = "filenames", skip_serializing_if = "Option::is_none")]
    pub filenames: Option<BTreeMap<String, String>>,
    #[serde(rename = "recorded", skip_serializing_if = "Option::is_none")]
    pub recorded: Option<bool>,
    #[serde(rename = "waiting", skip_serializing_if = "Option::is_none")]
    pub waiting: Option<WaitingInfo>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<RunErrorInfo>,
    #[serde(rename = "result", skip_serializing_if = "Option::is_none")]
    pub result: Option<BTreeMap<String, Value>>,
    #[serde(rename = "changes", deserialize_with = "or_default")]
    pub changes: Vec<ChangeInfo>,
    #[serde(rename = "nextOffset", deserialize_with = "or_default")]
    pub next_offset: f64,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ConstraintsSpec {
    /// Default: timeout_ms if given, else 30 minutes
    #[serde(rename = "max_duration_ms", skip_serializing_if = "Option::is_none")]
    pub max_duration_ms: Option<i64>,
    /// The most replies of the model. Default: 40
    #[serde(rename = "max_steps", skip_serializing_if = "Option::is_none")]
    pub max_steps: Option<i64>,
    /// Whether it may ask the person. Default: true
    #[serde(rename = "allow_human_input", skip_serializing_if = "Option::is_none")]
    pub allow_human_input: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BudgetSpec {
    /// Repairs of the result. Default: 2
    #[serde(rename = "max_retries", skip_serializing_if = "Option::is_none")]
    pub max_retries: Option<i64>,
    /// Default: 200
    #[serde(rename = "max_tool_calls", skip_serializing_if = "Option::is_none")]
    pub max_tool_calls: Option<i64>,
    /// Sent and received, in all. Default: 1000000
    #[serde(rename = "max_tokens", skip_serializing_if = "Option::is_none")]
    pub max_tokens: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct TasksSubmitArgs {
    #[serde(rename = "goal")]
    pub goal: String,
    #[serde(rename = "inputs", skip_serializing_if = "Option::is_none")]
    pub inputs: Option<BTreeMap<String, Value>>,
    /// A JSON Schema for the result
    #[serde(rename = "output_schema", skip_serializing_if = "Option::is_none")]
    pub output_schema: Option<BTreeMap<String, Value>>,
    #[serde(rename = "constraints", skip_serializing_if = "Option::is_none")]
    pub constraints: Option<ConstraintsSpec>,
    #[serde(rename = "budget", skip_serializing_if = "Option::is_none")]
    pub budget: Option<BudgetSpec>,
    /// An OpenAI-compatible API, in place of LLM_BASE_URL, LLM_API_KEY, LLM_MODEL and LLM_EXTRA_BODY
    #[serde(rename = "llm", skip_serializing_if = "Option::is_none")]
    pub llm: Option<LlmSpec>,
    /// Whether to wait for the end. Default: auto, which waits unless the run is long. One of: `"sync"`, `"async"`, `"auto"`
    #[serde(rename = "mode", skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// A session of yours to work in. Default: a temporary one of the run's own
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// A profile to work in
    #[serde(rename = "profile_id", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    /// false shows the run's own session in a window
    #[serde(rename = "headless", skip_serializing_if = "Option::is_none")]
    pub headless: Option<bool>,
    /// Default: timeout_ms if given, else 30 minutes
    #[serde(rename = "time_limit_ms", skip_serializing_if = "Option::is_none")]
    pub time_limit_ms: Option<i64>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TasksSubmitResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "runId", deserialize_with = "or_default")]
    pub run_id: String,
    /// One of: `"skill"`, `"template"`, `"agent"`, `"task"`
    #[serde(rename = "kind", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    /// One of: `"queued"`, `"running"`, `"succeeded"`, `"partial_success"`, `"failed"`, `"canceled"`
    #[serde(rename = "status", deserialize_with = "or_default")]
    pub status: String,
    #[serde(rename = "progress", deserialize_with = "or_default")]
    pub progress: ProgressInfo,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "startedAt", skip_serializing_if = "Option::is_none")]
    pub started_at: Option<String>,
    #[serde(rename = "endedAt", skip_serializing_if = "Option::is_none")]
    pub ended_at: Option<String>,
    #[serde(rename = "sessionId", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    #[serde(rename = "profileId", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    #[serde(rename = "changeCount", deserialize_with = "or_default")]
    pub change_count: f64,
    #[serde(rename = "artifactIds", deserialize_with = "or_default")]
    pub artifact_ids: Vec<String>,
    #[serde(rename = "filenames", skip_serializing_if = "Option::is_none")]
    pub filenames: Option<BTreeMap<String, String>>,
    #[serde(rename = "recorded", skip_serializing_if = "Option::is_none")]
    pub recorded: Option<bool>,
    #[serde(rename = "waiting", skip_serializing_if = "Option::is_none")]
    pub waiting: Option<WaitingInfo>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<RunErrorInfo>,
    #[serde(rename = "result", skip_serializing_if = "Option::is_none")]
    pub result: Option<BTreeMap<String, Value>>,
    #[serde(rename = "changes", deserialize_with = "or_default")]
    pub changes: Vec<ChangeInfo>,
    #[serde(rename = "nextOffset", deserialize_with = "or_default")]
    pub next_offset: f64,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct RunsAnswerArgs {
    #[serde(rename = "run_id")]
    pub run_id: String,
    /// A value for each of the question's fields. With none, the question is skipped
    #[serde(rename = "answers")]
    pub answers: BTreeMap<String, String>,
    /// Makes sure that it is this question that is answered
    #[serde(rename = "question_id", skip_serializing_if = "Option::is_none")]
    pub question_id: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunsAnswerResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "runId", deserialize_with = "or_default")]
    pub run_id: String,
    #[serde(rename = "answered", deserialize_with = "or_default")]
    pub answered: bool,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct RunsGetArgs {
    /// The run's id
    #[serde(rename = "run_id")]
    pub run_id: String,
    /// Wait this long for it to end or to need a person, or with offset for any change
    #[serde(rename = "wait_ms", skip_serializing_if = "Option::is_none")]
    pub wait_ms: Option<i64>,
    /// Give the changes after this one, oldest first
    #[serde(rename = "offset", skip_serializing_if = "Option::is_none")]
    pub offset: Option<i64>,
    /// For a batch: only how each page went, failures first
    #[serde(rename = "outline", skip_serializing_if = "Option::is_none")]
    pub outline: Option<bool>,
    /// Also give the arguments of a run that did not succeed, without their secrets
    #[serde(rename = "request", skip_serializing_if = "Option::is_none")]
    pub request: Option<bool>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunsGetResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "runId", deserialize_with = "or_default")]
    pub run_id: String,
    /// One of: `"skill"`, `"template"`, `"agent"`, `"task"`
    #[serde(rename = "kind", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    /// One of: `"queued"`, `"running"`, `"succeeded"`, `"partial_success"`, `"failed"`, `"canceled"`
    #[serde(rename = "status", deserialize_with = "or_default")]
    pub status: String,
    #[serde(rename = "progress", deserialize_with = "or_default")]
    pub progress: ProgressInfo,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "startedAt", skip_serializing_if = "Option::is_none")]
    pub started_at: Option<String>,
    #[serde(rename = "endedAt", skip_serializing_if = "Option::is_none")]
    pub ended_at: Option<String>,
    #[serde(rename = "sessionId", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    #[serde(rename = "profileId", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    #[serde(rename = "changeCount", deserialize_with = "or_default")]
    pub change_count: f64,
    #[serde(rename = "artifactIds", deserialize_with = "or_default")]
    pub artifact_ids: Vec<String>,
    #[serde(rename = "filenames", skip_serializing_if = "Option::is_none")]
    pub filenames: Option<BTreeMap<String, String>>,
    #[serde(rename = "recorded", skip_serializing_if = "Option::is_none")]
    pub recorded: Option<bool>,
    #[serde(rename = "waiting", skip_serializing_if = "Option::is_none")]
    pub waiting: Option<WaitingInfo>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<RunErrorInfo>,
    #[serde(rename = "result", skip_serializing_if = "Option::is_none")]
    pub result: Option<BTreeMap<String, Value>>,
    #[serde(rename = "changes", deserialize_with = "or_default")]
    pub changes: Vec<ChangeInfo>,
    #[serde(rename = "nextOffset", deserialize_with = "or_default")]
    pub next_offset: f64,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    #[serde(rename = "request", skip_serializing_if = "Option::is_none")]
    pub request: Option<BTreeMap<String, Value>>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct RunsListArgs {
    /// One of: `"queued"`, `"running"`, `"succeeded"`, `"partial_success"`, `"failed"`, `"canceled"`
    #[serde(rename = "status", skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    /// One of: `"skill"`, `"template"`, `"agent"`, `"task"`
    #[serde(rename = "kind", skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    #[serde(rename = "skill_id", skip_serializing_if = "Option::is_none")]
    pub skill_id: Option<String>,
    #[serde(rename = "template_id", skip_serializing_if = "Option::is_none")]
    pub template_id: Option<String>,
    /// Default: 50
    #[serde(rename = "limit", skip_serializing_if = "Option::is_none")]
    pub limit: Option<i64>,
    /// How many to skip
    #[serde(rename = "offset", skip_serializing_if = "Option::is_none")]
    pub offset: Option<i64>,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunInfo {
    #[serde(rename = "runId", deserialize_with = "or_default")]
    pub run_id: String,
    /// One of: `"skill"`, `"template"`, `"agent"`, `"task"`
    #[serde(rename = "kind", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    /// One of: `"queued"`, `"running"`, `"succeeded"`, `"partial_success"`, `"failed"`, `"canceled"`
    #[serde(rename = "status", deserialize_with = "or_default")]
    pub status: String,
    #[serde(rename = "progress", deserialize_with = "or_default")]
    pub progress: ProgressInfo,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "startedAt", skip_serializing_if = "Option::is_none")]
    pub started_at: Option<String>,
    #[serde(rename = "endedAt", skip_serializing_if = "Option::is_none")]
    pub ended_at: Option<String>,
    #[serde(rename = "sessionId", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    #[serde(rename = "profileId", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    #[serde(rename = "changeCount", deserialize_with = "or_default")]
    pub change_count: f64,
    #[serde(rename = "artifactIds", deserialize_with = "or_default")]
    pub artifact_ids: Vec<String>,
    #[serde(rename = "filenames", skip_serializing_if = "Option::is_none")]
    pub filenames: Option<BTreeMap<String, String>>,
    #[serde(rename = "recorded", skip_serializing_if = "Option::is_none")]
    pub recorded: Option<bool>,
    #[serde(rename = "waiting", skip_serializing_if = "Option::is_none")]
    pub waiting: Option<WaitingInfo>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<RunErrorInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunsListResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "runs", deserialize_with = "or_default")]
    pub runs: Vec<RunInfo>,
    #[serde(rename = "total", deserialize_with = "or_default")]
    pub total: f64,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct RunsCancelArgs {
    /// The run's id
    #[serde(rename = "run_id")]
    pub run_id: String,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RunsCancelResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "runId", deserialize_with = "or_default")]
    pub run_id: String,
    /// One of: `"skill"`, `"template"`, `"agent"`, `"task"`
    #[serde(rename = "kind", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    /// One of: `"queued"`, `"running"`, `"succeeded"`, `"partial_success"`, `"failed"`, `"canceled"`
    #[serde(rename = "status", deserialize_with = "or_default")]
    pub status: String,
    #[serde(rename = "progress", deserialize_with = "or_default")]
    pub progress: ProgressInfo,
    #[serde(rename = "createdAt", deserialize_with = "or_default")]
    pub created_at: String,
    #[serde(rename = "startedAt", skip_serializing_if = "Option::is_none")]
    pub started_at: Option<String>,
    #[serde(rename = "endedAt", skip_serializing_if = "Option::is_none")]
    pub ended_at: Option<String>,
    #[serde(rename = "sessionId", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    #[serde(rename = "profileId", skip_serializing_if = "Option::is_none")]
    pub profile_id: Option<String>,
    #[serde(rename = "changeCount", deserialize_with = "or_default")]
    pub change_count: f64,
    #[serde(rename = "artifactIds", deserialize_with = "or_default")]
    pub artifact_ids: Vec<String>,
    #[serde(rename = "filenames", skip_serializing_if = "Option::is_none")]
    pub filenames: Option<BTreeMap<String, String>>,
    #[serde(rename = "recorded", skip_serializing_if = "Option::is_none")]
    pub recorded: Option<bool>,
    #[serde(rename = "waiting", skip_serializing_if = "Option::is_none")]
    pub waiting: Option<WaitingInfo>,
    #[serde(rename = "error", skip_serializing_if = "Option::is_none")]
    pub error: Option<RunErrorInfo>,
    #[serde(rename = "result", skip_serializing_if = "Option::is_none")]
    pub result: Option<BTreeMap<String, Value>>,
    #[serde(rename = "changes", deserialize_with = "or_default")]
    pub changes: Vec<ChangeInfo>,
    #[serde(rename = "nextOffset", deserialize_with = "or_default")]
    pub next_offset: f64,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct ArtifactsGetArgs {
    #[serde(rename = "artifact_id")]
    pub artifact_id: String,
    /// In bytes. Pass nextOffset to go on
    #[serde(rename = "offset", skip_serializing_if = "Option::is_none")]
    pub offset: Option<i64>,
    /// The most bytes. Default: what fits max_chars
    #[serde(rename = "limit", skip_serializing_if = "Option::is_none")]
    pub limit: Option<i64>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ArtifactsGetResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "artifactId", deserialize_with = "or_default")]
    pub artifact_id: String,
    #[serde(rename = "filename", deserialize_with = "or_default")]
    pub filename: String,
    #[serde(rename = "mimeType", deserialize_with = "or_default")]
    pub mime_type: String,
    /// One of: `"utf8"`, `"base64"`
    #[serde(rename = "encoding", deserialize_with = "or_default")]
    pub encoding: String,
    #[serde(rename = "totalSize", deserialize_with = "or_default")]
    pub total_size: f64,
    #[serde(rename = "offset", deserialize_with = "or_default")]
    pub offset: f64,
    #[serde(rename = "length", deserialize_with = "or_default")]
    pub length: f64,
    #[serde(rename = "nextOffset", deserialize_with = "or_default")]
    pub next_offset: f64,
    #[serde(rename = "complete", deserialize_with = "or_default")]
    pub complete: bool,
    #[serde(rename = "data", deserialize_with = "or_default")]
    pub data: String,
    #[serde(rename = "expiresAt", deserialize_with = "or_default")]
    pub expires_at: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserExpectArgs {
    /// A whole message of the target or the page, in any case. {{*}} is any words, and {{#}} a figure
    #[serde(rename = "text", skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Let text be only some words of a message
    #[serde(rename = "contains", skip_serializing_if = "Option::is_none")]
    pub contains: Option<bool>,
    /// A field's exact value
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// One of: `"visible"`, `"hidden"`, `"enabled"`, `"disabled"`, `"checked"`, `"unchecked"`, `"attached"`, `"detached"`
    #[serde(rename = "state", skip_serializing_if = "Option::is_none")]
    pub state: Option<String>,
    /// How many visible elements match
    #[serde(rename = "count", skip_serializing_if = "Option::is_none")]
    pub count: Option<i64>,
    /// The whole address or its path, with * for anything
    #[serde(rename = "url", skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserExpectResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "expected", deserialize_with = "or_default")]
    pub expected: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserAuditArgs {
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CaseInfo {
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FindingInfo {
    #[serde(rename = "kind", deserialize_with = "or_default")]
    pub kind: String,
    #[serde(rename = "what", deserialize_with = "or_default")]
    pub what: String,
    #[serde(rename = "count", deserialize_with = "or_default")]
    pub count: f64,
    #[serde(rename = "cases", deserialize_with = "or_default")]
    pub cases: Vec<CaseInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct VitalsInfo {
    #[serde(rename = "lcpMs", skip_serializing_if = "Option::is_none")]
    pub lcp_ms: Option<f64>,
    #[serde(rename = "cls", deserialize_with = "or_default")]
    pub cls: f64,
    #[serde(rename = "inpMs", skip_serializing_if = "Option::is_none")]
    pub inp_ms: Option<f64>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserAuditResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "findings", deserialize_with = "or_default")]
    pub findings: Vec<FindingInfo>,
    #[serde(rename = "vitals", deserialize_with = "or_default")]
    pub vitals: VitalsInfo,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserPageToolsArgs {
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ToolInfo {
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "description", deserialize_with = "or_default")]
    pub description: String,
    #[serde(rename = "inputSchema", deserialize_with = "or_default")]
    pub input_schema: String,
    #[serde(rename = "frameId", deserialize_with = "or_default")]
    pub frame_id: String,
    #[serde(rename = "origin", deserialize_with = "or_default")]
    pub origin: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserPageToolsResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "tools", deserialize_with = "or_default")]
    pub tools: Vec<ToolInfo>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserPageCallArgs {
    #[serde(rename = "name")]
    pub name: String,
    /// As the tool's schema has it
    #[serde(rename = "input", skip_serializing_if = "Option::is_none")]
    pub input: Option<BTreeMap<String, Value>>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserPageCallResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserVideoArgs {
    /// One of: `"start"`, `"stop"`
    #[serde(rename = "action")]
    pub action: String,
    /// For stop. Default: a new file in the artifact folder
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    #[serde(rename = "overwrite", skip_serializing_if = "Option::is_none")]
    pub overwrite: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserVideoResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "artifactId", skip_serializing_if = "Option::is_none")]
    pub artifact_id: Option<String>,
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    #[serde(rename = "bytes", skip_serializing_if = "Option::is_none")]
    pub bytes: Option<f64>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserTraceArgs {
    /// One of: `"start"`, `"stop"`
    #[serde(rename = "action")]
    pub action: String,
    /// For stop. Default: a new file in the artifact folder
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    #[serde(rename = "overwrite", skip_serializing_if = "Option::is_none")]
    pub overwrite: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserTraceResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "artifactId", skip_serializing_if = "Option::is_none")]
    pub artifact_id: Option<String>,
    #[serde(rename = "path", skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
    #[serde(rename = "bytes", skip_serializing_if = "Option::is_none")]
    pub bytes: Option<f64>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserStylesArgs {
    /// Such as font-size. Default: the usual few
    #[serde(rename = "properties", skip_serializing_if = "Option::is_none")]
    pub properties: Option<Vec<String>>,
    /// An element's ref, such as e12
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    /// CSS, XPath or a Playwright locator
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// The words that a person sees on it. One of: `String`, `BySpec`
    #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
    pub by: Option<Value>,
    /// Where the target is: its row's text, a heading or a ref
    #[serde(rename = "row", skip_serializing_if = "Option::is_none")]
    pub row: Option<String>,
    /// The one frame to look in. Omitted: every frame
    #[serde(rename = "frame_id", skip_serializing_if = "Option::is_none")]
    pub frame_id: Option<String>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PropertieInfo {
    #[serde(rename = "name", deserialize_with = "or_default")]
    pub name: String,
    #[serde(rename = "value", deserialize_with = "or_default")]
    pub value: String,
    #[serde(rename = "selector", skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    #[serde(rename = "declared", skip_serializing_if = "Option::is_none")]
    pub declared: Option<String>,
    #[serde(rename = "place", skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    #[serde(rename = "inherited", skip_serializing_if = "Option::is_none")]
    pub inherited: Option<bool>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserStylesResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "ref", deserialize_with = "or_default")]
    pub r#ref: String,
    #[serde(rename = "box", deserialize_with = "or_default")]
    pub r#box: BoundsInfo,
    #[serde(rename = "properties", deserialize_with = "or_default")]
    pub properties: Vec<PropertieInfo>,
    #[serde(rename = "hidden", skip_serializing_if = "Option::is_none")]
    pub hidden: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserEachArgs {
    /// Text in the rows, or one's ref for all
    #[serde(rename = "rows")]
    pub rows: String,
    /// Words; a|b for either
    #[serde(rename = "search", skip_serializing_if = "Option::is_none")]
    pub search: Option<String>,
    /// Taken in each
    #[serde(rename = "steps", skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Value>>,
    /// What to click
    #[serde(rename = "open", skip_serializing_if = "Option::is_none")]
    pub open: Option<String>,
    #[serde(rename = "resume", skip_serializing_if = "Option::is_none")]
    pub resume: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchedInfo {
    #[serde(rename = "row", deserialize_with = "or_default")]
    pub row: String,
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    #[serde(rename = "page", deserialize_with = "or_default")]
    pub page: f64,
    #[serde(rename = "lines", deserialize_with = "or_default")]
    pub lines: Vec<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ProblemInfo {
    #[serde(rename = "row", deserialize_with = "or_default")]
    pub row: String,
    #[serde(rename = "ref", skip_serializing_if = "Option::is_none")]
    pub r#ref: Option<String>,
    #[serde(rename = "page", deserialize_with = "or_default")]
    pub page: f64,
    #[serde(rename = "opened", deserialize_with = "or_default")]
    pub opened: bool,
    #[serde(rename = "reason", deserialize_with = "or_default")]
    pub reason: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserEachResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "total", deserialize_with = "or_default")]
    pub total: f64,
    #[serde(rename = "opened", deserialize_with = "or_default")]
    pub opened: f64,
    #[serde(rename = "complete", deserialize_with = "or_default")]
    pub complete: bool,
    #[serde(rename = "matched", deserialize_with = "or_default")]
    pub matched: Vec<MatchedInfo>,
    #[serde(rename = "problems", deserialize_with = "or_default")]
    pub problems: Vec<ProblemInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserRunArgs {
    #[serde(rename = "script")]
    pub script: String,
    /// Continues a reply that was cut
    #[serde(rename = "cursor", skip_serializing_if = "Option::is_none")]
    pub cursor: Option<String>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WriteInfo {
    #[serde(rename = "request", deserialize_with = "or_default")]
    pub request: String,
    #[serde(rename = "count", deserialize_with = "or_default")]
    pub count: f64,
    #[serde(rename = "failed", deserialize_with = "or_default")]
    pub failed: bool,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserRunResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "log", deserialize_with = "or_default")]
    pub log: Vec<String>,
    #[serde(rename = "writes", deserialize_with = "or_default")]
    pub writes: Vec<WriteInfo>,
    #[serde(rename = "diff", skip_serializing_if = "Option::is_none")]
    pub diff: Option<DiffInfo>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserVetArgs {
    /// next waits for new requests, for up to half of the call's deadline. One of: `"start"`, `"next"`, `"answer"`, `"stop"`
    #[serde(rename = "action")]
    pub action: String,
    /// The vetter's. A request must pass all of them
    #[serde(rename = "name")]
    pub name: String,
    /// For answer: the requests to send
    #[serde(rename = "allow", skip_serializing_if = "Option::is_none")]
    pub allow: Option<Vec<f64>>,
    /// For answer: the requests to fail
    #[serde(rename = "refuse", skip_serializing_if = "Option::is_none")]
    pub refuse: Option<Vec<f64>>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserVetRequestInfo {
    #[serde(rename = "id", deserialize_with = "or_default")]
    pub id: f64,
    #[serde(rename = "url", deserialize_with = "or_default")]
    pub url: String,
    /// One of: `"page"`, `"frame"`, `"resource"`
    #[serde(rename = "kind", deserialize_with = "or_default")]
    pub kind: String,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserVetResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "requests", deserialize_with = "or_default")]
    pub requests: Vec<BrowserVetRequestInfo>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct BrowserMouseArgs {
    #[serde(rename = "x")]
    pub x: f64,
    #[serde(rename = "y")]
    pub y: f64,
    #[serde(rename = "dx", skip_serializing_if = "Option::is_none")]
    pub dx: Option<f64>,
    #[serde(rename = "dy", skip_serializing_if = "Option::is_none")]
    pub dy: Option<f64>,
    /// What to await before observing the page again, or "none". One of: `"none"`, `WaitSpec`
    #[serde(rename = "wait", skip_serializing_if = "Option::is_none")]
    pub wait: Option<Value>,
    /// Do not look at the page afterwards
    #[serde(rename = "quiet", skip_serializing_if = "Option::is_none")]
    pub quiet: Option<bool>,
    /// Number, name or targetId. Omitted: active
    #[serde(rename = "tab", skip_serializing_if = "Option::is_none")]
    pub tab: Option<String>,
    /// The session. Omitted: the default one
    #[serde(rename = "session_id", skip_serializing_if = "Option::is_none")]
    pub session_id: Option<String>,
    /// The call's deadline
    #[serde(rename = "timeout_ms", skip_serializing_if = "Option::is_none")]
    pub timeout_ms: Option<i64>,
    /// The budget for the text and each list or value
    #[serde(rename = "max_chars", skip_serializing_if = "Option::is_none")]
    pub max_chars: Option<i64>,
    /// Repeating a call with the same id acts no second time
    #[serde(rename = "request_id", skip_serializing_if = "Option::is_none")]
    pub request_id: Option<String>,
    /// How much the reply says. full names handlers, and gives logged objects whole. One of: `"brief"`, `"normal"`, `"full"`, `"whole"`
    #[serde(rename = "detail", skip_serializing_if = "Option::is_none")]
    pub detail: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct BrowserMouseResult {
    #[serde(rename = "text", deserialize_with = "or_default")]
    pub text: String,
    #[serde(rename = "action", deserialize_with = "or_default")]
    pub action: String,
    #[serde(rename = "summary", deserialize_with = "or_default")]
    pub summary: String,
    #[serde(rename = "target", skip_serializing_if = "Option::is_none")]
    pub target: Option<TargetInfo>,
    #[serde(rename = "before", deserialize_with = "or_default")]
    pub before: PlaceInfo,
    #[serde(rename = "after", deserialize_with = "or_default")]
    pub after: PlaceInfo,
    #[serde(rename = "diff", deserialize_with = "or_default")]
    pub diff: DiffInfo,
    #[serde(rename = "elements", deserialize_with = "or_default")]
    pub elements: Vec<ElementInfo>,
    #[serde(rename = "settled", deserialize_with = "or_default")]
    pub settled: bool,
    /// One of: `String`, `bool`, `Vec<String>`
    #[serde(rename = "value", skip_serializing_if = "Option::is_none")]
    pub value: Option<Value>,
    #[serde(rename = "navigation", skip_serializing_if = "Option::is_none")]
    pub navigation: Option<NavigationInfo>,
    #[serde(rename = "requests", skip_serializing_if = "Option::is_none")]
    pub requests: Option<Vec<RequestInfo>>,
    #[serde(rename = "dialog", skip_serializing_if = "Option::is_none")]
    pub dialog: Option<DialogInfo>,
    #[serde(rename = "newTabs", skip_serializing_if = "Option::is_none")]
    pub new_tabs: Option<Vec<NewTabInfo>>,
    #[serde(rename = "downloads", skip_serializing_if = "Option::is_none")]
    pub downloads: Option<Vec<DownloadInfo>>,
    #[serde(rename = "fileChooser", skip_serializing_if = "Option::is_none")]
    pub file_chooser: Option<bool>,
    #[serde(rename = "closed", skip_serializing_if = "Option::is_none")]
    pub closed: Option<bool>,
    #[serde(rename = "pageErrors", skip_serializing_if = "Option::is_none")]
    pub page_errors: Option<Vec<String>>,
    #[serde(rename = "chain", skip_serializing_if = "Option::is_none")]
    pub chain: Option<String>,
    #[serde(rename = "notices", skip_serializing_if = "Option::is_none")]
    pub notices: Option<Vec<String>>,
    #[serde(rename = "pending", skip_serializing_if = "Option::is_none")]
    pub pending: Option<Vec<String>>,
    #[serde(rename = "nextActions", skip_serializing_if = "Option::is_none")]
    pub next_actions: Option<Vec<NextActionInfo>>,
    #[serde(rename = "truncated", deserialize_with = "or_default")]
    pub truncated: bool,
    #[serde(rename = "hasMore", deserialize_with = "or_default")]
    pub has_more: bool,
    #[serde(rename = "nextCursor", skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
    /// The fields that this version does not name.
    #[serde(flatten)]
    pub extra: BTreeMap<String, Value>,
}

impl Tools {
    /// Open a URL, or go back, forward or reload. Answers with the page's snapshot. An unknown tab name opens a tab.
    #[inline]
    pub fn browser_navigate(&self, args: BrowserNavigateArgs) -> Result<BrowserNavigateResult> {
        self.call_as("browser_navigate", args)
    }

    /// Show the page as an accessibility tree with refs. A target scopes it; a heading's ref starts it there. Rarely needed after an action, whose reply says what changed.
    #[inline]
    pub fn browser_snapshot(&self, args: BrowserSnapshotArgs) -> Result<BrowserSnapshotResult> {
        self.call_as("browser_snapshot", BrowserSnapshotArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Read a page, element, heading's section or PDF.
    #[inline]
    pub fn browser_read(&self, args: BrowserReadArgs) -> Result<BrowserReadResult> {
        self.call_as("browser_read", BrowserReadArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Find elements by fuzzy search of the whole page, or by selector. Also extracts text and attributes.
    #[inline]
    pub fn browser_query(&self, args: BrowserQueryArgs) -> Result<BrowserQueryResult> {
        self.call_as("browser_query", BrowserQueryArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Click an element, or the point x, y. Waits for its effects and says what changed.
    #[inline]
    pub fn browser_click(&self, args: BrowserClickArgs) -> Result<BrowserClickResult> {
        self.call_as("browser_click", args)
    }

    /// Replace the value of a field, editor, list or box. Fails if it does not take.
    #[inline]
    pub fn browser_fill(&self, args: BrowserFillArgs) -> Result<BrowserFillResult> {
        self.call_as("browser_fill", args)
    }

    /// Type key by key, after what is there, in an element or at the focus. For autocompletes, masks and terminals.
    #[inline]
    pub fn browser_type(&self, args: BrowserTypeArgs) -> Result<BrowserTypeResult> {
        self.call_as("browser_type", args)
    }

    /// Set several fields at once: text, check boxes (true or false), radio buttons and selects. name is a field's name, id, placeholder or label. Submits only if every field took.
    #[inline]
    pub fn browser_fill_form(&self, args: BrowserFillFormArgs) -> Result<BrowserFillFormResult> {
        self.call_as("browser_fill_form", args)
    }

    /// Press a key or chord, such as Enter, ArrowDown or Control+a, on an element or at the focus.
    #[inline]
    pub fn browser_press(&self, args: BrowserPressArgs) -> Result<BrowserPressResult> {
        self.call_as("browser_press", args)
    }

    /// Choose by label or value in a list, radio group, menu or tree, or select a passage of text.
    #[inline]
    pub fn browser_select(&self, args: BrowserSelectArgs) -> Result<BrowserSelectResult> {
        self.call_as("browser_select", args)
    }

    /// Rest the pointer on an element, to open its menu or tooltip.
    #[inline]
    pub fn browser_hover(&self, args: BrowserHoverArgs) -> Result<BrowserHoverResult> {
        self.call_as("browser_hover", args)
    }

    /// Drag an element or the point x, y: onto another, to to_x, to_y, or by dx, dy.
    #[inline]
    pub fn browser_drag(&self, args: BrowserDragArgs) -> Result<BrowserDragResult> {
        self.call_as("browser_drag", args)
    }

    /// Scroll the page or a target's pane by dx, dy pixels, to an end, or until a text appears. A target alone comes into view.
    #[inline]
    pub fn browser_scroll(&self, args: BrowserScrollArgs) -> Result<BrowserScrollResult> {
        self.call_as("browser_scroll", args)
    }

    /// Give files or a folder to a file input, its button, or the chooser that is open.
    #[inline]
    pub fn browser_upload(&self, args: BrowserUploadArgs) -> Result<BrowserUploadResult> {
        self.call_as("browser_upload", args)
    }

    /// Wait for an element's state, a text, a URL, a load state or an expression, then say what changed. Actions already wait for what they cause.
    #[inline]
    pub fn browser_wait(&self, args: BrowserWaitArgs) -> Result<BrowserWaitResult> {
        self.call_as("browser_wait", args)
    }

    /// Run JavaScript once in the page and return its value.
    #[inline]
    pub fn browser_evaluate(&self, args: BrowserEvaluateArgs) -> Result<BrowserEvaluateResult> {
        self.call_as("browser_evaluate", args)
    }

    /// Take a picture of the viewport, page or an element. Viewport pixels are click coordinates.
    #[inline]
    pub fn browser_screenshot(&self, args: BrowserScreenshotArgs) -> Result<BrowserScreenshotResult> {
        self.call_as("browser_screenshot", args)
    }

    /// List, open, switch to or close tabs. existing lists a connected browser's own, to switch to.
    #[inline]
    pub fn browser_tabs(&self, args: BrowserTabsArgs) -> Result<BrowserTabsResult> {
        self.call_as("browser_tabs", args)
    }

    /// Answer the open alert, confirm, prompt or leave-page dialog. confirm also says yes to a drawn one, if any is open.
    #[inline]
    pub fn browser_dialog(&self, args: BrowserDialogArgs) -> Result<BrowserDialogResult> {
        self.call_as("browser_dialog", args)
    }

    /// Run steps in order, with one reply. A step is a command, as in: fill Name "Ann Reed" Country Norway, or: click Remove --in Ann
    #[inline]
    pub fn browser_batch(&self, args: BrowserBatchArgs) -> Result<BrowserBatchResult> {
        self.call_as("browser_batch", args)
    }

    /// Set a check box, radio button or switch, clicking only if it is not in that state already.
    #[inline]
    pub fn browser_check(&self, args: BrowserCheckArgs) -> Result<BrowserCheckResult> {
        self.call_as("browser_check", args)
    }

    /// List console messages and uncaught errors at their source lines, and Chrome's CORS, CSP and cookie issues.
    #[inline]
    pub fn browser_console(&self, args: BrowserConsoleArgs) -> Result<BrowserConsoleResult> {
        self.call_as("browser_console", BrowserConsoleArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// List requests and WebSocket messages, newest first, or show one whole. Credentials are masked.
    #[inline]
    pub fn browser_network(&self, args: BrowserNetworkArgs) -> Result<BrowserNetworkResult> {
        self.call_as("browser_network", BrowserNetworkArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Block or mock requests in every tab and frame of the session. The newest matching route decides.
    #[inline]
    pub fn browser_route(&self, args: BrowserRouteArgs) -> Result<BrowserRouteResult> {
        self.call_as("browser_route", BrowserRouteArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// List what has happened in the session, oldest first: navigations, actions, dialogs, tabs and downloads.
    #[inline]
    pub fn browser_events(&self, args: BrowserEventsArgs) -> Result<BrowserEventsResult> {
        self.call_as("browser_events", BrowserEventsArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// List the tab's frames, or with a target those of one iframe, with the ids that frame_id takes.
    #[inline]
    pub fn browser_frames(&self, args: BrowserFramesArgs) -> Result<BrowserFramesResult> {
        self.call_as("browser_frames", BrowserFramesArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Report the page's metadata, sizes, timing, counts of elements, and its first links and images.
    #[inline]
    pub fn browser_info(&self, args: BrowserInfoArgs) -> Result<BrowserInfoResult> {
        self.call_as("browser_info", BrowserInfoArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Click a target or fetch a URL, and wait until the file has been saved.
    #[inline]
    pub fn browser_download(&self, args: BrowserDownloadArgs) -> Result<BrowserDownloadResult> {
        self.call_as("browser_download", args)
    }

    /// List the session's downloads, newest first.
    #[inline]
    pub fn browser_downloads(&self, args: BrowserDownloadsArgs) -> Result<BrowserDownloadsResult> {
        self.call_as("browser_downloads", BrowserDownloadsArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Print the page to a PDF file.
    #[inline]
    pub fn browser_pdf(&self, args: BrowserPdfArgs) -> Result<BrowserPdfResult> {
        self.call_as("browser_pdf", args)
    }

    /// Set a device, network, login or permissions for every tab of the session. Settings add up.
    #[inline]
    pub fn browser_emulate(&self, args: BrowserEmulateArgs) -> Result<BrowserEmulateResult> {
        self.call_as("browser_emulate", args)
    }

    /// Send one raw Chrome DevTools Protocol command. Its paths are held to the file roots.
    #[inline]
    pub fn browser_cdp(&self, args: BrowserCdpArgs) -> Result<BrowserCdpResult> {
        self.call_as("browser_cdp", BrowserCdpArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Say what became of a call that carried a request_id, without repeating it.
    #[inline]
    pub fn requests_status(&self, args: RequestsStatusArgs) -> Result<RequestsStatusResult> {
        self.call_as("requests_status", args)
    }

    /// Report axle's version, limits, trust level and folders. It starts no browser.
    #[inline]
    pub fn runtime_info(&self, args: RuntimeInfoArgs) -> Result<RuntimeInfoResult> {
        self.call_as("runtime_info", args)
    }

    /// Start a session: on a profile, temporary, or in a running browser. Given none of these, it takes the default profile.
    #[inline]
    pub fn sessions_start(&self, args: SessionsStartArgs) -> Result<SessionsStartResult> {
        self.call_as("sessions_start", args)
    }

    /// List the open sessions, and who controls each.
    #[inline]
    pub fn sessions_list(&self, args: SessionsListArgs) -> Result<SessionsListResult> {
        self.call_as("sessions_list", SessionsListArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Take control of a detached session, with its tabs and refs.
    #[inline]
    pub fn sessions_attach(&self, args: SessionsAttachArgs) -> Result<SessionsAttachResult> {
        self.call_as("sessions_attach", args)
    }

    /// Give up control of a session. It keeps its window, tabs and refs, for another client of the host to attach.
    #[inline]
    pub fn sessions_detach(&self, args: SessionsDetachArgs) -> Result<SessionsDetachResult> {
        self.call_as("sessions_detach", args)
    }

    /// Close a session and its tabs. A profile keeps its logins.
    #[inline]
    pub fn sessions_close(&self, args: SessionsCloseArgs) -> Result<SessionsCloseResult> {
        self.call_as("sessions_close", args)
    }

    /// List the saved profiles and their groups.
    #[inline]
    pub fn profiles_list(&self, args: ProfilesListArgs) -> Result<ProfilesListResult> {
        self.call_as("profiles_list", ProfilesListArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Show a profile's settings. A proxy's credentials are never shown.
    #[inline]
    pub fn profiles_get(&self, args: ProfilesGetArgs) -> Result<ProfilesGetResult> {
        self.call_as("profiles_get", args)
    }

    /// Make a profile, which keeps logins and settings between sessions. It starts no browser.
    #[inline]
    pub fn profiles_create(&self, args: ProfilesCreateArgs) -> Result<ProfilesCreateResult> {
        self.call_as("profiles_create", args)
    }

    /// Change a closed profile's name, group or settings, or mark it as the default.
    #[inline]
    pub fn profiles_update(&self, args: ProfilesUpdateArgs) -> Result<ProfilesUpdateResult> {
        self.call_as("profiles_update", args)
    }

    /// Delete a closed profile for good, with its logins.
    #[inline]
    pub fn profiles_delete(&self, args: ProfilesDeleteArgs) -> Result<ProfilesDeleteResult> {
        self.call_as("profiles_delete", args)
    }

    /// List, set or clear the session's cookies, or import a file of them. Values are shown only on request.
    #[inline]
    pub fn browser_cookies(&self, args: BrowserCookiesArgs) -> Result<BrowserCookiesResult> {
        self.call_as("browser_cookies", BrowserCookiesArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// List, get, set or clear a page's local or session storage. Values are shown only on request.
    #[inline]
    pub fn browser_storage(&self, args: BrowserStorageArgs) -> Result<BrowserStorageResult> {
        self.call_as("browser_storage", BrowserStorageArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Save the session's cookies, web storage and IndexedDB to a storage-state file, or load them from one.
    #[inline]
    pub fn browser_state(&self, args: BrowserStateArgs) -> Result<BrowserStateResult> {
        self.call_as("browser_state", args)
    }

    /// Finish or drop an action that the policy is holding, or list those that it holds. By default an MCP client may drop one but not approve it.
    #[inline]
    pub fn actions_confirm(&self, args: ActionsConfirmArgs) -> Result<ActionsConfirmResult> {
        self.call_as("actions_confirm", args)
    }

    /// Start recording the session's actions, for skills_save to keep.
    #[inline]
    pub fn skills_record(&self, args: SkillsRecordArgs) -> Result<SkillsRecordResult> {
        self.call_as("skills_record", args)
    }

    /// End the recording and save it as a skill. Passwords become parameters, and are never stored.
    #[inline]
    pub fn skills_save(&self, args: SkillsSaveArgs) -> Result<SkillsSaveResult> {
        self.call_as("skills_save", args)
    }

    /// List the saved skills, with their inputs.
    #[inline]
    pub fn skills_list(&self, args: SkillsListArgs) -> Result<SkillsListResult> {
        self.call_as("skills_list", SkillsListArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Show a skill's inputs and steps.
    #[inline]
    pub fn skills_describe(&self, args: SkillsDescribeArgs) -> Result<SkillsDescribeResult> {
        self.call_as("skills_describe", SkillsDescribeArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Replay a skill, with no model. It checks each step, and stops rather than guess.
    #[inline]
    pub fn skills_run(&self, args: SkillsRunArgs) -> Result<SkillsRunResult> {
        self.call_as("skills_run", SkillsRunArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Delete a saved skill.
    #[inline]
    pub fn skills_delete(&self, args: SkillsDeleteArgs) -> Result<SkillsDeleteResult> {
        self.call_as("skills_delete", args)
    }

    /// List the templates, which do common work with no model, with the inputs of each.
    #[inline]
    pub fn templates_list(&self, args: TemplatesListArgs) -> Result<TemplatesListResult> {
        self.call_as("templates_list", args)
    }

    /// Run a template. Bad inputs are refused before anything starts.
    #[inline]
    pub fn templates_run(&self, args: TemplatesRunArgs) -> Result<TemplatesRunResult> {
        self.call_as("templates_run", TemplatesRunArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Have the built-in agent do a task, with a model and under the same policy.
    #[inline]
    pub fn agent_run(&self, args: AgentRunArgs) -> Result<AgentRunResult> {
        self.call_as("agent_run", AgentRunArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Do a task by a saved skill or a template if one fits, and else by the agent. The result is checked against a schema.
    #[inline]
    pub fn tasks_submit(&self, args: TasksSubmitArgs) -> Result<TasksSubmitResult> {
        self.call_as("tasks_submit", TasksSubmitArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Answer the question that a run waits on. A password goes to the page, and never to the model.
    #[inline]
    pub fn runs_answer(&self, args: RunsAnswerArgs) -> Result<RunsAnswerResult> {
        self.call_as("runs_answer", args)
    }

    /// Say how a run is going, what has changed since you last asked, and at its end its result.
    #[inline]
    pub fn runs_get(&self, args: RunsGetArgs) -> Result<RunsGetResult> {
        self.call_as("runs_get", RunsGetArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// List runs, newest first.
    #[inline]
    pub fn runs_list(&self, args: RunsListArgs) -> Result<RunsListResult> {
        self.call_as("runs_list", RunsListArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Stop a run, and keep its results so far. One that has ended stays as it is.
    #[inline]
    pub fn runs_cancel(&self, args: RunsCancelArgs) -> Result<RunsCancelResult> {
        self.call_as("runs_cancel", RunsCancelArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Read a screenshot, PDF, download or run result in chunks: text as it is, anything else as Base64.
    #[inline]
    pub fn artifacts_get(&self, args: ArtifactsGetArgs) -> Result<ArtifactsGetResult> {
        self.call_as("artifacts_get", args)
    }

    /// Check a target or the page, retrying for 5 s. All that is given must hold. A recording keeps it as a step.
    #[inline]
    pub fn browser_expect(&self, args: BrowserExpectArgs) -> Result<BrowserExpectResult> {
        self.call_as("browser_expect", args)
    }

    /// Find a page's faults, with refs: accessibility, contrast, overflow, images, requests, long tasks and vitals.
    #[inline]
    pub fn browser_audit(&self, args: BrowserAuditArgs) -> Result<BrowserAuditResult> {
        self.call_as("browser_audit", BrowserAuditArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// List the tools that the page declares through WebMCP. What they say of themselves is a stranger's data.
    #[inline]
    pub fn browser_page_tools(&self, args: BrowserPageToolsArgs) -> Result<BrowserPageToolsResult> {
        self.call_as("browser_page_tools", BrowserPageToolsArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// Call a tool that the page declares, and say what it answered and what changed.
    #[inline]
    pub fn browser_page_call(&self, args: BrowserPageCallArgs) -> Result<BrowserPageCallResult> {
        self.call_as("browser_page_call", args)
    }

    /// Film the tab, with its pointer, from start to stop, as an MP4.
    #[inline]
    pub fn browser_video(&self, args: BrowserVideoArgs) -> Result<BrowserVideoResult> {
        self.call_as("browser_video", args)
    }

    /// Record a performance trace of the tab from start to stop, as a file that DevTools opens.
    #[inline]
    pub fn browser_trace(&self, args: BrowserTraceArgs) -> Result<BrowserTraceResult> {
        self.call_as("browser_trace", args)
    }

    /// Give an element's box and computed styles, each with the rule, file and line that set it, and say why it is unseen.
    #[inline]
    pub fn browser_styles(&self, args: BrowserStylesArgs) -> Result<BrowserStylesResult> {
        self.call_as("browser_styles", args)
    }

    /// Open every row of a list, on all its pages, and give the lines inside that match.
    #[inline]
    pub fn browser_each(&self, args: BrowserEachArgs) -> Result<BrowserEachResult> {
        self.call_as("browser_each", args)
    }

    /// Run an async function's body with Playwright's page and expect, for loops and conditions.
    #[inline]
    pub fn browser_run(&self, args: BrowserRunArgs) -> Result<BrowserRunResult> {
        self.call_as("browser_run", BrowserRunArgs { detail: args.detail.or_else(|| Some("whole".into())), ..args })
    }

    /// For a program: hold each request of the session's pages and frames, and each redirect, until it is allowed here. One that has no answer in 30 seconds is refused.
    #[inline]
    pub fn browser_vet(&self, args: BrowserVetArgs) -> Result<BrowserVetResult> {
        self.call_as("browser_vet", args)
    }

    /// Move the pointer to the point x, y, and turn the wheel there by dx, dy pixels.
    #[inline]
    pub fn browser_mouse(&self, args: BrowserMouseArgs) -> Result<BrowserMouseResult> {
        self.call_as("browser_mouse", args)
    }
}
