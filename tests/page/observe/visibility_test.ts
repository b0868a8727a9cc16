import assert from "node:assert/strict";
import { PADDING } from "../../support/layouts.ts";
import { open, refIn } from "../../support/page.ts";

const shows = ({ text }, words) => text.split("\n").some((line) => line.includes(words) && !line.includes("[hidden]"));
const button = (name) => ({ by: { role: "button", name } });
const SR = "position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0 0 0 0)";
const PIXEL = "data:image/gif;base64,R0lGODlhAQABAIAAAAAAAAAAACH5BAAAAAAALAAAAAABAAEAAAICRAEAOw==";

function eachSize(name, body, test) {
  for (const [size, padding] of Object.entries(PADDING)) {
    Deno.test(`${name}, on a ${size} page`, async () => {
      await using page = await open(body + padding);
      await test(page);
    });
  }
}

/** Each has `$` for its text. */
const UNSEEN = [
  ...[
    ...["opacity: 0", "filter: opacity(0)", "font-size: 0", "font-size: 1px", "color: transparent", "color: #fefefe"],
    ...["color: #123; background: #123", "position: absolute; left: -9999px", "position: relative; top: -9999px"],
    ...[
      "text-indent: -9999px",
      "clip-path: inset(50%)",
      "clip-path: circle(0)",
      "clip-path: polygon(0 0, 0 0, 0 0)",
      SR,
    ],
    ...["transform: scale(0)", "scale: 1 0", "height: 0; overflow: hidden", "max-width: 0; overflow: clip"],
    ...["position: fixed; top: 0; left: 100%", "position: fixed; top: 100%", "margin-left: -5000px; width: 200px"],
  ].map((style) => `<div style="${style}">$</div>`),
  `<div style="color: oklch(0.4 0.1 250); background: oklch(0.4 0.1 250)">$</div>`,
  `<p>Plain <span style="opacity: 0"><b>$</b></span></p>`,
  `<h2>Title <span style="font-size: 0">$</span></h2>`,
  `<div style="background: navy"><p><span style="color: navy">$</span></p></div>`,
  `<div style="display: grid; grid-template-rows: 0fr"><div style="overflow: hidden"><p>$</p></div></div>`,
  `<div style="height: 30px; overflow: hidden"><p style="margin: 60px 0 0">$</p></div>`,
  `<div style="width: 200px; overflow: hidden"><div style="translate: 300px">$</div></div>`,
  `<table><tr><td>Cell<td style="opacity: 0">$</table>`,
  `<div style="opacity: 0"><template shadowrootmode=open><p>$</p></template></div>`,
  `<iframe style="opacity: 0; height: 30px" srcdoc="$"></iframe>`,
  `<style>.tip::after { content: "$"; opacity: 0 }</style><p class=tip>Tip</p>`,
];
const SEEN = [
  `<div style="font-size: 0"><span style="font-size: 14px">$</span></div>`,
  `<div style="height: 0; overflow: hidden"><p style="position: fixed; top: 0; right: 0">$</p></div>`,
  `<div style="height: 0"><p style="margin: 0 0 0 600px">$</p></div>`,
  `<div style="height: 40px; overflow: auto"><p style="margin-top: 900px">$</p></div>`,
  `<div style="position: relative"><img src="${PIXEL}" alt="" style="position: absolute; width: 200px; height: 20px"><p style="position: relative; color: white">$</p></div>`,
  `<style>.hero::before { content: ""; position: absolute; inset: 0; background: black }</style><div class=hero style="position: relative"><p style="position: relative; color: white">$</p></div>`,
  `<p style="color: transparent; background: linear-gradient(red, blue) text">$</p>`,
  `<p style="color: white; text-shadow: 0 0 2px black">$</p>`,
  `<p style="opacity: 0.4">$</p>`,
  `<div style="visibility: hidden"><p style="visibility: visible">$</p></div>`,
  `<p style="width: 40px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis">A long start <b>$</b></p>`,
  `<p>Fee <span aria-hidden=true>$</span></p>`,
  `<div aria-hidden=true><ul><li>$</li></ul></div>`,
  `<style>.note::before { content: "$" }</style><p class=note></p>`,
];
const fillIn = (parts, word) => parts.map((part, index) => part.replace("$", `${word}${index}x`)).join("");

eachSize(
  "snapshots, reads, searches and waits agree on what is seen",
  fillIn(SEEN, "Seen") + fillIn(UNSEEN, "Lost"),
  async (page) => {
    const replies = [
      page.first,
      await page.call("browser_read"),
      await page.call("browser_snapshot", { mode: "full" }),
    ];
    for (const reply of replies) {
      assert.deepEqual(UNSEEN.filter((_, index) => shows(reply, `Lost${index}x`)), []);
      assert.deepEqual(SEEN.filter((_, index) => !shows(reply, `Seen${index}x`)), []);
    }
    assert.ok(!shows(await page.call("browser_query", { search: "Lost0x" }), "Lost0x"));
    assert.ok(!shows(await page.call("browser_query", { selector: "p,div,h2", limit: 200, max_chars: 1e5 }), "Lost"));
    for (const index of SEEN.keys()) await page.call("browser_wait", { text: `Seen${index}x`, timeout_ms: 3000 });
    for (const wait of [{ text: "Lost" }, { by: { text: "Lost" } }]) {
      assert.equal((await page.fails("browser_wait", { ...wait, timeout_ms: 1500 })).code, "TIMEOUT");
    }
    await page.call("browser_wait", { text: "Lost", state: "hidden" });
  },
);

eachSize(
  "what a class, a style or a check reveals and conceals is in the diff",
  `<style>.toast { opacity: 0; position: fixed; top: 0; right: 0; transition: opacity .1s } .on { opacity: 1 }
    #panel { max-height: 0; overflow: hidden } :checked ~ #panel { max-height: 99px }
    #drawer { position: fixed; top: 50px; left: 100% } #drawer.out { left: 50% }</style>
  <button onclick="toast.classList.toggle('on')">Save</button><button onclick="drawer.classList.toggle('out')">Menu</button>
  <input type=checkbox aria-label=More><div id=panel><p>Folded</p></div>
  <div class=toast id=toast><b>Failed</b></div><div id=drawer><a href=/a>Account</a></div>`,
  async (page) => {
    for (
      const [target, words] of [[button("Save"), "Failed"], [button("Menu"), "Account"], [
        { by: { label: "More" } },
        "Folded",
      ]]
    ) {
      assert.ok(!shows(page.first, words));
      assert.match(String((await page.call("browser_click", target)).diff.added), new RegExp(words));
      assert.match(String((await page.call("browser_click", target)).diff.removed), new RegExp(words));
    }
  },
);

Deno.test("content that fades in on scrolling is read, and meets no wait until it has", async () => {
  await using page = await open(`<div style="height: 3000px">Top</div>
    <section style="opacity: 0; transition: opacity .1s">Our story</section><p style="opacity: 0; translate: 0; transform: translateY(9px)">Our team</p>
    <script>new IntersectionObserver(([it]) => it.isIntersecting && (it.target.style.opacity = 1)).observe(document.querySelector("section"))</script>`);
  for (const reply of [page.first, await page.call("browser_read")]) {
    assert.ok(shows(reply, "Our story") && shows(reply, "Our team"));
  }
  await page.fails("browser_wait", { text: "Our story", timeout_ms: 1500 });
  assert.match(
    (await page.call("browser_screenshot", { full_page: true })).text,
    /lacks 2 of its parts, which fade in/,
  );
  await page.call("browser_scroll", { selector: "section" });
  await page.call("browser_wait", { text: "Our story" });
});

Deno.test("controls that are drawn over, named for screen readers or brought out by the pointer stay usable", async () => {
  await using page = await open(`<style>li button { opacity: 0 } li:hover button { opacity: 1 }</style>
    <label><input type=checkbox id=a style="opacity: 0; position: absolute"> Gift</label>
    <label><span style="${SR}"><input type=checkbox id=b></span> Wrap</label>
    <label for=q style="${SR}">Search</label><input id=q>
    <ul><li>Lamp <button onclick="window.hit = 1">Remove</button></ul>
    <div role=button aria-label="Enable" style="position: absolute; left: -1px; top: -1px; width: 1px; height: 1px" onclick="window.hit = 2"></div>`);
  for (const name of ["Gift", "Wrap"]) await page.call("browser_check", { ref: refIn(page.first, "checkbox", name) });
  assert.ok(shows(page.first, `textbox "Search"`));
  assert.ok(page.first.elements.find(({ name }) => name === "Remove").states.includes("hidden"));
  await page.call("browser_click", { ref: refIn(page.first, "button", "Remove") });
  assert.deepEqual(await page.evaluate("[a.checked, b.checked, hit]"), [true, true, 1]);
  assert.match((await page.call("browser_click", { ref: refIn(page.first, "button", "Enable") })).text, /by script/);
  assert.equal(await page.evaluate("hit"), 2);
});

eachSize(
  "an application under aria-hidden is shown in its place, and can be used",
  `<p>Before</p><div aria-hidden=true><h1>Orders</h1><label>Name <input id=who></label><input type=password value=hunter2222 aria-label=Key>
    <label><input type=checkbox> Rush</label><button onclick="out.textContent = 'Saved ' + who.value">Save <i aria-hidden=true>★</i></button><p id=out></p></div>
  <p>After <span aria-hidden=true style="font-family: 'Material Icons'">delete</span></p>`,
  async (page) => {
    assert.match(page.first.text, /Before\n- heading "Orders"[^]*textbox "Key" \[filled\][^]*After$/);
    await page.call("browser_fill", { ref: refIn(page.first, "textbox", "Name"), text: "Ann" });
    assert.match(
      (await page.call("browser_check", { by: { role: "checkbox", name: "Rush" } })).text,
      /"Rush" \[checked\]/,
    );
    assert.deepEqual((await page.call("browser_click", { ref: refIn(page.first, "button", /Save/) })).diff.added, [
      "- text: Saved Ann",
    ]);
  },
);

Deno.test("the page that a modal dialog has hidden stays out of the view", async () => {
  await using page = await open(`<div aria-hidden=true><button>Behind</button></div>
    <div role=dialog aria-label=Ask style="position: fixed; top: 30%; left: 30%"><button>Yes</button> <b aria-hidden=true>Costs 5</b></div>`);
  assert.deepEqual(["Behind", "Yes", "Costs 5"].map((it) => shows(page.first, it)), [false, true, true]);
});

const ARTICLE = `<main><button>Subscribe</button>${
  "<p>A paragraph of a long report on the tides of the northern harbour.</p>".repeat(250)
}</main>`;
const CHOICES = "We use cookies to count visits. <button>Accept</button> <button>Reject</button>";
const WALLS = {
  "a dialog":
    `<div role=dialog style="position: fixed; inset: 0; background: #000a"><p style="background: white">${CHOICES}</div>`,
  "a backdrop beside a panel": `<div><div style="position: fixed; inset: 0; background: #000a"></div>
    <div style="position: fixed; top: 33%; left: 33%; background: white">${CHOICES}</div></div>`,
  "a banner": `<div style="position: fixed; inset: 0 0 auto; height: 90px; background: silver">${CHOICES}</div>`,
};
for (const [name, wall] of Object.entries(WALLS)) {
  eachSize(`${name} comes first in the view, and a refusal names its buttons`, ARTICLE + wall, async (page) => {
    const isBanner = name === "a banner";
    assert.match(
      page.first.text,
      isBanner ? /"Reject".*\n\.\.\. that lies over the page/ : /"Reject".*\n\.\.\. the page behind it/,
    );
    const under = isBanner ? page.first : await page.call("browser_snapshot", { cursor: page.first.nextCursor });
    assert.ok(refIn(under, "button", "Subscribe"));
    const { code, hint } = await page.fails("browser_click", { ...button("Subscribe"), timeout_ms: 1200 });
    assert.equal(code, "ELEMENT_COVERED");
    assert.ok(hint.includes(`button "Reject" [ref=${refIn(page.first, "button", "Reject")}]`), hint);
  });
}

Deno.test("no refusal sends the caller to an unrelated control", async () => {
  await using page = await open(
    `<div style="height: 0; overflow: hidden"><button id=folded>Export</button></div><button>Delete account</button>
    <p style="position: relative"><button id=under>Save</button><button style="position: absolute; inset: 0">Delete all</button></p>`,
  );
  for (const selector of ["#folded", "#under"]) {
    const { hint } = await page.fails("browser_click", { selector, timeout_ms: 1500 });
    assert.doesNotMatch(hint, /Close|Delete|e\d/);
  }
});

Deno.test("a target between two bars is scrolled into the gap, in the page and in a pane", async () => {
  const content =
    `<header style="position: sticky; top: 0; height: 56vh; background: silver"></header><div style="height: 2000px"></div>
    <button onclick="window.hit = true">Reserve</button><div style="height: 2000px"></div>
    <footer style="position: sticky; bottom: 0; height: 30vh; background: silver"></footer>`;
  for (const body of [content, `<div style="height: 100vh; overflow: auto">${content}</div>`]) {
    await using page = await open(`<body style="margin: 0">${body}`);
    await page.call("browser_click", button("Reserve"));
    assert.equal(await page.evaluate("hit"), true);
  }
});

Deno.test("a read has the signs and words that styles add, and not their bullets", async () => {
  await using page = await open(
    `<style>.owed::before { content: "\\2212" } b::after { content: " " attr(data-unit) } li::before { content: "• " }</style>
    <p>Balance <span class=owed>250.00</span> <b data-unit=kg>3</b></p><ul><li>One</ul>`,
  );
  assert.equal(
    (await page.call("browser_read", { format: "text" })).text.replace(/\n+/g, "|").replace("- ", ""),
    "Balance −250.00 3 kg|One",
  );
});

Deno.test("a guessed name leaves the text beside it in the view", async () => {
  await using page = await open(`<p>Total: $5</p><input id=coupon><p>Note</p><input>`);
  assert.match(page.first.text, /text: Total: \$5\n- textbox "coupon" \[guessed\].*\n- textbox "Note"/);
});

async function magentaIn(page, args) {
  const { image, text } = await page.screenshot({ ...args, format: "png" });
  const count = await page.evaluate(`
    const image = await createImageBitmap(await (await fetch("data:image/png;base64,${image.data}")).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer).filter((it) => it === 0xffff00ff).length`);
  return { count, text };
}

Deno.test("pictures are right on a right-to-left page that overflows, however it is scrolled", async () => {
  await using page = await open(`<html dir=rtl><div style="width: 1900px; height: 9px"></div>
    <div id=card style="margin-right: 300px; width: 100px; height: 50px; background: #f0f"></div>`);
  for (const x of [0, -200]) {
    await page.evaluate(`scrollTo(${x}, 0)`);
    for (const args of [{}, { selector: "#card" }, { full_page: true }]) {
      assert.equal((await magentaIn(page, args)).count, 5000, JSON.stringify([x, args]));
    }
  }
});

Deno.test("a full page has its lazy images, and says what its panes hide", async () => {
  await using page = await open({
    "/": `<div style="height: 100px; overflow: auto"><div style="height: 400px"></div></div>
      <div style="height: 1500px"></div><img id=photo loading=lazy width=100 height=50 style="position: absolute; top: 9000px"><script>photo.src = "/a.svg"</script>`,
    "/a.svg": {
      delayMs: 200,
      body:
        `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="50"><rect width="100" height="50" fill="#f0f"/></svg>`,
    },
  });
  const { text } = await page.call("browser_screenshot", { full_page: true });
  assert.match(text, /lacks 300 px that are scrolled out of sight inside a pane/);
  assert.doesNotMatch(text, /images/);
  assert.deepEqual(await page.evaluate("[photo.naturalWidth, photo.loading]"), [100, "lazy"]);
});

Deno.test("browser_info shows that a page is too wide for a phone", async () => {
  await using page = await open(
    `<meta name=viewport content="width=device-width"><body style="margin: 0"><div style="width: 640px">Sale</div>`,
  );
  assert.doesNotMatch((await page.call("browser_info")).text, /overflows/);
  await page.call("browser_emulate", { device: "iphone" });
  await page.call("browser_navigate", { action: "reload" });
  const { viewport, text } = await page.call("browser_info");
  assert.ok(viewport.width < 450 && text.includes(`overflows sideways by ${640 - viewport.width} px`), text);
});
