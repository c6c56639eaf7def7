/** An actor's name, state, ending and calls, as words. */

import type { Tables } from "../../data/tables";
import { SHORT_ID_CHARS } from "../../generated/constants";
import type { Actor, ActorCalls, Deployment, Failure } from "../../generated/tables";
import { capitalised, moment, number } from "../../ui/format";
import { Tag } from "../../ui/marks";
import { className } from "../placement/layout";

const FAILURES = new Map([
  ["exception", "Its constructor raised"],
  ["out_of_memory", "Killed for memory"],
  ["worker_crashed", "Its process crashed"],
  ["node_lost", "Lost with its node"],
  ["runtime_env", "Its runtime environment failed"],
  ["unschedulable", "Could not be placed"],
  ["owner_died", "Died with its owner"],
]);
const OTHER_ENDINGS = new Map([
  ["killed", "Ended by ray.kill"],
  ["exited", "Exited"],
  ["out_of_scope", "Ended when no handle was left"],
  ["group_removed", "Ended with its placement group"],
  ["job_ended", "Ended with its job"],
  ["unknown", "Ended for an unknown reason"],
]);

export function hasFailed({ death_cause }: Actor): boolean {
  return FAILURES.has(death_cause ?? "");
}

/** An actor with no name goes by its rank, or else by the start of its id. */
export function actorTitle({ name, world_rank, actor_id, replica_of }: Actor): string {
  // Serve's name for a replica repeats its application and its deployment.
  if (name && replica_of.length) return `replica ${name.split("#").at(-1)}`;
  return name ?? (world_rank === null ? actor_id.slice(0, SHORT_ID_CHARS) : `rank ${world_rank}`);
}

export function deploymentOf(tables: Tables, { replica_of }: Actor): Deployment | undefined {
  const [application, deployment] = replica_of;
  return deployment ? tables.where("deployments", { application, deployment })[0] : undefined;
}

/** Its deployment, its sweep, or else its class. */
export function groupTitle(actor: Actor): string {
  return actor.replica_of[1] ?? actor.trainable ?? className(actor);
}

export function timesText(times: number): string {
  return times === 1 ? "once" : `${number(times)} times`;
}

export function endingText({ death_cause, end_time }: Actor, now: number): string {
  const cause = death_cause ?? "unknown";
  const words =
    FAILURES.get(cause) ?? OTHER_ENDINGS.get(cause) ?? capitalised(cause.replaceAll("_", " "));
  return end_time === null ? words : `${words} at ${moment(end_time, now)}`;
}

export function State({ actor }: { actor: Actor }) {
  const [icon, tone, text] = markOf(actor);
  return (
    <Tag icon={icon} tone={tone}>
      {text}
    </Tag>
  );
}

function markOf(actor: Actor) {
  if (actor.state === "ALIVE") return ["play", "used", "Alive"] as const;
  if (actor.state === "RESTARTING") return ["again", "fail", "Restarting"] as const;
  if (actor.state !== "DEAD") return ["clock", "wait", "Pending"] as const;
  return hasFailed(actor)
    ? (["cross", "fail", "Dead"] as const)
    : (["stop", "mute", "Dead"] as const);
}

/** Whether it is known that the actor has no calls besides those in `actor_calls`. */
export function isTraced(tables: Tables, actor: Actor): boolean {
  return tables.get("traced_classes", actor.class_name) !== undefined;
}

/** The method, and how many others run beside it. */
export function callText(actor: Actor, { function: name, running }: ActorCalls): string {
  const prefix = `${className(actor)}.`;
  const method = name?.startsWith(prefix) ? name.slice(prefix.length) : (name ?? "");
  return running > 1 ? `${method} and ${number(running - 1)} more` : method;
}

/** The failure that ended its process, or else one of its calls. */
export function failureOf(tables: Tables, { actor_id, failure_id }: Actor): Failure | undefined {
  return (
    tables.get("failures", failure_id) ??
    tables.get("failures", tables.get("failure_links", failure_id)?.entry_id) ??
    tables.where("failures", { actor_id })[0]
  );
}
