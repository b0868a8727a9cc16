import { clip, letters, squash } from "../base/text.ts";
import type { Traits } from "../injected/observe/traits.ts";
import { optionsText, suggestionsText } from "./choices.ts";
import {
  arrange,
  asLayer,
  contentsOf,
  dropIcons,
  isCaption,
  RECORD_ROLES,
  recordOf,
  TITLE_CHARS,
  titleOf,
} from "./boxes.ts";
import { bareItem, everyItem, isText, type Item } from "./line.ts";
import { holdList, type Recorded, textsIn, withPiecesJoined } from "./record.ts";
import { apart, isItem, join, marked, type Piece, textItems } from "./runs.ts";
import { statesOf } from "./states.ts";
import { type AxNode, type AxTree, CELLS, CONTROLS, MEDIA, roles, ROWS, TEXT_FIELDS, TOGGLES } from "./tree.ts";

export interface BuildOptions {
  /** Keep every node's line. */
  full?: boolean;
  urls?: boolean;
  root?: number;
  from?: number;
  /** Go on past what has not been fetched, with an item of the role `gap` for it. */
  pastGaps?: boolean;
  /** Leave out every node but these. */
  only?: ReadonlySet<number>;
}

const HALF_RECORD = 30;
const NAME_CHARS = 200;
/** An element with only a listener and more lines than this is catching its children's clicks. */
const CLICKABLE_LINES = 8;

const ALWAYS_SHOWN = roles("dialog alertdialog alert status log table grid treegrid menu tree tablist");
const SHOWN_IF_NAMED = roles(
  "region group list form search navigation main complementary banner contentinfo article tabpanel radiogroup " +
    "toolbar menubar figure application document feed note tooltip generic",
);
const HOLDERS = roles("list table LayoutTable rowgroup form main navigation");
const SHOWN_EMPTY = roles("progressbar meter Canvas EmbeddedObject PluginObject");
const NO_REF = roles("alert status log progressbar meter tooltip note figure article");

const wordsOf = (items: Item[]): string =>
  squash(everyItem(items).map((it) => `${it.name} ${it.text ?? ""}`).join(" "));
/** The controls among some items, without what surrounds them. */
const controlsIn = (items: Item[]): Item[] =>
  items.flatMap((it) => it.kind === "control" ? it : controlsIn(it.children));

/** Says how many rows a virtual list really has. */
function counted(item: Item, { rows }: Traits): Item {
  item.states.rows = rows;
  return item;
}

/** Turns a document's accessibility tree into the items of a snapshot. It stops at the first node not fetched. */
class Builder {
  complete = true;
  readonly #path: Map<number, number>;
  #visibility: Traits["visibility"];
  /** How many texts have been left out as unseen, or written another way. */
  #reworded = 0;
  /** A control's line is marked as hidden, and not the text in it. */
  #inControls = 0;
  /** How many items of lists it has met. */
  #listItems = 0;

  constructor(readonly tree: AxTree, readonly options: BuildOptions) {
    this.#path = tree.pathTo(options.from);
  }

  visit(node: AxNode): Piece[] {
    const outer = this.#visibility;
    const traits = this.tree.traits.get(node.id) ?? {};
    const isUnseenText = node.id < 0 && this.tree.unseenTexts.has(node.name.trim());
    this.#visibility = isUnseenText ? "unseen" : traits.visibility ?? outer;
    // What cannot be seen may hold what can, such as a menu that is fixed to the screen.
    const isLeftOut = this.#visibility === "unseen";
    if (isLeftOut ? node.role === "StaticText" : traits.says !== undefined) this.#reworded++;
    let pieces: Piece[] = [];
    if (!isLeftOut) pieces = this.#piecesOf(node, traits);
    else if (!this.tree.isLeaf(node)) pieces = this.#inside(node);
    this.#visibility = outer;
    if (traits.beside || traits.floats || traits.blanks || traits.initials) arrange(pieces.filter(isItem), traits);
    const layer = this.tree.layers.get(node.id);
    return layer && !isLeftOut ? apart(asLayer(node, layer, join(pieces, node.id))) : pieces;
  }

  #piecesOf(node: AxNode, traits: Traits): Piece[] {
    const { role, id } = node;
    if (role === "StaticText") {
      return [{ id, run: traits.says ?? node.name, hidden: this.#visibility === "hidden" && this.#inControls === 0 }];
    }
    if (traits.says !== undefined) return [{ id, run: traits.says }];
    if (traits.drawnAs) return [this.#item(node, traits, { kind: "control", role: traits.drawnAs.role })];
    if (role === "LineBreak") return [null];
    if (role === "ListMarker") return /[\p{L}\p{N}]/u.test(node.name) ? [{ id, run: node.name }] : [];
    if (role === "RootWebArea" || node.ignored === "hidden") return apart(join(this.#inside(node), id));
    if (traits.drawn) return [this.#drawn(node, traits)];
    if (traits.unrendered && node.children.length === 0) {
      const text = clip(squash(traits.unrendered), NAME_CHARS);
      return [null, this.#item(node, traits, { kind: "scope", states: { unrendered: true }, text }), null];
    }
    if (MEDIA.has(role)) return [this.#item(node, traits, { kind: "control" })];
    if (role.startsWith("Iframe")) {
      const deferred = traits.deferred && { kind: "scope" as const, states: { unrendered: true } };
      return [this.#item(node, traits, { role: "iframe", ...deferred })];
    }
    if (CONTROLS.has(role) || this.#isEditor(node)) return [this.#control(node, traits)];

    const acts = this.#acts(node, traits);
    const [reworded, listItems] = [this.#reworded, this.#listItems += Number(role === "listitem")];
    const inside = marked(this.#inside(node), traits.struck ? "deletion" : role);
    // A press on a label goes to its control, which has a line already.
    const isPlain = !acts || (role === "LabelText" && !traits.standsFor && !traits.draggable);
    if (isPlain && !traits.scrollable && this.#isLabel(node, inside)) {
      return apart(inside.filter(isItem).filter((it) => !isText(it)));
    }
    if (!acts && this.tree.isInline(node) && !(this.options.full && role !== "generic")) return inside;
    const children = join(inside, id);
    dropIcons(children);
    // On a large page a row may be fetched only in part. It is left out, as half a row would read as a change.
    const hasRecordRole = ROWS.has(role) || CELLS.has(role) || role === "listitem";
    const isRecordLike = hasRecordRole || traits.alike || traits.across;
    if (isRecordLike && children.length <= HALF_RECORD && children.some((it) => it.role === "gap")) {
      return apart([bareItem(id, "gap")]);
    }
    // A menu's entry with its own entries under it is no record.
    const isBranch = this.#listItems > listItems && this.#listItems - listItems >= children.length - 1;
    const record = this.options.full || isBranch ? undefined : recordOf(node, traits, children, acts);
    const clickable = acts && this.#clickable(node, traits, children, record);
    // Chrome names a heading by all of its text.
    const seen = role === "heading" && this.#reworded > reworded ? { ...node, name: wordsOf(children) } : node;
    if (clickable && this.tree.isInline(node)) return [clickable];
    return apart(clickable ? [clickable] : this.#structure(seen, traits, children, record));
  }

  #inside(node: AxNode): Piece[] {
    const { tree, options: { only, pastGaps } } = this;
    const pieces: Piece[] = [];
    const { children } = node;
    const start = Math.max(0, children.indexOf(this.#path.get(node.id) ?? NaN));
    for (let index = start; index < children.length && (this.complete || pastGaps); index++) {
      const id = children[index] as number;
      const child = tree.nodes.get(id);
      if (only && !only.has(id) && !(child?.role === "StaticText" && !child.name.trim())) continue;
      if (child) { for (const piece of this.visit(child)) pieces.push(piece); }
      else if (!tree.isLeaf(node)) {
        this.complete = false;
        if (pastGaps && (index === 0 || tree.nodes.has(children[index - 1] as number))) {
          pieces.push(...apart([bareItem(id, "gap")]));
        }
      }
    }
    return pieces;
  }

  #item(node: AxNode, traits: Traits, fields: Partial<Item> = {}): Item {
    const states = statesOf(node, traits, this.options.urls === true);
    if (this.#visibility === "hidden") states.hidden = true;
    return { id: node.id, role: node.role, name: clip(squash(node.name), NAME_CHARS), states, children: [], ...fields };
  }

  /** Whether a person may be able to act on a node that has no control's role. */
  #acts(node: AxNode, traits: Traits): boolean {
    const { tree } = this;
    const { role, properties: { focusable }, children } = node;
    if (traits.spare || tree.layers.has(node.id)) return false;
    if (traits.draggable || traits.standsFor) return true;
    const isEmptyBox = role === "generic" && children.length === 0 && !traits.scrollable;
    if (focusable && (role === "gridcell" || role === "separator" || isEmptyBox)) return true;
    // A list or a table that listens does so for its items, and the body for everything.
    if (role === "listitem" || ROWS.has(role)) {
      const holdsControl = (it: AxNode | undefined): boolean =>
        it !== undefined &&
        (CONTROLS.has(it.role) || tree.traits.get(it.id)?.clickable ||
          it.children.some((id) => holdsControl(tree.nodes.get(id))));
      const holder = tree.ancestors(node.id).take(role === "listitem" ? 1 : 2).find(({ id }) =>
        tree.traits.get(id)?.listens
      );
      if (holder && !holdsControl(node)) return true;
    }
    if (!traits.clickable && (!traits.listens || HOLDERS.has(role))) return false;
    // The face of a button listens for the button's sake.
    if (!traits.clickable && tree.ancestors(node.id).take(2).some((outer) => outer.role === "button")) return false;
    return tree.ancestors(node.id).drop(2).some(() => true) || !tree.holds(node.id);
  }

  #isEditor({ properties, parent }: AxNode): boolean {
    const outer = this.tree.nodes.get(parent ?? NaN);
    return properties.editable !== undefined && properties.focusable === true &&
      (outer?.role === "RootWebArea" || outer?.properties.editable === undefined);
  }

  /** Whether a node's text only repeats the name of the control that it labels. */
  #isLabel({ id, role }: AxNode, inside: Piece[]): boolean {
    const name = this.tree.labels.get(id);
    if (name === undefined || (role !== "LabelText" && role !== "generic")) return false;
    const whole = letters(name.slice(0, NAME_CHARS));
    const texts = inside.filter((it) => it !== null).map((it) => isItem(it) ? isText(it) && it.text || "" : it.run);
    return texts.every((text) => whole.includes(letters(text)));
  }

  #drawn(node: AxNode, traits: Traits): Item {
    const children = textItems({ id: node.id, run: traits.drawn ?? "" }, node.id);
    return this.#item(node, traits, { role: "code", kind: "control", children });
  }

  #control(node: AxNode, traits: Traits): Item {
    const item = this.#item(node, traits, { kind: "control", role: CONTROLS.has(node.role) ? node.role : "textbox" });
    const typed = TEXT_FIELDS.has(item.role) || node.properties.editable === "plaintext";
    if (typed && node.properties.editable !== "richtext") return { ...item, text: suggestionsText(traits) };
    const reworded = this.#reworded;
    this.#inControls++;
    const inner = join(this.#inside(node), node.id);
    this.#inControls--;
    const isSelect = node.role === "combobox" &&
      node.children.slice(0, 3).some((id) => this.tree.nodes.get(id)?.role === "MenuListPopup");
    if (isSelect) {
      const states = { ...item.states, collapsed: false };
      return { ...item, states, text: optionsText(inner, this.options.full === true) };
    }
    if (node.role === "listbox") return counted({ ...item, children: inner }, traits);
    // A tab or a menu item often wraps a link that says the same, and a switch a check box.
    item.children = controlsIn(inner).filter(({ role, name }, _, all) =>
      all.length > 1 || name !== item.name || !(role === "link" || (TOGGLES.has(role) && TOGGLES.has(item.role)))
    );
    // The one box that a button is drawn with needs no line, nor does a file's entry whose tooltip is its path.
    const [{ role, name = "", children = [] } = item, another] = item.children;
    const isFace = item.role === "button"
      ? name === item.name || (role === "item" && name === "")
      : role === "item" && item.name !== "" && name.endsWith(`/${item.name}`);
    if (isFace && !another && children.length === 0) item.children = [];
    // The parts that a check box or a slider is drawn with do nothing that it does not.
    if (TOGGLES.has(item.role) || item.role === "slider") {
      item.children = item.children.filter(({ role, name }) => role !== "item" || (name !== "" && name !== item.name));
    }
    // What a person reads on a control may be more than its name says.
    const shown = squash(inner.filter((it) => it.kind !== "control").map((it) => wordsOf([it])).join(" "));
    const known = letters(`${item.name} ${node.value}`);
    // Chrome runs raised cents into their dollars.
    if (this.#reworded > reworded && shown && letters(shown) === letters(item.name)) item.name = shown;
    if (!typed && inner.some(isText) && !inner.filter(isText).every((it) => known.includes(letters(it.text ?? "")))) {
      if (!item.name) return { ...item, name: clip(shown, NAME_CHARS) };
      item.text = clip(
        shown.length > item.name.length && node.name.length > NAME_CHARS ? shown.slice(NAME_CHARS) : shown,
        500,
      );
    }
    return item;
  }

  /** A line for something that has no control's role, though a person can act on it. */
  #clickable(node: AxNode, traits: Traits, children: Item[], record?: Recorded): Item | undefined {
    const { role } = node;
    if (traits.scrollable && !traits.clickable && !traits.draggable) return undefined;
    if (role === "LabelText" && this.tree.labels.has(node.id) && !traits.standsFor) return undefined;
    const all = everyItem(children);
    const ownText = Boolean(record?.text) ||
      all.some((it) => it.kind !== "control" && (it.text || (it.name && !it.kind)));
    const sure = traits.draggable || traits.standsFor || role === "gridcell";
    if (!sure && children.length > 0 && !ownText) return undefined;
    const isCatching = ALWAYS_SHOWN.has(role) || (!record && (all.length > CLICKABLE_LINES || holdList(children)));
    if (!sure && !traits.clickable && isCatching) return undefined;
    const shownRole = traits.standsFor?.role ??
      (role === "LabelText" || role === "generic" ? "item" : role.replace(/^LayoutTable(.+)/, "$1").toLowerCase());
    const item = this.#item(node, traits, { kind: "control", role: shownRole });
    if (!sure) item.states.clickable = true;
    if (ROWS.has(role)) return { ...item, ...record ?? { children: contentsOf(children).flat() }, name: "" };
    const [first] = children;
    const isWords = first && !first.kind && first.children.length === 0 && !first.cells;
    if (children.length === 1 && isWords && (!item.name || letters(item.name).includes(letters(wordsOf(children))))) {
      const words = wordsOf(children);
      return item.name || words.length <= NAME_CHARS ? { ...item, name: item.name || words } : { ...item, text: words };
    }
    if (traits.standsFor) return { ...item, name: clip(wordsOf(children), NAME_CHARS), children: controlsIn(children) };
    const texts = textsIn(record?.cells ?? children.map((it) => it.cells?.flat() ?? [isText(it) ? it.text ?? "" : it]));
    if (!item.name && !all.some((it) => it.kind) && isCaption(texts)) return { ...item, name: texts.join(" "), texts };
    const name = CELLS.has(role) ? "" : item.name;
    if (record) return { ...item, ...record, name, role: shownRole === "item" ? "row" : shownRole };
    return { ...item, children, name: name || clip(texts.find((it) => letters(it)) ?? "", TITLE_CHARS) };
  }

  #structure(node: AxNode, traits: Traits, children: Item[], record?: Recorded): Item[] {
    const { role } = node;
    const item = this.#item(node, traits, { children, isMessage: role === "alert" || role === "status" });
    if (role.endsWith("dialog") || (traits.dropZone && children.length <= 2)) item.name ||= titleOf(children);
    const [first] = children;
    const inlined = (): Item =>
      children.length === 1 && first && isText(first) ? { ...item, text: first.text, children: [] } : item;
    if (role === "heading") {
      const controls = controlsIn(children);
      const repeats = controls.length === 1 && controls[0]?.name === item.name;
      return item.name || children.length > 0 ? [{ ...item, name: repeats ? "" : item.name, children: controls }] : [];
    }
    if (role === "image" || role === "img") {
      return item.name ? [{ ...item, role: "image", children: controlsIn(children) }] : [];
    }
    if (traits.scrollable) return [counted({ ...item, kind: "scope" }, traits)];
    const repeats = role === "generic" && children.length === 1 && first?.kind === "control" &&
      first.name === item.name;
    if (repeats && item.name && !this.options.full) return children;
    if (this.options.full && !node.ignored && (role !== "generic" || item.name)) {
      const named = CELLS.has(role) || ROWS.has(role) ? { name: "" } : {};
      return [counted({ ...inlined(), ...named, kind: "scope" }, traits)];
    }
    if (CELLS.has(role)) return [{ ...item, role: "cell", name: "" }];
    if (ROWS.has(role)) {
      const row = record ?? { children: contentsOf(children).flat() };
      if (role === "LayoutTableRow" && !record?.text) return contentsOf(children).flat();
      return record?.text || row.children.length > 0 ? [{ ...item, role: "row", name: "", ...row }] : [];
    }
    if (record && !traits.dropZone && RECORD_ROLES.has(role) && children.length > 1) {
      return [{ ...item, ...record, role: "row", name: "" }];
    }
    const isEntry = role === "listitem" && first && first.role !== "heading";
    if (isEntry && (children.length > 1 || isText(first))) {
      return [
        isText(first) ? { ...item, name: "", text: first.text, children: children.slice(1) } : { ...item, name: "" },
      ];
    }
    const shown = SHOWN_EMPTY.has(role) ||
      (item.name ? SHOWN_IF_NAMED.has(role) || ALWAYS_SHOWN.has(role) : ALWAYS_SHOWN.has(role) && first);
    if (!shown && !traits.rows && !traits.dropZone) return children;
    const kind = NO_REF.has(role) || (role === "table" && !item.name) ? undefined : "scope";
    return [counted({ ...kind ? item : inlined(), kind }, traits)];
  }
}

export function build(tree: AxTree, options: BuildOptions = {}): { items: Item[]; complete: boolean } {
  const root = tree.nodes.get(options.root ?? tree.root);
  if (!root) return { items: [], complete: true };
  const builder = new Builder(tree, options);
  const items = join(builder.visit(root), root.id).flatMap((item) =>
    item.role === "cell" && !item.kind ? item.children : item
  );
  return {
    items: options.full ? items : withPiecesJoined(items, (id) => tree.traits.get(id)?.piece),
    complete: builder.complete,
  };
}
