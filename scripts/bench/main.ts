// Compares dist/axle with raw CDP in one run, and checks how its cost grows. Names on the command line choose parts.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import process from "node:process";
import { serve } from "../../tests/support/server.ts";
import { Executable } from "../executable.ts";
import { median, ms, timed, typical } from "./figures.ts";
import { tools } from "./matrix/matrix.ts";
import { PAGES } from "./pages.ts";
import { browserPath, Raw } from "./raw.ts";

await using site = await serve(PAGES);
let missed = 0;

function compare(what: string, axle: number, raw: number): void {
  console.log(`${what}: axle ${ms(axle)}, raw CDP ${ms(raw)}`);
}

function judge(holds: boolean, what: string): void {
  if (!holds) missed++;
  console.log(`${holds ? "holds" : "MISSED"}: ${what}`);
}

/** Opens a page, and returns a way to act on its elements by name that fails unless the reply shows `expected`. */
async function opened(
  axle: Executable,
  path: string,
  tab?: string,
): Promise<(tool: string, name: string, expected: string, args?: object) => Promise<void>> {
  const { elements = [] } = await axle.call("browser_navigate", { url: site.url(path), tab });
  return async (tool, name, expected, args) => {
    const { text } = await axle.call(tool, { ref: elements.find((it) => it.name === name)?.ref, ...args });
    if (!text.includes(expected)) throw new Error(`Expected "${expected}" in:\n${text}`);
  };
}

async function basics(): Promise<void> {
  const starts = { axle: [] as number[], raw: [] as number[] };
  for (let lap = 0; lap < 7; lap++) {
    let began = performance.now();
    {
      await using axle = new Executable();
      await opened(axle, "/counter");
      starts.axle.push(performance.now() - began);
    }
    began = performance.now();
    await using raw = await Raw.start();
    await raw.open(site.url("/counter"));
    await raw.tree();
    starts.raw.push(performance.now() - began);
  }
  compare("Start to first view", median(starts.axle), median(starts.raw));

  await using axle = new Executable();
  await using raw = await Raw.start();
  const act = await opened(axle, "/counter");
  await raw.open(site.url("/counter"));
  compare(
    "Click, and see the result",
    await typical(101, (count) => act("browser_click", "Add", `Pressed ${count}`)),
    await typical(101, () => raw.click(20, 18).then(() => raw.tree())),
  );
  compare(
    "Fill, and see the result",
    await typical(101, (count) => act("browser_fill", "Note", `Draft ${count}`, { text: `${count}` })),
    await typical(101, (count) => raw.replaceText(`${count}`).then(() => raw.tree())),
  );
  compare(
    "First view of 2,000 rows",
    await typical(3, () => opened(axle, "/2000")),
    await typical(3, () => raw.open(site.url("/2000")).then(() => raw.tree())),
  );
}

async function clicks(): Promise<void> {
  const own = [];
  for (const rows of [2000, 20_000]) {
    let [withAxle, withRaw] = [0, 0];
    {
      await using axle = new Executable();
      const act = await opened(axle, `/${rows}`);
      withAxle = await typical(31, (count) => act("browser_click", "Open 3", `Pressed ${count}`));
    }
    await using raw = await Raw.start();
    await raw.open(site.url(`/${rows}`));
    const { x, y } = await raw.evaluate<DOMRect>(
      `document.querySelectorAll("button")[3].getBoundingClientRect().toJSON()`,
    );
    // Asking for the root alone makes Chrome bring its tree up to date, which any reader must wait for.
    withRaw = await typical(31, () => raw.click(x + 5, y + 5).then(() => raw.tree(1)));
    compare(`Click on ${rows} rows`, withAxle, withRaw);
    own.push(withAxle - withRaw);
  }
  const [few = 0, many = 0] = own;
  judge(
    many <= 3 * few,
    `beyond Chrome's time, a click takes ${ms(few)} on 2,000 rows and ${ms(many)} on 20,000 (limit: 3 times)`,
  );
}

async function text(): Promise<void> {
  const times = [];
  for (const words of [100, 1000]) {
    await using axle = new Executable();
    const act = await opened(axle, `/text/${words}`);
    times.push(await typical(31, (count) => act("browser_click", "Add", `Pressed ${count}`)));
  }
  const [few = 0, many = 0] = times;
  judge(many <= 2 * few, `a click takes ${ms(few)} among 30,000 words and ${ms(many)} among 300,000 (limit: 2 times)`);
}

async function paging(): Promise<void> {
  const perRow = [];
  for (const rows of [2000, 20_000]) {
    await using axle = new Executable();
    await opened(axle, `/${rows}`);
    let seen = 0;
    const took = await timed(async () => {
      for (let cursor: string | undefined, first = true; first || cursor; first = false) {
        const part = await axle.call("browser_snapshot", { cursor });
        [cursor, seen] = [part.nextCursor, seen + (part.elements?.length ?? 0)];
      }
    });
    if (seen !== rows) throw new Error(`Paging showed ${seen} of ${rows} buttons`);
    perRow.push(took / rows);
  }
  const [few = 0, many = 0] = perRow;
  judge(
    many <= 1.5 * few,
    `paging takes ${few.toFixed(2)} ms a row on 2,000 rows and ${many.toFixed(2)} on 20,000 (limit: 1.5 times)`,
  );
}

async function tabs(): Promise<void> {
  await using axle = new Executable();
  const acts = await Promise.all(Array.from({ length: 19 }, (_, n) => opened(axle, "/counter", `tab${n}`)));
  const slow = await opened(axle, "/slow", "slow");
  let presses = 0;
  const round = (): Promise<unknown> => {
    presses++;
    return Promise.all(acts.map((act) => act("browser_click", "Add", `Pressed ${presses}`)));
  };
  const alone = await typical(9, round);
  const waiting = slow("browser_click", "Add", "GET /wait 200");
  const beside = await typical(5, round);
  await waiting;
  judge(
    beside <= 1.5 * alone,
    `19 tabs click at once, each correctly, in ${ms(alone)}, and in ${
      ms(beside)
    } while a 20th waits 2 s (limit: 1.5 times)`,
  );
}

async function memory(): Promise<void> {
  await using axle = new Executable();
  const sizes = [];
  for (let lap = 1; lap <= 500; lap++) {
    const act = await opened(axle, `/counter?${lap}`);
    for (let count = 1; count <= 4; count++) {
      await act("browser_click", "Add", `Pressed ${count}`);
      await act("browser_fill", "Note", `Draft ${count}`, { text: `${count}` });
      if (count % 2 === 0) await act("browser_click", "Render", `Item ${count + 3}`);
    }
    sizes.push(axle.megabytes);
  }
  // The collector makes single readings swing, so each figure is the median of eleven.
  const [early, late] = [median(sizes.slice(44, 55)), median(sizes.slice(-11))];
  judge(
    late < 1.2 * early,
    `over 5,000 actions and 500 navigations, memory goes from ${early.toFixed(0)} MB after a tenth to ${
      late.toFixed(0)
    } MB (limit: 20% more)`,
  );
}

const parts = { tools, basics, clicks, text, paging, tabs, memory };
console.log(
  `${execFileSync(browserPath(), ["--version"], { encoding: "utf8" }).trim()}; ${cpus().length} cores of ${
    cpus()[0]?.model
  }`,
);
for (const [name, run] of Object.entries(parts)) {
  if (process.argv.length <= 2 || process.argv.includes(name)) await run();
}
process.exitCode = missed > 0 ? 1 : 0;
