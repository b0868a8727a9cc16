import type { RunRecord } from "../../tools/automation/run_record.ts";
import type { Cut } from "../../base/paging.ts";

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
  dialog?: { id: number; type: string; message: string; value?: string };
  controlled: boolean;
  /** The page answers nothing until its write is decided. */
  awaitsApproval: boolean;
}

export interface LiveFrame {
  type: "frame";
  /** Pictures that are alike have the same. */
  id: string;
  /** What input names it by. A picture of a page that does not answer has no view, and no size. */
  view?: string;
  tab: string;
  /** A JPEG, in Base64. */
  data: string;
  /** The viewport, in the pixels that input is given in. */
  width?: number;
  height?: number;
}

export type LiveEvent = Fields & { type: string; ts: string; seq: number };

export interface Look {
  state: LiveState;
  events: LiveEvent[];
  frame?: LiveFrame;
  /** When the picture or the dialog was seen, by the server's clock. Absent if the page did not answer. */
  at?: number;
}
