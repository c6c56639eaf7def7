/** The speed of a dataset's operators over its run, beside what the object stores spilled. */

import { useState } from "preact/hooks";
import type { Scene } from "../../data/scene";
import { least, most } from "../../data/tables";
import type { Dataset } from "../../generated/tables";
import { indexAt, Lines } from "../../time/Lines";
import { ceiling, Figure, pointedTime } from "../../time/Plot";
import { useWindow } from "../../time/window";
import { number } from "../../ui/format";
import { SpillChart, SpillTable } from "../memory/Spills";
import { operatorsOf, speedText } from "./datasets";

export function Speeds(scene: Scene & { dataset: Dataset }) {
  const { tables, now, dataset } = scene;
  const operators = operatorsOf(tables, dataset).filter((one) => one.speeds.length > 1);
  const main =
    operators.find((one) => one.status === "bottleneck") ??
    operators.find((one) => one.name === dataset.bottleneck) ??
    operators.findLast((one) => one.kind !== "other");
  const to = dataset.end_time ?? now;
  const from = least(operators, (one) => one.speed_times[0] ?? to, to);
  const window = useWindow(now, { from, to }, "All", undefined, 10);
  const [pointer, point] = useState<number | null>(null);
  if (!main) return null;
  const pointing = { window, pointer, point };
  const lines = [...operators.filter((one) => one !== main), main].map((one) => ({
    points: one.speeds.map((value, i) => ({ time: one.speed_times[i] ?? 0, value })),
    mark: one === main ? "main" : "other",
    hasDot: one === main,
  }));
  const top = ceiling(most(lines, ({ points }) => most(points, ({ value }) => value)));
  const [time, points] = [pointedTime(pointing), lines.at(-1)?.points ?? []];
  const pointed = time === null ? undefined : points[indexAt(points, time)];
  const [divisor, unit] =
    top >= 1e6 ? [1e6, "million "] : top >= 1e4 ? [1e3, "thousand "] : [1, ""];
  return (
    <div class="speeds">
      <div>
        <Figure
          {...pointing}
          name="speed"
          title="Speed"
          unit={`${unit}rows per second`}
          tooltip="Each speed is the mean of at least the 30 s before it."
          reading={pointed ? `${main.title}: ${speedText(pointed.value)} rows/s` : ""}
          levels={[0, 0.5, 1].map((share) => number((share * top) / divisor))}
        >
          <Lines lines={lines} window={window} scale={[0, top]} pixelsHigh={104} />
        </Figure>
        <div class="legend">
          <span>
            <i class="stroke" />
            <span class="clip">{main.title}</span>
          </span>
          {lines.length > 1 && (
            <span>
              <i class="stroke other" />
              Other operators
            </span>
          )}
        </div>
      </div>
      <SpillChart {...pointing} tables={tables} />
      {dataset.state === "RUNNING" && <SpillTable {...scene} window={window} />}
    </div>
  );
}
