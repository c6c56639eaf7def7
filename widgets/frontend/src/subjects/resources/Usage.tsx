import { useState } from "preact/hooks";
import type { Scene } from "../../data/scene";
import { least, sortBy } from "../../data/tables";
import { useWindow } from "../../time/window";
import { usePage } from "../../ui/controls";
import { STANDARD } from "../../ui/format";
import { Legend } from "../../ui/marks";
import { Costs } from "../costs/Costs";
import { Processes } from "../memory/Processes";
import { SpillChart, SpillTable } from "../memory/Spills";
import { Chart } from "./Chart";
import { NodeTable } from "./NodeTable";

export function Usage(scene: Scene) {
  const { tables, now } = scene;
  const past = tables.where("chart_steps", { table: "resources" });
  const window = useWindow(now, { from: least(past, (step) => step.start, now), to: now }, "1 h");
  const [pointer, point] = useState<number | null>(null);
  const shared = { tables, window, pointer, point };
  const names = new Set([
    ...past.map((step) => String(step.name)),
    ...tables.all("resources").map((r) => r.resource),
  ]);
  const main = STANDARD.filter((name) => names.has(name));
  const others = [...names].filter((name) => !STANDARD.includes(name));
  const [custom, more] = usePage(
    sortBy(others, (name) => name.includes(":"), String),
    8,
  );
  return (
    <div class="column">
      <div class="row tools">
        <Legend
          entries={[
            ["used", "Used"],
            ["idle", "Reserved, idle"],
            ["free", "Free"],
            ["wait", "Incoming"],
          ]}
        />
        {window.picker}
      </div>
      <div class="charts">
        {main.map((name) => (
          <Chart key={name} name={name} pixelsHigh={104} {...shared} />
        ))}
        <SpillChart {...shared} />
      </div>
      <NodeTable {...scene} />
      <Costs {...scene} window={window} />
      <div class="memory-lists section">
        <Processes {...scene} />
        <SpillTable {...scene} window={window} />
      </div>
      {custom.length > 0 && (
        <div class="column section">
          <h3>Other resources</h3>{" "}
          <div class="charts custom">
            {custom.map((name) => (
              <Chart key={name} name={name} pixelsHigh={36} showsAmounts {...shared} />
            ))}
          </div>
        </div>
      )}
      {more}
    </div>
  );
}
