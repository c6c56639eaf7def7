/** A card for each operator, with the blocks that wait in front of it. */

import type { Scene } from "../../data/scene";
import { most } from "../../data/tables";
import type { Dataset, Operator } from "../../generated/tables";
import { Facts, usePage, Words } from "../../ui/controls";
import { amounts, count, number } from "../../ui/format";
import { Bar, type IconName, Tag } from "../../ui/marks";
import { operatorsOf, shareDone, speedText } from "./datasets";

const STATUSES = new Map<string | null, [IconName, tone: string, text: string]>([
  ["bottleneck", ["warning", "ink", "Bottleneck"]],
  ["held_back", ["pause", "wait", "Held back"]],
  ["starting", ["clock", "wait", "Starting its actors"]],
  ["waiting", ["clock", "mute", "Waiting for input"]],
  ["running", ["play", "used", "Running"]],
  ["completed", ["check", "mute", "Completed"]],
  ["stopped", ["stop", "mute", "Stopped"]],
]);
/** By Ray's name for the policy. */
const POLICIES = new Map<string | null, string>([
  ["ResourceBudget", "It has used its share of CPUs, GPUs or memory"],
  ["DownstreamCapacity", "The next operator cannot take more"],
]);
/** The most boxes in the pile of a queue. */
const BOXES = 25;

export function ProgressBar({ share, isRunning }: { share: number | null; isRunning: boolean }) {
  const done = isRunning ? "used" : "gone";
  return (
    <Bar
      parts={
        share === null
          ? []
          : [
              [done, share],
              ["free", 1 - share],
            ]
      }
    />
  );
}

export function Stages({ tables, dataset }: Scene & { dataset: Dataset }) {
  const operators = operatorsOf(tables, dataset);
  const [page, more] = usePage(operators, 16);
  const longest = most(operators, (one) => (one.is_source ? 0 : (one.queued_blocks ?? 0)));
  return (
    <>
      <ol class="stages" aria-label="Operators">
        {page.map((operator) => (
          <li key={operator.operator_index} class={operator.is_source ? "first" : ""}>
            {!operator.is_source && (
              <Queue blocks={operator.queued_blocks} perBox={Math.ceil(longest / BOXES)} />
            )}
            <Card operator={operator} isRunning={dataset.state === "RUNNING"} />
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}

function Queue({ blocks, perBox }: { blocks: number | null; perBox: number }) {
  const boxes = blocks ? Math.ceil(blocks / perBox) : 0;
  return (
    <div class="queue small">
      <div class="pile">
        {Array.from({ length: boxes }, (_, i) => (
          <i key={i} class="wait" />
        ))}
      </div>
      <i class="arrow" />
      <span>
        {blocks ? <b>{number(blocks)}</b> : null}
        {blocks ? <span class="mute"> {blocks === 1 ? "block" : "blocks"} queued</span> : null}
      </span>
    </div>
  );
}

function workersText({ kind, num_actors, pending_actors, running_tasks }: Operator) {
  if (running_tasks === null || num_actors === null) return null;
  if (kind !== "actors") return count(running_tasks, "task");
  return count(num_actors, "actor") + (pending_actors ? `, ${pending_actors} starting` : "");
}

function Card({ operator, isRunning }: { operator: Operator; isRunning: boolean }) {
  const { title, name, status, rows, blocks_done, blocks_total, rows_per_second } = operator;
  const [icon, tone, text] = STATUSES.get(status) ?? ["info", "mute", "Progress unknown"];
  const [amount, noun] = operator.is_write ? [blocks_done, "block"] : [rows, "row"];
  const total =
    blocks_total === null || status === "completed" ? "" : ` of ${number(blocks_total)}`;
  const each = Object.entries(operator.resources ?? {}).map(([resource, amount]) => ({
    resource,
    amount,
  }));
  return (
    <div class={`stage ${status === "bottleneck" ? "bottleneck" : ""}`} data-operator={title}>
      <div class="names" title={name}>
        <h3>
          <Words>{title}</Words>
        </h3>
        {title !== name && <div class="mute small clip">{name}</div>}
      </div>
      <p class="mute small">
        <b class="amount">{amount === null ? "?" : number(amount)}</b> {noun}
        {amount === 1 ? "" : "s"}
      </p>
      <ProgressBar share={shareDone(operator)} isRunning={isRunning} />
      <Facts
        rows={[
          ["Blocks", blocks_done !== null && number(blocks_done) + total],
          ["Speed", rows_per_second !== null && `${speedText(rows_per_second)} rows/s`],
          [operator.kind === "actors" ? "Pool" : "Running", workersText(operator)],
          ["Each", amounts(each.filter(({ resource }) => resource !== "memory"))],
        ]}
      />
      <div class="status">
        <Tag icon={icon} tone={tone}>
          {text}
        </Tag>
        {status === "held_back" && (
          <p class="mute small">{POLICIES.get(operator.backpressure_policy) ?? "Back-pressure"}</p>
        )}
      </div>
    </div>
  );
}
