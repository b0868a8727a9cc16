import type { Deadline } from "../../cdp/deadline.ts";
import { BINDING, type Doc } from "../../cdp/frames.ts";
import { type Handle, World } from "../../cdp/world.ts";
import * as bundles from "../injected/bundles.ts";
import type * as core from "../injected/core.ts";

// Calling the modules of src/injected from here.

/** A value as it crosses to or from the page: nodes are handles, and `null` is `undefined`. */
export type Crossed<T> = T extends Node ? Handle
  : T extends null ? undefined
  : T extends string | number | boolean | undefined | void ? T
  : { [K in keyof T]: Crossed<T[K]> };

type Remote<M> = {
  [K in keyof M]: M[K] extends (...args: infer A) => infer R
    ? (...args: { [I in keyof A]: Crossed<A[I]> }) => Promise<Crossed<Awaited<R>>>
    : never;
};

/** A module's functions in one document's isolated world. */
type PageModule<M> = (doc: Doc, deadline: Deadline) => Remote<M>;

/** What the names of the events between the two worlds start with. Workers give no randomness while modules load. */
let channel: string | undefined;

/** An element whose id is "axle" is no own property. */
const CORE =
  `Object.hasOwn(globalThis, "axle") || Object.defineProperty(globalThis, "axle", { value: ${bundles.CORE} });`;

/** The scripts that run before a page does, so that the guard listens first. `unattended`: the browser has no window. */
export function startScripts(unattended: boolean): { main: string; isolated: string } {
  const unseen = `${unattended} || navigator.userAgent.includes("HeadlessChrome")`;
  channel ??= JSON.stringify(`axle-${crypto.randomUUID()}`);
  return {
    main: `${bundles.HOOK}.start(${channel}, ${unseen});`,
    isolated: `${CORE} axle.channel.open([${channel}, "${BINDING}"], ${unseen});`,
  };
}

const lateStart = (): string => startScripts(false).isolated;

function remote<M>(module: string, bundle?: string): PageModule<M> {
  const code = { core: lateStart, part: bundle && `axle.${module} ??= ${bundle};` };
  return (doc, deadline) =>
    new Proxy({} as Remote<M>, {
      get: (_, method: string) => (...args: unknown[]) => World.of(doc).call([module, method, args], code, deadline),
    });
}

const inCore = <K extends keyof typeof core>(module: K): PageModule<typeof core[K]> => remote(module);

export const inChain = inCore("chain");
export const inChanges = inCore("changes");
export const inDom = inCore("dom");
export const inFallbackName = inCore("fallbackName");
export const inFields = inCore("fields");
export const inFind = inCore("find");
export const inFinish = inCore("finish");
export const inIdentity = inCore("identity");
export const inPointer = inCore("pointer");
export const inPrepare = inCore("prepare");
export const inRegions = inCore("regions");
export const inRoute = inCore("route");
export const inRows = inCore("rows");
export const inScan = inCore("scan");
export const inSettle = inCore("settle");
export const inSuggestions = inCore("suggestions");
export const inText = inCore("text");
export const inVisibility = inCore("visibility");
export const inTimeline = inCore("timeline");
export const inArrangement = inCore("arrangement");
export const inScrolled = inCore("scrolled");
export const inLayers = inCore("layers");
export const inCommit = inCore("commit");
export const inViewport = inCore("viewport");

export const inAudit = remote<typeof import("../injected/inspect/audit.ts")>("audit", bundles.AUDIT);
export const inBullets = remote<typeof import("../injected/pictures/bullets.ts")>("bullets", bundles.BULLETS);
export const inButtons = remote<typeof import("../injected/inspect/buttons.ts")>("buttons", bundles.BUTTONS);
export const inCalled = remote<typeof import("../injected/find/called.ts")>("called", bundles.CALLED);
export const inContent = remote<typeof import("../injected/read/content.ts")>("content", bundles.CONTENT);
export const inContext = remote<typeof import("../injected/identity/context.ts")>("context", bundles.CONTEXT);
export const inCursor = remote<typeof import("../injected/pictures/cursor.ts")>("cursor", bundles.CURSOR);
export const inDrawnList = remote<typeof import("../injected/widgets/drawn_list.ts")>("drawnList", bundles.DRAWN_LIST);
export const inDrop = remote<typeof import("../injected/action/drop.ts")>("drop", bundles.DROP);
export const inEvidence = remote<typeof import("../injected/inspect/evidence.ts")>("evidence", bundles.EVIDENCE);
export const inInsertion = remote<typeof import("../injected/action/insertion.ts")>("insertion", bundles.INSERTION);
export const inMarkup = remote<typeof import("../injected/read/markup.ts")>("markup", bundles.MARKUP);
export const inMetadata = remote<typeof import("../injected/read/metadata.ts")>("metadata", bundles.METADATA);
export const inPageInfo = remote<typeof import("../injected/inspect/page_info.ts")>("pageInfo", bundles.PAGE_INFO);
export const inParcels = remote<typeof import("../injected/transfer/parcels.ts")>("parcels", bundles.PARCELS);
export const inPassage = remote<typeof import("../injected/widgets/passage.ts")>("passage", bundles.PASSAGE);
export const inPicture = remote<typeof import("../injected/pictures/picture.ts")>("picture", bundles.PICTURE);
export const inPictured = remote<typeof import("../injected/pictures/pictured.ts")>("pictured", bundles.PICTURED);
export const inSave = remote<typeof import("../injected/transfer/save.ts")>("save", bundles.SAVE);
export const inScrolling = remote<typeof import("../injected/action/scrolling.ts")>("scrolling", bundles.SCROLLING);
export const inStyles = remote<typeof import("../injected/inspect/styles.ts")>("styles", bundles.STYLES);
export const inSubmission = remote<typeof import("../injected/action/submission.ts")>("submission", bundles.SUBMISSION);
export const inVacancy = remote<typeof import("../injected/read/vacancy.ts")>("vacancy", bundles.VACANCY);
export const inWords = remote<typeof import("../injected/find/words.ts")>("words", bundles.WORDS);
export const inToggleGroup = remote<typeof import("../injected/widgets/toggle_group.ts")>(
  "toggleGroup",
  bundles.TOGGLE_GROUP,
);
