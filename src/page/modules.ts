import { causes } from "../inpage/causes.ts";
import { changes } from "../inpage/changes.ts";
import { drop } from "../inpage/drop.ts";
import { fields } from "../inpage/fields.ts";
import { find } from "../inpage/find.ts";
import { guard } from "../inpage/guard.ts";
import { guess } from "../inpage/guess.ts";
import { pointer } from "../inpage/pointer.ts";
import { scan } from "../inpage/scan.ts";
import { scrolling } from "../inpage/scrolling.ts";
import { settle } from "../inpage/settle.ts";
import { viewport } from "../inpage/viewport.ts";
import { widgets } from "../inpage/widgets.ts";
import { pageModule } from "./inpage.ts";

export const inChanges = pageModule("changes", changes);
export const inDrop = pageModule("drop", drop);
export const inFind = pageModule("find", find);
export const inGuard = pageModule("guard", guard);
export const inGuess = pageModule("guess", guess);
export const inPointer = pageModule("pointer", pointer, inGuard);
export const inScan = pageModule("scan", scan, inChanges);
export const inFields = pageModule("fields", fields, inScan);
export const inScrolling = pageModule("scrolling", scrolling, inFind);
export const inSettle = pageModule("settle", settle, inChanges);
export const inViewport = pageModule("viewport", viewport);
export const inWidgets = pageModule("widgets", widgets);

/** The name of the event by which the isolated world asks the page's own world what is pending. */
export const CHANNEL = `axle-${crypto.randomUUID()}`;

export const MAIN_SCRIPT = `(${causes})(${JSON.stringify(CHANNEL)});`;

/** The guard must listen before the page does, to be able to hold an event back from it. */
export const ISOLATED_SCRIPT = inGuard.sources.join("");
