/** Which waits are shown, and which of them share a card. The tab's badge counts the same list. */

import { isOfShownJob, type Scene } from "../../data/scene";
import { groupBy, sortBy } from "../../data/tables";
import type { Selection } from "../../data/types";
import type { ShownWait } from "../../generated/tables";

/** The waits that share one card. */
export type Alike = [ShownWait, ...ShownWait[]];

/** Work that starts within this many seconds gets no card. */
const QUICK_START = 5;

function cardKey({
  wait_id: key,
  kind,
  name,
  shape,
  owner,
  reason,
  message,
  expected,
}: ShownWait): string {
  if (kind === "task") return key;
  return JSON.stringify([kind, name, shape, owner, reason, message, expected]);
}

/** The worst card comes first. */
export function cardsOf({ tables, now, jobs }: Pick<Scene, "tables" | "now" | "jobs">): Alike[] {
  const cards = tables.derived("waits", "cards", (waits) => {
    const shown = waits.filter((wait) => !wait.is_rays_own_start);
    const ordered = sortBy(
      shown,
      (wait) => wait.rank,
      (wait) => wait.since,
      (wait) => wait.wait_id,
    );
    return [...groupBy(ordered, cardKey).values()] as Alike[];
  });
  const slow = (wait: ShownWait) => now - (wait.since ?? now) > QUICK_START;
  return cards
    .map((alike) => alike.filter((wait) => isOfShownJob({ jobs }, wait.job_id)))
    .map((alike) => (alike[0]?.reason === "starting" ? alike.filter(slow) : alike))
    .filter((alike): alike is Alike => alike.length > 0);
}

export function isSelected(alike: Alike, { placement_group_id, actor_ids }: Selection): boolean {
  return alike.some(({ wait_id: key }) => key === placement_group_id || actor_ids?.includes(key));
}
