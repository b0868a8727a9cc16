import process from "node:process";
import type { Tenants } from "./tenants.ts";

const BUCKETS = [0.005, 0.025, 0.1, 0.5, 2.5, 10, 60, Infinity];

/** What the server has done, in Prometheus's text format. Labels come only from our own routes, tools and codes. */
export class Metrics {
  inFlight = 0;
  readonly #requests = new Map<string, number>();
  readonly #durations = new Map<string, { counts: number[]; sum: number }>();

  count(route: string, tool: string | undefined, status: number, seconds: number): void {
    const where = `route=${JSON.stringify(route)}${tool ? `,tool="${tool}"` : ""}`;
    const key = `${where},status="${status}"`;
    this.#requests.set(key, (this.#requests.get(key) ?? 0) + 1);
    const { counts = BUCKETS.map(() => 0), sum = 0 } = this.#durations.get(where) ?? {};
    this.#durations.set(where, {
      counts: counts.map((count, at) => count + Number(seconds <= (BUCKETS[at] as number))),
      sum: sum + seconds,
    });
  }

  text({ all }: Tenants): string {
    const sessions = all.flatMap(({ runtime }) => runtime.sessions.filter(({ started }) => started));
    const family = (name: string, type: string, help: string, samples: string[]): string[] => [
      `# HELP ${name} ${help}`,
      `# TYPE ${name} ${type}`,
      ...samples.map((sample) => name + sample),
    ];
    const durations = [...this.#durations].flatMap(([where, { counts, sum }]) => [
      ...counts.map((count, at) =>
        `_bucket{${where},le="${BUCKETS[at] === Infinity ? "+Inf" : BUCKETS[at]}"} ${count}`
      ),
      `_sum{${where}} ${sum}`,
      `_count{${where}} ${counts.at(-1)}`,
    ]);
    return [
      ...family(
        "axle_http_requests_total",
        "counter",
        "Requests answered.",
        [...this.#requests].map(([key, count]) => `{${key}} ${count}`),
      ),
      ...family("axle_http_request_duration_seconds", "histogram", "Time until the answer began.", durations),
      ...family("axle_http_requests_in_flight", "gauge", "Requests and streams that are open.", [` ${this.inFlight}`]),
      ...family("axle_sessions", "gauge", "Sessions that have a browser.", [` ${sessions.length}`]),
      ...family("axle_tabs", "gauge", "Open tabs.", [
        ` ${sessions.reduce((sum, { tabs }) => sum + tabs.all.length, 0)}`,
      ]),
      ...family("process_resident_memory_bytes", "gauge", "axle's own memory, without the browsers'.", [
        ` ${process.memoryUsage.rss()}`,
      ]),
      "",
    ].join("\n");
  }
}
