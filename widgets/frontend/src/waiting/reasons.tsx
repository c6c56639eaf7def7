/** The words and marks for why something waits, wherever that is shown. */

import type { Wait } from "../data/rows";
import { count } from "../ui/format";
import { type IconName, Tag } from "../ui/marks";

/** The worst first. */
const REASONS = new Map<string, [title: string, icon: IconName, tone: string]>([
  ["never_fits", ["Never fits", "never", "fail"]],
  ["exceeds_bundle", ["Exceeds its bundle", "never", "fail"]],
  ["needs_node", ["Needs a node", "clock", "wait"]],
  ["fragmented", ["Fragmented", "clock", "wait"]],
  ["busy", ["Busy", "clock", "wait"]],
  ["bundle_full", ["Bundle full", "clock", "wait"]],
  ["unknown", ["Cause unknown", "info", "mute"]],
  ["group_pending", ["Its group waits", "clock", "mute"]],
  ["awaiting_arguments", ["Awaits an argument", "clock", "mute"]],
  ["starting", ["Starting", "play", "mute"]],
]);

export function severity(wait: Wait): number {
  return [...REASONS.keys()].indexOf(wait.reason);
}

export function isHopeless(wait: Wait): boolean {
  return REASONS.get(wait.reason)?.[2] === "fail";
}

/** Whether resources are what it lacks. */
export function isHeldUp(wait: Wait): boolean {
  return !["starting", "awaiting_arguments", "group_pending"].includes(wait.reason);
}

export function waitName({ name, num_waiting }: Wait): string {
  return name ?? (num_waiting === null ? "Tasks" : count(num_waiting, "task"));
}

export function Reason({ wait }: { wait: Wait }) {
  const [title, icon, tone] = REASONS.get(wait.reason) ?? [wait.reason, "info", "mute"];
  if (wait.scaling === "launching")
    return (
      <Tag icon="up" tone="wait">
        Node coming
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
