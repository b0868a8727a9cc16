// The one answer to "is this page only a check for bots?", for views and for reads.

/** All that a page shows, if that is little. */
export interface Notice {
  title: string;
  text: string;
  /** How many fields take text. A check has one at most, where a form that ends in a CAPTCHA has more. */
  fields: number;
}

export const WALL_CHARS = 700;
export const WALL_ADVICE = "asking again will not pass it, but a person can take over in `axle console`";

/** What only a check says to its reader. */
const DEMANDS = [
  /\b(verify(ing)?|confirm|prove|mak(e|ing) sure) (that )?you( are|.re) (a )?(human|not a (ro)?bot)\b/i,
  /\bchecking (your browser|if the site connection is secure)|\bunusual traffic from your computer\b/i,
  /\bcomplete th(e|is) (following )?(challenge|security check|captcha) to\b/i,
];
/** Other pages say these too, so they count only in a pair, or with a refusal. */
const SIGNS = [
  /^(just a moment|pardon our interruption|are you (a )?(human|robot))\W*$/im,
  /\b(captcha|a bot|bots|security check|ray id)\b|\benable (javascript|js) and (cookies|disable)/i,
];
/** A help page or a search quotes the words of a check. */
const QUOTED = /["“][^"”\n]{1,80}["”]/g;
/** How firewalls mark a challenge, in whatever language it is. */
const HEADER = /^(cf-mitigated|x-vercel-mitigated|x-amzn-waf-action): (challenge|captcha)$/i;

export function isBotWall(
  notice: Notice | undefined,
  { status = 0, responseHeaders = {} }: { status?: number; responseHeaders?: Record<string, string> } = {},
): boolean {
  if (Object.entries(responseHeaders).some(([name, value]) => HEADER.test(`${name}: ${value}`))) return true;
  if (!notice || notice.text.length > WALL_CHARS || notice.fields > 1) return false;
  const words = `${notice.title}\n${notice.text}`.replace(QUOTED, "");
  if (DEMANDS.some((it) => it.test(words))) return true;
  const signs = SIGNS.filter((it) => it.test(words)).length;
  return signs + Number([403, 429, 503].includes(status)) > 1;
}
