/** What happened to jobs, nodes, actors and tasks, as marks on lanes, and where their labels fit. */

import { isOfShownJob, jobTitle, type Scene } from "../../data/scene";
import { groupBy, sortBy } from "../../data/tables";
import type { Failure } from "../../generated/tables";
import type { Span } from "../../time/window";
import type { IconName } from "../../ui/marks";

export interface Happening {
  lane: string;
  /** The oldest first. */
  times: number[];
  text: string;
  /** Null for a failure. */
  icon: IconName | null;
  failureId?: string;
}

/** By a failure's kind, from the top down. */
const LANES = new Map([
  ["job", "Jobs"],
  ["node", "Nodes"],
  ["train_run", "Train"],
  ["trial", "Trials"],
  ["dataset", "Data"],
  ["actor", "Actors"],
  ["task", "Tasks"],
]);
const OTHER_LANE = "Other";
/** A failure that happened more often is one series of ticks. */
const MAX_SINGLE_MARKS = 5;

const JOB_ENDINGS = new Map<string | null, [IconName | null, string]>([
  ["succeeded", ["check", "succeeded"]],
  ["failed", [null, "failed"]],
  ["stopped", ["stop", "was stopped"]],
]);

type Source = Pick<Scene, "tables" | "jobs">;

function* ofJobs(scene: Source, failures: Failure[]): Iterable<Happening> {
  const failed = new Set(failures.flatMap((one) => (one.kind === "job" ? [one.job_id] : [])));
  for (const { job_id, start_time, end_time, outcome, is_internal } of scene.tables.all("jobs")) {
    if (is_internal || !isOfShownJob(scene, job_id)) continue;
    const [lane, name] = ["Jobs", jobTitle(scene.tables, job_id)];
    const [icon, ending] = JOB_ENDINGS.get(outcome) ?? ["stop", "ended"];
    if (start_time !== null)
      yield { lane, times: [start_time], icon: "play", text: `${name} started` };
    if (end_time !== null && !failed.has(job_id))
      yield { lane, times: [end_time], icon, text: `${name} ${ending}` };
  }
}

function* ofNodes({ tables }: Source, failures: Failure[]): Iterable<Happening> {
  const lane = "Nodes";
  const running = sortBy(tables.where("instance_phases", { state: "running" }), (one) => one.step);
  for (const [id, [phase]] of groupBy(running, (one) => one.instance_id)) {
    const name = tables.get("instances", id)?.name;
    if (name && phase)
      yield { lane, times: [phase.start_time], icon: "up", text: `${name} joined` };
  }
  const listed = new Map(failures.map((one) => [one.kind === "node" && one.node_id, one]));
  for (const { node_id, name, end_time } of tables.where("nodes", { state: "DEAD" })) {
    const [lost, failureId] = [tables.get("lost_nodes", node_id), listed.get(node_id)?.failure_id];
    if (end_time === null) continue;
    if (lost)
      yield { lane, times: [end_time], icon: null, text: `${name} ${lost.ending}`, failureId };
    else if (!failureId) yield { lane, times: [end_time], icon: "stop", text: `${name} ended` };
  }
}

function* ofFailures({ tables }: Source, failures: Failure[]): Iterable<Happening> {
  for (const { kind, name, title, node_id, count_text, times, last_time, failure_id } of failures) {
    if (last_time === null || (kind === "node" && tables.get("lost_nodes", node_id))) continue;
    const shared = { lane: LANES.get(kind) ?? OTHER_LANE, icon: null, failureId: failure_id };
    if (times.length > MAX_SINGLE_MARKS)
      yield { ...shared, times, text: [name, count_text].filter(Boolean).join(": ") };
    else
      for (const time of times.length ? times : [last_time])
        yield {
          ...shared,
          times: [time],
          text: kind === "node" ? title : `${name ?? kind} failed`,
        };
  }
}

/** Each lane that has something in the window, with those things. */
export function eventLanes(scene: Source, failures: Failure[], { from, to }: Span) {
  const all = [ofJobs, ofNodes, ofFailures]
    .flatMap((find) => [...find(scene, failures)])
    .map((one) => ({ ...one, times: one.times.filter((time) => time >= from && time <= to) }))
    .filter((one) => one.times.length);
  const byLane = groupBy(all, (one) => one.lane);
  return [...LANES.values(), OTHER_LANE].flatMap((lane) => {
    const own = byLane.get(lane);
    return own ? [[lane, own] as const] : [];
  });
}

export interface Placed {
  happening: Happening;
  /** In pixels. Several times are drawn as ticks, and one time as an icon. */
  xs: number[];
  /** How many others it stands for, because they had no room. */
  others: number;
  label?: { side: "left" | "right"; width: number };
}

const ICON_REACH = 8;
const CHAR_WIDTH = 6.6;
const MAX_LABEL_CHARS = 40;
const MIN_LABEL_WIDTH = 70;
/** A label keeps this far from the marks that it does not belong to. */
const LABEL_GAP = 12;
/** At most so many failures of one lane are drawn as ticks. */
const MAX_SERIES = 30;

function reach({ xs }: Pick<Placed, "xs">): [number, number] {
  const margin = xs.length > 1 ? 3 : ICON_REACH;
  return [(xs[0] ?? 0) - margin, (xs.at(-1) ?? 0) + margin];
}

/** Failures get room first, and then the latest. A label is left out where it does not fit. */
export function arrange(happenings: Happening[], window: Span, width: number): Placed[] {
  const ordered = sortBy(
    happenings,
    (one) => one.icon !== null,
    (one) => -(one.times.at(-1) ?? 0),
  );
  const [icons, series]: [Placed[], Placed[]] = [[], []];
  for (const happening of ordered) {
    const xs = [...new Set(happening.times.map((time) => Math.round(window.at(time) * width)))];
    const x = xs.at(-1) ?? 0;
    const isSpread = x - (xs[0] ?? 0) > ICON_REACH && series.length < MAX_SERIES;
    const covering = icons.find((one) => Math.abs((one.xs[0] ?? 0) - x) < 2 * ICON_REACH - 2);
    if (isSpread) series.push({ happening, xs, others: 0 });
    else if (covering) covering.others++;
    else icons.push({ happening, xs: [x], others: 0 });
  }
  const placed = [...series, ...icons];
  const taken = placed.map(reach);
  for (const one of placed) {
    const [left, right] = reach(one);
    const chars = Math.min(MAX_LABEL_CHARS, one.happening.text.length) + (one.others ? 4 : 0);
    const wanted = CHAR_WIDTH * chars + 6;
    const after = Math.min(width, ...taken.filter(([, b]) => b > right).map(([a]) => a)) - right;
    const before = left - Math.max(0, ...taken.filter(([a]) => a < left).map(([, b]) => b));
    const side = after >= wanted + LABEL_GAP || after >= before ? "right" : "left";
    const room = Math.min(wanted, (side === "right" ? after : before) - LABEL_GAP);
    if (room < Math.min(wanted, MIN_LABEL_WIDTH)) continue;
    one.label = { side, width: room };
    taken.push(side === "right" ? [right, right + room] : [left - room, left]);
  }
  return placed;
}
