import { isOfShownJob, type Scene } from "../../data/scene";
import { groupBy, most, sortBy } from "../../data/tables";
import type { PlacementGroup } from "../../generated/tables";
import { usePage } from "../../ui/controls";
import { amounts, duration, number } from "../../ui/format";
import { Message } from "../../ui/Message";
import { Old } from "../waiting/Old";
import { Reason } from "../waiting/reasons";
import { bundleSize, poolName } from "./layout";

/** The widest that a bundle is drawn, in GPUs. */
const MAX_WIDTH = 16;

export function Unplaced(scene: Scene) {
  const { tables, only } = scene;
  const ids = groupBy(
    tables.where("bundles", { node_id: null }),
    (bundle) => bundle.placement_group_id,
  );
  const shownIds = [...ids.keys()].filter((id) => !only.length || only.includes(id));
  const groups = shownIds
    .flatMap((id) => tables.get("placement_groups", id) ?? [])
    .filter((group) => isOfShownJob(scene, group.job_id));
  const [page, more] = usePage(
    sortBy(groups, (group) => group.created_time),
    6,
  );
  if (!groups.length) return null;
  return (
    <div data-panel="unplaced">
      <div class="row">
        <h3>Not placed</h3>
        <span class="right">
          <Old old={scene.old} />
        </span>
      </div>
      {page.map((group) => (
        <Waiting key={group.placement_group_id} {...scene} group={group} />
      ))}
      {more}
    </div>
  );
}

function Waiting({ tables, now, selection, select, group }: Scene & { group: PlacementGroup }) {
  const { placement_group_id } = group;
  const all = tables.where("bundles", { placement_group_id });
  const sizes = all
    .filter((b) => !b.node_id)
    .map((b) => bundleSize(tables, placement_group_id, b.bundle_index));
  const shapes = [...groupBy(sizes, amounts)].map(
    ([shape, alike]) => `${number(alike.length)} × ${shape}`,
  );
  const widths = sizes.map((size) =>
    Math.min(MAX_WIDTH, size.find((row) => row.resource === "GPU")?.amount ?? 0),
  );
  const shown = Math.max(1, Math.floor(MAX_WIDTH / most(widths, (gpus) => gpus, 1)));
  const chosen = selection.placement_group_id === placement_group_id && !selection.node_id;
  const wait = tables.get("waits", placement_group_id);
  return (
    <button
      type="button"
      class="unplaced"
      aria-pressed={chosen}
      onClick={() => select(chosen ? {} : { placement_group_id })}
    >
      <span class="row">
        <b class="clip">{poolName(group)}</b>
        <span class="right">{wait && <Reason wait={wait} />}</span>
      </span>
      <span class={`pips ${group.strategy === "STRICT_PACK" ? "hull" : ""}`}>
        {widths.slice(0, shown).map((gpus, i) => (
          <i
            key={i}
            class={gpus ? "wait" : "wait round"}
            style={{ width: `${12 * (gpus || 1)}px` }}
          />
        ))}
        {sizes.length > shown && <span class="mute small">+{number(sizes.length - shown)}</span>}
      </span>
      <span class="mute small">
        {(chosen ? shapes : shapes.slice(0, 3)).join(", ")}
        {!chosen && shapes.length > 3 && ", …"} · {group.strategy ?? "strategy unknown"}
        {sizes.length < all.length && ` · ${all.length - sizes.length} of ${all.length} placed`}
        {wait?.since != null && ` · waited ${duration(now - wait.since)}`}
      </span>
      <span class="small">
        <Message text={wait?.message} />
      </span>
    </button>
  );
}
