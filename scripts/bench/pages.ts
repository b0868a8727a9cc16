import type { Routes } from "../../tests/support/server.ts";

const COUNTER = `<button onclick="count.textContent = 'Pressed ' + ++presses">Add</button>
  <input id=note aria-label=Note oninput="echo.textContent = 'Draft ' + this.value">
  <button onclick="list.innerHTML = [1, 2, 3].map((n) => '<li>Item ' + (presses + n) + ' <button>Open</button>').join('')">Render</button>
  <p id=count>Pressed 0</p><p id=echo>Draft</p><ul id=list></ul><script>let presses = 0</script>`;

const table = (rows: number): string =>
  `<p id=count>Pressed 0</p><table style="table-layout: fixed; width: 600px">${
    Array.from({ length: rows }, (_, n) => `<tr><td>Order ${n}<td><button>Open ${n}</button>`).join("")
  }</table><script>let presses = 0; onclick = () => count.textContent = "Pressed " + ++presses</script>`;

/** The same elements, with this many words in each paragraph. */
const prose = (words: number): string => `${COUNTER}<article>${`<p>${"word ".repeat(words)}`.repeat(300)}</article>`;

export const PAGES: Routes = {
  "/counter": COUNTER,
  "/2000": table(2000),
  "/20000": table(20_000),
  "/text/100": prose(100),
  "/text/1000": prose(1000),
  "/slow": `<button onclick="fetch('/wait')">Add</button>`,
  "/wait": { body: "ok", delayMs: 2000 },
};
