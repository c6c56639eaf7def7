import type { ComponentChildren } from "preact";
import type { Scene } from "../../data/scene";
import { sortBy, sum, type Tables } from "../../data/tables";
import { SHORT_ID_CHARS } from "../../generated/constants";
import type { Actor } from "../../generated/tables";
import { Copy, Facts, useFew, useReveal, Words } from "../../ui/controls";
import { amounts, bytes, number } from "../../ui/format";
import { Gauge } from "../../ui/marks";
import { slotName } from "./Cards";
import {
  actorName,
  bundleActors,
  bundleSize,
  className,
  roomOf,
  type Slot,
  selectionOf,
} from "./layout";

type Fact = [string, ComponentChildren];

function ActorLine({ tables, actor }: { tables: Tables; actor: Actor }) {
  const held = tables.where("actor_resources", { actor_id: actor.actor_id });
  const aliases = [actor.name, className(actor)].filter((x) => x && x !== actorName(actor));
  const facts = [
    actor.role !== null && actor.role !== className(actor) && `role ${actor.role}`,
    actor.world_rank !== null &&
      `rank ${actor.world_rank}${actor.rank_source ? `, ${actor.rank_source}` : ""}`,
    actor.bundle_index !== null && `bundle\u00a0${actor.bundle_index}`,
    actor.gpu_ids.length > 0 && `GPU ${actor.gpu_ids.join(", ")}`,
    actor.pid !== null && `pid\u00a0${actor.pid}`,
  ];
  return (
    <div class="actor">
      <b>{actorName(actor)}</b>{" "}
      <span class="mute">
        <Words>{aliases.join(" · ")}</Words>
      </span>
      <div class="mute">{amounts(held) || "holds no resources"}</div>
      {actor.borrows_device && (
        <div class="mute">
          uses {actor.visible_device ? `device ${actor.visible_device}` : "its bundle's device"}{" "}
          without holding it
        </div>
      )}
      <div class="mute">{facts.filter(Boolean).join(" · ")}</div>
    </div>
  );
}

export function Detail({ tables, selection, slot }: Scene & { slot: Slot }) {
  const { pieces, node, index } = slot;
  const actors = new Set(pieces.flatMap((piece) => piece.holder ?? []));
  const facts: Fact[] = [];
  const named = new Set<string>();
  for (const { group: id, bundle, rank } of new Map(
    pieces.map((p) => [`${p.group} ${p.bundle}`, p]),
  ).values()) {
    const group = tables.get("placement_groups", id);
    if (!group || !id || bundle === null) continue;
    const traits = [
      group.name ?? id.slice(0, SHORT_ID_CHARS),
      group.strategy,
      group.is_detached && "detached",
    ];
    if (!named.has(id))
      facts.push(["Made by", group.framework], ["Group", traits.filter(Boolean).join(" · ")]);
    named.add(id);
    facts.push([`Bundle ${bundle}`, amounts(bundleSize(tables, id, bundle))]);
    const members = bundleActors(tables, id, bundle);
    facts.push(["Rank", !members.length && rank !== null && `${rank}, inferred from the order`]);
    for (const actor of members) actors.add(actor);
  }
  const [listed, more] = useFew(
    sortBy(actors, (actor) => !selection.actor_ids?.includes(actor.actor_id)),
    12,
  );
  // Only a link from another tab or a selection from Python lacks the node.
  const ref = useReveal<HTMLDivElement>(!selection.node_id);
  const lines = listed.map((actor) => (
    <ActorLine key={actor.actor_id} tables={tables} actor={actor} />
  ));
  facts.push(["Actors", lines.length ? lines : "none"], [" ", more]);
  const share = (kind: string) => sum(pieces, (piece) => (piece.kind === kind ? piece.amount : 0));
  if (slot.cell === undefined)
    facts.push(["Tasks", share("task") > 0 && "hold part of this bundle"]);
  else {
    const room = roomOf(slot);
    const gpu = tables
      .where("devices", { node_id: node.node_id, kind: "GPU" })
      .find((d) => d.device_index === index);
    const [used, total] = [gpu?.memory_used ?? null, gpu?.memory_total];
    facts.push(
      ["Tasks", share("task") > 0 && `${number(share("task"))} GPU`],
      ["Idle", share("idle") > 0 && `${number(share("idle"))} GPU, reserved`],
      [
        slot.unsure ? "May be free" : "Free",
        !slot.floating && room > 1e-3 && `${number(room)} GPU`,
      ],
      ["GPU", gpu?.name],
      [
        "GPU load",
        <Gauge key="load" share={gpu?.utilization == null ? null : gpu.utilization / 100} />,
      ],
      [
        "GPU memory",
        used !== null && total && <Gauge key="memory" share={used / total} text={bytes(used)} />,
      ],
    );
  }
  const pool = pieces[0]?.pool;
  const { _cell, ...ids } = selectionOf(slot);
  return (
    <div ref={ref} class="panel" data-panel="detail">
      <div class={`row pool-${pool?.color}`}>
        <i class={`swatch ${pool ? "used" : "free"}`} />
        <h3 class="clip">
          {[...new Set(pieces.map((piece) => piece.pool.name))].join(", ") ||
            (slot.unsure ? "May be free" : "Free")}
        </h3>
        <span class="right mute small clip">
          {node.name} · {slotName(slot)}
        </span>
      </div>
      <Facts rows={facts} />
      <Copy text={JSON.stringify(ids)}>Copy ids</Copy>
    </div>
  );
}
