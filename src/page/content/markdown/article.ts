import type { Content } from "../../../injected/part.ts";
import { type Child, descendants, isPart, mainOf, type Part, textOf } from "./parts.ts";

// Finds an article among a page's menus, teasers and comments. A page that is no article is left to its landmarks.

export interface Article {
  title: Part | undefined;
  body: Part;
  /** The parts of `body` that are not the article's. */
  clutter: Set<Part>;
}

interface Weighed {
  part: Part;
  inner: Weighed[];
  chars: number;
  linked: number;
  /** The characters of its sentences, outside clutter. */
  prose: number;
  /** The same with the clutter's. */
  allProse: number;
  /** How much it gains an article to take this in. */
  worth: number;
  isClutter: boolean;
  /** It holds the page's title, or says that it is the article's body. */
  isNamed: boolean;
  /** It holds a table, a listing or the like, which is content though it is no prose. */
  hasData: boolean;
}

const words = (list: string): RegExp => new RegExp(`(^|[^a-z])(${list.replaceAll(" ", "|")})s?($|[^a-z])`);
const TALK = words("comment commentlist discussion disqus reply replie respond");
const ASIDE = words(
  "share sharing sharedaddy social related relatedpost recommend recommended promo newsletter subscribe subscription signup " +
    "sidebar advert advertisement ad sponsor sponsored caption credit byline author bio tag breadcrumb nav navigation " +
    "menu footer meta metadata date dateline timestamp popular trending teaser cta cookie consent modal popup gallery " +
    "slideshow carousel pagination pager toolbar rating copyright disclaimer",
);
const PICTURE = words("photo image img picture media video");
const BODY = words("article-?body (article|entry|post|story)-*(content|text|body)");
const ASIDE_TAGS = /^(nav|aside|footer|form|figcaption|button|select|label|dialog)$/;
const ASIDE_ROLES = /^(navigation|complementary|contentinfo|banner|search|dialog|alertdialog|menu|toolbar|button)$/;
const SENTENCE_END = /[.!?。！？…:;।؟]["'”’»)\]]*$/;

const LEAST_PROSE = { declared: 150, undeclared: 700 };
/** Of a page that does not say what it is, the share of its prose that an article has. */
const LEAST_SHARE = 0.6;
/** A headline may be among the body's first parts. */
const HEAD_PARTS = 60;
/** What each character that is no prose takes from a part's worth. */
const COST = { link: 0.6, other: 0.1, clutter: 0.1 };

const DATA_WORTH = 0.3;
const CAPTION_CHARS = 300;
const TEASER_CHARS = 600;

/** A character of Chinese, Japanese or Korean says as much as several letters. */
const lengthOf = (text: string): number =>
  text.length + 1.5 * (text.match(/[\u3040-\u9fff\uac00-\ud7af]/g)?.length ?? 0);

function linkedIn(child: Child): number {
  if (!isPart(child)) return 0;
  return child.kind === "link"
    ? lengthOf(textOf(child.children))
    : child.children.reduce((sum, it) => sum + linkedIn(it), 0);
}

const nameOf = ({ hint = "" }: Part): string =>
  hint.replace(/(?<=[a-z])(?=[A-Z])/g, "-").replaceAll("_", "-").toLowerCase();

/** Classes such as `tag-sport` and `has-sidebar` say what a part is about or beside, and not what it is. */
const ownName = (part: Part): string =>
  nameOf(part).replace(/(^| )(tag|category|has|no|with|is|format|author)-\S+(?<!-(bio|box|info|name|s))(?= |$)/g, "");

function weigh(part: Part, inLink: boolean): Weighed {
  const isLink = inLink || part.kind === "link";
  const isBlock = (child: Child): child is Part => isPart(child) && child.block === true;
  const inner = part.kind === "frame" ? [] : part.children.filter(isBlock).map((it) => weigh(it, isLink));
  const own = part.children.filter((child) => !isBlock(child));
  const text = textOf(own);
  const chars = lengthOf(text);
  const linked = isLink ? chars : Math.min(chars, own.reduce((sum, it) => sum + linkedIn(it), 0));
  const isProse = part.kind !== "heading" && linked < chars * 0.7 &&
    chars - linked >= (SENTENCE_END.test(text) ? 30 : 90);
  const sum = (key: "chars" | "linked" | "allProse"): number => inner.reduce((total, it) => total + it[key], 0);
  return {
    part,
    inner,
    chars: chars + sum("chars"),
    linked: linked + sum("linked"),
    prose: isProse ? chars - linked : 0,
    allProse: (isProse ? chars - linked : 0) + sum("allProse"),
    worth: isProse ? chars - linked : -COST.link * linked - COST.other * (chars - linked),
    isClutter: false,
    isNamed: part.tag === "h1" || BODY.test(nameOf(part)) || inner.some((it) => it.isNamed),
    hasData: /^(table|listing)$/.test(part.kind) || inner.some((it) => it.hasData),
  };
}

/** Marks the clutter, and adds up what is left. `total` is the page's prose outside its comments. */
function judge(it: Weighed, total: number): void {
  const { part, inner } = it;
  const name = ownName(part);
  const looksAside = ASIDE_TAGS.test(part.tag) || ASIDE_ROLES.test(part.role ?? "") ||
    (ASIDE.test(name) && !BODY.test(name) && !it.hasData && !within(it).some(isQuote));
  // A wrapper of the whole layout may have any name.
  it.isClutter = isTalk(it) ||
    ((looksAside || isTeasers(it)) &&
      quietProse(it) < total * (it.isNamed ? 0.25 : it.inner.length > 0 ? 0.5 : Infinity));
  if (it.isClutter) return void Object.assign(it, { prose: 0, worth: -COST.clutter * it.chars });
  for (const child of inner) {
    judge(child, total);
    it.prose += child.prose;
    it.worth += child.worth;
  }
  if (/^(table|listing)$/.test(part.kind)) it.worth = Math.max(it.worth, DATA_WORTH * it.chars - it.linked);
}

/** Several short entries, each of which has a link for its title. */
function isTeasers({ inner, part, hasData }: Weighed): boolean {
  const entries = inner.filter(({ chars }) => chars > 0);
  const isTitle = ({ chars, linked }: Weighed): boolean => chars >= 15 && linked > chars * 0.9;
  return entries.length >= 3 && !hasData && textOf(part.children.filter((it) => !isPart(it) || !it.block)) === "" &&
    entries.every((it) => it.chars < TEASER_CHARS && within(it).some(isTitle));
}

const isQuote = ({ part }: Weighed): boolean => part.kind === "quote";

const isTalk = ({ part, isNamed }: Weighed): boolean => !isNamed && TALK.test(ownName(part));

const quietProse = (it: Weighed): number =>
  isTalk(it) ? 0 : it.inner.reduce((sum, child) => sum - child.allProse + quietProse(child), it.allProse);

function* within(it: Weighed): Generator<Weighed> {
  if (it.isClutter) return;
  yield it;
  for (const child of it.inner) yield* within(child);
}

/** The part that gains most, and then the least of it that still has nearly all of its prose. */
function bodyIn(page: Weighed): Weighed {
  const [marked, another] = within(page).filter(({ part, prose }) =>
    part.hint?.startsWith("articleBody") && prose >= LEAST_PROSE.declared
  );
  let best = within(marked && !another ? marked : page).reduce((most, it) => it.worth > most.worth ? it : most);
  const { prose } = best;
  for (let next; (next = best.inner.find((it) => it.prose >= prose * 0.85 && it.inner.length > 0));) {
    if (best.inner.some((it) => it !== next && it.hasData && !it.isClutter)) break;
    best = next;
  }
  return best;
}

/** `strict`: only what is marked up as no content counts, whatever its name. */
function clutterIn({ inner }: Weighed, strict: boolean, found: Set<Part>): Set<Part> {
  const isOut = (it: Weighed | undefined): boolean => {
    if (!it || it.part.kind === "heading") return false;
    if (strict) return /^(nav|footer)$/.test(it.part.tag) || /^(navigation|contentinfo)$/.test(it.part.role ?? "");
    const isLinks = it.linked > it.chars * 0.6 && it.prose < it.chars * 0.3;
    const isPicture = (it.part.tag === "figure" || (it.chars < CAPTION_CHARS && PICTURE.test(nameOf(it.part)))) &&
      !within(it).some(isQuote);
    return it.isClutter || (!it.hasData && (isLinks || isPicture) && !within(it).every(isOnlyHeading));
  };
  const said = inner.filter(({ chars }) => chars > 0);
  said.forEach((it, index) => {
    // A heading goes with what it heads, if that is all that follows it.
    const isOrphan = it.part.kind === "heading" && it.part.tag !== "h1" && said[index + 1]?.part.tag !== "p" &&
      isOut(said[index + 1]) &&
      (said[index + 1]?.linked ?? 0) > (said[index + 1]?.chars ?? 0) / 2;
    if (isOut(it) || isOrphan) found.add(it.part);
    else if (!/^(table|list|quote)$/.test(it.part.kind)) clutterIn(it, strict, found);
  });
  return found;
}

const isOnlyHeading = ({ part, chars, inner }: Weighed): boolean =>
  part.kind === "heading" || chars === inner.reduce((sum, it) => sum + it.chars, 0);

/** The parts that lead from the page to one of its parts. */
function pathTo(it: Weighed, part: Part): Weighed[] | undefined {
  if (it.part === part) return [it];
  for (const child of it.inner) {
    const rest = pathTo(child, part);
    if (rest) return [it, ...rest];
  }
}

/** The heading that the document's title repeats, or else the last top one before the body's end. */
function headlineOf(root: Part, body: Part, title: string): Part | undefined {
  const all = descendants(root, ({ kind }) => kind !== "frame");
  const end = all.indexOf(body) + Math.min(descendants(body).length, HEAD_PARTS);
  const headings = all.slice(0, end).filter(({ kind, number = 2, children }) =>
    kind === "heading" && number <= 2 && textOf(children)
  );
  const repeated = headings.filter(({ children }) =>
    title.includes(textOf(children)) && textOf(children).length > title.length / 2
  );
  return repeated.at(-1) ?? headings.findLast(({ number }) => number === 1);
}

/** Undefined unless the page is an article. */
export function articleIn(
  { root, title, declared }: Pick<Content, "root" | "title" | "declared">,
): Article | undefined {
  if (declared === "other" || (!declared && mainOf(root))) return undefined;
  const page = weigh(root, false);
  judge(page, quietProse(page));
  const body = bodyIn(page);
  if (body.prose < LEAST_PROSE[declared ? "declared" : "undeclared"]) return undefined;
  const headline = headlineOf(root, body.part, title);
  const [toBody = [], toHeadline = []] = [body.part, headline].map((part) => part && pathTo(page, part));
  if (declared) {
    const clutter = clutterIn(body, false, new Set());
    const isKept = toHeadline.includes(body) && !toHeadline.some(({ part }) => clutter.has(part));
    return { title: isKept ? undefined : headline, body: body.part, clutter };
  }
  // It may as well be a product or a thread, so all that stands with its title stays.
  if (body.prose < page.allProse * LEAST_SHARE) return undefined;
  const whole = toBody.findLast((it) => toHeadline.includes(it));
  return whole && { title: undefined, body: whole.part, clutter: clutterIn(whole, true, new Set()) };
}
