import * as dom from "../dom/dom.ts";
import * as paint from "../dom/paint.ts";

// A rating whose signs are all the same character, and differ only in colour.

const HOLLOW: Record<string, string> = { "★": "☆", "♥": "♡", "●": "○" };
const SIGNS = /^\s*([★♥●])(\s*\1)*\s*$/;
const [FEWEST, MOST] = [3, 20];
/** Less colour than this is grey. */
const GREY = 40;
/** A grey this near to its ground is unlit, even with nothing lit beside it. */
const FAINT = 300;

interface Signs {
  text: Text;
  holder: Element;
  count: number;
  isGrey: boolean;
  /** How far it stands out from its ground. */
  strength: number;
}

const countIn = (text: string): number => text.replace(/[^★♥●]/g, "").length;

function signsOf(text: Text, ground: paint.Colour): Signs {
  const holder = text.parentElement as Element;
  const style = paint.settledStyle(holder);
  const [red, green, blue, alpha] = paint.parse(style("color"));
  const ink = paint.over([red, green, blue, alpha * Number(style("opacity"))], ground);
  const isGrey = paint.chroma(ink) < GREY;
  return { text, holder, count: countIn(text.data), isGrey, strength: paint.distance(ink, ground) };
}

/** The signs that a text is among, in the nearest box that has others. */
function runOf(text: Text, sign: string): Signs[] {
  for (const box of dom.ancestry(text.parentElement as Element).take(3)) {
    if (box.childElementCount > MOST) break;
    const all = [...dom.texts(box).filter((it) => it.data.trim()).take(MOST + 1)];
    // The run ends at other words, such as a count of reviews or the next rating's title.
    const isSigns = (it?: Text): boolean => !!it && SIGNS.exec(it.data)?.[1] === sign;
    let [from, to] = [all.indexOf(text), all.indexOf(text)];
    if (from < 0) break;
    while (isSigns(all[from - 1])) from--;
    while (isSigns(all[to + 1])) to++;
    if (all[from - 1]?.data.endsWith(sign)) from--;
    if (from < to) return all.slice(from, to + 1).map((it) => signsOf(it, paint.groundOf(box)));
    if (all.length > 1) break;
  }
  return [];
}

/** A lit row that is cut short, and laid over an unlit one. */
function overlaid([first, second, third]: Signs[]): { lit: Signs; share: number } | undefined {
  if (!first || !second || third) return undefined;
  if (first.count !== second.count || first.isGrey === second.isGrey) return undefined;
  const [lit, unlit] = first.isGrey ? [second, first] : [first, second];
  const [over, under] = [dom.boxOf(lit.text), dom.boxOf(unlit.text)];
  if (Math.abs(over.left - under.left) > 2 || Math.abs(over.top - under.top) > under.height / 2) return undefined;
  const cut = dom.ancestry(lit.holder).take(2).find((it) => getComputedStyle(it).overflowX !== "visible");
  return { lit, share: Math.min(1, (cut?.clientWidth ?? under.width) / under.width) };
}

/** What a text of a rating reads as, with hollow signs for those that are not lit. */
export function ratingSays(text: Text): string | undefined {
  const sign = SIGNS.exec(text.data)?.[1];
  if (!sign || !text.parentElement) return undefined;
  // A sign that is a control of its own keeps its name, and has its look as a state.
  const control = text.parentElement.closest("button,label,[role=radio],[onclick]");
  if (countIn(text.data) === 1 && control?.textContent.trim() === sign) return undefined;
  const [run, hollow] = [runOf(text, sign), HOLLOW[sign] as string];
  const own = run.find((it) => it.text === text);
  if (!own || run.reduce((sum, { count }) => sum + count, 0) < FEWEST) return undefined;
  const layers = overlaid(run);
  if (layers && layers.lit === own) return "";
  if (layers) {
    const halves = Math.round(layers.share * own.count * 2);
    return (sign.repeat(Math.floor(halves / 2)) + "½".repeat(halves % 2)).padEnd(own.count, hollow);
  }
  // Clear letters are filled by a picture, which may be of any colour.
  if (!own.isGrey || getComputedStyle(own.holder).backgroundClip === "text") return undefined;
  const isOutshone = run.some((it) => !it.isGrey || it.strength > own.strength * 1.5);
  return isOutshone || (sign === "★" && own.strength < FAINT) ? text.data.replaceAll(sign, hollow) : undefined;
}
