import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { NativeOption } from "../injected/fields.ts";
import { request } from "./api.ts";
import { useControl } from "./control.ts";
import { usePoll } from "./hooks.ts";
import { forwardKeys, forwardMouse } from "./live_input.ts";
import type { Fields, LiveEvent, LiveFrame, LiveState, Look, Problem as Trouble } from "./types.ts";
import { Button, Card, Empty, Field, Form, type Line, Log, LOG_LINES, Problem, type View } from "./ui.tsx";

const [WATCHED_MS, CONTROLLED_MS] = [300, 60];

function lineOf({ type, ts, seq, page: _page, ...rest }: LiveEvent): Line {
  const words = Object.values(rest).map((it) => {
    const { role, name } = Object(it) as Fields;
    return typeof it === "object" ? [role, name].filter(Boolean).join(" ") : String(it);
  });
  return { seq, ts, type, words: words.join(" ") };
}

/** Without `answer`, the dialog is only shown. */
function Dialog(
  { asked, answer }: { asked: NonNullable<LiveState["dialog"]>; answer?(accept: boolean, text?: string): void },
): View {
  return (
    <div class="notice" role="alert">
      <p>
        <strong>The page asks:</strong> {asked.message || "Leave this page?"}
      </p>
      {!answer ? <small>Take control to answer.</small> : (
        <Form
          label="Accept"
          act={({ text }) => answer(true, text)}
          beside={<Button act={() => answer(false)}>Dismiss</Button>}
        >
          {asked.type === "prompt" && <Field label="Answer" name="text" initial={asked.value} />}
        </Form>
      )}
    </div>
  );
}

function Choices({ options, choose }: { options: NativeOption[]; choose(index?: number): void }): View {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus(), []);
  return (
    <div
      class="choices"
      onClick={({ target, currentTarget, detail }) => detail === 1 && target === currentTarget && choose()}
      onKeyDown={({ key }) => key === "Escape" && choose()}
    >
      <div role="group" aria-label="Options" ref={list}>
        {options.map(({ label, hidden, disabled, selected }, index) =>
          !hidden && (
            <Button key={index} pressed={selected} busy={disabled} act={() => choose(index)}>
              {label || "(empty)"}
            </Button>
          )
        )}
      </div>
    </div>
  );
}

/** The session as it was last seen. A tab that opens, or that an agent turns to, takes the place of a chosen one. */
function useLooks(
  path: string,
  pauseMs: number,
): { state?: LiveState; frame?: LiveFrame; lines: Line[]; closed: boolean; error: unknown; show(tab: string): void } {
  const [seen, setSeen] = useState<{ state?: LiveState; frame?: LiveFrame; lines: Line[]; closed: boolean }>({
    lines: [],
    closed: false,
  });
  const chosen = useRef("");
  const error = usePoll(
    async (signal) => {
      const query = new URLSearchParams({
        tab: chosen.current,
        frame: seen.frame?.id ?? "",
        offset: String(seen.lines.at(-1)?.seq ?? 0),
      });
      try {
        const { state, events, frame = seen.frame }: Look = await (await request(`${path}/look?${query}`, { signal }))
          .json();
        const opened = seen.state && state.tabs.findLast(({ id }) => seen.state?.tabs.every((it) => it.id !== id));
        if (opened || (seen.state && state.active !== seen.state.active)) chosen.current = opened ? opened.id : "";
        setSeen({ state, frame, lines: [...seen.lines, ...events.map(lineOf)].slice(-LOG_LINES), closed: false });
      } catch (failure) {
        if ((failure as Trouble).code !== "SESSION_NOT_FOUND") throw failure;
        setSeen({ ...seen, closed: true });
        return false;
      }
    },
    [],
    pauseMs,
  );
  return { ...seen, error, show: (tab) => chosen.current = tab };
}

/** A session's screen, tabs and events, and the means to take it over. `children` go beside it, and so never move it. */
export function LiveView({ sessionId, children }: { sessionId: string; children?: View }): View {
  const path = `/v1/live/${encodeURIComponent(sessionId)}`;
  const control = useControl(path);
  const { held: mine, choices } = control;
  const { state, frame, lines, closed, error, show } = useLooks(path, mine ? CONTROLLED_MS : WATCHED_MS);
  const [image, keys, bar] = [
    useRef<HTMLImageElement>(null),
    useRef<HTMLTextAreaElement>(null),
    useRef<HTMLDivElement>(null),
  ];
  // A picture that may be old is not shown, and so cannot be clicked.
  const pictured = !error && (closed || frame?.tab === state?.shown) ? frame : undefined;
  const send = (input: Fields): void =>
    void (!error && state?.shown && control.send(input, pictured ?? { tab: state.shown }));
  const latest = useRef({ send, pictured });
  latest.current = { send, pictured };
  useEffect(() => {
    const screen = {
      image: image.current as HTMLImageElement,
      keys: keys.current as HTMLTextAreaElement,
      send: (input: Fields) => latest.current.send(input),
      viewport: () => latest.current.pictured,
      inControl: () => control.held,
      leave: () => bar.current?.querySelector("button")?.focus(),
    };
    forwardMouse(screen);
    forwardKeys(screen);
  }, []);
  useLayoutEffect(() => void (mine && !choices && !state?.dialog && keys.current?.focus({ preventScroll: true })), [
    mine,
    choices,
    !state?.dialog,
  ]);

  function choose(index?: number): void {
    control.offer(undefined);
    if (index !== undefined) send({ type: "choose", index });
  }
  const status = closed
    ? "The session has closed."
    : mine
    ? "You have control, and agents wait. Press Escape twice to get your keyboard back."
    : state?.controlled
    ? "Someone else has control."
    : "Watching. Take control to use the mouse and keyboard.";
  return (
    <div class="live" hidden={closed && !frame && !children}>
      <Card title="Live view">
        <div class="tabs" role="group" aria-label="Tabs">
          {state?.tabs.map(({ id, title, url }) => (
            <Button key={id} pressed={id === state.shown} act={() => show(id)}>{title || url || "New tab"}</Button>
          ))}
        </div>
        <div class="bar" ref={bar}>
          <span class="address">{state?.tabs.find(({ id }) => id === state.shown)?.url}</span>
          {!closed && (
            <Button
              look="primary"
              busy={!mine && Boolean(error)}
              act={() => mine ? control.release() : control.take()}
            >
              {mine ? "Hand back" : "Take control"}
            </Button>
          )}
        </div>
        <p class="muted" role="status" id="live-status">{status}</p>
        {state?.dialog && (
          <Dialog
            asked={state.dialog}
            answer={mine ? (accept, text) => send({ type: "dialog", accept, text }) : undefined}
          />
        )}
        <div class={mine ? "screen mine" : "screen"}>
          <img
            alt="The tab as it is now"
            draggable={false}
            ref={image}
            hidden={!pictured}
            src={frame && `data:image/jpeg;base64,${frame.data}`}
          />
          {!pictured && (
            <Empty>
              {error
                ? "The view has stopped, and is being tried again…"
                : closed || (state && !state.shown)
                ? "No tab is open."
                : "Waiting for a picture…"}
            </Empty>
          )}
          <textarea aria-label="Keyboard of the page" aria-describedby="live-status" hidden={!mine} ref={keys} />
          {choices && <Choices options={choices} choose={choose} />}
        </div>
        <Problem error={error ?? control.error} />
      </Card>
      <div class="stack">
        {children}
        <Card title="Events">
          <Log label="Session events" lines={lines} />
        </Card>
      </div>
    </div>
  );
}
