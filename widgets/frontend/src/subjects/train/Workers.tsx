import { useState } from "preact/hooks";
import type { Scene } from "../../data/scene";
import { sortBy, sum } from "../../data/tables";
import type { TrainAttempt, TrainGpu, TrainRun, TrainWorker } from "../../generated/tables";
import { Facts, Path, Segmented, usePage } from "../../ui/controls";
import { amounts, bytes } from "../../ui/format";
import { Gauge, Tag } from "../../ui/marks";
import { attemptsOf, nodeOf } from "./status";

type Props = Scene & { run: TrainRun; attempt: TrainAttempt };

const STATES = new Map<string | null, string>([
  ["ALIVE", "Running"],
  ["DEAD", "Stopped"],
  [null, "unknown"],
]);

/** Ray Train's own error quotes each rank that failed, under a heading such as `[Rank 0]`. */
function failedRanks(attempt: TrainAttempt): number[] {
  return [...(attempt.detail ?? "").matchAll(/^\[Ranks? ([\d, ]+)/gm)].flatMap((match) =>
    (match[1]?.match(/\d+/g) ?? []).map(Number),
  );
}

function AttemptPicker({ tables, run, attempt, select }: Props) {
  const numbers = attemptsOf(tables, run).map((one) => one.attempt);
  // The first, the last, and those around the open one.
  const near = numbers.filter(
    (n) => n === 1 || n === numbers.length || Math.abs(n - attempt.attempt) <= 2,
  );
  return (
    <>
      <span class="right mute small">Attempt</span>
      <Segmented
        label="Attempt"
        options={near}
        value={attempt.attempt}
        choose={(n) => select({ run_id: run.run_id, attempt: n })}
      />
    </>
  );
}

function Memory({ gpus }: { gpus: TrainGpu[] }) {
  const known =
    gpus.length > 0 && gpus.every((gpu) => gpu.memory_used !== null && gpu.memory_total);
  const [used, total] = [
    sum(gpus, (g) => g.memory_used ?? 0),
    sum(gpus, (g) => g.memory_total ?? 0),
  ];
  return <Gauge share={known ? used / total : null} text={bytes(used)} />;
}

function processUse({ cpu_percent, memory_used, status }: TrainWorker): string {
  if (cpu_percent === null || memory_used === null) return status === "ALIVE" ? "unknown" : "–";
  return `${Math.round(cpu_percent)}% · ${bytes(memory_used)}`;
}

function WorkerFacts({ worker, gpus }: { worker: TrainWorker; gpus: TrainGpu[] }) {
  const size = Object.entries(worker.resources ?? {}).map(([resource, amount]) => ({
    resource,
    amount,
  }));
  const describe = ({
    name,
    utilization: load,
    memory_used: used,
    memory_total: total,
  }: TrainGpu) =>
    [
      name,
      load === null ? "load unknown" : `${Math.round(load)}% load`,
      used !== null && total ? `${bytes(used)} of ${bytes(total)}` : "memory unknown",
      worker.status === "DEAD" && "last reading",
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <div class="panel" data-panel="worker">
      <Facts
        rows={[
          [
            "Ranks",
            `world ${worker.world_rank} · local ${worker.local_rank} · node ${worker.node_rank}`,
          ],
          ["Resources", amounts(size) || "unknown"],
          ["CPU, memory", worker.status === "ALIVE" && processUse(worker)],
          ...gpus.map((gpu): [string, string] => [`GPU ${gpu.device_index}`, describe(gpu)]),
          ["GPU use", !gpus.length && worker.gpu_ids?.length && "Ray reports none"],
          ["Log", <Path key="log" text={worker.log_path} />],
        ]}
      />
    </div>
  );
}

export function Workers(props: Props) {
  const { tables, attempt } = props;
  const [open, setOpen] = useState<number | null>(null);
  const failed = new Set(failedRanks(attempt));
  const key = { run_id: attempt.run_id, attempt: attempt.attempt };
  const all = tables.where("train_workers", key);
  const measured = tables.where("train_gpus", key).length > 0;
  // In a large group, the rank that failed has to be on the first page.
  const [workers, more] = usePage(
    sortBy(
      all,
      (w) => all.length > 16 && !failed.has(w.world_rank),
      (w) => w.world_rank,
    ),
    16,
  );
  const rows = (w: TrainWorker) => {
    const { world_rank } = w;
    const gpus = sortBy(tables.where("train_gpus", { ...key, world_rank }), (g) => g.device_index);
    const lost = attempt.lost_node_ids.includes(w.node_id ?? "");
    const toggle = () => setOpen(open === world_rank ? null : world_rank);
    return [
      <tr key={world_rank} class={lost || failed.has(world_rank) ? "failed" : ""} onClick={toggle}>
        <td>
          <button
            type="button"
            class="opener"
            aria-expanded={open === world_rank}
            aria-label={`Rank ${world_rank}`}
          >
            <b>{world_rank}</b>
          </button>
        </td>
        <td class="clip">{nodeOf(tables, w)}</td>
        <td>{w.gpu_ids ? w.gpu_ids.join(", ") || "none" : "?"}</td>
        <td class="mute">{w.pid}</td>
        <td class="not-tiny mute">{measured ? <Memory gpus={gpus} /> : processUse(w)}</td>
        <td class="mute">
          {lost || failed.has(world_rank) ? (
            <Tag icon="cross" tone="fail">
              {lost ? "Node lost" : "Failed"}
            </Tag>
          ) : (
            (STATES.get(w.status) ?? w.status)
          )}
        </td>
      </tr>,
      open === world_rank && (
        <tr key="facts">
          <td colSpan={6} class="opened">
            <WorkerFacts worker={w} gpus={gpus} />
          </td>
        </tr>
      ),
    ];
  };
  return (
    <div class="column">
      <div class="row">
        <h3>Workers</h3>
        <AttemptPicker {...props} />
      </div>
      {!all.length ? (
        <p class="mute">
          {attempt.status === "PENDING"
            ? "Train assigns ranks once all workers have started."
            : "No worker was given a rank, or Ray does not report the ranks."}
        </p>
      ) : (
        <table class="workers">
          <thead>
            <tr>
              {["Rank", "Node", "GPU", "PID"].map((title) => (
                <th key={title}>{title}</th>
              ))}
              <th class="not-tiny">
                {!measured ? "CPU, memory" : attempt.end_time ? "Last GPU memory" : "GPU memory"}
              </th>
              <th>Status</th>
            </tr>
          </thead>
          <tbody>{workers.flatMap(rows)}</tbody>
        </table>
      )}
      {more}
    </div>
  );
}
