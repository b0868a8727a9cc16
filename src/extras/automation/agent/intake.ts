// Telling from a server's count of tokens that it has dropped part of a prompt.

/** Characters to a token: the most that is usual, the least of a halved prompt, and more than any text has. */
const [USUAL, HALVED, IMPOSSIBLE] = [4.5, 6, 7];
/** How much thinner than the first prompt a whole one may be. */
const DRIFT = 1.3;
/** Growth that shows in any honest count. */
const GROWN_CHARS = 2000;
/** A smaller count is not of a context, but a server's placeholder, or leaves out what it has cached. */
const LEAST_TOKENS = 1000;

/** Whether a count fills a context of a usual size. */
const isFull = (tokens: number): boolean => 2 ** Math.ceil(Math.log2(tokens)) - tokens <= 8;

/** Ollama keeps half of the context, and two or three tokens more. */
const isHalf = (tokens: number): boolean => [250, 256].some((step) => [2, 3].includes(tokens % step));

export class Intake {
  #firstRatio: number | undefined;
  #last = { chars: Infinity, tokens: 0 };
  /** Thoughts may be counted in one prompt and not in the next, so that an honest count falls. */
  hasMetThoughts = false;

  /** A round count is no proof, as honest ones pass through it: it must also be too low for the text. */
  isCut(chars: number, tokens: number): boolean {
    const [first, last, ratio] = [this.#firstRatio, this.#last, chars / tokens];
    this.#last = { chars, tokens };
    if (tokens <= LEAST_TOKENS) return false;
    this.#firstRatio ??= ratio;
    const isThin = ratio > (first ?? 0) * DRIFT;
    if (isHalf(tokens) && isThin && ratio > HALVED) return true;
    if (isFull(tokens) && isThin && ratio > USUAL) return true;
    // Dense text, such as Chinese, is never thin, but an honest count rises with it.
    if (chars > last.chars && tokens <= last.tokens && (isHalf(tokens) || isFull(tokens))) return true;
    // A server that drops whole messages may stop at any count.
    if (chars <= last.chars + GROWN_CHARS || tokens > last.tokens) return false;
    return tokens === last.tokens ? ratio > IMPOSSIBLE : isThin || (!this.hasMetThoughts && ratio > (first ?? 0));
  }
}
