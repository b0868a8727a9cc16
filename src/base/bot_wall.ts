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

const TITLE = /^(just a moment|pardon our interruption|are you (a )?(human|robot))\W*$/i;
const WORDS = [
  /\b(verify(ing)?|confirm|prove|mak(e|ing) sure) (that )?you( are|.re) (a )?(human|not a (ro)?bot)\b/i,
  /\bchecking (your browser|if the site connection is secure)|\bunusual traffic from your\b/i,
];
/** How firewalls mark a challenge, in whatever language it is. */
const HEADER = /^(cf-mitigated|x-vercel-mitigated|x-amzn-waf-action): (challenge|captcha)$/i;

export function isBotWall(notice: Notice | undefined, headers: Record<string, string> = {}): boolean {
  if (Object.entries(headers).some(([name, value]) => HEADER.test(`${name}: ${value}`))) return true;
  if (!notice || notice.text.length > WALL_CHARS || notice.fields > 1) return false;
  const { title, text } = notice;
  return TITLE.test(title) || WORDS.some((words) => words.test(`${title} ${text}`));
}
