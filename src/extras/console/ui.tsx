import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { useAttempt, useDraft } from "./hooks.ts";
import type { Problem as Trouble } from "./types.ts";

export type View = JSX.Element | null;
type With<T = object> = T & { children?: ComponentChildren };

/** What to do, where axle's own hint speaks to a program. */
const ADVICE: Record<string, string> = {
  BUDGET_EXCEEDED: "Run it again with a larger budget, or give a smaller task",
  RUN_TIMEOUT: "Run it again with more time. Its results so far are kept",
  VERIFICATION_FAILED: "Check the output schema, or allow more repairs",
  RUN_NOT_FOUND: "Runs lists those that are kept",
  SESSION_NOT_FOUND: "Sessions lists the open ones",
  SKILL_NOT_FOUND: "Skills lists the saved ones",
};

export function Problem({ error }: { error: unknown }): View {
  if (!error) return null;
  const { message, hint = "", code = "" } = error as Trouble;
  const advice = message.includes("no model is set up")
    ? "Or fill in the fields under Model"
    : ADVICE[code] ?? (/\b[a-z]+_[a-z_]+\b/.test(hint) ? "" : hint);
  return (
    <div class="problem" role="alert">
      <strong>{message}</strong>
      {advice && <span>{advice}</span>}
      {code && <code>{code}</code>}
    </div>
  );
}

export const Empty = ({ children }: With): View => <p class="empty">{children}</p>;

export const Badge = ({ status }: { status: string }): View => (
  <span class="badge" data-kind={status}>{status.replaceAll("_", " ")}</span>
);

export const Code = ({ value }: { value: unknown }): View => (
  <pre tabIndex={0}>{typeof value === "string" ? value : JSON.stringify(value, null, 2)}</pre>
);

export function Time({ iso, withDate }: { iso: string; withDate?: boolean }): View {
  const format: Intl.DateTimeFormatOptions = withDate
    ? { dateStyle: "medium", timeStyle: "short" }
    : { timeStyle: "medium", hourCycle: "h23" };
  return <time dateTime={iso}>{new Date(iso).toLocaleString([], format)}</time>;
}

export function Heading({ title, lead, children }: With<{ title: string; lead?: string }>): View {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => void (document.title = `${title} · axle`), [title]);
  useLayoutEffect(() => heading.current?.focus(), []);
  return (
    <div class="heading">
      <div>
        <h1 tabIndex={-1} ref={heading}>{title}</h1>
        <p>{lead}</p>
      </div>
      <div class="actions">{children}</div>
    </div>
  );
}

/** Stands for a page whose subject has not been read. */
export function Unread({ what, error }: { what: string; error: unknown }): View {
  if (!error) return null;
  return (
    <>
      <Heading title={`Cannot show this ${what}`} />
      <Problem error={error} />
    </>
  );
}

export const Card = ({ title, children }: With<{ title: string }>): View => (
  <section class="card" aria-label={title}>
    <h2>{title}</h2>
    {children}
  </section>
);

/** A disabled button would lose the focus, so a busy one only says so. */
export function Button(
  { act, look, busy, pressed, children }: With<{ act(): unknown; look?: string; busy?: boolean; pressed?: boolean }>,
): View {
  // The second click of a double one was aimed before the first had changed what is there.
  const click = ({ detail }: MouseEvent): unknown => detail < 2 && !busy && act();
  return (
    <button type="button" class={look} aria-disabled={busy || undefined} aria-pressed={pressed} onClick={click}>
      {children}
    </button>
  );
}

export interface FieldProps {
  label: string;
  help?: string;
  name?: string;
  /** The name under which its value is kept for Back. */
  draft?: string;
  initial?: string;
  rows?: number;
  options?: [value: string, label: string][];
  changed?(value: string): void;
  type?: "text" | "password" | "number" | "url";
  required?: boolean;
  placeholder?: string;
  mono?: boolean;
}

export function Field({ label, help, draft, initial, rows, options, changed, mono, type, ...rest }: FieldProps): View {
  const id = useId();
  const [value, setValue] = useDraft(draft ?? id, initial);
  const shared = {
    ...rest,
    id,
    class: mono ? "mono" : undefined,
    spellcheck: false,
    autocomplete: "off",
    "aria-describedby": help && `${id}-help`,
    ...draft ? { value } : { defaultValue: initial },
    onInput({ currentTarget }: Event): void {
      const now = (currentTarget as HTMLInputElement).value;
      if (draft) setValue(now);
      changed?.(now);
    },
  };
  const typed = rows
    ? <textarea {...shared} rows={rows} />
    : <input {...shared} type={type as "text"} step={type === "number" ? "any" : undefined} />;
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {options
        ? <select {...shared}>{options.map(([it, words]) => <option key={it} value={it}>{words}</option>)}</select>
        : typed}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

/** `act` gets the values of the named fields. */
export function Form(
  { label, act, look, beside, children }: With<
    { label: string; act(values: Record<string, string>): unknown; look?: string; beside?: View }
  >,
): View {
  const { busy, error, attempt } = useAttempt();
  function submit(event: Event): void {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.currentTarget as HTMLFormElement));
    attempt(() => act(values as Record<string, string>));
  }
  return (
    <form class={look} onSubmit={submit}>
      {children}
      <div class="actions">
        <button type="submit" class="primary" aria-disabled={busy || undefined}>{label}</button>
        {beside}
      </div>
      <div class="errors">
        <Problem error={error} />
      </div>
    </form>
  );
}

/** On a phone each row is a block, and each cell says its column. A `tall` one scrolls by itself. */
export function Table(
  { columns, rows, nothing, tall }: { columns: string[]; rows: ComponentChildren[][]; nothing: string; tall?: boolean },
): View {
  if (rows.length === 0) return <Empty>{nothing}</Empty>;
  return (
    <div class={tall ? "scroll tall" : "scroll"}>
      <table>
        <thead>
          <tr>{columns.map((it) => <th key={it} scope="col">{it}</th>)}</tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at}>{row.map((cell, column) => <td key={column} data-label={columns[column]}>{cell}</td>)}</tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export interface Line {
  seq: number;
  ts: string;
  type: string;
  words: string;
}

export const LOG_LINES = 1000;

/** It follows its last line, unless the person has scrolled back. */
export function Log({ label, lines }: { label: string; lines: Line[] }): View {
  const log = useRef<HTMLDivElement>(null);
  const follows = !log.current || log.current.scrollHeight - log.current.scrollTop - log.current.clientHeight < 40;
  useLayoutEffect(() => void (follows && log.current?.scrollTo(0, log.current.scrollHeight)), [lines.at(-1)?.seq]);
  return (
    <div class="log" role="log" aria-label={label} tabIndex={0} ref={log}>
      {lines.map(({ seq, ts, type, words }) => (
        <div key={seq}>
          <Time iso={ts} />
          <b data-kind={type}>{type.replaceAll("_", " ")}</b>
          <span>{words}</span>
        </div>
      ))}
    </div>
  );
}

export function jsonIn(text: string | undefined, what: string): unknown {
  try {
    return text?.trim() ? JSON.parse(text) : undefined;
  } catch (error) {
    throw Object.assign(new Error(`Cannot read ${what} as JSON`), { hint: (error as Error).message });
  }
}

export const msIn = (seconds: string | undefined): number | undefined =>
  seconds ? Math.round(Number(seconds) * 1000) : undefined;

export const numberIn = (text: string | undefined): number | undefined => text ? Number(text) : undefined;
