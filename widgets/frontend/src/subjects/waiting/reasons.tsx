/** The words and marks for why something waits, wherever that is shown. */

import type { ShownWait } from "../../generated/tables";
import { type IconName, Tag } from "../../ui/marks";

const REASONS = new Map<string, [title: string, icon: IconName, tone: string]>([
  ["never_fits", ["Never fits", "never", "fail"]],
  ["exceeds_bundle", ["Exceeds its bundle", "never", "fail"]],
  ["deadlock", ["Deadlock", "never", "fail"]],
  ["replica_limit", ["Replica limit", "warning", "wait"]],
  ["node_draining", ["Node draining", "warning", "wait"]],
  ["restarting", ["Restarting", "again", "wait"]],
  ["needs_node", ["Needs a node", "clock", "wait"]],
  ["fragmented", ["Fragmented", "clock", "wait"]],
  ["busy", ["Busy", "clock", "wait"]],
  ["bundle_full", ["Bundle full", "clock", "wait"]],
  ["runtime_env", ["Setting up", "clock", "wait"]],
  ["unknown", ["Cause unknown", "info", "mute"]],
  ["group_pending", ["Its group waits", "clock", "mute"]],
  ["awaiting_arguments", ["Awaits an argument", "clock", "mute"]],
  ["starting", ["Starting", "play", "mute"]],
]);

export function Reason({ wait }: { wait: ShownWait }) {
  const [title, icon, tone] = REASONS.get(wait.reason) ?? [wait.reason, "info", "mute"];
  if (wait.scaling === "launching")
    return (
      <Tag icon="up" tone="wait">
        Node coming
      </Tag>
    );
  if (wait.expected)
    return (
      <Tag icon="clock" tone="mute">
        Queued
      </Tag>
    );
  const failing = wait.scaling === "launch_failing";
  if (failing && wait.reason === "needs_node")
    return (
      <Tag icon="cross" tone="fail">
        Launch failing
      </Tag>
    );
  return (
    <Tag icon={icon} tone={tone}>
      {title}
      {wait.scaling === "at_max_nodes" && ", at max nodes"}
      {failing && ", launch failing"}
    </Tag>
  );
}
