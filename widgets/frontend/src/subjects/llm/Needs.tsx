/** Two bars on one scale: the GPUs that a processor needs, and those that the cluster has. */

import type { LLMProcessor, Supply } from "../../generated/tables";
import { number, percent } from "../../ui/format";

/** Each replica or GPU has its own box, unless there are more than this. */
const BOXES = 48;

type Part = [mark: string, amount: number];

/** The processor's concurrency times `factor`, such as "2–8". */
export function span(
  { concurrency_min: low, concurrency_max: high }: LLMProcessor,
  factor: number,
) {
  if (low === null || high === null) return "?";
  return low === high ? number(low * factor) : `${number(low * factor)}–${number(high * factor)}`;
}

function boxes(parts: Part[], size: number, separately: boolean): Part[] {
  const drawn = parts.filter(([, amount]) => amount > 0);
  if (!separately) return drawn;
  return drawn.flatMap(([mark, amount]) =>
    Array.from({ length: Math.ceil(amount / size - 1e-6) }, (_, i): Part => {
      return [mark, Math.min(size, amount - i * size)];
    }),
  );
}

export function Needs({ row, supply }: { row: LLMProcessor; supply: Supply | null }) {
  const { gpus_per_replica: replicaGpus, replicas_placed: placed, replicas_waiting: waiting } = row;
  if (!supply || !replicaGpus)
    return <p class="mute">{replicaGpus === 0 ? "Needs no GPU." : "Unknown."}</p>;
  const [fewest, most] = [row.concurrency_min ?? 0, row.concurrency_max ?? 0];
  const available = supply.total + supply.incoming;
  const largest = supply.limit ?? available;
  // The scale leaves out a very high limit, which would make everything else too small to see.
  const scale = Math.max(
    replicaGpus * most,
    available,
    Math.min(largest, 2 * Math.max(replicaGpus * most, available)),
  );
  const running = Math.min(placed ?? 0, most);
  const needs: Part[] = [
    ["used", replicaGpus * running],
    ["wait", replicaGpus * (fewest - running)],
    ["wait optional", replicaGpus * (most - Math.max(fewest, running))],
  ];
  const has: Part[] = [
    ["used", supply.used],
    ["idle", supply.reserved_idle],
    ["free", supply.free],
    ["wait", supply.incoming],
    ["room", Math.min(largest, scale) - available],
  ];
  const short = supply.limit === null ? 0 : replicaGpus * fewest - supply.limit;
  const facts = [
    `${number(supply.used)} used`,
    supply.reserved_idle && `${number(supply.reserved_idle)} reserved`,
    `${number(supply.free)} free`,
    supply.incoming && `${number(supply.incoming)} incoming`,
    `limit ${supply.limit === null ? "unknown" : number(supply.limit)}`,
  ];
  const box = ([mark, amount]: Part, i: number, text?: string) => (
    <span key={i} style={{ width: percent(amount / scale) }}>
      <i class={mark}>{amount / scale > 0.04 && text}</i>
    </span>
  );
  return (
    <div class="needs small">
      <span class="mute">Needs</span>
      <div class="boxes">
        {boxes(needs, replicaGpus, most <= BOXES).map((part, i) => box(part, i, number(part[1])))}
      </div>
      <b>{span(row, replicaGpus)}</b>
      <span class="mute">Has</span>
      <div class="boxes">
        {boxes(has, 1, scale <= BOXES).map((part, i) => box(part, i))}
        {short > 0 &&
          box(["short", short], -1, short / scale > 0.2 ? `${number(short)} short` : "")}
      </div>
      <b>{number(supply.total)}</b>
      <p class="mute">{facts.filter(Boolean).join(" · ")}</p>
      {placed !== null && (
        <p>
          {placed} of {fewest < most && "up to "}
          {most} replicas placed{waiting ? `, ${waiting} waiting` : ""}
        </p>
      )}
    </div>
  );
}
