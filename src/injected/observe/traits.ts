import type { Affordance } from "./affordance.ts";
import type { Arrangement } from "./arrangement.ts";
import type { Unsaid } from "./unsaid.ts";
import type { Visibility } from "../dom/visibility.ts";
import type { Drawn } from "../widgets/drawn_control.ts";
import type { RowCount } from "../widgets/virtual_list.ts";

/** What the accessibility tree does not say about an element. */
export interface Traits extends Affordance, Arrangement, Unsaid {
  /** Only where it is not `seen`, or where what is around it is not. */
  visibility?: Visibility;
  /** It has a click listener, which may be there for its children's sake. */
  listens?: boolean;
  /** The events that it listens to. */
  heard?: string[];
  /** Chrome's value for it is not its content: 0 for an empty field, or a code editor's scratch text. */
  empty?: boolean;
  /** A required field that is empty, and that nobody has tried to fill or to send. */
  untouched?: boolean;
  scrollable?: boolean;
  inline?: boolean;
  secret?: boolean;
  /** A style strikes its text through. */
  struck?: boolean;
  current?: boolean;
  playing?: boolean;
  /** It is a switch, a check box or a list to choose from, though only by how it is drawn. */
  drawnAs?: Drawn;
  /** How it looks different from those like it. */
  looks?: string[];
  /** A view may have a better name for it than Chrome's. */
  misnamed?: boolean;
  /** What a person reads for an element or a text, where its own text would mislead. */
  says?: string;
  /** It is a virtual list. */
  rows?: RowCount;
  /** The text of a code editor's lines, which it may hide from the tree. */
  drawn?: string;
  /** A code editor that draws only some of its lines. For one that is its own field, those lines. */
  partial?: string;
  /** Rich text's formatting and selection. */
  marks?: [string, string][];
  /** The start of its text, if `content-visibility` keeps that out of the tree until it is near the screen. */
  unrendered?: string;
  /** A frame that will load once it is near the screen. */
  deferred?: boolean;
}
