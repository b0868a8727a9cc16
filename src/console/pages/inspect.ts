import { call } from "../api.ts";
import type { Child } from "../types.ts";
import { card, empty, field, fill, form, h, heading } from "../ui.ts";

interface Shot {
  width: number;
  height: number;
  image?: { data: string; mimeType: string };
}
interface Placed {
  ref?: string;
  role: string;
  name: string;
  bounds: { x: number; y: number; width: number; height: number };
}

const MOST_QUERIES = 300;

const area = ({ bounds }: Placed): number => bounds.width * bounds.height;

/** An element's outline over the picture, unless it lies outside. */
function boxOf(element: Placed, shot: Shot): HTMLElement | undefined {
  const { x, y, width, height } = element.bounds;
  if (area(element) === 0 || x >= shot.width || y >= shot.height || x + width < 0 || y + height < 0) return undefined;
  const box = h("div", { class: "box", "aria-hidden": "true" });
  const [across, down] = [100 / shot.width, 100 / shot.height];
  Object.assign(box.style, {
    left: `${x * across}%`,
    top: `${y * down}%`,
    width: `${width * across}%`,
    height: `${height * down}%`,
  });
  return box;
}

function draw(text: string, shot: Shot, placed: Placed[]): HTMLElement {
  const pairs = new Map<string, HTMLElement[]>();
  const caption = h("p", { class: "muted", role: "status" }, "Point at an element, or at a line with a ref.");
  const tree = h("div", { class: "tree" });
  function link(ref: string, element: HTMLElement, words: string): HTMLElement {
    pairs.set(ref, [...pairs.get(ref) ?? [], element]);
    element.dataset.ref = ref;
    element.onpointerenter = element.onfocus = () => {
      for (const lit of [...pairs.values()].flat()) lit.classList.remove("lit");
      const [line, box] = pairs.get(ref) ?? [];
      for (const it of [line, box]) it?.classList.add("lit");
      caption.textContent = box ? words : `${words} (not in the picture)`;
      if (line && element === box) tree.scrollTop = line.offsetTop - tree.clientHeight / 2;
    };
    return element;
  }
  for (const line of text.split("\n")) {
    // A name may quote a ref, but the line's own comes after its name.
    const ref = /\[ref=(e\d+)\]/.exec(line.replace(/"(\\.|[^"\\])*"/g, ""))?.[1];
    tree.append(ref ? link(ref, h("button", { type: "button" }, line), line.trim().slice(2)) : h("div", {}, line));
  }
  // The smaller lie on top, where the pointer can reach them.
  const boxes = placed.toSorted((a, b) => area(b) - area(a)).map((element) => {
    const { ref = "", role, name } = element;
    const box = boxOf(element, shot);
    return box && link(ref, box, `${role} ${JSON.stringify(name)} [ref=${ref}]`);
  });
  const source = shot.image && `data:${shot.image.mimeType};base64,${shot.image.data}`;
  const picture = source
    ? h("div", { class: "screen" }, h("img", { src: source, alt: "The page" }), ...boxes)
    : empty("The picture is too large to show.");
  return h("div", { class: "split" }, card("Screenshot", caption, picture), card("Snapshot", tree));
}

async function locate(session_id: string, refs: string[], signal: AbortSignal): Promise<Placed[]> {
  const query = (args: object): Promise<Placed[]> =>
    call<{ elements: Placed[] }>("browser_query", { session_id, ...args }).then((it) => it.elements, () => []);
  const placed = new Map((await query({ limit: 2000 })).map((it) => [it.ref, it]));
  // That finds the usual controls, and a snapshot has others too.
  for (const ref of refs.filter((it) => !placed.has(it)).slice(0, MOST_QUERIES)) {
    const [found] = signal.aborted ? [] : await query({ ref });
    if (found) placed.set(ref, { ...found, ref });
  }
  return refs.flatMap((ref) => placed.get(ref) ?? []);
}

/** A page's screenshot beside its snapshot. */
export function inspectPage(signal: AbortSignal): Child[] {
  const url = h("input", { required: true, placeholder: "https://example.com", inputmode: "url", spellcheck: "false" });
  const result = h("div", {}, empty("Give an address to see the page as an agent does."));

  async function inspect(): Promise<void> {
    fill(result, empty("Opening the page…"));
    let close = async (): Promise<void> => {};
    try {
      // The idle limit is for a console that is lost before it can close the session.
      const { sessionId: session_id } = await call<{ sessionId: string }>("sessions_start", {
        temporary: true,
        idle_ms: 120_000,
      });
      close = async () => void await call("sessions_close", { session_id }).catch(() => {});
      signal.addEventListener("abort", close);
      await call("browser_navigate", { session_id, url: url.value.trim() });
      const { text, refs } = await call<{ text: string; refs: string[] }>("browser_snapshot", {
        session_id,
        max_chars: 200_000,
      });
      const shot = await call<Shot>("browser_screenshot", { session_id, format: "jpeg" });
      fill(result, draw(text, shot, await locate(session_id, refs, signal)));
    } catch (error) {
      fill(result);
      throw error;
    } finally {
      signal.removeEventListener("abort", close);
      await close();
    }
  }

  const address = form("Inspect", inspect, field("Address", url));
  address.className = "card inline";
  return [heading("Inspect", "A page's picture beside the snapshot that an agent reads."), address, result];
}
