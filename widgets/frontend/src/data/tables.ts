import type { Cluster, RowTypes } from "../generated/tables";
import type { Row, RowsByTable } from "./changes";

type Name = keyof RowTypes;
type Rows = Map<string, Row | null>;
type Cache = Map<string, unknown>;
/** A row in `altered` replaces the one in `base`, so `base` is never copied. Null means dropped. */
type Table<T> = { base: Map<string, T>; altered: Map<string, T | null> };

const NO_ROWS: Rows = new Map();
/** What was worked out from a table is reused for as long as its base and its patch are the same. */
const caches = new WeakMap<Rows, { patch: unknown; cache: Cache }>();

/** One moment of a cluster. */
export class Tables {
  private readonly caches = new Map<Name, Cache>();

  constructor(
    private readonly base: RowsByTable = new Map(),
    private readonly patch: RowsByTable = new Map(),
    /** The time of a replay's moment. Its charts have the later steps too. */
    readonly until = Infinity,
  ) {}

  private cacheOf(name: Name): Cache {
    const [base, patch] = [this.base.get(name) ?? new Map(), this.patch.get(name) ?? NO_ROWS];
    const was = caches.get(base);
    const cache = was?.patch === patch ? was.cache : new Map();
    caches.set(base, { patch, cache });
    this.caches.set(name, cache);
    return cache;
  }

  private once<T>(name: Name, key: string, make: () => T): T {
    const cache = this.caches.get(name) ?? this.cacheOf(name);
    if (!cache.has(key)) cache.set(key, make());
    return cache.get(key) as T;
  }

  private table<N extends Name>(name: N): Table<RowTypes[N]> {
    return this.once(name, "", () => {
      const base = this.base.get(name) ?? NO_ROWS;
      const altered: Rows = new Map();
      for (const [key, row] of this.patch.get(name) ?? NO_ROWS) {
        const was = row && base.get(key);
        altered.set(key, was ? { ...was, ...row } : row);
      }
      return { base, altered } as unknown as Table<RowTypes[N]>;
    });
  }

  /** A value that depends on one table only. It is computed once for each version of that table. */
  derived<N extends Name, T>(name: N, key: string, make: (rows: RowTypes[N][]) => T): T {
    return this.once(name, key, () => make(this.all(name)));
  }

  all<N extends Name>(name: N): RowTypes[N][] {
    const { base, altered } = this.table(name);
    if (!altered.size) return [...base.values()];
    const rows: RowTypes[N][] = [];
    base.forEach((was, key) => {
      const row = altered.get(key);
      if (row !== null) rows.push(row ?? was);
    });
    for (const [key, row] of altered) if (row !== null && !base.has(key)) rows.push(row);
    return rows;
  }

  /** The row with this key, in a table whose key is one column. */
  get<N extends Name>(name: N, key: string | null | undefined): RowTypes[N] | undefined {
    if (key == null) return undefined;
    const { base, altered } = this.table(name);
    const row = altered.get(key);
    return row === null ? undefined : (row ?? base.get(key));
  }

  /** The rows with these values, through an index that is built on first use. */
  where<N extends Name>(name: N, values: Partial<RowTypes[N]>): readonly RowTypes[N][] {
    type Index = { rows: RowTypes[N][]; by?: Map<string, Map<unknown, Index>> };
    let index = this.derived(name, "index", (rows): Index => ({ rows }));
    for (const column in values) {
      index.by ??= new Map();
      let level = index.by.get(column);
      if (!level) {
        level = new Map();
        for (const [value, rows] of groupBy(index.rows, (row) => row[column as keyof RowTypes[N]]))
          level.set(value, { rows });
        index.by.set(column, level);
      }
      const next = level.get(values[column]);
      if (!next) return [];
      index = next;
    }
    return index.rows;
  }

  get cluster(): Cluster | undefined {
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

/** Groups neighbouring items that have the same key. */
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

/** A sorted copy. Unknown values come last, and `gpu-2` comes before `gpu-10`. */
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

/** The largest amount. Unlike `Math.max(...items)`, this takes any number of items. */
export function most<T>(items: Iterable<T>, amount: (item: T) => number, floor = 0): number {
  let top = floor;
  for (const item of items) top = Math.max(top, amount(item));
  return top;
}

export function least<T>(items: Iterable<T>, amount: (item: T) => number, ceiling: number): number {
  return -most(items, (item) => -amount(item), -ceiling);
}
