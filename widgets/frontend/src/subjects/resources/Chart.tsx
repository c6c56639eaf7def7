import type { Tables } from "../../data/tables";
import type { Parts } from "../../data/types";
import { CHART_COLUMNS } from "../../generated/constants";
import { Area, type Layers, peak, type Step, stepsOf } from "../../time/Area";
import { ceiling, Figure, type Pointing, pointedTime } from "../../time/Plot";
import { label, number, split, unitOf } from "../../ui/format";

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

interface Props extends Pointing {
  name: string;
  tables: Tables;
  pixelsHigh: number;
  /** Whether to write out the current amounts, for a resource that is not in the headline. */
  showsAmounts?: boolean;
}

export function Chart({ name, tables, pixelsHigh, showsAmounts, ...pointing }: Props) {
  const { window } = pointing;
  const steps = stepsOf(tables, "resources", name, window);
  const highest = peak(steps, LAYERS);
  const unit = unitOf(name, highest);
  const top = ceiling(highest / unit.size);
  const present = tables.get("resources", name);
  let reading = showsAmounts ? (present ? split(present, unit) : "none now") : "";
  const time = pointedTime(pointing);
  if (time !== null) {
    const step = steps.findLast((step) => step.start <= time && time <= step.end);
    reading = step ? split(partsOf(step), unit) : "no reading";
    const highestUse = step?.values[COLUMNS.used_max] ?? 0;
    if (step && highestUse > partsOf(step).used) reading += ` · peak ${unit.text(highestUse)}`;
  }
  return (
    <Figure
      {...pointing}
      name={name}
      title={label(name)}
      unit={unit.name + (name === "memory" ? " requested" : "")}
      reading={reading}
      hasReadingLine={showsAmounts}
      levels={(showsAmounts ? [0, 1] : [0, 0.5, 1]).map((share) => number(share * top))}
    >
      <Area
        steps={steps}
        layers={LAYERS}
        window={window}
        top={top * unit.size}
        pixelsHigh={pixelsHigh}
      />
    </Figure>
  );
}
