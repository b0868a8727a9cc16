import assert from "node:assert/strict";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { open } from "../support/page.ts";
import { serve } from "../support/server.ts";
import { Axle, INITIALIZE, Sandbox, until } from "../support/stdio.ts";

function put(folder, name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
const attachment = (name) => ({
  body: "data",
  headers: { "content-type": "text/plain", "content-disposition": `attachment; filename="${name}"` },
});

Deno.test("only a file of the kind being written is replaced, whatever its name says", async () => {
  await using page = await open("<h1>Report</h1>");
  await page.call("skills_record");
  await page.call("browser_navigate", { url: page.site.url() });
  const writers = [
    ["browser_screenshot", { path: "a.png" }],
    ["browser_pdf", { path: "a.pdf" }],
    ["browser_state", { action: "save", path: "a.json" }],
    ["skills_save", { name: "a", path: "b.json" }],
  ];
  for (const [tool, args] of writers) {
    const file = put(page.dir, args.path, `{"name": "mine", "version": "1.0.0"}`);
    for (const overwrite of [false, true]) {
      const { code, hint } = await page.fails(tool, { ...args, overwrite });
      assert.deepEqual([code, hint.includes("overwrite")], ["FILE_EXISTS", false]);
    }
    assert.match(readFileSync(file, "utf8"), /mine/);
    writeFileSync(file, "");
    await page.call(tool, { ...args, overwrite: true });
    if (tool === "skills_save") continue;
    assert.match((await page.fails(tool, args)).hint, /overwrite/);
    await page.call(tool, { ...args, overwrite: true });
  }
  await page.fails("browser_state", { action: "save", path: "package.json" });
});

Deno.test("a download that nobody asked for goes to the home, and no name is one that tools load", async () => {
  await using page = await open({
    "/":
      `<a href=/auto>Open</a> <a href=/notes>Notes</a> <button onclick="setTimeout(() => location = '/late', 300)">Export</button>`,
    "/auto": `<a href=/offer id=a></a><script>a.click()</script>`,
    "/offer": attachment("offer.txt"),
    "/notes": attachment("agents.MD"),
    "/late": attachment("late.csv"),
  });
  await page.call("browser_download", { by: { text: "Notes" } });
  await page.call("browser_click", { by: { text: "Export" }, wait: "none" });
  const finished = async (name) =>
    (await page.call("browser_downloads")).downloads.find((it) => it.filename === name)?.path;
  await until("the late file", () => finished("late.csv"));
  await page.call("browser_navigate", { url: page.site.url("/auto") });
  assert.equal(
    await until("the offer", () => finished("offer.txt")),
    join(page.dir, ".home", "downloads", "offer.txt"),
  );
  assert.deepEqual(readdirSync(join(page.dir, "axle-downloads")).sort(), ["agents.MD.download", "late.csv"]);
});

Deno.test("credentials are refused to pages under the default root, and allowed under a named one", async () => {
  const files = {
    "config/credentials.json": "{}",
    "serviceAccount.json": "{}",
    "secrets/db.yml": "a: b",
    "tls.key": "x",
    "innocent.txt": "-----BEGIN OPENSSH PRIVATE KEY-----",
    "me.json": `{ "cookies": [], "origins": [] }`,
  };
  await using page = await open("<input type=file>");
  for (const [name, text] of Object.entries(files)) {
    const path = put(page.dir, name, text);
    const calls = [
      ["browser_upload", { selector: "input", paths: [name] }],
      ["browser_navigate", { url: pathToFileURL(path).href }],
      ["browser_cdp", { method: "DOM.setFileInputFiles", params: { files: [path] } }],
      ["browser_cdp", { method: "Page.navigate", params: { url: pathToFileURL(path).href } }],
    ];
    for (const [tool, args] of calls) {
      assert.equal((await page.fails(tool, args)).code, "PATH_NOT_ALLOWED", `${tool} ${name}`);
    }
  }
  await page.call("browser_state", { action: "load", path: "me.json" });
  for (const name of ["authors.csv", "login.html", "keyboard.json", "password-policy.pdf"]) {
    await page.call("browser_upload", { selector: "input", paths: [put(page.dir, name, "x")] });
  }
  await using named = await open("<input type=file>", { flags: ["--file-root", page.dir] });
  await named.call("browser_upload", { selector: "input", paths: [join(page.dir, "tls.key")] });
});

Deno.test("browser_cdp cannot name a place outside the roots", async () => {
  await using page = await open("Plain");
  const commands = {
    "Browser.setDownloadBehavior": { behavior: "allow", downloadPath: dirname(page.dir) },
    "Input.dispatchDragEvent": { data: { files: [join(page.dir, "..", "x")] } },
    "Target.createTarget": { url: pathToFileURL(page.dir).href },
    "Target.sendMessageToTarget": { message: "{}" },
  };
  for (const [method, params] of Object.entries(commands)) {
    assert.equal((await page.fails("browser_cdp", { method, params })).code, "PATH_NOT_ALLOWED", method);
  }
});

Deno.test("of two processes that save one skill name, one wins", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "/": "Home" });
  await using one = new Axle(["stdio"], { sandbox });
  await using other = new Axle(["stdio"], { sandbox });
  for (const name of ["a", "b", "c", "d"]) {
    await Promise.all(
      [one, other].map((it) => it.call("skills_record").then(() => it.call("browser_navigate", { url: site.url() }))),
    );
    const answers = await Promise.all([one, other].map((it) => it.request("skills_save", { name })));
    assert.equal(answers.filter(({ result }) => result).length, 1);
  }
});

Deno.test("a download that is running at the end of input is finished, or else reported", async () => {
  for (const completes of [true, false]) {
    let held;
    await using site = await serve({
      "/": "<a href=/big.csv>Get</a>",
      "/big.csv": (_, response) =>
        (held = response).writeHead(200, { "content-disposition": "attachment", "content-length": "9004" }).write(
          "x".repeat(9000),
        ),
    });
    await using axle = new Axle();
    await axle.call("browser_navigate", { url: site.url() });
    await axle.call("browser_click", { selector: "a", timeout_ms: 1500 });
    const ending = axle.end();
    if (completes) setTimeout(() => held.end("last"), 500);
    const { status, stderr } = await ending;
    const saved = existsSync(join(axle.sandbox.cwd, "axle-downloads", "big.csv"));
    assert.deepEqual([status, saved, stderr.includes("big.csv")], completes ? [0, true, false] : [1, false, true]);
  }
});

Deno.test("an MCP client's roots are the file roots, unless the user has named some", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "/": "Home" });
  const project = dirname(put(sandbox.root, "project/a.txt", ""));
  for (const [flags, expected] of [[[], project], [["--file-root", sandbox.cwd], sandbox.cwd]]) {
    await using axle = new Axle(["stdio", ...flags], { sandbox });
    await axle.call("initialize", { ...INITIALIZE, capabilities: { roots: {} } });
    axle.send({ method: "notifications/initialized" });
    if (flags.length === 0) {
      const { id } = await until(
        "the question",
        () => axle.lines.map((it) => JSON.parse(it)).find(({ method }) => method === "roots/list"),
      );
      axle.send({ id, result: { roots: [{ uri: pathToFileURL(project).href }] } });
    }
    await axle.call("tools/call", { name: "browser_navigate", arguments: { url: site.url() } });
    await axle.call("tools/call", { name: "browser_screenshot", arguments: { path: "shot.png" } });
    assert.ok(existsSync(join(expected, "shot.png")));
  }
});

Deno.test("a file that a program offers may be uploaded, but not over MCP, under a root or from axle's home", async () => {
  const cases = {
    program: true,
    "as a call": false,
    "before MCP": false,
    "after MCP": false,
    "under a root": false,
    "in the home": false,
  };
  await using site = await serve({ "/": "<input type=file>" });
  for (const [name, isAllowed] of Object.entries(cases)) {
    await using axle = new Axle(["stdio", ...name === "under a root" ? ["--file-root", "."] : []]);
    const paths = [put(name === "in the home" ? join(axle.sandbox.home, ".axle") : axle.sandbox.temp, "a.txt", "a")];
    await axle.call("browser_navigate", { url: site.url() });
    if (name === "after MCP") await axle.call("initialize", INITIALIZE);
    axle.send({ id: name === "as a call" ? 1 : undefined, method: "$/offerFiles", params: { paths } });
    if (name === "before MCP") await axle.call("initialize", INITIALIZE);
    const { error } = await axle.request("browser_upload", { selector: "input", paths });
    assert.equal(error?.data.code, isAllowed ? undefined : "PATH_NOT_ALLOWED", name);
  }
});
