import { causes } from "../injected/causes.ts";
import { changes } from "../injected/changes.ts";
import { drop } from "../injected/drop.ts";
import { fields } from "../injected/fields.ts";
import { find } from "../injected/find.ts";
import { guard } from "../injected/guard.ts";
import { guess } from "../injected/fallback_name.ts";
import { pointer } from "../injected/pointer.ts";
import { scan } from "../injected/scan.ts";
import { scrolling } from "../injected/scrolling.ts";
import { settle } from "../injected/settle.ts";
import { viewport } from "../injected/viewport.ts";
import { widgets } from "../injected/widgets/drawn_list.ts";
import { pageModule } from "./remote.ts";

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
