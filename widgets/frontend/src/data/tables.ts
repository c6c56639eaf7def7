import type { Sections } from "./rows";

type Name = keyof Sections;
export type Document = Record<string, Record<string, unknown>>;

type Made = Map<string, unknown>;
/** `altered` lies over `whole`, which is not copied for each patch. Null is a row that has gone. */
type Section<Row> = { whole: Map<string, Row>; altered: Map<string, Row | null> };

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

  private section<N extends Name>(name: N): Section<Sections[N]> {
    return this.once(name, "", () => {
      const base = this.base[name] ?? {};
      const whole = listed.get(base) ?? new Map(Object.entries(base));
      listed.set(base, whole);
      const altered = new Map<string, unknown>();
      for (const [key, value] of Object.entries(this.patch[name] ?? {})) {
        const isWhole = value === null || Array.isArray(value);
        altered.set(key, isWhole ? value : { ...(whole.get(key) as object), ...value });
      }
      return { whole, altered } as Section<Sections[N]>;
    });
  }

  /** Something that follows from one section alone, worked out once. */
  derived<N extends Name, T>(name: N, key: string, make: (rows: Sections[N][]) => T): T {
    return this.once(name, key, () => make(this.all(name)));
  }

  all<N extends Name>(name: N): Sections[N][] {
    const { whole, altered } = this.section(name);
    if (!altered.size) return [...whole.values()];
    const rows: Sections[N][] = [];
    whole.forEach((was, key) => {
      const row = altered.get(key);
      if (row !== null) rows.push(row ?? was);
    });
    for (const [key, row] of altered) if (row !== null && !whole.has(key)) rows.push(row);
    return rows;
  }

  /** By key, for a table whose key is one column. */
  get<N extends Name>(name: N, key: string | null | undefined): Sections[N] | undefined {
    if (key == null) return undefined;
    const { whole, altered } = this.section(name);
    const row = altered.get(key);
    return row === null ? undefined : (row ?? whole.get(key));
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
