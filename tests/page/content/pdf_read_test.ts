import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { open } from "../../support/page.ts";
import { serve } from "../../support/server.ts";
import { EXECUTABLE, run, Sandbox } from "../../support/stdio.ts";

const PROSE = Array.from({ length: 12 }, (_, at) => `Ferry ${at} leaves uncharacteristically early.`).join(" ");
const PAGES = {
  "/": {
    body: "<h1>Invoice 4471</h1><p style='break-before:page'>Zwölf Messingteile",
    headers: { "set-cookie": "user=1" },
  },
  "/laid-out": `<title>Guide</title><table><tr><th>Item<th>Qty<th>Price<tr><td>Big brass vase<td>1200<td>7.50
    <tr><td>Rug<td><td>9<tr><td width=90>A lamp with a very long name<td>12<td>45</table>
    <div style="display:flex;gap:20px;margin:60px 0"><p>Fares<br>A return costs 12<p>45 minutes to the island<br>Boats leave hourly</div>
    <p style="columns:2;width:420px;text-align:justify">${PROSE}`,
  "/scan": "<div style='height:99px;border:9px solid'></div>",
};

async function printed(path) {
  await using page = await open(PAGES, {});
  await page.call("browser_navigate", { url: page.site.url(path) });
  return readFileSync((await page.call("browser_pdf")).path);
}

const [invoice, scan, laidOut] = await Promise.all(["/", "/scan", "/laid-out"].map(printed));
const pdf = (body) => ({ body, headers: { "content-type": "application/pdf" } });
const behindLogin = (request, response) =>
  request.headers.cookie
    ? response.setHeader("content-type", "application/pdf").end(invoice)
    : response.writeHead(403).end();

Deno.test("a PDF behind a login is read by page, and the page is read again after an action", async () => {
  await using page = await open({
    ...PAGES,
    "/invoice": behindLogin,
    "/scan.pdf": pdf(scan),
    "/bad.pdf": pdf("Not one"),
  }, {});
  const read = async (path) => {
    assert.match((await page.call("browser_navigate", { url: page.site.url(path) })).text, /browser_read gives/);
    return await page.call("browser_read");
  };
  const { text, pageCount } = await read("/invoice");
  assert.deepEqual([text, pageCount], ["[Page 1 of 2]\nInvoice 4471\n\n[Page 2 of 2]\nZwölf Messingteile", 2]);
  assert.match((await read("/scan.pdf")).text, /no text on its page. It may be a scan/);
  await assert.rejects(read("/bad.pdf"), /damaged, or is no PDF/);
  await page.call("browser_navigate", { url: page.site.url() });
  assert.match((await page.call("browser_read")).text, /^# Invoice/);
  const { path } = await page.call("browser_pdf");
  assert.match((await page.call("browser_read", { file: path })).text, /^\[Page 1 of 2/);
  assert.equal((await page.fails("browser_read", { file: "/etc/hostname" })).code, "PATH_NOT_ALLOWED");
  assert.equal((await page.call("browser_tabs")).tabs.length, 1);
});

Deno.test("one-shot commands leave no file, print every match, and fail on an error page or a download", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "/a.pdf": pdf(invoice), "/": "<p>One".repeat(150), "/a.zip": "PK" });
  const axle = (...args) => run(args, { sandbox });
  assert.match((await axle("read", site.url("/a.pdf"))).stdout, /Invoice 4471/);
  assert.equal((await axle("query", site.url(), "p")).stdout.trim().split("\n").length, 150);
  const [gone, zip] = [await axle("read", site.url("/gone")), await axle("read", site.url("/a.zip"))];
  assert.deepEqual([gone.status, zip.status, gone.stdout.trim(), readdirSync(sandbox.cwd)], [1, 1, "# Not found", []]);
});

Deno.test("a read that is redirected into a file is whole", async () => {
  using sandbox = new Sandbox();
  await using site = await serve({ "/": `${"<p>Some words of a long page".repeat(2000)}<p>The end` });
  const script = '"$0" open "$1" && "$0" read > page.md; "$0" host stop';
  await run([script, EXECUTABLE, site.url()], { sandbox, command: ["sh", "-c"] });
  assert.match(readFileSync(join(sandbox.cwd, "page.md"), "utf8"), /The end\n$/);
});

/** A PDF with a page for each stream, and a bookmark within a bookmark. A reader mends its missing index. */
function drawn(title, ...streams) {
  const font = "/Resources << /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>";
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R /Outlines << /First 3 0 R >> >>",
    `<< /Type /Pages /Count ${streams.length} /Kids [${streams.map((_, at) => `${6 + at * 2} 0 R`).join(" ")}] >>`,
    "<< /Title (Prices) /Dest [6 0 R /Fit] /First 4 0 R >>",
    "<< /Title (Notes) /Dest [8 0 R /Fit] >>",
    `<< /Title (${title}) >>`,
    ...streams.flatMap((stream, at) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 300] /Contents ${7 + at * 2} 0 R ${font} >>`,
      `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
    ]),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("");
  return `%PDF-1.4\n${body}trailer\n<< /Root 1 0 R /Info 5 0 R >>\n%%EOF`;
}

const column = (x, ...lines) => `BT /F 12 Tf ${x} 250 Td ${lines.map((it) => `(${it}) Tj 0 -20 Td`).join(" ")} ET\n`;
const card = drawn(
  "For hunter2222",
  column(20, "Lamp", "Rug") + column(200, 12, 45),
  column(20, "Two"),
  column(20, "Three"),
);

Deno.test("a PDF's panels, columns and cells stay apart, and it is read by range and by outline", async () => {
  await using page = await open("<input type=password>", {});
  const read = (bytes, args) => {
    writeFileSync(join(page.dir, "a.pdf"), bytes);
    return page.call("browser_read", { file: "a.pdf", ...args });
  };
  const [table, fares, boats, ...prose] = (await read(laidOut)).text.split("\n\n");
  assert.deepEqual([table, fares, boats, prose.join(" ").replaceAll("\n", " ")], [
    "[Page 1 of 1]\nItem\tQty\tPrice\nBig brass vase\t1200\t7.50\nRug\t\t9\nA lamp with a very long name\t12\t45",
    "Fares\nA return costs 12",
    "45 minutes to the island\nBoats leave hourly",
    PROSE,
  ]);
  await page.call("browser_type", { selector: "input", text: "hunter2222" });
  const { text, title, truncated } = await read(card, { pages: "3-, 1" });
  assert.deepEqual([text, truncated], ["[Page 1 of 3]\nLamp\t12\nRug\t45\n\n[Page 3 of 3]\nThree", false]);
  assert.doesNotMatch(title, /hunter/);
  assert.equal(
    (await read(card, { format: "outline" })).text,
    "2 bookmarks; 3 pages\n- Prices (page 1)\n  - Notes (page 2)",
  );
  await assert.rejects(read(card, { pages: "4" }), /the PDF has 3 pages/);
  for (const pages of ["0", "3-1", "1 2", "x"]) {
    await assert.rejects(read(card, { pages }), /like 1-3,7|Cannot read pages/);
  }
  assert.equal((await page.fails("browser_read", { pages: "1" })).code, "INVALID_PARAMETER");
});

Deno.test("a PDF's table keeps a column that is empty on a later page", async () => {
  await using page = await open("", {});
  const row = (y, cells) => cells.map((it, at) => `BT /F 12 Tf ${20 + at * 120} ${y} Td (${it}) Tj ET\n`).join("");
  const sheet = (...rows) => rows.map((it, at) => row(250 - at * 20, it)).join("");
  const pages = [
    [["Day", "Debit", "Credit", "Left"], ["Mon", "", "9", "9"]],
    [["Tue", "2", "", "7"], ["Wed", "1", "", "6"]],
    [["Thu", "", "2", "8"]],
  ];
  writeFileSync(join(page.dir, "a.pdf"), drawn("Bank", ...pages.map((rows) => sheet(...rows))));
  const { text } = await page.call("browser_read", { file: "a.pdf", pages: "2-" });
  assert.equal(text, "[Page 2 of 3]\nTue\t2\t\t7\nWed\t1\t\t6\n\n[Page 3 of 3]\nThu\t\t2\t8");
});

Deno.test("axle read takes a PDF's path, within the roots if it is given any", async () => {
  using sandbox = new Sandbox();
  using elsewhere = new Sandbox();
  const far = join(elsewhere.cwd, "card.pdf");
  for (const path of [far, join(sandbox.cwd, "My card.PDF")]) writeFileSync(path, card);
  const axle = (...args) => run(["read", ...args], { sandbox });
  assert.equal((await axle("My card.PDF", "--pages", "2")).stdout, "[Page 2 of 3]\nTwo\n");
  assert.match((await axle(far, "outline")).stdout, /^2 bookmarks/);
  assert.match((await axle(far, "--file-root", sandbox.cwd)).stderr, /PATH_NOT_ALLOWED/);
  assert.match((await axle("gone.pdf")).stderr, /gone.pdf": there is no such file/);
});
