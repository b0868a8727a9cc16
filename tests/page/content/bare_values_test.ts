import assert from "node:assert/strict";
import { open } from "../../support/page.ts";

const picture = (alt) => `<img alt="${alt}" src=x width=16 height=16>`;
const TABLES = {
  fields: [
    `<tr><th>Price<th>Size<th>Paid<th>Note<th>Password<th>Speed<th>Alert<th>Task
    <tr><td><input value=1.50><td><select><option>S<option selected>M</select><td><input type=checkbox checked>
    <td><textarea>a\n  b</textarea><td><input type=password value=hunter2222>
    <td><label><input type=radio>Slow</label><label><input type=radio checked>Fast</label>
    <td><button role=switch aria-checked=false></button>
    <td><label><input type=checkbox checked style="opacity:0;position:absolute"> Buy milk</label>`,
    'Price,Size,Paid,Note,Password,Speed,Alert,Task,Task checked\n1.50,M,true,"a\n  b",•••,Fast,false,Buy milk,true',
  ],
  pictures: [
    `<tr><th>Land<th>Stock<th>Done<th>File<th>People
    <tr><td>${picture("Flag")} Peru ${picture("🎉")}<td><svg width=9 height=9><title>Sold out</title></svg>
    <td><progress value=40 max=100></progress><td><a href=/a aria-label=Report>${picture("")}</a>
    <td><a href=/b>34</a><sup><a href=#note>[1]</a></sup>`,
    "Land,Stock,Done,File,People\nPeru 🎉,Sold out,40,Report,34",
  ],
  controls: [
    `<thead><tr><th><button>Name ▲</button><th>State <i class=material-icons>arrow_upward</i><button>Filter</button><th>Actions
    <tr><td><input value=a><td><select><option>All</select><td><tbody>
    <tr><td>Ann<button>Copy</button><td><button>Active</button><td><button>Edit</button><input type=button value=Drop>
    <tr><td><button>▸</button>Bo<button>Copy</button><td><button>Active</button><td><button>Edit</button><input type=button value=Drop>`,
    "Name,State,Actions\nAnn,Active,\nBo,Active,",
  ],
  struck: [
    `<tr><th>State<th>Cost<tr><td><s>Open</s> Closed<td><span style="text-decoration:line-through">$10</span> $8
    <tr style="text-decoration:line-through"><td>Held<td>`,
    "State,Cost,State struck,Cost struck\nClosed,$8,Open,$10\nHeld,,Held,",
  ],
  groups: [
    "<tr><th>Town<th>Sales<tr><th colspan=2>North<tr><td>Hull<td>5<tr><th colspan=2>South<tr><td>Bath<td>7",
    "Town,Sales\nNorth,North\nYork,5\nSouth,South\nBath,7",
  ],
  subtotals: [
    "<thead><tr><th>Town<th>Sales<tbody><tr><th>North<th>5<tr><td>Hull<td>5",
    "Town,Sales\nNorth,5\nHull,5",
  ],
  headless: [
    "<tr><th colspan=2>North<tr><td>Hull<td>5<tr><th colspan=2>South<tr><td>Bath<td>7",
    "column 1,column 2\nNorth,North\nHull,5\nSouth,South\nBath,7",
  ],
  repeated: [
    "<tr><th colspan=2>North<tr><th>Town<th>Sales<tr><td>Hull<td>5<tr><th colspan=2>South<tr><th>Town<th>Sales<tr><td>Bath<td>7",
    "Town,Sales\nNorth,North\nHull,5\nSouth,South\nBath,7",
  ],
  footed: [
    "<thead><tr><th>Town<th>Sales<tfoot><tr><th>Total<th>5<tr><td>Town<td>Sales<tbody><tr><td>Hull<td>5",
    "Town,Sales\nHull,5\nTotal,5",
  ],
};

Deno.test("a table's cells are bare values, and each table is offered by a ref", async () => {
  await using page = await open(
    Object.entries(TABLES).map(([id, [rows]]) => `<h2>On ${id}</h2><table id=${id}>${rows}</table>`).join("") +
      `<iframe srcdoc="<table><caption>Framed</caption><tr><th>A<th>B<tr><td>1<td>2</table>"></iframe>`,
    {},
  );
  const csv = async (target) => (await page.call("browser_read", { format: "csv", ...target })).text;
  const { message, details: { tables } } = await page.fails("browser_read", { format: "csv" });
  const refOf = (caption) => tables.find((it) => it.caption === caption).ref;
  assert.ok(message.includes(`"Framed", 1 row of "A, B" at ref=${refOf("Framed")}`), message);
  assert.equal(await csv({ ref: refOf("Framed") }), "A,B\n1,2");
  await page.evaluate("groups.rows[2].cells[0].textContent = 'York'");
  for (const [id, [, wanted]] of Object.entries(TABLES)) assert.equal(await csv({ ref: refOf(`On ${id}`) }), wanted);
  const { result } = await page.call("templates_run", {
    template_id: "paginated_extract",
    inputs: { startUrl: page.site.url(), list: "#footed" },
  });
  assert.deepEqual(result.pages[0].rows, [{ Town: "Hull", Sales: "5" }]);
});

Deno.test("a card's fields are bare values, and its buttons are none", async () => {
  const card = (name, ticked) =>
    `<li><h3>${name}</h3><input class=count value=2><input type=checkbox ${ticked}><button>Add to cart</button>`;
  await using page = await open(`<ul>${card("Lamp", "checked")}${card("Mug", "")}</ul>`);
  assert.equal(
    (await page.call("browser_read", { format: "csv" })).text,
    "title,count,checked\nLamp,2,true\nMug,2,false",
  );
});
