import type { Sections } from "./rows";

type Name = keyof Sections;
export type Document = Record<string, Record<string, unknown>>;

type Made = Map<string, unknown>;

/** What was made of a section outlives the moment, for as long as its base and its patch do. */
const kept = new WeakMap<object, { patch: unknown; made: Made }>();
const listed = new WeakMap<object, Map<string, unknown>>();

/** One moment of a cluster. Keys are users' names, so they live in Maps, never in objects. */
export class Tables {
  private readonly made = new Map<Name, Made>();

  constructor(
    private readonly base: Document,
    private readonly patch: Document,
  ) {}

  private madeOf(name: Name): Made {
    const [base, part] = [this.base[name] ?? {}, this.patch[name] ?? {}];
    // A long patch has seldom stayed the same, and comparing it takes longer than it saves.
    const patch = Object.keys(part).length > 500 ? part : JSON.stringify(part);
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
      const base = this.base[name] ?? {};
      const whole = listed.get(base) ?? new Map(Object.entries(base));
      listed.set(base, whole);
      const patch = Object.entries(this.patch[name] ?? {});
      const entries = patch.length ? new Map(whole) : whole;
      for (const [key, value] of patch) {
        if (value === null) entries.delete(key);
        else if (Array.isArray(value)) entries.set(key, value);
        else entries.set(key, { ...(entries.get(key) as object), ...value }); // altered columns
      }
      return entries as Map<string, Sections[N]>;
    });
  }

  /** Something that follows from one section alone, worked out once. */
  derived<N extends Name, T>(name: N, key: string, make: (rows: Sections[N][]) => T): T {
    return this.once(name, key, () => make(this.all(name)));
  }

  all<N extends Name>(name: N): Sections[N][] {
    return [...this.section(name).values()];
  }

  /** By key, for a table whose key is one column. */
  get<N extends Name>(name: N, key: string | null | undefined): Sections[N] | undefined {
    return key == null ? undefined : this.section(name).get(key);
  }

  /** The rows with these values, through an index that is built on first use. */
  where<N extends Name>(name: N, values: Partial<Sections[N]>): readonly Sections[N][] {
    type Index = { rows: Sections[N][]; by?: Map<string, Map<unknown, Index>> };
    let index = this.derived(name, "index", (rows): Index => ({ rows }));
    for (const column in values) {
      index.by ??= new Map();
      let level = index.by.get(column);
      if (!level) {
        level = new Map();
        for (const [value, rows] of groupBy(index.rows, (row) => row[column as keyof Sections[N]]))
          level.set(value, { rows });
        index.by.set(column, level);
      }
      const next = level.get(values[column]);
      if (!next) return [];
      index = next;
    }
    return index.rows;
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
  const all = [...items];
  if (all.length < 2) return all;
  const keyed = all.map((item) => ({ item, values: keys.map((key) => key(item)) }));
  keyed.sort((a, b) => {
    for (let i = 0; i < keys.length; i++) {
      const x = a.values[i];
      const y = b.values[i];
      if (x === y) continue;
      if (x == null || y == null) return x == null ? 1 : -1;
      return typeof x === "string" ? collator.compare(x, String(y)) : Number(x) - Number(y);
    }
    return 0;
  });
  return keyed.map(({ item }) => item);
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
