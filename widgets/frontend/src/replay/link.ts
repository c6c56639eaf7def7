/** A link to a moment of a report: `#at=…&tab=…&job=…`, and then the keys of the selection. */

import type { Selection } from "../data/types";
import type { RowTypes } from "../generated/tables";
import type { Player } from "./player";
import { isoTime, isWithin, parseTime, ROUNDING } from "./times";

/** What a report shows. */
export interface Place {
  at: number;
  tab: string;
  job: string | null;
  selection: Selection;
}

/** How each key of a selection is read. Where a key can be null, that is an empty value. */
const KEYS: Record<keyof Selection, "text" | "number" | "list"> = {
  failure_id: "text",
  dataset_id: "text",
  run_id: "text",
  instance_id: "text",
  placement_group_id: "text",
  actor_ids: "list",
  node_id: "text",
  node_type: "text",
  job_id: "text",
  function: "text",
  task_id: "text",
  attempt: "number",
  bundle_index: "number",
  gpu_id: "number",
  processor_id: "number",
  _cell: "number",
};
const MAX_CHARS = 100_000;

export function fragmentOf({ at, tab, job, selection }: Place): string {
  const parts = new URLSearchParams({ at: isoTime(at), tab, ...(job === null ? {} : { job }) });
  for (const [key, values] of Object.entries(selection))
    for (const value of [values].flat())
      if (value !== undefined) parts.append(key, String(value ?? ""));
  return `#${String(parts).replaceAll("%3A", ":")}`;
}

/**
 * Where a fragment leads, and a sentence about each part of it that cannot be followed.
 * It is null for a fragment that is not such a link, as that of a heading on the page.
 */
export function placeOf(
  fragment: string,
  player: Player,
  tabs: string[],
): [Place, problems: string[]] | null {
  const parts = new URLSearchParams(fragment.slice(1, MAX_CHARS));
  if (fragment && !["at", "tab", "job", ...Object.keys(KEYS)].some((key) => parts.has(key)))
    return null;
  const problems = [];
  const [at, title] = [parts.get("at"), parts.get("tab")];
  const tab = tabs.find((one) => one.toLowerCase() === title?.toLowerCase());
  if (title && !tab) problems.push("The link names a tab that this report does not have.");
  const place = {
    at: player.end,
    tab: tab ?? (tabs[0] as string),
    job: parts.get("job") || null,
    selection: selectionOf(parts),
  };
  const time = at ? parseTime(at, player.range, player.end) : player.end;
  if (time === null) problems.push("The link's time cannot be read, so the end is shown.");
  else if (!isWithin(player.range, time))
    problems.push(
      `The link's time is ${time < player.start ? "before" : "after"} this recording, so the nearest reading is shown.`,
    );
  return [{ ...place, at: momentFor(place, time ?? player.end, player) }, problems];
}

function selectionOf(parts: URLSearchParams): Selection {
  const selection: Record<string, unknown> = {};
  for (const [key, kind] of Object.entries(KEYS)) {
    const value = parts.get(key);
    if (value === null) continue;
    if (kind === "list") selection[key] = parts.getAll(key);
    else if (kind === "text" || !value) selection[key] = value || null;
    else if (/^\d{1,9}$/.test(value)) selection[key] = Number(value);
  }
  return selection;
}

/** The table and the key of the row that a link is about. */
function subjectOf({ tab, job, selection }: Place) {
  const [group, actor] = [selection.placement_group_id, selection.actor_ids?.[0]];
  const rows: [keyof RowTypes, string | null | undefined][] = [
    ["failures", selection.failure_id],
    ["waits", tab === "Waiting" ? (group ?? actor) : null],
    ["datasets", selection.dataset_id],
    ["train_runs", selection.run_id],
    ["instances", selection.instance_id],
    ["actors", actor],
    ["placement_groups", group],
    ["nodes", selection.node_id],
    ["jobs", job],
  ];
  return rows.find(([, key]) => key);
}

/**
 * A moment's own time gives that moment. Any other is a time at which something happened, which
 * Ray may tell only some readings later. It gives the first later moment that has the link's subject.
 */
function momentFor(place: Place, time: number, { tape: { moments }, end }: Player): number {
  const next = moments.findIndex(({ now }) => now >= time - ROUNDING);
  const nextTime = moments[next]?.now ?? end;
  const [table, key] = subjectOf(place) ?? [];
  if (nextTime <= time + ROUNDING || !table || !key) return nextTime;
  let isThere = false;
  let lastSeen: number | undefined;
  for (const [index, { now, patch }] of moments.entries()) {
    const change = patch.get(table)?.get(key);
    if (change !== undefined) isThere = change !== null;
    if (isThere && index >= next) return now;
    if (isThere && index === next - 1) lastSeen = now;
  }
  return lastSeen ?? nextTime;
}
