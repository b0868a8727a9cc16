import * as v from "valibot";
import { ignore } from "../../../cdp/errors.ts";
import { Failure, invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { Paged } from "../../base/paging.ts";
import { bare, clip, plural, quote, shortUrl } from "../../base/text.ts";
import { type Call, clientTool, integer, listReply, optional, Text } from "../../dispatch/tool.ts";
import { checkedHeaders, connectAddress } from "../../policy/links.ts";
import { narrowed, narrowedSandbox, stricter } from "../../policy/restrictions.ts";
import { clientName } from "../../session/client_names.ts";
import type { Client } from "../../session/runtime.ts";
import type { Session } from "../../session/session.ts";
import { isDenied } from "../../policy/permissions.ts";

const Summary = {
  sessionId: v.string(),
  name: v.optional(v.string()),
  kind: v.picklist(["temporary", "profile", "connected"]),
  profileId: v.optional(v.string()),
  headless: v.boolean(),
  sandbox: v.optional(v.object({ network: v.boolean(), memoryMb: v.number(), vcpus: v.number() })),
  owner: v.picklist(["you", "another", "nobody"]),
  tabCount: v.number(),
  createdAt: v.string(),
  lastUsedAt: v.string(),
  expiresAt: v.optional(v.string()),
};
type Summary = v.InferOutput<v.ObjectSchema<typeof Summary, undefined>>;

/** `title` and `url` are those of the active tab. */
const Listed = v.object({
  ...Summary,
  client: v.optional(v.string()),
  title: v.optional(v.string()),
  url: v.optional(v.string()),
});
type Listed = v.InferOutput<typeof Listed>;

/** A browser that hangs must not hold up the list. */
const TITLE_MS = 500;
/** How long detaching waits for the calls that are still running. */
const DRAIN_MS = 5000;

function kindOf({ config }: Session): Summary["kind"] {
  if (config.profile) return "profile";
  return config.connect ? "connected" : "temporary";
}

function ownerOf({ owner }: Session, client: Client): Summary["owner"] {
  if (owner === undefined) return "nobody";
  return owner === client.owner ? "you" : "another";
}

function summaryOf(session: Session, client: Client): Summary {
  const { id, name, config, profile, tabs, createdAt, usedAt, expiresAt } = session;
  const time = (at: number): string => new Date(at).toISOString();
  return {
    sessionId: id,
    name,
    kind: kindOf(session),
    profileId: profile?.id,
    headless: config.headless && !config.connect,
    sandbox: config.sandbox,
    owner: ownerOf(session, client),
    tabCount: tabs.all.length,
    createdAt: time(createdAt),
    lastUsedAt: time(usedAt),
    expiresAt: expiresAt === undefined ? undefined : time(expiresAt),
  };
}

function lineOf({ sessionId, name, kind, profileId, headless, sandbox, owner, tabCount }: Summary): string {
  const held = { you: "yours", another: "in use by another client", nobody: "detached" }[owner];
  const what = [
    kind === "profile" ? `profile ${profileId}` : kind,
    !headless && kind !== "connected" && "headed",
    sandbox && "sandboxed",
    plural(tabCount, "tab"),
    held,
  ];
  return `${sessionId}${name ? ` ${quote(name)}` : ""}: ${what.filter(Boolean).join(", ")}`;
}

/** The list tells nobody of a page that they could not look at anyway. */
function maySeePage({ config, owner, options }: Client, session: Session): boolean {
  // The HTTP door has the live view.
  const mayReach = options.lasting || (session.owner ?? owner) === owner;
  if (!mayReach || stricter(config, session.config)) return false;
  return !["browser_screenshot", "browser_tabs"].some((tool) => isDenied(tool, [config, session.config]));
}

async function listed(session: Session, { client, deadline }: Call): Promise<Listed> {
  const summary = { ...summaryOf(session, client), client: session.owner && clientName(client.runtime, session.owner) };
  const tab = session.tabs.active;
  if (!tab || !maySeePage(client, session)) return summary;
  const title = await deadline.attempt(TITLE_MS, (brief) => tab.title(brief)).catch(ignore) ?? "";
  // The dispatcher knows only the caller's secrets.
  return { ...summary, title: clip(session.secrets.mask(title), 200), url: clip(session.secrets.mask(tab.url), 2000) };
}

function listedLine(session: Listed): string {
  const { owner, client, title = "", url } = session;
  const user = owner === "another" && client ? ` (${bare(client)})` : "";
  return lineOf(session) + user + (url ? `, at ${quote(clip(title, 60))} ${shortUrl(url, 100)}` : "");
}

function reply(verb: string, session: Session, client: Client): Summary & { text: string } {
  const summary = summaryOf(session, client);
  return { ...summary, text: `${verb} ${lineOf(summary)}` };
}

/** The session that a call names, or else the caller's default one. */
function named({ client }: Call, id: string | undefined): Session {
  const session = id === undefined ? client.current : client.runtime.get(id);
  if (session) return session;
  throw new Failure("SESSION_NOT_FOUND", {
    message: "Cannot find a default session: none has been started",
    hint: "Give session_id",
  });
}

const SandboxAsked = v.strictObject({
  network: v.optional(v.boolean()),
  memory_mb: v.optional(integer(128, 1024 * 1024)),
  vcpus: v.optional(integer(1, 1024)),
});

export const start = clientTool({
  name: "sessions_start",
  group: "state",
  summary:
    "Start a session: on a profile, temporary, or in a running browser. Given none of these, it takes the default profile.",
  effect: "act",
  input: {
    profile_id: optional(Text, "A profile's id or name"),
    temporary: optional(v.boolean(), "Isolated, and forgotten when it closes"),
    connect: optional(Text, "A running browser's http:// or ws:// address, its profile's folder, or chrome"),
    connect_headers: optional(v.record(v.string(), v.string()), "Sent to that address, and never to pages"),
    headless: optional(v.boolean(), "false shows a window, for a person to log in"),
    passkeys: optional(v.boolean(), "Gives it a virtual authenticator, which a profile keeps"),
    allowed_domains: optional(v.array(Text), "Narrows the hosts that its pages may reach"),
    blocked_domains: v.optional(v.array(Text)),
    trust: optional(v.picklist(["local", "remote"]), "remote lowers the trust level"),
    idle_ms: optional(integer(1, LIMITS.keptSessionIdleMs), "How long it may go unused before it closes"),
    sandbox: optional(
      v.union([SandboxAsked, v.boolean()]),
      "Runs its browser apart from this machine's files and processes",
    ),
    name: optional(
      v.pipe(v.string(), v.regex(/^(?!s-)[^\p{Cc}]{1,100}$/u, 'must be short text that does not start with "s-"')),
      "Stands for its id",
    ),
  },
  output: Summary,
  async run(
    { profile_id, temporary, connect, connect_headers, headless, name, sandbox, idle_ms, passkeys, ...fence },
    call,
  ) {
    const { client, client: { config }, deadline } = call;
    const sources = [profile_id, temporary || undefined, connect].filter((source) => source !== undefined).length;
    if (sources > 1) {
      throw invalid("Cannot start a session on two things", "Give one of profile_id, temporary and connect");
    }
    const address = connect && !config.edge
      ? connectAddress(connect, config.cwd)
      : connect ?? (sources === 0 || config.edge ? config.connect : undefined);
    // The key to one browser is not shown to another.
    const inherits = address ? address === config.connect : !config.connect;
    const isElsewhere = address || config.edge || (config.grid && !profile_id);
    const session = client.start({
      ...config,
      policy: narrowed(config.policy, fence),
      sandbox: narrowedSandbox(config.sandbox, sandbox),
      sessionIdleMs: idle_ms ? Math.min(idle_ms, config.sessionIdleMs ?? Infinity) : config.sessionIdleMs,
      profile: undefined,
      connect: address,
      connectHeaders: checkedHeaders(connect_headers, address) ?? (inherits ? config.connectHeaders : undefined),
      fresh: config.fresh || (config.edge && temporary),
      passkeys: passkeys ?? config.passkeys,
      headless: headless ?? config.headless,
    }, name);
    try {
      if (!temporary && !isElsewhere) {
        // A call that names the session may have been sent already, and must wait until it has its profile.
        using _ = await session.arrivals.turn(deadline);
        session.config.profile = (await client.profiles()).get(profile_id ?? config.profile).id;
      }
      call.letPass();
      await session.context(deadline);
      if (!session.config.headless && !address) await session.tabs.open(undefined, deadline);
    } catch (error) {
      await session.close();
      throw error;
    }
    return reply("started", session, client);
  },
});

export const list = clientTool({
  name: "sessions_list",
  group: "state",
  summary: "List the open sessions, and who controls each.",
  effect: "read",
  shared: ["cursor"],
  input: {},
  output: { sessions: v.array(Listed), ...Paged },
  async run(_, call) {
    const open = call.client.runtime.sessions.filter(({ started }) => started);
    const items = await Promise.all(open.map((session) => listed(session, call)));
    return listReply(call, {
      items,
      head: items.length > 0 ? "" : "No sessions",
      line: listedLine,
      data: (sessions) => ({ sessions }),
    });
  },
});

export const attach = clientTool({
  name: "sessions_attach",
  group: "state",
  summary: "Take control of a detached session, with its tabs and refs.",
  effect: "act",
  input: { session_id: v.pipe(Text, v.description("Its id or name")) },
  output: Summary,
  run({ session_id }, { client }) {
    const session = client.runtime.get(session_id);
    client.attach(session);
    return reply("attached", session, client);
  },
});

export const detach = clientTool({
  name: "sessions_detach",
  group: "state",
  summary:
    "Give up control of a session. It keeps its window, tabs and refs, for another client of the host to attach.",
  effect: "act",
  input: {},
  output: Summary,
  async run({ session_id }, call) {
    const { client, deadline } = call;
    const session = named(call, session_id);
    if (session.owner !== undefined) {
      client.session(session.id);
      const queues = [
        ...session === call.session ? [] : [session.arrivals],
        ...session.tabs.all.map(({ queue }) => queue),
      ];
      if (!call.nested) await deadline.attempt(DRAIN_MS, () => Promise.all(queues.map(({ drained }) => drained)));
      client.detach(session);
    }
    return reply("detached", session, client);
  },
});

export const close = clientTool({
  name: "sessions_close",
  group: "state",
  summary: "Close a session and its tabs. A profile keeps its logins.",
  effect: "act",
  input: { force: optional(v.boolean(), "Close it even if its profile's cookies cannot be saved") },
  output: { sessionId: v.string(), closed: v.boolean() },
  async run({ session_id, force }, call) {
    const session = named(call, session_id);
    call.client.attach(session);
    if (session !== call.session) call.letPass();
    if (!force) {
      await call.deadline.race(
        session.keepLogin().catch(({ code, message }) => {
          throw new Failure("EXECUTION_ERROR", {
            message: `Cannot save the profile's cookies (${code ?? message}), so the session has stayed open`,
            hint: "Free some disk space and repeat the call, or give force: true to lose the login",
          });
        }),
      );
    }
    call.ledger.record("done");
    await call.deadline.race(session.close());
    return { text: `closed ${session.id}`, sessionId: session.id, closed: true };
  },
});
