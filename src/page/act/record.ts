import type { Exchange } from "../../../cdp/network.ts";
import type { Pending } from "../../injected/action/settle.ts";
import type { Diff } from "../../snapshot/diff.ts";
import type { Line } from "../../snapshot/line.ts";
import type { Dialog } from "../dialogs.ts";
import type { Download } from "../downloads.ts";
import type { Notice } from "../notices.ts";

// What came of an action, as data. A reply is printed from this, and nothing reads it back out of the reply.

export type { Pending };

export interface Place {
  url: string;
  title: string;
}

export interface SentRequest {
  method: string;
  url: string;
  status?: number;
  error?: string;
  /** The policy keeps it from the server until a person agrees. */
  held?: boolean;
  /** The policy has kept it from the server for good. */
  refused?: boolean;
  /** It goes on being filled in after the action has ended. */
  exchange: Exchange;
}

export interface PageError {
  text: string;
  /** Where in the source it was thrown. */
  place?: string;
  /** The page caught it, and only logged it. */
  caught: boolean;
}

/** How a page that has stayed now differs from what the caller last saw. */
export interface Changed extends Diff {
  /** The caller has asked not to be told of `earlier`. */
  isWaived?: boolean;
  /** What the page had changed by itself before the action. */
  earlier?: Diff;
  /** The page has gone to another route. */
  rerouted?: boolean;
  /** The caller has been shown every line that is not in the diff. */
  knowsRest?: boolean;
  /** How many more lines have only ticked. */
  ticks: number;
  /** How the target's look has changed, where no line says so. */
  look?: string;
  /** Where a change would have gone unseen. */
  blindTo?: "canvas" | "far parts";
}

/** What an action in a popup did to the tab that opened it: a new page, or changes. */
export type OpenerNews = { index: number } & ({ url: string } | { diff: Diff; notices: Notice[] });

export interface ActionRecord {
  action: string;
  /** As in `clicked button "Pay" [ref=e3]`. */
  summary: string;
  value?: string | boolean | string[];
  target?: { ref: string; role: string; name: string; followed?: boolean };
  before: Place;
  after: Place;
  navigation?: { url: string; status?: number; sameDocument: boolean };
  /** What the action made the page ask of any server: by script, by a form, or by going to an address. */
  requests: SentRequest[];
  /** What a server that wants a user name and a password has said. */
  challenge?: string;
  /** The page that it has come to is only a check for bots. */
  botWall?: boolean;
  /** `arrived` has the lines of a page that is shown afresh. Undefined if the page was not looked at. */
  changes?: Changed | { arrived: Line[] };
  /** How far it has scrolled the page down, in pixels. */
  scrolled?: number;
  notices: Notice[];
  errors: PageError[];
  /** From the target, through its handlers and their requests, to what was thrown. */
  chain?: string;
  pending: Pending[];
  settled: boolean;
  dialog?: Dialog;
  /** The tab that has the dialog, if it is another. */
  dialogTab?: { index: number; targetId: string };
  newTabs: { index: number; targetId: string; url: string }[];
  opener?: OpenerNews;
  downloads: Download[];
  fileChooser: boolean;
  closed: boolean;
}
