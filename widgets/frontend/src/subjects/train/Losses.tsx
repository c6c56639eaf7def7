/** Marks the lost nodes on the time axis of the runs. */

import type { Scene } from "../../data/scene";
import { sortBy } from "../../data/tables";
import type { LostNode } from "../../generated/tables";
import { Brush, type Window } from "../../time/window";
import { count, moment, percent } from "../../ui/format";

const MAX_MARKS = 60;

export function lossText({ name, ending, time }: LostNode, now: number): string {
  return `Node ${name} ${ending}${time === null ? "" : ` at ${moment(time, now)}`}`;
}

/** A window that reaches the present also shows a loss that is newer than the last reading. */
function isInWindow({ time }: LostNode, { from, to, now }: Window): boolean {
  return time !== null && time >= from && (time <= to || to >= now);
}

export function LossMark({
  node,
  window,
  named,
}: {
  node: LostNode;
  window: Window;
  named?: boolean;
}) {
  if (!isInWindow(node, window)) return null;
  const at = window.at(node.time ?? 0);
  return (
    <span
      class={`loss ${at > 0.85 ? "last" : ""}`}
      style={{ left: percent(at) }}
      title={lossText(node, window.now)}
    >
      {named && <span>{node.name}</span>}
    </span>
  );
}

export function Losses({ tables, window }: Scene & { window: Window }) {
  const all = sortBy(tables.all("lost_nodes"), (node) => node.time);
  const lost = all.filter((node) => isInWindow(node, window));
  if (!lost.length) return null;
  const shown = lost.slice(-MAX_MARKS);
  const apart = (i: number) =>
    [shown[i - 1], shown[i + 1]].every(
      (other) =>
        !other || Math.abs(window.at(other.time ?? 0) - window.at(shown[i]?.time ?? 0)) > 0.15,
    );
  return (
    <div class="run losses small" data-panel="losses">
      <span class="t-fail">{count(lost.length, "node")} lost</span>
      <Brush window={window} class="track middle">
        {shown.map((node, i) => (
          <LossMark key={node.node_id} node={node} window={window} named={apart(i)} />
        ))}
      </Brush>
    </div>
  );
}
