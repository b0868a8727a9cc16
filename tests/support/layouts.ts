// Ways to show records. Each runs in the page, and gives every record one control of class `go`, named Delete.
// A record has a `name`, a `number`, an `amount`, a `time`, a small `count`, some `tags` and an age, `ago`.

export const LISTS = {
  "a table": (list) =>
    `<table>${list.map((r) => `<tr><td>${r.name}<td>${r.ago}<td><button class=go>Delete</button>`).join("")}</table>`,
  "rows told apart by a number in a sentence": (list) =>
    `<ul>${
      list.map((r) => `<li>Order ${r.number} <small>${r.ago}</small> <button class=go>Delete</button>`).join("")
    }</ul>`,
  "rows told apart by an amount": (list) =>
    `<table>${
      list.map((r) => `<tr><td>Refund<td>${r.amount}<td>${r.ago}<td><button class=go>Delete</button>`).join("")
    }</table>`,
  "rows told apart by a time": (list) =>
    list.map((r) => `<p>Backup at ${r.time} <button class=go>Delete</button></p>`).join(""),
  "rows told apart by their age": (list) =>
    list.map((r) => `<p>Backup, ${r.count} days ago <button class=go>Delete</button></p>`).join(""),
  "rows told apart by a small number": (list) =>
    list.map((r) => `<div>${r.count} Stück <button class=go>Delete</button></div>`).join(""),
  "rows whose words are a subset of the next": (list) =>
    `<ul>${list.map((r) => `<li><b>Lee</b> <span>${r.tags}</span> <button class=go>Delete</button>`).join("")}</ul>`,
  "rows told apart by a field's value": (list) =>
    list.map((r) => `<div><input aria-label=Name value="${r.name}"> ${r.ago} <button class=go>Delete</button></div>`)
      .join(""),
  "rows told apart by a button": (list) =>
    `<ul>${list.map((r) => `<li><button>${r.name}</button> <button class=go>Delete</button>`).join("")}</ul>`,
  "rows told apart by an address": (list) =>
    list.map((r) => `<p><a href="/files/${r.number}">File</a> <button class=go>Delete</button></p>`).join(""),
  "rows told apart by a picture": (list) =>
    list.map((r) => `<div><img alt="${r.name}" width=20 height=20><button class=go aria-label=Delete>×</button></div>`)
      .join(""),
  "records with no container": (list) =>
    list.map((r) => `<span>${r.name}</span> <small>${r.ago}</small> <button class=go>Delete</button><br>`).join(""),
  "records with no container and the control first": (list) =>
    list.map((r) => `<button class=go>Delete</button> ${r.name}<br>`).join(""),
  "records that span two rows": (list) =>
    `<table><tr><th>Name<th>Age${
      list.map((r) => `<tr><td>${r.name}<td>${r.ago}<tr><td colspan=2><button class=go>Delete</button>`).join("")
    }</table>`,
  "terms and definitions": (list) =>
    `<dl>${list.map((r) => `<dt>${r.name}<dd><button class=go>Delete</button>`).join("")}</dl>`,
  "cards with a menu": (list) =>
    list.map((r) =>
      `<div><h3>Invoice</h3><p>${r.name}</p><ul><li><button>Edit</button><li><button class=go>Delete</button> <kbd>D</kbd></ul></div>`
    ).join(""),
  "columns that are apart": (list) =>
    `<div style="display: flex"><div>${list.map((r) => `<p>${r.name}`).join("")}</div><div>${
      list.map(() => "<p><button class=go>Delete</button>").join("")
    }</div></div>`,
  "a record to each column": (list) =>
    `<table><tr>${list.map((r) => `<th>${r.name}`).join("")}<tr>${
      list.map(() => "<td><button class=go>Delete</button>").join("")
    }</table>`,
  "a list that is a live region": (list) =>
    `<div aria-live=polite>${
      list.map((r) => `<div><output>${r.name}</output> <button class=go>Delete</button></div>`).join("")
    }</div>`,
};

/** These show the first record alone. */
export const PANES = {
  "a page with a heading": ([r]) =>
    `<a href=#>Back</a><h2>${r.name}</h2><p>Changed ${r.ago}</p><button class=go>Delete</button>`,
  "a queue under a constant heading": ([r]) =>
    `<section><h2>Next</h2><p>Refund of ${r.amount}</p><p>${r.ago}</p><div><button>Keep</button><button class=go>Delete</button></div></section>`,
  "a section of its own for the button": ([r]) =>
    `<p>Order ${r.number}</p><section><h3>Danger zone</h3><p>This is for good.</p><button class=go>Delete</button></section>`,
  "a form with the record in its fields": ([r]) =>
    `<form><label>Name <input value="${r.name}"></label><button class=go>Delete</button></form>`,
  "a toolbar above the record": ([r]) =>
    `<div role=toolbar><button class=go>Delete</button></div><article>${r.name}, ${r.ago}</article>`,
  "a table of properties": ([r]) =>
    `<table><tr><th>Name<td>${r.name}<tr><th>Actions<td><button class=go>Delete</button></table>`,
  "a dialog": ([r]) =>
    `<div role=dialog aria-label=Confirm><p>Remove ${r.name}?</p><button class=go>Delete</button></div>`,
};

function script(render, count) {
  const names = ["Ann Reed", "Bo Lind", "Cy Okada", "Dee Marsh", "Eli Voss", "Fay Chen", "Gus Hale", "Ida Moss"];
  const all = Array.from({ length: 60 }, (_, n) => ({
    id: n,
    name: `${names[n % 8]}${n < 8 ? "" : ` ${n}`}`,
    number: 1041 + 37 * n,
    amount: `$${12 + n}.50`,
    time: `10:${String(n).padStart(2, "0")}`,
    count: n + 2,
    tags: "admin ".repeat(n),
    ago: "59 seconds ago",
  }));
  const app = document.getElementById("app");
  let next = count;

  function copy(from, to) {
    if (from.nodeType === 3 && to.data !== from.data) to.data = from.data;
    for (const { name, value } of from.attributes ?? []) {
      if (to.getAttribute(name) !== value) to.setAttribute(name, value);
    }
    [...from.childNodes].forEach((child, index) => {
      const old = to.childNodes[index];
      if (old?.nodeName === child.nodeName) copy(child, old);
      else if (old) old.replaceWith(child.cloneNode(true));
      else to.append(child.cloneNode(true));
    });
    while (to.childNodes.length > from.childNodes.length) to.lastChild.remove();
  }

  Object.assign(window, {
    reached: [],
    fresh: () => all[next++],
    rebuild: (list) => app.innerHTML = render(window.records = list),
    // As a framework does with an unkeyed list: the nodes stay, and take the new text.
    patch: (list) =>
      copy(Object.assign(document.createElement("div"), { innerHTML: render(window.records = list) }), app),
  });
  app.onclick = (event) => {
    event.preventDefault();
    const record = records[[...app.querySelectorAll(".go")].indexOf(event.target.closest(".go"))];
    reached.push(record?.id);
    window.onreached?.(record);
  };
  rebuild(all.slice(0, count));
}

export const PADDING = { small: "", large: `<footer>${"<i></i>".repeat(1500)}</footer>` };

/** A page that shows `count` records, and notes in `reached` the id of each one whose control is clicked. */
export const pageOf = (render, count: number, padding = ""): string =>
  `<header>2 unread</header><main><h1>Records</h1><div id=app></div></main>${padding}<script>(${script})(${render}, ${count})</script>`;
