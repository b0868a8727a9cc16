/**
 * Tests URLs against a pattern. `*` and `**` match anything, and the pattern must then cover the whole URL. A pattern
 * with no wildcard matches wherever it occurs.
 */
export function urlMatcher(pattern: string): (url: string) => boolean {
  const [head = "", ...middle] = pattern.split(/\*+/);
  const tail = middle.pop();
  if (tail === undefined) return (url) => url.includes(pattern);
  return (url) => {
    if (!url.startsWith(head) || !url.endsWith(tail)) return false;
    // The earliest place for each piece leaves the most room for the rest, so nothing is tried twice.
    let at = head.length;
    for (const piece of middle) {
      const found = url.indexOf(piece, at);
      if (found < 0) return false;
      at = found + piece.length;
    }
    return at <= url.length - tail.length;
  };
}
