// Reads and writes an origin's IndexedDB, in the storage-state format. It runs in a page that has no scripts.

interface Keyed {
  name: string;
  keyPath?: string;
  keyPathArray?: string[];
}

/** What plain JSON cannot say is in the field that ends in `Encoded`. */
interface Entry {
  key?: unknown;
  keyEncoded?: unknown;
  value?: unknown;
  valueEncoded?: unknown;
}

interface Store extends Keyed {
  autoIncrement: boolean;
  records: Entry[];
  indexes: (Keyed & { multiEntry: boolean; unique: boolean })[];
}

export interface Database {
  name: string;
  version: number;
  stores: Store[];
}

const ARRAYS = {
  ...{ i8: Int8Array, ui8: Uint8Array, ui8c: Uint8ClampedArray, i16: Int16Array, ui16: Uint16Array, i32: Int32Array },
  ...{ ui32: Uint32Array, f32: Float32Array, f64: Float64Array, bi64: BigInt64Array, bui64: BigUint64Array },
};
const SPECIAL: Record<string, unknown> = { undefined, null: null, NaN, Infinity, "-Infinity": -Infinity, "-0": -0 };

const done = <T>(request: IDBRequest<T>): Promise<T> =>
  new Promise((resolve, reject) =>
    Object.assign(request, {
      onsuccess: () => resolve(request.result),
      onerror: () => reject(request.error),
      onblocked: () => reject(new Error("a page has it open in another version")),
    })
  );

const isPlain = (value: unknown): value is object => value?.constructor === Object;
const toBase64 = (bytes: Uint8Array): string => btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(""));
const fromBase64 = (text: string): ArrayBuffer => Uint8Array.from(atob(text), (it) => it.charCodeAt(0)).buffer;

function isJson(value: unknown, seen = new Set<unknown>()): boolean {
  if (typeof value !== "object" || !value) {
    return value === null || /string|boolean/.test(typeof value) || Number.isFinite(value);
  }
  return !seen.has(value) && (Array.isArray(value) || isPlain(value)) &&
    Object.values(value).every((it) => isJson(it, seen.add(value)));
}

function encode(value: unknown, ids = new Map<unknown, number>()): unknown {
  const special = Object.keys(SPECIAL).find((name) => Object.is(SPECIAL[name], value));
  if (special) return { v: special };
  if (typeof value === "bigint") return { bi: String(value) };
  if (typeof value !== "object") return value;
  if (value instanceof Date) return { d: value.toJSON() };
  if (value instanceof RegExp) return { r: { p: value.source, f: value.flags } };
  if (value instanceof ArrayBuffer) return { ab: { b: toBase64(new Uint8Array(value)) } };
  const kind = Object.entries(ARRAYS).find(([, type]) => value instanceof type)?.[0];
  if (kind && ArrayBuffer.isView(value)) {
    return { ta: { k: kind, b: toBase64(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)) } };
  }
  if (value instanceof Map || value instanceof Set) {
    return { [value instanceof Map ? "map" : "set"]: encode([...value], ids) };
  }
  if (ids.has(value)) return { ref: ids.get(value) };
  const id = ids.set(value, ids.size + 1).size;
  if (Array.isArray(value)) return { a: value.map((it) => encode(it, ids)), id };
  if (!isPlain(value)) throw new TypeError(Object.prototype.toString.call(value).slice(8, -1));
  return { o: Object.entries(value).map(([k, it]) => ({ k, v: encode(it, ids) })), id };
}

interface Encoded {
  v?: string;
  bi?: string;
  d?: string;
  r?: { p: string; f: string };
  ab?: { b: string };
  ta?: { k: keyof typeof ARRAYS; b: string };
  map?: unknown;
  set?: unknown;
  ref?: number;
  id?: number;
  a?: unknown[];
  o?: { k: string; v: unknown }[];
}

function decode(given: unknown, known = new Map<unknown, unknown>()): unknown {
  if (typeof given !== "object" || !given) return given;
  const { v, bi, d, r, ab, ta, map, set, ref, id, a, o } = given as Encoded;
  if (v) return SPECIAL[v];
  if (bi) return BigInt(bi);
  if (d) return new Date(d);
  if (r) return new RegExp(r.p, r.f);
  if (ab) return fromBase64(ab.b);
  if (ta) return new (ARRAYS[ta.k] as Uint8ArrayConstructor)(fromBase64(ta.b));
  if (map) return new Map(decode(map, known) as [unknown, unknown][]);
  if (set) return new Set(decode(set, known) as unknown[]);
  if (!a && !o) return known.get(ref);
  const made = a ? [] : {};
  known.set(id, made);
  for (const { k, v: part } of o ?? a?.map((it, index) => ({ k: index, v: it })) ?? []) {
    Object.defineProperty(made, k, {
      value: decode(part, known),
      enumerable: true,
      writable: true,
      configurable: true,
    });
  }
  return made;
}

const fieldOf = (name: "key" | "value", it: unknown): Entry =>
  isJson(it) ? { [name]: it } : { [`${name}Encoded`]: encode(it) };
const keyed = ({ name, keyPath }: IDBObjectStore | IDBIndex): Keyed =>
  Array.isArray(keyPath) ? { name, keyPathArray: keyPath } : { name, keyPath: keyPath ?? undefined };

/** `lacks` says what has been left out. A database of more than `mostChars` is a cache, not a login. */
export async function read(mostChars: number): Promise<{ databases: Database[]; lacks: string[] }> {
  const [databases, lacks] = [[] as Database[], new Set<string>()];
  for (const { name = "" } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    const stores: Store[] = [];
    let chars = 0;
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      const indexes = [...store.indexNames].map((it) => store.index(it)).map((it) => ({
        ...keyed(it),
        multiEntry: it.multiEntry,
        unique: it.unique,
      }));
      const records: Entry[] = [];
      const walk = store.openCursor();
      for (let cursor; chars <= mostChars && (cursor = await done(walk)); cursor.continue()) {
        try {
          records.push({ ...store.keyPath === null && fieldOf("key", cursor.key), ...fieldOf("value", cursor.value) });
          chars += JSON.stringify(records.at(-1)).length;
        } catch (error) {
          lacks.add(`a ${(error as Error).message} in the database ${JSON.stringify(name)}`);
        }
      }
      stores.push({ ...keyed(store), autoIncrement: store.autoIncrement, records, indexes });
    }
    if (chars > mostChars) lacks.add(`the database ${JSON.stringify(name)}, which is too large`);
    else databases.push({ name, version: database.version, stores });
    database.close();
  }
  return { databases, lacks: [...lacks] };
}

/** Adds to a database, which is made if need be. All of its records go in, or none. */
async function writeOne({ name, version, stores }: Database, present = 0): Promise<void> {
  const opening = indexedDB.open(name, Math.max(version, present));
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, keyPathArray, autoIncrement, indexes } of stores) {
      if (opening.result.objectStoreNames.contains(name)) continue;
      const store = opening.result.createObjectStore(name, { keyPath: keyPathArray ?? keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index.name, index.keyPathArray ?? index.keyPath ?? "", index);
    }
  };
  const database = await done(opening);
  const writing = stores.length > 0 ? database.transaction(stores.map((it) => it.name), "readwrite") : undefined;
  database.close();
  if (!writing) return;
  try {
    for (const { name, records } of stores) {
      for (const { key, keyEncoded, value, valueEncoded } of records) {
        writing.objectStore(name).put(
          valueEncoded === undefined ? value : decode(valueEncoded),
          (key ?? decode(keyEncoded)) as IDBValidKey,
        );
      }
    }
  } catch (error) {
    writing.abort();
    throw error;
  }
  await new Promise((resolve, reject) =>
    Object.assign(writing, { oncomplete: resolve, onabort: () => reject(writing.error) })
  );
}

/** Says what went wrong, if anything did. Databases that it had made are then removed. */
export async function write(databases: Database[]): Promise<string | undefined> {
  const present = new Map((await indexedDB.databases()).map(({ name, version }) => [name, version]));
  for (const database of databases) {
    try {
      await writeOne(database, present.get(database.name));
    } catch (error) {
      for (const { name } of databases) if (!present.has(name)) await done(indexedDB.deleteDatabase(name));
      return `the database ${JSON.stringify(database.name)}: ${(error as Error).message}`;
    }
  }
}
