export type Group<T> = [T, ...T[]];

/** Cuts a list before each item that `starts` a group. It is given the group so far. */
export function split<T>(all: T[], starts: (it: T, group: Group<T>, at: number) => boolean): Group<T>[] {
  const groups: Group<T>[] = [];
  all.forEach((it, at) => {
    const group = groups.at(-1);
    if (!group || starts(it, group, at)) groups.push([it]);
    else group.push(it);
  });
  return groups;
}
