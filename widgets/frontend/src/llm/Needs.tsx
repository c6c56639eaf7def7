/** Two bars on one scale: the GPUs that a processor needs, and those that the cluster has. */

import type { Processor, Supply } from "../data/rows";
import { number, percent } from "../ui/format";

/** Up to this many, each replica or GPU has a box of its own. */
const BOXES = 48;

type Part = [mark: string, amount: number];

/** The processor's concurrency times `factor`, such as "2–8". */
export function span({ concurrency_min: low, concurrency_max: high }: Processor, factor: number) {
  if (low === null || high === null) return "?";
  return low === high ? number(low * factor) : `${number(low * factor)}–${number(high * factor)}`;
}

function boxes(parts: Part[], size: number, apart: boolean): Part[] {
  const drawn = parts.filter(([, amount]) => amount > 0);
  if (!apart) return drawn;
  return drawn.flatMap(([mark, amount]) =>
    Array.from({ length: Math.ceil(amount / size - 1e-6) }, (_, i): Part => {
      return [mark, Math.min(size, amount - i * size)];
    }),
  );
}

export function Needs({ row, supply }: { row: Processor; supply: Supply | null }) {
  const { gpus_per_replica: each, replicas_placed: placed, replicas_waiting: waiting } = row;
  if (!supply || !each) return <p class="mute">{each === 0 ? "Needs no GPU." : "Unknown."}</p>;
  const [fewest, most] = [row.concurrency_min ?? 0, row.concurrency_max ?? 0];
  const there = supply.total + supply.incoming;
  const reach = supply.limit ?? there;
  // A far limit would shrink all else to nothing.
  const scale = Math.max(each * most, there, Math.min(reach, 2 * Math.max(each * most, there)));
  const running = Math.min(placed ?? 0, most);
  const needs: Part[] = [
    ["used", each * running],
    ["wait", each * (fewest - running)],
    ["wait optional", each * (most - Math.max(fewest, running))],
  ];
  const has: Part[] = [
    ["used", supply.used],
    ["idle", supply.reserved_idle],
    ["free", supply.free],
    ["wait", supply.incoming],
    ["room", Math.min(reach, scale) - there],
  ];
  const short = supply.limit === null ? 0 : each * fewest - supply.limit;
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
        {boxes(needs, each, most <= BOXES).map((part, i) => box(part, i, number(part[1])))}
      </div>
      <b>{span(row, each)}</b>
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
