import { Buffer } from "node:buffer";
import { bare, plural, squash } from "../../base/text.ts";
import { causeLines } from "../skills/diagnosis.ts";
import type { Fault, Trial } from "./trial.ts";

// The results as text, as JUnit's XML and as a page.

export interface Result extends Trial {
  name: string;
  file: string;
  /** An `error` says nothing about the site: the test could not be run. */
  status: "passed" | "failed" | "error";
  /** The files that it has written. */
  notes: string[];
}

const STYLE =
  `:root{color-scheme:light dark}body{font:15px/1.5 system-ui,sans-serif;max-width:72rem;margin:2rem auto;padding:0 1rem}
details{border:1px solid #8885;border-left:5px solid var(--tone);border-radius:4px;margin:.6rem 0;padding:.5rem .9rem}
summary{cursor:pointer}.passed{--tone:#1a7f37}.failed{--tone:#cf222e}.error{--tone:#b35900}b{color:var(--tone)}
small,.skipped{color:#777}h2{font-size:1rem;margin:1rem 0 .3rem}li{overflow-wrap:anywhere}
pre{background:#8881;padding:.6rem;margin:0;white-space:pre-wrap;overflow-wrap:anywhere;max-height:28rem;overflow:auto}
.pictures{display:grid;grid-template-columns:repeat(auto-fit,minmax(26rem,1fr));gap:1rem;margin-top:1rem}
figure{margin:0}figcaption{font-weight:600}img{max-width:100%;border:1px solid #8886}`;

/** For XML and HTML alike. XML cannot hold most control characters, even as references. */
const escaped = (text: string): string =>
  text.toWellFormed().replace(/[^\t\n\P{Cc}]|[\ufffe\uffff]/gu, "\ufffd").replace(
    /[<>&"']/g,
    (it) => `&#${it.charCodeAt(0)};`,
  );

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
const countOf = (results: Result[], status: Result["status"]): number =>
  results.filter((it) => it.status === status).length;

const stopOf = ({ steps }: Trial, { step, message }: Fault): string =>
  squash(`Step ${step} of ${steps.length}, ${steps[step - 1]?.what}: ${message}`);

/** Why a test failed, and what the page showed. */
function explanation(result: Result): string[] {
  const { fault, notes } = result;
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

export function summary(results: Result[], ms: number): string {
  const errors = countOf(results, "error");
  return `${countOf(results, "passed")} passed, ${countOf(results, "failed")} failed${
    errors > 0 ? `, ${errors} could not be judged` : ""
  } in ${seconds(ms)}`;
}

export function junit(results: Result[], ms: number): string {
  const counts = (some: Result[], time: number): string =>
    `tests="${some.length}" failures="${countOf(some, "failed")}" errors="${countOf(some, "error")}" time="${
      (time / 1000).toFixed(3)
    }"`;
  const caseOf = (result: Result): string => {
    const { name, file, fault, status } = result;
    const head = `    <testcase name="${escaped(name)}" classname="${escaped(file)}" file="${escaped(file)}" time="${
      (result.ms / 1000).toFixed(3)
    }"`;
    if (!fault) return `${head}/>`;
    const tag = status === "error" ? "error" : "failure";
    const body = escaped(explanation(result).join("\n"));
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
    "</testsuites>\n",
  ].join("\n");
}

function faultHtml({ message, lines = [], causes, page, pictures }: Fault): string {
  const section = (title: string, text: string | undefined): string =>
    text ? `<h2>${title}</h2><pre>${escaped(text)}</pre>` : "";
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

function resultHtml({ name, file, status, ms, steps, fault, notes }: Result): string {
  const items = steps.map(({ what, ms }, at) =>
    ms === undefined
      ? `<li class="skipped">${escaped(what)}</li>`
      : `<li>${escaped(what)} <small>${Math.round(ms)} ms</small>${
        fault?.step === at + 1 ? " <b>stopped here</b>" : ""
      }</li>`
  );
  return `<details class="${status}"${fault ? " open" : ""}><summary><b>${status}</b> ${escaped(name)} <small>${
    escaped(file)
  }, ${seconds(ms)}</small></summary><ol>${items.join("")}</ol>${
    fault ? faultHtml(fault) : notes.map((it) => `<p>${escaped(it)}</p>`).join("")
  }</details>`;
}

/** One page that loads nothing and runs nothing, in pieces. Failures come first. */
export function* html(results: Result[], ms: number): Generator<string> {
  const title = `axle test: ${summary(results, ms)}`;
  yield `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="content-security-policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}</style><h1>${title}</h1>\n`;
  for (const result of results.toSorted((a, b) => Number(!a.fault) - Number(!b.fault))) yield `${resultHtml(result)}\n`;
}
