// A script and axle take turns. The script runs until it can only wait, and then says what for. All of it is JSON.

/** The name of the script in stack traces. */
export const FILE = "script";

/** A line of the log, or how many lines have been left out there. */
export type LogEntry = string | number;

export interface Step {
  tool: string;
  args: Record<string, unknown>;
  line?: number;
}

/** Why a script has stopped. An error of the script's own has no code. */
export interface Fault {
  message: string;
  line?: number;
  /** The engine keeps no exact place for a loop that it interrupts. */
  isNear?: boolean;
  code?: string;
  hint?: string;
  outcome?: string;
  details?: Record<string, unknown>;
}

/** What axle gives a script. */
export interface Given {
  /** To the last step. */
  reply?: unknown;
  fault?: Fault;
  /** Of each tab by its id, and of the script's own by "". */
  addresses: Record<string, string>;
  isRecorded: boolean;
}

/** What a script waits for, or how it has ended. `value` is JSON. `busy`: it had to be interrupted. */
export type Wish =
  | { step: Step }
  | { sleepMs: number; line?: number }
  | { busy: { line?: number } }
  | { fault: Fault }
  | { value?: string };

export interface Turn {
  wish: Wish;
  log: LogEntry[];
}

/** What a script's thread starts with. */
export interface Setup {
  script: string;
  guest: string;
  engine: Uint8Array<ArrayBuffer>;
  url: Uint8Array<ArrayBuffer>;
  /** Once this is not 0, the script is to stop. */
  stop: Int32Array;
  logChars: number;
}

export function lineIn(stack: unknown): number | undefined {
  return Number(/[( ]script:(\d+)/.exec(String(stack))?.[1]) || undefined;
}
