import { type Notice, WALL_CHARS } from "../../base/bot_wall.ts";
import * as dom from "../dom/dom.ts";
import * as settle from "../action/settle.ts";
import { seenText } from "../dom/text.ts";

// What a page's look says of content that it has yet to show.

/** How much of a page is a place kept for content. */
export type Vacancy = "none" | "some" | "all";

export interface Signs {
  vacancy: Vacancy;
  /** All that it says is that it is loading. */
  isPlaceholder: boolean;
  notice: Notice;
  /** A login is asked for: by a field for a password somewhere, or as all that the page is for. */
  login?: "field" | "page";
}

const [NOTE_CHARS, SHORT_CHARS, MOST_ELEMENTS] = [80, 400, 20_000];
const AROUND = "header,footer,nav,aside,[role=banner],[role=contentinfo],[role=navigation],[role=complementary]";
const BUSY = "[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])," +
  ":is([class*=spinner i],[class*=skeleton i],[class*=shimmer i])";
const LOADING =
  /^((loading|fetching|cargando|chargement|carregando|caricamento|laden|wird geladen|загрузка|読み込み中|加载中)([^.…]{0,30}(…|\.{3}))?|please wait\W*)$/i;
const FAILED = /\b(could ?n.t|cannot|unable to|failed to|error) (load|fetch)|went wrong|try again|^error\b/i;
const SIGNED_OUT =
  /^(your session (has )?(expired|timed out|ended)|you (have been|were|are) (signed|logged) out|(please )?(sign|log) ?in (again|to (continue|view|see)))/i;
const TEXT_FIELD = "textarea,input:not([type=checkbox],[type=radio],[type=submit],[type=button])";
const TABLE = "table,[role=table],[role=grid]";

/** The start of what the page says, but for what stands around its content, and `also`. */
function ownText(also: string, most: number): string {
  const gather = (node: Node, text: string): string => {
    if (text.length > most) return text;
    if (!dom.isElement(node)) return dom.squash(`${text} ${node.nodeType === Node.TEXT_NODE ? node.textContent : ""}`);
    if (dom.is(node, `${AROUND},${also}`) || !dom.isRendered(node)) return text;
    return dom.childrenOf(node).reduce((sum, child) => gather(child, sum), text);
  };
  const mains = [...document.querySelectorAll("main,[role=main]")].filter(dom.isRendered);
  return (mains.length > 0 ? mains : [document.body ?? document]).reduce((sum, it) => gather(it, sum), "");
}

const isAside = (element: Element): boolean => !!dom.closest(element, `${AROUND},pre,code,a,${dom.HEADING}`);

function isNote(element: Element, words: RegExp): boolean {
  const text = element.childElementCount === 0 ? element.textContent.trim() : "";
  return text.length < NOTE_CHARS && words.test(text) && !isAside(element) && seenText(element) !== "";
}

function keepsPlace(element: Element): boolean {
  if (isNote(element, LOADING) || isNote(element, FAILED)) return true;
  if (!dom.is(element, `${BUSY},${TABLE}`) || isAside(element)) return false;
  if (dom.is(element, BUSY)) return dom.isPainted(element) && dom.takesRoom(element);
  return dom.isRendered(element) && !element.querySelector(":not(thead,tfoot)>tr>td,[role=cell],[role=gridcell]");
}

/** The page's notes that something has failed. */
export function failures(): string[] {
  return [...dom.elements().filter((it) => isNote(it, FAILED)).map((it) => it.textContent.trim())];
}

/** All that a short page shows, if it may be a notice. One that has no heading and no way on is only a stub. */
export function gist(): string | undefined {
  if (!document.querySelector(`${dom.HEADING},title,a[href],button,input`)) return undefined;
  const text = ownText("script", SHORT_CHARS);
  const media = [...document.querySelectorAll("img,video,iframe")].map((it) => it.getAttribute("src"));
  return text && text.length <= SHORT_CHARS ? [document.title, text, ...media].join("\n") : undefined;
}

/** `isTroubled`: a request is late or has failed, so the whole page is worth a look. */
export function signs(isTroubled: boolean): Signs {
  const text = ownText(dom.HEADING, NOTE_CHARS);
  const isPlaceholder = LOADING.test(text);
  const isEmpty = !text && !document.querySelector("img,canvas,video,iframe,input");
  const isVacant = isPlaceholder || isEmpty || (text.length < NOTE_CHARS && FAILED.test(text));
  const lacksSome = isTroubled && dom.elements().take(MOST_ELEMENTS).some(keepsPlace);
  const fields = [...document.querySelectorAll("input[type=password]")].filter((it) =>
    dom.isRendered(it) && !dom.closest(it, AROUND)
  );
  const isLogin = fields.length === 1 && ownText("form", SHORT_CHARS).length <= SHORT_CHARS;
  const titles = [document.title, dom.squash(document.querySelector("h1")?.textContent ?? text)];
  const notice = {
    title: document.title.slice(0, NOTE_CHARS),
    text: ownText("script", WALL_CHARS).slice(0, WALL_CHARS + 1),
    fields: [...document.querySelectorAll(TEXT_FIELD)].filter(dom.isRendered).length,
  };
  const found: Signs = { vacancy: lacksSome ? "some" : "none", isPlaceholder, notice };
  if (isVacant) found.vacancy = "all";
  if (fields.length > 0) found.login = isLogin ? "page" : "field";
  if (titles.some((it) => SIGNED_OUT.test(it)) && notice.text.length <= SHORT_CHARS) found.login = "page";
  return found;
}

/** Gives the page at most `ms` to draw what it has been sent. */
export async function drawn(ms: number): Promise<void> {
  await settle.wait(1, performance.now() + ms, true);
}
