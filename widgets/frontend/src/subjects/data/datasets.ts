import { sortBy, type Tables } from "../../data/tables";
import type { Dataset, Operator } from "../../generated/tables";
import { number } from "../../ui/format";

export function titleOf({ name, dataset_id }: Dataset): string {
  return name ?? dataset_id;
}

export function operatorsOf(tables: Tables, { dataset_id }: Dataset): Operator[] {
  return sortBy(tables.where("operators", { dataset_id }), (one) => one.operator_index);
}

/** From 0 to 1, or null if Ray has no estimate of the operator's blocks. */
export function shareDone({ status, blocks_done, blocks_total }: Operator): number | null {
  if (status === "completed") return 1;
  return blocks_done === null || !blocks_total ? null : blocks_done / blocks_total;
}

/** The last operator that tells how far a pipeline is. A split at the end has no total. */
export function lastStage(operators: Operator[]): Operator | undefined {
  return operators.filter((one) => !one.is_split).at(-1);
}

/** With three significant digits, or more if it is large. */
export function speedText(rowsPerSecond: number): string {
  return number(rowsPerSecond, rowsPerSecond < 10 ? 2 : rowsPerSecond < 100 ? 1 : 0);
}
