import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { NativeOption } from "../../injected/action/fields.ts";
import { type Control, type Seen, useControl } from "./control.ts";
import { forwardKeys, forwardMouse } from "./live_input.ts";
import { type Looks, useLooks } from "./looks.ts";
import type { Fields, LiveState } from "./types.ts";
import { Button, Card, Empty, Log, Problem, type View } from "./ui.tsx";

const [WATCHED_MS, CONTROLLED_MS] = [300, 60];

/** Without `answer`, the dialog is only shown. */
function Dialog(
  { asked, answer }: { asked: NonNullable<LiveState["dialog"]>; answer?(accept: boolean, text?: string): void },
): View {
  const field = useRef<HTMLInputElement>(null);
  const accept = (): void => answer?.(true, field.current?.value);
  const notice = useRef<HTMLDivElement>(null);
  // An alert has only one answer, so a stray Enter decides nothing.
  useLayoutEffect(() => void (asked.type === "alert" && notice.current?.querySelector("button")?.focus()), [!answer]);
  return (
    <div class="notice" role="alert" ref={notice}>
      <p>
        <strong>The page asks:</strong> {asked.message || "Leave this page?"}
      </p>
      {answer && asked.type === "prompt" && (
        <input
          aria-label="Answer"
          defaultValue={asked.value}
          ref={field}
          onKeyDown={({ key }) => key === "Enter" && accept()}
        />
      )}
      {!answer ? <small>Take control to answer.</small> : (
        <div class="actions">
          <Button look="primary" act={accept}>Accept</Button>
          <Button act={() => answer(false)}>Dismiss</Button>
        </div>
      )}
    </div>
  );
}

function Choices({ options, choose }: { options: NativeOption[]; choose(index?: number): void }): View {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus(), []);
  const runs: { group?: string; buttons: View[] }[] = [];
  for (const [index, { label, hidden, disabled, selected, group }] of options.entries()) {
    if (hidden) continue;
    if (runs.length === 0 || runs.at(-1)?.group !== group) runs.push({ group, buttons: [] });
    runs.at(-1)?.buttons.push(
      <Button key={index} pressed={selected} busy={disabled} act={() => choose(index)}>{label || "(empty)"}</Button>,
    );
  }
  return (
    <div
      class="choices"
      onClick={({ target, currentTarget, detail }) => detail === 1 && target === currentTarget && choose()}
      onKeyDown={({ key }) => key === "Escape" && choose()}
    >
      <div role="group" aria-label="Options" ref={list}>
        {runs.map(({ group, buttons }, at) =>
          group
            ? (
              <fieldset key={at}>
                <legend>{group}</legend>
                {buttons}
              </fieldset>
            )
            : buttons
        )}
      </div>
    </div>
  );
}

function statusOf({ closed, state }: Looks, { held, isLeaving }: Control): string {
  if (closed) return "The session has closed.";
  if (isLeaving) return "Handing back, once your last input has reached the page…";
  if (held) return "You have control, and agents wait. Press Escape twice to get your keyboard back.";
  return state?.controlled ? "Someone else has control." : "Watching. Take control to use the mouse and keyboard.";
}

function actionOf(control: Control): { label: string; act(): unknown } {
  if (control.isLeaving) return { label: "Hand back now", act: () => control.release() };
  if (control.held) return { label: "Hand back", act: () => control.handBack() };
  return { label: "Take control", act: () => control.take() };
}

/** Why the picture is not live, if it is not. */
function stalenessOf({ closed, state, isStale }: Looks): string | undefined {
  if (closed || !state?.shown) return undefined;
  if (state.awaitsApproval) return "Not live: the page waits for its write to be approved or dropped.";
  return isStale ? "Not live: the page is busy, or the connection is slow." : undefined;
}

function absenceOf({ error, closed, state }: Looks): string {
  if (error) return "The view has stopped, and is being tried again…";
  return closed || (state && !state.shown) ? "No tab is open." : "Waiting for a picture…";
}

/** A session's screen, tabs and events, and the means to take it over. `children` go beside it, and so never move it. */
export function LiveView({ sessionId, children }: { sessionId: string; children?: View }): View {
  const path = `/v1/live/${encodeURIComponent(sessionId)}`;
  const control = useControl(path);
  const { held: mine, choices } = control;
  const looks = useLooks(path, mine ? CONTROLLED_MS : WATCHED_MS);
  const { state, frame, at, lines, closed, error, show } = looks;
  const [image, keys, bar] = [
    useRef<HTMLImageElement>(null),
    useRef<HTMLTextAreaElement>(null),
    useRef<HTMLDivElement>(null),
  ];
  // A picture that may be old is not shown, and so cannot be clicked.
  const pictured = !error && (closed || frame?.tab === state?.shown) ? frame : undefined;
  const staleness = stalenessOf(looks);
  function seenFor({ type }: Fields): Seen | undefined {
    // A dialog has an id of its own, and may have opened before any picture was taken.
    const view = type === "dialog" ? "" : pictured?.view;
    if (error || !state?.shown || view === undefined || at === undefined) return undefined;
    return { tab: state.shown, view, at };
  }
  const send = (input: Fields): void => control.send(input, seenFor(input));
  const latest = useRef({ send, pictured });
  latest.current = { send, pictured };
  useEffect(() => {
    const left = new AbortController();
    const screen = {
      left: left.signal,
      image: image.current as HTMLImageElement,
      keys: keys.current as HTMLTextAreaElement,
      send: (input: Fields) => latest.current.send(input),
      viewport: () => latest.current.pictured,
      inControl: () => control.held,
      leave: () => bar.current?.querySelector("button")?.focus(),
    };
    forwardMouse(screen);
    forwardKeys(screen);
    return () => left.abort();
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
  const action = actionOf(control);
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
              act={action.act}
            >
              {action.label}
            </Button>
          )}
        </div>
        <p class="muted" role="status" id="live-status">{statusOf(looks, control)}</p>
        <div class={mine ? "screen mine" : "screen"} data-stale={staleness && ""}>
          <img
            alt={staleness ? "The tab as it last was" : "The tab as it is now"}
            draggable={false}
            ref={image}
            hidden={!pictured}
            src={frame && `data:image/jpeg;base64,${frame.data}`}
          />
          {!pictured && <Empty>{absenceOf(looks)}</Empty>}
          <textarea aria-label="Keyboard of the page" aria-describedby="live-status" hidden={!mine} ref={keys} />
          {choices && <Choices options={choices} choose={choose} />}
          <div class="over">
            <div>
              {pictured && staleness && <p class="notice" role="status">{staleness}</p>}
              {state?.dialog && (
                <Dialog
                  key={`${state.shown} ${state.dialog.id}`}
                  asked={state.dialog}
                  answer={mine
                    ? (accept, text) => send({ type: "dialog", id: state.dialog?.id, accept, text })
                    : undefined}
                />
              )}
              <div title="Click to dismiss" hidden={!control.error} onClick={() => control.dismiss()}>
                <Problem error={control.error} />
              </div>
            </div>
          </div>
        </div>
        <Problem error={error} />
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
