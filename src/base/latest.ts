/** Sets a key as the newest of a map that holds at most `most`. Says whether the oldest has had to go. */
export function setLatest<K, V>(map: Map<K, V>, key: K, value: V, most: number): boolean {
  map.delete(key);
  map.set(key, value);
  return map.size > most && map.delete(map.keys().next().value as K);
}
