// What a document shows, as a tree of parts.

export type Kind =
  | "box"
  | "heading"
  | "list"
  | "item"
  | "term"
  | "definition"
  | "quote"
  | "listing"
  | "table"
  | "row"
  | "cell"
  | "rule"
  | "frame"
  | "link"
  | "image"
  | "code"
  | "strong"
  | "emphasis"
  | "deleted"
  | "break"
  | "field";

/** A rendered element, reduced to what a reader needs. */
export interface Part {
  kind: Kind;
  tag: string;
  children: (Part | string)[];
  /** It starts a line of its own, or holds something that does. */
  block?: boolean;
  /** Its role as a region of the page, a field's type, or a cell's being a header. */
  role?: string;
  /** A heading's level, a list's first number, an item's own, or what ARIA says of a grid: its rows, a row's place, a cell's column. */
  number?: number;
  /** How a list counts: up or down, and in which `list-style-type`. */
  counting?: { step: number; style: string };
  /** The height of a pane's content, or of a tall box that a script has sized. */
  reach?: { height: number; selector?: string };
  url?: string;
  /** An image's alt, a frame's title, a listing's language, or a selector for a table or a heading's section. */
  label?: string;
  /** What a block's id, class and microdata call it. */
  hint?: string;
  /** A dialog that lies over the page. */
  floats?: boolean;
  /** It is not seen until a control, which may be named here, opens it. */
  folded?: string;
  span?: [columns: number, rows: number];
  /** A frame's place in `Content.frames`. */
  frame?: number;
  /** A table's place in `Content.tables`. */
  table?: number;
  caption?: string;
  measure?: { top: number; left: number; width: number; height: number; fontSize: number };
}

/** `measured` adds each block's place and size. `data` also keeps what tells the fields of a record apart. */
export type Purpose = "text" | "measured" | "data";

export interface Declared {
  /** Its types in JSON-LD, microdata and Open Graph. */
  types: string[];
  /** The start of what its description and its structured data say. */
  words: string;
}

/** How much of a document is wanted. */
export interface Extent {
  /** The most characters to take. */
  allowance: number;
  screens?: number;
  /** Its opening will do: this many characters outside links, if they leave most of it unread. */
  opening?: number;
}

export interface Content {
  root: Part;
  frames: Element[];
  tables: Element[];
  /** Elements that may have closed shadow roots. */
  hosts: Element[];
  /** Whether blocks were left out for lying too far down. */
  hasMore: boolean;
  /** If only its opening was read: the share of it that follows. */
  unread?: number;
  title: string;
  /** What the page says that it is. */
  declared?: Declared;
  /** How many characters no control brings out, if that is more than were read. */
  unseen?: number;
  viewport: { width: number; height: number };
  /** How much of the allowance is left. Below zero, the rest of the document was not read. */
  room: number;
}
