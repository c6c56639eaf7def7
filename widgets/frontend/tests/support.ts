import { type Line, patchOf, type Row } from "../src/data/changes";
import { Tables } from "../src/data/tables";
import type { RowTypes } from "../src/generated/tables";

/** A test gives only the columns that matter to it. */
export type Rows = { [Name in keyof RowTypes]?: Partial<RowTypes[Name]>[] };

export function line(time: number, put: Rows, drop: Line["drop"] = {}): Line {
  return { time, put: put as Record<string, Row[]>, drop };
}

export function tablesOf(rows: Rows): Tables {
  return new Tables(patchOf([line(0, rows)]));
}
