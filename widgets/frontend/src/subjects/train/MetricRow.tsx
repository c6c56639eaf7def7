/** One metric's chart, in the same columns as the runs above it. */

import type { ComponentChildren } from "preact";
import { indexAt, type Line, Lines, type Point, scaleOf } from "../../time/Lines";
import { Plot, type Pointing, pointedTime } from "../../time/Plot";
import { arrowStep } from "../../ui/controls";
import { valueText } from "./series";

interface Props extends Pointing {
  name: string;
  remark?: ComponentChildren;
  reading: ComponentChildren;
  lines: Line[];
  pixelsHigh: number;
  /** What is drawn behind the lines. */
  children?: ComponentChildren;
}

export function MetricRow({
  name,
  remark,
  reading,
  lines,
  pixelsHigh,
  children,
  ...pointing
}: Props) {
  const scale = scaleOf(lines, pointing.window);
  return (
    <div class="run metric" data-metric={name}>
      <div>
        <h3 class="clip" title={name}>
          {name}
        </h3>
        {remark && <p class="mute small">{remark}</p>}
      </div>
      <div class="middle">
        <Plot {...pointing} levels={scale?.map((level) => valueText(level, 9)) ?? ["", ""]}>
          {children}
          <Lines
            lines={lines}
            window={pointing.window}
            scale={scale ?? [0, 1]}
            pixelsHigh={pixelsHigh}
          />
        </Plot>
      </div>
      <div class="small metric-reading">{reading}</div>
    </div>
  );
}

/** The point that is nearest to the pointer, or else the last. */
export function pointAt<T extends Point>(points: T[], pointing: Pointing): T | undefined {
  const time = pointedTime(pointing);
  if (time === null) return points.at(-1);
  const index = indexAt(points, time);
  const [before, after] = [points[index - 1], points[index]];
  return before && !(after && after.time - time < time - before.time) ? before : after;
}

/** The left and right arrow keys move the pointer, so the keyboard can read any value. */
export function MetricRows({
  pointer,
  point,
  children,
}: Pointing & { children: ComponentChildren }) {
  const onKeyDown = (event: KeyboardEvent) => {
    if (!arrowStep(event, 0) || event.target !== event.currentTarget) return;
    event.preventDefault();
    point(Math.min(1, Math.max(0, (pointer ?? 1) + arrowStep(event, 0) / 50)));
  };
  return (
    <section
      class="metrics"
      aria-label="Metrics. The left and right arrow keys move through time."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: see the label
      tabIndex={0}
      onKeyDown={onKeyDown}
      onBlur={() => point(null)}
    >
      {children}
    </section>
  );
}
