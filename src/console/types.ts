import type { RunRecord } from "../automation/runs/record.ts";
import type { Cut } from "../base/paging.ts";

export type Fields = Record<string, unknown>;

export interface Problem {
  message: string;
  code?: string;
  hint?: string;
  details?: Fields;
}

/** `id` is what follows the page's name in the address. */
export interface PageProps {
  id?: string;
}

export type Run = RunRecord & Partial<Cut> & { result?: Fields };

export interface LiveState {
  type: "state";
  tabs: { id: string; url: string; title: string }[];
  shown?: string;
  active?: string;
  dialog?: { type: string; message: string; value?: string };
  controlled: boolean;
}

export interface LiveFrame {
  type: "frame";
  /** Pictures that are alike have the same. */
  id: string;
  /** Names the document in it. */
  view: string;
  tab: string;
  /** A JPEG, in Base64. */
  data: string;
  /** The viewport, in the pixels that input is given in. */
  width: number;
  height: number;
}

export type LiveEvent = Fields & { type: string; ts: string; seq: number };

export interface Look {
  state: LiveState;
  events: LiveEvent[];
  frame?: LiveFrame;
}
