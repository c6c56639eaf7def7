/** Adds up the ledger that Python has made, as `costs/bill.py` does for `costs()`. */

import { groupBy, least, sortBy, sum, type Tables } from "../../data/tables";
import { COST_COLUMNS, COST_RATES } from "../../generated/constants";
import type { CostAccount, CostStep } from "../../generated/tables";
import type { Range } from "../../time/window";

export type By = keyof typeof COST_COLUMNS;
export type Rate = keyof typeof COST_RATES;
/** An account, with each of its rates times hours. */
export type Spent = CostAccount & Record<Rate, number>;
export interface Bill extends Range {
  spent: Spent[];
  unwatchedSeconds: number;
}

const HOLDERS = ["known", "unknown", "nobody"];

function stepsByAccount(steps: CostStep[]): Map<number, CostStep[]> {
  const inOrder = steps.sort((a, b) => a.start - b.start);
  return groupBy(inOrder, (step) => step.account);
}

/** The bill's own range is the nearest that the ledger can answer exactly. */
export function billOf(tables: Tables, wanted: Range): Bill | null {
  const [span] = tables.all("cost_span");
  if (!span) return null;
  const steps = tables.derived("cost_steps", "by account", stepsByAccount);
  const exact = (given: number) => {
    const time = Math.max(span.start, Math.min(given, span.end ?? given));
    const current = [...steps.values()].map((all) => all.findLast((step) => step.start <= time));
    return least(current, (step) => (step?.is_mean ? step.start : time), time);
  };
  const [from, to] = [exact(Math.min(wanted.from, wanted.to)), exact(wanted.to)];
  const all = tables.all("cost_accounts").map((account) => {
    const own = steps.get(account.account) ?? [];
    const hours = Object.entries(COST_RATES).map(([name, column]) => {
      let total = 0;
      own.forEach(({ start, rates }, i) => {
        const seconds = Math.min(to, own[i + 1]?.start ?? to) - Math.max(from, start);
        if (seconds > 0) total += seconds * (rates[column] ?? 0);
      });
      return [name, total / 3600];
    });
    return { ...account, ...Object.fromEntries(hours) } as Spent;
  });
  const spent = all.filter((x) => x.holder !== "unwatched" && (x.cpu || x.gpu || x.node));
  const unwatchedSeconds = sum(all, (x) => (x.holder === "unwatched" ? 3600 * x.node : 0));
  return { from, to, spent, unwatchedSeconds };
}

export function total(parts: Spent[], rate: Rate): number {
  return sum(parts, (part) => part[rate]);
}

/** The accounts of each row, in the order of `costs()`. */
export function rowsOf(spent: Spent[], by: By): Spent[][] {
  const keyOf = (x: Spent) =>
    JSON.stringify([
      x.holder,
      (by === "node_type" || x.holder === "known") && COST_COLUMNS[by].map((name) => x[name]),
    ]);
  return sortBy(
    groupBy(spent, keyOf).values(),
    (parts) => HOLDERS.indexOf(parts[0]?.holder ?? ""),
    (parts) => -total(parts, "gpu"),
    (parts) => -total(parts, "cpu"),
  );
}

/** Null if a node type has no price. */
export function costOf(parts: Spent[], prices: ReadonlyMap<string | null, number>): number | null {
  const cost = sum(parts, (part) => part.node * (prices.get(part.node_type) ?? Number.NaN));
  return Number.isNaN(cost) ? null : cost;
}
