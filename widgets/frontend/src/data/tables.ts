import type { Sections } from "./rows";

type Name = keyof Sections;
export type Document = Record<string, Record<string, unknown>>;

type Made = Map<string, unknown>;

/** What was made of a section outlives the moment, for as long as its base and its patch do. */
const kept = new WeakMap<object, { patch: string; made: Made }>();

/** One moment of a cluster. Keys are users' names, so they live in Maps, never in objects. */
export class Tables {
  private readonly made = new Map<Name, Made>();

  constructor(
    private readonly base: Document,
    private readonly patch: Document,
  ) {}

  private madeOf(name: Name): Made {
    const [base, patch] = [this.base[name] ?? {}, JSON.stringify(this.patch[name] ?? {})];
    const was = kept.get(base);
    const made = was?.patch === patch ? was.made : new Map();
    kept.set(base, { patch, made });
    this.made.set(name, made);
    return made;
  }

  private once<T>(name: Name, key: string, make: () => T): T {
    const made = this.made.get(name) ?? this.madeOf(name);
    if (!made.has(key)) made.set(key, make());
    return made.get(key) as T;
  }

  private section<N extends Name>(name: N): Map<string, Sections[N]> {
    return this.once(name, "", () => {
      const entries = new Map(Object.entries(this.base[name] ?? {}));
      for (const [key, value] of Object.entries(this.patch[name] ?? {})) {
        if (value === null) entries.delete(key);
        else entries.set(key, value);
      }
      return entries as Map<string, Sections[N]>;
    });
  }

  all<N extends Name>(name: N): Sections[N][] {
    return [...this.section(name).values()];
  }

  /** By key, for a table whose key is one column. */
  get<N extends Name>(name: N, key: string | null | undefined): Sections[N] | undefined {
    return key == null ? undefined : this.section(name).get(key);
  }

  /** The rows with these values, through an index that is built on first use. */
  where<N extends Name>(name: N, values: Partial<Sections[N]>): Sections[N][] {
    const columns = Object.keys(values) as (keyof Sections[N])[];
    const keyOf = (row: Partial<Sections[N]>) =>
      columns.length === 1
        ? row[columns[0] as keyof Sections[N]]
        : JSON.stringify(columns.map((c) => row[c]));
    const index = this.once(name, columns.join(), () => groupBy(this.all(name), keyOf));
    return [...(index.get(keyOf(values)) ?? [])];
  }

  get cluster(): Sections["cluster"] | undefined {
    return this.all("cluster")[0];
  }
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Consecutive items with the same key. */
export function runs<T>(items: T[], keyOf: (item: T) => unknown): T[][] {
  const found: T[][] = [];
  items.forEach((item, i) => {
    if (i > 0 && keyOf(item) === keyOf(items[i - 1] as T)) found.at(-1)?.push(item);
    else found.push([item]);
  });
  return found;
}

const collator = new Intl.Collator("en", { numeric: true });
type Sortable = string | number | boolean | null | undefined;

/** A sorted copy. Unknown goes last, and `gpu-2` comes before `gpu-10`. */
export function sortBy<T>(items: Iterable<T>, ...keys: ((item: T) => Sortable)[]): T[] {
  return [...items].sort((a, b) => {
    for (const key of keys) {
      const [x, y] = [key(a), key(b)];
      if (x === y) continue;
      if (x == null || y == null) return x == null ? 1 : -1;
      return typeof x === "string" ? collator.compare(x, String(y)) : Number(x) - Number(y);
    }
    return 0;
  });
}

export function sum<T>(items: Iterable<T>, amount: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += amount(item);
  return total;
}

/** Unlike a spread into Math.max, this takes any number of items. */
export function most<T>(items: Iterable<T>, amount: (item: T) => number, floor = 0): number {
  let top = floor;
  for (const item of items) top = Math.max(top, amount(item));
  return top;
}

export function least<T>(items: Iterable<T>, amount: (item: T) => number, ceiling: number): number {
  return -most(items, (item) => -amount(item), -ceiling);
}
