import type { CdpSession, Protocol } from "../../../cdp/connection.ts";
import type { Deadline } from "../../../cdp/deadline.ts";
import { ignore } from "../../../cdp/errors.ts";
import type { Handle } from "../../../cdp/world.ts";
import { invalid } from "../../base/errors.ts";
import { LIMITS } from "../../base/limits.ts";
import { bare, clip, quote } from "../../base/text.ts";
import type { Attempt } from "../../page/attempt.ts";
import { inStyles } from "../../page/remote.ts";
import { type Winner, winnerOf } from "./cascade.ts";
import { labelsOf } from "./labels.ts";
import { describePlace, placeIn } from "./source_maps.ts";

export interface Explained {
  name: string;
  value: string;
  /** Omitted: nothing sets it. */
  selector?: string;
  declared?: string;
  place?: string;
  inherited?: boolean;
}

export interface Styled {
  box: { x: number; y: number; width: number; height: number };
  properties: Explained[];
  hidden?: string;
}

/** Chrome's knowledge of style sheets, which slows every change to the page while it is on. */
class Inspector implements Disposable {
  readonly #sheets = new Map<string, Protocol.CSS.CSSStyleSheetHeader>();
  readonly #listener: Disposable;

  constructor(readonly session: CdpSession, readonly attempt: Attempt) {
    this.#listener = session.on("CSS.styleSheetAdded", ({ header }) => this.#sheets.set(header.styleSheetId, header));
    session.post("DOM.getDocument", { depth: 0 });
  }

  async matches({ id }: Handle): Promise<Protocol.CSS.GetMatchedStylesForNodeResponse> {
    const { session, attempt: { deadline } } = this;
    const [{ nodeIds }] = await Promise.all([
      session.send("DOM.pushNodesByBackendIdsToFrontend", { backendNodeIds: [id] }, deadline),
      session.send("CSS.enable", {}, deadline),
    ]);
    return await session.send("CSS.getMatchedStylesForNode", { nodeId: nodeIds[0] ?? 0 }, deadline);
  }

  /** Vite names the file of each style that it puts in the page. */
  async #fileOf(
    { ownerNode: backendNodeId }: Protocol.CSS.CSSStyleSheetHeader,
    deadline: Deadline,
  ): Promise<string | undefined> {
    const owner = backendNodeId &&
      await this.session.send("DOM.describeNode", { backendNodeId }, deadline).catch(ignore);
    const attributes = owner ? owner.node.attributes ?? [] : [];
    return attributes.find((_, index) => attributes[index - 1] === "data-vite-dev-id")?.replace(/\?.*/, "");
  }

  async placeOf({ styleSheetId = "", range }: Winner): Promise<string | undefined> {
    const [sheet, { tab, deadline }] = [this.#sheets.get(styleSheetId), this.attempt];
    if (!sheet) return undefined;
    const isWritten = !sheet.isConstructed && !sheet.isMutable && (sheet.sourceURL !== "" || sheet.isInline);
    const url = await this.#fileOf(sheet, deadline) ??
      (isWritten || sheet.hasSourceURL || sheet.sourceMapURL ? sheet.sourceURL || tab.url : undefined);
    if (!url || !range) return "a style that a script has added";
    const { startLine: line, startColumn: column } = range;
    const served = { ...sheet, url, version: `${styleSheetId} ${sheet.length}` };
    const at = [line + sheet.startLine, line === 0 ? column + sheet.startColumn : column] as const;
    const place = await deadline.attempt(LIMITS.consoleMappingMs, () => placeIn(tab, served, ...at));
    return describePlace(place ?? { url, line: at[0] + 1, column: 0, library: false, unmapped: true }, tab.url);
  }

  async explain(name: string, value: string, winner: Winner | undefined): Promise<Explained> {
    if (!winner) return { name, value };
    const { selector, declared, inherited } = winner;
    return {
      name,
      value,
      selector: clip(selector, 200),
      declared: clip(declared, 200),
      inherited,
      place: await this.placeOf(winner),
    };
  }

  [Symbol.dispose](): void {
    this.#listener[Symbol.dispose]();
    this.session.post("CSS.disable", {});
    this.session.post("DOM.disable", {});
  }
}

export function ruleText({ name, value, selector, declared, place, inherited }: Explained): string {
  if (!selector) return "set by no rule";
  const written = declared === `${name}: ${value}` ? "" : `, as ${declared}`;
  return bare(`${inherited ? "inherited " : ""}from ${selector}${place ? ` in ${place}` : ""}${written}`);
}

export async function stylesOf(attempt: Attempt, handle: Handle, names: string[]): Promise<Styled> {
  const { box, properties, hidden, rightToLeft } = await inStyles(handle.doc, attempt.deadline).of(handle, names);
  const unknown = properties.find(({ value }) => value === undefined);
  if (unknown) {
    throw invalid(`Cannot find the CSS property ${quote(clip(unknown.name, 60))}`, "Write it like font-size");
  }
  const isOwn = hidden?.element.id === handle.id;
  const culprit = hidden && (isOwn ? "it" : (await labelsOf(attempt, [hidden.element]))(hidden.element).text);

  using inspector = new Inspector(handle.doc.session, attempt);
  const matches = await inspector.matches(handle);
  const explained = await Promise.all(properties.flatMap(({ name, value = "", longhands }) => {
    const winners = longhands.map(([longhand]) => winnerOf(matches, longhand, rightToLeft));
    // A shorthand is one line where one declaration sets all of it.
    if (new Set(winners.map((it) => JSON.stringify(it))).size === 1) return inspector.explain(name, value, winners[0]);
    return longhands.flatMap(([longhand, part], index) =>
      winners[index] ? inspector.explain(longhand, part, winners[index]) : []
    );
  }));
  const blamed = hidden?.property &&
    winnerOf(isOwn ? matches : await inspector.matches(hidden.element), hidden.property, rightToLeft);
  const rule = blamed && ruleText(await inspector.explain("", "", blamed));
  return { box, properties: explained, hidden: hidden && `${culprit} ${hidden.why}${rule ? `, ${rule}` : ""}` };
}
