import { unescape } from "node:querystring";
import { clip, quote } from "../../../../base/text.ts";
import type { Link } from "../../../../injected/read/links.ts";
import { changes, destroys, isSignOut, isTopic, isVerb, picturesHarm } from "./verbs.ts";

/** Why asking for an address may do more than read it. */
export interface Doubt {
  reason: string;
  /** It holds with no login too. */
  isSure?: boolean;
  /** It is about one link alone: a plain link to the same address shows that to be a page. */
  isOfLink?: boolean;
}

const NONCE = /nonce|[cx]srf|^(authenticity_token|_token|sesskey|form_?key|sectok|__RequestVerificationToken)$/i;
const ACTION = /^_?(action|act|a|do|op|operation|cmd|command|task|mode|method|func|event)$/i;
/** Their values are a person's words, or another page's address. */
const FREE_TEXT =
  /^(q|s|query|search|term|keywords?|tags?|topic|category|title|lang|next|from|ref|utm_.*)$|return|redirect/i;
const FOR_READING =
  /^(help|docs?|documentation|blog|guides?|faq|support|kb|hc|manual|tutorials?|how-?to|learn|news|articles?|wiki)$/i;
/** Words that point at the user's own things, which a title does not. */
const POINTS = /(^|[-_ ])(all|this|my|selected)([-_ ]|$)/i;
const VERSIONED = /\/(docs|documentation|manual)\/\d\d?\//;
const ID = /^(\d+|[\da-f-]{16,})$/i;
/** What follows a record's number when it is a page: a plural, or one of these. */
const VIEW =
  /^([a-z]+[^s]s|view|show|detail|edit|new|index|page|print|preview|history|overview|summary|profile|activity|about|info|log|tree|raw|diff|timeline|report|invoice|receipt|dashboard|discussion|description)$/i;
const DATE = /\/(19|20)\d\d(\/\d\d?){0,2}(?=\/|$)/;

/** An address in the parts that may say what it does. A fragment that is a route counts as its path and query do. */
class Address {
  readonly names: string[];
  readonly fields: [string, string][];
  /** Its number may be a manual's version. */
  readonly isVersioned: boolean;

  constructor(address: string) {
    const { pathname, search, hash } = new URL(address);
    const [route = "", query = ""] = hash.slice(1).split("?");
    this.isVersioned = VERSIONED.test(pathname);
    this.names = `${pathname}/${route}`.replace(DATE, "").split("/").filter(Boolean)
      .map((it) => unescape(it).replace(/;.*|\.\w{2,6}$/g, ""));
    this.fields = [...new URLSearchParams(`${search}&${query}`)].filter(([name]) => !FREE_TEXT.test(name));
  }

  get namesRecord(): boolean {
    return this.names.some((it) => ID.test(it)) ||
      this.fields.some(([name, value]) => ID.test(value) && !/^(page|offset|year|month)$/i.test(name));
  }

  /** Such as `/help/delete-a-note`, and unlike `/blog/7/delete-post`. */
  get isArticle(): boolean {
    const [title = "", parent = ""] = this.names.toReversed();
    if (this.fields.length > 0 || this.namesRecord || this.names.some(isVerb) || POINTS.test(title)) return false;
    const words = title.split(/[-_ ]/).length;
    return words > 2 ? this.names.some((it) => FOR_READING.test(it)) : words === 2 && FOR_READING.test(parent);
  }

  /** A login's own redirects carry a nonce too, with a `response_type`. */
  get hasNonce(): boolean {
    const has = (name: RegExp): boolean => this.fields.some(([it]) => name.test(it));
    return has(NONCE) && !has(/^response_type$/);
  }

  /** The part that can only be an order: `?action=trash`, `?delete=7`, `/notes/7/delete` or `/logout`. */
  get order(): string | undefined {
    const field = this.fields.find(([name, value]) => isVerb(ACTION.test(name) ? value : name));
    if (field || this.isVersioned) return field?.join("=");
    const besideId = (at: number): boolean => [at - 1, at + 1].some((it) => ID.test(this.names[it] ?? ""));
    const isTag = (at: number): boolean => FREE_TEXT.test(this.names[at - 1] ?? "");
    return this.names.find((it, at) => besideId(at) ? isVerb(it) && !isTag(at) : at === 0 && isSignOut(it));
  }

  /** The part that may be one. */
  get hint(): string | undefined {
    if (this.isArticle) return undefined;
    const { namesRecord } = this;
    const isChange = ([name, value]: [string, string]): boolean => ACTION.test(name) && changes(value);
    return [...this.names, ...this.fields.flat()].find((it) => it.length > 1 && destroys(it)) ??
      this.fields.find(isChange)?.join("=") ??
      this.names.slice(1).find((it) => namesRecord && !it.includes("-") && changes(it)) ?? this.#deed;
  }

  /** No list has every verb, and `/keys/7/roll` is how routes name what is done to a record. */
  get #deed(): string | undefined {
    const [last = "", before = ""] = this.names.toReversed();
    const isForReading = this.isVersioned || FOR_READING.test(this.names[0] ?? "");
    return ID.test(before) && /^[a-z_]{3,}$/i.test(last) && !VIEW.test(last) && !isForReading ? last : undefined;
  }
}

const said = (words: string): string => quote(clip(words, 60));

/** What an address says by itself, wherever it came from. */
export function doubtOfAddress(url: string): Doubt | undefined {
  const { order, hint, hasNonce } = new Address(url);
  const words = order ?? hint;
  if (words) return { reason: `its address says ${said(words)}`, isSure: order !== undefined || hasNonce };
  return hasNonce ? { reason: "its address holds a nonce" } : undefined;
}

export function doubtOfLink({ url, labels, icons, method, confirms, nofollow }: Link): Doubt | undefined {
  if (method) return { reason: `its link sends a ${method}`, isSure: true, isOfLink: true };
  const address = new Address(url);
  const isRead = !labels.some(isVerb) && (address.isArticle || isTopic(labels[0] ?? ""));
  const words = isRead ? undefined : labels.find(destroys) ?? icons.find(picturesHarm);
  if (words) {
    const isOrder = address.namesRecord && !address.isVersioned && (nofollow || isVerb(words));
    return { reason: `its link says ${said(words)}`, isSure: confirms || address.hasNonce || isOrder };
  }
  if (confirms) return { reason: "its link asks for confirmation", isSure: address.hint !== undefined };
  const change = !isRead && address.namesRecord && labels.find(changes);
  if (change) return { reason: `its link says ${said(change)}`, isOfLink: true };
  return nofollow ? { reason: "its link is marked nofollow", isOfLink: true } : undefined;
}
