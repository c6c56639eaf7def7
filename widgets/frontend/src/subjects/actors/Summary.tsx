/** The answer that opens the view: how many actors are in which state, and which one to look at. */

import { sortBy, type Tables } from "../../data/tables";
import type { Actor, ActorCalls } from "../../generated/tables";
import { capitalised, count, number } from "../../ui/format";
import { className } from "../placement/layout";
import type { Counts } from "./groups";
import { timesText } from "./status";

function statesText(counts: Counts): string {
  const states = (["alive", "pending", "restarting", "dead"] as const).filter((x) => counts[x]);
  const parts = states.map((state, i) => {
    const n = counts[state];
    return `${i ? number(n) : count(n, "actor")} ${n === 1 ? "is" : "are"} ${state}`;
  });
  const last = parts.pop();
  return `${parts.length ? `${parts.join(", ")} and ` : ""}${last}.`;
}

function mostRestarted(actors: readonly Actor[]): Actor | undefined {
  let worst: Actor | undefined;
  for (const actor of actors)
    if (actor.state !== "DEAD" && (actor.num_restarts ?? 0) > (worst?.num_restarts ?? 0))
      worst = actor;
  return worst;
}

function queueText({ queued, is_lower_bound }: ActorCalls): string {
  return `${is_lower_bound ? "at least " : ""}${count(queued, "call waits", "calls wait")}`;
}

function nameOf(actor: Actor): string {
  const name = actor.name ?? className(actor);
  return name.length > 40 ? `${name.slice(0, 40)}…` : name;
}

interface Props {
  tables: Tables;
  actors: readonly Actor[];
  counts: Counts;
  calls: ActorCalls[];
}

function remark({ tables, actors, counts, calls }: Props): string | null {
  const restarted = counts.restarted ? mostRestarted(actors) : undefined;
  if (restarted) {
    const own = tables.get("actor_calls", restarted.actor_id);
    const times = timesText(restarted.num_restarts ?? 0);
    return `${nameOf(restarted)} has restarted ${times}${own?.queued ? `, and ${queueText(own)} for it` : ""}.`;
  }
  const [longest] = sortBy(
    calls.filter((one) => one.queued > 1),
    (one) => -one.queued,
  );
  const actor = tables.get("actors", longest?.actor_id);
  return longest && actor ? `${capitalised(queueText(longest))} for ${nameOf(actor)}.` : null;
}

export function Summary(props: Props) {
  return (
    <p class="lead">
      <b>{statesText(props.counts)}</b> {remark(props)}
    </p>
  );
}
