/** The map's legend of pools and roles. A click on one narrows the map to it. */

import { usePage } from "../../ui/controls";
import { number } from "../../ui/format";
import type { Pool } from "./layout";
import type { Filter } from "./search";

interface Props {
  pools: Pool[];
  filter: Filter | null;
  choose(filter: Filter | null): void;
}

export function PoolChips({ pools, filter, choose }: Props) {
  const [page, more] = usePage(pools, 12);
  const chosen = filter?.role === undefined ? filter?.pool : undefined;
  return (
    <div class="legend chips">
      {page.map(({ name, color, gpus }) => (
        <button
          key={name}
          type="button"
          class={`pool-${color}`}
          aria-pressed={name === chosen}
          title={`Show only ${name}`}
          onClick={() => choose(name === chosen ? null : { pool: name })}
        >
          <i class="swatch used" />
          <span class="clip">{name}</span>
          <span class="mute">{gpus ? number(gpus) : "no GPU"}</span>
        </button>
      ))}
      {more}
      {filter && (
        <button type="button" class="link small" onClick={() => choose(null)}>
          Show all
        </button>
      )}
    </div>
  );
}

export function RoleChips({ pools, filter, choose }: Props) {
  const [page, more] = usePage(
    pools.filter((pool) => pool.listsRoles),
    4,
  );
  if (!page.length) return null;
  return (
    <div class="legend roles" data-panel="roles">
      {page.map(({ name: pool, color, roles }) => (
        <div key={pool} class={`pool-${color}`}>
          <span class="clip">
            {roles.length > 1 ? "Roles" : "Role"} in {pool}:
          </span>
          {roles.map(({ name: role, label, actors }, i) => {
            const chosen = filter?.pool === pool && filter.role === role;
            return (
              <button
                key={role}
                type="button"
                aria-pressed={chosen}
                title={`Show only the role ${role} of this pool`}
                onClick={() => choose(chosen ? null : { pool, role })}
              >
                <i class={`role-key used ${i % 2 ? "second" : ""}`}>{label}</i>
                <span class="clip">{role}</span>
                <span class="mute">{actors ? number(actors) : "no actor yet"}</span>
              </button>
            );
          })}
        </div>
      ))}
      {more}
    </div>
  );
}
