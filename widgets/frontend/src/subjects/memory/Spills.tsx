/** How fast the object stores spill, for the cluster and for each node. */

import { livingNodes, type Scene } from "../../data/scene";
import { most, sortBy, sum, type Tables } from "../../data/tables";
import { CHART_COLUMNS } from "../../generated/constants";
import type { Node } from "../../generated/tables";
import { Area, type Layers, peak, stepsOf } from "../../time/Area";
import { ceiling, Figure, type Pointing, pointedTime } from "../../time/Plot";
import type { Window } from "../../time/window";
import { usePage } from "../../ui/controls";
import { bytes, number, unitOf } from "../../ui/format";

const RATE = CHART_COLUMNS.spilling.bytes_per_second;
const LAYERS: Layers = [["used", RATE]];
const MEAN = "Each rate is the mean of the 30 s before it.";

export function rateText(bytesPerSecond: number): string {
  return `${bytes(bytesPerSecond)}/s`;
}

/** It appears once something has spilled in the time that is shown. */
export function SpillChart({ tables, ...pointing }: Pointing & { tables: Tables }) {
  const { window } = pointing;
  const steps = stepsOf(tables, "spilling", null, window);
  if (!steps.length) return null;
  const unit = unitOf("memory", peak(steps, LAYERS));
  const top = ceiling(peak(steps, LAYERS) / unit.size);
  const time = pointedTime(pointing);
  const step = time === null ? undefined : steps.findLast((x) => x.start <= time && time <= x.end);
  return (
    <Figure
      {...pointing}
      name="spilling"
      title="Spilling"
      unit={`${unit.name}/s`}
      tooltip={MEAN}
      reading={time === null ? "" : step ? rateText(step.values[RATE] ?? 0) : "none seen"}
      levels={[0, 0.5, 1].map((share) => number(share * top))}
    >
      <Area steps={steps} layers={LAYERS} window={window} top={top * unit.size} pixelsHigh={104} />
    </Figure>
  );
}

function Rate({ node: { object_store_spill_rate: rate } }: { node: Node }) {
  if (rate) return <b class="t-wait">{rateText(rate)}</b>;
  return <span class="mute">{rate === 0 ? "stopped" : "unknown"}</span>;
}

export function SpillTable({ tables, window }: Scene & { window: Window }) {
  const nodes = sortBy(
    livingNodes(tables).filter((node) => node.object_store_spilled),
    (node) => -(node.object_store_spill_rate ?? 0),
    (node) => -(node.object_store_spilled ?? 0),
  );
  const [page, more] = usePage(nodes, 5);
  if (!nodes.length) return null;
  const past = page.map((node) => stepsOf(tables, "spilling", node.node_id, window));
  const top = most(past, (steps) => peak(steps, LAYERS));
  return (
    <div class="memory-list" data-panel="spills">
      <div class="row">
        <h3>Spilling</h3>
        <span class="mute small">
          {bytes(sum(nodes, (node) => node.object_store_spilled ?? 0))} since these nodes started
        </span>
      </div>
      <table>
        <thead>
          <tr>
            <th class="node">Node</th>
            <th>Over time</th>
            <th class="figure" title={MEAN}>
              Now
            </th>
            <th class="figure">So far</th>
          </tr>
        </thead>
        <tbody>
          {page.map((node, i) => (
            <tr key={node.node_id}>
              <td class="clip" title={node.name}>
                {node.name}
              </td>
              <td>
                <Area
                  steps={past[i] ?? []}
                  layers={LAYERS}
                  window={window}
                  top={top}
                  pixelsHigh={14}
                />
              </td>
              <td class="figure">
                <Rate node={node} />
              </td>
              <td class="figure">{bytes(node.object_store_spilled ?? 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}
