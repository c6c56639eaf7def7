/** Marks the map by job: it fades the work of other jobs, and can colour each job. */

import { isOfShownJob, jobTitle, type Scene } from "../../data/scene";
import { groupBy, sum, type Tables } from "../../data/tables";
import { assignColors, type Card, type Layout, type Piece, type Pool, type Slot } from "./layout";

const UNKNOWN_JOB = "job unknown";

/** Ray gives only the sum of a node's tasks. They have a job if one job's tasks add up to it. */
function jobOfTasks(tables: Tables, { node, gpus, floating }: Card): string | null {
  const pieces = [...gpus, ...floating].flatMap((slot) => slot.pieces);
  const held = sum(pieces, ({ kind, group, amount }) => (kind === "task" && !group ? amount : 0));
  if (!held) return null;
  const tasks = tables
    .where("tasks", { status: "running", node_id: node.node_id })
    .filter((task) => task.resources.GPU && !task.actor_id && !task.placement_group_id);
  const jobs = [...groupBy(tasks, (task) => task.job_id).keys()];
  const addsUp = Math.abs(sum(tasks, (task) => task.resources.GPU ?? 0) - held) < 1e-3;
  return addsUp && jobs.length === 1 ? (jobs[0] ?? null) : null;
}

/** With `colors`, each job takes the place of a pool. They are kept between calls. */
export function markedByJob(
  layout: Layout,
  scene: Pick<Scene, "tables" | "jobs">,
  colors: Map<string, number> | null,
): Layout {
  if (!scene.jobs && !colors) return layout;
  const { tables } = scene;
  const [byJob, shown] = [new Map<string | null, Pool>(), new Set<Pool>()];
  const poolOf = (jobId: string | null): Pool => {
    const name = jobId === null ? UNKNOWN_JOB : jobTitle(tables, jobId);
    const pool = byJob.get(jobId) ?? { name, color: 0, gpus: 0, roles: [], listsRoles: false };
    byJob.set(jobId, pool);
    return pool;
  };
  const cards = layout.cards.map((card) => {
    const tasksJob = jobOfTasks(tables, card);
    const mark = (piece: Piece): Piece => {
      const owner = piece.holder ?? tables.get("placement_groups", piece.group);
      const jobId = owner ? owner.job_id : piece.kind === "task" ? tasksJob : null;
      const [pool, faded] = [colors ? poolOf(jobId) : piece.pool, !isOfShownJob(scene, jobId)];
      if (colors && !piece.pill) pool.gpus += piece.amount;
      if (!faded) shown.add(pool);
      return { ...piece, pool, faded };
    };
    const marked = (slots: Slot[]) => slots.map((x) => ({ ...x, pieces: x.pieces.map(mark) }));
    const { node, gpus, floating, pills } = card;
    return { node, gpus: marked(gpus), floating: marked(floating), pills: marked(pills) };
  });
  if (colors) {
    assignColors(colors, new Set([...byJob.keys()].flatMap((jobId) => jobId ?? [])));
    for (const [jobId, pool] of byJob) pool.color = colors.get(jobId ?? "") ?? 0;
  }
  const pools = colors ? [...byJob.values()] : layout.pools;
  return { ...layout, cards, pools: pools.filter((pool) => shown.has(pool)) };
}
