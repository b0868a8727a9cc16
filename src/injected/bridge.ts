// The page's end of `World.call`. A node crosses whole once, and by its number from then on.

type Method = (...args: unknown[]) => unknown;
type Call = [module: string, method: string, args: unknown[]];

/** The numbers of one generation. The other end starts a new one when it may have missed some. */
let known = { generation: 0, numbers: new WeakMap<Node, number>() };
let last = 0;
const nodes = new Map<number, WeakRef<Node>>();
/** The numbers of nodes that no longer exist, which the other end may forget too. */
const freed: number[] = [];
const collected = new FinalizationRegistry<number>((number) => {
  if (!nodes.get(number)?.deref() && nodes.delete(number)) freed.push(number);
});

function remember(node: Node, number: number, numbers: WeakMap<Node, number>): void {
  numbers.set(node, number);
  nodes.set(number, new WeakRef(node));
  collected.register(node, number);
}

/** Makes a node cross whole again, which tells the other end of a closed shadow root on it. */
export const forget = (node: Node): void => void known.numbers.delete(node);

/** Runs calls in order. `given` are nodes that the other end has numbered, and the result ends with ours. */
export async function call(generation: number, json: string, theirs: number[], ...given: Node[]): Promise<unknown[]> {
  if (generation !== known.generation) known = { generation, numbers: new WeakMap() };
  // A call that ends after the next generation has begun is one that nobody waits for.
  const { numbers } = known;
  given.forEach((node, index) => remember(node, theirs[index] as number, numbers));
  // An element that is in no document stands for a node that no longer exists.
  const nodeOf = (number: number): Node => nodes.get(number)?.deref() ?? document.createElement("span");
  const calls: Call[] = JSON.parse(json, (_, it) => it?.$node === undefined ? it ?? undefined : nodeOf(it.$node));
  const modules = Reflect.get(globalThis, "axle") as Record<string, Record<string, Method>>;
  const results = await Promise.all(
    calls.map(([module, method, args]) => (modules[module]?.[method] as Method)(...args)),
  );

  const [first, fresh] = [last + 1, [] as Node[]];
  const text = JSON.stringify([freed.splice(0), ...results], (_, it) => {
    if (!it?.nodeType) return it;
    if (!numbers.has(it)) {
      remember(it, ++last, numbers);
      fresh.push(it);
    }
    return { $node: numbers.get(it) };
  });
  return [text, first, ...fresh];
}
