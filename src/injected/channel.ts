// How the isolated world talks to the script in the page's own world, and to axle between calls.

/** Something that has happened and that no capture will show. */
export type Signal =
  | { kind: "message" | "look" | "terminal" | "copied"; text: string }
  /** `isPart`: more may be typed. `continues` is the part that this goes on from. */
  | { kind: "secret"; text: string; isPart: boolean; continues?: string }
  | { kind: "request"; text: string; answer: string }
  | { kind: "link"; text: string }
  /** The first cause of the next error, or of the next request for this method and address. */
  | { kind: "caused"; text: string; since: number };

const COPIED_CHARS = 20_000;
const CAUSE_CHARS = 1000;

let [channel, binding] = ["", ""];
const leaving: (() => void)[] = [];

export const notify = (notice: Signal): void => Reflect.get(globalThis, binding)?.(JSON.stringify(notice));

/** Asks the page's own world, which answers at once. Empty if it runs no scripts. */
export function ask(question: "pending" | "cause" | "written" | "restless", detail?: number): string {
  let answer = "";
  const hear = (event: Event): string => answer = String((event as CustomEvent).detail);
  performance.addEventListener(`${channel}:answer`, hear);
  performance.dispatchEvent(new CustomEvent(`${channel}:${question}`, { detail }));
  performance.removeEventListener(`${channel}:answer`, hear);
  return answer;
}

/** Resolves when a piece of the page's work ends, or else when `otherwise` does. */
export async function workEnded(otherwise: Promise<unknown>): Promise<void> {
  const { promise, resolve } = Promise.withResolvers<unknown>();
  performance.addEventListener(`${channel}:ended`, resolve);
  await Promise.race([promise, otherwise]);
  performance.removeEventListener(`${channel}:ended`, resolve);
}

export const beforeLeaving = (listener: () => void): void => void leaving.push(listener);

const noteCopied = (text: string): void => void (text && notify({ kind: "copied", text: text.slice(0, COPIED_CHARS) }));

/** Says what is selected, and then what the page's own listeners have put in its place. */
function hearCopy(event: ClipboardEvent): void {
  const [target] = event.composedPath();
  if (!event.isTrusted || (target instanceof HTMLInputElement && target.type === "password")) return;
  noteCopied(String(getSelection()));
  const last = (): unknown => event.defaultPrevented && noteCopied(event.clipboardData?.getData("text/plain") ?? "");
  addEventListener(event.type, last, { once: true });
}

/** `unattended`: nobody can see the prompt of a link to an application, which would block all input. */
export function open(names: [channel: string, binding: string], unattended: boolean): void {
  if (channel) return;
  [channel, binding] = names;
  performance.addEventListener(`${channel}:asked`, (event) => {
    const [text = "", answer = ""] = String((event as CustomEvent).detail).split("\n");
    notify({ kind: "request", text, answer });
  });
  performance.addEventListener(`${channel}:caused`, (event) => {
    const [, since, text = ""] = /^(\d+) (.*)/.exec(String((event as CustomEvent).detail).slice(0, CAUSE_CHARS)) ?? [];
    notify({ kind: "caused", text, since: Number(since) });
  });
  performance.addEventListener(`${channel}:copied`, (event) => noteCopied(String((event as CustomEvent).detail)));
  for (const type of ["copy", "cut"]) addEventListener(type, (event) => hearCopy(event as ClipboardEvent), true);
  (Reflect.get(globalThis, "navigation") as EventTarget | undefined)?.addEventListener("navigate", (event) => {
    const { url, sameDocument } = Reflect.get(event, "destination") as { url: string; sameDocument: boolean };
    if (/^(https?|file|blob|about|data|javascript|chrome.*):/.test(url)) {
      if (!sameDocument) { for (const listener of leaving) listener(); }
    } else if (unattended) {
      event.preventDefault();
      notify({ kind: "link", text: url });
    }
  });
}
