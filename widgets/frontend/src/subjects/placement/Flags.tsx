import type { PlacementGroup } from "../../generated/tables";
import { usePage } from "../../ui/controls";
import { Message } from "../../ui/Message";
import { Icon } from "../../ui/marks";
import { poolName } from "./layout";

/** Every group of a pool has the pool's warnings. Each warning is shown once. */
export function Flags({
  groups,
  choose,
}: {
  groups: PlacementGroup[];
  choose(pool: string): void;
}) {
  const flags = new Map(
    groups.flatMap((group) =>
      [group.scattered, group.doubled_up].flatMap((text) =>
        text ? [[`${poolName(group)} ${text}`, { pool: poolName(group), text }] as const] : [],
      ),
    ),
  );
  const [page, more] = usePage([...flags], 3);
  if (!flags.size) return null;
  return (
    <div data-panel="flags">
      {page.map(([key, { pool, text }]) => (
        <button
          key={key}
          type="button"
          class="flagged"
          title={`Show only ${pool}`}
          onClick={() => choose(pool)}
        >
          <span class="t-wait">
            <Icon name="warning" />
          </span>
          <span>
            <b>{pool}</b> <Message text={text} />
          </span>
        </button>
      ))}
      {more}
    </div>
  );
}
