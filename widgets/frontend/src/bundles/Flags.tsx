import type { Group } from "../data/rows";
import { usePage } from "../ui/controls";
import { Icon } from "../ui/marks";
import { poolName } from "./layout";

/** Each group of a pool carries the pool's flags, and they are shown once. */
export function Flags({ groups, choose }: { groups: Group[]; choose(pool: string): void }) {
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
            <b>{pool}</b> {text}
          </span>
        </button>
      ))}
      {more}
    </div>
  );
}
