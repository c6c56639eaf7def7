/** The details of an actor or a placement group, for when no cell of the map can show them. */

import { living, livingActor } from "../../data/scene";
import { groupBy, type Tables } from "../../data/tables";
import type { Selection } from "../../data/types";
import type { Actor, PlacementGroup } from "../../generated/tables";
import { Copy, Facts } from "../../ui/controls";
import { amounts, libraryName, number } from "../../ui/format";
import { actorName, bundleSize, className, poolName } from "./layout";

/** Whether the selected actor or group has a cell or a pill. */
export function isOnMap(tables: Tables, { actor_ids, placement_group_id }: Selection): boolean {
  if (placement_group_id)
    return tables.where("bundles", { placement_group_id }).some((bundle) => bundle.node_id);
  const actor = livingActor(tables, actor_ids?.[0]);
  if (!actor?.node_id) return false;
  return actor.gpu_ids.length > 0 || actor.bundle_index !== null;
}

export function Holder({ tables, selection }: { tables: Tables; selection: Selection }) {
  const actor = livingActor(tables, selection.actor_ids?.[0]);
  const group = tables.get("placement_groups", selection.placement_group_id);
  if (!actor && !group) return <p class="mute small">Ray no longer lists this actor or group.</p>;
  return (
    <div class="panel" data-panel="holder">
      {actor ? (
        <ActorFacts tables={tables} actor={actor} />
      ) : (
        group && <GroupFacts tables={tables} group={group} />
      )}
    </div>
  );
}

function ActorFacts({ tables, actor }: { tables: Tables; actor: Actor }) {
  const { actor_id, node_id } = actor;
  const group = tables.get("placement_groups", actor.placement_group_id);
  const held = amounts(tables.where("actor_resources", { actor_id }));
  return (
    <>
      <h3 class="clip">{actor.name ?? actorName(actor)}</h3>
      <Facts
        rows={[
          ["Class", className(actor)],
          ["Role", actor.role !== className(actor) && actor.role],
          ["Managed by", libraryName(actor.managed_by)],
          ["Node", node_id ? (tables.get("nodes", node_id)?.name ?? node_id) : "not placed yet"],
          [node_id ? "Holds" : "Asks for", held || "no resources"],
          ["GPU ids", actor.gpu_ids.join(", ")],
          ["Group", group && poolName(group)],
          ["Job", actor.job_id],
          ["Process id", actor.pid],
        ]}
      />
      <Copy text={actor_id}>Copy actor id</Copy>
    </>
  );
}

function GroupFacts({ tables, group }: { tables: Tables; group: PlacementGroup }) {
  const { placement_group_id } = group;
  const bundles = tables.where("bundles", { placement_group_id });
  const sizes = groupBy(bundles, (b) =>
    amounts(bundleSize(tables, placement_group_id, b.bundle_index)),
  );
  const nodes = new Set(bundles.flatMap((b) => tables.get("nodes", b.node_id)?.name ?? []));
  const actors = living(tables.where("actors", { placement_group_id }));
  return (
    <>
      <h3 class="clip">{poolName(group)}</h3>
      <Facts
        rows={[
          ["Managed by", libraryName(group.managed_by)],
          ["Bundles", [...sizes].map(([size, alike]) => `${alike.length} × ${size}`).join(", ")],
          ["Strategy", group.strategy],
          ["Nodes", [...nodes].join(", ")],
          ["Actors", actors.length ? number(actors.length) : "none"],
          ["Job", group.job_id],
        ]}
      />
      <Copy text={placement_group_id}>Copy group id</Copy>
    </>
  );
}
