// How the isolated world talks to the script in the page's own world, and to axle between calls.

/** Something that has happened and that no capture will show. */
export type Notice =
  | { kind: "message" | "look" | "secret" | "terminal"; text: string }
  | { kind: "request"; text: string; answer: string }
  | { kind: "link"; text: string };

let [channel, binding] = ["", ""];
const leaving: (() => void)[] = [];

export const notify = (notice: Notice): void => Reflect.get(globalThis, binding)?.(JSON.stringify(notice));

/** Asks the page's own world, which answers at once. Empty if it runs no scripts. */
export function ask(question: "pending" | "background", detail?: number): string {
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

/** `unattended`: nobody can see the prompt of a link to an application, which would block all input. */
export function open(names: [channel: string, binding: string], unattended: boolean): void {
  if (channel) return;
  [channel, binding] = names;
  performance.addEventListener(`${channel}:asked`, (event) => {
    const [text = "", answer = ""] = String((event as CustomEvent).detail).split("\n");
    notify({ kind: "request", text, answer });
  });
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
