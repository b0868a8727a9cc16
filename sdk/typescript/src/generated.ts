// Code generated from axle's catalog by `deno task generate`. DO NOT EDIT.
import type { CallOptions } from "./connection.ts";
import { respelt, type Spelling } from "./spelling.ts";

export type ToolErrorCode =
  | "INVALID_PARAMETER"
  | "ELEMENT_NOT_FOUND"
  | "AMBIGUOUS_TARGET"
  | "STALE_REF"
  | "ELEMENT_COVERED"
  | "NOT_ACTIONABLE"
  | "DIALOG_OPEN"
  | "TIMEOUT"
  | "NAVIGATION_TIMEOUT"
  | "NAVIGATION_FAILED"
  | "EXECUTION_ERROR"
  | "RESULT_TOO_LARGE"
  | "PAGE_CRASHED"
  | "PAGE_NOT_VISIBLE"
  | "TAB_NOT_FOUND"
  | "BROWSER_NOT_FOUND"
  | "BROWSER_FAILED"
  | "SESSION_NOT_FOUND"
  | "SESSION_OWNED"
  | "PROFILE_NOT_FOUND"
  | "PROFILE_IN_USE"
  | "PATH_NOT_ALLOWED"
  | "FILE_EXISTS"
  | "BLOCKED_BY_POLICY"
  | "CONFIRMATION_REQUIRED"
  | "TRUST_LEVEL_NOT_ALLOWED"
  | "LIMIT_EXCEEDED"
  | "CANCELED"
  | "SKILL_NOT_FOUND"
  | "TEMPLATE_NOT_FOUND"
  | "RUN_NOT_FOUND"
  | "RUN_TIMEOUT"
  | "RUN_CANCELED"
  | "MODEL_FAILED"
  | "BUDGET_EXCEEDED"
  | "VERIFICATION_FAILED"
  | "UNAUTHORIZED"
  | "RUN_INTERRUPTED"
  | "STEP_FAILED"
  | "ARTIFACT_NOT_FOUND"
  | "EXPECTATION_FAILED";

export interface WaitSpec {
  url?: string;
  text?: string;
  selector?: string;
  state?: "visible" | "hidden" | "enabled" | "attached" | "detached";
  load?: "load" | "domcontentloaded" | "networkidle" | "stable";
}

export interface BrowserNavigateArgs {
  url?: string;
  action?: "back" | "forward" | "reload";
  /** Allow sending a form again */
  resubmit?: boolean;
  /** Omitted: until the page has settled */
  waitUntil?: "load" | "domcontentloaded" | "networkidle" | "stable";
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface TargetInfo {
  ref: string;
  role: string;
  name: string;
  followed?: boolean;
}

export interface PlaceInfo {
  url: string;
  title: string;
}

export interface DiffInfo {
  changed: boolean;
  added: string[];
  updated: string[];
  removed: string[];
}

export interface ElementInfo {
  ref: string;
  role: string;
  name: string;
  states: string[];
  frameId: string;
}

export interface NavigationInfo {
  url: string;
  status?: number;
  sameDocument: boolean;
}

export interface RequestInfo {
  method: string;
  url: string;
  status?: number;
  error?: string;
  held?: boolean;
  refused?: boolean;
}

export interface DialogInfo {
  type: string;
  message: string;
  defaultValue?: string;
  answer?: string;
  timestamp: number;
}

export interface NewTabInfo {
  index: number;
  targetId: string;
  url: string;
}

export interface DownloadInfo {
  id: string;
  url: string;
  filename: string;
  state: string;
  bytes: number;
  path?: string;
  artifactId?: string;
  error?: string;
}

export interface NextActionInfo {
  tool: string;
  args: Record<string, unknown>;
  reason: string;
}

export interface BrowserNavigateResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
  url: string;
  title: string;
  status?: number;
  partial: boolean;
  refs?: string[];
}

export interface BySpec {
  role?: string;
  name?: string;
  text?: string;
  label?: string;
  placeholder?: string;
  testId?: string;
  exact?: boolean;
  nth?: number;
}

export interface BrowserSnapshotArgs {
  mode?: "compact" | "interactive" | "nodes" | "full";
  /** Most refs */
  limit?: number;
  viewportOnly?: boolean;
  /** Show link addresses */
  urls?: boolean;
  positions?: boolean;
  /** Only what changed since the last view */
  diff?: boolean;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** Continues a reply that was cut */
  cursor?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserSnapshotResult {
  text: string;
  url: string;
  title: string;
  refs: string[];
  elements: ElementInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
  diff?: DiffInfo;
}

export interface BrowserReadArgs {
  /** csv, json: table rows */
  format?: "markdown" | "text" | "html" | "outline" | "sections" | "csv" | "json" | "metadata" | "links";
  /** A PDF's path */
  file?: string;
  pages?: string;
  screens?: number;
  largest?: boolean;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** Continues a reply that was cut */
  cursor?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface HeadingInfo {
  level: number;
  text: string;
  selector?: string;
  page?: number;
}

export interface SectionInfo {
  tag: string;
  text: string;
  attention: number;
  heading?: string;
  order: number;
}

export interface TableInfo {
  selector?: string;
  total?: number;
  places?: number[];
  footer?: number;
  height: number;
}

export interface BrowserReadResult {
  text: string;
  url: string;
  title: string;
  pageType?: "login" | "register" | "search_results" | "search_engine" | "settings" | "checkout" | "email_inbox" | "email_compose" | "dashboard" | "form" | "list" | "article" | "unknown";
  headings?: HeadingInfo[];
  sections?: SectionInfo[];
  goesOn?: boolean;
  partial?: string;
  pageCount?: number;
  columns?: string[];
  rows?: Record<string, string>[];
  table?: TableInfo;
  links?: string[];
  metadata?: Record<string, unknown>;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserQueryArgs {
  search?: string;
  /** text, value, an attribute (@name: raw) or .property */
  fields?: string[];
  includeHtml?: boolean;
  limit?: number;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** Continues a reply that was cut */
  cursor?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BoundsInfo {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface MatchInfo {
  ref: string;
  role: string;
  name: string;
  states: string[];
  frameId: string;
  tag: string;
  text: string;
  attributes: Record<string, string>;
  bounds: BoundsInfo;
  fields?: Record<string, string>;
  html?: string;
  score?: number;
  path?: string[];
}

export interface BrowserQueryResult {
  text: string;
  elements: MatchInfo[];
  total: number;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserClickArgs {
  x?: number;
  y?: number;
  button?: "left" | "right" | "middle";
  /** 2 for a double click */
  count?: number;
  /** Alt, Control, Meta, Shift */
  modifiers?: string[];
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Move and type at a person's pace */
  humanize?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserClickResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserFillArgs {
  text: string;
  /** Only this passage, which must occur once */
  replace?: string;
  /** Then press Enter */
  submit?: boolean;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Move and type at a person's pace */
  humanize?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserFillResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserTypeArgs {
  text: string;
  /** Then press Enter */
  submit?: boolean;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Move and type at a person's pace */
  humanize?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserTypeResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface FieldSpec {
  ref?: string;
  selector?: string;
  name?: string;
  row?: string;
  value: string;
}

export interface BrowserFillFormArgs {
  fields: FieldSpec[];
  submit?: boolean;
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Move and type at a person's pace */
  humanize?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ErrorInfo {
  code: string;
  message: string;
}

export interface FieldInfo {
  field: string;
  ok: boolean;
  ref?: string;
  value?: string | boolean | string[];
  error?: ErrorInfo;
}

export interface BrowserFillFormResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
  fields: FieldInfo[];
  submitted: boolean;
}

export interface BrowserPressArgs {
  key: string;
  /** Alt, Control, Meta, Shift */
  modifiers?: string[];
  repeat?: number;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Move and type at a person's pace */
  humanize?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserPressResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserSelectArgs {
  values?: string[];
  text?: string;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Move and type at a person's pace */
  humanize?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserSelectResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserHoverArgs {
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Move and type at a person's pace */
  humanize?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserHoverResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserDragArgs {
  toRef?: string;
  toSelector?: string;
  toRow?: string;
  dx?: number;
  dy?: number;
  x?: number;
  y?: number;
  toX?: number;
  toY?: number;
  /** [x, y] on the way */
  path?: number[][];
  modifiers?: string[];
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Move and type at a person's pace */
  humanize?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserDragResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserScrollArgs {
  dx?: number;
  dy?: number;
  to?: "top" | "bottom";
  /** Goes down, or up if dy is negative */
  until?: string;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Move and type at a person's pace */
  humanize?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ScrollPositionInfo {
  x: number;
  y: number;
  maxX: number;
  maxY: number;
}

export interface BrowserScrollResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
  from?: ScrollPositionInfo;
  to?: ScrollPositionInfo;
}

export interface BrowserUploadArgs {
  /** Inside a file root */
  paths: string[];
  /** Drag the files onto the target, for a drop zone with no chooser */
  drop?: boolean;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserUploadResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserWaitArgs {
  state?: "visible" | "hidden" | "enabled" | "attached" | "detached";
  /** With state hidden: until it goes */
  text?: string;
  /** A glob */
  url?: string;
  load?: "load" | "domcontentloaded" | "networkidle" | "stable";
  expression?: string;
  ms?: number;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserWaitResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserEvaluateArgs {
  /** Expression, statements, or a function given the target. May await */
  expression: string;
  world?: "main" | "isolated";
  /** Cut a large result instead of failing */
  preview?: boolean;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** Continues a reply that was cut */
  cursor?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserEvaluateResult {
  text: string;
  value?: unknown;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserScreenshotArgs {
  fullPage?: boolean;
  /** Draw refs on it */
  annotate?: boolean;
  format?: "png" | "jpeg" | "webp";
  quality?: number;
  path?: string;
  overwrite?: boolean;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface OriginInfo {
  x: number;
  y: number;
}

export interface ImageInfo {
  data: string;
  mimeType: string;
}

export interface BrowserScreenshotResult {
  text: string;
  artifactId: string;
  path: string;
  bytes: number;
  width: number;
  height: number;
  origin: OriginInfo;
  truncated: boolean;
  image?: ImageInfo;
}

export interface BrowserTabsArgs {
  action?: "list" | "new" | "switch" | "close" | "existing";
  url?: string;
  /** For a new tab */
  name?: string;
  index?: number;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface TabInfo {
  index: number;
  targetId: string;
  name?: string;
  url: string;
  title: string;
  active: boolean;
  hasDialog?: boolean;
}

export interface ExistingInfo {
  targetId: string;
  url: string;
  title: string;
}

export interface BrowserTabsResult {
  text: string;
  tabs: TabInfo[];
  targetId?: string;
  existing?: ExistingInfo[];
}

export interface BrowserDialogArgs {
  action: "accept" | "dismiss" | "confirm" | "status";
  /** A prompt's answer */
  text?: string;
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserDialogResult {
  text: string;
  action?: string;
  summary?: string;
  target?: TargetInfo;
  before?: PlaceInfo;
  after?: PlaceInfo;
  diff?: DiffInfo;
  elements?: ElementInfo[];
  settled?: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated?: boolean;
  hasMore?: boolean;
  nextCursor?: string;
  history?: DialogInfo[];
  answered?: DialogInfo;
}

export interface StepSpec {
  tool: string;
  args?: Record<string, unknown>;
  stopOnError?: boolean;
}

export interface BrowserBatchArgs {
  steps: (string | StepSpec)[];
  /** For steps that do not say. Omitted: true */
  stopOnError?: boolean;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface StepReplyInfo {
  text: string;
}

export interface StepResultInfo {
  tool: string;
  ok: boolean;
  result?: StepReplyInfo;
  error?: ErrorInfo;
}

export interface BrowserBatchResult {
  text: string;
  results: StepResultInfo[];
  succeeded: number;
  failed: number;
  diff?: DiffInfo;
}

export interface BrowserCheckArgs {
  /** Omitted: true */
  checked?: boolean;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Move and type at a person's pace */
  humanize?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserCheckResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserConsoleArgs {
  /** And above */
  level?: "debug" | "log" | "info" | "warn" | "error" | "all";
  search?: string;
  /** A seq */
  after?: number;
  /** Default: 50 */
  limit?: number;
  /** Continues a reply that was cut */
  cursor?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ConsoleEntryInfo {
  seq: number;
  level: "debug" | "log" | "info" | "warn" | "error";
  text: string;
  source: "console" | "exception" | "browser";
  timestamp: number;
  url?: string;
  line?: number;
  place?: string;
}

export interface TopIssueInfo {
  kind: string;
  count: number;
  sample: string;
}

export interface BrowserConsoleResult {
  text: string;
  entries: ConsoleEntryInfo[];
  total: number;
  dropped: number;
  topIssues: TopIssueInfo[];
  browserIssues: TopIssueInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserNetworkArgs {
  filter?: "all" | "xhr" | "failed" | "slow";
  /** Part of the URL, or all with * */
  urlPattern?: string;
  /** An id */
  after?: number;
  /** Default: 50 */
  limit?: number;
  includeHeaders?: boolean;
  /** Show this one, with its bodies */
  id?: number;
  /** Write them to this HAR file */
  har?: string;
  overwrite?: boolean;
  /** Continues a reply that was cut */
  cursor?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface MessageInfo {
  sent: boolean;
  text: string;
}

export interface BrowserNetworkRequestInfo {
  id: number;
  method: string;
  url: string;
  type: string;
  startedAt: number;
  status?: number;
  mimeType?: string;
  bytes?: number;
  durationMs?: number;
  error?: string;
  cache?: "hit" | "revalidated";
  requestHeaders?: Record<string, string>;
  responseHeaders?: Record<string, string>;
  requestBody?: string;
  responseBody?: string;
  messageCount?: number;
  messages?: MessageInfo[];
}

export interface BrowserNetworkResult {
  text: string;
  requests: BrowserNetworkRequestInfo[];
  total: number;
  dropped: number;
  topIssues: TopIssueInfo[];
  path?: string;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserRouteArgs {
  /** Default: list */
  action?: "block" | "mock" | "list" | "clear";
  /** Part of the URL, or a pattern for all of it with * for anything */
  urlPattern?: string;
  /** Only this HTTP method */
  method?: string;
  /** Only this many requests */
  times?: number;
  /** The mock's status. Default: 200 */
  status?: number;
  /** The mock's body */
  body?: string;
  /** Default: JSON, HTML or text, by the body */
  contentType?: string;
  /** The mock's response headers */
  headers?: Record<string, string>;
  /** The route to clear. With neither this nor url_pattern, all are cleared */
  id?: string;
  /** Continues a reply that was cut */
  cursor?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface RouteInfo {
  id: string;
  action: "block" | "mock";
  urlPattern: string;
  method?: string;
  status?: number;
  times?: number;
  hits: number;
}

export interface BrowserRouteResult {
  text: string;
  id?: string;
  routes: RouteInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserEventsArgs {
  /** Only events whose seq is greater. Pass nextOffset to resume */
  offset?: number;
  /** The most events in one reply. Default: 100 */
  limit?: number;
  /** Only types that start with this, such as page. or download. */
  type?: string;
  /** Continues a reply that was cut */
  cursor?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface EventInfo {
  seq: number;
  type: string;
  page: string;
  ts: string;
}

export interface BrowserEventsResult {
  text: string;
  events: EventInfo[];
  nextOffset: number;
  dropped: number;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserFramesArgs {
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** Continues a reply that was cut */
  cursor?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface FrameInfo {
  frameId: string;
  parentId?: string;
  depth: number;
  name: string;
  url: string;
  outOfProcess: boolean;
  responsive: boolean;
}

export interface BrowserFramesResult {
  text: string;
  frames: FrameInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserInfoArgs {
  /** The most links, and the most images. Default: 20 */
  limit?: number;
  /** How many controls to list, without refs */
  controls?: number;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface LandmarkInfo {
  role: string;
  bounds: Record<string, number>;
}

export interface LinkInfo {
  text: string;
  url: string;
}

export interface PageImageInfo {
  alt: string;
  src: string;
}

export interface ControlInfo {
  role: string;
  name: string;
  states: string[];
}

export interface BrowserInfoResult {
  text: string;
  url: string;
  title: string;
  readyState: string;
  language: string;
  direction: string;
  viewport: Record<string, number>;
  scroll: Record<string, number>;
  counts: Record<string, number>;
  metadata: Record<string, string>;
  timing: Record<string, number>;
  landmarks: LandmarkInfo[];
  links: LinkInfo[];
  images: PageImageInfo[];
  controls: ControlInfo[];
  truncated: boolean;
}

export interface BrowserDownloadArgs {
  /** Saved whatever its type, with the session's cookies. May be relative to the page */
  url?: string;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserDownloadResult {
  text: string;
  id: string;
  url: string;
  filename: string;
  state: "running" | "completed" | "failed";
  bytes: number;
  targetId: string;
  path?: string;
  artifactId?: string;
  error?: string;
}

export interface BrowserDownloadsArgs {
  /** Continues a reply that was cut */
  cursor?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ListedDownloadInfo {
  id: string;
  url: string;
  filename: string;
  state: "running" | "completed" | "failed";
  bytes: number;
  targetId: string;
  path?: string;
  artifactId?: string;
  error?: string;
}

export interface BrowserDownloadsResult {
  text: string;
  downloads: ListedDownloadInfo[];
  dropped: number;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserPdfArgs {
  /** Inside a file root. Default: a new file in the artifact folder */
  path?: string;
  /** Replace the file if it exists */
  overwrite?: boolean;
  /** Default: what the page's CSS asks for, else a4 */
  paper?: "a3" | "a4" | "a5" | "letter" | "legal";
  /** Turn the paper on its side */
  landscape?: boolean;
  /** Print background colours and images. Default: true */
  background?: boolean;
  /** Default: 1 */
  scale?: number;
  /** Such as 1-3,7. Default: all */
  pages?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserPdfResult {
  text: string;
  artifactId: string;
  path: string;
  bytes: number;
  data?: string;
}

export interface ViewportSpec {
  width: number;
  height: number;
}

export interface CredentialsSpec {
  origin: string;
  username: string;
  password: string;
}

export interface GeolocationSpec {
  latitude: number;
  longitude: number;
  accuracy?: number;
}

export interface BrowserEmulateArgs {
  device?: "iphone" | "ipad" | "android" | "laptop" | "desktop";
  viewport?: ViewportSpec;
  /** Such as de-DE */
  locale?: string;
  /** Such as Europe/Berlin */
  timezone?: string;
  colorScheme?: "light" | "dark";
  reducedMotion?: boolean;
  media?: "print" | "screen";
  userAgent?: string;
  /** For this page's origin, or header_origins */
  headers?: Record<string, string>;
  /** * is all */
  headerOrigins?: string[];
  /** For HTTP authentication */
  credentials?: CredentialsSpec;
  /** Such as notifications */
  permissions?: string[];
  geolocation?: GeolocationSpec;
  offline?: boolean;
  network?: "3g" | "slow-4g" | "fast-4g" | "full";
  cpuSlowdown?: number;
  /** Runs first in each new document */
  initScript?: string;
  /** Undo all first */
  reset?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ScreenInfo {
  width: number;
  height: number;
  pixelRatio: number;
  mobile: boolean;
}

export interface GeolocationInfo {
  latitude: number;
  longitude: number;
  accuracy?: number;
}

export interface BrowserEmulateResult {
  text: string;
  screen?: ScreenInfo;
  locale?: string;
  timezone?: string;
  colorScheme?: "light" | "dark";
  userAgent?: string;
  headerNames: string[];
  reducedMotion?: boolean;
  media?: "print" | "screen";
  offline?: boolean;
  network?: string;
  cpuSlowdown?: number;
  geolocation?: GeolocationInfo;
  permissions?: string[];
}

export interface BrowserCdpArgs {
  /** Such as Page.reload */
  method: string;
  /** The command's parameters */
  params?: Record<string, unknown>;
  /** Who gets it. Default: tab */
  to?: "tab" | "browser";
  /** Send it to this frame's process */
  frameId?: string;
  /** Continues a reply that was cut */
  cursor?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserCdpResult {
  text: string;
  result?: unknown;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface RequestsStatusArgs {
  /** The id that the call carried */
  requestId: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface RequestsStatusErrorInfo {
  code: string;
  message: string;
  hint: string;
}

export interface RequestsStatusResult {
  text: string;
  status: "running" | "succeeded" | "failed" | "unknown";
  outcome: "not_done" | "done" | "unknown";
  tool?: string;
  result?: unknown;
  error?: RequestsStatusErrorInfo;
}

export interface RuntimeInfoArgs {
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface DomainInfo {
  allowed?: string[];
  blocked: string[];
}

export interface SecretInfo {
  name: string;
  domains: string[];
}

export interface RuntimeInfoResult {
  text: string;
  version: string;
  platform: string;
  trust: "local" | "remote";
  domains: DomainInfo[];
  secrets: SecretInfo[];
  sessionId: string;
  tabs: number;
  fileRoots: string[];
  downloadDir: string;
  artifactDir: string;
  limits: Record<string, number>;
}

export interface SandboxSpec {
  network?: boolean;
  memoryMb?: number;
  vcpus?: number;
}

export interface SessionsStartArgs {
  /** A profile's id or name */
  profileId?: string;
  /** Isolated, and forgotten when it closes */
  temporary?: boolean;
  /** A running browser's http:// or ws:// address, its profile's folder, or chrome */
  connect?: string;
  /** Sent to that address, and never to pages */
  connectHeaders?: Record<string, string>;
  /** false shows a window, for a person to log in */
  headless?: boolean;
  /** Gives it a virtual authenticator, which a profile keeps */
  passkeys?: boolean;
  /** Narrows the hosts that its pages may reach */
  allowedDomains?: string[];
  blockedDomains?: string[];
  /** remote lowers the trust level */
  trust?: "local" | "remote";
  /** How long it may go unused before it closes */
  idleMs?: number;
  /** Runs its browser apart from this machine's files and processes */
  sandbox?: SandboxSpec | boolean;
  /** Stands for its id */
  name?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface SandboxInfo {
  network: boolean;
  memoryMb: number;
  vcpus: number;
}

export interface SessionsStartResult {
  text: string;
  sessionId: string;
  name?: string;
  kind: "temporary" | "profile" | "connected";
  profileId?: string;
  headless: boolean;
  sandbox?: SandboxInfo;
  owner: "you" | "another" | "nobody";
  tabCount: number;
  createdAt: string;
  lastUsedAt: string;
  expiresAt?: string;
}

export interface SessionsListArgs {
  /** Continues a reply that was cut */
  cursor?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface SessionInfo {
  sessionId: string;
  name?: string;
  kind: "temporary" | "profile" | "connected";
  profileId?: string;
  headless: boolean;
  sandbox?: SandboxInfo;
  owner: "you" | "another" | "nobody";
  tabCount: number;
  createdAt: string;
  lastUsedAt: string;
  expiresAt?: string;
  client?: string;
  title?: string;
  url?: string;
}

export interface SessionsListResult {
  text: string;
  sessions: SessionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface SessionsAttachArgs {
  /** Its id or name */
  sessionId: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface SessionsAttachResult {
  text: string;
  sessionId: string;
  name?: string;
  kind: "temporary" | "profile" | "connected";
  profileId?: string;
  headless: boolean;
  sandbox?: SandboxInfo;
  owner: "you" | "another" | "nobody";
  tabCount: number;
  createdAt: string;
  lastUsedAt: string;
  expiresAt?: string;
}

export interface SessionsDetachArgs {
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface SessionsDetachResult {
  text: string;
  sessionId: string;
  name?: string;
  kind: "temporary" | "profile" | "connected";
  profileId?: string;
  headless: boolean;
  sandbox?: SandboxInfo;
  owner: "you" | "another" | "nobody";
  tabCount: number;
  createdAt: string;
  lastUsedAt: string;
  expiresAt?: string;
}

export interface SessionsCloseArgs {
  /** Close it even if its profile's cookies cannot be saved */
  force?: boolean;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface SessionsCloseResult {
  text: string;
  sessionId: string;
  closed: boolean;
}

export interface ProfilesListArgs {
  /** Only this group */
  groupName?: string;
  /** Continues a reply that was cut */
  cursor?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ProfileInfo {
  profileId: string;
  name: string;
  groupName?: string;
  default: boolean;
  open: boolean;
  createdAt: string;
  updatedAt: string;
}

export interface ProfilesListResult {
  text: string;
  profiles: ProfileInfo[];
  groups: string[];
  unreadable: string[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface ProfilesGetArgs {
  /** A profile's id or name */
  profileId: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ProfilesGetResult {
  text: string;
  profileId: string;
  name: string;
  groupName?: string;
  default: boolean;
  open: boolean;
  createdAt: string;
  updatedAt: string;
  settings: Record<string, unknown>;
}

export interface ProfilesCreateArgs {
  name: string;
  /** Such as de-DE */
  language?: string;
  /** Its group, which is made if it is new. Empty: none */
  groupName?: string;
  /** Whether sessions_start takes it when given no other */
  default?: boolean;
  /** Objects merge, arrays replace and null removes: locale {language, accept_languages, timezone}, viewport {width, height}, user_agent, proxy {server, username, password, bypass}, tags, notes */
  patch?: Record<string, unknown>;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ProfilesCreateResult {
  text: string;
  profileId: string;
  name: string;
  groupName?: string;
  default: boolean;
  open: boolean;
  createdAt: string;
  updatedAt: string;
  settings: Record<string, unknown>;
}

export interface ProfilesUpdateArgs {
  /** A profile's id or name */
  profileId: string;
  name?: string;
  /** Its group, which is made if it is new. Empty: none */
  groupName?: string;
  /** Whether sessions_start takes it when given no other */
  default?: boolean;
  /** Objects merge, arrays replace and null removes: locale {language, accept_languages, timezone}, viewport {width, height}, user_agent, proxy {server, username, password, bypass}, tags, notes */
  patch?: Record<string, unknown>;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ProfilesUpdateResult {
  text: string;
  profileId: string;
  name: string;
  groupName?: string;
  default: boolean;
  open: boolean;
  createdAt: string;
  updatedAt: string;
  settings: Record<string, unknown>;
  updated: boolean;
}

export interface ProfilesDeleteArgs {
  /** A profile's id or name */
  profileId: string;
  /** Must be true */
  confirm?: boolean;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ProfilesDeleteResult {
  text: string;
  profileId: string;
  deleted: boolean;
}

export interface BrowserCookiesArgs {
  /** Omitted: list */
  action?: "list" | "set" | "clear" | "import";
  /** Only cookies of this name; or the one to set */
  name?: string;
  /** Only this host's and its subdomains'. To set: the host, after a dot to include subdomains */
  domain?: string;
  /** Only cookies that are sent to this address. To set: whose cookie it is; omitted, the page's */
  url?: string;
  /** To set one cookie, with name */
  value?: string;
  /** To set: [{name, value, domain or url, path, expires, httpOnly, secure, sameSite, partitionKey}] */
  cookies?: Record<string, unknown>[];
  /** To import: storage-state JSON, a JSON list of cookies, or Netscape cookies.txt */
  path?: string;
  /** Show values, which are otherwise left out */
  values?: boolean;
  /** Continues a reply that was cut */
  cursor?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface CookieInfo {
  name: string;
  value?: string;
  domain: string;
  hostOnly: boolean;
  path: string;
  expires: number;
  session: boolean;
  httpOnly: boolean;
  secure: boolean;
  sameSite?: string;
  partitionKey?: string;
}

export interface BrowserCookiesResult {
  text: string;
  cookies: CookieInfo[];
  count: number;
  expired?: string[];
  expiredCount?: number;
  notes?: string[];
  originCount?: number;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserStorageArgs {
  /** Omitted: list */
  action?: "list" | "get" | "set" | "clear";
  /** Omitted: local */
  area?: "local" | "session";
  /** The one item to get, set or clear. Omitted: all */
  key?: string;
  /** What to set */
  value?: string;
  /** Show values, which are otherwise left out */
  values?: boolean;
  /** The frame whose storage it is. Omitted: the page's */
  frameId?: string;
  /** Continues a reply that was cut */
  cursor?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ItemInfo {
  key: string;
  chars: number;
  value?: string;
}

export interface BrowserStorageResult {
  text: string;
  origin: string;
  area: string;
  items: ItemInfo[];
  count: number;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserStateArgs {
  action: "save" | "load";
  /** A file inside a file root */
  path: string;
  /** Replace the file if it exists */
  overwrite?: boolean;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserStateResult {
  text: string;
  path: string;
  cookieCount: number;
  expired?: string[];
  expiredCount?: number;
  notes?: string[];
  originCount?: number;
}

export interface ActionsConfirmArgs {
  /** From CONFIRMATION_REQUIRED. Omitted: list */
  confirmationId?: string;
  /** false drops the action. Omitted: true */
  approve?: boolean;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface PendingInfo {
  confirmationId: string;
  action: string;
  summary: string;
  sessionId?: string;
  sessionName?: string;
  expiresAt: string;
}

export interface ActionsConfirmResult {
  text: string;
  approved?: boolean;
  pending?: PendingInfo[];
}

export interface SkillsRecordArgs {
  /** Default: start, which drops an earlier recording */
  action?: "start" | "status" | "discard";
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface SkillsRecordResult {
  text: string;
  recording: boolean;
  stepCount: number;
}

export interface SkillsSaveArgs {
  name: string;
  description?: string;
  /** Each parameter's name, with the value that it had while recording */
  parameters?: Record<string, string>;
  /** Save this successful run of the agent, and not the session's recording */
  runId?: string;
  /** Also write the file here, inside a file root */
  path?: string;
  /** Replace a skill of this name, and the file */
  overwrite?: boolean;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ParameterInfo {
  description?: string;
  example?: string;
  default?: string;
  secret?: boolean;
}

export interface SkillsSaveResult {
  text: string;
  skillId: string;
  name: string;
  description?: string;
  parameters: Record<string, ParameterInfo>;
  stepCount: number;
  path: string;
  notes?: string[];
}

export interface SkillsListArgs {
  /** Continues a reply that was cut */
  cursor?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface SkillInfo {
  skillId: string;
  name: string;
  description?: string;
  parameters: Record<string, ParameterInfo>;
  stepCount: number;
  error?: string;
}

export interface SkillsListResult {
  text: string;
  skills: SkillInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface SkillsDescribeArgs {
  /** The skill's id or name */
  skillId: string;
  /** Continues a reply that was cut */
  cursor?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface FrameLikenessInfo {
  title?: string;
  path?: string;
}

export interface PositionInfo {
  number: number;
  of: number;
}

export interface LikenessInfo {
  role: string;
  name?: string;
  label?: string;
  placeholder?: string;
  test_id?: string;
  field?: string;
  row?: string[];
  place?: string[];
  section?: string;
  frame?: FrameLikenessInfo;
  position?: PositionInfo;
}

export interface RowInfo {
  has: string[];
  change?: number;
}

export interface ExpectInfo {
  path?: string;
  dialog?: string;
  shows?: string[];
  shows_all?: string[];
  changes?: boolean;
  requests?: string[];
  download?: boolean;
  row?: RowInfo;
  status?: number;
}

export interface ToleratesInfo {
  alerts?: string[];
  invalid?: string[];
  errors?: string[];
  requests?: string[];
}

export interface MaskInfo {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface BaselineInfo {
  path?: string;
  threshold?: number;
  mask?: (string | MaskInfo)[];
}

export interface StepInfo {
  tool: "browser_navigate" | "browser_click" | "browser_fill" | "browser_type" | "browser_press" | "browser_select" | "browser_check" | "browser_hover" | "browser_drag" | "browser_scroll" | "browser_mouse" | "browser_upload" | "browser_wait" | "browser_dialog" | "browser_evaluate" | "browser_emulate" | "browser_screenshot" | "browser_pdf" | "browser_download" | "browser_expect" | "browser_route" | "browser_read" | "browser_query" | "browser_snapshot" | "browser_info" | "browser_tabs";
  tab?: number;
  target?: LikenessInfo;
  to?: LikenessInfo;
  args?: Record<string, unknown>;
  expect?: ExpectInfo;
  tolerates?: ToleratesInfo;
  baseline?: BaselineInfo;
}

export interface SkillsDescribeResult {
  text: string;
  skillId: string;
  name: string;
  description?: string;
  parameters: Record<string, ParameterInfo>;
  stepCount: number;
  path: string;
  steps: StepInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface SkillsRunArgs {
  /** The skill's id or name */
  skillId?: string;
  /** A skill's file inside a file root, in place of skill_id */
  path?: string;
  /** The content of a skill's file, in place of skill_id */
  skill?: Record<string, unknown>;
  /** A value for each parameter */
  inputs?: Record<string, string>;
  /** Whether to wait for the end. Default: auto, which waits unless the run is long */
  mode?: "sync" | "async" | "auto";
  /** A session of yours to work in. Default: a temporary one of the run's own */
  sessionId?: string;
  /** A profile to work in */
  profileId?: string;
  /** false shows the run's own session in a window */
  headless?: boolean;
  /** Default: timeout_ms if given, else 30 minutes */
  timeLimitMs?: number;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ProgressInfo {
  doneSteps: number;
  totalSteps: number;
  message?: string;
}

export interface AnswerFieldInfo {
  name: string;
  label: string;
  type: "text" | "password";
}

export interface WaitingInfo {
  for: "confirmation" | "answer";
  summary: string;
  confirmationId?: string;
  questionId?: string;
  fields?: AnswerFieldInfo[];
}

export interface RunErrorInfo {
  code: "INVALID_PARAMETER" | "ELEMENT_NOT_FOUND" | "AMBIGUOUS_TARGET" | "STALE_REF" | "ELEMENT_COVERED" | "NOT_ACTIONABLE" | "DIALOG_OPEN" | "TIMEOUT" | "NAVIGATION_TIMEOUT" | "NAVIGATION_FAILED" | "EXECUTION_ERROR" | "RESULT_TOO_LARGE" | "PAGE_CRASHED" | "PAGE_NOT_VISIBLE" | "TAB_NOT_FOUND" | "BROWSER_NOT_FOUND" | "BROWSER_FAILED" | "SESSION_NOT_FOUND" | "SESSION_OWNED" | "PROFILE_NOT_FOUND" | "PROFILE_IN_USE" | "PATH_NOT_ALLOWED" | "FILE_EXISTS" | "BLOCKED_BY_POLICY" | "CONFIRMATION_REQUIRED" | "TRUST_LEVEL_NOT_ALLOWED" | "LIMIT_EXCEEDED" | "CANCELED" | "SKILL_NOT_FOUND" | "TEMPLATE_NOT_FOUND" | "RUN_NOT_FOUND" | "RUN_TIMEOUT" | "RUN_CANCELED" | "MODEL_FAILED" | "BUDGET_EXCEEDED" | "VERIFICATION_FAILED" | "UNAUTHORIZED" | "RUN_INTERRUPTED" | "STEP_FAILED" | "ARTIFACT_NOT_FOUND" | "EXPECTATION_FAILED";
  message: string;
  hint: string;
  outcome: "not_done" | "done" | "unknown";
  details?: Record<string, unknown>;
}

export interface ChangeInfo {
  seq: number;
  ts: string;
  type: string;
  message: string;
}

export interface SkillsRunResult {
  text: string;
  runId: string;
  kind: "skill" | "template" | "agent" | "task";
  name: string;
  status: "queued" | "running" | "succeeded" | "partial_success" | "failed" | "canceled";
  progress: ProgressInfo;
  createdAt: string;
  startedAt?: string;
  endedAt?: string;
  sessionId?: string;
  profileId?: string;
  changeCount: number;
  artifactIds: string[];
  filenames?: Record<string, string>;
  recorded?: boolean;
  waiting?: WaitingInfo;
  error?: RunErrorInfo;
  result?: Record<string, unknown>;
  changes: ChangeInfo[];
  nextOffset: number;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface SkillsDeleteArgs {
  /** The skill's id or name */
  skillId: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface SkillsDeleteResult {
  text: string;
  skillId: string;
  deleted: boolean;
}

export interface TemplatesListArgs {
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface TemplateInfo {
  templateId: string;
  description: string;
  inputSchema: Record<string, unknown>;
  exampleInputs: Record<string, unknown>;
  trustLevels: string[];
}

export interface TemplatesListResult {
  text: string;
  templates: TemplateInfo[];
}

export interface TemplatesRunArgs {
  templateId: string;
  /** As templates_list describes them */
  inputs?: Record<string, unknown>;
  /** Whether to wait for the end. Default: auto, which waits unless the run is long */
  mode?: "sync" | "async" | "auto";
  /** A session of yours to work in. Default: a temporary one of the run's own */
  sessionId?: string;
  /** A profile to work in */
  profileId?: string;
  /** false shows the run's own session in a window */
  headless?: boolean;
  /** Default: timeout_ms if given, else 30 minutes */
  timeLimitMs?: number;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface TemplatesRunResult {
  text: string;
  runId: string;
  kind: "skill" | "template" | "agent" | "task";
  name: string;
  status: "queued" | "running" | "succeeded" | "partial_success" | "failed" | "canceled";
  progress: ProgressInfo;
  createdAt: string;
  startedAt?: string;
  endedAt?: string;
  sessionId?: string;
  profileId?: string;
  changeCount: number;
  artifactIds: string[];
  filenames?: Record<string, string>;
  recorded?: boolean;
  waiting?: WaitingInfo;
  error?: RunErrorInfo;
  result?: Record<string, unknown>;
  changes: ChangeInfo[];
  nextOffset: number;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface LlmSpec {
  baseUrl?: string;
  apiKey?: string;
  model?: string;
  extraBody?: Record<string, unknown>;
}

export interface AgentRunArgs {
  task: string;
  /** An OpenAI-compatible API, in place of LLM_BASE_URL, LLM_API_KEY, LLM_MODEL and LLM_EXTRA_BODY */
  llm?: LlmSpec;
  /** The most replies of the model. Default: 40 */
  maxSteps?: number;
  /** Default: 200 */
  maxToolCalls?: number;
  /** Sent and received, in all. Default: 1000000 */
  maxTokens?: number;
  /** Whether it may ask the person. Default: true */
  allowHumanInput?: boolean;
  /** Whether to wait for the end. Default: auto, which waits unless the run is long */
  mode?: "sync" | "async" | "auto";
  /** A session of yours to work in. Default: a temporary one of the run's own */
  sessionId?: string;
  /** A profile to work in */
  profileId?: string;
  /** false shows the run's own session in a window */
  headless?: boolean;
  /** Default: timeout_ms if given, else 30 minutes */
  timeLimitMs?: number;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface AgentRunResult {
  text: string;
  runId: string;
  kind: "skill" | "template" | "agent" | "task";
  name: string;
  status: "queued" | "running" | "succeeded" | "partial_success" | "failed" | "canceled";
  progress: ProgressInfo;
  createdAt: string;
  startedAt?: string;
  endedAt?: string;
  sessionId?: string;
  profileId?: string;
  changeCount: number;
  artifactIds: string[];
  filenames?: Record<string, string>;
  recorded?: boolean;
  waiting?: WaitingInfo;
  error?: RunErrorInfo;
  result?: Record<string, unknown>;
  changes: ChangeInfo[];
  nextOffset: number;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface ConstraintsSpec {
  /** Default: timeout_ms if given, else 30 minutes */
  maxDurationMs?: number;
  /** The most replies of the model. Default: 40 */
  maxSteps?: number;
  /** Whether it may ask the person. Default: true */
  allowHumanInput?: boolean;
}

export interface BudgetSpec {
  /** Repairs of the result. Default: 2 */
  maxRetries?: number;
  /** Default: 200 */
  maxToolCalls?: number;
  /** Sent and received, in all. Default: 1000000 */
  maxTokens?: number;
}

export interface TasksSubmitArgs {
  goal: string;
  inputs?: Record<string, unknown>;
  /** A JSON Schema for the result */
  outputSchema?: Record<string, unknown>;
  constraints?: ConstraintsSpec;
  budget?: BudgetSpec;
  /** An OpenAI-compatible API, in place of LLM_BASE_URL, LLM_API_KEY, LLM_MODEL and LLM_EXTRA_BODY */
  llm?: LlmSpec;
  /** Whether to wait for the end. Default: auto, which waits unless the run is long */
  mode?: "sync" | "async" | "auto";
  /** A session of yours to work in. Default: a temporary one of the run's own */
  sessionId?: string;
  /** A profile to work in */
  profileId?: string;
  /** false shows the run's own session in a window */
  headless?: boolean;
  /** Default: timeout_ms if given, else 30 minutes */
  timeLimitMs?: number;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface TasksSubmitResult {
  text: string;
  runId: string;
  kind: "skill" | "template" | "agent" | "task";
  name: string;
  status: "queued" | "running" | "succeeded" | "partial_success" | "failed" | "canceled";
  progress: ProgressInfo;
  createdAt: string;
  startedAt?: string;
  endedAt?: string;
  sessionId?: string;
  profileId?: string;
  changeCount: number;
  artifactIds: string[];
  filenames?: Record<string, string>;
  recorded?: boolean;
  waiting?: WaitingInfo;
  error?: RunErrorInfo;
  result?: Record<string, unknown>;
  changes: ChangeInfo[];
  nextOffset: number;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface RunsAnswerArgs {
  runId: string;
  /** A value for each of the question's fields. With none, the question is skipped */
  answers: Record<string, string>;
  /** Makes sure that it is this question that is answered */
  questionId?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface RunsAnswerResult {
  text: string;
  runId: string;
  answered: boolean;
}

export interface RunsGetArgs {
  /** The run's id */
  runId: string;
  /** Wait this long for it to end or to need a person, or with offset for any change */
  waitMs?: number;
  /** Give the changes after this one, oldest first */
  offset?: number;
  /** For a batch: only how each page went, failures first */
  outline?: boolean;
  /** Also give the arguments of a run that did not succeed, without their secrets */
  request?: boolean;
  /** Continues a reply that was cut */
  cursor?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface RunsGetResult {
  text: string;
  runId: string;
  kind: "skill" | "template" | "agent" | "task";
  name: string;
  status: "queued" | "running" | "succeeded" | "partial_success" | "failed" | "canceled";
  progress: ProgressInfo;
  createdAt: string;
  startedAt?: string;
  endedAt?: string;
  sessionId?: string;
  profileId?: string;
  changeCount: number;
  artifactIds: string[];
  filenames?: Record<string, string>;
  recorded?: boolean;
  waiting?: WaitingInfo;
  error?: RunErrorInfo;
  result?: Record<string, unknown>;
  changes: ChangeInfo[];
  nextOffset: number;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
  request?: Record<string, unknown>;
}

export interface RunsListArgs {
  status?: "queued" | "running" | "succeeded" | "partial_success" | "failed" | "canceled";
  kind?: "skill" | "template" | "agent" | "task";
  skillId?: string;
  templateId?: string;
  /** Default: 50 */
  limit?: number;
  /** How many to skip */
  offset?: number;
  /** Continues a reply that was cut */
  cursor?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface RunInfo {
  runId: string;
  kind: "skill" | "template" | "agent" | "task";
  name: string;
  status: "queued" | "running" | "succeeded" | "partial_success" | "failed" | "canceled";
  progress: ProgressInfo;
  createdAt: string;
  startedAt?: string;
  endedAt?: string;
  sessionId?: string;
  profileId?: string;
  changeCount: number;
  artifactIds: string[];
  filenames?: Record<string, string>;
  recorded?: boolean;
  waiting?: WaitingInfo;
  error?: RunErrorInfo;
}

export interface RunsListResult {
  text: string;
  runs: RunInfo[];
  total: number;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface RunsCancelArgs {
  /** The run's id */
  runId: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface RunsCancelResult {
  text: string;
  runId: string;
  kind: "skill" | "template" | "agent" | "task";
  name: string;
  status: "queued" | "running" | "succeeded" | "partial_success" | "failed" | "canceled";
  progress: ProgressInfo;
  createdAt: string;
  startedAt?: string;
  endedAt?: string;
  sessionId?: string;
  profileId?: string;
  changeCount: number;
  artifactIds: string[];
  filenames?: Record<string, string>;
  recorded?: boolean;
  waiting?: WaitingInfo;
  error?: RunErrorInfo;
  result?: Record<string, unknown>;
  changes: ChangeInfo[];
  nextOffset: number;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface ArtifactsGetArgs {
  artifactId: string;
  /** In bytes. Pass nextOffset to go on */
  offset?: number;
  /** The most bytes. Default: what fits max_chars */
  limit?: number;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ArtifactsGetResult {
  text: string;
  artifactId: string;
  filename: string;
  mimeType: string;
  encoding: "utf8" | "base64";
  totalSize: number;
  offset: number;
  length: number;
  nextOffset: number;
  complete: boolean;
  data: string;
  expiresAt: string;
}

export interface BrowserExpectArgs {
  /** A whole message of the target or the page, in any case. {{*}} is any words, and {{#}} a figure */
  text?: string;
  /** Let text be only some words of a message */
  contains?: boolean;
  /** A field's exact value */
  value?: string;
  state?: "visible" | "hidden" | "enabled" | "disabled" | "checked" | "unchecked" | "attached" | "detached";
  /** How many visible elements match */
  count?: number;
  /** The whole address or its path, with * for anything */
  url?: string;
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserExpectResult {
  text: string;
  expected: string;
}

export interface BrowserAuditArgs {
  /** Continues a reply that was cut */
  cursor?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface CaseInfo {
  ref?: string;
  text: string;
}

export interface FindingInfo {
  kind: string;
  what: string;
  count: number;
  cases: CaseInfo[];
}

export interface VitalsInfo {
  lcpMs?: number;
  cls: number;
  inpMs?: number;
}

export interface BrowserAuditResult {
  text: string;
  findings: FindingInfo[];
  vitals: VitalsInfo;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserPageToolsArgs {
  /** Continues a reply that was cut */
  cursor?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface ToolInfo {
  name: string;
  description: string;
  inputSchema: string;
  frameId: string;
  origin: string;
}

export interface BrowserPageToolsResult {
  text: string;
  tools: ToolInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserPageCallArgs {
  name: string;
  /** As the tool's schema has it */
  input?: Record<string, unknown>;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserPageCallResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserVideoArgs {
  action: "start" | "stop";
  /** For stop. Default: a new file in the artifact folder */
  path?: string;
  overwrite?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserVideoResult {
  text: string;
  artifactId?: string;
  path?: string;
  bytes?: number;
}

export interface BrowserTraceArgs {
  action: "start" | "stop";
  /** For stop. Default: a new file in the artifact folder */
  path?: string;
  overwrite?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserTraceResult {
  text: string;
  artifactId?: string;
  path?: string;
  bytes?: number;
}

export interface BrowserStylesArgs {
  /** Such as font-size. Default: the usual few */
  properties?: string[];
  /** An element's ref, such as e12 */
  ref?: string;
  /** CSS, XPath or a Playwright locator */
  selector?: string;
  /** The words that a person sees on it */
  by?: string | BySpec;
  /** Where the target is: its row's text, a heading or a ref */
  row?: string;
  /** The one frame to look in. Omitted: every frame */
  frameId?: string;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface PropertieInfo {
  name: string;
  value: string;
  selector?: string;
  declared?: string;
  place?: string;
  inherited?: boolean;
}

export interface BrowserStylesResult {
  text: string;
  ref: string;
  box: BoundsInfo;
  properties: PropertieInfo[];
  hidden?: string;
}

export interface BrowserEachArgs {
  /** Text in the rows, or one's ref for all */
  rows: string;
  /** Words; a|b for either */
  search?: string;
  /** Taken in each */
  steps?: (string | StepSpec)[];
  /** What to click */
  open?: string;
  resume?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface MatchedInfo {
  row: string;
  ref?: string;
  page: number;
  lines: string[];
}

export interface ProblemInfo {
  row: string;
  ref?: string;
  page: number;
  opened: boolean;
  reason: string;
}

export interface BrowserEachResult {
  text: string;
  total: number;
  opened: number;
  complete: boolean;
  matched: MatchedInfo[];
  problems: ProblemInfo[];
}

export interface BrowserRunArgs {
  script: string;
  /** Continues a reply that was cut */
  cursor?: string;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface WriteInfo {
  request: string;
  count: number;
  failed: boolean;
}

export interface BrowserRunResult {
  text: string;
  value?: unknown;
  log: string[];
  writes: WriteInfo[];
  diff?: DiffInfo;
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

export interface BrowserVetArgs {
  /** next waits for new requests, for up to half of the call's deadline */
  action: "start" | "next" | "answer" | "stop";
  /** The vetter's. A request must pass all of them */
  name: string;
  /** For answer: the requests to send */
  allow?: number[];
  /** For answer: the requests to fail */
  refuse?: number[];
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserVetRequestInfo {
  id: number;
  url: string;
  kind: "page" | "frame" | "resource";
}

export interface BrowserVetResult {
  text: string;
  requests: BrowserVetRequestInfo[];
}

export interface BrowserMouseArgs {
  x: number;
  y: number;
  dx?: number;
  dy?: number;
  /** What to await before observing the page again, or "none" */
  wait?: "none" | WaitSpec;
  /** Do not look at the page afterwards */
  quiet?: boolean;
  /** Number, name or targetId. Omitted: active */
  tab?: string;
  /** The session. Omitted: the default one */
  sessionId?: string;
  /** The call's deadline */
  timeoutMs?: number;
  /** The budget for the text and each list or value */
  maxChars?: number;
  /** Repeating a call with the same id acts no second time */
  requestId?: string;
  /** How much the reply says. full names handlers, and gives logged objects whole */
  detail?: "brief" | "normal" | "full" | "whole";
}

export interface BrowserMouseResult {
  text: string;
  action: string;
  summary: string;
  target?: TargetInfo;
  before: PlaceInfo;
  after: PlaceInfo;
  diff: DiffInfo;
  elements: ElementInfo[];
  settled: boolean;
  value?: string | boolean | string[];
  navigation?: NavigationInfo;
  requests?: RequestInfo[];
  dialog?: DialogInfo;
  newTabs?: NewTabInfo[];
  downloads?: DownloadInfo[];
  fileChooser?: boolean;
  closed?: boolean;
  pageErrors?: string[];
  chain?: string;
  notices?: string[];
  pending?: string[];
  nextActions?: NextActionInfo[];
  truncated: boolean;
  hasMore: boolean;
  nextCursor?: string;
}

const SPELLINGS: Record<string, Spelling> = {
  browser_navigate: {"waitUntil":["wait_until"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_snapshot: {"viewportOnly":["viewport_only"],"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_read: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_query: {"includeHtml":["include_html"],"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_click: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_fill: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_type: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_fill_form: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_press: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_select: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_hover: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_drag: {"toRef":["to_ref"],"toSelector":["to_selector"],"toRow":["to_row"],"toX":["to_x"],"toY":["to_y"],"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_scroll: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_upload: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_wait: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_evaluate: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_screenshot: {"fullPage":["full_page"],"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_tabs: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_dialog: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_batch: {"steps":["steps",{"stopOnError":["stop_on_error"]}],"stopOnError":["stop_on_error"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_check: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_console: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_network: {"urlPattern":["url_pattern"],"includeHeaders":["include_headers"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_route: {"urlPattern":["url_pattern"],"contentType":["content_type"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_events: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_frames: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_info: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_download: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_downloads: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_pdf: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_emulate: {"colorScheme":["color_scheme"],"reducedMotion":["reduced_motion"],"userAgent":["user_agent"],"headerOrigins":["header_origins"],"cpuSlowdown":["cpu_slowdown"],"initScript":["init_script"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_cdp: {"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  requests_status: {"requestId":["request_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"]},
  runtime_info: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  sessions_start: {"profileId":["profile_id"],"connectHeaders":["connect_headers"],"allowedDomains":["allowed_domains"],"blockedDomains":["blocked_domains"],"idleMs":["idle_ms"],"sandbox":["sandbox",{"memoryMb":["memory_mb"]}],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  sessions_list: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  sessions_attach: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  sessions_detach: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  sessions_close: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  profiles_list: {"groupName":["group_name"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  profiles_get: {"profileId":["profile_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  profiles_create: {"groupName":["group_name"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  profiles_update: {"profileId":["profile_id"],"groupName":["group_name"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  profiles_delete: {"profileId":["profile_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_cookies: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_storage: {"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_state: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  actions_confirm: {"confirmationId":["confirmation_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  skills_record: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  skills_save: {"runId":["run_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  skills_list: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  skills_describe: {"skillId":["skill_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  skills_run: {"skillId":["skill_id"],"sessionId":["session_id"],"profileId":["profile_id"],"timeLimitMs":["time_limit_ms"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  skills_delete: {"skillId":["skill_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  templates_list: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  templates_run: {"templateId":["template_id"],"sessionId":["session_id"],"profileId":["profile_id"],"timeLimitMs":["time_limit_ms"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  agent_run: {"llm":["llm",{"baseUrl":["base_url"],"apiKey":["api_key"],"extraBody":["extra_body"]}],"maxSteps":["max_steps"],"maxToolCalls":["max_tool_calls"],"maxTokens":["max_tokens"],"allowHumanInput":["allow_human_input"],"sessionId":["session_id"],"profileId":["profile_id"],"timeLimitMs":["time_limit_ms"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  tasks_submit: {"outputSchema":["output_schema"],"constraints":["constraints",{"maxDurationMs":["max_duration_ms"],"maxSteps":["max_steps"],"allowHumanInput":["allow_human_input"]}],"budget":["budget",{"maxRetries":["max_retries"],"maxToolCalls":["max_tool_calls"],"maxTokens":["max_tokens"]}],"llm":["llm",{"baseUrl":["base_url"],"apiKey":["api_key"],"extraBody":["extra_body"]}],"sessionId":["session_id"],"profileId":["profile_id"],"timeLimitMs":["time_limit_ms"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  runs_answer: {"runId":["run_id"],"questionId":["question_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  runs_get: {"runId":["run_id"],"waitMs":["wait_ms"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  runs_list: {"skillId":["skill_id"],"templateId":["template_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  runs_cancel: {"runId":["run_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  artifacts_get: {"artifactId":["artifact_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_expect: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_audit: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_page_tools: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_page_call: {"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_video: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_trace: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_styles: {"by":["by",{"testId":["test_id"]}],"frameId":["frame_id"],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_each: {"steps":["steps",{"stopOnError":["stop_on_error"]}],"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_run: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_vet: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
  browser_mouse: {"sessionId":["session_id"],"timeoutMs":["timeout_ms"],"maxChars":["max_chars"],"requestId":["request_id"]},
};

/** A tool's arguments under the names that `call` takes. */
export const onWire = (tool: string, args: object): object => respelt(args, SPELLINGS[tool]) as object;

const whole = (args: { detail?: string; cursor?: string }): object => ({ ...args, detail: args.detail ?? "whole" });

/** A method for each tool. */
export abstract class Tools {
  /** Calls any tool by its name, with its raw arguments. */
  abstract call<T = Record<string, unknown>>(name: string, args?: object, options?: CallOptions): Promise<T>;

  /** What a page's relative addresses start from. */
  baseURL: string | undefined;

  /** Names files that the program itself wants to upload, and gives their paths as axle takes them. */
  offer(paths: string[]): string[] {
    return paths;
  }

  /** Open a URL, or go back, forward or reload. Answers with the page's snapshot. An unknown tab name opens a tab. */
  browserNavigate(args: BrowserNavigateArgs = {}, options?: CallOptions): Promise<BrowserNavigateResult> {
    return this.call("browser_navigate", onWire("browser_navigate", args), options);
  }

  /** Show the page as an accessibility tree with refs. A target scopes it; a heading's ref starts it there. Rarely needed after an action, whose reply says what changed. */
  browserSnapshot(args: BrowserSnapshotArgs = {}, options?: CallOptions): Promise<BrowserSnapshotResult> {
    return this.call("browser_snapshot", onWire("browser_snapshot", whole(args)), options);
  }

  /** Read a page, element, heading's section or PDF. */
  browserRead(args: BrowserReadArgs = {}, options?: CallOptions): Promise<BrowserReadResult> {
    return this.call("browser_read", onWire("browser_read", whole(args)), options);
  }

  /** Find elements by fuzzy search of the whole page, or by selector. Also extracts text and attributes. */
  browserQuery(args: BrowserQueryArgs = {}, options?: CallOptions): Promise<BrowserQueryResult> {
    return this.call("browser_query", onWire("browser_query", whole(args)), options);
  }

  /** Click an element, or the point x, y. Waits for its effects and says what changed. */
  browserClick(args: BrowserClickArgs = {}, options?: CallOptions): Promise<BrowserClickResult> {
    return this.call("browser_click", onWire("browser_click", args), options);
  }

  /** Replace the value of a field, editor, list or box. Fails if it does not take. */
  browserFill(args: BrowserFillArgs, options?: CallOptions): Promise<BrowserFillResult> {
    return this.call("browser_fill", onWire("browser_fill", args), options);
  }

  /** Type key by key, after what is there, in an element or at the focus. For autocompletes, masks and terminals. */
  browserType(args: BrowserTypeArgs, options?: CallOptions): Promise<BrowserTypeResult> {
    return this.call("browser_type", onWire("browser_type", args), options);
  }

  /** Set several fields at once: text, check boxes (true or false), radio buttons and selects. name is a field's name, id, placeholder or label. Submits only if every field took. */
  browserFillForm(args: BrowserFillFormArgs, options?: CallOptions): Promise<BrowserFillFormResult> {
    return this.call("browser_fill_form", onWire("browser_fill_form", args), options);
  }

  /** Press a key or chord, such as Enter, ArrowDown or Control+a, on an element or at the focus. */
  browserPress(args: BrowserPressArgs, options?: CallOptions): Promise<BrowserPressResult> {
    return this.call("browser_press", onWire("browser_press", args), options);
  }

  /** Choose by label or value in a list, radio group, menu or tree, or select a passage of text. */
  browserSelect(args: BrowserSelectArgs = {}, options?: CallOptions): Promise<BrowserSelectResult> {
    return this.call("browser_select", onWire("browser_select", args), options);
  }

  /** Rest the pointer on an element, to open its menu or tooltip. */
  browserHover(args: BrowserHoverArgs = {}, options?: CallOptions): Promise<BrowserHoverResult> {
    return this.call("browser_hover", onWire("browser_hover", args), options);
  }

  /** Drag an element or the point x, y: onto another, to to_x, to_y, or by dx, dy. */
  browserDrag(args: BrowserDragArgs = {}, options?: CallOptions): Promise<BrowserDragResult> {
    return this.call("browser_drag", onWire("browser_drag", args), options);
  }

  /** Scroll the page or a target's pane by dx, dy pixels, to an end, or until a text appears. A target alone comes into view. */
  browserScroll(args: BrowserScrollArgs = {}, options?: CallOptions): Promise<BrowserScrollResult> {
    return this.call("browser_scroll", onWire("browser_scroll", args), options);
  }

  /** Give files or a folder to a file input, its button, or the chooser that is open. */
  browserUpload(args: BrowserUploadArgs, options?: CallOptions): Promise<BrowserUploadResult> {
    return this.call("browser_upload", onWire("browser_upload", args), options);
  }

  /** Wait for an element's state, a text, a URL, a load state or an expression, then say what changed. Actions already wait for what they cause. */
  browserWait(args: BrowserWaitArgs = {}, options?: CallOptions): Promise<BrowserWaitResult> {
    return this.call("browser_wait", onWire("browser_wait", args), options);
  }

  /** Run JavaScript once in the page and return its value. */
  browserEvaluate(args: BrowserEvaluateArgs | { cursor: string }, options?: CallOptions): Promise<BrowserEvaluateResult> {
    return this.call("browser_evaluate", onWire("browser_evaluate", args), options);
  }

  /** Take a picture of the viewport, page or an element. Viewport pixels are click coordinates. */
  browserScreenshot(args: BrowserScreenshotArgs = {}, options?: CallOptions): Promise<BrowserScreenshotResult> {
    return this.call("browser_screenshot", onWire("browser_screenshot", args), options);
  }

  /** List, open, switch to or close tabs. existing lists a connected browser's own, to switch to. */
  browserTabs(args: BrowserTabsArgs = {}, options?: CallOptions): Promise<BrowserTabsResult> {
    return this.call("browser_tabs", onWire("browser_tabs", args), options);
  }

  /** Answer the open alert, confirm, prompt or leave-page dialog. confirm also says yes to a drawn one, if any is open. */
  browserDialog(args: BrowserDialogArgs, options?: CallOptions): Promise<BrowserDialogResult> {
    return this.call("browser_dialog", onWire("browser_dialog", args), options);
  }

  /** Run steps in order, with one reply. A step is a command, as in: fill Name "Ann Reed" Country Norway, or: click Remove --in Ann */
  browserBatch(args: BrowserBatchArgs, options?: CallOptions): Promise<BrowserBatchResult> {
    return this.call("browser_batch", onWire("browser_batch", args), options);
  }

  /** Set a check box, radio button or switch, clicking only if it is not in that state already. */
  browserCheck(args: BrowserCheckArgs = {}, options?: CallOptions): Promise<BrowserCheckResult> {
    return this.call("browser_check", onWire("browser_check", args), options);
  }

  /** List console messages and uncaught errors at their source lines, and Chrome's CORS, CSP and cookie issues. */
  browserConsole(args: BrowserConsoleArgs = {}, options?: CallOptions): Promise<BrowserConsoleResult> {
    return this.call("browser_console", onWire("browser_console", whole(args)), options);
  }

  /** List requests and WebSocket messages, newest first, or show one whole. Credentials are masked. */
  browserNetwork(args: BrowserNetworkArgs = {}, options?: CallOptions): Promise<BrowserNetworkResult> {
    return this.call("browser_network", onWire("browser_network", whole(args)), options);
  }

  /** Block or mock requests in every tab and frame of the session. The newest matching route decides. */
  browserRoute(args: BrowserRouteArgs = {}, options?: CallOptions): Promise<BrowserRouteResult> {
    return this.call("browser_route", onWire("browser_route", whole(args)), options);
  }

  /** List what has happened in the session, oldest first: navigations, actions, dialogs, tabs and downloads. */
  browserEvents(args: BrowserEventsArgs = {}, options?: CallOptions): Promise<BrowserEventsResult> {
    return this.call("browser_events", onWire("browser_events", whole(args)), options);
  }

  /** List the tab's frames, or with a target those of one iframe, with the ids that frame_id takes. */
  browserFrames(args: BrowserFramesArgs = {}, options?: CallOptions): Promise<BrowserFramesResult> {
    return this.call("browser_frames", onWire("browser_frames", whole(args)), options);
  }

  /** Report the page's metadata, sizes, timing, counts of elements, and its first links and images. */
  browserInfo(args: BrowserInfoArgs = {}, options?: CallOptions): Promise<BrowserInfoResult> {
    return this.call("browser_info", onWire("browser_info", whole(args)), options);
  }

  /** Click a target or fetch a URL, and wait until the file has been saved. */
  browserDownload(args: BrowserDownloadArgs = {}, options?: CallOptions): Promise<BrowserDownloadResult> {
    return this.call("browser_download", onWire("browser_download", args), options);
  }

  /** List the session's downloads, newest first. */
  browserDownloads(args: BrowserDownloadsArgs = {}, options?: CallOptions): Promise<BrowserDownloadsResult> {
    return this.call("browser_downloads", onWire("browser_downloads", whole(args)), options);
  }

  /** Print the page to a PDF file. */
  browserPdf(args: BrowserPdfArgs = {}, options?: CallOptions): Promise<BrowserPdfResult> {
    return this.call("browser_pdf", onWire("browser_pdf", args), options);
  }

  /** Set a device, network, login or permissions for every tab of the session. Settings add up. */
  browserEmulate(args: BrowserEmulateArgs = {}, options?: CallOptions): Promise<BrowserEmulateResult> {
    return this.call("browser_emulate", onWire("browser_emulate", args), options);
  }

  /** Send one raw Chrome DevTools Protocol command. Its paths are held to the file roots. */
  browserCdp(args: BrowserCdpArgs | { cursor: string }, options?: CallOptions): Promise<BrowserCdpResult> {
    return this.call("browser_cdp", onWire("browser_cdp", whole(args)), options);
  }

  /** Say what became of a call that carried a request_id, without repeating it. */
  requestsStatus(args: RequestsStatusArgs, options?: CallOptions): Promise<RequestsStatusResult> {
    return this.call("requests_status", onWire("requests_status", args), options);
  }

  /** Report axle's version, limits, trust level and folders. It starts no browser. */
  runtimeInfo(args: RuntimeInfoArgs = {}, options?: CallOptions): Promise<RuntimeInfoResult> {
    return this.call("runtime_info", onWire("runtime_info", args), options);
  }

  /** Start a session: on a profile, temporary, or in a running browser. Given none of these, it takes the default profile. */
  sessionsStart(args: SessionsStartArgs = {}, options?: CallOptions): Promise<SessionsStartResult> {
    return this.call("sessions_start", onWire("sessions_start", args), options);
  }

  /** List the open sessions, and who controls each. */
  sessionsList(args: SessionsListArgs = {}, options?: CallOptions): Promise<SessionsListResult> {
    return this.call("sessions_list", onWire("sessions_list", whole(args)), options);
  }

  /** Take control of a detached session, with its tabs and refs. */
  sessionsAttach(args: SessionsAttachArgs, options?: CallOptions): Promise<SessionsAttachResult> {
    return this.call("sessions_attach", onWire("sessions_attach", args), options);
  }

  /** Give up control of a session. It keeps its window, tabs and refs, for another client of the host to attach. */
  sessionsDetach(args: SessionsDetachArgs = {}, options?: CallOptions): Promise<SessionsDetachResult> {
    return this.call("sessions_detach", onWire("sessions_detach", args), options);
  }

  /** Close a session and its tabs. A profile keeps its logins. */
  sessionsClose(args: SessionsCloseArgs = {}, options?: CallOptions): Promise<SessionsCloseResult> {
    return this.call("sessions_close", onWire("sessions_close", args), options);
  }

  /** List the saved profiles and their groups. */
  profilesList(args: ProfilesListArgs = {}, options?: CallOptions): Promise<ProfilesListResult> {
    return this.call("profiles_list", onWire("profiles_list", whole(args)), options);
  }

  /** Show a profile's settings. A proxy's credentials are never shown. */
  profilesGet(args: ProfilesGetArgs, options?: CallOptions): Promise<ProfilesGetResult> {
    return this.call("profiles_get", onWire("profiles_get", args), options);
  }

  /** Make a profile, which keeps logins and settings between sessions. It starts no browser. */
  profilesCreate(args: ProfilesCreateArgs, options?: CallOptions): Promise<ProfilesCreateResult> {
    return this.call("profiles_create", onWire("profiles_create", args), options);
  }

  /** Change a closed profile's name, group or settings, or mark it as the default. */
  profilesUpdate(args: ProfilesUpdateArgs, options?: CallOptions): Promise<ProfilesUpdateResult> {
    return this.call("profiles_update", onWire("profiles_update", args), options);
  }

  /** Delete a closed profile for good, with its logins. */
  profilesDelete(args: ProfilesDeleteArgs, options?: CallOptions): Promise<ProfilesDeleteResult> {
    return this.call("profiles_delete", onWire("profiles_delete", args), options);
  }

  /** List, set or clear the session's cookies, or import a file of them. Values are shown only on request. */
  browserCookies(args: BrowserCookiesArgs = {}, options?: CallOptions): Promise<BrowserCookiesResult> {
    return this.call("browser_cookies", onWire("browser_cookies", whole(args)), options);
  }

  /** List, get, set or clear a page's local or session storage. Values are shown only on request. */
  browserStorage(args: BrowserStorageArgs = {}, options?: CallOptions): Promise<BrowserStorageResult> {
    return this.call("browser_storage", onWire("browser_storage", whole(args)), options);
  }

  /** Save the session's cookies, web storage and IndexedDB to a storage-state file, or load them from one. */
  browserState(args: BrowserStateArgs, options?: CallOptions): Promise<BrowserStateResult> {
    return this.call("browser_state", onWire("browser_state", args), options);
  }

  /** Finish or drop an action that the policy is holding, or list those that it holds. By default an MCP client may drop one but not approve it. */
  actionsConfirm(args: ActionsConfirmArgs = {}, options?: CallOptions): Promise<ActionsConfirmResult> {
    return this.call("actions_confirm", onWire("actions_confirm", args), options);
  }

  /** Start recording the session's actions, for skills_save to keep. */
  skillsRecord(args: SkillsRecordArgs = {}, options?: CallOptions): Promise<SkillsRecordResult> {
    return this.call("skills_record", onWire("skills_record", args), options);
  }

  /** End the recording and save it as a skill. Passwords become parameters, and are never stored. */
  skillsSave(args: SkillsSaveArgs, options?: CallOptions): Promise<SkillsSaveResult> {
    return this.call("skills_save", onWire("skills_save", args), options);
  }

  /** List the saved skills, with their inputs. */
  skillsList(args: SkillsListArgs = {}, options?: CallOptions): Promise<SkillsListResult> {
    return this.call("skills_list", onWire("skills_list", whole(args)), options);
  }

  /** Show a skill's inputs and steps. */
  skillsDescribe(args: SkillsDescribeArgs | { cursor: string }, options?: CallOptions): Promise<SkillsDescribeResult> {
    return this.call("skills_describe", onWire("skills_describe", whole(args)), options);
  }

  /** Replay a skill, with no model. It checks each step, and stops rather than guess. */
  skillsRun(args: SkillsRunArgs = {}, options?: CallOptions): Promise<SkillsRunResult> {
    return this.call("skills_run", onWire("skills_run", whole(args)), options);
  }

  /** Delete a saved skill. */
  skillsDelete(args: SkillsDeleteArgs, options?: CallOptions): Promise<SkillsDeleteResult> {
    return this.call("skills_delete", onWire("skills_delete", args), options);
  }

  /** List the templates, which do common work with no model, with the inputs of each. */
  templatesList(args: TemplatesListArgs = {}, options?: CallOptions): Promise<TemplatesListResult> {
    return this.call("templates_list", onWire("templates_list", args), options);
  }

  /** Run a template. Bad inputs are refused before anything starts. */
  templatesRun(args: TemplatesRunArgs, options?: CallOptions): Promise<TemplatesRunResult> {
    return this.call("templates_run", onWire("templates_run", whole(args)), options);
  }

  /** Have the built-in agent do a task, with a model and under the same policy. */
  agentRun(args: AgentRunArgs, options?: CallOptions): Promise<AgentRunResult> {
    return this.call("agent_run", onWire("agent_run", whole(args)), options);
  }

  /** Do a task by a saved skill or a template if one fits, and else by the agent. The result is checked against a schema. */
  tasksSubmit(args: TasksSubmitArgs, options?: CallOptions): Promise<TasksSubmitResult> {
    return this.call("tasks_submit", onWire("tasks_submit", whole(args)), options);
  }

  /** Answer the question that a run waits on. A password goes to the page, and never to the model. */
  runsAnswer(args: RunsAnswerArgs, options?: CallOptions): Promise<RunsAnswerResult> {
    return this.call("runs_answer", onWire("runs_answer", args), options);
  }

  /** Say how a run is going, what has changed since you last asked, and at its end its result. */
  runsGet(args: RunsGetArgs | { cursor: string }, options?: CallOptions): Promise<RunsGetResult> {
    return this.call("runs_get", onWire("runs_get", whole(args)), options);
  }

  /** List runs, newest first. */
  runsList(args: RunsListArgs = {}, options?: CallOptions): Promise<RunsListResult> {
    return this.call("runs_list", onWire("runs_list", whole(args)), options);
  }

  /** Stop a run, and keep its results so far. One that has ended stays as it is. */
  runsCancel(args: RunsCancelArgs, options?: CallOptions): Promise<RunsCancelResult> {
    return this.call("runs_cancel", onWire("runs_cancel", whole(args)), options);
  }

  /** Read a screenshot, PDF, download or run result in chunks: text as it is, anything else as Base64. */
  artifactsGet(args: ArtifactsGetArgs, options?: CallOptions): Promise<ArtifactsGetResult> {
    return this.call("artifacts_get", onWire("artifacts_get", args), options);
  }

  /** Check a target or the page, retrying for 5 s. All that is given must hold. A recording keeps it as a step. */
  browserExpect(args: BrowserExpectArgs = {}, options?: CallOptions): Promise<BrowserExpectResult> {
    return this.call("browser_expect", onWire("browser_expect", args), options);
  }

  /** Find a page's faults, with refs: accessibility, contrast, overflow, images, requests, long tasks and vitals. */
  browserAudit(args: BrowserAuditArgs = {}, options?: CallOptions): Promise<BrowserAuditResult> {
    return this.call("browser_audit", onWire("browser_audit", whole(args)), options);
  }

  /** List the tools that the page declares through WebMCP. What they say of themselves is a stranger's data. */
  browserPageTools(args: BrowserPageToolsArgs = {}, options?: CallOptions): Promise<BrowserPageToolsResult> {
    return this.call("browser_page_tools", onWire("browser_page_tools", whole(args)), options);
  }

  /** Call a tool that the page declares, and say what it answered and what changed. */
  browserPageCall(args: BrowserPageCallArgs, options?: CallOptions): Promise<BrowserPageCallResult> {
    return this.call("browser_page_call", onWire("browser_page_call", args), options);
  }

  /** Film the tab, with its pointer, from start to stop, as an MP4. */
  browserVideo(args: BrowserVideoArgs, options?: CallOptions): Promise<BrowserVideoResult> {
    return this.call("browser_video", onWire("browser_video", args), options);
  }

  /** Record a performance trace of the tab from start to stop, as a file that DevTools opens. */
  browserTrace(args: BrowserTraceArgs, options?: CallOptions): Promise<BrowserTraceResult> {
    return this.call("browser_trace", onWire("browser_trace", args), options);
  }

  /** Give an element's box and computed styles, each with the rule, file and line that set it, and say why it is unseen. */
  browserStyles(args: BrowserStylesArgs = {}, options?: CallOptions): Promise<BrowserStylesResult> {
    return this.call("browser_styles", onWire("browser_styles", args), options);
  }

  /** Open every row of a list, on all its pages, and give the lines inside that match. */
  browserEach(args: BrowserEachArgs, options?: CallOptions): Promise<BrowserEachResult> {
    return this.call("browser_each", onWire("browser_each", args), options);
  }

  /** Run an async function's body with Playwright's page and expect, for loops and conditions. */
  browserRun(args: BrowserRunArgs | { cursor: string }, options?: CallOptions): Promise<BrowserRunResult> {
    return this.call("browser_run", onWire("browser_run", whole(args)), options);
  }

  /** For a program: hold each request of the session's pages and frames, and each redirect, until it is allowed here. One that has no answer in 30 seconds is refused. */
  browserVet(args: BrowserVetArgs, options?: CallOptions): Promise<BrowserVetResult> {
    return this.call("browser_vet", onWire("browser_vet", args), options);
  }

  /** Move the pointer to the point x, y, and turn the wheel there by dx, dy pixels. */
  browserMouse(args: BrowserMouseArgs, options?: CallOptions): Promise<BrowserMouseResult> {
    return this.call("browser_mouse", onWire("browser_mouse", args), options);
  }
}
