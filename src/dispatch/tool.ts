import * as v from "valibot";
import type { Deadline } from "../../cdp/deadline.ts";
import type { Reply } from "../base/cursors.ts";
import { LIMITS } from "../base/limits.ts";
import { type Cut, type Listing, pageList } from "../base/paging.ts";
import type { Link } from "../injected/read/links.ts";
import type { ListMemory } from "../page/content/records/cards.ts";
import type { Part } from "../injected/read/part.ts";
import type { ActionRecord } from "../page/act/record.ts";
import type { Attempt } from "../page/attempt.ts";
import type { Tab } from "../page/tab.ts";
import { type Config, DETAILS, type Group } from "../policy/config.ts";
import type { Power } from "../policy/permissions.ts";
import type { Door } from "../policy/policy.ts";
import type { Client } from "../session/runtime.ts";
import type { Session } from "../session/session.ts";

export type { Reply };

type Described<S extends v.GenericSchema> = v.OptionalSchema<
  v.SchemaWithPipe<readonly [S, v.DescriptionAction<v.InferOutput<S>, string>]>,
  undefined
>;

/** An optional argument with its description. */
export function optional<S extends v.GenericSchema>(schema: S, description: string): Described<S> {
  return v.optional(v.pipe(schema, v.description(description)));
}

export function integer(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const Text = v.pipe(v.string(), v.nonEmpty("must not be empty"));
export const Ref = v.pipe(v.string(), v.regex(/^@?e\d+$/, "must be a ref from a snapshot, such as e12"));
export const TargetState = v.picklist(["visible", "hidden", "enabled", "attached", "detached"]);
export const LoadState = v.picklist(["load", "domcontentloaded", "networkidle", "stable"]);

const By = v.strictObject({
  role: v.optional(Text),
  name: v.optional(v.string()),
  text: v.optional(Text),
  label: v.optional(Text),
  placeholder: v.optional(Text),
  test_id: v.optional(Text),
  exact: v.optional(v.boolean()),
  nth: v.optional(integer(0, 1_000_000)),
});

const Wait = v.strictObject({
  url: v.optional(Text),
  text: v.optional(Text),
  selector: v.optional(Text),
  state: v.optional(TargetState),
  load: v.optional(LoadState),
});

/** The arguments that tools share. */
export const SHARED = {
  session_id: optional(Text, "The session. Omitted: the default one"),
  tab: optional(Text, "Number, name or targetId. Omitted: active"),
  ref: optional(Ref, "An element's ref, such as e12"),
  selector: optional(Text, "CSS, XPath or a Playwright locator"),
  by: optional(v.union([Text, By]), "The words that a person sees on it"),
  row: optional(v.pipe(Text, v.maxLength(2000)), "Where the target is: its row's text, a heading or a ref"),
  frame_id: optional(Text, "The one frame to look in. Omitted: every frame"),
  timeout_ms: optional(integer(1, LIMITS.maxTimeoutMs), "The call's deadline"),
  max_chars: optional(integer(LIMITS.minChars, LIMITS.maxChars), "The budget for the text and each list or value"),
  cursor: optional(Text, "Continues a reply that was cut"),
  request_id: optional(v.pipe(Text, v.maxLength(200)), "Repeating a call with the same id acts no second time"),
  wait: optional(v.union([v.literal("none"), Wait]), 'What to await before observing the page again, or "none"'),
  detail: optional(v.picklist(DETAILS), "How much the reply says. full names handlers, and gives logged objects whole"),
  quiet: optional(v.boolean(), "Do not look at the page afterwards"),
  humanize: optional(v.boolean(), "Move and type at a person's pace"),
};

/** The length of a list whose call gives no `limit`. */
export const usualLimit = (detail: SharedArgs["detail"], usual: number): number =>
  detail === "whole" ? Number.MAX_SAFE_INTEGER : usual;

const ALWAYS = ["session_id", "timeout_ms", "max_chars", "request_id", "detail"] as const;

/** The sets of shared arguments that a tool can ask for. */
const SETS = {
  target: ["ref", "selector", "by", "row", "frame_id"],
  cursor: ["cursor"],
  wait: ["wait", "quiet"],
  quiet: ["quiet"],
  humanize: ["humanize"],
  tab: ["tab"],
} as const;

type SetName = keyof typeof SETS;
type Parsed<E extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<E, undefined>>;
export type SharedArgs = Parsed<typeof SHARED>;

/** How far a long call has got, in the terms of MCP's notification. */
export interface Progress {
  progress: number;
  total: number;
  message?: string;
}

/** What a program that makes a call can add to it. */
export interface Hooks {
  /** A program judges the page that it leads to, and needs every node of that. */
  isJudged?: boolean;
  /** Hears what came of an action, as data. Nothing in it is masked. */
  onRecord?(record: ActionRecord): void;
  /** The same for what a snapshot has shown. */
  onView?(view: Pick<ActionRecord, "changes" | "notices">): void;
  /** The same for the links that a read has found. */
  onLinks?(links: Link[]): void;
  /** Chooses what a read gives of a page. `write` gives the text of any other choice. */
  trim?(root: Part, write: (root: Part) => string): Part;
  listMemory?: ListMemory;
}

export interface DispatchOptions extends Hooks {
  /** Ending it cancels the call. */
  deadline?: Deadline;
  /** The most that `max_chars` and `timeout_ms` may be at this door. Larger values are lowered to these. */
  maxChars?: number;
  maxTimeoutMs?: number;
  /** Omitted: a shell for a shell's client, and otherwise a program. */
  door?: Door;
  /** A person at a door that may confirm has asked for it, so it is not held. */
  confirmed?: boolean;
  /** Gives a promise while the caller is behind with reading replies. */
  congestion?(): Promise<void> | undefined;
  /** Nobody will read what an action says of the page, so it need not look. */
  quiet?: boolean;
  /** Hears how a long call is going. */
  onProgress?(progress: Progress): void;
}

/**
 * The one way to run a tool. It validates, queues, sets the deadline, remembers `request_id`, masks secrets and
 * bounds the reply. Calls keep the order in which this function was called. It rejects with a `Failure` only.
 */
export type Dispatch = (client: Client, name: string, args: unknown, options?: DispatchOptions) => Promise<Reply>;

/** What the dispatcher gives a handler. */
export interface Call extends Omit<Attempt, "tab">, Hooks {
  client: Client;
  session: Session;
  /** The session's restrictions, with the caller's working directory. */
  config: Config;
  /** The budget for the reply's text, and for each list or value in it. */
  maxChars: number;
  /** Set on the steps of a batch, which leave observing the page to the batch. */
  quiet: boolean;
  /** The caller names things by their words, so lines have their short form. */
  short: boolean;
  door: Door;
  /** Whether this call is a step of another. */
  nested: boolean;
  /** For work that makes calls of its own, and may outlast this one. */
  tools: { catalog: Catalog; dispatch: Dispatch };
  progress(progress: Progress): void;
  /** For a tool that needs no tab: lets later calls start, which would otherwise wait for this one. */
  letPass(): void;
  /** Checks another tool's arguments without running it, and returns that tool. */
  validate(name: string, args: unknown): Tool;
  /** Runs another tool through the dispatcher, within this call's deadline and turn. `whole` lifts the door's cap on its reply. */
  step(
    name: string,
    args: unknown,
    options?: { quiet?: boolean; whole?: boolean } & Pick<Call, "onRecord">,
  ): Promise<Reply>;
}

/** Runs the calls of a session in which a skill is being recorded, and notes what they did. */
export interface Recorder {
  around(tool: Tool, args: SharedArgs, call: Call): Promise<Reply>;
}

export const recorders: WeakMap<Session, Recorder> = new WeakMap();

export interface TabCall extends Call {
  tab: Tab;
}

interface Declaration<E extends v.ObjectEntries, O extends v.ObjectEntries, C extends Call> {
  name: string;
  group: Group;
  /** MCP lists it by default too. */
  listedWithCore?: boolean;
  summary: string;
  /** `act` changes the page or the session; `write` makes a file. */
  effect: "read" | "act" | "write";
  shared?: SetName[];
  input: E;
  /** The reply's fields besides `text`. */
  output: O;
  /** Replaces the default deadline, for a tool that waits for long work. */
  defaultMs?: number;
  /** The type of the event that a successful call records. */
  event?: string;
  /**
   * What the tab must be like. `live`, the default: open, with no dialog. `dialog`: a dialog may be open.
   * `any`: it may also have crashed. `fresh`: it is opened, or replaced, if need be.
   */
  needs?: "live" | "dialog" | "any" | "fresh";
  /** With no tab given, it goes to the one that has a dialog, which may be a popup of the active one. */
  followsDialog?: boolean;
  /** For a tool with no tab: it changes what the tabs show, so it waits while a person has control of them. */
  disturbsTabs?: boolean;
  /** For a tool with no tab: it does not wait for earlier calls, which may be waiting for it. */
  isUnordered?: boolean;
  /** What the call does that a policy may forbid, beyond what arguments named `expression`, `path` or `url` say. */
  uses?(args: Parsed<E> & SharedArgs): Power[];
  /** The budget that an argument asks for, where `max_chars` is not given. */
  budget?(args: Parsed<E> & SharedArgs): number | undefined;
  /** Refuses arguments that the schema cannot judge, before a tab is opened or a batch has begun. */
  check?(args: Parsed<E> & SharedArgs, config: Config): void;
  run(args: Parsed<E> & SharedArgs, call: C): Promise<Parsed<O> & { text: string }> | Parsed<O> & { text: string };
}

type Declared = Omit<Declaration<v.ObjectEntries, v.ObjectEntries, Call>, "shared" | "input" | "output" | "run">;

export interface Tool extends Declared {
  scope: "tab" | "session" | "client";
  needs: NonNullable<Declared["needs"]>;
  input: v.StrictObjectSchema<v.ObjectEntries, undefined>;
  /** The names of the arguments that are not shared. */
  own: string[];
  output: v.ObjectSchema<v.ObjectEntries, undefined>;
  run(args: SharedArgs, call: Call): Promise<Reply> | Reply;
}

export type Catalog = ReadonlyMap<string, Tool>;

function declare<E extends v.ObjectEntries, O extends v.ObjectEntries, C extends Call>(
  { shared = [], input, output, needs = "live", ...rest }: Declaration<E, O, C>,
  scope: Tool["scope"],
): Tool {
  const names = [...shared.flatMap((set) => SETS[set]), ...scope === "tab" ? SETS.tab : [], ...ALWAYS];
  return {
    ...rest,
    scope,
    needs,
    own: Object.keys(input),
    input: v.strictObject({ ...input, ...Object.fromEntries(names.map((name) => [name, SHARED[name]])), ...input }),
    output: v.object({ text: v.string(), ...output }),
  } as Tool;
}

/** A tool that works on one tab, in that tab's turn. */
export function tool<E extends v.ObjectEntries, O extends v.ObjectEntries>(it: Declaration<E, O, TabCall>): Tool {
  return declare(it, "tab");
}

/** A tool that needs no tab. Later calls of the session wait until it ends or takes a step. */
export function sessionTool<E extends v.ObjectEntries, O extends v.ObjectEntries>(it: Declaration<E, O, Call>): Tool {
  return declare(it, "session");
}

/** A tool that drives no session. It is ordered with the calls of the caller's default one. */
export function clientTool<E extends v.ObjectEntries, O extends v.ObjectEntries>(it: Declaration<E, O, Call>): Tool {
  return declare(it, "client");
}

/** As much of a list as the call's budget takes. */
export function listReply<T, D extends object>({ maxChars, session }: Call, listing: Listing<T, D>): D & Cut {
  return pageList(listing, maxChars, session.cursors);
}
