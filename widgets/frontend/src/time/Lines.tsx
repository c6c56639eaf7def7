/** Draws values over time as lines. There is a gap wherever a value is null. */

import { useWidth } from "../ui/controls";
import { ceiling } from "./Plot";
import type { Range, Span } from "./window";

export interface Point {
  time: number;
  value: number | null;
}

export interface Line {
  /** In the order of their times. */
  points: readonly Point[];
  /** Its classes. The colour is `--paint`. */
  mark?: string;
  /** Whether its last value gets a dot. */
  hasDot?: boolean;
}

/** The values at the bottom and at the top of a chart. */
export type Scale = [low: number, high: number];

/** The index of the first point at or after `time`. */
export function indexAt(points: readonly Point[], time: number): number {
  let [low, high] = [0, points.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((points[middle] as Point).time < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The points in a range, and one more on each side, so that a line reaches the edges. */
function around(points: readonly Point[], { from, to }: Range): Point[] {
  const [first, last] = [indexAt(points, from), indexAt(points, to)];
  const isOutside = first === points.length || (points[0] as Point).time > to;
  return isOutside ? [] : points.slice(Math.max(0, first - 1), last + 1);
}

/** Round limits for what is in the range. Zero is one of them, unless that would flatten the lines. */
export function scaleOf(lines: Line[], range: Range): Scale | null {
  let [low, high] = [Infinity, -Infinity];
  for (const line of lines)
    for (const { value } of around(line.points, range))
      if (value !== null) [low, high] = [Math.min(low, value), Math.max(high, value)];
  if (low > high) return null;
  if (low < high && high - low < Math.max(high, -low) / 2) {
    const step = 10 ** Math.floor(Math.log10(high - low));
    return [step * Math.floor(low / step), step * Math.ceil(high / step)];
  }
  return [low < 0 ? -ceiling(-low) : 0, high > 0 || low === 0 ? ceiling(high) : 0];
}

/** A path with at most four points for each pixel across, which keeps every peak. */
export function pathOf(points: Point[], x: (time: number) => number, y: (value: number) => number) {
  let path = "";
  let column: number[] = [];
  let across = NaN;
  let isJoined = false;
  const flush = () => {
    if (!column.length) return;
    const extremes = () => [Math.min, Math.max].map((pick) => column.reduce((a, b) => pick(a, b)));
    const kept = column.length > 4 ? [column[0], ...extremes(), column.at(-1)] : column;
    const places = kept.map((value) => `${across},${y(value as number).toFixed(1)}`);
    // The step of length zero makes a dot of a point that has no neighbour.
    path += `${isJoined ? "" : `M${places[0]}h0`}L${places.join(" ")}`;
    [column, isJoined] = [[], true];
  };
  for (const { time, value } of points) {
    const pixel = Math.round(x(time));
    if (value === null || pixel !== across) flush();
    across = pixel;
    if (value === null) isJoined = false;
    else column.push(value);
  }
  flush();
  return path;
}

interface Props {
  lines: Line[];
  window: Span;
  scale: Scale;
  pixelsHigh: number;
}

export function Lines({ lines, window, scale: [low, high], pixelsHigh }: Props) {
  const [ref, width] = useWidth<HTMLDivElement>();
  const x = (time: number) => (width * (time - window.from)) / (window.to - window.from);
  const y = (value: number) => pixelsHigh * (1 - (value - low) / (high - low));
  return (
    <div ref={ref} class="area lines" style={{ height: `${pixelsHigh}px` }}>
      <svg aria-hidden="true">
        {width > 0 &&
          lines.map(({ points, mark, hasDot }, i) => {
            const last = points.at(-1);
            return (
              <g key={i} class={mark}>
                <path d={pathOf(around(points, window), x, y)} />
                {hasDot && last?.value != null && (
                  <circle cx={x(last.time)} cy={y(last.value)} r={2.5} />
                )}
              </g>
            );
          })}
      </svg>
    </div>
  );
}
