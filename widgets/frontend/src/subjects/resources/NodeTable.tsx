/** Each node's logical use, which Ray schedules by, beside the physical use of its machine. */

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { livingNodes, type Scene } from "../../data/scene";
import { most, sortBy, sum, type Tables } from "../../data/tables";
import type { Parts } from "../../data/types";
import type { Node } from "../../generated/tables";
import { Copy, Facts, usePage, useReveal } from "../../ui/controls";
import {
  bytes,
  duration,
  inOrder,
  label,
  STANDARD,
  split,
  type Unit,
  unitOf,
} from "../../ui/format";
import { Gauge, inconsistent, UseBar } from "../../ui/marks";
import { Processes } from "../memory/Processes";
import { rateText } from "../memory/Spills";

function gpuLoad(tables: Tables, node_id: string): number | null {
  const gpus = tables.where("devices", { node_id, kind: "GPU" });
  if (!gpus.length || gpus.some((gpu) => gpu.utilization === null)) return null;
  return sum(gpus, (gpu) => gpu.utilization ?? 0) / gpus.length / 100;
}

function physical(tables: Tables, node: Node, resource: string): number | null {
  if (resource === "GPU") return gpuLoad(tables, node.node_id);
  if (resource === "CPU") return node.cpu_percent === null ? null : node.cpu_percent / 100;
  return node.memory_used !== null && node.memory_total
    ? node.memory_used / node.memory_total
    : null;
}

function logical(tables: Tables, node: Node, resource: string): Parts | undefined {
  return tables.where("node_resources", { node_id: node.node_id, resource })[0];
}

interface Column {
  resource: string;
  measured: boolean;
  unit: Unit;
}

function columnsOf(tables: Tables): Column[] {
  return STANDARD.flatMap((resource) => {
    const rows = tables.where("node_resources", { resource });
    const unit = unitOf(
      resource,
      most(rows, (row) => row.total),
    );
    const kinds = resource === "object_store_memory" ? [false] : [false, true];
    return rows.length ? kinds.map((measured) => ({ resource, measured, unit })) : [];
  });
}

function narrowClass({ resource }: Column): string {
  return resource === "object_store_memory" ? "wide-only" : resource === "memory" ? "not-tiny" : "";
}

export function NodeTable(scene: Scene) {
  const { tables, selection, select } = scene;
  const [order, setOrder] = useState({ by: "", reversed: false });
  const columns = columnsOf(tables);
  const id = (column: Column) =>
    `${label(column.resource)}, ${column.measured ? "physical" : "logical"}`;
  const sorter = columns.find((column) => id(column) === order.by);
  const share = (node: Node, { resource, measured }: Column) => {
    const row = logical(tables, node, resource);
    return measured ? physical(tables, node, resource) : row?.total ? row.used / row.total : null;
  };
  const sign = order.reversed ? 1 : -1;
  const named = livingNodes(tables);
  const sorted = sorter
    ? sortBy(named, (node) => {
        const value = share(node, sorter);
        return value === null ? null : sign * value;
      })
    : order.reversed
      ? named.reverse()
      : named;
  const [page, more] = usePage(sorted, 25);
  // An alert may select a node that is on a later page.
  const selected = sorted.find((node) => node.node_id === selection.node_id);
  const nodes = selected && !page.includes(selected) ? [selected, ...page] : page;
  const head = (by: string, text: string) => (
    <button
      type="button"
      aria-label={`${text}. Sort by ${by || "name"}`}
      onClick={() => setOrder({ by, reversed: order.by === by && !order.reversed })}
    >
      {text} {order.by === by && (order.reversed === Boolean(by) ? "↑" : "↓")}
    </button>
  );
  return (
    <div>
      <table class="node-table">
        <thead>
          <tr>
            <th class="name">{head("", "Node")}</th>
            <th class="wide-only address">Address</th>
            {columns.map((column) => (
              <th key={id(column)} class={narrowClass(column)}>
                {!column.measured && (
                  <b>{[label(column.resource), column.unit.name].filter(Boolean).join(", ")}</b>
                )}
                {head(
                  id(column),
                  column.measured
                    ? "Physical"
                    : column.resource === "object_store_memory"
                      ? "Stored"
                      : column.resource === "memory"
                        ? "Requested"
                        : "Logical",
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {nodes.map((node) => {
            const open = selection.node_id === node.node_id;
            return (
              <Fragment key={node.node_id}>
                <tr class={open ? "chosen" : ""} data-node={node.name}>
                  <td>
                    <button
                      type="button"
                      class="clip"
                      aria-expanded={open}
                      title={node.name}
                      onClick={() => select(open ? {} : { node_id: node.node_id })}
                    >
                      <b>{node.name}</b>
                    </button>
                  </td>
                  <td class="wide-only mute clip">{node.ip}</td>
                  {columns.map((column) => (
                    <td key={id(column)} class={narrowClass(column)}>
                      <Use tables={tables} node={node} column={column} />
                    </td>
                  ))}
                </tr>
                {open && <NodeFacts {...scene} node={node} />}
              </Fragment>
            );
          })}
        </tbody>
      </table>
      {more}
    </div>
  );
}

function Use({ tables, node, column }: { tables: Tables; node: Node; column: Column }) {
  const { resource, unit, measured } = column;
  const row = logical(tables, node, resource);
  if (measured)
    return row || resource !== "GPU" ? (
      <div
        class={
          resource === "memory" && tables.get("memory_pressure", node.node_id) ? "pressed" : ""
        }
      >
        <Gauge share={physical(tables, node, resource)} />
      </div>
    ) : null;
  if (!row?.total) return <span class="mute small">no {label(resource)}</span>;
  return (
    <div class="inline ratio" title={split(row, unit)}>
      <UseBar parts={row} />
      <span class={inconsistent(row) ? "t-fail" : ""}>
        {unit.text(row.used)}
        <span class="mute">/{unit.text(row.total)}</span>
      </span>
    </div>
  );
}

function thresholdText({ memory_threshold, memory_total, has_memory_monitor }: Node) {
  if (!memory_total) return null;
  if (memory_threshold)
    return `${bytes(memory_threshold)} (${Math.round((100 * memory_threshold) / memory_total)}%)`;
  return has_memory_monitor === false ? "none: Ray's memory monitor is off" : "unknown";
}

function NodeFacts({ node, ...scene }: Scene & { node: Node }) {
  const { tables, now } = scene;
  const row = useReveal<HTMLTableRowElement>(true);
  const rows = inOrder(tables.where("node_resources", { node_id: node.node_id }));
  const uses = rows.map((row): [string, string] => {
    const unit = unitOf(row.resource, row.total);
    const name = row.resource === "memory" ? "Memory requested" : label(row.resource);
    return [[name, unit.name].filter(Boolean).join(", "), split(row, unit)];
  });
  const idle = node.idle_since === null ? "" : ` · idle for ${duration(now - node.idle_since)}`;
  const memory =
    node.memory_used !== null &&
    node.memory_total &&
    `${bytes(node.memory_used)} of ${bytes(node.memory_total)}`;
  const labels = Object.entries(node.labels).filter(([key]) => key !== "ray.io/node-id");
  return (
    <tr ref={row} class="chosen opened">
      <td colSpan={2}>
        <div class="halves">
          <div>
            <Facts rows={uses} />
            <Processes {...scene} node_id={node.node_id} />
          </div>
          <Facts
            rows={[
              ["State", node.state + idle],
              ["Draining", node.drain_reason],
              ["Type", node.node_type],
              ["Address", node.ip],
              ["Physical memory", memory],
              ["Kill threshold", thresholdText(node)],
              [
                "Spilling",
                node.object_store_spill_rate ? rateText(node.object_store_spill_rate) : null,
              ],
              [
                "Spilled so far",
                node.object_store_spilled ? bytes(node.object_store_spilled) : null,
              ],
              ["Labels", labels.map(([key, value]) => `${key}=${value}`).join(", ")],
              [
                "Node id",
                <Copy key="id" text={node.node_id}>{`${node.node_id.slice(0, 12)}…`}</Copy>,
              ],
            ]}
          />
        </div>
      </td>
    </tr>
  );
}
