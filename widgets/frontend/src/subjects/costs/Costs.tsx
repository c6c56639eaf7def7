/** What each job, pool, node type or user has held in the time that the charts show. */

import { useMemo, useState } from "preact/hooks";
import type { Scene } from "../../data/scene";
import { most, sortBy } from "../../data/tables";
import {
  COST_COLUMNS,
  COST_IDLE_NOTE,
  COST_NAMES,
  COST_PRICE_NOTE,
} from "../../generated/constants";
import type { Window } from "../../time/window";
import { Segmented, usePage } from "../../ui/controls";
import { duration, figures, moment, percent } from "../../ui/format";
import { Bar, Tag } from "../../ui/marks";
import { type By, billOf, costOf, rowsOf, type Spent, total } from "./bill";

const BY = { Job: "job", Pool: "pool", "Node type": "node_type", User: "user" } as const;
/** What the user has typed, by node type. It outlasts a visit to another tab. */
const typed = new Map<string | null, string>();

function priceIn(text = ""): number | null {
  return /^\s*(\d{1,12}\.?\d*|\.\d+)\s*$/.test(text) ? Number(text) : null;
}

function Name({ part, by, session }: { part: Spent; by: By; session: string | null | undefined }) {
  const value = part[COST_COLUMNS[by][0]];
  if (part.holder === "unknown" || part.holder === "nobody") {
    const type = by === "node_type" && value ? `: ${value}` : "";
    return <span class="mute">{COST_NAMES[part.holder] + type}</span>;
  }
  if (by === "node_type") return <b>{COST_NAMES.known + (value ? `: ${value}` : "")}</b>;
  if (value === null) return <span class="mute">{COST_NAMES[by]}</span>;
  if (by !== "job") return <b>{value}</b>;
  return (
    <>
      <b>{part.name ?? value}</b>{" "}
      <span class="mute small">
        {part.name && value}
        {part.session !== session && " before the restart"}
      </span>
    </>
  );
}

export function Costs({ tables, now, replayTime, jobs, window }: Scene & { window: Window }) {
  const [title, setTitle] = useState<keyof typeof BY>("Job");
  const [asksPrices, askPrices] = useState(typed.size > 0);
  const [, redraw] = useState({});
  const [by, session] = [BY[title], tables.cluster?.session];
  // The charts start again when the head does, but the costs go on.
  const from = window.preset === "All" ? 0 : window.from;
  const to = window.to < now ? window.to : (replayTime ?? now);
  const bill = useMemo(() => billOf(tables, { from, to }), [tables, from, to]);
  const all = bill?.spent ?? [];
  const shown = all.filter((x) => !jobs || (x.session === session && jobs.has(x.job_id ?? "")));
  const rows = rowsOf(shown, by);
  const isKnown = (parts: Spent[]) => parts[0]?.holder === "known";
  const known = rows.filter(isKnown);
  const [page, more] = usePage(known, 8);
  if (!bill) return null;

  const types = sortBy(new Set(all.map((x) => x.node_type)), (name) => name);
  const prices = new Map<string | null, number>();
  for (const type of types) {
    const price = priceIn(typed.get(type));
    if (price !== null) prices.set(type, price);
  }
  const hasGpus = total(all, "gpu") > 0;
  const main = hasGpus ? "gpu" : "cpu";
  const longest = most(rows, (parts) => total(parts, main));
  const [cpu, gpu] = [figures(total(all, "cpu")), figures(total(all, "gpu"))];
  const money = figures(most(all, (x) => x.node * (prices.get(x.node_type) ?? 0)));
  const cells = (parts: Spent[]) => {
    const cost = costOf(parts, prices);
    return [
      hasGpus && gpu(total(parts, "gpu")),
      hasGpus && gpu(total(parts, "idle_gpu")),
      cpu(total(parts, "cpu")),
      prices.size > 0 && (cost === null ? <span class="mute">no price</span> : money(cost)),
    ].map((cell, i) => cell && <td key={i}>{cell}</td>);
  };
  const row = (parts: Spent[], i: number) => {
    const [part] = parts as [Spent];
    const [held, idle] = [total(parts, main), hasGpus ? total(parts, "idle_gpu") : 0];
    return (
      <tr key={i} data-holder={part.holder}>
        <td class="clip">
          <Name part={part} by={by} session={session} />
        </td>
        <td class="not-tiny">
          {held > 0 && (
            <div style={{ width: percent(held / longest) }}>
              <Bar
                parts={[
                  [part.holder === "nobody" ? "free" : "used", held - idle - 1e-9],
                  ["idle", idle],
                ]}
              />
            </div>
          )}
        </td>
        {cells(parts)}
      </tr>
    );
  };
  return (
    <div class="bill section column" data-panel="bill" data-from={bill.from} data-to={bill.to}>
      <div class="row tools">
        <h3>Cost</h3>
        <span class="mute small">
          {jobs && "of this job, "}
          {moment(bill.from, now)} to {moment(bill.to, now)}
        </span>
        {bill.unwatchedSeconds > 0 && (
          <Tag icon="warning" tone="wait">
            {duration(bill.unwatchedSeconds)} not watched, and not counted
          </Tag>
        )}
        <div class="row right">
          <Segmented
            label="Split the cost by"
            options={Object.keys(BY) as (keyof typeof BY)[]}
            value={title}
            choose={(choice) => setTitle(choice)}
          />
          <button
            type="button"
            class="button"
            aria-expanded={asksPrices}
            onClick={() => askPrices(!asksPrices)}
          >
            Prices
          </button>
        </div>
      </div>
      {asksPrices && (
        <div class="row tools small">
          <span class="mute">Price per node-hour</span>
          {types.map((type) => (
            <label class="row" key={type}>
              <span class="clip">{type ?? (types.length > 1 ? "Other nodes" : "Each node")}</span>
              <input
                inputMode="decimal"
                value={typed.get(type) ?? ""}
                aria-invalid={!!typed.get(type) && !prices.has(type)}
                onInput={(event) => redraw([typed.set(type, event.currentTarget.value)])}
              />
            </label>
          ))}
          {types.some((type) => typed.get(type) && !prices.has(type)) && (
            <span class="t-fail">Type a number such as 32.5</span>
          )}
        </div>
      )}
      {all.length ? (
        <table>
          <thead>
            <tr>
              <th>{title}</th>
              <td class="not-tiny" />
              {hasGpus && <th>GPU-hours</th>}
              {hasGpus && <th>Idle GPU-hours</th>}
              <th>CPU-hours</th>
              {prices.size > 0 && <th>Cost</th>}
            </tr>
          </thead>
          <tbody>
            {page.map(row)}
            {more && (
              <tr data-holder="more">
                <td>{more}</td>
                <td class="not-tiny" />
                {cells(known.slice(page.length).flat())}
              </tr>
            )}
            {rows.slice(known.length).map(row)}
          </tbody>
          <tfoot>
            <tr>
              <td class="clip">Whole cluster</td>
              <td class="not-tiny" />
              {cells(all)}
            </tr>
          </tfoot>
        </table>
      ) : (
        <p class="mute">No time has been watched here yet.</p>
      )}
      {hasGpus && prices.size > 0 && <p class="mute small">{COST_PRICE_NOTE}</p>}
      {total(shown, "unmeasured_gpu") > 0 && <p class="mute small">{COST_IDLE_NOTE}</p>}
    </div>
  );
}
