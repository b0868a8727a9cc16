import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const LINES = ["for n in sizes:", "    total += n", "", "42"];
const CODE = LINES.join("\n");
const each = (write, between = "") => LINES.map((line, at) => write(line, at + 9)).join(between);

const NUMBERED = {
  gutterCell: `<div class=highlight><table><tr><td><div><pre>${each((_, n) => `<span>${n}</span>`, "\n")}</pre></div>
    <td><div><pre><span></span><code>${CODE}\n</code></pre></div></table></div>`,
  tableInPre:
    `<pre><code><table><tr><td><pre>9\n10\n11\n12\n</pre></td><td><pre>${CODE}</pre></td></tr></table></code></pre>`,
  gutterBox: `<div style="display:flex"><div>${each((_, n) => `<div>${n}</div>`)}</div><pre>${CODE}</pre></div>`,
  floatedGutter: `<pre><code style="float:left">${
    each((_, n) => `<span>${n}\n</span>`)
  }</code><code>${CODE}</code></pre>`,
  drawnRows: `<table>${
    each((line, n) => `<tr><td data-line-number=${n}><td style="white-space:pre">${line || "\n"}</td>`)
  }</table>`,
  writtenRows: `<table>${each((line, n) => `<tr><td><a href=#${n}>${n}</a><td><pre>${line}</pre>\n`)}</table>`,
  rowsInPre: `<pre><code><table>${each((line, n) => `<tr><td>${n}</td><td>${line}</td></tr>`)}</table></code></pre>`,
  boxRows: each((line, n) =>
    `<div style="display:flex"><span>${n}</span><code style="white-space:pre">${line}</code></div>`
  ),
  drawnRowsInPre: `<pre><table>${
    each((line, n) => `<tr><td><div data-line-number=${n} style="height:9px"></div></td><td>${line}</td></tr>`)
  }</table></pre>`,
  someNumbers: `<pre>${each((line, n) => `<span class=linenos>${n % 2 ? "  " : n}</span>${line}`, "\n")}</pre>`,
  namedSpans: `<pre>${each((line, n) => `<span class=linenos>${n}</span>${line}`, "\n")}</pre>`,
  paddedSpans: `<pre>${each((line, n) => `<span style="padding:0 5px"> ${n}</span>${line}`, "\n")}</pre>`,
  flexLines: `<pre>${
    each((line, n) =>
      `<span style="display:flex"><span style="user-select:none">${n}</span><span>${line}\n</span></span>`
    )
  }</pre>`,
  gridLines: `<pre><code style="display:grid">${each((line) => `<span>${line || " "}</span>`, "\n")}</code></pre>`,
  blockLines: `<pre>${each((line) => `<span style="display:block">${line}</span>`, "\n")}</pre>`,
};

Deno.test("code with line numbers is one listing, and numbers that are data stay", async () => {
  await using page = await open(
    Object.entries(NUMBERED).map(([id, html]) => `<div id=${id} class=language-python>${html}</div>`).join("") +
      `<div id=data><pre><span>1</span> a\n<span>2</span> b</pre>
      <table><tr><th>Step<th>Run<tr><td>1<td><pre>ls</pre><tr><td>2<td><pre>pwd</pre></table>
      <table><tr><th>In<th>Out<tr><td><pre>1\n2</pre><td><pre>a\n  b</pre></table></div>`,
  );
  const read = async (id) => (await page.call("browser_read", { selector: `#${id}` })).text.replace(/ +$/gm, "");
  for (const id of Object.keys(NUMBERED)) {
    assert.equal(`${id} ${await read(id)}`, `${id} \`\`\`python\n${CODE}\n\`\`\``);
  }
  assert.equal(
    await read("data"),
    "```\n1 a\n2 b\n```\n\n| Step | Run |\n| --- | --- |\n| 1 | `ls` |\n| 2 | `pwd` |\n\n" +
      "In:\n\n```\n1\n2\n```\n\nOut:\n\n```\na\n  b\n```",
  );
});
