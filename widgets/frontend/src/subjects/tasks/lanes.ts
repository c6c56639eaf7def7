/** Sorts tasks into one lane for each worker process, and finds the tasks of a time. */

import { sortBy, type Tables } from "../../data/tables";
import { SHORT_ID_CHARS } from "../../generated/constants";
import type { Task } from "../../generated/tables";
import type { Range } from "../../time/window";

/** A pause of so many seconds, in which no task runs, ends a stretch of work. */
const PAUSE = 60;

export type Look = "finished" | "running" | "failed" | "lost" | "cancelled";

/** An attempt that has a place on the timeline. */
export interface Block {
  task: Task;
  start: number;
  /** It is infinite while the task runs. */
  end: number;
  look: Look;
  isSlow: boolean;
}

export interface Lane extends Range {
  nodeId: string;
  pid: number;
  /** By their start. Those of an async or threaded actor may overlap. */
  blocks: Block[];
}

function lookOf({ status, cause }: Task): Look {
  if (status === "failed") return cause === "node_lost" ? "lost" : "failed";
  if (status === "running") return "running";
  return status === "cancelled" ? "cancelled" : "finished";
}

/** An attempt of which Ray tells only one of the two times is drawn as a moment. */
export function blockOf(task: Task): Block | null {
  const start = task.start_time ?? task.end_time;
  if (task.node_id === null || task.pid === null || start === null) return null;
  const end = task.status === "running" ? Infinity : Math.max(start, task.end_time ?? start);
  return { task, start, end, look: lookOf(task), isSlow: task.is_slow };
}

/** By their start. */
export function blocksOf(tables: Tables): Block[] {
  return tables.derived("tasks", "blocks", (tasks) =>
    tasks
      .map(blockOf)
      .filter((block) => block !== null)
      .sort((a, b) => a.start - b.start),
  );
}

export function nodeName(tables: Tables, nodeId: string): string {
  return tables.get("nodes", nodeId)?.name ?? `node ${nodeId.slice(0, SHORT_ID_CHARS)}`;
}

/** By node, and then by their first task, so that a new worker moves no other of its node. */
export function lanesOf(blocks: Block[], nameOf: (nodeId: string) => string): Lane[] {
  const nodes = new Map<string, Map<number, Lane>>();
  for (const block of blocks) {
    const [nodeId, pid] = [block.task.node_id as string, block.task.pid as number];
    const workers = nodes.get(nodeId) ?? new Map<number, Lane>();
    if (!workers.size) nodes.set(nodeId, workers);
    const lane = workers.get(pid) ?? { nodeId, pid, blocks: [], from: block.start, to: block.end };
    if (lane.blocks.push(block) === 1) workers.set(pid, lane);
    lane.to = Math.max(lane.to, block.end);
  }
  return sortBy(nodes, ([nodeId]) => nameOf(nodeId)).flatMap(([, lanes]) => [...lanes.values()]);
}

/** The times in which tasks ran with no long pause, the oldest first. */
export function stretchesOf(blocks: Block[]): Range[] {
  const stretches: Range[] = [];
  let last: Range | undefined;
  for (const { start, end } of blocks) {
    if (last && start <= last.to + PAUSE) last.to = Math.max(last.to, end);
    else {
      last = { from: start, to: end };
      stretches.push(last);
    }
  }
  return stretches;
}

/** The block of a lane that is nearest to a time. Of several at that time, the last to start. */
export function nearest(lane: Lane, time: number): Block | undefined {
  let [best, least] = [lane.blocks[0], Infinity];
  for (const block of lane.blocks) {
    const distance = Math.max(0, block.start - time, time - block.end);
    if (distance <= least) [best, least] = [block, distance];
    else if (block.start > time) break;
  }
  return best;
}

/** The block that an arrow key leads to: `along` a lane, or `across` to another lane. */
export function neighbour(lanes: Lane[], from: Block, along: number, across: number) {
  const { node_id, pid, task_id, attempt } = from.task;
  const index = lanes.findIndex((lane) => lane.nodeId === node_id && lane.pid === pid);
  const lane = lanes[index + across];
  if (!lane) return undefined;
  if (across) return nearest(lane, from.end < Infinity ? (from.start + from.end) / 2 : from.start);
  const at = lane.blocks.findIndex(
    ({ task }) => task.task_id === task_id && task.attempt === attempt,
  );
  return lane.blocks[at + along];
}
