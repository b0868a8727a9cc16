import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import process from "node:process";
import { KEY, Server } from "./http.ts";
import { Axle, type Sandbox, until } from "./stdio.ts";

/** A second axle, which uses the console as a person would. With CONSOLE_SHOTS set, it saves pictures there. */
export async function openConsole(server: { url: string }, path: string, key = `#key=${KEY}`, axle = new Axle()) {
  const call = (tool: string, args = {}) => axle.call(`browser_${tool}`, args);
  const evaluate = async (expression: string) => (await call("evaluate", { expression, max_chars: 1e6 })).value;
  const person = {
    call,
    evaluate,
    click: (name: string, role = "button") => call("click", { by: { role, name, exact: true }, timeout_ms: 30_000 }),
    fill: (label: string, text: string) => call("fill", { by: { label, exact: true }, text, timeout_ms: 30_000 }),
    has: (selector: string) => until(selector, () => evaluate(`!!document.querySelector(${JSON.stringify(selector)})`)),
    async sees(words: string) {
      let text = "";
      await until(words, async () => (text = await evaluate("document.body.innerText")).includes(words))
        .catch(() => assert.fail(`No ${words} in:\n${text}`));
    },
    /** Clicks in the live view, where it shows the point x, y of a tab that is 1280 wide. */
    async clickLive(x: number, y: number, more = {}) {
      await call("click", { ...await person.pointAt(x, y), ...more });
    },
    async pointAt(x: number, y: number) {
      await until("a picture", () => evaluate(`document.querySelector(".screen img:not([hidden])")?.naturalWidth`));
      const box = await evaluate(`document.querySelector(".screen img").getBoundingClientRect().toJSON()`);
      return { x: box.x + x * box.width / 1280, y: box.y + y * box.width / 1280 };
    },
    async shot(name: string) {
      if (!process.env.CONSOLE_SHOTS) return;
      for (const color_scheme of ["dark", "light"]) {
        await call("emulate", { color_scheme });
        copyFileSync((await call("screenshot")).path, join(process.env.CONSOLE_SHOTS, `${name}-${color_scheme}.png`));
      }
    },
    /** Chrome also logs each refused request, and the document itself is one. */
    async checkClean() {
      const { entries } = await call("console", { level: "warn", limit: 200 });
      const faults = entries.filter((it) => !/status of 4\d\d/.test(JSON.stringify(it)));
      assert.deepEqual(faults, []);
      assert.equal(await evaluate(`Boolean(window.hacked || document.querySelector("#injected"))`), false);
    },
    [Symbol.asyncDispose]: () => axle[Symbol.asyncDispose](),
  };
  await call("navigate", { url: server.url + path + key });
  return person;
}

export async function startWith(sandbox: Sandbox, policy: object): Promise<Server> {
  const file = join(sandbox.root, "policy.json");
  writeFileSync(file, JSON.stringify({ version: 1, ...policy }));
  return await Server.start(["--trust", "local", "--policy", file], { sandbox });
}

/** A link to a server that can stall, as a bad network does, or be cut. */
export async function linkTo(server: { url: string }) {
  const [sockets, stalled, waiting] = [[], new Set(), []];
  let drawn: string | undefined;
  const relay = createServer((near) => {
    near.on("data", (data) => drawn = /\/look\?\S*frame=([\w-]+)/.exec(String(data))?.[1] ?? drawn);
    const far = connect(Number(new URL(server.url).port), "127.0.0.1");
    for (const [from, to, way] of [[near, far, "requests"], [far, near, "replies"]] as const) {
      const pass = (step) => stalled.has(way) ? waiting.push(step) : step();
      sockets.push(from.on("error", () => {}).on("data", (data) => pass(() => to.write(data))));
      from.on("close", () => pass(() => to.destroy()));
    }
  });
  await new Promise((resolve) => relay.listen(0, "127.0.0.1", resolve));
  const cut = () => sockets.splice(0).forEach((it) => it.destroy());
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    stall: (ways = ["requests", "replies"]) => ways.forEach((it) => stalled.add(it)),
    resume: () => (stalled.clear(), waiting.splice(0).forEach((step) => step())),
    cut,
    /** The id of the picture that the console last said it has. */
    drawn: () => drawn,
    [Symbol.dispose]: () => (relay.close(), cut()),
  };
}
