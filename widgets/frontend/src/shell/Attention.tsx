/** One line of what is wrong, the worst first. Each item leads to its view. */

import { poolName } from "../bundles/layout";
import type { Selection } from "../data/rows";
import type { Scene } from "../data/scene";
import { count, duration, number } from "../ui/format";
import { Icon, type IconName } from "../ui/marks";
import { isHeldUp, isHopeless, waitName } from "../waiting/reasons";
import { waitsOf } from "../waiting/Waiting";

const SHOWN = 4;
/** In seconds. */
const [LONG_WAIT, LONG_IDLE, RECENT] = [60, 300, 600];

type Item = [icon: IconName, tone: string, who: string, what: string, tab: string, Selection];

function itemsOf({ tables, now }: Scene): Item[] {
  const waits = waitsOf(tables);
  const failing = tables
    .all("node_types")
    .filter(({ node_type }) =>
      tables
        .where("instances", { node_type, state: "failed" })
        .some((one) => now - one.since < RECENT),
    );
  const idle = tables
    .all("idles")
    .filter(
      ({ reason, since, amounts, job_id }) =>
        reason === "possibly_leaked" || (job_id && amounts.GPU && now - (since ?? now) > LONG_IDLE),
    );
  const flagged = tables
    .all("placement_groups")
    .filter((group) => group.scattered || group.doubled_up);
  const of = (placement_group_id: string | null) =>
    placement_group_id ? { placement_group_id } : {};
  return [
    ...waits
      .filter(isHopeless)
      .map(
        (x): Item => [
          "never",
          "fail",
          waitName(x),
          "can never fit",
          "Waiting",
          of(x.placement_group_id),
        ],
      ),
    ...failing.map(
      ({ node_type, failed_launches: n }): Item => [
        "cross",
        "fail",
        node_type ?? "a node",
        `failed to launch ${n === 1 ? "once" : `${number(n)} times`}`,
        "Nodes",
        { node_type },
      ],
    ),
    ...waits
      .filter((x) => isHeldUp(x) && !isHopeless(x) && now - (x.since ?? now) > LONG_WAIT)
      .map(
        (x): Item => [
          "clock",
          "wait",
          waitName(x),
          `waiting for ${duration(now - (x.since ?? now))}`,
          "Waiting",
          of(x.placement_group_id),
        ],
      ),
    ...idle.map(
      ({ name, amounts }): Item => [
        "pause",
        "used",
        name ?? "",
        amounts.GPU ? `holds ${count(amounts.GPU, "idle GPU")}` : "is possibly leaked",
        "Waiting",
        {},
      ],
    ),
    ...flagged.map(
      (group): Item => [
        "warning",
        "wait",
        poolName(group),
        group.scattered ? "is scattered" : "doubles up GPUs",
        "Bundles",
        {},
      ],
    ),
  ];
}

export function Attention(scene: Scene) {
  const items = [...new Map(itemsOf(scene).map((item) => [`${item[2]} ${item[3]}`, item]))];
  if (!items.length) return null;
  return (
    <div class="attention" data-panel="attention">
      <b class="mute small">Needs attention</b>
      {items.slice(0, SHOWN).map(([key, [icon, tone, who, what, tab, selection]]) => (
        <button
          key={key}
          type="button"
          class="row"
          onClick={() => {
            scene.select(selection);
            scene.open?.(tab);
          }}
        >
          <span class={`t-${tone} nowrap`}>
            <Icon name={icon} />
          </span>
          <b class="clip">{who}</b>
          <span class="nowrap">{what}</span>
        </button>
      ))}
      {items.length > SHOWN && (
        <span class="mute small">and {number(items.length - SHOWN)} more</span>
      )}
    </div>
  );
}
