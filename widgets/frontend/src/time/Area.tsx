/** Draws stacked areas. There is a gap wherever the cluster was not read. */

import { most, sortBy, sum, type Tables } from "../data/tables";
import { useWidth } from "../ui/controls";
import type { Span } from "./window";

export interface Step {
  start: number;
  end: number;
  values: (number | null)[];
  /** Whether it has the values of the reading on screen, and ends at the chart's edge. */
  isCurrent?: boolean;
}

/** The times of steps are rounded to hundredths of a second. */
const ROUNDING = 0.0051;
/** The pixels that a step gets past the present. One that has only just begun has no others. */
const TIP = 3;

/** The steps up to the reading on screen. Its own may begin just after `now`, and is drawn there. */
export function stepsOf(tables: Tables, table: string, name: string | null, window: Span): Step[] {
  const [until, { now }] = [tables.until + ROUNDING, window];
  return sortBy(tables.where("chart_steps", { table, name }), (step) => step.start)
    .filter((step) => step.start <= until)
    .map(({ start, end, values }) => ({
      start: Math.min(start, now),
      end: Math.min(end ?? now, now),
      values,
      isCurrent: (end === null || end > until) && window.to >= now,
    }))
    .filter((step) => step.end >= window.from && step.start <= window.to);
}

/** From the bottom up: a layer's class, and the index of its value in a step. */
export type Layers = [mark: string, column: number][];

function height(step: Step, layers: Layers): number {
  return sum(layers, ([, column]) => Math.max(0, step.values[column] ?? 0));
}

export function peak(steps: Step[], layers: Layers): number {
  return most(steps, (step) => height(step, layers));
}

interface Props {
  steps: Step[];
  layers: Layers;
  window: Span;
  top: number;
  pixelsHigh: number;
}

export function Area({ steps, layers, window, top, pixelsHigh }: Props) {
  const [ref, width] = useWidth<HTMLDivElement>();
  const x = (time: number, isTip = false) =>
    (window.at(time) * width + (isTip ? TIP : 0)).toFixed(1);
  const y = (step: Step, count: number) =>
    (pixelsHigh * (1 - height(step, layers.slice(0, count)) / (top || 1))).toFixed(1);

  /** One outline for each unbroken run of steps in which the layer is not empty. */
  const outline = (index: number, column: number) => {
    const runs: Step[][] = [];
    for (const step of steps.filter((step) => (step.values[column] ?? 0) > 0)) {
      const run = runs.at(-1);
      if (run?.at(-1)?.end === step.start) run.push(step);
      else runs.push([step]);
    }
    return runs.map((run) => {
      const edge = (count: number) =>
        run.flatMap((s) => [
          `${x(s.start)},${y(s, count)}`,
          `${x(s.end, s.isCurrent)},${y(s, count)}`,
        ]);
      return `M${[...edge(index + 1), ...edge(index).reverse()].join(" ")}z`;
    });
  };
  const paths = layers.map(([mark, column], index) => (
    <path key={mark} class={`area-${mark}`} d={outline(index, column).join("")} />
  ));
  return (
    <div ref={ref} class="area" style={{ height: `${pixelsHigh}px` }}>
      <svg aria-hidden="true">{paths.reverse()}</svg>
    </div>
  );
}

/** The hatching that every chart of a widget refers to. */
export function Patterns() {
  return (
    <svg class="patterns" aria-hidden="true">
      <pattern
        id="hatch"
        width="4.24"
        height="4.24"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <rect width="4.24" height="4.24" />
        <rect width="1.2" height="4.24" />
      </pattern>
    </svg>
  );
}
