/** What the charts over time share: labelled levels, a crosshair, and a caption with a reading. */

import type { ComponentChildren } from "preact";
import { clock, percent } from "../ui/format";
import { Axis, Brush, type Window } from "./window";

/** The pointer's place, from 0 to 1. Charts that share it show their values at the same time. */
export interface Pointing {
  window: Window;
  pointer: number | null;
  point(share: number | null): void;
}

export function pointedTime({ window, pointer }: Pointing): number | null {
  return pointer === null ? null : window.from + pointer * (window.to - window.from);
}

/** A round number at or above `value`, whose half is round too. */
export function ceiling(value: number): number {
  const scale = 10 ** Math.floor(Math.log10(value || 1));
  return scale * ([1, 1.2, 1.6, 2, 2.4, 3, 4, 5, 6, 8].find((n) => n * scale >= value) ?? 10);
}

interface PlotProps extends Pointing {
  /** The labels of evenly spaced levels, from the bottom up. */
  levels: string[];
  children: ComponentChildren;
}

export function Plot({ window, pointer, point, levels, children }: PlotProps) {
  return (
    <Brush window={window} class="plot" hover={point}>
      {levels.map((text, i) => (
        <div key={i} class="level" style={{ bottom: percent(i / (levels.length - 1)) }}>
          <span>{text}</span>
        </div>
      ))}
      {children}
      {pointer !== null && <div class="crosshair" style={{ left: percent(pointer) }} />}
    </Brush>
  );
}

interface FigureProps extends PlotProps {
  name: string;
  title: string;
  unit: string;
  tooltip?: string;
  reading: string;
  /** Whether the reading has a line of its own. Otherwise it lies over the plot. */
  hasReadingLine?: boolean | undefined;
}

/** A plot with a caption and a time axis of its own. */
export function Figure(props: FigureProps) {
  const { name, title, unit, tooltip, reading, hasReadingLine, window } = props;
  const time = pointedTime(props);
  return (
    <figure class="chart" data-chart={name} title={tooltip}>
      <figcaption>
        <div class="row">
          <h3 class="clip" title={tooltip ?? name}>
            {title}
          </h3>
          <span class="mute small">{unit}</span>
          {time !== null && <b class="right small">{clock(time)}</b>}
        </div>
        {reading && (
          <div class={`reading mute small ${hasReadingLine ? "" : "over"}`}>{reading}</div>
        )}
      </figcaption>
      <Plot {...props} />
      <Axis window={window} />
    </figure>
  );
}
