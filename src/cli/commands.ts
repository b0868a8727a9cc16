import type { Flags, Values } from "../dispatch/grammar/flags.ts";
import { CONFIG_FLAGS, CONSOLE_FLAGS, CRAWL_FLAGS, HOST_FLAGS, SERVE_FLAGS, SHELL_FLAGS, TEST_FLAGS } from "./flags.ts";
import { print } from "./output.ts";
import { configOf, hostIdleMs } from "./settings.ts";

export interface Command<F extends Flags = Flags> {
  name: string;
  alias?: string;
  /** The optional words that may follow the name. One that ends in `...` may be repeated. */
  operands?: string[];
  summary: string;
  flags: F;
  /** Resolves to the exit status. It imports what it needs, so that no command pays for another. */
  run(flags: Values<F>, operands: string[]): Promise<number>;
}

function command<F extends Flags>(declaration: Command<F>): Command {
  return declaration as Command;
}

export const COMMANDS: Command[] = [
  command({
    name: "stdio",
    alias: "mcp",
    summary: "Serve JSON-RPC and MCP on standard input and output",
    flags: {
      ...CONFIG_FLAGS,
      "shared": { help: "Work in the host, where sessions can outlive this process" },
      ...HOST_FLAGS,
    },
    async run(flags) {
      const config = await configOf(flags);
      if (!flags.shared) return await (await import("../serve/stdio.ts")).serveStdio(config);
      await (await import("../serve/relay.ts")).serveShared(config, hostIdleMs(flags));
      return 0;
    },
  }),
  command({
    name: "serve",
    summary: "Run the host in the foreground, and with --port serve HTTP, MCP and the console",
    flags: SERVE_FLAGS,
    async run(flags) {
      await (await import("./serve.ts")).serve(flags);
      return 0;
    },
  }),
  command({
    name: "host",
    operands: ["status|stop"],
    summary: "Show the host, or stop it and close its sessions",
    flags: { "home": CONFIG_FLAGS.home, "json": SHELL_FLAGS.json },
    async run(flags, [action = "status"]) {
      return await (await import("./host.ts")).manageHost((await configOf(flags)).home, action, flags.json);
    },
  }),
  command({
    name: "console",
    summary: "Watch, take over and approve your sessions in a web page",
    flags: CONSOLE_FLAGS,
    async run(flags) {
      await (await import("../extras/commands/console.ts")).runConsole(flags);
      return 0;
    },
  }),
  command({
    name: "confirm",
    operands: ["ID"],
    summary: "Approve an action that a policy is holding, or list those that wait",
    flags: { "deny": { help: "Drop the action instead" }, "home": CONFIG_FLAGS.home, "json": SHELL_FLAGS.json },
    async run(flags, [id]) {
      const [{ confirm }, { printOutcome }] = await Promise.all([import("./confirm.ts"), import("./call.ts")]);
      return await printOutcome(confirm(await configOf(flags), id, !flags.deny), flags.json === true);
    },
  }),
  command({
    name: "test",
    operands: ["FILE_OR_DIR...", "NAME=VALUE..."],
    summary: "Run skills as tests, each in a fresh session",
    flags: TEST_FLAGS,
    async run(flags, words) {
      return await (await import("../extras/commands/test.ts")).test(flags, words);
    },
  }),
  command({
    name: "crawl",
    operands: ["URL"],
    summary: "Save a site's pages as Markdown",
    flags: CRAWL_FLAGS,
    async run(flags, [url]) {
      return await (await import("../extras/commands/crawl.ts")).crawl(flags, url);
    },
  }),
  command({
    name: "guide",
    operands: ["DIR"],
    summary: "Print the guide for agents",
    flags: { "install": { argument: true, help: "Write a SKILL.md that points to it, in this project or in DIR" } },
    async run({ install = false }, [folder]) {
      await print(await (await import("./guide.ts")).guide(install, folder));
      return 0;
    },
  }),
  command({
    name: "completion",
    operands: ["bash|zsh|fish"],
    summary: "Print a shell's completion script",
    flags: {},
    async run(_flags, [shell]) {
      await print((await import("./completion.ts")).completionScript(shell));
      return 0;
    },
  }),
  command({
    name: "tools",
    operands: ["NAME"],
    summary: "List the tools, or describe one",
    flags: {},
    async run(_flags, [name]) {
      const { describeTool, listTools } = await import("./tools.ts");
      await print(name === undefined ? listTools() : describeTool(name));
      return 0;
    },
  }),
  command({
    name: "install",
    summary: "Download Chrome for Testing into axle's home",
    flags: {
      "headed": { ...CONFIG_FLAGS.headed, help: "Get the full browser, not the headless shell" },
      "browser-version": { value: "VERSION", help: "The four-part version to get. Default: the latest stable one" },
      "download-source": { value: "URL", help: "A mirror of Chrome for Testing" },
      "timeout-ms": { value: "MS", help: "How long the source may stay silent. Default: 30000" },
      "home": CONFIG_FLAGS.home,
    },
    async run(flags) {
      const { install } = await import("./install.ts");
      await install(await configOf(flags), { version: flags["browser-version"], source: flags["download-source"] });
      return 0;
    },
  }),
  command({
    name: "doctor",
    summary: "Start the browser, and say what is missing and how to mend it",
    flags: CONFIG_FLAGS,
    async run(flags) {
      return await (await import("./doctor.ts")).doctor(await configOf(flags)) ? 0 : 1;
    },
  }),
];
