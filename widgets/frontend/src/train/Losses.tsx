/** Nodes that were lost, on the runs' own axis. */

import type { Node } from "../data/rows";
import type { Scene } from "../data/scene";
import { sortBy } from "../data/tables";
import { Brush, type Window } from "../time/window";
import { count, moment, percent } from "../ui/format";

const MAX_MARKS = 60;
const REASONS = new Map<string | null, string>([
  ["AUTOSCALER_DRAIN_PREEMPTED", "was preempted"],
  ["EXPECTED_TERMINATION", "was shut down"],
]);

export function lossText(node: Node, now: number): string {
  const what = REASONS.get(node.end_reason) ?? "was lost";
  return `Node ${node.name} ${what} at ${moment(node.end_time ?? now, now)}`;
}

export function LossMark({ node, window, named }: { node: Node; window: Window; named?: boolean }) {
  const time = node.end_time ?? Number.NaN;
  if (!(time >= window.from && time <= Math.max(window.to, window.to >= window.now ? time : 0)))
    return null;
  const at = window.at(time);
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

/** One that was shut down in good order counts only if it took workers with it. */
export function Losses({ tables, window }: Scene & { window: Window }) {
  const hosts = new Set(tables.all("train_attempts").flatMap((attempt) => attempt.lost_node_ids));
  const sudden = ["UNEXPECTED_TERMINATION", "AUTOSCALER_DRAIN_PREEMPTED"];
  const lost = sortBy(tables.where("nodes", { state: "DEAD" }), (node) => node.end_time).filter(
    (node) =>
      (hosts.has(node.node_id) || sudden.includes(node.end_reason ?? "")) &&
      (node.end_time ?? 0) >= window.from &&
      ((node.end_time ?? 0) <= window.to || window.to >= window.now),
  );
  if (!lost.length) return null;
  const shown = lost.slice(-MAX_MARKS);
  const apart = (i: number) =>
    [shown[i - 1], shown[i + 1]].every(
      (other) =>
        !other ||
        Math.abs(window.at(other.end_time ?? 0) - window.at(shown[i]?.end_time ?? 0)) > 0.15,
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
