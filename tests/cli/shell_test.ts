import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { COMMANDS } from "../../src/cli/commands.ts";
import { verbHelp } from "../../src/cli/help.ts";
import { callsOf } from "../../src/dispatch/grammar/command.ts";
import { PAGE } from "../../src/dispatch/grammar/operands.ts";
import { dashed, findVerb, verbsOf } from "../../src/dispatch/grammar/verbs.ts";
import { catalog } from "../../src/catalog.ts";
import { Shell } from "../support/host.ts";
import { serve } from "../support/server.ts";
import { Axle, type Ending, EXECUTABLE, until } from "../support/stdio.ts";

function script(shell: Shell, program: string, source: string, env: Record<string, string> = {}): Promise<Ending> {
  const PATH = `${dirname(EXECUTABLE)}:${shell.sandbox.env.PATH}`;
  return shell.run([], { command: [program, "-ec", source], env: { PATH, ...env } });
}

Deno.test("a shell script logs in and fills a form", async () => {
  const posts: string[] = [];
  await using site = await serve({
    "/": `<form method=post action=/login><label>User <input name=user></label>
      <label>Password <input name=password type=password></label><button>Log in</button></form>`,
    "/login": async (request, response) => {
      posts.push(await text(request));
      response.writeHead(303, { "set-cookie": "user=ada", location: "/order" }).end();
    },
    "/order": `<form method=post action=/send><input name=city><input name=note><input name=gift type=checkbox>
      <select name=size><option>S<option>L</select><button>Send</button></form>`,
    "/send": async (request, response) => {
      posts.push(`${request.headers.cookie} ${await text(request)}`);
      response.writeHead(200, { "content-type": "text/html" }).end("<h1>Thank you</h1>");
    },
  });
  await using shell = new Shell();
  const source = String.raw`
    ref() { axle snapshot | sed -n "s/.*$1.*ref=\(e[0-9]*\).*/\1/p"; }
    axle open "$SITE"
    axle fill "$(ref 'textbox "User"')" ada
    echo '-s3 cret' | axle fill "$(ref 'textbox "Password"')" --stdin
    axle press Enter
    axle fill-form '[{"name": "city", "value": "Oslo"}]'
    axle fill '[name=note]' -- --help
    axle select select L
    axle check '[name=gift]'
    axle click --by '{"role": "button", "name": "Send"}'
    axle read
    axle back
    axle close`;
  const { status, stdout, stderr } = await script(shell, "sh", source, { SITE: site.url() });
  assert.deepEqual([status, stderr], [0, ""]);
  assert.deepEqual(posts, ["user=ada&password=-s3+cret", "user=ada city=Oslo&note=--help&gift=on&size=L"]);
  assert.match(stdout, /# Thank you.*went back/s);
  assert.doesNotMatch(stdout, /s3 cret/);
});

Deno.test("words become the arguments that the schema suggests", () => {
  const cases: [string, object][] = [
    ["open example.com", { url: "example.com" }],
    ["navigate back", { action: "back" }],
    ["click e7", { ref: "e7" }],
    ["click 10 20", { x: "10", y: "20" }],
    ["click #menu right", { selector: "any=#menu", button: "right" }],
    ["fill @e4 e5", { ref: "@e4", text: "e5" }],
    ["press Enter", { key: "Enter" }],
    ["select e1 a b", { ref: "e1", values: ["a", "b"] }],
    ["drag e1 #bin", { ref: "e1", to_selector: "any=#bin" }],
    ["scroll bottom", { to: "bottom" }],
    ["scroll 0 -300", { dx: "0", dy: "-300" }],
    ["wait 500", { ms: "500" }],
    ["wait #spinner hidden", { selector: "any=#spinner", state: "hidden" }],
    ["tabs switch 1", { action: "switch", index: "1" }],
    ["tabs new example.com docs", { action: "new", url: "example.com", name: "docs" }],
    ["dialog accept Ada", { action: "accept", text: "Ada" }],
    ["read div.note", { selector: "any=div.note" }],
    ["read example.com main", { [PAGE]: "example.com", selector: "any=main" }],
    ["screenshot page.png", { path: "page.png" }],
    ["screenshot localhost:80 page.png", { [PAGE]: "localhost:80", path: "page.png" }],
    ["cookies import cookies.json", { action: "import", path: "cookies.json" }],
    ["cookies import shop.cookies", { action: "import", path: "shop.cookies" }],
    ["cookies list shop.example", { action: "list", url: "shop.example" }],
    ["storage set theme dark", { action: "set", key: "theme", value: "dark" }],
    ["profiles create Work", { name: "Work" }],
    ["click 2", { selector: "any=2" }],
    ["click text=Go //a", [{ selector: "text=Go" }, { selector: "//a" }]],
    ["uncheck e1 Gift", [{ checked: false, ref: "e1" }, { checked: false, selector: "any=Gift" }]],
    ["find Kettle", { search: "Kettle" }],
    ["sessions_close work", { session_id: "work" }],
  ];
  for (const [line, expected] of cases) {
    const words = line.split(" ");
    const [verb, length] = findVerb(words)!;
    assert.deepEqual(callsOf(verb, words.slice(length), {}).map(({ args }) => args), [expected].flat(), line);
  }
});

Deno.test("every tool has a command of its own, whose help has an example and every argument", () => {
  const names = [...COMMANDS, ...verbsOf()].map(({ name }) => name);
  assert.deepEqual(names.filter((name, at) => names.indexOf(name) !== at), ["console"]);
  for (const tool of catalog.values()) {
    assert.equal(findVerb([tool.name])?.[0].tool.name, tool.name);
    const help = verbHelp([tool.name]);
    assert.match(help, /Examples:\n {2}axle /);
    for (const name of Object.keys(tool.input.entries)) assert.ok(help.includes(`--${dashed(name)}`), name);
  }
});

Deno.test("failures have their statuses, and a wrong command line starts no host", async () => {
  await using shell = new Shell();
  const status = async (...args: string[]): Promise<number | null> => (await shell.run(args)).status;
  for (const args of [["fill"], ["click", "--count", "many"], ["hover", "e1", "e2"], ["profiles", "fly"]]) {
    assert.equal(await status(...args), 2, args.join(" "));
  }
  assert.equal((await shell.json("click", "--nope")).error.code, "INVALID_PARAMETER");
  assert.equal((await shell.json("host")).running, false);

  assert.match((await shell.run(["each", "", "x"])).stderr, /`axle tools browser_each`/);
  const wrong = () => shell.run(["click", "e1", "--count", "many"]);
  const alone = await wrong();
  assert.equal(await status("eval", "throw 1"), 1);
  assert.deepEqual([alone.status, await wrong()], [2, alone], "a running host says the same");
  assert.equal(await status("click", "#absent", "--timeout-ms", "1000"), 3);
  assert.equal(await status("eval", "new Promise(() => {})", "--timeout-ms", "200"), 4);
  assert.equal(await status("screenshot", "../outside.png", "--file-root=.", "--session=fenced"), 5);
  assert.equal(await status("snapshot", "--profile", "absent"), 6);
  assert.match((await shell.run(["snapshot", "--headed"])).stderr, /--headed: it is running headless\n.*axle close/);
  assert.equal((await shell.json("host")).sessions, 2);
});

Deno.test("sessions are apart, and values may be empty or start with a dash", async () => {
  await using shell = new Shell();
  await shell.ok("--session", "a", "open", "data:text/html,<input>");
  assert.equal(await shell.ok("eval", "location.href"), "about:blank");
  shell.sandbox.env.AXLE_SESSION = "a";
  shell.sandbox.env.AXLE_SUBMIT = "not an argument";
  for (const value of ["-5", "- milk", ""]) {
    assert.equal((await shell.json("fill", "input", value)).value, value);
    assert.equal((await shell.json("fill", "input", "--text", value)).value, value);
  }
  await shell.ok("close");
  assert.deepEqual((await shell.json("sessions_list")).sessions.map(({ name }: { name: string }) => name), ["default"]);
});

Deno.test("a cursor from one command continues in the next", async () => {
  await using shell = new Shell();
  for (const letter of "abc") await shell.ok("profiles", "create", letter.repeat(60));
  const first = await shell.json("profiles", "list", "--max-chars", "250");
  const second = await shell.json("profiles", "list", "--cursor", first.nextCursor);
  assert.notEqual(second.profiles[0].name, first.profiles[0].name);
});

Deno.test("Ctrl-C cancels the call and keeps the session", async () => {
  await using site = await serve({ "/": "<h1>Here</h1>" });
  await using shell = new Shell();
  await shell.ok("open", site.url());
  const hang = ["eval", "fetch('/began').then(() => new Promise(() => {}))", "--timeout-ms", "600000"];
  await using axle = new Axle(hang, { sandbox: shell.sandbox });
  await until("the call", () => site.requests.includes("GET /began"));
  axle.signal("SIGINT");
  assert.equal((await axle.ended).status, 130);
  assert.match(await shell.ok("snapshot", "--timeout-ms", "20000"), /Here/);
});

Deno.test("read and screenshot take a URL in one shot, and leave nothing running", async () => {
  await using site = await serve({ "/": `<h1>Long</h1>${"<p>Words and more words.</p>".repeat(1000)}<p>The end</p>` });
  await using shell = new Shell();
  const { sandbox } = shell;
  assert.match(await shell.ok("read", site.url()), /# Long.*The end$/s);
  await shell.ok("screenshot", site.url(), "page.png");
  assert.ok(existsSync(join(sandbox.cwd, "page.png")));
  assert.deepEqual([sandbox.browsers(), sandbox.tempFiles(), (await shell.json("host")).running], [[], [], false]);
});

Deno.test("bash completes commands, flags and choices", async () => {
  await using shell = new Shell();
  const source = `eval "$(axle completion bash)"
    try() { COMP_WORDS=(axle "$@"); COMP_CWORD=$#; _axle axle; echo "\${COMPREPLY[*]}"; }
    try snap; try profiles li; try screenshot --full; try click e1 --button ""; try --session a host sto`;
  const { stdout } = await script(shell, "bash", source);
  assert.equal(stdout, "snapshot\nlist\n--full-page\nleft right middle\nstop\n");
});
