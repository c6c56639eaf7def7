/** Two nodes with two GPUs each, and a head with one bundle that has no GPU. */

import type { Actor, GpuCell, Share } from "../src/generated/tables";
import type { Rows } from "./support";

function actor(actor_id: string, columns: Partial<Actor>): Partial<Actor> {
  const unknown = { name: null, role: null, pool: null, world_rank: null, bundle_index: null };
  const fixed = { class_name: "main.<locals>.Worker", state: "ALIVE", placement_group_id: null };
  return { actor_id, ...unknown, ...fixed, ...columns };
}

function gpu(node_id: string, index: number, ...parts: Partial<Share>[]): GpuCell {
  const whole = { kind: "actor", amount: 1, group: null, bundle: null, actor: null };
  const shares = parts.map((part) => ({ ...whole, ...part }));
  return { node_id, position: index, index, floating: false, unsure: false, shares };
}

const inPolicy = { pool: "policy", placement_group_id: "policy-id", node_id: "n2" };

export const CLUSTER: Rows = {
  nodes: [
    { node_id: "n20", name: "a10-20", state: "ALIVE" },
    { node_id: "n2", name: "a10-2", state: "ALIVE" },
    { node_id: "n0", name: "head", state: "ALIVE" },
    { node_id: "n3", name: "cpu-1", state: "ALIVE" },
    { node_id: "n4", name: "cpu-2", state: "DEAD" },
  ],
  placement_groups: [
    { placement_group_id: "policy-id", pool: "policy", name: "pg", created_time: 1 },
    { placement_group_id: "0123456789", pool: null, name: null, created_time: 2 },
  ],
  bundles: [
    { placement_group_id: "policy-id", bundle_index: 0, node_id: "n2", pool_rank: 0 },
    { placement_group_id: "policy-id", bundle_index: 2, node_id: "n2", pool_rank: 1 },
    { placement_group_id: "0123456789", bundle_index: 0, node_id: "n0", pool_rank: null },
  ],
  bundle_resources: [
    { placement_group_id: "policy-id", bundle_index: 0, resource: "GPU", total: 1 },
    { placement_group_id: "policy-id", bundle_index: 2, resource: "GPU", total: 1 },
    { placement_group_id: "0123456789", bundle_index: 0, resource: "CPU", total: 1 },
  ],
  actors: [
    actor("rollout", { ...inPolicy, bundle_index: 0, role: "rollout", world_rank: 0, pid: 47 }),
    actor("reward", { ...inPolicy, bundle_index: 0, role: "reward", world_rank: 0 }),
    actor("embedder", { name: "embedder", node_id: "n20" }),
    actor("env", { placement_group_id: "0123456789", bundle_index: 0, node_id: "n0" }),
  ],
  gpu_cells: [
    gpu("n2", 1, { kind: "idle", group: "policy-id", bundle: 2 }),
    gpu(
      "n2",
      0,
      { amount: 0.5, group: "policy-id", bundle: 0, actor: "rollout" },
      { amount: 0.5, group: "policy-id", bundle: 0, actor: "reward" },
    ),
    gpu("n20", 0, { amount: 0.25, actor: "embedder" }),
    gpu("n20", 1),
  ],
};
