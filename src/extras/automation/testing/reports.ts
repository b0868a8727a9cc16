import { Buffer } from "node:buffer";
import { dirname, relative, sep } from "node:path";
import { bare, plural, squash } from "../../../base/text.ts";
import { causeLines } from "../skills/diagnosis.ts";
import type { Fault, Trial } from "./trial.ts";

// The results as text, as JSON, as JUnit's XML and as a page.

export interface Result extends Pick<Trial, "ms" | "steps" | "fault" | "skipped"> {
  name: string;
  file: string;
  /** An `error` says nothing about the site: the test could not be run. */
  status: "passed" | "failed" | "error";
  /** The files that it has written. */
  notes: string[];
  video?: string;
}

export interface Outcome {
  results: Result[];
  /** What no test has covered, and why. */
  skipped: string[];
  ms: number;
}

const STYLE = `:root{color-scheme:light dark;--passed:#1a7f37;--failed:#cf222e;--error:#9a5000;--muted:#59636e}
@media(prefers-color-scheme:dark){:root{--passed:#56d364;--failed:#ff8f87;--error:#f0b040;--muted:#aab3bd}
html{background:#121212;color:#eee}}
body{font:15px/1.5 system-ui,sans-serif;max-width:72rem;margin:1.5rem auto;padding:0 .75rem;overflow-wrap:anywhere}
details{border:1px solid #8885;border-left:5px solid var(--tone);border-radius:4px;margin:.6rem 0;padding:.5rem .7rem}
summary{cursor:pointer}.passed{--tone:var(--passed)}.failed{--tone:var(--failed)}.error{--tone:var(--error)}
b{color:var(--tone)}small,.skipped{color:var(--muted)}h1{font-size:1.4rem}h2{font-size:1rem;margin:1rem 0 .3rem}
ol{padding-left:2rem}pre{background:#8881;padding:.6rem;margin:0;white-space:pre-wrap;max-height:28rem;overflow:auto}
.pictures{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(26rem,100%),1fr));gap:1rem;margin-top:1rem}
figure{margin:0}figcaption{font-weight:600}img{max-width:100%;box-sizing:border-box;border:1px solid #8886}`;

/** Stands for a test, or a whole run, that has not come to its end. */
export function unfinished({ name, file }: Pick<Result, "name" | "file">, message: string): Result {
  const fault: Fault = { step: 0, code: "RUN_INTERRUPTED", message, pictures: [] };
  return { name, file, status: "error", ms: 0, steps: [], fault, notes: [], skipped: [] };
}

/** For XML and HTML alike. XML cannot hold most control characters, even as references. */
const escaped = (text: string): string =>
  text.toWellFormed().replace(/[^\t\n\P{Cc}]|[\ufffe\uffff]/gu, "\ufffd").replace(
    /[<>&"']/g,
    (it) => `&#${it.charCodeAt(0)};`,
  );

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
const countOf = (results: Result[], status: Result["status"]): number =>
  results.filter((it) => it.status === status).length;

const stopOf = ({ steps }: Result, { step, message }: Fault): string =>
  squash(step > 0 ? `Step ${step} of ${steps.length}, ${steps[step - 1]?.what}: ${message}` : message);
export const skipLines = (skipped: string[]): string[] => skipped.map((it) => bare(`skipped ${it}`));

/** Why a test failed, and what the page showed. */
function explanation(result: Result): string[] {
  const { fault } = result;
  const notes = [...result.notes, ...skipLines(result.skipped)];
  if (!fault) return notes;
  const causes = fault.causes ? causeLines(fault.causes) : [];
  return [
    stopOf(result, fault),
    ...fault.lines ?? [],
    ...causes,
    ...notes,
    ...fault.page?.view ? fault.page.view.split("\n") : [],
  ];
}

export function resultText(result: Result, mostLines: number): string {
  const { name, file, status, ms } = result;
  const mark = { passed: "ok   ", failed: "FAIL ", error: "ERROR" }[status];
  const lines = explanation(result);
  const more = lines.length > mostLines ? [`... ${plural(lines.length - mostLines, "more line")}`] : [];
  return [`${mark} ${bare(name)} (${bare(file)}, ${seconds(ms)})`, ...lines.slice(0, mostLines), ...more].join(
    "\n      ",
  );
}

export function summary({ results, skipped, ms }: Outcome): string {
  const errors = countOf(results, "error");
  const skips = results.reduce((sum, it) => sum + it.skipped.length, skipped.length);
  return `${countOf(results, "passed")} passed, ${countOf(results, "failed")} failed${
    errors > 0 ? `, ${errors} could not be judged` : ""
  } in ${seconds(ms)}${skips > 0 ? `; ${plural(skips, "thing")} skipped` : ""}`;
}

export function json({ results, skipped, ms }: Outcome): string {
  const tests = results.map(({ fault, ...it }) => ({ ...it, fault: fault && { ...fault, pictures: undefined } }));
  return JSON.stringify({ tests, skipped, ms });
}

export function junit({ results, skipped, ms }: Outcome): string {
  const output = (lines: string[]): string => `<system-out>${escaped(lines.join("\n"))}</system-out>`;
  const counts = (some: Result[], time: number): string =>
    `tests="${some.length}" failures="${countOf(some, "failed")}" errors="${countOf(some, "error")}" time="${
      (time / 1000).toFixed(3)
    }"`;
  const caseOf = (result: Result): string => {
    const { name, file, fault, status } = result;
    const head = `    <testcase name="${escaped(name)}" classname="${escaped(file)}" file="${escaped(file)}" time="${
      (result.ms / 1000).toFixed(3)
    }"`;
    const lines = explanation(result);
    if (!fault) return lines.length > 0 ? `${head}>${output(lines)}</testcase>` : `${head}/>`;
    const tag = status === "error" ? "error" : "failure";
    const body = escaped(lines.join("\n"));
    return `${head}>\n      <${tag} type="${fault.code}" message="${
      escaped(stopOf(result, fault))
    }">${body}</${tag}>\n    </testcase>`;
  };
  const suites = [...Map.groupBy(results, ({ file }) => file)].flatMap(([file, some]) => [
    `  <testsuite name="${escaped(file)}" ${counts(some, some.reduce((sum, it) => sum + it.ms, 0))}>`,
    ...some.map(caseOf),
    "  </testsuite>",
  ]);
  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<testsuites name="axle" ${counts(results, ms)}>`,
    ...suites,
    ...skipped.length > 0
      ? [`  <testsuite name="skipped" ${counts([], 0)}>${output(skipLines(skipped))}</testsuite>`]
      : [],
    "</testsuites>\n",
  ].join("\n");
}

function faultHtml({ message, lines = [], causes, page, pictures }: Fault): string {
  const section = (title: string, text: string | undefined): string =>
    text ? `<h2>${title}</h2><pre tabindex="0">${escaped(text)}</pre>` : "";
  const requests = causes?.requests.map(({ method, url, answer, body }) =>
    `${method} ${url} ${answer}\n${body ?? ""}`.trim()
  );
  const figures = pictures.map(({ label, png }) =>
    `<figure><figcaption>${label}</figcaption><img alt="${label}" src="data:image/png;base64,${
      Buffer.from(png).toString("base64")
    }"></figure>`
  );
  return section("What went wrong", [message, ...lines].join("\n")) +
    section("Failed requests", requests?.join("\n\n")) +
    section("Console errors", causes?.errors.join("\n\n")) + `<div class="pictures">${figures.join("")}</div>` +
    section("The page's view", page?.view);
}

const paragraphs = (lines: string[]): string => lines.map((it) => `<p>${escaped(it)}</p>`).join("");

/** `folder` is the report's own. A link from there still works once both have been downloaded from CI. */
function resultHtml({ name, file, status, ms, steps, fault, notes, skipped, video }: Result, folder: string): string {
  const address = video && relative(folder, video).split(sep).map(encodeURIComponent).join("/");
  const link = address ? `<p><a href="${escaped(address)}">Watch the video</a></p>` : "";
  const items = steps.map(({ what, ms }, at) =>
    ms === undefined
      ? `<li class="skipped">${escaped(what)}</li>`
      : `<li>${escaped(what)} <small>${Math.round(ms)} ms</small>${
        fault?.step === at + 1 ? " <b>stopped here</b>" : ""
      }</li>`
  );
  return `<details class="${status}"${fault || skipped.length > 0 ? " open" : ""}><summary><b>${status}</b> ${
    escaped(name)
  } <small>${escaped(file)}, ${seconds(ms)}</small></summary><ol>${items.join("")}</ol>${link}${
    paragraphs([...notes, ...skipLines(skipped)])
  }${fault ? faultHtml(fault) : ""}</details>`;
}

/** One page that loads nothing and runs nothing, in pieces. Failures come first. */
export function* html(outcome: Outcome, path: string): Generator<string> {
  const title = `axle test: ${summary(outcome)}`;
  yield `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="content-security-policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}</style><main><h1>${title}</h1>${paragraphs(skipLines(outcome.skipped))}\n`;
  for (const result of outcome.results.toSorted((a, b) => Number(!a.fault) - Number(!b.fault))) {
    yield `${resultHtml(result, dirname(path))}\n`;
  }
  yield "</main>\n";
}
