/** The reported metrics of a run, as lines. */

import { groupBy, runs, sortBy, type Tables } from "../../data/tables";
import type { TrainMetric, TrainRun, TrainSetback } from "../../generated/tables";
import type { Line } from "../../time/Lines";

/** The names that are shown first, and those that only count and so come last. */
const PRECEDENCE = [/loss/i, /acc|reward|score|f1|auc/i];
const COUNTER = /(^|[_/])(step|epoch|iter|iteration|batch|timestamp|time)s?$/i;

/** By the metric's name, its values in the order of their times. */
export function seriesOf(tables: Tables, { run_id }: TrainRun): Map<string, TrainMetric[]> {
  return tables.derived("train_metrics", `series of ${run_id}`, (rows) => {
    const own = rows.filter((row) => row.run_id === run_id);
    const series = groupBy(own, (row) => row.metric);
    for (const points of series.values()) points.sort((a, b) => a.time - b.time);
    return series;
  });
}

/** The most telling names come first. */
export function inPrecedence(names: Iterable<string>): string[] {
  const isOther = PRECEDENCE.map((pattern) => (name: string) => !pattern.test(name));
  return sortBy(
    new Set(names),
    ...isOther,
    (name) => COUNTER.test(name),
    (name) => name,
  );
}

/** One line for each attempt, and a grey one for what the next attempt had to do again. */
export function linesOf(points: TrainMetric[], setbacks: readonly TrainSetback[]): Line[] {
  const lines = runs(points, (point) => point.attempt).flatMap((own): Line[] => {
    const redone = setbacks.filter((x) => x.kind === "redone" && x.attempt === own[0]?.attempt);
    const since = Math.min(...redone.map((x) => x.start_time));
    const firstLost = own.findIndex((point) => point.time > since);
    if (firstLost < 0) return [{ points: own }];
    const lost = { points: own.slice(Math.max(0, firstLost - 1)), mark: "lost" };
    return firstLost ? [{ points: own.slice(0, firstLost) }, lost] : [lost];
  });
  return lines.map((line, i) => ({ ...line, hasDot: i === lines.length - 1 }));
}

/** Small and huge values get an exponent. Whole digits are never rounded away. */
export function valueText(value: number, digits = 4): string {
  const size = Math.abs(value);
  const text =
    size && (size < 1e-4 || size >= 1e9)
      ? Number(value.toPrecision(digits)).toExponential().replace("+", "")
      : value.toLocaleString("en", {
          maximumSignificantDigits: Math.max(digits, size.toFixed(0).length),
        });
  return text.replaceAll("-", "−");
}

export function pointText({ value, not_finite }: TrainMetric): string {
  return value === null ? (not_finite ?? "nan") : valueText(value);
}
