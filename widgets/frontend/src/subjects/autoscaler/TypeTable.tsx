import type { Scene } from "../../data/scene";
import { least, sortBy, sum, type Tables } from "../../data/tables";
import type { Amount } from "../../data/types";
import { CHART_COLUMNS } from "../../generated/constants";
import type { NodeType } from "../../generated/tables";
import { Area, type Layers, peak, stepsOf } from "../../time/Area";
import type { Window } from "../../time/window";
import { amounts, number } from "../../ui/format";
import { Bar, Icon } from "../../ui/marks";

const LAYERS: Layers = [
  ["used", CHART_COLUMNS.node_types.running],
  ["gone", CHART_COLUMNS.node_types.terminating],
  ["wait", CHART_COLUMNS.node_types.pending],
];
export const COUNTS = [
  ["pending", "Pending", "wait"],
  ["running", "Running", "used"],
  ["terminating", "Terminating", "ending"],
  ["terminated", "Terminated", "gone"],
  ["failed_launches", "Failed", ""],
] as const;
const MAX_PIPS = 8;

export function typeName(node_type: string | null): string {
  return node_type ?? "no type";
}

export function sizeOf(tables: Tables, node_type: string | null): Amount[] {
  const rows = node_type === null ? [] : tables.where("node_type_resources", { node_type });
  return rows.filter((row) => row.resource !== "object_store_memory");
}

/** The head's type comes last. */
export function typeOrder(tables: Tables): NodeType[] {
  const head = tables.where("nodes", { is_head: true })[0];
  return sortBy(
    tables.all("node_types"),
    (type) => type.node_type === head?.node_type,
    (type) => type.node_type,
  );
}

/** The GPUs and CPUs of the living nodes of a type. */
function runningResources(tables: Tables, node_type: string | null): string {
  const nodes = tables.where("nodes", { node_type });
  const totals = ["GPU", "CPU"].map((resource) => {
    const rows = nodes.flatMap(({ node_id }) =>
      tables.where("node_resources", { node_id, resource }),
    );
    return { resource, amount: sum(rows, (row) => row.total) };
  });
  return amounts(totals.filter((total) => total.amount));
}

function incomingResources(tables: Tables, type: NodeType): string {
  const size = sizeOf(tables, type.node_type);
  const main = size.filter((row) => row.resource === "GPU" || row.resource === "CPU");
  return amounts(main.map((row) => ({ ...row, amount: row.amount * type.pending }))) || "unknown";
}

export function TypeTable({ tables, now, selection, select, window }: Scene & { window: Window }) {
  // Counts are known only since watching began, which may be later than the lanes' start.
  const from = Math.max(
    window.from,
    least(tables.where("chart_steps", { table: "node_types" }), (step) => step.start, now),
  );
  const span = Math.max(1, window.to - from);
  const watched = {
    ...window,
    from,
    at: (t: number) => Math.min(1, Math.max(0, (t - from) / span)),
  };
  return (
    <table class="type-table">
      <thead>
        <tr>
          <th>Node type</th>
          <th class="limits">
            Min <span class="not-tiny">(underlined)</span> to max
          </th>
          {COUNTS.map(([key, title, mark]) => (
            <th key={key} class={`count ${key}`} title={title} aria-label={title}>
              {mark ? (
                <i class={`swatch ${mark}`} />
              ) : (
                <span class="t-fail">
                  <Icon name="cross" />
                </span>
              )}{" "}
              <span class="not-tiny">{title}</span>
            </th>
          ))}
          <th class="wide-only totals">Resources</th>
          <th class="wide-only spark">Over time</th>
        </tr>
      </thead>
      <tbody>
        {typeOrder(tables).map((type) => {
          const { node_type } = type;
          const chosen = selection.node_type === node_type && !selection.instance_id;
          const steps = stepsOf(tables, "node_types", node_type, watched);
          const size = amounts(sizeOf(tables, node_type));
          return (
            <tr key={node_type} class={chosen ? "chosen" : ""} data-type={typeName(node_type)}>
              <td>
                <button
                  type="button"
                  class="clip"
                  aria-pressed={chosen}
                  title={typeName(node_type)}
                  onClick={() => select(chosen ? {} : { node_type })}
                >
                  <b>{typeName(node_type)}</b>
                </button>
                <div class="mute small">
                  <Amounts text={size} />
                </div>
              </td>
              <td>
                <Limits type={type} />
              </td>
              {COUNTS.map(([key]) => {
                const value = type[key];
                return (
                  <td key={key} class={`count ${key} ${value ? "some" : "mute"}`}>
                    {value === null ? "?" : number(value)}
                  </td>
                );
              })}
              <td class="wide-only small">
                <div>
                  {runningResources(tables, node_type) ||
                    (!type.pending && <span class="mute">none</span>)}
                </div>
                {type.pending > 0 && (
                  <div class="t-wait">+ {incomingResources(tables, type)} incoming</div>
                )}
              </td>
              <td class="wide-only spark">
                <Area
                  steps={steps}
                  layers={LAYERS}
                  window={watched}
                  top={Math.max(2, peak(steps, LAYERS))}
                  pixelsHigh={20}
                />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Wraps between amounts, but never between a number and its unit. */
function Amounts({ text }: { text: string }) {
  return <>{text.replace(/(?<=\d) (?!·)/g, "\u00a0")}</>;
}

function Limits({ type }: { type: NodeType }) {
  const { min_nodes: min, max_nodes: max } = type;
  const live = type.running + type.pending;
  const ending = type.terminating ?? 0;
  const parts: [string, number][] = [
    ["used", type.running],
    ["wait", type.pending],
    ["ending", ending],
    ["room", Math.max(0, (max ?? 0) - live - ending)],
  ];
  const pips = parts.flatMap(([mark, n]) => Array<string>(Math.min(n, MAX_PIPS + 1)).fill(mark));
  return (
    <div class="row limit">
      <div class="pips not-tiny">
        {pips.length > MAX_PIPS ? (
          <Bar parts={parts} />
        ) : (
          pips.map((mark, i) => <i key={i} class={`${mark} ${i < (min ?? 0) ? "least" : ""}`} />)
        )}
      </div>
      <span class="mute small">
        {min === null && max === null
          ? type.node_type !== null && "unknown"
          : `${min === null ? "?" : number(min)} to ${max === null ? "?" : number(max)}`}
        {max !== null && live >= max && max !== min && (
          <>
            {" "}
            <b class="t-wait nowrap">at max</b>
          </>
        )}
      </span>
    </div>
  );
}
