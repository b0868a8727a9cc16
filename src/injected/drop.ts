// Watches what a page makes of files that are dragged over it.

let last: Event | undefined;
const hear = (event: Event): void => void (event.isTrusted && (last = event));

export function watch(): void {
  last = undefined;
  for (const type of ["dragover", "drop"]) addEventListener(type, hear, true);
}

/** A page asks for a drop by cancelling `dragover`. Otherwise Chrome would open the file. */
export const isWanted = (): boolean => last?.defaultPrevented === true;

export const hasLanded = (): boolean => last?.type === "drop";
