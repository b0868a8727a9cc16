import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const fields = (values: Record<string, string>) => Object.entries(values).map(([name, value]) => ({ name, value }));

/** A field that filters a list, and keeps the choice in a hidden field. */
const depot = (attributes: string, onBlur: string): string =>
  `<form onsubmit="sent = [depot.value, code.value]; return false">
    <label for=depot>Depot</label><input id=depot ${attributes}><input id=code type=hidden>
    <div id=menu hidden style="position: absolute; background: white"></div>
    <p style="margin-top: 80px"><label>Note <input></label><button>Send</button></form><script>
    let sent, chosen = "";
    depot.oninput = () => setTimeout(() => {
      menu.innerHTML = ["West End", "West", "North"].filter((it) => it.includes(depot.value))
        .map((it) => "<div " + (depot.role ? "role=option" : "") + ">" + it + "</div>").join("");
      menu.hidden = !depot.value;
    }, 100);
    depot.onblur = () => { menu.hidden = true; ${onBlur} };
    menu.onmousedown = () => false;
    menu.onclick = ({ target }) => { depot.value = code.value = chosen = target.textContent; menu.hidden = true };
  </script>`;
const COMBOBOX = "role=combobox aria-controls=menu";

for (const [kind, attributes] of [["with roles", COMBOBOX], ["without roles", ""]]) {
  Deno.test(`fill_form chooses in a picker ${kind}, and fails for text that is no option`, async () => {
    for (const onBlur of ["depot.value = chosen", ""]) {
      await using page = await open(depot(attributes, onBlur));
      await page.fails("browser_fill_form", { fields: fields({ Note: "Soon", Depot: "Wes" }), submit: true });
      assert.equal(await page.evaluate("sent"), undefined);
      await page.call("browser_fill_form", { fields: fields({ Depot: "West", Note: "Soon" }), submit: true });
      assert.deepEqual(await page.evaluate("sent"), ["West", "West"]);
    }
  });

  Deno.test(`fill_form gives any text to a field with mere suggestions ${kind}`, async () => {
    await using page = await open(depot(`name=depot ${attributes}`, ""));
    const reply = await page.call("browser_fill_form", {
      fields: fields({ Depot: "Wes", Note: "Soon" }),
      submit: true,
    });
    assert.deepEqual([reply.fields[0].value, await page.evaluate("sent")], ["Wes", ["Wes", ""]]);
  });
}

Deno.test("fill_form names every field that a later one has reset, and does not submit", async () => {
  await using page = await open(
    `<form onsubmit="sent = true; return false"><input id=town><input id=gift type=checkbox checked>
    <select id=floor><option>1<option>2</select><input id=note>
    <div id=size role=combobox aria-controls=menu onclick="menu.hidden = false">Any</div>
    <p id=menu role=option hidden onclick="document.getElementById('size').textContent = 'Large'; hidden = true">Large</p>
    <select id=land><option>Peru<option>Chile</select><button>Send</button></form><script>let sent = false;
    land.onchange = () => { town.value = ""; gift.checked = false; floor.value = 1; size.textContent = "Any" }</script>`,
  );
  const given = fields({ town: "Lima", gift: "true", floor: "2", note: "Soon", size: "Large", land: "Chile" });
  const failure = await page.fails("browser_fill_form", { fields: given, submit: true });
  assert.deepEqual(failure.details.fields.map(({ ok }) => ok), [false, false, false, true, false, true]);
  assert.equal(failure.message.match(/a later field/g).length, 4);
  assert.equal(await page.evaluate("sent"), false);
});

Deno.test("fill_form names every failure", async () => {
  const names = [..."abcdefgh"].map((letter) => `box_${letter}`);
  await using page = await open(names.map((name) => `<label>${name}<input type=checkbox></label>`).join(""));
  const { message } = await page.fails("browser_fill_form", {
    fields: names.map((name) => ({ name, value: "perhaps" })),
  });
  assert.deepEqual(names.filter((name) => !message.includes(name)), []);
});

const JOIN =
  `<form action=/join><label>Name <input name=who></label><label>Mail <input name=mail type=email value=ada></label>
  <label><input type=checkbox name=rules required>Rules</label><button>Join</button></form>`;

Deno.test("a form that validation refuses is a failure that names each invalid field", async () => {
  await using page = await open({ "/": JOIN, "/join": "Welcome" });
  const calls = {
    browser_fill_form: { fields: fields({ Name: "Ada" }) },
    browser_fill: { selector: "[name=who]", text: "Ada" },
    browser_type: { text: "m" },
  };
  for (const [tool, args] of Object.entries(calls)) {
    await page.call("browser_click", { selector: "[name=who]" });
    const failure = await page.fails(tool, { ...args, submit: true });
    assert.match(failure.message, /textbox "Mail".*'@'.*\ncheckbox "Rules".*: \w+/);
    assert.equal(failure.details.invalid.length, 2);
  }
  assert.equal(await page.evaluate("location.pathname"), "/");
  const reply = await page.call("browser_fill_form", {
    fields: fields({ Mail: "a@b.example", Rules: "true" }),
    submit: true,
  });
  assert.deepEqual([reply.submitted, await page.evaluate("location.pathname")], [true, "/join"]);
});

for (
  const [when, html, submitted, says] of [
    [
      "its handler sends it",
      `<form onsubmit="fetch('/sent'); return false"><input id=a><button>Go</button></form>`,
      true,
      /submitted the form/,
    ],
    [
      "its button sends it",
      `<form><input id=a><button onclick="fetch('/sent'); return false">Go</button></form>`,
      false,
      /fired no submit event/,
    ],
    ["there is no form", `<input id=a onkeydown="event.key === 'Enter' && fetch('/sent')">`, false, /is in no form/],
  ]
) {
  Deno.test(`submitted is ${submitted} when ${when}`, async () => {
    await using page = await open({ "/": html, "/sent": "" });
    const reply = await page.call("browser_fill_form", { fields: fields({ a: "Ada" }), submit: true });
    assert.deepEqual([reply.submitted, page.site.requests.includes("GET /sent")], [submitted, true]);
    assert.match(reply.text, says);
  });
}

Deno.test("a form is submitted though its handler opens a dialog, or nothing is waited for", async () => {
  const form = (handler) => `<form action=/sent onsubmit="${handler}"><input name=a><button>Go</button></form>`;
  for (const [handler, wait] of [["return confirm('Sure?')", undefined], ["", "none"]]) {
    await using page = await open({ "/": form(handler), "/sent": "Sent" });
    assert.equal(
      (await page.call("browser_fill_form", { fields: fields({ a: "Ada" }), submit: true, wait })).submitted,
      true,
    );
  }
});

const withButtons = (buttons: string): string =>
  `<form onsubmit="sent.push(event.submitter.textContent); return false"><input name=a maxlength=3>${buttons}</form>
  <script>sent = []</script>`;
const SUBMITS = {
  browser_fill_form: { fields: fields({ a: "Ada" }), submit: true },
  browser_fill: { selector: "input", text: "Ada", submit: true },
};

Deno.test("submit names its button, and presses none where the first is not plainly meant", async () => {
  for (
    const [buttons, pressed] of [
      ["<button>Close account</button><button>Save</button>", undefined],
      ["<button formnovalidate>Back</button><button>Continue</button>", undefined],
      ["<button>Sign in</button><button>Register</button>", "Sign in"],
      ["<button>Save</button><button>Close account</button>", "Save"],
      ["<button>Book</button><button>Cancel</button><button>Book</button>", "Book"],
    ]
  ) {
    await using page = await open(withButtons(buttons));
    for (const [tool, args] of Object.entries(SUBMITS)) {
      if (pressed) assert.match((await page.call(tool, args)).summary, new RegExp(`"${pressed}"`));
      else assert.equal((await page.fails(tool, args)).details.refs.length, 2);
    }
    assert.deepEqual(await page.evaluate("[sent, document.forms[0].a.value]"), [
      pressed ? [pressed, pressed] : [],
      "Ada",
    ]);
  }
});

Deno.test("between two answers a form is not submitted, but Enter presses the first as it does for a person", async () => {
  await using page = await open(withButtons("<button>Approve</button><button>Reject</button>"));
  assert.equal((await page.fails("browser_fill_form", SUBMITS.browser_fill_form)).code, "AMBIGUOUS_TARGET");
  assert.match((await page.call("browser_fill", SUBMITS.browser_fill)).summary, /which pressed "Approve"/);
  assert.deepEqual(await page.evaluate("sent"), ["Approve"]);
});

Deno.test("a field that takes Enter itself gets it, whatever buttons its form has", async () => {
  await using page = await open(`${withButtons("<button>Back</button><button>Next</button>")}
    <script>onkeydown = ({ key }) => key !== "Enter" || !sent.push("key")</script>`);
  await page.call("browser_fill", SUBMITS.browser_fill);
  assert.deepEqual(await page.evaluate("sent"), ["key"]);
});

Deno.test("type does not submit text that the field has cut", async () => {
  await using page = await open(withButtons("<button>Go</button>"));
  const failure = await page.fails("browser_type", { selector: "input", text: "12345", submit: true });
  assert.match(failure.message, /holds "123"/);
  await page.fails("browser_type", { selector: "input", text: "1", submit: true });
  assert.deepEqual(await page.evaluate("sent"), []);
});

Deno.test("a form that validates by script has refused, unless it sends something or is only reset", async () => {
  for (
    const [mail, handler, refuses] of [
      ["required", "checkValidity()", true],
      ["", "mail.ariaInvalid = true", true],
      ["required", "fetch('/sent')", false],
      ["required", "mail.hidden = true", false],
      ["", "reset()", false],
    ]
  ) {
    const html = `<form novalidate onsubmit="${handler}; return false"><input name=a required>
      <input name=mail aria-label=Mail ${mail}><button>Go</button></form>`;
    await using page = await open({ "/": html, "/sent": "" });
    const args = SUBMITS.browser_fill_form;
    if (!refuses) assert.equal((await page.call("browser_fill_form", args)).submitted, true);
    else assert.match((await page.fails("browser_fill_form", args)).message, /submitted.\ntextbox "Mail"[^\n]*$/);
  }
});

Deno.test("a date is judged once its field is left, and its calendar is closed", async () => {
  const days = Array.from({ length: 30 }, (_, index) => `<span>${index + 1}</span> `).join("");
  await using page = await open(`<form onsubmit="sent = day.value; return false">
    <input id=day onfocus="month.hidden = false" onblur="if (value < '2031') value = ''"><br><button>Go</button></form>
    <div id=month hidden style="position: absolute; top: 30px; width: 200px; height: 200px; background: white">${days}</div>
    <script>onmousedown = ({ target }) => { if (target !== day) month.hidden = true }</script>`);
  await page.fails("browser_fill", { selector: "#day", text: "2020-03-04" });
  await page.call("browser_click", { selector: "#day" });
  await page.fails("browser_fill", { selector: "#day", text: "2020-03-05" });
  await page.fails("browser_fill", { selector: "#day", text: "2020-03-06", submit: true });
  assert.equal(await page.evaluate("window.sent"), undefined);
  await page.call("browser_fill_form", { fields: fields({ day: "2031-03-04" }), submit: true });
  assert.equal(await page.evaluate("sent"), "2031-03-04");
});

Deno.test("a field that reloads its page is read on the new one", async () => {
  const form = (action, state) =>
    `<form action=${action} onchange="submit()"><label><input type=checkbox name=stock ${
      state && "checked"
    }>Stock</label>
    <select name=sort aria-label=Sort><option>Name<option ${state && "selected"}>Price</select></form>`;
  const calls = { browser_check: { selector: "input" }, browser_select: { selector: "select", values: ["Price"] } };
  for (const [tool, args] of Object.entries(calls)) {
    await using forgets = await open({ "/": form("/", "") });
    assert.match((await forgets.fails(tool, args)).message, /loaded again, and now shows (it unchecked|"Name")/);
    await using leaves = await open({ "/": form("/next", ""), "/next": form("/", "") });
    assert.match((await leaves.call(tool, args)).summary, /replaced before/);
    await using keeps = await open({
      "/": `${form("/", "")}<script>if (location.search) document.body.innerHTML = ${
        JSON.stringify(form("/", "on"))
      }</script>`,
    });
    assert.doesNotMatch((await keeps.call(tool, args)).summary, /replaced/);
  }
});

Deno.test("a hidden input's name leads to the toggle that is drawn beside it", async () => {
  const toggle = (type, name, value) =>
    `<button type=button role=${type} aria-checked=false onclick="ariaChecked = nextSibling.checked = true">${value}</button><input
    type=${type} name=${name} value=${value} aria-hidden=true style="position: absolute; opacity: 0; pointer-events: none">`;
  await using page = await open(
    `<form>${toggle("checkbox", "ok", "on")}<p role=radiogroup>${toggle("radio", "size", "S")}${
      toggle("radio", "size", "M")
    }</form>`,
  );
  await page.call("browser_fill_form", { fields: fields({ ok: "true", size: "M" }) });
  assert.equal(await page.evaluate("`${new URLSearchParams(new FormData(document.forms[0]))}`"), "ok=on&size=M");
});
