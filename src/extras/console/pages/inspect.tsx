import { useRef, useState } from "preact/hooks";
import { callAsPerson } from "../api.ts";
import { Card, Empty, Field, Form, Heading, type View } from "../ui.tsx";

interface Shot {
  width: number;
  height: number;
  image?: { data: string; mimeType: string };
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Placed {
  ref: string;
  role: string;
  name: string;
  states: string[];
  bounds: Box;
}

interface Seen {
  text: string;
  shot: Shot;
  placed: Placed[];
}

const [MOST_QUERIES, MOST_DIALOGS, SNAPSHOT_CHARS] = [300, 10, 200_000];

const area = ({ bounds }: Placed): number => bounds.width * bounds.height;

function overlap(a: Box, b: Box): Box | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [width, height] = [Math.min(a.x + a.width, b.x + b.width) - x, Math.min(a.y + a.height, b.y + b.height) - y];
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

async function see(url: string): Promise<Seen> {
  // The idle limit is for a console that is lost before it can close the session.
  const { sessionId: session_id } = await callAsPerson<{ sessionId: string }>("sessions_start", {
    temporary: true,
    idle_ms: 120_000,
  });
  async function ask<T>(tool: string, args: object, tries = MOST_DIALOGS): Promise<T> {
    return await callAsPerson<T>(`browser_${tool}`, { session_id, ...args }).catch(async (error) => {
      if (error.code !== "DIALOG_OPEN" || tries === 0) throw error;
      await ask("dialog", { action: "dismiss" }, 0);
      return await ask<T>(tool, args, tries - 1);
    });
  }
  const query = (args: object): Promise<Placed[]> =>
    ask<{ elements: Placed[] }>("query", args).then((it) => it.elements, () => []);
  const refsOf = async (args: object): Promise<string[]> =>
    (await ask<{ refs: string[] }>("snapshot", { ...args, max_chars: SNAPSHOT_CHARS })).refs;
  try {
    await ask("navigate", { url });
    const { text } = await ask<{ text: string }>("snapshot", { max_chars: SNAPSHOT_CHARS });
    const shot = await ask<Shot>("screenshot", { format: "jpeg" });
    // What is scrolled out of its pane still has bounds, where the picture shows something else.
    const refs = await refsOf({ viewport_only: true });
    const placed = new Map((await query({ limit: 2000 })).map((it) => [it.ref, it]));
    // That finds the usual controls, and a snapshot has others too.
    for (const ref of refs.filter((it) => !placed.has(it)).slice(0, MOST_QUERIES)) {
      for (const found of await query({ ref })) placed.set(ref, { ...found, ref });
    }
    const shown = refs.flatMap((ref) => placed.get(ref) ?? []);
    for (const pane of shown.filter(({ states }) => states.includes("scrollable"))) {
      const inside = new Set(await refsOf({ ref: pane.ref }).catch(() => []));
      // One that lies wholly outside and is still shown floats over the pane.
      for (const it of shown) if (inside.has(it.ref)) it.bounds = overlap(it.bounds, pane.bounds) ?? it.bounds;
    }
    return { text, shot, placed: shown };
  } finally {
    await callAsPerson("sessions_close", { session_id }).catch(() => {});
  }
}

/** A control with its role and name, or a shared control's ref. Page text cannot pass for either, as it is escaped. */
const WITH_REF =
  /((?<=^ *- |: |\| )[\w-]+(?: "(?:\\.|[^"\\])*")?(?: \[(?:"(?:\\.|[^"\\])*"|[^\]"])*\])*? \[ref=(e\d+)\])|(?<=\| (?:@e\d+ )*)@(e\d+)/g;

function partsOf(line: string): { words: string; ref?: string }[] {
  let end = 0;
  const parts = [...line.matchAll(WITH_REF)].flatMap(({ 0: words, 2: own, 3: shared, index }) => {
    const before = line.slice(end, index);
    end = index + words.length;
    return [{ words: before }, { words, ref: own ?? shared }];
  });
  return [...parts, { words: line.slice(end) }];
}

function Pair({ text, shot, placed }: Seen): View {
  const [lit, setLit] = useState("");
  const tree = useRef<HTMLDivElement>(null);
  // The smaller lie on top, where the pointer can reach them.
  const boxes = placed.filter((it) => area(it) > 0 && it.bounds.x < shot.width && it.bounds.y < shot.height).sort((
    a,
    b,
  ) => area(b) - area(a));
  const shown = boxes.find(({ ref }) => ref === lit);
  const absence = lit ? `${lit} is not in the picture` : "Point at an element, or at a ref.";
  function reveal(ref: string): void {
    setLit(ref);
    const line = tree.current?.querySelector<HTMLElement>(`[data-ref=${ref}]`);
    if (line) tree.current?.scrollTo(0, line.offsetTop - tree.current.clientHeight / 2);
  }
  const [across, down] = [
    (pixels: number) => `${pixels * 100 / shot.width}%`,
    (pixels: number) => `${pixels * 100 / shot.height}%`,
  ];
  const lines = text.split("\n").map((line, at) => (
    <div key={at}>
      {partsOf(line).map(({ words, ref }, index) =>
        !ref ? words : (
          <button
            key={index}
            type="button"
            data-ref={ref}
            class={ref === lit ? "lit" : undefined}
            onPointerEnter={() => setLit(ref)}
            onFocus={() => setLit(ref)}
          >
            {words}
          </button>
        )
      )}
    </div>
  ));
  return (
    <div class="split">
      <Card title="Screenshot">
        <p class="muted" role="status">
          {shown ? `${shown.role} ${JSON.stringify(shown.name)} [ref=${lit}]` : absence}
        </p>
        {!shot.image ? <Empty>The picture is too large to show.</Empty> : (
          <div class="screen">
            <img src={`data:${shot.image.mimeType};base64,${shot.image.data}`} alt="The page" />
            {boxes.map(({ ref, bounds: { x, y, width, height } }) => (
              <div
                key={ref}
                class={ref === lit ? "box lit" : "box"}
                aria-hidden="true"
                onPointerEnter={() => reveal(ref)}
                style={{ left: across(x), top: down(y), width: across(width), height: down(height) }}
              />
            ))}
          </div>
        )}
      </Card>
      <Card title="Snapshot">
        <div class="tree" ref={tree}>{lines}</div>
      </Card>
    </div>
  );
}

/** A page's screenshot beside its snapshot. */
export function InspectPage(): View {
  const [seen, setSeen] = useState<Seen | string>("Give an address to see the page as an agent does.");
  async function inspect({ url = "" }: Record<string, string>): Promise<void> {
    setSeen("Opening the page…");
    setSeen(await see(url.trim()).finally(() => setSeen("")));
  }
  return (
    <>
      <Heading title="Inspect" lead="A page's picture beside the snapshot that an agent reads." />
      <Form label="Inspect" act={inspect} look="card inline">
        <Field label="Address" name="url" draft="inspect" required placeholder="https://example.com" />
      </Form>
      {typeof seen === "object" ? <Pair {...seen} /> : seen && <Empty>{seen}</Empty>}
    </>
  );
}
