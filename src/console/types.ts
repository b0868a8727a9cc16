import type { RunRecord } from "../automation/runs/record.ts";
import type { Api } from "./api.ts";
import type { Ui } from "./ui.ts";

// What the console's parts share. Each part is sent as its own text, so types are all that it may import.

export type Fields = Record<string, unknown>;
export type Child = Node | string | false | undefined;

export interface Problem {
  message: string;
  code?: string;
  hint?: string;
  details?: Fields;
}

/** What a page has to work with. Its streams and timers end with `signal`, when the person leaves it. */
export interface Kit extends Ui, Api {
  signal: AbortSignal;
  go(path: string): void;
  /** Shows a session, until it closes. */
  liveView(kit: Kit, sessionId: string): HTMLElement;
  /** Follows a run. */
  runView(kit: Kit, runId: string): HTMLElement;
  /** The fields that choose a model, and the `llm` argument that they make. */
  modelSettings(kit: Kit): { element: HTMLElement; llm(): Fields | undefined };
}

/** `id` is what follows the page's name in the address. */
export type Page = (kit: Kit, id: string | undefined) => Child[] | Promise<Child[]>;

export type Run = RunRecord & { result?: Fields; truncated?: boolean };

export interface LiveState {
  type: "state";
  tabs: { id: string; url: string; title: string }[];
  shown?: string;
  dialog?: { type: string; message: string; value?: string };
  controlled: boolean;
}

export interface LiveFrame {
  type: "frame";
  tab: string;
  /** A JPEG, in Base64. */
  data: string;
  /** The viewport, in the pixels that input is given in. */
  width: number;
  height: number;
}

export type LiveMessage =
  | LiveState
  | LiveFrame
  | { type: "event"; event: Fields & { type: string; ts: string } }
  | { type: "closed" };
