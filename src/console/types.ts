import type { RunRecord } from "../automation/runs/record.ts";

export type Fields = Record<string, unknown>;
export type Child = Node | string | false | undefined;

export interface Problem {
  message: string;
  code?: string;
  hint?: string;
  details?: Fields;
}

/** `signal` aborts when the person leaves the page. `id` is what follows the page's name in the address. */
export type Page = (signal: AbortSignal, id: string | undefined) => Child[] | Promise<Child[]>;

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

export type LiveEvent = Fields & { type: string; ts: string };

export type LiveMessage =
  | LiveState
  | LiveFrame
  | { type: "event"; event: LiveEvent }
  | { type: "closed" };
