/** The roles within each pool, and the short label that stands for a role in a cell. */

import { groupBy, sortBy, type Tables } from "../../data/tables";
import type { Actor } from "../../generated/tables";
import { capitalised } from "../../ui/format";

export interface Role {
  name: string;
  /** Empty if the pool has no other role. */
  label: string;
  actors: number;
}

/** A role's first letter. If roles share that, each adds a letter that differs, or else a number. */
function labelled(names: string[]): Map<string, string> {
  const letters = (name: string) => [...name.toLowerCase()];
  const labels = new Map<string, string>();
  for (const [first = "", alike] of groupBy(names, (name) => letters(name)[0])) {
    const at = (i: number) => alike.map((name) => letters(name)[i] ?? "");
    const longest = Math.max(...alike.map((name) => name.length));
    const places = Array.from({ length: longest }, (_, i) => at(i));
    const differing = places.find((place) => new Set(place).size === alike.length);
    alike.forEach((name, i) => {
      labels.set(name, capitalised(first) + (alike.length > 1 ? (differing?.[i] ?? i + 1) : ""));
    });
  }
  return labels;
}

/** By pool name. `declared` has the roles that a manager gave, which may have no actor yet. */
export function rolesOf(tables: Tables, declared: Map<string, string[]>): Map<string, Role[]> {
  const byPool = tables.derived("actors", "roles", (actors) =>
    groupBy(
      actors.filter((actor) => actor.role && actor.node_id),
      (actor: Actor) => actor.pool,
    ),
  );
  const roles = new Map<string, Role[]>();
  for (const pool of new Set([...byPool.keys(), ...declared.keys()])) {
    if (pool === null) continue;
    const members = groupBy(byPool.get(pool) ?? [], (actor) => actor.role ?? "");
    // An actor that was given no role has its class name as one. It may be filling a declared role.
    const given = declared.get(pool) ?? [];
    const unfilled = [...members.keys()].every((name) => given.includes(name)) ? given : [];
    const names = sortBy(new Set([...members.keys(), ...unfilled]), String);
    const labels = labelled(names.length > 1 ? names : []);
    roles.set(
      pool,
      names.map((name) => ({
        name,
        label: labels.get(name) ?? "",
        actors: members.get(name)?.length ?? 0,
      })),
    );
  }
  return roles;
}
