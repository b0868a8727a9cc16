// Code generated from axle's catalog by `deno task generate`. DO NOT EDIT.

package axle

import (
	"cmp"
	"context"
)

// CodeInvalidParameter: An argument is missing, unknown or unusable
const CodeInvalidParameter Code = "INVALID_PARAMETER"

// CodeElementNotFound: Nothing matches the target
const CodeElementNotFound Code = "ELEMENT_NOT_FOUND"

// CodeAmbiguousTarget: Several visible elements match; their refs are given
const CodeAmbiguousTarget Code = "AMBIGUOUS_TARGET"

// CodeStaleRef: What the ref named is gone or has changed; the nearest candidates are given
const CodeStaleRef Code = "STALE_REF"

// CodeElementCovered: Another element lies over the target; its ref is given
const CodeElementCovered Code = "ELEMENT_COVERED"

// CodeNotActionable: The target is hidden, disabled or read-only, or did not take the value
const CodeNotActionable Code = "NOT_ACTIONABLE"

// CodeDialogOpen: A JavaScript dialog blocks the page
const CodeDialogOpen Code = "DIALOG_OPEN"

// CodeTimeout: The deadline passed
const CodeTimeout Code = "TIMEOUT"

// CodeNavigationTimeout: A page did not arrive in time
const CodeNavigationTimeout Code = "NAVIGATION_TIMEOUT"

// CodeNavigationFailed: A page could not be loaded
const CodeNavigationFailed Code = "NAVIGATION_FAILED"

// CodeExecutionError: A script threw, or Chrome refused a command
const CodeExecutionError Code = "EXECUTION_ERROR"

// CodeResultTooLarge: The result is over the budget; a cursor pages through it
const CodeResultTooLarge Code = "RESULT_TOO_LARGE"

// CodePageCrashed: The tab's renderer died
const CodePageCrashed Code = "PAGE_CRASHED"

// CodePageNotVisible: The browser is not drawing the tab
const CodePageNotVisible Code = "PAGE_NOT_VISIBLE"

// CodeTabNotFound: No such tab, or it has closed
const CodeTabNotFound Code = "TAB_NOT_FOUND"

// CodeBrowserNotFound: No browser is installed
const CodeBrowserNotFound Code = "BROWSER_NOT_FOUND"

// CodeBrowserFailed: The browser did not start, or has gone
const CodeBrowserFailed Code = "BROWSER_FAILED"

// CodeSessionNotFound: No such session
const CodeSessionNotFound Code = "SESSION_NOT_FOUND"

// CodeSessionOwned: Another client controls the session
const CodeSessionOwned Code = "SESSION_OWNED"

// CodeProfileNotFound: No such profile
const CodeProfileNotFound Code = "PROFILE_NOT_FOUND"

// CodeProfileInUse: The profile is open
const CodeProfileInUse Code = "PROFILE_IN_USE"

// CodePathNotAllowed: The path is outside the file roots, or its file holds credentials
const CodePathNotAllowed Code = "PATH_NOT_ALLOWED"

// CodeFileExists: The file exists, and overwrite was not given or it is of another kind
const CodeFileExists Code = "FILE_EXISTS"

// CodeBlockedByPolicy: The policy forbids it
const CodeBlockedByPolicy Code = "BLOCKED_BY_POLICY"

// CodeConfirmationRequired: The policy wants the action confirmed first
const CodeConfirmationRequired Code = "CONFIRMATION_REQUIRED"

// CodeTrustLevelNotAllowed: The trust level forbids it
const CodeTrustLevelNotAllowed Code = "TRUST_LEVEL_NOT_ALLOWED"

// CodeLimitExceeded: A documented limit was passed
const CodeLimitExceeded Code = "LIMIT_EXCEEDED"

// CodeCanceled: The caller cancelled the call
const CodeCanceled Code = "CANCELED"

// CodeSkillNotFound: No such skill
const CodeSkillNotFound Code = "SKILL_NOT_FOUND"

// CodeTemplateNotFound: No such template
const CodeTemplateNotFound Code = "TEMPLATE_NOT_FOUND"

// CodeRunNotFound: No such run
const CodeRunNotFound Code = "RUN_NOT_FOUND"

// CodeRunTimeout: The run passed its time limit
const CodeRunTimeout Code = "RUN_TIMEOUT"

// CodeRunCanceled: The run was cancelled
const CodeRunCanceled Code = "RUN_CANCELED"

// CodeModelFailed: The model could not be reached, or kept making calls that led nowhere
const CodeModelFailed Code = "MODEL_FAILED"

// CodeBudgetExceeded: A run has used up its steps, calls or tokens
const CodeBudgetExceeded Code = "BUDGET_EXCEEDED"

// CodeVerificationFailed: A task's result does not fit its schema
const CodeVerificationFailed Code = "VERIFICATION_FAILED"

// CodeUnauthorized: An HTTP request has no valid key
const CodeUnauthorized Code = "UNAUTHORIZED"

// CodeRunInterrupted: The process that ran the run has ended
const CodeRunInterrupted Code = "RUN_INTERRUPTED"

// CodeStepFailed: A step of a run did not have the effect that it should
const CodeStepFailed Code = "STEP_FAILED"

// CodeArtifactNotFound: No such artifact
const CodeArtifactNotFound Code = "ARTIFACT_NOT_FOUND"

// CodeExpectationFailed: The page is not as browser_expect was told that it must be
const CodeExpectationFailed Code = "EXPECTATION_FAILED"

type WaitSpec struct {
	URL *string `json:"url,omitempty"`

	Text *string `json:"text,omitempty"`

	Selector *string `json:"selector,omitempty"`

	// One of: "visible", "hidden", "enabled", "attached", "detached"
	State string `json:"state,omitempty"`

	// One of: "load", "domcontentloaded", "networkidle", "stable"
	Load string `json:"load,omitempty"`
}

type BrowserNavigateArgs struct {
	URL *string `json:"url,omitempty"`

	// One of: "back", "forward", "reload"
	Action string `json:"action,omitempty"`

	// Allow sending a form again
	Resubmit *bool `json:"resubmit,omitempty"`

	// Omitted: until the page has settled
	// One of: "load", "domcontentloaded", "networkidle", "stable"
	WaitUntil string `json:"wait_until,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type TargetInfo struct {
	Ref string `json:"ref"`

	Role string `json:"role"`

	Name string `json:"name"`

	Followed bool `json:"followed,omitempty"`
}

type PlaceInfo struct {
	URL string `json:"url"`

	Title string `json:"title"`
}

type DiffInfo struct {
	Changed bool `json:"changed"`

	Added []string `json:"added"`

	Updated []string `json:"updated"`

	Removed []string `json:"removed"`
}

type ElementInfo struct {
	Ref string `json:"ref"`

	Role string `json:"role"`

	Name string `json:"name"`

	States []string `json:"states"`

	FrameID string `json:"frameId"`
}

type NavigationInfo struct {
	URL string `json:"url"`

	Status float64 `json:"status,omitempty"`

	SameDocument bool `json:"sameDocument"`
}

type RequestInfo struct {
	Method string `json:"method"`

	URL string `json:"url"`

	Status float64 `json:"status,omitempty"`

	Error string `json:"error,omitempty"`

	Held bool `json:"held,omitempty"`

	Refused bool `json:"refused,omitempty"`
}

type DialogInfo struct {
	Type string `json:"type"`

	Message string `json:"message"`

	DefaultValue string `json:"defaultValue,omitempty"`

	Answer string `json:"answer,omitempty"`

	Timestamp float64 `json:"timestamp"`
}

type NewTabInfo struct {
	Index float64 `json:"index"`

	TargetID string `json:"targetId"`

	URL string `json:"url"`
}

type DownloadInfo struct {
	ID string `json:"id"`

	URL string `json:"url"`

	Filename string `json:"filename"`

	State string `json:"state"`

	Bytes float64 `json:"bytes"`

	Path string `json:"path,omitempty"`

	ArtifactID string `json:"artifactId,omitempty"`

	Error string `json:"error,omitempty"`
}

type NextActionInfo struct {
	Tool string `json:"tool"`

	Args map[string]any `json:"args"`

	Reason string `json:"reason"`
}

type BrowserNavigateResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`

	URL string `json:"url"`

	Title string `json:"title"`

	Status float64 `json:"status,omitempty"`

	Partial bool `json:"partial"`

	Refs []string `json:"refs,omitempty"`
}

type BySpec struct {
	Role *string `json:"role,omitempty"`

	Name *string `json:"name,omitempty"`

	Text *string `json:"text,omitempty"`

	Label *string `json:"label,omitempty"`

	Placeholder *string `json:"placeholder,omitempty"`

	TestID *string `json:"test_id,omitempty"`

	Exact *bool `json:"exact,omitempty"`

	Nth *int `json:"nth,omitempty"`
}

type BrowserSnapshotArgs struct {
	// One of: "compact", "interactive", "nodes", "full"
	Mode string `json:"mode,omitempty"`

	// Most refs
	Limit *int `json:"limit,omitempty"`

	ViewportOnly *bool `json:"viewport_only,omitempty"`

	// Show link addresses
	URLs *bool `json:"urls,omitempty"`

	Positions *bool `json:"positions,omitempty"`

	// Only what changed since the last view
	Diff *bool `json:"diff,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserSnapshotResult struct {
	reply

	Text string `json:"text"`

	URL string `json:"url"`

	Title string `json:"title"`

	Refs []string `json:"refs"`

	Elements []ElementInfo `json:"elements"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`

	Diff *DiffInfo `json:"diff,omitempty"`
}

type BrowserReadArgs struct {
	// csv, json: table rows
	// One of: "markdown", "text", "html", "outline", "sections", "csv", "json", "metadata", "links"
	Format string `json:"format,omitempty"`

	// A PDF's path
	File *string `json:"file,omitempty"`

	Pages *string `json:"pages,omitempty"`

	Screens *int `json:"screens,omitempty"`

	Largest *bool `json:"largest,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type HeadingInfo struct {
	Level float64 `json:"level"`

	Text string `json:"text"`

	Selector string `json:"selector,omitempty"`

	Page float64 `json:"page,omitempty"`
}

type SectionInfo struct {
	Tag string `json:"tag"`

	Text string `json:"text"`

	Attention float64 `json:"attention"`

	Heading string `json:"heading,omitempty"`

	Order float64 `json:"order"`
}

type TableInfo struct {
	Selector string `json:"selector,omitempty"`

	Total float64 `json:"total,omitempty"`

	Places []float64 `json:"places,omitempty"`

	Footer float64 `json:"footer,omitempty"`

	Height float64 `json:"height"`
}

type BrowserReadResult struct {
	reply

	Text string `json:"text"`

	URL string `json:"url"`

	Title string `json:"title"`

	// One of: "login", "register", "search_results", "search_engine", "settings", "checkout", "email_inbox", "email_compose", "dashboard", "form", "list", "article", "unknown"
	PageType string `json:"pageType,omitempty"`

	Headings []HeadingInfo `json:"headings,omitempty"`

	Sections []SectionInfo `json:"sections,omitempty"`

	GoesOn bool `json:"goesOn,omitempty"`

	Partial string `json:"partial,omitempty"`

	PageCount float64 `json:"pageCount,omitempty"`

	Columns []string `json:"columns,omitempty"`

	Rows []map[string]string `json:"rows,omitempty"`

	Table *TableInfo `json:"table,omitempty"`

	Links []string `json:"links,omitempty"`

	Metadata map[string]any `json:"metadata,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserQueryArgs struct {
	Search *string `json:"search,omitempty"`

	// text, value, an attribute (@name: raw) or .property
	Fields []string `json:"fields"`

	IncludeHTML *bool `json:"include_html,omitempty"`

	Limit *int `json:"limit,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BoundsInfo struct {
	X float64 `json:"x"`

	Y float64 `json:"y"`

	Width float64 `json:"width"`

	Height float64 `json:"height"`
}

type MatchInfo struct {
	Ref string `json:"ref"`

	Role string `json:"role"`

	Name string `json:"name"`

	States []string `json:"states"`

	FrameID string `json:"frameId"`

	Tag string `json:"tag"`

	Text string `json:"text"`

	Attributes map[string]string `json:"attributes"`

	Bounds BoundsInfo `json:"bounds"`

	Fields map[string]string `json:"fields,omitempty"`

	HTML string `json:"html,omitempty"`

	Score float64 `json:"score,omitempty"`

	Path []string `json:"path,omitempty"`
}

type BrowserQueryResult struct {
	reply

	Text string `json:"text"`

	Elements []MatchInfo `json:"elements"`

	Total float64 `json:"total"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserClickArgs struct {
	X *float64 `json:"x,omitempty"`

	Y *float64 `json:"y,omitempty"`

	// One of: "left", "right", "middle"
	Button string `json:"button,omitempty"`

	// 2 for a double click
	Count *int `json:"count,omitempty"`

	// Alt, Control, Meta, Shift
	Modifiers []string `json:"modifiers"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Move and type at a person's pace
	Humanize *bool `json:"humanize,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserClickResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserFillArgs struct {
	Text string `json:"text"`

	// Only this passage, which must occur once
	Replace *string `json:"replace,omitempty"`

	// Then press Enter
	Submit *bool `json:"submit,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Move and type at a person's pace
	Humanize *bool `json:"humanize,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserFillResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserTypeArgs struct {
	Text string `json:"text"`

	// Then press Enter
	Submit *bool `json:"submit,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Move and type at a person's pace
	Humanize *bool `json:"humanize,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserTypeResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type FieldSpec struct {
	Ref *string `json:"ref,omitempty"`

	Selector *string `json:"selector,omitempty"`

	Name *string `json:"name,omitempty"`

	Row *string `json:"row,omitempty"`

	Value string `json:"value"`
}

type BrowserFillFormArgs struct {
	Fields []FieldSpec `json:"fields"`

	Submit *bool `json:"submit,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Move and type at a person's pace
	Humanize *bool `json:"humanize,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ErrorInfo struct {
	Code string `json:"code"`

	Message string `json:"message"`
}

type FieldInfo struct {
	Field string `json:"field"`

	Ok bool `json:"ok"`

	Ref string `json:"ref,omitempty"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Error *ErrorInfo `json:"error,omitempty"`
}

type BrowserFillFormResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`

	Fields []FieldInfo `json:"fields"`

	Submitted bool `json:"submitted"`
}

type BrowserPressArgs struct {
	Key string `json:"key"`

	// Alt, Control, Meta, Shift
	Modifiers []string `json:"modifiers"`

	Repeat *int `json:"repeat,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Move and type at a person's pace
	Humanize *bool `json:"humanize,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserPressResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserSelectArgs struct {
	Values []string `json:"values"`

	Text *string `json:"text,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Move and type at a person's pace
	Humanize *bool `json:"humanize,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserSelectResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserHoverArgs struct {
	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Move and type at a person's pace
	Humanize *bool `json:"humanize,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserHoverResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserDragArgs struct {
	ToRef *string `json:"to_ref,omitempty"`

	ToSelector *string `json:"to_selector,omitempty"`

	ToRow *string `json:"to_row,omitempty"`

	Dx *float64 `json:"dx,omitempty"`

	Dy *float64 `json:"dy,omitempty"`

	X *float64 `json:"x,omitempty"`

	Y *float64 `json:"y,omitempty"`

	ToX *float64 `json:"to_x,omitempty"`

	ToY *float64 `json:"to_y,omitempty"`

	// [x, y] on the way
	Path [][]float64 `json:"path"`

	Modifiers []string `json:"modifiers"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Move and type at a person's pace
	Humanize *bool `json:"humanize,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserDragResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserScrollArgs struct {
	Dx *float64 `json:"dx,omitempty"`

	Dy *float64 `json:"dy,omitempty"`

	// One of: "top", "bottom"
	To string `json:"to,omitempty"`

	// Goes down, or up if dy is negative
	Until *string `json:"until,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Move and type at a person's pace
	Humanize *bool `json:"humanize,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ScrollPositionInfo struct {
	X float64 `json:"x"`

	Y float64 `json:"y"`

	MaxX float64 `json:"maxX"`

	MaxY float64 `json:"maxY"`
}

type BrowserScrollResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`

	From *ScrollPositionInfo `json:"from,omitempty"`

	To *ScrollPositionInfo `json:"to,omitempty"`
}

type BrowserUploadArgs struct {
	// Inside a file root
	Paths []string `json:"paths"`

	// Drag the files onto the target, for a drop zone with no chooser
	Drop *bool `json:"drop,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserUploadResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserWaitArgs struct {
	// One of: "visible", "hidden", "enabled", "attached", "detached"
	State string `json:"state,omitempty"`

	// With state hidden: until it goes
	Text *string `json:"text,omitempty"`

	// A glob
	URL *string `json:"url,omitempty"`

	// One of: "load", "domcontentloaded", "networkidle", "stable"
	Load string `json:"load,omitempty"`

	Expression *string `json:"expression,omitempty"`

	Ms *int `json:"ms,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserWaitResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserEvaluateArgs struct {
	// Expression, statements, or a function given the target. May await
	Expression string `json:"expression"`

	// One of: "main", "isolated"
	World string `json:"world,omitempty"`

	// Cut a large result instead of failing
	Preview *bool `json:"preview,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserEvaluateResult struct {
	reply

	Text string `json:"text"`

	Value any `json:"value,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserScreenshotArgs struct {
	FullPage *bool `json:"full_page,omitempty"`

	// Draw refs on it
	Annotate *bool `json:"annotate,omitempty"`

	// One of: "png", "jpeg", "webp"
	Format string `json:"format,omitempty"`

	Quality *int `json:"quality,omitempty"`

	Path *string `json:"path,omitempty"`

	Overwrite *bool `json:"overwrite,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type OriginInfo struct {
	X float64 `json:"x"`

	Y float64 `json:"y"`
}

type ImageInfo struct {
	Data string `json:"data"`

	MimeType string `json:"mimeType"`
}

type BrowserScreenshotResult struct {
	reply

	Text string `json:"text"`

	ArtifactID string `json:"artifactId"`

	Path string `json:"path"`

	Bytes float64 `json:"bytes"`

	Width float64 `json:"width"`

	Height float64 `json:"height"`

	Origin OriginInfo `json:"origin"`

	Truncated bool `json:"truncated"`

	Image *ImageInfo `json:"image,omitempty"`
}

type BrowserTabsArgs struct {
	// One of: "list", "new", "switch", "close", "existing"
	Action string `json:"action,omitempty"`

	URL *string `json:"url,omitempty"`

	// For a new tab
	Name *string `json:"name,omitempty"`

	Index *int `json:"index,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type TabInfo struct {
	Index float64 `json:"index"`

	TargetID string `json:"targetId"`

	Name string `json:"name,omitempty"`

	URL string `json:"url"`

	Title string `json:"title"`

	Active bool `json:"active"`

	HasDialog bool `json:"hasDialog,omitempty"`
}

type ExistingInfo struct {
	TargetID string `json:"targetId"`

	URL string `json:"url"`

	Title string `json:"title"`
}

type BrowserTabsResult struct {
	reply

	Text string `json:"text"`

	Tabs []TabInfo `json:"tabs"`

	TargetID string `json:"targetId,omitempty"`

	Existing []ExistingInfo `json:"existing,omitempty"`
}

type BrowserDialogArgs struct {
	// One of: "accept", "dismiss", "confirm", "status"
	Action string `json:"action"`

	// A prompt's answer
	Text *string `json:"text,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserDialogResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action,omitempty"`

	Summary string `json:"summary,omitempty"`

	Target *TargetInfo `json:"target,omitempty"`

	Before *PlaceInfo `json:"before,omitempty"`

	After *PlaceInfo `json:"after,omitempty"`

	Diff *DiffInfo `json:"diff,omitempty"`

	Elements []ElementInfo `json:"elements,omitempty"`

	Settled bool `json:"settled,omitempty"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated,omitempty"`

	HasMore bool `json:"hasMore,omitempty"`

	NextCursor string `json:"nextCursor,omitempty"`

	History []DialogInfo `json:"history,omitempty"`

	Answered *DialogInfo `json:"answered,omitempty"`
}

type StepSpec struct {
	Tool string `json:"tool"`

	Args map[string]any `json:"args,omitempty"`

	StopOnError *bool `json:"stop_on_error,omitempty"`
}

type BrowserBatchArgs struct {
	Steps []any `json:"steps"`

	// For steps that do not say. Omitted: true
	StopOnError *bool `json:"stop_on_error,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type StepReplyInfo struct {
	Text string `json:"text"`
}

type StepResultInfo struct {
	Tool string `json:"tool"`

	Ok bool `json:"ok"`

	Result *StepReplyInfo `json:"result,omitempty"`

	Error *ErrorInfo `json:"error,omitempty"`
}

type BrowserBatchResult struct {
	reply

	Text string `json:"text"`

	Results []StepResultInfo `json:"results"`

	Succeeded float64 `json:"succeeded"`

	Failed float64 `json:"failed"`

	Diff *DiffInfo `json:"diff,omitempty"`
}

type BrowserCheckArgs struct {
	// Omitted: true
	Checked *bool `json:"checked,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Move and type at a person's pace
	Humanize *bool `json:"humanize,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserCheckResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserConsoleArgs struct {
	// And above
	// One of: "debug", "log", "info", "warn", "error", "all"
	Level string `json:"level,omitempty"`

	Search *string `json:"search,omitempty"`

	// A seq
	After *int `json:"after,omitempty"`

	// Default: 50
	Limit *int `json:"limit,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ConsoleEntryInfo struct {
	Seq float64 `json:"seq"`

	// One of: "debug", "log", "info", "warn", "error"
	Level string `json:"level"`

	Text string `json:"text"`

	// One of: "console", "exception", "browser"
	Source string `json:"source"`

	Timestamp float64 `json:"timestamp"`

	URL string `json:"url,omitempty"`

	Line float64 `json:"line,omitempty"`

	Place string `json:"place,omitempty"`
}

type TopIssueInfo struct {
	Kind string `json:"kind"`

	Count float64 `json:"count"`

	Sample string `json:"sample"`
}

type BrowserConsoleResult struct {
	reply

	Text string `json:"text"`

	Entries []ConsoleEntryInfo `json:"entries"`

	Total float64 `json:"total"`

	Dropped float64 `json:"dropped"`

	TopIssues []TopIssueInfo `json:"topIssues"`

	BrowserIssues []TopIssueInfo `json:"browserIssues"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserNetworkArgs struct {
	// One of: "all", "xhr", "failed", "slow"
	Filter string `json:"filter,omitempty"`

	// Part of the URL, or all with *
	URLPattern *string `json:"url_pattern,omitempty"`

	// An id
	After *int `json:"after,omitempty"`

	// Default: 50
	Limit *int `json:"limit,omitempty"`

	IncludeHeaders *bool `json:"include_headers,omitempty"`

	// Show this one, with its bodies
	ID *int `json:"id,omitempty"`

	// Write them to this HAR file
	Har *string `json:"har,omitempty"`

	Overwrite *bool `json:"overwrite,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type MessageInfo struct {
	Sent bool `json:"sent"`

	Text string `json:"text"`
}

type BrowserNetworkRequestInfo struct {
	ID float64 `json:"id"`

	Method string `json:"method"`

	URL string `json:"url"`

	Type string `json:"type"`

	StartedAt float64 `json:"startedAt"`

	Status float64 `json:"status,omitempty"`

	MimeType string `json:"mimeType,omitempty"`

	Bytes float64 `json:"bytes,omitempty"`

	DurationMs float64 `json:"durationMs,omitempty"`

	Error string `json:"error,omitempty"`

	// One of: "hit", "revalidated"
	Cache string `json:"cache,omitempty"`

	RequestHeaders map[string]string `json:"requestHeaders,omitempty"`

	ResponseHeaders map[string]string `json:"responseHeaders,omitempty"`

	RequestBody string `json:"requestBody,omitempty"`

	ResponseBody string `json:"responseBody,omitempty"`

	MessageCount float64 `json:"messageCount,omitempty"`

	Messages []MessageInfo `json:"messages,omitempty"`
}

type BrowserNetworkResult struct {
	reply

	Text string `json:"text"`

	Requests []BrowserNetworkRequestInfo `json:"requests"`

	Total float64 `json:"total"`

	Dropped float64 `json:"dropped"`

	TopIssues []TopIssueInfo `json:"topIssues"`

	Path string `json:"path,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserRouteArgs struct {
	// Default: list
	// One of: "block", "mock", "list", "clear"
	Action string `json:"action,omitempty"`

	// Part of the URL, or a pattern for all of it with * for anything
	URLPattern *string `json:"url_pattern,omitempty"`

	// Only this HTTP method
	Method *string `json:"method,omitempty"`

	// Only this many requests
	Times *int `json:"times,omitempty"`

	// The mock's status. Default: 200
	Status *int `json:"status,omitempty"`

	// The mock's body
	Body *string `json:"body,omitempty"`

	// Default: JSON, HTML or text, by the body
	ContentType *string `json:"content_type,omitempty"`

	// The mock's response headers
	Headers map[string]string `json:"headers"`

	// The route to clear. With neither this nor url_pattern, all are cleared
	ID *string `json:"id,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type RouteInfo struct {
	ID string `json:"id"`

	// One of: "block", "mock"
	Action string `json:"action"`

	URLPattern string `json:"urlPattern"`

	Method string `json:"method,omitempty"`

	Status float64 `json:"status,omitempty"`

	Times float64 `json:"times,omitempty"`

	Hits float64 `json:"hits"`
}

type BrowserRouteResult struct {
	reply

	Text string `json:"text"`

	ID string `json:"id,omitempty"`

	Routes []RouteInfo `json:"routes"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserEventsArgs struct {
	// Only events whose seq is greater. Pass nextOffset to resume
	Offset *int `json:"offset,omitempty"`

	// The most events in one reply. Default: 100
	Limit *int `json:"limit,omitempty"`

	// Only types that start with this, such as page. or download.
	Type *string `json:"type,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type EventInfo struct {
	Seq float64 `json:"seq"`

	Type string `json:"type"`

	Page string `json:"page"`

	Ts string `json:"ts"`
}

type BrowserEventsResult struct {
	reply

	Text string `json:"text"`

	Events []EventInfo `json:"events"`

	NextOffset float64 `json:"nextOffset"`

	Dropped float64 `json:"dropped"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserFramesArgs struct {
	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type FrameInfo struct {
	FrameID string `json:"frameId"`

	ParentID string `json:"parentId,omitempty"`

	Depth float64 `json:"depth"`

	Name string `json:"name"`

	URL string `json:"url"`

	OutOfProcess bool `json:"outOfProcess"`

	Responsive bool `json:"responsive"`
}

type BrowserFramesResult struct {
	reply

	Text string `json:"text"`

	Frames []FrameInfo `json:"frames"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserInfoArgs struct {
	// The most links, and the most images. Default: 20
	Limit *int `json:"limit,omitempty"`

	// How many controls to list, without refs
	Controls *int `json:"controls,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type LandmarkInfo struct {
	Role string `json:"role"`

	Bounds map[string]float64 `json:"bounds"`
}

type LinkInfo struct {
	Text string `json:"text"`

	URL string `json:"url"`
}

type PageImageInfo struct {
	Alt string `json:"alt"`

	Src string `json:"src"`
}

type ControlInfo struct {
	Role string `json:"role"`

	Name string `json:"name"`

	States []string `json:"states"`
}

type BrowserInfoResult struct {
	reply

	Text string `json:"text"`

	URL string `json:"url"`

	Title string `json:"title"`

	ReadyState string `json:"readyState"`

	Language string `json:"language"`

	Direction string `json:"direction"`

	Viewport map[string]float64 `json:"viewport"`

	Scroll map[string]float64 `json:"scroll"`

	Counts map[string]float64 `json:"counts"`

	Metadata map[string]string `json:"metadata"`

	Timing map[string]float64 `json:"timing"`

	Landmarks []LandmarkInfo `json:"landmarks"`

	Links []LinkInfo `json:"links"`

	Images []PageImageInfo `json:"images"`

	Controls []ControlInfo `json:"controls"`

	Truncated bool `json:"truncated"`
}

type BrowserDownloadArgs struct {
	// Saved whatever its type, with the session's cookies. May be relative to the page
	URL *string `json:"url,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserDownloadResult struct {
	reply

	Text string `json:"text"`

	ID string `json:"id"`

	URL string `json:"url"`

	Filename string `json:"filename"`

	// One of: "running", "completed", "failed"
	State string `json:"state"`

	Bytes float64 `json:"bytes"`

	TargetID string `json:"targetId"`

	Path string `json:"path,omitempty"`

	ArtifactID string `json:"artifactId,omitempty"`

	Error string `json:"error,omitempty"`
}

type BrowserDownloadsArgs struct {
	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ListedDownloadInfo struct {
	ID string `json:"id"`

	URL string `json:"url"`

	Filename string `json:"filename"`

	// One of: "running", "completed", "failed"
	State string `json:"state"`

	Bytes float64 `json:"bytes"`

	TargetID string `json:"targetId"`

	Path string `json:"path,omitempty"`

	ArtifactID string `json:"artifactId,omitempty"`

	Error string `json:"error,omitempty"`
}

type BrowserDownloadsResult struct {
	reply

	Text string `json:"text"`

	Downloads []ListedDownloadInfo `json:"downloads"`

	Dropped float64 `json:"dropped"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserPDFArgs struct {
	// Inside a file root. Default: a new file in the artifact folder
	Path *string `json:"path,omitempty"`

	// Replace the file if it exists
	Overwrite *bool `json:"overwrite,omitempty"`

	// Default: what the page's CSS asks for, else a4
	// One of: "a3", "a4", "a5", "letter", "legal"
	Paper string `json:"paper,omitempty"`

	// Turn the paper on its side
	Landscape *bool `json:"landscape,omitempty"`

	// Print background colours and images. Default: true
	Background *bool `json:"background,omitempty"`

	// Default: 1
	Scale *float64 `json:"scale,omitempty"`

	// Such as 1-3,7. Default: all
	Pages *string `json:"pages,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserPDFResult struct {
	reply

	Text string `json:"text"`

	ArtifactID string `json:"artifactId"`

	Path string `json:"path"`

	Bytes float64 `json:"bytes"`

	Data string `json:"data,omitempty"`
}

type ViewportSpec struct {
	Width int `json:"width"`

	Height int `json:"height"`
}

type CredentialsSpec struct {
	Origin string `json:"origin"`

	Username string `json:"username"`

	Password string `json:"password"`
}

type GeolocationSpec struct {
	Latitude float64 `json:"latitude"`

	Longitude float64 `json:"longitude"`

	Accuracy *float64 `json:"accuracy,omitempty"`
}

type BrowserEmulateArgs struct {
	// One of: "iphone", "ipad", "android", "laptop", "desktop"
	Device string `json:"device,omitempty"`

	Viewport *ViewportSpec `json:"viewport,omitempty"`

	// Such as de-DE
	Locale *string `json:"locale,omitempty"`

	// Such as Europe/Berlin
	Timezone *string `json:"timezone,omitempty"`

	// One of: "light", "dark"
	ColorScheme string `json:"color_scheme,omitempty"`

	ReducedMotion *bool `json:"reduced_motion,omitempty"`

	// One of: "print", "screen"
	Media string `json:"media,omitempty"`

	UserAgent *string `json:"user_agent,omitempty"`

	// For this page's origin, or header_origins
	Headers map[string]string `json:"headers"`

	// * is all
	HeaderOrigins []string `json:"header_origins"`

	// For HTTP authentication
	Credentials *CredentialsSpec `json:"credentials,omitempty"`

	// Such as notifications
	Permissions []string `json:"permissions"`

	Geolocation *GeolocationSpec `json:"geolocation,omitempty"`

	Offline *bool `json:"offline,omitempty"`

	// One of: "3g", "slow-4g", "fast-4g", "full"
	Network string `json:"network,omitempty"`

	CpuSlowdown *float64 `json:"cpu_slowdown,omitempty"`

	// Runs first in each new document
	InitScript *string `json:"init_script,omitempty"`

	// Undo all first
	Reset *bool `json:"reset,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ScreenInfo struct {
	Width float64 `json:"width"`

	Height float64 `json:"height"`

	PixelRatio float64 `json:"pixelRatio"`

	Mobile bool `json:"mobile"`
}

type GeolocationInfo struct {
	Latitude float64 `json:"latitude"`

	Longitude float64 `json:"longitude"`

	Accuracy float64 `json:"accuracy,omitempty"`
}

type BrowserEmulateResult struct {
	reply

	Text string `json:"text"`

	Screen *ScreenInfo `json:"screen,omitempty"`

	Locale string `json:"locale,omitempty"`

	Timezone string `json:"timezone,omitempty"`

	// One of: "light", "dark"
	ColorScheme string `json:"colorScheme,omitempty"`

	UserAgent string `json:"userAgent,omitempty"`

	HeaderNames []string `json:"headerNames"`

	ReducedMotion bool `json:"reducedMotion,omitempty"`

	// One of: "print", "screen"
	Media string `json:"media,omitempty"`

	Offline bool `json:"offline,omitempty"`

	Network string `json:"network,omitempty"`

	CpuSlowdown float64 `json:"cpuSlowdown,omitempty"`

	Geolocation *GeolocationInfo `json:"geolocation,omitempty"`

	Permissions []string `json:"permissions,omitempty"`
}

type BrowserCDPArgs struct {
	// Such as Page.reload
	Method string `json:"method"`

	// The command's parameters
	Params map[string]any `json:"params"`

	// Who gets it. Default: tab
	// One of: "tab", "browser"
	To string `json:"to,omitempty"`

	// Send it to this frame's process
	FrameID *string `json:"frame_id,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserCDPResult struct {
	reply

	Text string `json:"text"`

	Result any `json:"result,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type RequestsStatusArgs struct {
	// The id that the call carried
	RequestID string `json:"request_id"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type RequestsStatusErrorInfo struct {
	Code string `json:"code"`

	Message string `json:"message"`

	Hint string `json:"hint"`
}

type RequestsStatusResult struct {
	reply

	Text string `json:"text"`

	// One of: "running", "succeeded", "failed", "unknown"
	Status string `json:"status"`

	// One of: "not_done", "done", "unknown"
	Outcome string `json:"outcome"`

	Tool string `json:"tool,omitempty"`

	Result any `json:"result,omitempty"`

	Error *RequestsStatusErrorInfo `json:"error,omitempty"`
}

type RuntimeInfoArgs struct {
	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type DomainInfo struct {
	Allowed []string `json:"allowed,omitempty"`

	Blocked []string `json:"blocked"`
}

type SecretInfo struct {
	Name string `json:"name"`

	Domains []string `json:"domains"`
}

type RuntimeInfoResult struct {
	reply

	Text string `json:"text"`

	Version string `json:"version"`

	Platform string `json:"platform"`

	// One of: "local", "remote"
	Trust string `json:"trust"`

	Domains []DomainInfo `json:"domains"`

	Secrets []SecretInfo `json:"secrets"`

	SessionID string `json:"sessionId"`

	Tabs float64 `json:"tabs"`

	FileRoots []string `json:"fileRoots"`

	DownloadDir string `json:"downloadDir"`

	ArtifactDir string `json:"artifactDir"`

	Limits map[string]float64 `json:"limits"`
}

type SandboxSpec struct {
	Network *bool `json:"network,omitempty"`

	MemoryMB *int `json:"memory_mb,omitempty"`

	Vcpus *int `json:"vcpus,omitempty"`
}

type SessionsStartArgs struct {
	// A profile's id or name
	ProfileID *string `json:"profile_id,omitempty"`

	// Isolated, and forgotten when it closes
	Temporary *bool `json:"temporary,omitempty"`

	// A running browser's http:// or ws:// address, its profile's folder, or chrome
	Connect *string `json:"connect,omitempty"`

	// Sent to that address, and never to pages
	ConnectHeaders map[string]string `json:"connect_headers"`

	// false shows a window, for a person to log in
	Headless *bool `json:"headless,omitempty"`

	// Gives it a virtual authenticator, which a profile keeps
	Passkeys *bool `json:"passkeys,omitempty"`

	// Narrows the hosts that its pages may reach
	AllowedDomains []string `json:"allowed_domains"`

	BlockedDomains []string `json:"blocked_domains"`

	// remote lowers the trust level
	// One of: "local", "remote"
	Trust string `json:"trust,omitempty"`

	// How long it may go unused before it closes
	IdleMs *int `json:"idle_ms,omitempty"`

	// Runs its browser apart from this machine's files and processes
	// One of: SandboxSpec, bool
	Sandbox any `json:"sandbox,omitempty"`

	// Stands for its id
	Name *string `json:"name,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type SandboxInfo struct {
	Network bool `json:"network"`

	MemoryMB float64 `json:"memoryMb"`

	Vcpus float64 `json:"vcpus"`
}

type SessionsStartResult struct {
	reply

	Text string `json:"text"`

	SessionID string `json:"sessionId"`

	Name string `json:"name,omitempty"`

	// One of: "temporary", "profile", "connected"
	Kind string `json:"kind"`

	ProfileID string `json:"profileId,omitempty"`

	Headless bool `json:"headless"`

	Sandbox *SandboxInfo `json:"sandbox,omitempty"`

	// One of: "you", "another", "nobody"
	Owner string `json:"owner"`

	TabCount float64 `json:"tabCount"`

	CreatedAt string `json:"createdAt"`

	LastUsedAt string `json:"lastUsedAt"`

	ExpiresAt string `json:"expiresAt,omitempty"`
}

type SessionsListArgs struct {
	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type SessionInfo struct {
	SessionID string `json:"sessionId"`

	Name string `json:"name,omitempty"`

	// One of: "temporary", "profile", "connected"
	Kind string `json:"kind"`

	ProfileID string `json:"profileId,omitempty"`

	Headless bool `json:"headless"`

	Sandbox *SandboxInfo `json:"sandbox,omitempty"`

	// One of: "you", "another", "nobody"
	Owner string `json:"owner"`

	TabCount float64 `json:"tabCount"`

	CreatedAt string `json:"createdAt"`

	LastUsedAt string `json:"lastUsedAt"`

	ExpiresAt string `json:"expiresAt,omitempty"`

	Client string `json:"client,omitempty"`

	Title string `json:"title,omitempty"`

	URL string `json:"url,omitempty"`
}

type SessionsListResult struct {
	reply

	Text string `json:"text"`

	Sessions []SessionInfo `json:"sessions"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type SessionsAttachArgs struct {
	// Its id or name
	SessionID string `json:"session_id"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type SessionsAttachResult struct {
	reply

	Text string `json:"text"`

	SessionID string `json:"sessionId"`

	Name string `json:"name,omitempty"`

	// One of: "temporary", "profile", "connected"
	Kind string `json:"kind"`

	ProfileID string `json:"profileId,omitempty"`

	Headless bool `json:"headless"`

	Sandbox *SandboxInfo `json:"sandbox,omitempty"`

	// One of: "you", "another", "nobody"
	Owner string `json:"owner"`

	TabCount float64 `json:"tabCount"`

	CreatedAt string `json:"createdAt"`

	LastUsedAt string `json:"lastUsedAt"`

	ExpiresAt string `json:"expiresAt,omitempty"`
}

type SessionsDetachArgs struct {
	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type SessionsDetachResult struct {
	reply

	Text string `json:"text"`

	SessionID string `json:"sessionId"`

	Name string `json:"name,omitempty"`

	// One of: "temporary", "profile", "connected"
	Kind string `json:"kind"`

	ProfileID string `json:"profileId,omitempty"`

	Headless bool `json:"headless"`

	Sandbox *SandboxInfo `json:"sandbox,omitempty"`

	// One of: "you", "another", "nobody"
	Owner string `json:"owner"`

	TabCount float64 `json:"tabCount"`

	CreatedAt string `json:"createdAt"`

	LastUsedAt string `json:"lastUsedAt"`

	ExpiresAt string `json:"expiresAt,omitempty"`
}

type SessionsCloseArgs struct {
	// Close it even if its profile's cookies cannot be saved
	Force *bool `json:"force,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type SessionsCloseResult struct {
	reply

	Text string `json:"text"`

	SessionID string `json:"sessionId"`

	Closed bool `json:"closed"`
}

type ProfilesListArgs struct {
	// Only this group
	GroupName *string `json:"group_name,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ProfileInfo struct {
	ProfileID string `json:"profileId"`

	Name string `json:"name"`

	GroupName string `json:"groupName,omitempty"`

	Default bool `json:"default"`

	Open bool `json:"open"`

	CreatedAt string `json:"createdAt"`

	UpdatedAt string `json:"updatedAt"`
}

type ProfilesListResult struct {
	reply

	Text string `json:"text"`

	Profiles []ProfileInfo `json:"profiles"`

	Groups []string `json:"groups"`

	Unreadable []string `json:"unreadable"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type ProfilesGetArgs struct {
	// A profile's id or name
	ProfileID string `json:"profile_id"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ProfilesGetResult struct {
	reply

	Text string `json:"text"`

	ProfileID string `json:"profileId"`

	Name string `json:"name"`

	GroupName string `json:"groupName,omitempty"`

	Default bool `json:"default"`

	Open bool `json:"open"`

	CreatedAt string `json:"createdAt"`

	UpdatedAt string `json:"updatedAt"`

	Settings map[string]any `json:"settings"`
}

type ProfilesCreateArgs struct {
	Name string `json:"name"`

	// Such as de-DE
	Language *string `json:"language,omitempty"`

	// Its group, which is made if it is new. Empty: none
	GroupName *string `json:"group_name,omitempty"`

	// Whether sessions_start takes it when given no other
	Default *bool `json:"default,omitempty"`

	// Objects merge, arrays replace and null removes: locale {language, accept_languages, timezone}, viewport {width, height}, user_agent, proxy {server, username, password, bypass}, tags, notes
	Patch map[string]any `json:"patch"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ProfilesCreateResult struct {
	reply

	Text string `json:"text"`

	ProfileID string `json:"profileId"`

	Name string `json:"name"`

	GroupName string `json:"groupName,omitempty"`

	Default bool `json:"default"`

	Open bool `json:"open"`

	CreatedAt string `json:"createdAt"`

	UpdatedAt string `json:"updatedAt"`

	Settings map[string]any `json:"settings"`
}

type ProfilesUpdateArgs struct {
	// A profile's id or name
	ProfileID string `json:"profile_id"`

	Name *string `json:"name,omitempty"`

	// Its group, which is made if it is new. Empty: none
	GroupName *string `json:"group_name,omitempty"`

	// Whether sessions_start takes it when given no other
	Default *bool `json:"default,omitempty"`

	// Objects merge, arrays replace and null removes: locale {language, accept_languages, timezone}, viewport {width, height}, user_agent, proxy {server, username, password, bypass}, tags, notes
	Patch map[string]any `json:"patch"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ProfilesUpdateResult struct {
	reply

	Text string `json:"text"`

	ProfileID string `json:"profileId"`

	Name string `json:"name"`

	GroupName string `json:"groupName,omitempty"`

	Default bool `json:"default"`

	Open bool `json:"open"`

	CreatedAt string `json:"createdAt"`

	UpdatedAt string `json:"updatedAt"`

	Settings map[string]any `json:"settings"`

	Updated bool `json:"updated"`
}

type ProfilesDeleteArgs struct {
	// A profile's id or name
	ProfileID string `json:"profile_id"`

	// Must be true
	Confirm *bool `json:"confirm,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ProfilesDeleteResult struct {
	reply

	Text string `json:"text"`

	ProfileID string `json:"profileId"`

	Deleted bool `json:"deleted"`
}

type BrowserCookiesArgs struct {
	// Omitted: list
	// One of: "list", "set", "clear", "import"
	Action string `json:"action,omitempty"`

	// Only cookies of this name; or the one to set
	Name *string `json:"name,omitempty"`

	// Only this host's and its subdomains'. To set: the host, after a dot to include subdomains
	Domain *string `json:"domain,omitempty"`

	// Only cookies that are sent to this address. To set: whose cookie it is; omitted, the page's
	URL *string `json:"url,omitempty"`

	// To set one cookie, with name
	Value *string `json:"value,omitempty"`

	// To set: [{name, value, domain or url, path, expires, httpOnly, secure, sameSite, partitionKey}]
	Cookies []map[string]any `json:"cookies"`

	// To import: storage-state JSON, a JSON list of cookies, or Netscape cookies.txt
	Path *string `json:"path,omitempty"`

	// Show values, which are otherwise left out
	Values *bool `json:"values,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type CookieInfo struct {
	Name string `json:"name"`

	Value string `json:"value,omitempty"`

	Domain string `json:"domain"`

	HostOnly bool `json:"hostOnly"`

	Path string `json:"path"`

	Expires float64 `json:"expires"`

	Session bool `json:"session"`

	HTTPOnly bool `json:"httpOnly"`

	Secure bool `json:"secure"`

	SameSite string `json:"sameSite,omitempty"`

	PartitionKey string `json:"partitionKey,omitempty"`
}

type BrowserCookiesResult struct {
	reply

	Text string `json:"text"`

	Cookies []CookieInfo `json:"cookies"`

	Count float64 `json:"count"`

	Expired []string `json:"expired,omitempty"`

	ExpiredCount float64 `json:"expiredCount,omitempty"`

	Notes []string `json:"notes,omitempty"`

	OriginCount float64 `json:"originCount,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserStorageArgs struct {
	// Omitted: list
	// One of: "list", "get", "set", "clear"
	Action string `json:"action,omitempty"`

	// Omitted: local
	// One of: "local", "session"
	Area string `json:"area,omitempty"`

	// The one item to get, set or clear. Omitted: all
	Key *string `json:"key,omitempty"`

	// What to set
	Value *string `json:"value,omitempty"`

	// Show values, which are otherwise left out
	Values *bool `json:"values,omitempty"`

	// The frame whose storage it is. Omitted: the page's
	FrameID *string `json:"frame_id,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ItemInfo struct {
	Key string `json:"key"`

	Chars float64 `json:"chars"`

	Value string `json:"value,omitempty"`
}

type BrowserStorageResult struct {
	reply

	Text string `json:"text"`

	Origin string `json:"origin"`

	Area string `json:"area"`

	Items []ItemInfo `json:"items"`

	Count float64 `json:"count"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserStateArgs struct {
	// One of: "save", "load"
	Action string `json:"action"`

	// A file inside a file root
	Path string `json:"path"`

	// Replace the file if it exists
	Overwrite *bool `json:"overwrite,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserStateResult struct {
	reply

	Text string `json:"text"`

	Path string `json:"path"`

	CookieCount float64 `json:"cookieCount"`

	Expired []string `json:"expired,omitempty"`

	ExpiredCount float64 `json:"expiredCount,omitempty"`

	Notes []string `json:"notes,omitempty"`

	OriginCount float64 `json:"originCount,omitempty"`
}

type ActionsConfirmArgs struct {
	// From CONFIRMATION_REQUIRED. Omitted: list
	ConfirmationID *string `json:"confirmation_id,omitempty"`

	// false drops the action. Omitted: true
	Approve *bool `json:"approve,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type PendingInfo struct {
	ConfirmationID string `json:"confirmationId"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	SessionID string `json:"sessionId,omitempty"`

	SessionName string `json:"sessionName,omitempty"`

	ExpiresAt string `json:"expiresAt"`
}

type ActionsConfirmResult struct {
	reply

	Text string `json:"text"`

	Approved bool `json:"approved,omitempty"`

	Pending []PendingInfo `json:"pending,omitempty"`
}

type SkillsRecordArgs struct {
	// Default: start, which drops an earlier recording
	// One of: "start", "status", "discard"
	Action string `json:"action,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type SkillsRecordResult struct {
	reply

	Text string `json:"text"`

	Recording bool `json:"recording"`

	StepCount float64 `json:"stepCount"`
}

type SkillsSaveArgs struct {
	Name string `json:"name"`

	Description *string `json:"description,omitempty"`

	// Each parameter's name, with the value that it had while recording
	Parameters map[string]string `json:"parameters"`

	// Save this successful run of the agent, and not the session's recording
	RunID *string `json:"run_id,omitempty"`

	// Also write the file here, inside a file root
	Path *string `json:"path,omitempty"`

	// Replace a skill of this name, and the file
	Overwrite *bool `json:"overwrite,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ParameterInfo struct {
	Description string `json:"description,omitempty"`

	Example string `json:"example,omitempty"`

	Default string `json:"default,omitempty"`

	Secret bool `json:"secret,omitempty"`
}

type SkillsSaveResult struct {
	reply

	Text string `json:"text"`

	SkillID string `json:"skillId"`

	Name string `json:"name"`

	Description string `json:"description,omitempty"`

	Parameters map[string]ParameterInfo `json:"parameters"`

	StepCount float64 `json:"stepCount"`

	Path string `json:"path"`

	Notes []string `json:"notes,omitempty"`
}

type SkillsListArgs struct {
	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type SkillInfo struct {
	SkillID string `json:"skillId"`

	Name string `json:"name"`

	Description string `json:"description,omitempty"`

	Parameters map[string]ParameterInfo `json:"parameters"`

	StepCount float64 `json:"stepCount"`

	Error string `json:"error,omitempty"`
}

type SkillsListResult struct {
	reply

	Text string `json:"text"`

	Skills []SkillInfo `json:"skills"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type SkillsDescribeArgs struct {
	// The skill's id or name
	SkillID string `json:"skill_id"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type FrameLikenessInfo struct {
	Title string `json:"title,omitempty"`

	Path string `json:"path,omitempty"`
}

type PositionInfo struct {
	Number int `json:"number"`

	Of int `json:"of"`
}

type LikenessInfo struct {
	Role string `json:"role"`

	Name string `json:"name,omitempty"`

	Label string `json:"label,omitempty"`

	Placeholder string `json:"placeholder,omitempty"`

	TestID string `json:"test_id,omitempty"`

	Field string `json:"field,omitempty"`

	Row []string `json:"row,omitempty"`

	Place []string `json:"place,omitempty"`

	Section string `json:"section,omitempty"`

	Frame *FrameLikenessInfo `json:"frame,omitempty"`

	Position *PositionInfo `json:"position,omitempty"`
}

type RowInfo struct {
	Has []string `json:"has"`

	Change float64 `json:"change,omitempty"`
}

type ExpectInfo struct {
	Path string `json:"path,omitempty"`

	Dialog string `json:"dialog,omitempty"`

	Shows []string `json:"shows,omitempty"`

	ShowsAll []string `json:"shows_all,omitempty"`

	Changes bool `json:"changes,omitempty"`

	Requests []string `json:"requests,omitempty"`

	Download bool `json:"download,omitempty"`

	Row *RowInfo `json:"row,omitempty"`

	Status float64 `json:"status,omitempty"`
}

type ToleratesInfo struct {
	Alerts []string `json:"alerts,omitempty"`

	Invalid []string `json:"invalid,omitempty"`

	Errors []string `json:"errors,omitempty"`

	Requests []string `json:"requests,omitempty"`
}

type MaskInfo struct {
	X int `json:"x"`

	Y int `json:"y"`

	Width int `json:"width"`

	Height int `json:"height"`
}

type BaselineInfo struct {
	Path string `json:"path,omitempty"`

	Threshold float64 `json:"threshold,omitempty"`

	Mask []any `json:"mask,omitempty"`
}

type StepInfo struct {
	// One of: "browser_navigate", "browser_click", "browser_fill", "browser_type", "browser_press", "browser_select", "browser_check", "browser_hover", "browser_drag", "browser_scroll", "browser_mouse", "browser_upload", "browser_wait", "browser_dialog", "browser_evaluate", "browser_emulate", "browser_screenshot", "browser_pdf", "browser_download", "browser_expect", "browser_route", "browser_read", "browser_query", "browser_snapshot", "browser_info", "browser_tabs"
	Tool string `json:"tool"`

	Tab int `json:"tab,omitempty"`

	Target *LikenessInfo `json:"target,omitempty"`

	To *LikenessInfo `json:"to,omitempty"`

	Args map[string]any `json:"args,omitempty"`

	Expect *ExpectInfo `json:"expect,omitempty"`

	Tolerates *ToleratesInfo `json:"tolerates,omitempty"`

	Baseline *BaselineInfo `json:"baseline,omitempty"`
}

type SkillsDescribeResult struct {
	reply

	Text string `json:"text"`

	SkillID string `json:"skillId"`

	Name string `json:"name"`

	Description string `json:"description,omitempty"`

	Parameters map[string]ParameterInfo `json:"parameters"`

	StepCount float64 `json:"stepCount"`

	Path string `json:"path"`

	Steps []StepInfo `json:"steps"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type SkillsRunArgs struct {
	// The skill's id or name
	SkillID *string `json:"skill_id,omitempty"`

	// A skill's file inside a file root, in place of skill_id
	Path *string `json:"path,omitempty"`

	// The content of a skill's file, in place of skill_id
	Skill map[string]any `json:"skill"`

	// A value for each parameter
	Inputs map[string]string `json:"inputs"`

	// Whether to wait for the end. Default: auto, which waits unless the run is long
	// One of: "sync", "async", "auto"
	Mode string `json:"mode,omitempty"`

	// A session of yours to work in. Default: a temporary one of the run's own
	SessionID *string `json:"session_id,omitempty"`

	// A profile to work in
	ProfileID *string `json:"profile_id,omitempty"`

	// false shows the run's own session in a window
	Headless *bool `json:"headless,omitempty"`

	// Default: timeout_ms if given, else 30 minutes
	TimeLimitMs *int `json:"time_limit_ms,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ProgressInfo struct {
	DoneSteps float64 `json:"doneSteps"`

	TotalSteps float64 `json:"totalSteps"`

	Message string `json:"message,omitempty"`
}

type AnswerFieldInfo struct {
	Name string `json:"name"`

	Label string `json:"label"`

	// One of: "text", "password"
	Type string `json:"type"`
}

type WaitingInfo struct {
	// One of: "confirmation", "answer"
	For string `json:"for"`

	Summary string `json:"summary"`

	ConfirmationID string `json:"confirmationId,omitempty"`

	QuestionID string `json:"questionId,omitempty"`

	Fields []AnswerFieldInfo `json:"fields,omitempty"`
}

type RunErrorInfo struct {
	// One of: "INVALID_PARAMETER", "ELEMENT_NOT_FOUND", "AMBIGUOUS_TARGET", "STALE_REF", "ELEMENT_COVERED", "NOT_ACTIONABLE", "DIALOG_OPEN", "TIMEOUT", "NAVIGATION_TIMEOUT", "NAVIGATION_FAILED", "EXECUTION_ERROR", "RESULT_TOO_LARGE", "PAGE_CRASHED", "PAGE_NOT_VISIBLE", "TAB_NOT_FOUND", "BROWSER_NOT_FOUND", "BROWSER_FAILED", "SESSION_NOT_FOUND", "SESSION_OWNED", "PROFILE_NOT_FOUND", "PROFILE_IN_USE", "PATH_NOT_ALLOWED", "FILE_EXISTS", "BLOCKED_BY_POLICY", "CONFIRMATION_REQUIRED", "TRUST_LEVEL_NOT_ALLOWED", "LIMIT_EXCEEDED", "CANCELED", "SKILL_NOT_FOUND", "TEMPLATE_NOT_FOUND", "RUN_NOT_FOUND", "RUN_TIMEOUT", "RUN_CANCELED", "MODEL_FAILED", "BUDGET_EXCEEDED", "VERIFICATION_FAILED", "UNAUTHORIZED", "RUN_INTERRUPTED", "STEP_FAILED", "ARTIFACT_NOT_FOUND", "EXPECTATION_FAILED"
	Code string `json:"code"`

	Message string `json:"message"`

	Hint string `json:"hint"`

	// One of: "not_done", "done", "unknown"
	Outcome string `json:"outcome"`

	Details map[string]any `json:"details,omitempty"`
}

type ChangeInfo struct {
	Seq float64 `json:"seq"`

	Ts string `json:"ts"`

	Type string `json:"type"`

	Message string `json:"message"`
}

type SkillsRunResult struct {
	reply

	Text string `json:"text"`

	RunID string `json:"runId"`

	// One of: "skill", "template", "agent", "task"
	Kind string `json:"kind"`

	Name string `json:"name"`

	// One of: "queued", "running", "succeeded", "partial_success", "failed", "canceled"
	Status string `json:"status"`

	Progress ProgressInfo `json:"progress"`

	CreatedAt string `json:"createdAt"`

	StartedAt string `json:"startedAt,omitempty"`

	EndedAt string `json:"endedAt,omitempty"`

	SessionID string `json:"sessionId,omitempty"`

	ProfileID string `json:"profileId,omitempty"`

	ChangeCount float64 `json:"changeCount"`

	ArtifactIDs []string `json:"artifactIds"`

	Filenames map[string]string `json:"filenames,omitempty"`

	Recorded bool `json:"recorded,omitempty"`

	Waiting *WaitingInfo `json:"waiting,omitempty"`

	Error *RunErrorInfo `json:"error,omitempty"`

	Result map[string]any `json:"result,omitempty"`

	Changes []ChangeInfo `json:"changes"`

	NextOffset float64 `json:"nextOffset"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type SkillsDeleteArgs struct {
	// The skill's id or name
	SkillID string `json:"skill_id"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type SkillsDeleteResult struct {
	reply

	Text string `json:"text"`

	SkillID string `json:"skillId"`

	Deleted bool `json:"deleted"`
}

type TemplatesListArgs struct {
	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type TemplateInfo struct {
	TemplateID string `json:"templateId"`

	Description string `json:"description"`

	InputSchema map[string]any `json:"inputSchema"`

	ExampleInputs map[string]any `json:"exampleInputs"`

	TrustLevels []string `json:"trustLevels"`
}

type TemplatesListResult struct {
	reply

	Text string `json:"text"`

	Templates []TemplateInfo `json:"templates"`
}

type TemplatesRunArgs struct {
	TemplateID string `json:"template_id"`

	// As templates_list describes them
	Inputs map[string]any `json:"inputs"`

	// Whether to wait for the end. Default: auto, which waits unless the run is long
	// One of: "sync", "async", "auto"
	Mode string `json:"mode,omitempty"`

	// A session of yours to work in. Default: a temporary one of the run's own
	SessionID *string `json:"session_id,omitempty"`

	// A profile to work in
	ProfileID *string `json:"profile_id,omitempty"`

	// false shows the run's own session in a window
	Headless *bool `json:"headless,omitempty"`

	// Default: timeout_ms if given, else 30 minutes
	TimeLimitMs *int `json:"time_limit_ms,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type TemplatesRunResult struct {
	reply

	Text string `json:"text"`

	RunID string `json:"runId"`

	// One of: "skill", "template", "agent", "task"
	Kind string `json:"kind"`

	Name string `json:"name"`

	// One of: "queued", "running", "succeeded", "partial_success", "failed", "canceled"
	Status string `json:"status"`

	Progress ProgressInfo `json:"progress"`

	CreatedAt string `json:"createdAt"`

	StartedAt string `json:"startedAt,omitempty"`

	EndedAt string `json:"endedAt,omitempty"`

	SessionID string `json:"sessionId,omitempty"`

	ProfileID string `json:"profileId,omitempty"`

	ChangeCount float64 `json:"changeCount"`

	ArtifactIDs []string `json:"artifactIds"`

	Filenames map[string]string `json:"filenames,omitempty"`

	Recorded bool `json:"recorded,omitempty"`

	Waiting *WaitingInfo `json:"waiting,omitempty"`

	Error *RunErrorInfo `json:"error,omitempty"`

	Result map[string]any `json:"result,omitempty"`

	Changes []ChangeInfo `json:"changes"`

	NextOffset float64 `json:"nextOffset"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type LlmSpec struct {
	BaseURL *string `json:"base_url,omitempty"`

	ApiKey *string `json:"api_key,omitempty"`

	Model *string `json:"model,omitempty"`

	ExtraBody map[string]any `json:"extra_body,omitempty"`
}

type AgentRunArgs struct {
	Task string `json:"task"`

	// An OpenAI-compatible API, in place of LLM_BASE_URL, LLM_API_KEY, LLM_MODEL and LLM_EXTRA_BODY
	Llm *LlmSpec `json:"llm,omitempty"`

	// The most replies of the model. Default: 40
	MaxSteps *int `json:"max_steps,omitempty"`

	// Default: 200
	MaxToolCalls *int `json:"max_tool_calls,omitempty"`

	// Sent and received, in all. Default: 1000000
	MaxTokens *int `json:"max_tokens,omitempty"`

	// Whether it may ask the person. Default: true
	AllowHumanInput *bool `json:"allow_human_input,omitempty"`

	// Whether to wait for the end. Default: auto, which waits unless the run is long
	// One of: "sync", "async", "auto"
	Mode string `json:"mode,omitempty"`

	// A session of yours to work in. Default: a temporary one of the run's own
	SessionID *string `json:"session_id,omitempty"`

	// A profile to work in
	ProfileID *string `json:"profile_id,omitempty"`

	// false shows the run's own session in a window
	Headless *bool `json:"headless,omitempty"`

	// Default: timeout_ms if given, else 30 minutes
	TimeLimitMs *int `json:"time_limit_ms,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type AgentRunResult struct {
	reply

	Text string `json:"text"`

	RunID string `json:"runId"`

	// One of: "skill", "template", "agent", "task"
	Kind string `json:"kind"`

	Name string `json:"name"`

	// One of: "queued", "running", "succeeded", "partial_success", "failed", "canceled"
	Status string `json:"status"`

	Progress ProgressInfo `json:"progress"`

	CreatedAt string `json:"createdAt"`

	StartedAt string `json:"startedAt,omitempty"`

	EndedAt string `json:"endedAt,omitempty"`

	SessionID string `json:"sessionId,omitempty"`

	ProfileID string `json:"profileId,omitempty"`

	ChangeCount float64 `json:"changeCount"`

	ArtifactIDs []string `json:"artifactIds"`

	Filenames map[string]string `json:"filenames,omitempty"`

	Recorded bool `json:"recorded,omitempty"`

	Waiting *WaitingInfo `json:"waiting,omitempty"`

	Error *RunErrorInfo `json:"error,omitempty"`

	Result map[string]any `json:"result,omitempty"`

	Changes []ChangeInfo `json:"changes"`

	NextOffset float64 `json:"nextOffset"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type ConstraintsSpec struct {
	// Default: timeout_ms if given, else 30 minutes
	MaxDurationMs *int `json:"max_duration_ms,omitempty"`

	// The most replies of the model. Default: 40
	MaxSteps *int `json:"max_steps,omitempty"`

	// Whether it may ask the person. Default: true
	AllowHumanInput *bool `json:"allow_human_input,omitempty"`
}

type BudgetSpec struct {
	// Repairs of the result. Default: 2
	MaxRetries *int `json:"max_retries,omitempty"`

	// Default: 200
	MaxToolCalls *int `json:"max_tool_calls,omitempty"`

	// Sent and received, in all. Default: 1000000
	MaxTokens *int `json:"max_tokens,omitempty"`
}

type TasksSubmitArgs struct {
	Goal string `json:"goal"`

	Inputs map[string]any `json:"inputs"`

	// A JSON Schema for the result
	OutputSchema map[string]any `json:"output_schema"`

	Constraints *ConstraintsSpec `json:"constraints,omitempty"`

	Budget *BudgetSpec `json:"budget,omitempty"`

	// An OpenAI-compatible API, in place of LLM_BASE_URL, LLM_API_KEY, LLM_MODEL and LLM_EXTRA_BODY
	Llm *LlmSpec `json:"llm,omitempty"`

	// Whether to wait for the end. Default: auto, which waits unless the run is long
	// One of: "sync", "async", "auto"
	Mode string `json:"mode,omitempty"`

	// A session of yours to work in. Default: a temporary one of the run's own
	SessionID *string `json:"session_id,omitempty"`

	// A profile to work in
	ProfileID *string `json:"profile_id,omitempty"`

	// false shows the run's own session in a window
	Headless *bool `json:"headless,omitempty"`

	// Default: timeout_ms if given, else 30 minutes
	TimeLimitMs *int `json:"time_limit_ms,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type TasksSubmitResult struct {
	reply

	Text string `json:"text"`

	RunID string `json:"runId"`

	// One of: "skill", "template", "agent", "task"
	Kind string `json:"kind"`

	Name string `json:"name"`

	// One of: "queued", "running", "succeeded", "partial_success", "failed", "canceled"
	Status string `json:"status"`

	Progress ProgressInfo `json:"progress"`

	CreatedAt string `json:"createdAt"`

	StartedAt string `json:"startedAt,omitempty"`

	EndedAt string `json:"endedAt,omitempty"`

	SessionID string `json:"sessionId,omitempty"`

	ProfileID string `json:"profileId,omitempty"`

	ChangeCount float64 `json:"changeCount"`

	ArtifactIDs []string `json:"artifactIds"`

	Filenames map[string]string `json:"filenames,omitempty"`

	Recorded bool `json:"recorded,omitempty"`

	Waiting *WaitingInfo `json:"waiting,omitempty"`

	Error *RunErrorInfo `json:"error,omitempty"`

	Result map[string]any `json:"result,omitempty"`

	Changes []ChangeInfo `json:"changes"`

	NextOffset float64 `json:"nextOffset"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type RunsAnswerArgs struct {
	RunID string `json:"run_id"`

	// A value for each of the question's fields. With none, the question is skipped
	Answers map[string]string `json:"answers"`

	// Makes sure that it is this question that is answered
	QuestionID *string `json:"question_id,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type RunsAnswerResult struct {
	reply

	Text string `json:"text"`

	RunID string `json:"runId"`

	Answered bool `json:"answered"`
}

type RunsGetArgs struct {
	// The run's id
	RunID string `json:"run_id"`

	// Wait this long for it to end or to need a person, or with offset for any change
	WaitMs *int `json:"wait_ms,omitempty"`

	// Give the changes after this one, oldest first
	Offset *int `json:"offset,omitempty"`

	// For a batch: only how each page went, failures first
	Outline *bool `json:"outline,omitempty"`

	// Also give the arguments of a run that did not succeed, without their secrets
	Request *bool `json:"request,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type RunsGetResult struct {
	reply

	Text string `json:"text"`

	RunID string `json:"runId"`

	// One of: "skill", "template", "agent", "task"
	Kind string `json:"kind"`

	Name string `json:"name"`

	// One of: "queued", "running", "succeeded", "partial_success", "failed", "canceled"
	Status string `json:"status"`

	Progress ProgressInfo `json:"progress"`

	CreatedAt string `json:"createdAt"`

	StartedAt string `json:"startedAt,omitempty"`

	EndedAt string `json:"endedAt,omitempty"`

	SessionID string `json:"sessionId,omitempty"`

	ProfileID string `json:"profileId,omitempty"`

	ChangeCount float64 `json:"changeCount"`

	ArtifactIDs []string `json:"artifactIds"`

	Filenames map[string]string `json:"filenames,omitempty"`

	Recorded bool `json:"recorded,omitempty"`

	Waiting *WaitingInfo `json:"waiting,omitempty"`

	Error *RunErrorInfo `json:"error,omitempty"`

	Result map[string]any `json:"result,omitempty"`

	Changes []ChangeInfo `json:"changes"`

	NextOffset float64 `json:"nextOffset"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`

	Request map[string]any `json:"request,omitempty"`
}

type RunsListArgs struct {
	// One of: "queued", "running", "succeeded", "partial_success", "failed", "canceled"
	Status string `json:"status,omitempty"`

	// One of: "skill", "template", "agent", "task"
	Kind string `json:"kind,omitempty"`

	SkillID *string `json:"skill_id,omitempty"`

	TemplateID *string `json:"template_id,omitempty"`

	// Default: 50
	Limit *int `json:"limit,omitempty"`

	// How many to skip
	Offset *int `json:"offset,omitempty"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type RunInfo struct {
	RunID string `json:"runId"`

	// One of: "skill", "template", "agent", "task"
	Kind string `json:"kind"`

	Name string `json:"name"`

	// One of: "queued", "running", "succeeded", "partial_success", "failed", "canceled"
	Status string `json:"status"`

	Progress ProgressInfo `json:"progress"`

	CreatedAt string `json:"createdAt"`

	StartedAt string `json:"startedAt,omitempty"`

	EndedAt string `json:"endedAt,omitempty"`

	SessionID string `json:"sessionId,omitempty"`

	ProfileID string `json:"profileId,omitempty"`

	ChangeCount float64 `json:"changeCount"`

	ArtifactIDs []string `json:"artifactIds"`

	Filenames map[string]string `json:"filenames,omitempty"`

	Recorded bool `json:"recorded,omitempty"`

	Waiting *WaitingInfo `json:"waiting,omitempty"`

	Error *RunErrorInfo `json:"error,omitempty"`
}

type RunsListResult struct {
	reply

	Text string `json:"text"`

	Runs []RunInfo `json:"runs"`

	Total float64 `json:"total"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type RunsCancelArgs struct {
	// The run's id
	RunID string `json:"run_id"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type RunsCancelResult struct {
	reply

	Text string `json:"text"`

	RunID string `json:"runId"`

	// One of: "skill", "template", "agent", "task"
	Kind string `json:"kind"`

	Name string `json:"name"`

	// One of: "queued", "running", "succeeded", "partial_success", "failed", "canceled"
	Status string `json:"status"`

	Progress ProgressInfo `json:"progress"`

	CreatedAt string `json:"createdAt"`

	StartedAt string `json:"startedAt,omitempty"`

	EndedAt string `json:"endedAt,omitempty"`

	SessionID string `json:"sessionId,omitempty"`

	ProfileID string `json:"profileId,omitempty"`

	ChangeCount float64 `json:"changeCount"`

	ArtifactIDs []string `json:"artifactIds"`

	Filenames map[string]string `json:"filenames,omitempty"`

	Recorded bool `json:"recorded,omitempty"`

	Waiting *WaitingInfo `json:"waiting,omitempty"`

	Error *RunErrorInfo `json:"error,omitempty"`

	Result map[string]any `json:"result,omitempty"`

	Changes []ChangeInfo `json:"changes"`

	NextOffset float64 `json:"nextOffset"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type ArtifactsGetArgs struct {
	ArtifactID string `json:"artifact_id"`

	// In bytes. Pass nextOffset to go on
	Offset *int `json:"offset,omitempty"`

	// The most bytes. Default: what fits max_chars
	Limit *int `json:"limit,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ArtifactsGetResult struct {
	reply

	Text string `json:"text"`

	ArtifactID string `json:"artifactId"`

	Filename string `json:"filename"`

	MimeType string `json:"mimeType"`

	// One of: "utf8", "base64"
	Encoding string `json:"encoding"`

	TotalSize float64 `json:"totalSize"`

	Offset float64 `json:"offset"`

	Length float64 `json:"length"`

	NextOffset float64 `json:"nextOffset"`

	Complete bool `json:"complete"`

	Data string `json:"data"`

	ExpiresAt string `json:"expiresAt"`
}

type BrowserExpectArgs struct {
	// A whole message of the target or the page, in any case. {{*}} is any words, and {{#}} a figure
	Text *string `json:"text,omitempty"`

	// Let text be only some words of a message
	Contains *bool `json:"contains,omitempty"`

	// A field's exact value
	Value *string `json:"value,omitempty"`

	// One of: "visible", "hidden", "enabled", "disabled", "checked", "unchecked", "attached", "detached"
	State string `json:"state,omitempty"`

	// How many visible elements match
	Count *int `json:"count,omitempty"`

	// The whole address or its path, with * for anything
	URL *string `json:"url,omitempty"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserExpectResult struct {
	reply

	Text string `json:"text"`

	Expected string `json:"expected"`
}

type BrowserAuditArgs struct {
	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type CaseInfo struct {
	Ref string `json:"ref,omitempty"`

	Text string `json:"text"`
}

type FindingInfo struct {
	Kind string `json:"kind"`

	What string `json:"what"`

	Count float64 `json:"count"`

	Cases []CaseInfo `json:"cases"`
}

type VitalsInfo struct {
	LcpMs float64 `json:"lcpMs,omitempty"`

	Cls float64 `json:"cls"`

	InpMs float64 `json:"inpMs,omitempty"`
}

type BrowserAuditResult struct {
	reply

	Text string `json:"text"`

	Findings []FindingInfo `json:"findings"`

	Vitals VitalsInfo `json:"vitals"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserPageToolsArgs struct {
	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type ToolInfo struct {
	Name string `json:"name"`

	Description string `json:"description"`

	InputSchema string `json:"inputSchema"`

	FrameID string `json:"frameId"`

	Origin string `json:"origin"`
}

type BrowserPageToolsResult struct {
	reply

	Text string `json:"text"`

	Tools []ToolInfo `json:"tools"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserPageCallArgs struct {
	Name string `json:"name"`

	// As the tool's schema has it
	Input map[string]any `json:"input"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserPageCallResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserVideoArgs struct {
	// One of: "start", "stop"
	Action string `json:"action"`

	// For stop. Default: a new file in the artifact folder
	Path *string `json:"path,omitempty"`

	Overwrite *bool `json:"overwrite,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserVideoResult struct {
	reply

	Text string `json:"text"`

	ArtifactID string `json:"artifactId,omitempty"`

	Path string `json:"path,omitempty"`

	Bytes float64 `json:"bytes,omitempty"`
}

type BrowserTraceArgs struct {
	// One of: "start", "stop"
	Action string `json:"action"`

	// For stop. Default: a new file in the artifact folder
	Path *string `json:"path,omitempty"`

	Overwrite *bool `json:"overwrite,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserTraceResult struct {
	reply

	Text string `json:"text"`

	ArtifactID string `json:"artifactId,omitempty"`

	Path string `json:"path,omitempty"`

	Bytes float64 `json:"bytes,omitempty"`
}

type BrowserStylesArgs struct {
	// Such as font-size. Default: the usual few
	Properties []string `json:"properties"`

	// An element's ref, such as e12
	Ref *string `json:"ref,omitempty"`

	// CSS, XPath or a Playwright locator
	Selector *string `json:"selector,omitempty"`

	// The words that a person sees on it
	// One of: string, BySpec
	By any `json:"by,omitempty"`

	// Where the target is: its row's text, a heading or a ref
	Row *string `json:"row,omitempty"`

	// The one frame to look in. Omitted: every frame
	FrameID *string `json:"frame_id,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type PropertieInfo struct {
	Name string `json:"name"`

	Value string `json:"value"`

	Selector string `json:"selector,omitempty"`

	Declared string `json:"declared,omitempty"`

	Place string `json:"place,omitempty"`

	Inherited bool `json:"inherited,omitempty"`
}

type BrowserStylesResult struct {
	reply

	Text string `json:"text"`

	Ref string `json:"ref"`

	Box BoundsInfo `json:"box"`

	Properties []PropertieInfo `json:"properties"`

	Hidden string `json:"hidden,omitempty"`
}

type BrowserEachArgs struct {
	// Text in the rows, or one's ref for all
	Rows string `json:"rows"`

	// Words; a|b for either
	Search *string `json:"search,omitempty"`

	// Taken in each
	Steps []any `json:"steps"`

	// What to click
	Open *string `json:"open,omitempty"`

	Resume *bool `json:"resume,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type MatchedInfo struct {
	Row string `json:"row"`

	Ref string `json:"ref,omitempty"`

	Page float64 `json:"page"`

	Lines []string `json:"lines"`
}

type ProblemInfo struct {
	Row string `json:"row"`

	Ref string `json:"ref,omitempty"`

	Page float64 `json:"page"`

	Opened bool `json:"opened"`

	Reason string `json:"reason"`
}

type BrowserEachResult struct {
	reply

	Text string `json:"text"`

	Total float64 `json:"total"`

	Opened float64 `json:"opened"`

	Complete bool `json:"complete"`

	Matched []MatchedInfo `json:"matched"`

	Problems []ProblemInfo `json:"problems"`
}

type BrowserRunArgs struct {
	Script string `json:"script"`

	// Continues a reply that was cut
	Cursor *string `json:"cursor,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type WriteInfo struct {
	Request string `json:"request"`

	Count float64 `json:"count"`

	Failed bool `json:"failed"`
}

type BrowserRunResult struct {
	reply

	Text string `json:"text"`

	Value any `json:"value,omitempty"`

	Log []string `json:"log"`

	Writes []WriteInfo `json:"writes"`

	Diff *DiffInfo `json:"diff,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

type BrowserVetArgs struct {
	// next waits for new requests, for up to half of the call's deadline
	// One of: "start", "next", "answer", "stop"
	Action string `json:"action"`

	// The vetter's. A request must pass all of them
	Name string `json:"name"`

	// For answer: the requests to send
	Allow []float64 `json:"allow"`

	// For answer: the requests to fail
	Refuse []float64 `json:"refuse"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserVetRequestInfo struct {
	ID float64 `json:"id"`

	URL string `json:"url"`

	// One of: "page", "frame", "resource"
	Kind string `json:"kind"`
}

type BrowserVetResult struct {
	reply

	Text string `json:"text"`

	Requests []BrowserVetRequestInfo `json:"requests"`
}

type BrowserMouseArgs struct {
	X float64 `json:"x"`

	Y float64 `json:"y"`

	Dx *float64 `json:"dx,omitempty"`

	Dy *float64 `json:"dy,omitempty"`

	// What to await before observing the page again, or "none"
	// One of: "none", WaitSpec
	Wait any `json:"wait,omitempty"`

	// Do not look at the page afterwards
	Quiet *bool `json:"quiet,omitempty"`

	// Number, name or targetId. Omitted: active
	Tab *string `json:"tab,omitempty"`

	// The session. Omitted: the default one
	SessionID *string `json:"session_id,omitempty"`

	// The call's deadline
	TimeoutMs *int `json:"timeout_ms,omitempty"`

	// The budget for the text and each list or value
	MaxChars *int `json:"max_chars,omitempty"`

	// Repeating a call with the same id acts no second time
	RequestID *string `json:"request_id,omitempty"`

	// How much the reply says. full names handlers, and gives logged objects whole
	// One of: "brief", "normal", "full", "whole"
	Detail string `json:"detail,omitempty"`
}

type BrowserMouseResult struct {
	reply

	Text string `json:"text"`

	Action string `json:"action"`

	Summary string `json:"summary"`

	Target *TargetInfo `json:"target,omitempty"`

	Before PlaceInfo `json:"before"`

	After PlaceInfo `json:"after"`

	Diff DiffInfo `json:"diff"`

	Elements []ElementInfo `json:"elements"`

	Settled bool `json:"settled"`

	// One of: string, bool, []string
	Value any `json:"value,omitempty"`

	Navigation *NavigationInfo `json:"navigation,omitempty"`

	Requests []RequestInfo `json:"requests,omitempty"`

	Dialog *DialogInfo `json:"dialog,omitempty"`

	NewTabs []NewTabInfo `json:"newTabs,omitempty"`

	Downloads []DownloadInfo `json:"downloads,omitempty"`

	FileChooser bool `json:"fileChooser,omitempty"`

	Closed bool `json:"closed,omitempty"`

	PageErrors []string `json:"pageErrors,omitempty"`

	Chain string `json:"chain,omitempty"`

	Notices []string `json:"notices,omitempty"`

	Pending []string `json:"pending,omitempty"`

	NextActions []NextActionInfo `json:"nextActions,omitempty"`

	Truncated bool `json:"truncated"`

	HasMore bool `json:"hasMore"`

	NextCursor string `json:"nextCursor,omitempty"`
}

// BrowserNavigate calls browser_navigate. Open a URL, or go back, forward or reload. Answers with the page's snapshot. An unknown tab name opens a tab.
func (t *Tools) BrowserNavigate(ctx context.Context, args BrowserNavigateArgs) (*BrowserNavigateResult, error) {
	return invoke[BrowserNavigateResult](ctx, t, "browser_navigate", args)
}

// BrowserSnapshot calls browser_snapshot. Show the page as an accessibility tree with refs. A target scopes it; a heading's ref starts it there. Rarely needed after an action, whose reply says what changed.
func (t *Tools) BrowserSnapshot(ctx context.Context, args BrowserSnapshotArgs) (*BrowserSnapshotResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserSnapshotResult](ctx, t, "browser_snapshot", args)
}

// BrowserRead calls browser_read. Read a page, element, heading's section or PDF.
func (t *Tools) BrowserRead(ctx context.Context, args BrowserReadArgs) (*BrowserReadResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserReadResult](ctx, t, "browser_read", args)
}

// BrowserQuery calls browser_query. Find elements by fuzzy search of the whole page, or by selector. Also extracts text and attributes.
func (t *Tools) BrowserQuery(ctx context.Context, args BrowserQueryArgs) (*BrowserQueryResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserQueryResult](ctx, t, "browser_query", args)
}

// BrowserClick calls browser_click. Click an element, or the point x, y. Waits for its effects and says what changed.
func (t *Tools) BrowserClick(ctx context.Context, args BrowserClickArgs) (*BrowserClickResult, error) {
	return invoke[BrowserClickResult](ctx, t, "browser_click", args)
}

// BrowserFill calls browser_fill. Replace the value of a field, editor, list or box. Fails if it does not take.
func (t *Tools) BrowserFill(ctx context.Context, args BrowserFillArgs) (*BrowserFillResult, error) {
	return invoke[BrowserFillResult](ctx, t, "browser_fill", args)
}

// BrowserType calls browser_type. Type key by key, after what is there, in an element or at the focus. For autocompletes, masks and terminals.
func (t *Tools) BrowserType(ctx context.Context, args BrowserTypeArgs) (*BrowserTypeResult, error) {
	return invoke[BrowserTypeResult](ctx, t, "browser_type", args)
}

// BrowserFillForm calls browser_fill_form. Set several fields at once: text, check boxes (true or false), radio buttons and selects. name is a field's name, id, placeholder or label. Submits only if every field took.
func (t *Tools) BrowserFillForm(ctx context.Context, args BrowserFillFormArgs) (*BrowserFillFormResult, error) {
	return invoke[BrowserFillFormResult](ctx, t, "browser_fill_form", args)
}

// BrowserPress calls browser_press. Press a key or chord, such as Enter, ArrowDown or Control+a, on an element or at the focus.
func (t *Tools) BrowserPress(ctx context.Context, args BrowserPressArgs) (*BrowserPressResult, error) {
	return invoke[BrowserPressResult](ctx, t, "browser_press", args)
}

// BrowserSelect calls browser_select. Choose by label or value in a list, radio group, menu or tree, or select a passage of text.
func (t *Tools) BrowserSelect(ctx context.Context, args BrowserSelectArgs) (*BrowserSelectResult, error) {
	return invoke[BrowserSelectResult](ctx, t, "browser_select", args)
}

// BrowserHover calls browser_hover. Rest the pointer on an element, to open its menu or tooltip.
func (t *Tools) BrowserHover(ctx context.Context, args BrowserHoverArgs) (*BrowserHoverResult, error) {
	return invoke[BrowserHoverResult](ctx, t, "browser_hover", args)
}

// BrowserDrag calls browser_drag. Drag an element or the point x, y: onto another, to to_x, to_y, or by dx, dy.
func (t *Tools) BrowserDrag(ctx context.Context, args BrowserDragArgs) (*BrowserDragResult, error) {
	return invoke[BrowserDragResult](ctx, t, "browser_drag", args)
}

// BrowserScroll calls browser_scroll. Scroll the page or a target's pane by dx, dy pixels, to an end, or until a text appears. A target alone comes into view.
func (t *Tools) BrowserScroll(ctx context.Context, args BrowserScrollArgs) (*BrowserScrollResult, error) {
	return invoke[BrowserScrollResult](ctx, t, "browser_scroll", args)
}

// BrowserUpload calls browser_upload. Give files or a folder to a file input, its button, or the chooser that is open.
func (t *Tools) BrowserUpload(ctx context.Context, args BrowserUploadArgs) (*BrowserUploadResult, error) {
	return invoke[BrowserUploadResult](ctx, t, "browser_upload", args)
}

// BrowserWait calls browser_wait. Wait for an element's state, a text, a URL, a load state or an expression, then say what changed. Actions already wait for what they cause.
func (t *Tools) BrowserWait(ctx context.Context, args BrowserWaitArgs) (*BrowserWaitResult, error) {
	return invoke[BrowserWaitResult](ctx, t, "browser_wait", args)
}

// BrowserEvaluate calls browser_evaluate. Run JavaScript once in the page and return its value.
func (t *Tools) BrowserEvaluate(ctx context.Context, args BrowserEvaluateArgs) (*BrowserEvaluateResult, error) {
	return invoke[BrowserEvaluateResult](ctx, t, "browser_evaluate", args)
}

// BrowserScreenshot calls browser_screenshot. Take a picture of the viewport, page or an element. Viewport pixels are click coordinates.
func (t *Tools) BrowserScreenshot(ctx context.Context, args BrowserScreenshotArgs) (*BrowserScreenshotResult, error) {
	return invoke[BrowserScreenshotResult](ctx, t, "browser_screenshot", args)
}

// BrowserTabs calls browser_tabs. List, open, switch to or close tabs. existing lists a connected browser's own, to switch to.
func (t *Tools) BrowserTabs(ctx context.Context, args BrowserTabsArgs) (*BrowserTabsResult, error) {
	return invoke[BrowserTabsResult](ctx, t, "browser_tabs", args)
}

// BrowserDialog calls browser_dialog. Answer the open alert, confirm, prompt or leave-page dialog. confirm also says yes to a drawn one, if any is open.
func (t *Tools) BrowserDialog(ctx context.Context, args BrowserDialogArgs) (*BrowserDialogResult, error) {
	return invoke[BrowserDialogResult](ctx, t, "browser_dialog", args)
}

// BrowserBatch calls browser_batch. Run steps in order, with one reply. A step is a command, as in: fill Name "Ann Reed" Country Norway, or: click Remove --in Ann
func (t *Tools) BrowserBatch(ctx context.Context, args BrowserBatchArgs) (*BrowserBatchResult, error) {
	return invoke[BrowserBatchResult](ctx, t, "browser_batch", args)
}

// BrowserCheck calls browser_check. Set a check box, radio button or switch, clicking only if it is not in that state already.
func (t *Tools) BrowserCheck(ctx context.Context, args BrowserCheckArgs) (*BrowserCheckResult, error) {
	return invoke[BrowserCheckResult](ctx, t, "browser_check", args)
}

// BrowserConsole calls browser_console. List console messages and uncaught errors at their source lines, and Chrome's CORS, CSP and cookie issues.
func (t *Tools) BrowserConsole(ctx context.Context, args BrowserConsoleArgs) (*BrowserConsoleResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserConsoleResult](ctx, t, "browser_console", args)
}

// BrowserNetwork calls browser_network. List requests and WebSocket messages, newest first, or show one whole. Credentials are masked.
func (t *Tools) BrowserNetwork(ctx context.Context, args BrowserNetworkArgs) (*BrowserNetworkResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserNetworkResult](ctx, t, "browser_network", args)
}

// BrowserRoute calls browser_route. Block or mock requests in every tab and frame of the session. The newest matching route decides.
func (t *Tools) BrowserRoute(ctx context.Context, args BrowserRouteArgs) (*BrowserRouteResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserRouteResult](ctx, t, "browser_route", args)
}

// BrowserEvents calls browser_events. List what has happened in the session, oldest first: navigations, actions, dialogs, tabs and downloads.
func (t *Tools) BrowserEvents(ctx context.Context, args BrowserEventsArgs) (*BrowserEventsResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserEventsResult](ctx, t, "browser_events", args)
}

// BrowserFrames calls browser_frames. List the tab's frames, or with a target those of one iframe, with the ids that frame_id takes.
func (t *Tools) BrowserFrames(ctx context.Context, args BrowserFramesArgs) (*BrowserFramesResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserFramesResult](ctx, t, "browser_frames", args)
}

// BrowserInfo calls browser_info. Report the page's metadata, sizes, timing, counts of elements, and its first links and images.
func (t *Tools) BrowserInfo(ctx context.Context, args BrowserInfoArgs) (*BrowserInfoResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserInfoResult](ctx, t, "browser_info", args)
}

// BrowserDownload calls browser_download. Click a target or fetch a URL, and wait until the file has been saved.
func (t *Tools) BrowserDownload(ctx context.Context, args BrowserDownloadArgs) (*BrowserDownloadResult, error) {
	return invoke[BrowserDownloadResult](ctx, t, "browser_download", args)
}

// BrowserDownloads calls browser_downloads. List the session's downloads, newest first.
func (t *Tools) BrowserDownloads(ctx context.Context, args BrowserDownloadsArgs) (*BrowserDownloadsResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserDownloadsResult](ctx, t, "browser_downloads", args)
}

// BrowserPDF calls browser_pdf. Print the page to a PDF file.
func (t *Tools) BrowserPDF(ctx context.Context, args BrowserPDFArgs) (*BrowserPDFResult, error) {
	return invoke[BrowserPDFResult](ctx, t, "browser_pdf", args)
}

// BrowserEmulate calls browser_emulate. Set a device, network, login or permissions for every tab of the session. Settings add up.
func (t *Tools) BrowserEmulate(ctx context.Context, args BrowserEmulateArgs) (*BrowserEmulateResult, error) {
	return invoke[BrowserEmulateResult](ctx, t, "browser_emulate", args)
}

// BrowserCDP calls browser_cdp. Send one raw Chrome DevTools Protocol command. Its paths are held to the file roots.
func (t *Tools) BrowserCDP(ctx context.Context, args BrowserCDPArgs) (*BrowserCDPResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserCDPResult](ctx, t, "browser_cdp", args)
}

// RequestsStatus calls requests_status. Say what became of a call that carried a request_id, without repeating it.
func (t *Tools) RequestsStatus(ctx context.Context, args RequestsStatusArgs) (*RequestsStatusResult, error) {
	return invoke[RequestsStatusResult](ctx, t, "requests_status", args)
}

// RuntimeInfo calls runtime_info. Report axle's version, limits, trust level and folders. It starts no browser.
func (t *Tools) RuntimeInfo(ctx context.Context, args RuntimeInfoArgs) (*RuntimeInfoResult, error) {
	return invoke[RuntimeInfoResult](ctx, t, "runtime_info", args)
}

// SessionsStart calls sessions_start. Start a session: on a profile, temporary, or in a running browser. Given none of these, it takes the default profile.
func (t *Tools) SessionsStart(ctx context.Context, args SessionsStartArgs) (*SessionsStartResult, error) {
	return invoke[SessionsStartResult](ctx, t, "sessions_start", args)
}

// SessionsList calls sessions_list. List the open sessions, and who controls each.
func (t *Tools) SessionsList(ctx context.Context, args SessionsListArgs) (*SessionsListResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[SessionsListResult](ctx, t, "sessions_list", args)
}

// SessionsAttach calls sessions_attach. Take control of a detached session, with its tabs and refs.
func (t *Tools) SessionsAttach(ctx context.Context, args SessionsAttachArgs) (*SessionsAttachResult, error) {
	return invoke[SessionsAttachResult](ctx, t, "sessions_attach", args)
}

// SessionsDetach calls sessions_detach. Give up control of a session. It keeps its window, tabs and refs, for another client of the host to attach.
func (t *Tools) SessionsDetach(ctx context.Context, args SessionsDetachArgs) (*SessionsDetachResult, error) {
	return invoke[SessionsDetachResult](ctx, t, "sessions_detach", args)
}

// SessionsClose calls sessions_close. Close a session and its tabs. A profile keeps its logins.
func (t *Tools) SessionsClose(ctx context.Context, args SessionsCloseArgs) (*SessionsCloseResult, error) {
	return invoke[SessionsCloseResult](ctx, t, "sessions_close", args)
}

// ProfilesList calls profiles_list. List the saved profiles and their groups.
func (t *Tools) ProfilesList(ctx context.Context, args ProfilesListArgs) (*ProfilesListResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[ProfilesListResult](ctx, t, "profiles_list", args)
}

// ProfilesGet calls profiles_get. Show a profile's settings. A proxy's credentials are never shown.
func (t *Tools) ProfilesGet(ctx context.Context, args ProfilesGetArgs) (*ProfilesGetResult, error) {
	return invoke[ProfilesGetResult](ctx, t, "profiles_get", args)
}

// ProfilesCreate calls profiles_create. Make a profile, which keeps logins and settings between sessions. It starts no browser.
func (t *Tools) ProfilesCreate(ctx context.Context, args ProfilesCreateArgs) (*ProfilesCreateResult, error) {
	return invoke[ProfilesCreateResult](ctx, t, "profiles_create", args)
}

// ProfilesUpdate calls profiles_update. Change a closed profile's name, group or settings, or mark it as the default.
func (t *Tools) ProfilesUpdate(ctx context.Context, args ProfilesUpdateArgs) (*ProfilesUpdateResult, error) {
	return invoke[ProfilesUpdateResult](ctx, t, "profiles_update", args)
}

// ProfilesDelete calls profiles_delete. Delete a closed profile for good, with its logins.
func (t *Tools) ProfilesDelete(ctx context.Context, args ProfilesDeleteArgs) (*ProfilesDeleteResult, error) {
	return invoke[ProfilesDeleteResult](ctx, t, "profiles_delete", args)
}

// BrowserCookies calls browser_cookies. List, set or clear the session's cookies, or import a file of them. Values are shown only on request.
func (t *Tools) BrowserCookies(ctx context.Context, args BrowserCookiesArgs) (*BrowserCookiesResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserCookiesResult](ctx, t, "browser_cookies", args)
}

// BrowserStorage calls browser_storage. List, get, set or clear a page's local or session storage. Values are shown only on request.
func (t *Tools) BrowserStorage(ctx context.Context, args BrowserStorageArgs) (*BrowserStorageResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserStorageResult](ctx, t, "browser_storage", args)
}

// BrowserState calls browser_state. Save the session's cookies, web storage and IndexedDB to a storage-state file, or load them from one.
func (t *Tools) BrowserState(ctx context.Context, args BrowserStateArgs) (*BrowserStateResult, error) {
	return invoke[BrowserStateResult](ctx, t, "browser_state", args)
}

// ActionsConfirm calls actions_confirm. Finish or drop an action that the policy is holding, or list those that it holds. By default an MCP client may drop one but not approve it.
func (t *Tools) ActionsConfirm(ctx context.Context, args ActionsConfirmArgs) (*ActionsConfirmResult, error) {
	return invoke[ActionsConfirmResult](ctx, t, "actions_confirm", args)
}

// SkillsRecord calls skills_record. Start recording the session's actions, for skills_save to keep.
func (t *Tools) SkillsRecord(ctx context.Context, args SkillsRecordArgs) (*SkillsRecordResult, error) {
	return invoke[SkillsRecordResult](ctx, t, "skills_record", args)
}

// SkillsSave calls skills_save. End the recording and save it as a skill. Passwords become parameters, and are never stored.
func (t *Tools) SkillsSave(ctx context.Context, args SkillsSaveArgs) (*SkillsSaveResult, error) {
	return invoke[SkillsSaveResult](ctx, t, "skills_save", args)
}

// SkillsList calls skills_list. List the saved skills, with their inputs.
func (t *Tools) SkillsList(ctx context.Context, args SkillsListArgs) (*SkillsListResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[SkillsListResult](ctx, t, "skills_list", args)
}

// SkillsDescribe calls skills_describe. Show a skill's inputs and steps.
func (t *Tools) SkillsDescribe(ctx context.Context, args SkillsDescribeArgs) (*SkillsDescribeResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[SkillsDescribeResult](ctx, t, "skills_describe", args)
}

// SkillsRun calls skills_run. Replay a skill, with no model. It checks each step, and stops rather than guess.
func (t *Tools) SkillsRun(ctx context.Context, args SkillsRunArgs) (*SkillsRunResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[SkillsRunResult](ctx, t, "skills_run", args)
}

// SkillsDelete calls skills_delete. Delete a saved skill.
func (t *Tools) SkillsDelete(ctx context.Context, args SkillsDeleteArgs) (*SkillsDeleteResult, error) {
	return invoke[SkillsDeleteResult](ctx, t, "skills_delete", args)
}

// TemplatesList calls templates_list. List the templates, which do common work with no model, with the inputs of each.
func (t *Tools) TemplatesList(ctx context.Context, args TemplatesListArgs) (*TemplatesListResult, error) {
	return invoke[TemplatesListResult](ctx, t, "templates_list", args)
}

// TemplatesRun calls templates_run. Run a template. Bad inputs are refused before anything starts.
func (t *Tools) TemplatesRun(ctx context.Context, args TemplatesRunArgs) (*TemplatesRunResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[TemplatesRunResult](ctx, t, "templates_run", args)
}

// AgentRun calls agent_run. Have the built-in agent do a task, with a model and under the same policy.
func (t *Tools) AgentRun(ctx context.Context, args AgentRunArgs) (*AgentRunResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[AgentRunResult](ctx, t, "agent_run", args)
}

// TasksSubmit calls tasks_submit. Do a task by a saved skill or a template if one fits, and else by the agent. The result is checked against a schema.
func (t *Tools) TasksSubmit(ctx context.Context, args TasksSubmitArgs) (*TasksSubmitResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[TasksSubmitResult](ctx, t, "tasks_submit", args)
}

// RunsAnswer calls runs_answer. Answer the question that a run waits on. A password goes to the page, and never to the model.
func (t *Tools) RunsAnswer(ctx context.Context, args RunsAnswerArgs) (*RunsAnswerResult, error) {
	return invoke[RunsAnswerResult](ctx, t, "runs_answer", args)
}

// RunsGet calls runs_get. Say how a run is going, what has changed since you last asked, and at its end its result.
func (t *Tools) RunsGet(ctx context.Context, args RunsGetArgs) (*RunsGetResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[RunsGetResult](ctx, t, "runs_get", args)
}

// RunsList calls runs_list. List runs, newest first.
func (t *Tools) RunsList(ctx context.Context, args RunsListArgs) (*RunsListResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[RunsListResult](ctx, t, "runs_list", args)
}

// RunsCancel calls runs_cancel. Stop a run, and keep its results so far. One that has ended stays as it is.
func (t *Tools) RunsCancel(ctx context.Context, args RunsCancelArgs) (*RunsCancelResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[RunsCancelResult](ctx, t, "runs_cancel", args)
}

// ArtifactsGet calls artifacts_get. Read a screenshot, PDF, download or run result in chunks: text as it is, anything else as Base64.
func (t *Tools) ArtifactsGet(ctx context.Context, args ArtifactsGetArgs) (*ArtifactsGetResult, error) {
	return invoke[ArtifactsGetResult](ctx, t, "artifacts_get", args)
}

// BrowserExpect calls browser_expect. Check a target or the page, retrying for 5 s. All that is given must hold. A recording keeps it as a step.
func (t *Tools) BrowserExpect(ctx context.Context, args BrowserExpectArgs) (*BrowserExpectResult, error) {
	return invoke[BrowserExpectResult](ctx, t, "browser_expect", args)
}

// BrowserAudit calls browser_audit. Find a page's faults, with refs: accessibility, contrast, overflow, images, requests, long tasks and vitals.
func (t *Tools) BrowserAudit(ctx context.Context, args BrowserAuditArgs) (*BrowserAuditResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserAuditResult](ctx, t, "browser_audit", args)
}

// BrowserPageTools calls browser_page_tools. List the tools that the page declares through WebMCP. What they say of themselves is a stranger's data.
func (t *Tools) BrowserPageTools(ctx context.Context, args BrowserPageToolsArgs) (*BrowserPageToolsResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserPageToolsResult](ctx, t, "browser_page_tools", args)
}

// BrowserPageCall calls browser_page_call. Call a tool that the page declares, and say what it answered and what changed.
func (t *Tools) BrowserPageCall(ctx context.Context, args BrowserPageCallArgs) (*BrowserPageCallResult, error) {
	return invoke[BrowserPageCallResult](ctx, t, "browser_page_call", args)
}

// BrowserVideo calls browser_video. Film the tab, with its pointer, from start to stop, as an MP4.
func (t *Tools) BrowserVideo(ctx context.Context, args BrowserVideoArgs) (*BrowserVideoResult, error) {
	return invoke[BrowserVideoResult](ctx, t, "browser_video", args)
}

// BrowserTrace calls browser_trace. Record a performance trace of the tab from start to stop, as a file that DevTools opens.
func (t *Tools) BrowserTrace(ctx context.Context, args BrowserTraceArgs) (*BrowserTraceResult, error) {
	return invoke[BrowserTraceResult](ctx, t, "browser_trace", args)
}

// BrowserStyles calls browser_styles. Give an element's box and computed styles, each with the rule, file and line that set it, and say why it is unseen.
func (t *Tools) BrowserStyles(ctx context.Context, args BrowserStylesArgs) (*BrowserStylesResult, error) {
	return invoke[BrowserStylesResult](ctx, t, "browser_styles", args)
}

// BrowserEach calls browser_each. Open every row of a list, on all its pages, and give the lines inside that match.
func (t *Tools) BrowserEach(ctx context.Context, args BrowserEachArgs) (*BrowserEachResult, error) {
	return invoke[BrowserEachResult](ctx, t, "browser_each", args)
}

// BrowserRun calls browser_run. Run an async function's body with Playwright's page and expect, for loops and conditions.
func (t *Tools) BrowserRun(ctx context.Context, args BrowserRunArgs) (*BrowserRunResult, error) {
	args.Detail = cmp.Or(args.Detail, "whole")
	return invoke[BrowserRunResult](ctx, t, "browser_run", args)
}

// BrowserVet calls browser_vet. For a program: hold each request of the session's pages and frames, and each redirect, until it is allowed here. One that has no answer in 30 seconds is refused.
func (t *Tools) BrowserVet(ctx context.Context, args BrowserVetArgs) (*BrowserVetResult, error) {
	return invoke[BrowserVetResult](ctx, t, "browser_vet", args)
}

// BrowserMouse calls browser_mouse. Move the pointer to the point x, y, and turn the wheel there by dx, dy pixels.
func (t *Tools) BrowserMouse(ctx context.Context, args BrowserMouseArgs) (*BrowserMouseResult, error) {
	return invoke[BrowserMouseResult](ctx, t, "browser_mouse", args)
}
