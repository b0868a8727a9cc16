export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
export const ms = (value: number): string => `${value.toFixed(value < 100 ? 1 : 0)} ms`;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export async function typical(times: number, work: (count: number) => Promise<unknown>): Promise<number> {
  const samples = [];
  for (let count = 1; count <= times; count++) samples.push(await timed(() => work(count)));
  return median(samples);
}
