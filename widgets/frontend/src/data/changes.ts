/** Reads changes, in the format that docs/recording.md describes. */

import { KEY_COLUMNS } from "../generated/tables";

export type Row = Record<string, unknown>;

/** One line of a change. */
export interface Line {
  time: number;
  more?: boolean;
  put?: Record<string, Row[]>;
  drop?: Record<string, unknown[][]>;
}

/**
 * Rows by table and key. In a patch, a row may have only its changed columns, and null is a row
 * that is gone. Keys can be users' names, so they are kept in Maps, never in objects.
 */
export type RowsByTable = Map<string, Map<string, Row | null>>;

/** The lines of JSON in a text that is gzipped and in base64. */
export async function decompressed(text: string): Promise<unknown[]> {
  if (!text) return [];
  const chars = atob(text);
  const bytes = new Uint8Array(chars.length);
  for (let i = 0; i < chars.length; i++) bytes[i] = chars.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const lines = (await new Response(stream).text()).split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

function keyText(values: unknown[]): string {
  return values.length === 1 && values[0] !== null ? String(values[0]) : JSON.stringify(values);
}

function keyOf(table: string): (row: Row) => string {
  const columns = KEY_COLUMNS[table as keyof typeof KEY_COLUMNS] ?? [];
  return (row) => keyText(columns.map((column) => row[column]));
}

/** The lines of one change as a patch. */
export function patchOf(lines: Line[]): RowsByTable {
  const patch: RowsByTable = new Map();
  const rowsOf = (table: string) => patch.get(table) ?? patch.set(table, new Map()).get(table);
  for (const { put = {}, drop = {} } of lines) {
    for (const [table, keys] of Object.entries(drop)) {
      const rows = rowsOf(table);
      for (const key of keys) rows?.set(keyText(key), null);
    }
    for (const [table, given] of Object.entries(put)) {
      const [rows, key] = [rowsOf(table), keyOf(table)];
      for (const row of given) rows?.set(key(row), row);
    }
  }
  return patch;
}

/** One patch that does what these two do in turn. */
export function stacked(earlier: RowsByTable, later: RowsByTable): RowsByTable {
  const both = new Map(earlier);
  for (const [table, changed] of later) {
    const rows = new Map(earlier.get(table));
    for (const [key, row] of changed) rows.set(key, row && { ...rows.get(key), ...row });
    both.set(table, rows);
  }
  return both;
}

/** The tables after these patches. A table that none of them touches stays the same object. */
export function patched(tables: RowsByTable, patches: RowsByTable[]): RowsByTable {
  const copies: RowsByTable = new Map();
  for (const patch of patches) {
    for (const [table, changed] of patch) {
      const rows = copies.get(table) ?? new Map(tables.get(table));
      copies.set(table, rows);
      for (const [key, row] of changed) {
        if (row === null) rows.delete(key);
        else rows.set(key, { ...rows.get(key), ...row });
      }
    }
  }
  return new Map([...tables, ...copies]);
}
