/** A change to the application's text, or a path that its server fails. */
export interface Bug {
  edit?: [from: string, to: string];
  fails?: string;
}

export const BUGS: Record<string, Bug> = {
  "wrong total": { edit: ["sum + price, 0", "sum + price, 1"] },
  "wrong currency": { edit: ["`$${amount", "`€${amount"] },
  "swallowed 500": { fails: "/api/profile", edit: ["{ town, news });", "{ town, news }).catch(() => {});"] },
  "500 for the list": { fails: "/api/products" },
  "exception after the message": { edit: ['say("Profile saved");', 'say("Profile saved"); town.flush();'] },
  "crash while drawing": { edit: ["lines.reduce(", "lines.items.reduce("] },
  "missing row": { edit: ["found.map(", "found.slice(0, 3).map("] },
  "wrong redirect": { edit: ['go("/account")', 'go("/")'] },
  "dead button": { edit: [" onClick={save}", ""] },
  "disabled button": { edit: ["lines.length === 0", "lines.length > 0"] },
  "removes another line": { edit: ["it !== line", "it === line"] },
  "adds another product": { edit: ["add(it)", "add(found[0])"] },
  "search minds case": { edit: ["name.toLowerCase().includes", "name.includes"] },
  "wrong order of rows": { edit: ["a.price - b.price", "b.price - a.price"] },
  "order sent twice": {
    edit: ["setLines([]);", 'setLines([]); await api("orders", { items: lines.map(({ name }) => name) });'],
  },
  "field left out of a request": { edit: ["{ town, news }", "{ town }"] },
  "nothing sent": { edit: ['await api("profile", { town, news });', ""] },
  "valid field marked invalid": { edit: ['town === ""', 'town !== "Ely"'] },
  "cart not emptied": { edit: ["setLines([]);", ""] },
  "white on white": { edit: ["background: #15803d", "background: #fefefe"] },
};
