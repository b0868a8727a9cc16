import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { existsSync, readdirSync } from "node:fs";
import * as fc from "fast-check";
import { differences } from "../../../src/extras/automation/testing/noise.ts";
import { readRows } from "../../../src/extras/automation/testing/rows.ts";
import { open } from "../../support/page.ts";
import { project } from "../../support/project.ts";
import { serve } from "../../support/server.ts";

const FORM = `<label>Name <input id=who></label><button id=go>Save</button><p id=out role=status></p>
  <script>go.onclick = async () => { const answer = await fetch("save?" + who.value, {method: "POST"}); if (answer.ok) out.textContent = "Saved" }</script>`;

const greeting = (name, url, more = []) => ({
  version: 2,
  name,
  parameters: { who: { example: "Ann" } },
  steps: [
    { tool: "browser_navigate", args: { url } },
    { tool: "browser_fill", target: { role: "textbox", name: "Name" }, args: { text: "{{who}}" } },
    { tool: "browser_click", target: { role: "button", name: "Save" }, expect: { shows: ["Saved"] } },
    ...more,
  ],
});

const saved = ({ requests }) => requests.flatMap((it) => /^POST .*save\?(.*)/.exec(it)?.[1] ?? []).sort();

Deno.test("shards share the tests out, on another address with a path, and leave nothing behind", async () => {
  await using site = await serve({ "/preview/7/": FORM, "*": "" });
  using dir = project();
  dir.write("suite/deep/greet.json", greeting("greet", "https://shop.invalid/"));
  dir.write("suite/package.json", { name: "other", version: "1.0.0" });
  dir.write("rows.csv", "People\n\nWho;\nAnn;\nBo;\n;\nCy;\n");
  const args = ["suite", "--base-url", site.url("/preview/7"), "--data", "rows.csv", "--jobs", "2", "--shard"];
  assert.match(await dir.test(0, ...args, "1/2"), /^2 passed, 0 failed/m);
  assert.match(await dir.test(0, ...args, "2/2"), /ok +greet \[row 5\]/);
  assert.deepEqual(saved(site), ["Ann", "Bo", "Cy"]);
  assert.deepEqual([readdirSync(dir.cwd).sort(), dir.browsers(), dir.tempFiles()], [["rows.csv", "suite"], [], []]);
});

Deno.test("a mistake is status 2, before anything runs", async () => {
  await using site = await serve({ "*": FORM });
  using dir = project();
  dir.write("a.json", {
    ...greeting("a", site.url()),
    parameters: { who: { example: "Ann" }, town: { default: "Ely" } },
  });
  dir.write("broken/b.json", '{\n"version": 2\n"steps": []}');
  dir.write("rows.csv", "who,twon\nAnn,Ely\n");
  for (
    const [args, message] of [
      [["a.json", "broken"], /b\.json.*line 3/],
      [["a.json", "--data", "rows.csv"], /"twon" is no input/],
      [["a.json", "--junit", "a.json"], /is no report/],
      [["a.json", "--shard", "3/2"], /--shard/],
      [["a.json", "--compare", site.url()], /two addresses/],
      [["a.json", "--browser", "/none"], /none/],
      [["none"], /Cannot find none/],
    ]
  ) assert.match(await dir.test(2, ...args), message);
  assert.deepEqual(site.requests, []);
});

Deno.test("reports name the cause, keep a page's text as text, and hold no secret", async () => {
  const body = `]]></pre><img src=x id=stray>\x01 for hunter2-hunter2`;
  await using site = await serve({
    "/": `<title>&lt;/title>&lt;b id=stray></title>${FORM}`,
    "/save": { status: 500, body },
  });
  using dir = project();
  dir.write("a.json", { ...greeting(`<a> & "b"`, site.url()), parameters: { who: { secret: true } } });
  const said = await dir.test(1, "a.json", "who=hunter2-hunter2", "--junit", "out/a.xml", "--report", "out/a.html");
  assert.match(said, /POST \S+save\S* answered 500: .*\]\]>.*\n.*page .*\n +- textbox "Name"/);
  const [xml, html] = [dir.read("out/a.xml"), dir.read("out/a.html")];
  assert.doesNotMatch(said + xml + html, /hunter2/);
  await using page = await open(html);
  const parsed = `new DOMParser().parseFromString(${JSON.stringify(xml)}, "text/xml")`;
  assert.deepEqual(
    await page.evaluate(
      `[${parsed}.querySelector("parsererror, testcase").getAttribute("name"), document.querySelector("#stray"), document.images[0].naturalWidth]`,
    ),
    [`<a> & "b"`, null, 1280],
  );
  assert.match(page.first.text, /id=stray/);
});

Deno.test("a baseline is made on request, passes over what is masked, and shows a difference", async () => {
  const page = (colour) =>
    `<p id=clock style="width: 200px"></p><script>clock.textContent = Math.random()</script><h1 style="color: ${colour}">Shop</h1>${FORM}`;
  const routes = { "/": page("navy"), "*": "" };
  await using site = await serve(routes);
  using dir = project();
  const write = (baseline) =>
    dir.write("a.json", greeting("a", site.url(), [{ tool: "browser_screenshot", baseline }]));
  write({ mask: ["#clock"] });
  assert.match(await dir.test(1, "a.json"), /no baseline/);
  assert.match(await dir.test(0, "a.json", "--update-baselines"), /wrote baselines.a-1\.png/);
  await dir.test(0, "a.json");
  routes["/"] = page("red");
  assert.ok(existsSync(/the difference is in (.*)/.exec(await dir.test(1, "a.json"))[1]));
  write({ mask: ["#clock"], threshold: 0.01 });
  await dir.test(0, "a.json");
  write({ path: "../away.png" });
  await dir.test(2, "a.json", "--update-baselines");
});

Deno.test("a comparison passes over noise, and names the first step that differs", async (t) => {
  const NOISE =
    `<p id=noise></p><p id=place></p><script>noise.textContent = "Visit " + Math.random(); place.textContent = "At " + location.origin; fetch("/ping?" + Date.now())</script>`;
  const routes = { "/": NOISE + FORM, "*": "" };
  await using a = await serve({ ...routes });
  await using b = await serve(routes);
  using dir = project();
  const skill = greeting("a", "https://shop.invalid/");
  delete skill.steps[2].expect;
  dir.write("a.json", skill);
  const compare = (status, url = b.url()) => dir.test(status, "a.json", "--compare", a.url(), url);
  await compare(0);
  for (
    const [from, to, found] of [
      ['"Saved"', '"Sent"', /Step 3 .*\n +text, only in A: status: Saved\n +text, only in B: status: Sent/],
      ["who.value,", 'who.value + "x",', /Step 3 .*\n +requests, only in A: POST \/save\?Ann 200/],
      ["<label>", "<style>button { color: red }</style><label>", /Step 1 .*\n +pixels/],
    ]
  ) {
    await t.step(to, async () => {
      routes["/"] = NOISE + FORM.replace(from, to);
      assert.match(await compare(1), found);
    });
  }
  const gone = await serve({});
  const url = gone.url();
  await gone[Symbol.asyncDispose]();
  assert.match(await compare(125, url), /Cannot compare, as B fails/);
});

Deno.test("noise hides no change of a steady line or word, and is never a difference itself", async () => {
  const line = fc.tuple(fc.constantFrom("text", "cell", "link"), fc.stringMatching(/^[a-z]{3,6}$/), fc.boolean());
  const lines = fc.uniqueArray(line, { minLength: 1, maxLength: 20, selector: ([, word]) => word });
  await fc.assert(
    fc.property(lines, fc.nat(), (all, pick) => {
      const runOf = (n, changed = -1) =>
        all.map(([role, word, noisy], at) =>
          `${role}: ${word} ${noisy ? n * 100 + at : "id"} costs ${at === changed ? 6 : 5}`
        );
      const found = (run) =>
        Object.values(differences([runOf(1), runOf(2)], run)).flat().filter((it) => typeof it === "string");
      return found(runOf(3)).length === 0 && found(runOf(3, pick % all.length)).length === 2;
    }),
    { seed: 7, numRuns: 300 },
  );
});

Deno.test("rows read the same with any separator, line end, mark or title", async () => {
  using dir = project();
  const cell = fc.stringMatching(/^[a-zé]([a-zé,;" \t\n]{0,6}[a-z])?$/u);
  const style = fc.tuple(
    fc.constantFrom(",", ";", "\t"),
    fc.constantFrom("\n", "\r\n"),
    fc.constantFrom("", "\ufeff", "A title\n\n"),
  );
  await fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), style, (rows, [between, end, top]) => {
      const quoted = (it) => /["\n]/.test(it) || it.includes(between) ? `"${it.replaceAll('"', '""')}"` : it;
      dir.write(
        "rows.csv",
        top + [["Who", "Home town"], ...rows, []].map((row) => row.map(quoted).join(between)).join(end),
      );
      assert.deepEqual(
        readRows(dir.at("rows.csv"), ["who", "home_town"]).rows.map(({ cells }) => [...cells.values()]),
        rows,
      );
    }),
    { seed: 7, numRuns: 200 },
  );
});

Deno.test("rows read as people type them and as spreadsheets save them", () => {
  using dir = project();
  const read = (content) => {
    dir.write("rows.csv", content);
    return readRows(dir.at("rows.csv"), ["who", "town"]).rows.map(({ number, cells }) => [number, ...cells.values()]);
  };
  const text = "who;town\r\nNiño;Køge\r\n";
  const wide = () => Buffer.from(`\ufeff${text.replaceAll(";", "\t")}`, "utf16le");
  for (const bytes of [Buffer.from(text), Buffer.from(text, "latin1"), wide(), wide().swap16()]) {
    assert.deepEqual(read(bytes), [[2, "Niño", "Køge"]]);
  }
  assert.deepEqual(read(Buffer.from("sep=;\nwho;town\nO\x92Neil;\x805,50", "latin1")), [[3, "O’Neil", "€5,50"]]);
  assert.deepEqual(read(`who,town\n${`${"A".repeat(999)},B\n`.repeat(400)}Zoë,Ely`).at(-1), [402, "Zoë", "Ely"]);
  assert.deepEqual(read('"who", "town"\n\n"Lee, Ann" , "The ""Wash"""\n5" nail,'), [[3, "Lee, Ann", 'The "Wash"'], [
    4,
    '5" nail',
    "",
  ]]);
  assert.deepEqual(read('who\ttown\n\t "Ely"'), [[2, "", "Ely"]]);
  assert.match(readRows(dir.at("rows.csv"), ["who", "town"]).skipped.join(), /^$/);
  for (const other of ["\xcc\xee\xf1\xea\xe2\xe0", "\xa3ukasz"]) {
    assert.throws(() => read(Buffer.from(`who\n${other}`, "latin1")), /code page other/);
  }
  assert.deepEqual(read(Buffer.from("```csv\nwho\nZoë\n```", "latin1")), [[3, "Zoë"]]);
  assert.match(readRows(dir.at("rows.csv"), ["who"]).skipped.join(), /as Windows-1252.*above row 2.*row 4/);
  assert.throws(() => read('who,town\n\nAnn,"Ely\nBo,Rye'), /row 3 has a quote/);
  assert.throws(() => read('who,town\n"Ann,Ely\n"Bo",Rye'), /row 2 has a quote/);
});
