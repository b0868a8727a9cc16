import process from "node:process";

import { clip, squash } from "../base/text.ts";
import type { Progress as RunStep } from "../dispatch/tool.ts";

const WIDTH = 30;

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

/** A bar on standard error. A terminal has it redrawn in place; a log gets a line for each quarter. */
export class Progress implements Disposable {
  readonly #terminal = process.stderr.isTTY;
  #step = -1;

  /** `total` is 0 when the size is unknown. */
  constructor(readonly total: number) {}

  update(bytes: number): void {
    const share = this.total ? Math.min(1, bytes / this.total) : undefined;
    const steps = this.#terminal ? 100 : 4;
    const step = Math.floor((share ?? bytes / 1e8) * steps);
    if (step === this.#step) return;
    this.#step = step;
    const line = share === undefined ? `${megabytes(bytes)} MB` : this.#bar(share);
    process.stderr.write(this.#terminal ? `\r${line}` : `${line}\n`);
  }

  #bar(share: number): string {
    const bar = "#".repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, "-");
    return `[${bar}] ${String(Math.floor(share * 100)).padStart(3)}% of ${megabytes(this.total)} MB`;
  }

  [Symbol.dispose](): void {
    if (this.#terminal && this.#step >= 0) process.stderr.write("\n");
  }
}

/** A run's latest step, on standard error. A terminal has it redrawn in place; a log gets at most 100 lines. */
export class RunProgress implements Disposable {
  #shown = 0;

  update({ progress, total, message = "" }: RunStep): void {
    const { isTTY, columns } = process.stderr;
    if (progress === 0 || (!isTTY && progress - this.#shown < total / 100)) return;
    this.#shown = progress;
    const line = `[${progress}/${total}] ${squash(message)}`;
    process.stderr.write(isTTY ? `\r\x1b[K${clip(line, (columns || 80) - 1)}` : `${line}\n`);
  }

  [Symbol.dispose](): void {
    if (process.stderr.isTTY && this.#shown > 0) process.stderr.write("\r\x1b[K");
  }
}
