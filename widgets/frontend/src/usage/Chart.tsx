import type { Parts } from "../data/rows";
import type { Tables } from "../data/tables";
import { Area, type Layers, peak, type Step, stepsOf } from "../time/Area";
import { Axis, Brush, type Window } from "../time/window";
import { clock, label, number, percent, split, unitOf } from "../ui/format";

/** A step holds total, used, reserved_idle, free, incoming and used_max. */
const LAYERS: Layers = [
  ["used", 1],
  ["idle", 2],
  ["free", 3],
  ["wait", 4],
];

function partsOf({ values: [total, used, idle, free, incoming] }: Step): Parts {
  return {
    total: total ?? 0,
    used: used ?? 0,
    reserved_idle: idle ?? 0,
    free: free ?? 0,
    incoming,
  };
}

/** A round number at or above `value`, whose half is round too. */
function ceiling(value: number): number {
  const scale = 10 ** Math.floor(Math.log10(value || 1));
  return scale * ([1, 1.2, 1.6, 2, 2.4, 3, 4, 5, 6, 8].find((n) => n * scale >= value) ?? 10);
}

interface Props {
  name: string;
  tables: Tables;
  window: Window;
  tall: number;
  /** Whether to state the present amounts, for a resource that is not in the headline. */
  stated?: boolean;
  pointer: number | null;
  point(share: number | null): void;
}

export function Chart({ name, tables, window, tall, stated, pointer, point }: Props) {
  const steps = stepsOf(tables, "past_resources", name, window);
  const highest = peak(steps, LAYERS);
  const unit = unitOf(name, highest);
  const top = ceiling(highest / unit.size);
  const present = tables.get("resources", name);
  let reading = stated ? (present ? split(present, unit) : "none now") : "";
  const time = pointer === null ? null : window.from + pointer * (window.to - window.from);
  if (time !== null) {
    const step = steps.find((step) => step.start <= time && time <= step.end);
    reading = step ? split(partsOf(step), unit) : "no reading";
    const burst = step?.values[5] ?? 0;
    if (step && burst > partsOf(step).used) reading += ` · peak ${unit.text(burst)}`;
  }
  return (
    <figure class="chart" data-chart={name}>
      <figcaption>
        <div class="row">
          <h3 class="clip" title={name}>
            {label(name)}
          </h3>
          <span class="mute small">{unit.name}</span>
          {time !== null && <b class="right small">{clock(time)}</b>}
        </div>
        {(stated || reading) && (
          <div class={`reading mute small ${stated ? "" : "over"}`}>{reading}</div>
        )}
      </figcaption>
      <Brush window={window} class="plot" hover={point}>
        {(stated ? [0, 1] : [0, 0.5, 1]).map((share) => (
          <div key={share} class="level" style={{ bottom: percent(share) }}>
            <span>{number(share * top)}</span>
          </div>
        ))}
        <Area steps={steps} layers={LAYERS} window={window} top={top * unit.size} tall={tall} />
        {pointer !== null && <div class="crosshair" style={{ left: percent(pointer) }} />}
      </Brush>
      <Axis window={window} />
    </figure>
  );
}
