/** Filters the actors and groups them by job and class, or by sweep or deployment, in a few passes. */

import { jobTitle } from "../../data/scene";
import { groupBy, sortBy, type Tables } from "../../data/tables";
import type { Actor } from "../../generated/tables";
import { deploymentOf, groupTitle, hasFailed } from "./status";

export const STATE_FILTERS = ["All", "Busy", "Pending", "Restarted", "Dead"] as const;
export type StateFilter = (typeof STATE_FILTERS)[number];

export interface Counts {
  alive: number;
  pending: number;
  restarting: number;
  dead: number;
  failed: number;
  /** The actors that have been restarted, and how often in all. */
  restarted: number;
  restarts: number;
  /** Of the living actors that are measured. */
  memory: number;
  measured: number;
}

export interface Group extends Counts {
  key: string;
  first: Actor;
  actors: Actor[];
}

export function countsOf(actors: readonly Actor[]): Counts {
  const n = { alive: 0, pending: 0, restarting: 0, dead: 0, failed: 0 };
  let [restarted, restarts, memory, measured] = [0, 0, 0, 0];
  for (const actor of actors) {
    if (actor.state === "ALIVE") n.alive++;
    else if (actor.state === "RESTARTING") n.restarting++;
    else if (actor.state === "DEAD") n.dead++;
    else n.pending++;
    if (actor.state === "DEAD" && hasFailed(actor)) n.failed++;
    if (actor.num_restarts) restarted++;
    if (actor.memory_used !== null) measured++;
    restarts += actor.num_restarts ?? 0;
    memory += actor.memory_used ?? 0;
  }
  return { ...n, restarted, restarts, memory, measured };
}

export function stateTest(tables: Tables, filter: StateFilter): (actor: Actor) => boolean {
  if (filter === "Busy") return (actor) => tables.get("actor_calls", actor.actor_id) !== undefined;
  if (filter === "Restarted") return (actor) => Boolean(actor.num_restarts);
  if (filter === "Dead") return (actor) => actor.state === "DEAD";
  if (filter === "All") return () => true;
  return (actor) => actor.state !== "ALIVE" && actor.state !== "DEAD";
}

/** Each word has to be in the actor's class, name, node or job, or begin its id, or be its pid. */
export function searchTest(tables: Tables, search: string): (actor: Actor) => boolean {
  const tests = search
    .toLowerCase()
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => {
      const has = (text: string | null) => text?.toLowerCase().includes(word) === true;
      const hasClass = remembered(has);
      const hasNode = remembered((id) => has(tables.get("nodes", id)?.name ?? null));
      const hasJob = remembered((id) => id !== null && has(jobTitle(tables, id)));
      return (actor: Actor) =>
        hasClass(actor.class_name) ||
        hasClass(actor.trainable) ||
        hasNode(actor.node_id) ||
        hasJob(actor.job_id) ||
        has(actor.name) ||
        (word.length >= 4 && actor.actor_id.startsWith(word)) ||
        actor.pid === Number(word);
    });
  return (actor) => tests.every((test) => test(actor));
}

function remembered(test: (key: string | null) => boolean): (key: string | null) => boolean {
  const known = new Map<string | null, boolean>();
  return (key) => known.get(key) ?? (known.set(key, test(key)).get(key) as boolean);
}

/** What the actors of one job have in common that share a group. */
function kindOf({ class_name, trainable, replica_of }: Actor): string {
  if (replica_of.length) return JSON.stringify(replica_of);
  return trainable === null ? class_name : `trial ${trainable}`;
}

export function groupKey(actor: Actor): string {
  return `${actor.job_id} ${kindOf(actor)}`;
}

/** The same for all replicas of one Serve application. It is null for any other actor. */
export function applicationKey({ job_id, replica_of }: Actor): string | null {
  return replica_of.length ? `application ${job_id} ${replica_of[0]}` : null;
}

/**
 * Groups in trouble come first, and those that have ended normally last. The deployments of one
 * application stay together.
 */
export function groupsOf(tables: Tables, actors: readonly Actor[]): Group[] {
  const byJob = new Map<string | null, Map<string, Actor[]>>();
  for (const actor of actors) {
    const classes = byJob.get(actor.job_id) ?? new Map<string, Actor[]>();
    const kind = kindOf(actor);
    const alike = classes.get(kind);
    if (alike) alike.push(actor);
    else byJob.set(actor.job_id, classes.set(kind, [actor]));
  }
  const groups = [...byJob.values()]
    .flatMap((classes) => [...classes.values()])
    .map((alike): Group => {
      const first = alike[0] as Actor;
      return { ...countsOf(alike), key: groupKey(first), first, actors: alike };
    });
  const ordered = sortBy(
    groups,
    (group) => group.first.is_internal,
    (group) => !deploymentOf(tables, group.first)?.is_down,
    (group) => group.dead === group.actors.length,
    (group) => !(group.restarts || group.restarting || group.failed),
    (group) => groupTitle(group.first),
    (group) => group.first.job_id,
  );
  return [...groupBy(ordered, (group) => applicationKey(group.first) ?? group.key).values()].flat();
}

function urgency(actor: Actor): number {
  if (actor.state === "DEAD") return hasFailed(actor) ? 2 : 5;
  if (actor.state === "RESTARTING") return 0;
  return actor.num_restarts ? 1 : actor.state === "ALIVE" ? 4 : 3;
}

const byName = new Intl.Collator("en", { numeric: true }).compare;

function compare(a: Actor, b: Actor): number {
  return (
    urgency(a) - urgency(b) ||
    (b.end_time ?? 0) - (a.end_time ?? 0) ||
    (a.world_rank ?? 0) - (b.world_rank ?? 0) ||
    (a.name === b.name ? 0 : a.name && b.name ? byName(a.name, b.name) : a.name ? -1 : 1) ||
    (a.actor_id < b.actor_id ? -1 : 1)
  );
}

/** The first `limit` actors in the order shown. Sorting all would be slow in a large group. */
export function firstOf(actors: readonly Actor[], limit: number): Actor[] {
  let [kept, last] = [[] as Actor[], undefined as Actor | undefined];
  for (const actor of actors) {
    if (last && compare(actor, last) > 0) continue;
    if (kept.push(actor) < 2 * limit) continue;
    kept = kept.sort(compare).slice(0, limit);
    last = kept.at(-1);
  }
  return kept.sort(compare).slice(0, limit);
}
