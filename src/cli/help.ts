import { catalog } from "../catalog.ts";
import type { Flags } from "../dispatch/grammar/flags.ts";
import { PAGE, type Slot, slotsOf, usageOf } from "../dispatch/grammar/operands.ts";
import { argumentFlags, dashed, familyOf, findVerb, type Verb, verbOf, verbsOf } from "../dispatch/grammar/verbs.ts";
import { VERSION } from "../policy/config.ts";
import { type Command, COMMANDS } from "./commands.ts";
import { CONFIG_FLAGS, SHELL_FLAGS } from "./flags.ts";
import { columns } from "./output.ts";
import { STATUSES } from "./status.ts";

const VERBS = verbsOf();
const summaryOf = ({ name }: Verb["tool"]): string => catalog.get(name)?.summary ?? "";
const EXAMPLES = [
  "open https://example.com/login",
  "snapshot interactive",
  'fill e4 "ada@example.com"',
  "fill '#password' --stdin --submit < password.txt",
  'fill Name "Ann Reed" Country Norway --submit',
  "click e7",
  'click Remove --in "Ann Reed"',
  `do 'click Settings; fill Name "Ann Reed"; click Save'`,
  "find Kettle",
  "each Member Birthday",
  `run 'return await page.getByRole("row").allInnerTexts()'`,
  `fill-form '[{"name": "City", "value": "Oslo"}]' --submit`,
  "press Enter",
  "eval document.title --json",
  "open example.com --session second",
  "close",
  "read https://example.com",
  "screenshot https://example.com page.png --full-page",
  "skills run order.json product=Lamp",
  'agent "Find the opening hours at example.com"',
  "profiles create Work",
  "open example.com --profile Work --headed",
];

const USUAL: [string, string][] = [
  ["open URL", "Open a page and show it. Also back, forward, reload and close"],
  ["click TARGET...", "Click, and say what changed. Also check, uncheck and hover"],
  ["fill TARGET VALUE...", "Set fields, lists and boxes. Also type, press, select and upload"],
  ["do 'STEP; STEP'", "Run several commands, with one reply"],
  ["each ROWS SEARCH", "Open every row of a list, and keep the lines that match"],
  ["run SCRIPT", "Run a script that has Playwright's page"],
  ["find WORDS...", "Search the page"],
  ["snapshot, read", "Show the page with its refs, or as Markdown"],
  ["screenshot [FILE]", "Take a picture"],
  ["stdio, serve, console", "Serve MCP and JSON-RPC, HTTP, or a page to watch in"],
  ["test, crawl, agent", "Run skills as tests, save a site, or hand a task to a model"],
  ["install, doctor", "Get a browser, or see what is missing"],
];

const ENVIRONMENT = "Each setting is also a variable: --file-root is AXLE_FILE_ROOT. The flag wins.";

function usage({ name, operands = [] }: Command): string {
  return [name, ...operands.map((operand) => `[${operand}]`)].join(" ");
}

function flagTable(flags: Flags): string {
  const rows = Object.entries(flags).map(([name, { value, help, alias, short }]) => {
    const other = short ? `, ${short.length > 1 ? "--" : "-"}${short}` : "";
    const variable = alias ? ` [${alias.replace(/^!(.*)/, "$1=false")}]` : "";
    return [`--${name}${other}${value ? ` ${value}` : ""}`, help + variable] as const;
  });
  return columns(rows);
}

export function commandHelp(command: Command): string {
  const flags = Object.keys(command.flags).length > 0
    ? `\n\nFlags:\n${flagTable(command.flags)}\n\n${ENVIRONMENT}`
    : "";
  return `${command.summary}\n\nUsage: axle ${usage(command)}${flags && " [FLAGS]"}${flags}`;
}

function verbTable(verbs: Verb[]): string {
  return columns(verbs.map(({ name, tool, preset }) => {
    const usual = VERBS.findLast((other) => other.tool === tool)!.name;
    const same = `The same as ${
      [usual, ...Object.entries(preset ?? {}).map(([key, value]) => value === false ? `--${key}=false` : value)].join(
        " ",
      )
    }`;
    return [name, name === usual ? summaryOf(tool).replace(/(?<=\.) [A-Z].*/s, "") : same];
  }));
}

/** The shortest call that the slots allow, for a tool that has no example written for it. */
function sample({ name }: Verb, slots: Slot[]): string {
  const shown = slots.filter(({ required, label }, index) => required || (index === 0 && label !== "URL"));
  const words = shown.map(({ choices, label }) => choices?.[0] ?? (label === "TARGET" ? "e7" : label));
  return [name, ...words].join(" ");
}

export function verbHelp(words: string[]): string {
  const family = findVerb(words) ? [] : familyOf(words[0] ?? "");
  if (family.length > 0) return `Commands:\n${verbTable(family)}`;
  const [verb] = verbOf(words, COMMANDS.map(({ name }) => name));
  const { name, tool, preset } = verb;
  const members = tool.members;
  const slots = slotsOf(verb, members);
  const own = members.filter((it) => tool.own.includes(it.name));
  const shared = argumentFlags(members.filter((it) => !own.includes(it)));
  const written = EXAMPLES.filter((line) => !preset && findVerb(line.split(" "))?.[0].tool === tool);
  const gives = (argument: string): boolean => slots.some(({ names }) => names.includes(argument));
  const common = Object.entries(SHELL_FLAGS).filter(([flag]) => !members.some((it) => dashed(it.name) === flag));
  return [
    summaryOf(tool),
    ["Usage: axle", name, usageOf(slots), "[FLAGS]"].filter(Boolean).join(" "),
    gives("ref") && "TARGET is the words that you see, a ref such as e7, or a CSS, XPath or Playwright selector.",
    gives(PAGE) && "With a URL, it opens that page in a fresh browser, and closes the browser afterwards.",
    `Examples:\n${(written.length > 0 ? written : [sample(verb, slots)]).map((line) => `  axle ${line}`).join("\n")}`,
    own.length > 0 && `Arguments of ${tool.name}:\n${flagTable(argumentFlags(own))}`,
    `Shared arguments:\n${flagTable(shared)}`,
    `Flags:\n${flagTable(Object.fromEntries(common))}`,
    "axle help all lists the settings, such as --profile and --headed, and the exit statuses.",
  ].filter(Boolean).join("\n\n");
}

export function shortHelp(): string {
  return `axle ${VERSION}: a browser runtime for AI agents

Usage: axle COMMAND [FLAGS]

${columns(USUAL)}

A TARGET is the words that you see, a ref such as e7, or a selector.
--in TEXT says in which row or section. -q prints only trouble, and --json the whole result.

axle guide             How an agent should use it
axle COMMAND --help    A command's words and flags
axle help all          Every command, setting and exit status`;
}

export function fullHelp(): string {
  const rows = COMMANDS.map((command) =>
    [usage(command), command.summary + (command.alias ? ` (also: ${command.alias})` : "")] as const
  );
  return `axle ${VERSION}: a browser runtime for AI agents

Usage: axle COMMAND [FLAGS]
       axle COMMAND --help
       axle --version

Examples:
${EXAMPLES.map((line) => `  axle ${line}`).join("\n")}

Tools:
${verbTable(VERBS)}

Other commands:
${columns(rows)}

With no command, and input that is not a terminal, axle runs stdio.

Flags of the tools:
${flagTable(SHELL_FLAGS)}

Settings of the tools, stdio and doctor:
${flagTable(CONFIG_FLAGS)}

${ENVIRONMENT}

Exit status of a tool:
${columns([["0", "done"], ["1", "failed"], ...STATUSES.map((it) => [`${it.status}`, it.meaning] as const)])}`;
}
