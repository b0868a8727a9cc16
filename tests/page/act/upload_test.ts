import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { open } from "../../support/page.ts";

const ZONE = `<div id=zone style="height: 200px">Drop here</div><p id=out></p><script>
  const take = async (event) => {
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    out.textContent = "Got " + await Promise.all(files.map((file) => file.text())) + " " + event.isTrusted;
  };
</script>`;
const PLAIN = `${ZONE}<script>zone.ondragover = () => false; zone.ondrop = take</script>`;

async function withFiles(pages) {
  const page = await open(pages);
  for (const name of ["a", "b"]) writeFileSync(join(page.dir, `${name}.txt`), `text ${name}`);
  return page;
}

const DROP = { selector: "#zone", paths: ["a.txt", "b.txt"], drop: true };

for (
  const [kind, pages] of Object.entries({
    "a zone": PLAIN,
    "a zone in another site's frame": { "/": `<h1>Outer</h1><iframe src="{{other}}/frame"></iframe>`, "/frame": PLAIN },
    "a layer that appears once they are dragged in":
      `${ZONE}<div id=layer hidden style="position: fixed; inset: 0"></div>
      <script>
        ondragenter = () => void setTimeout(() => layer.hidden = false, 20);
        layer.ondragover = () => false;
        layer.ondrop = take;
      </script>`,
  })
) {
  Deno.test(`files are dropped on ${kind}`, async () => {
    await using page = await withFiles(pages);
    assert.match((await page.call("browser_upload", DROP)).text, /dropped "a.txt", "b.txt"[^]*Got text a,text b true/);
  });
}

Deno.test("files are not dropped where the page refuses them, and the pointer is free afterwards", async () => {
  for (const handler of ["null", `(event) => { event.preventDefault(); event.dataTransfer.dropEffect = "none" }`]) {
    await using page = await withFiles(
      `${ZONE}<script>zone.ondragover = ${handler}; zone.ondrop = take; zone.onclick = () => out.append("Click")</script>`,
    );
    const failure = await page.fails("browser_upload", DROP);
    assert.deepEqual([failure.code, failure.outcome], ["NOT_ACTIONABLE", "not_done"]);
    await page.call("browser_click", { selector: "#zone" });
    assert.equal(await page.evaluate("out.textContent"), "Click");
    assert.equal((await page.call("browser_tabs", { action: "list" })).tabs.length, 1);
  }
});

Deno.test("an input that takes a folder is not said to have been given files", async () => {
  await using page = await withFiles("<input id=folder type=file webkitdirectory>");
  assert.match((await page.fails("browser_upload", { selector: "input", paths: ["a.txt"] })).message, /takes a folder/);
  assert.equal(await page.evaluate("folder.files.length"), 0);
});
