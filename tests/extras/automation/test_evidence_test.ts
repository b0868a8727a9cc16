import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import process from "node:process";
import { open } from "../../support/page.ts";
import { project } from "../../support/project.ts";
import { serve } from "../../support/server.ts";
import { Axle, until } from "../../support/stdio.ts";

const SHOT = { tool: "browser_screenshot" };
const REPORTS = ["--junit", "out/results.xml", "--report", "out/report.html"];
const expect = (text, timeout_ms = 300) => ({ tool: "browser_expect", args: { text, timeout_ms } });
const skill = (url, steps = [], parameters = {}) => ({
  version: 2,
  name: "look",
  parameters,
  steps: [{ tool: "browser_navigate", args: { url } }, ...steps],
});
/** A page in the colour that its address names. */
const PAINTED = `<h1>Shop</h1><script>document.body.style.background = location.search.slice(1)</script>`;

Deno.test("a row keeps its baseline wherever it moves, also one that was named by its number", async () => {
  const routes = { "/": PAINTED };
  await using site = await serve(routes);
  using dir = project();
  dir.write("flows/look.json", skill(site.url("/?{{colour}}"), [SHOT], { colour: {} }));
  const test = (
    status,
    rows,
    ...more
  ) => (dir.write("rows.csv", rows), dir.test(status, "flows", "--data", "rows.csv", ...more));
  const made = await test(0, "colour\nteal\npink", "--update-baselines");
  const paths = [...made.matchAll(/wrote (.*)/g)].map(([, path]) => dir.at(path));
  paths.forEach((path, at) => renameSync(path, dir.at(`flows/baselines/look-1-row-${at + 2}.png`)));
  assert.doesNotMatch(await test(0, "colour\nteal\npink"), /skipped/);
  await test(0, "colour\nteal\npink", "--update-baselines");
  assert.deepEqual(
    readdirSync(dir.at("flows/baselines")).map((it) => dir.at(`flows/baselines/${it}`)).sort(),
    paths.sort(),
  );
  assert.doesNotMatch(await test(0, "Colours to try\nColour\npink\n\nteal"), /baseline/);
  assert.match(await test(1, "colour\nteal\nred"), /no baseline .* No test uses flows.baselines/);
  routes["/"] = "<h1>Shop</h1>";
  assert.match(await test(1, "Colours to try\ncolour\npink\nteal", "--jobs", "2"), /0 passed, 2 failed/);
});

Deno.test("a skill that has left its baseline behind fails, and a failed test writes none", async () => {
  const routes = { "/": "<h1>Shop</h1>" };
  await using site = await serve(routes);
  using dir = project();
  dir.write("flows/look.json", skill(site.url(), [SHOT, expect("Shop")]));
  dir.write("flows/deep/new.json", skill(site.url(), [SHOT]));
  await dir.test(0, "flows/look.json", "--update-baselines");
  await dir.test(0, "flows/look.json", "--video", "films");
  assert.match(await dir.test(0, "flows/deep"), /skipped the picture of step 2/);
  const good = readFileSync(dir.at("flows/baselines/look-1.png"));
  routes["/"] = "<h1>Broken</h1>";
  await dir.test(1, "flows/look.json", "--update-baselines");
  assert.deepEqual(readFileSync(dir.at("flows/baselines/look-1.png")), good);
  for (const [from, to] of [["look", "seen"], ["seen", "deep/look"]]) {
    renameSync(dir.at(`flows/${from}.json`), dir.at(`flows/${to}.json`));
    assert.match(await dir.test(1, `flows/${to}.json`), /No test uses flows.baselines.look-1\.png/);
  }
});

Deno.test("linked folders run once, and every output names what was skipped", async () => {
  await using site = await serve({ "/": "<h1>Shop</h1>" });
  using dir = project();
  dir.write("common/look.json", skill(site.url("/?{{who}}"), [SHOT], { who: {} }));
  dir.write("flows/other.json", { step: [] });
  dir.write("flows/.old/look.json", skill(site.url()));
  dir.write("rows.csv", "who,remark\nAnn,fine");
  const links = {
    "flows/a": "../common",
    "flows/b": "../common",
    "common/back": "../flows",
    "flows/up": "..",
    "flows/lost": "../none",
  };
  for (const [path, target] of Object.entries(links)) symlinkSync(target, dir.at(path));
  const args = ["flows", "--data", "rows.csv"];
  const [said, json] = [await dir.test(0, ...args, ...REPORTS), await dir.test(0, ...args, "--json")];
  assert.deepEqual(JSON.parse(json).tests.map(({ name, file }) => [name, file]), [[
    'look [row 2] who="Ann"',
    "flows/a/look.json",
  ]]);
  for (const output of [said, json, dir.read("out/results.xml"), dir.read("out/report.html")]) {
    for (const name of ["other.json", ".old", "flows/up", "flows/lost", "remark", "picture of step 2"]) {
      assert.ok(output.includes(name), `${name} in ${output}`);
    }
  }
});

Deno.test("a run that is stopped, or whose browser is, leaves no pass and blames no test", async (t) => {
  await using site = await serve({ "*": "<h1>Shop</h1>" });
  using dir = project();
  dir.write("a.json", skill(site.url()));
  dir.write("b.json", skill(site.url("/slow"), [expect("Never", 40_000)]));
  await dir.test(0, "a.json", ...REPORTS);
  const passed = ["out/results.xml", "out/report.html"].map((path) => [path, dir.read(path)]);
  const browserOf = ({ pid }) =>
    Number(spawnSync("pgrep", ["-n", "-P", String(pid)], { encoding: "utf8" }).stdout) || assert.fail();
  for (
    const [whom, signal, status] of [["axle", "SIGTERM", 143], ["axle", "SIGINT", 130], ["browser", "SIGKILL", 2], [
      "browser",
      "SIGTERM",
      2,
    ], ["axle", "SIGKILL", null]]
  ) {
    await t.step(`${signal} to ${whom}`, async () => {
      for (const [path, text] of passed) dir.write(path, text);
      site.requests.length = 0;
      await using axle = new Axle(["test", "a.json", "b.json", ...REPORTS], { sandbox: dir });
      await until("the second test", () => site.requests.some((it) => it.includes("/slow")));
      process.kill(whom === "axle" ? axle.child.pid : browserOf(axle.child), signal);
      assert.equal((await axle.ended).status, status);
      assert.match(
        dir.read("out/results.xml"),
        new RegExp(`<testsuites name="axle" tests="${status ? 2 : 1}" failures="0" errors="1"`),
      );
      assert.match(dir.read("out/report.html"), /1 could not be judged/);
    });
  }
  for (const [path, text] of passed) dir.write(path, text);
  await dir.test(2, "none.json", ...REPORTS);
  assert.match(dir.read("out/results.xml"), /errors="1"/);
});

Deno.test("a video outlasts a write that fails", async () => {
  await using page = await open("<h1>Shop</h1>");
  await page.call("browser_video", { action: "start" });
  await page.call("browser_screenshot", { path: "still.png" });
  assert.match(
    (await page.fails("browser_video", { action: "stop", path: "still.png/run.mp4" })).message,
    /still\.png/,
  );
  const { path } = await page.call("browser_video", { action: "stop", path: "run.mp4" });
  assert.equal(readFileSync(path).toString("latin1", 4, 8), "ftyp");
  await page.call("browser_video", { action: "start" });

  using dir = project();
  // It fails at once, while filming may still be starting.
  dir.write("a.json", skill(page.site.url("/none")));
  const said = await dir.test(1, "a.json", "--video", "a.json/films");
  assert.match(said, /Cannot write \S+films/);
  assert.ok(existsSync(/the video is in (.*)/.exec(said)[1]));
});

Deno.test("the report links each video, names rows without their secrets, and reads on a phone in the dark", async () => {
  await using site = await serve({ "/": "<h1>Shop</h1><input type=password aria-label=Word>" });
  using dir = project();
  const fill = { tool: "browser_fill", args: { selector: "input", text: "{{word}}" } };
  const parameters = { who: {}, word: {}, code: { secret: true }, password: {} };
  for (const name of ["cart/add #1", "cart-add #1"]) {
    dir.write(`flows/${name}.json`, skill(site.url(), [fill, expect("Never"), SHOT], parameters));
  }
  dir.write("rows.csv", `who,word,code,password\n${"Ann".repeat(19)},hidden-1,hidden-2,hidden-3`);
  const said = await dir.test(1, "flows", "--data", "rows.csv", "--video", "films", "--jobs", "2", ...REPORTS);
  const html = dir.read("out/report.html");
  assert.doesNotMatch(said + html + dir.read("out/results.xml"), /hidden-/);
  await using page = await open(html);
  assert.match(page.first.text, /AnnAnn/);
  const links = await page.evaluate(`[...document.links].map((it) => it.getAttribute("href"))`);
  assert.equal(new Set(links.filter((it) => existsSync(new URL(it, `file://${dir.at("out/")}`)))).size, 2);
  for (const color_scheme of ["dark", "light"]) {
    await page.call("browser_emulate", { viewport: { width: 375, height: 700 }, color_scheme });
    assert.equal(await page.evaluate("document.documentElement.scrollWidth <= 375"), true);
    assert.doesNotMatch((await page.call("browser_audit")).text, /contrast/);
  }
});
