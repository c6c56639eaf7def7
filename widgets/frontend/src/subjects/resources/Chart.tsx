import type { Tables } from "../../data/tables";
import type { Parts } from "../../data/types";
import { CHART_COLUMNS } from "../../generated/constants";
import { Area, type Layers, peak, type Step, stepsOf } from "../../time/Area";
import { Axis, Brush, type Window } from "../../time/window";
import { clock, label, number, percent, split, unitOf } from "../../ui/format";

const COLUMNS = CHART_COLUMNS.resources;
const LAYERS: Layers = [
  ["used", COLUMNS.used],
  ["idle", COLUMNS.reserved_idle],
  ["free", COLUMNS.free],
  ["wait", COLUMNS.incoming],
];

function partsOf({ values }: Step): Parts {
  return {
    total: values[COLUMNS.total] ?? 0,
    used: values[COLUMNS.used] ?? 0,
    reserved_idle: values[COLUMNS.reserved_idle] ?? 0,
    free: values[COLUMNS.free] ?? 0,
    incoming: values[COLUMNS.incoming],
  };
}

/** A round number at or above `value`, whose half is round too. */
export function ceiling(value: number): number {
  const scale = 10 ** Math.floor(Math.log10(value || 1));
  return scale * ([1, 1.2, 1.6, 2, 2.4, 3, 4, 5, 6, 8].find((n) => n * scale >= value) ?? 10);
}

interface Props {
  name: string;
  tables: Tables;
  window: Window;
  pixelsHigh: number;
  /** Whether to write out the current amounts, for a resource that is not in the headline. */
  showsAmounts?: boolean;
  pointer: number | null;
  point(share: number | null): void;
}

export function Chart({ name, tables, window, pixelsHigh, showsAmounts, pointer, point }: Props) {
  const steps = stepsOf(tables, "resources", name, window);
  const highest = peak(steps, LAYERS);
  const unit = unitOf(name, highest);
  const top = ceiling(highest / unit.size);
  const present = tables.get("resources", name);
  let reading = showsAmounts ? (present ? split(present, unit) : "none now") : "";
  const time = pointer === null ? null : window.from + pointer * (window.to - window.from);
  if (time !== null) {
    const step = steps.find((step) => step.start <= time && time <= step.end);
    reading = step ? split(partsOf(step), unit) : "no reading";
    const highestUse = step?.values[COLUMNS.used_max] ?? 0;
    if (step && highestUse > partsOf(step).used) reading += ` · peak ${unit.text(highestUse)}`;
  }
  return (
    <figure class="chart" data-chart={name}>
      <figcaption>
        <div class="row">
          <h3 class="clip" title={name}>
            {label(name)}
          </h3>
          <span class="mute small">
            {unit.name}
            {name === "memory" && " requested"}
          </span>
          {time !== null && <b class="right small">{clock(time)}</b>}
        </div>
        {(showsAmounts || reading) && (
          <div class={`reading mute small ${showsAmounts ? "" : "over"}`}>{reading}</div>
        )}
      </figcaption>
      <Brush window={window} class="plot" hover={point}>
        {(showsAmounts ? [0, 1] : [0, 0.5, 1]).map((share) => (
          <div key={share} class="level" style={{ bottom: percent(share) }}>
            <span>{number(share * top)}</span>
          </div>
        ))}
        <Area
          steps={steps}
          layers={LAYERS}
          window={window}
          top={top * unit.size}
          pixelsHigh={pixelsHigh}
        />
        {pointer !== null && <div class="crosshair" style={{ left: percent(pointer) }} />}
      </Brush>
      <Axis window={window} />
    </figure>
  );
}
