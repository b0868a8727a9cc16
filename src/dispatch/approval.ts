import type { Deadline } from "../../cdp/deadline.ts";
import { Failure } from "../base/errors.ts";
import { isCredentialName } from "../base/secret_names.ts";
import { clip, shortUrl } from "../base/text.ts";
import { focusedField } from "../page/act/typing.ts";
import { labelInRow, placeAll } from "../page/refs/stale.ts";
import { findTarget, type Found, hasTarget, identifyAll } from "../page/refs/target.ts";
import { inPointer } from "../page/remote.ts";
import type { Config } from "../policy/config.ts";
import { loadPolicy } from "../policy/files.ts";
import { judge, powersOf } from "../policy/permissions.ts";
import { DOORS } from "../policy/policy.ts";
import type { Call, Reply, SharedArgs, TabCall, Tool } from "./tool.ts";

// Applying the action policy to a call, and holding one that must be confirmed.

/** What an action was about when it was held. It must be the same when it is confirmed. */
export interface Subject {
  place: string;
  element: string;
  /** How the element's scope read. */
  scope: string;
  /** The document, or the dialog, that it would act in. */
  scene: unknown;
}

const SHOWN_CHARS = 2000;
const UNSHOWN = new Set([
  "session_id",
  "tab",
  "ref",
  "selector",
  "by",
  "request_id",
  "timeout_ms",
  "max_chars",
  "detail",
]);

export function needsDisk({ name, group, uses }: Tool, args: SharedArgs = {}): boolean {
  if (group === "tasks" && name !== "browser_expect") return true;
  if (/^(profiles_|browser_(upload|download|video|trace))/.test(name)) return true;
  return "profile_id" in args || [...powersOf(args), ...uses?.(args) ?? []].includes("paths");
}

export function rule(tool: Tool, args: SharedArgs, configs: Config[]): "allow" | "confirm" {
  if (!configs.some(({ policy }) => policy)) return "allow";
  return judge(tool.name, [...powersOf(args), ...tool.uses?.(args) ?? []], args, configs);
}

/** The settings with their policy file's rules for actions as they stand now. An unreadable file fails the action. */
export function reloaded(config: Config): Config {
  if (!config.policy?.file) return config;
  const { actions, cdpMethods } = loadPolicy(config.policy.file);
  return { ...config, policy: { ...config.policy, actions, cdpMethods } };
}

async function elementOf(
  call: TabCall,
  args: SharedArgs & { x?: number; y?: number; key?: string; text?: string },
): Promise<Found | undefined> {
  if (hasTarget(args)) return await findTarget(call, args, { visible: false });
  const { x, y } = args;
  const handle = x !== undefined && y !== undefined
    ? await inPointer(call.tab.doc, call.deadline).at({ x, y })
    : (args.key ?? args.text) !== undefined && (await focusedField(call))?.element;
  return handle ? (await identifyAll(call, [handle]))[0] : undefined;
}

async function subjectOf(
  call: Call & Partial<TabCall>,
  tool: Tool,
  args: SharedArgs,
): Promise<Subject & { secret: boolean }> {
  const { tab } = call;
  if (!tab || tool.needs === "fresh") return { place: "", element: "", scope: "", scene: undefined, secret: false };
  const found = tool.needs === "live" && tool.effect === "act" ? await elementOf({ ...call, tab }, args) : undefined;
  const secret = found !== undefined &&
    tab.observer.lastCapture(found.handle.doc)?.tree.traits.get(found.handle.id)?.secret === true;
  const [placed] = found ? await placeAll([found.entry], call.deadline) : [];
  return {
    place: tab.url,
    element: placed ? labelInRow(placed) : "",
    scope: placed ? `${placed.entry.role} ${placed.entry.name} ${placed.entry.id} ${placed.scope}` : "",
    scene: tab.dialogs.pending ?? tab.doc,
    secret,
  };
}

/** Refuses a confirmed action whose page or element is no longer the one that was asked about. */
export async function checkSubject(call: Call, tool: Tool, args: SharedArgs, held: Subject): Promise<void> {
  const { place, scope, scene } = await subjectOf(call, tool, args);
  if (place === held.place && scope === held.scope && scene === held.scene) return;
  throw new Failure("STALE_REF", {
    message: `Cannot finish ${tool.name}: its ${
      scope === held.scope ? "page" : "target"
    } has changed since it was held`,
    hint: "Look at the page, and repeat the action for a new confirmation",
  });
}

/** Holds an action, and returns the error that says so. */
export async function hold(
  call: Call & Partial<TabCall>,
  tool: Tool,
  args: SharedArgs,
  finish: (args: SharedArgs, subject: Subject, deadline: Deadline) => Promise<Reply>,
): Promise<Failure> {
  const { client, session, config, tab } = call;
  const { secret, ...subject } = await subjectOf(call, tool, args);
  const policies = [client.config.policy, config.policy].filter((policy) => policy !== undefined);
  const confirmers = DOORS.filter((door) => policies.every((policy) => policy.confirmers.includes(door)));
  const expiresAt = Date.now() + Math.min(...policies.map(({ confirmMs }) => confirmMs));
  // Any value may be a password where we have not seen its field.
  const hides = (key: string): boolean =>
    (secret && key === "text") || isCredentialName(key) || /^(value|proxy|answers|connect|connect_headers)$/.test(key);
  const given = JSON.stringify(
    Object.fromEntries(Object.entries(args).filter(([key]) => !UNSHOWN.has(key))),
    (key, value) => hides(key) ? "…" : value,
  );
  const parts = [
    tool.name,
    subject.element,
    given !== "{}" && clip(given, SHOWN_CHARS),
    subject.place && `at ${shortUrl(subject.place, 100)}`,
  ];
  const summary = session.secrets.mask(parts.filter(Boolean).join(" "));
  const pinned = { ...args, ...tool.scope !== "client" && { session_id: session.id }, ...tab && { tab: tab.targetId } };
  const { id } = client.runtime.confirmations.hold({
    tool: tool.name,
    summary,
    session: tool.scope === "client" ? undefined : session,
    needsTabs: tool.scope === "tab" || tool.disturbsTabs,
    expiresAt,
    confirmers,
    finish: (deadline) => finish(pinned, subject, deadline),
  });
  return new Failure("CONFIRMATION_REQUIRED", {
    message: `The policy wants this confirmed first: ${clip(summary, 200)}`,
    hint: `Nothing was done. ${
      confirmers.includes("shell")
        ? `Ask the person to run \`axle confirm ${id}\``
        : `Its id for actions_confirm is ${id}`
    }`,
    details: { confirmationId: id, action: tool.name, summary, expiresAt: new Date(expiresAt).toISOString() },
  });
}
