// Watches what a page makes of files that are dragged over it, and when an input has got a folder's.

let last: Event | undefined;
const hear = (event: Event): void => void (event.isTrusted && (last = event));

export function watch(): void {
  last = undefined;
  for (const type of ["dragover", "drop"]) addEventListener(type, hear, true);
}

/** A page asks for a drop by cancelling `dragover`. Otherwise Chrome would open the file. */
export const isWanted = (): boolean => last?.defaultPrevented === true;

export const hasLanded = (): boolean => last?.type === "drop";

let got: Promise<number> | undefined;

export function watchInput(input: HTMLInputElement): void {
  const heard = new AbortController();
  got = new Promise((resolve) => {
    const count = (event: Event): void => {
      if (!event.isTrusted || (event.target as HTMLInputElement).type !== "file") return;
      resolve(input.files?.length ?? 0);
      heard.abort();
    };
    // The window hears first, before the page can empty the input, but only of one that is in the document.
    for (const place of [window, input]) {
      for (const type of ["input", "cancel"]) {
        place.addEventListener(type, count, { capture: true, signal: heard.signal });
      }
    }
  });
}

export const filesGot = (): Promise<number> | undefined => got;
