// The pages of the race, and what is done on them.
import type { Agent } from "./agent.ts";

const DESK = `<!doctype html><input aria-label=Memo oninput="typed.textContent = 'Memo reads ' + value + '.'">
<button onclick="tally.textContent = 'Tally is ' + ++count + '.'">Count</button>
<button onclick="fetch('/wait?300').then((it) => it.text()).then(() => fetched.textContent = 'Fetch ' + ++fetches + ' done.')">Fetch</button>
<p id=typed></p><p id=tally></p><p id=fetched></p><script>let count = 0, fetches = 0</script>`;

const LIBRARY = `<!doctype html><input aria-label=Title id=wanted><button onclick="search()">Search</button>
<button onclick="desk()">Go to the desk</button><p id=bag>Nothing is borrowed.</p><main id=shelf></main>
<script>
  const books = Array.from({ length: 60 }, (_, n) => ["Atlas", "Novel", "Diary", "Guide", "Fable", "Essay"][n % 6] + " " + n);
  const server = () => fetch("/wait?40").then((it) => it.text());
  let borrowed = 0;
  const show = (some) => shelf.innerHTML = "<h1>" + some.length + " books found</h1>" + some.map((book) =>
    "<article><h2>" + book + "</h2><p>Shelf " + book.length * 7 + ", due in three weeks.</p><button onclick='borrow()'>Borrow " + book + "</button></article>").join("");
  const search = () => server().then(() => show(books.filter((book) => book.includes(wanted.value))));
  const borrow = () => server().then(() => bag.textContent = "Bag has " + ++borrowed + ".");
  const desk = () => shelf.innerHTML = ["Reader", "Card", "Phone"].map((it) => "<input aria-label=" + it + ">").join("") +
    "<button onclick='lend()'>Confirm the loan</button>";
  const lend = () => server().then(() => shelf.innerHTML = "<h1>Loan of " + borrowed + " confirmed</h1>");
  show(books);
</script>`;

export const PAGES: Record<string, string> = { "/": "<button>Begin</button>", "/desk": DESK, "/library": LIBRARY };

export interface Work {
  /** Opened before the clock starts. */
  page?: string;
  samples: number;
  run(agent: Agent, sample: number, origin: string): Promise<unknown>;
}

const firstView = (path: string, words: string): Work => ({
  samples: 1,
  run: (agent, _, origin) => agent.open(origin + path).then(() => agent.see(words)),
});

export const WORK: Record<string, Work> = {
  "Click": { page: "/desk", samples: 7, run: (agent, n) => agent.click("Count", `Tally is ${n}.`) },
  "Fill": {
    page: "/desk",
    samples: 7,
    run: (agent, n) => agent.fill("Memo", `memo ${n}`).then(() => agent.see(`Memo reads memo ${n}.`)),
  },
  "Click with a 300 ms request": {
    page: "/desk",
    samples: 3,
    run: (agent, n) => agent.click("Fetch", `Fetch ${n} done.`),
  },
  "A task of 10 actions": {
    samples: 1,
    async run(agent, _, origin) {
      await agent.open(`${origin}/library`);
      await agent.fill("Title", "Novel");
      await agent.click("Search", "10 books found");
      await agent.click("Borrow Novel 7", "Bag has 1.");
      await agent.click("Borrow Novel 55", "Bag has 2.");
      await agent.click("Go to the desk", "Confirm the loan");
      for (const field of ["Reader", "Card", "Phone"]) await agent.fill(field, "123");
      await agent.click("Confirm the loan", "Loan of 2 confirmed");
    },
  },
  "First view of 5,000 nodes": firstView("/library/json.html", "lightweight data interchange format"),
  "First view of 36,000 nodes": firstView("/library/stdtypes.html", "principal built-in types are numerics"),
  "The same at a #fragment": firstView("/library/stdtypes.html?at#str.splitlines", "breaking at line boundaries"),
};
