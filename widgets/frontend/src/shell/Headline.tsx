import type { ComponentChildren } from "preact";

import { sum, type Tables } from "../data/tables";
import { bytes, label, number, STANDARD, unitOf } from "../ui/format";
import { Bar, inconsistent, UseBar } from "../ui/marks";

const LOGICAL =
  "Logical use: what Ray has allocated. The Usage tab has physical use for each node.";
/** The share of an object store from which Ray spills by default. */
const NEARLY_FULL = 0.8;
const EXPLANATIONS = new Map([
  ["Nodes", ""],
  [
    "Memory",
    "Memory that tasks and actors have requested with memory=, not physical use. The Usage tab has physical use for each node.",
  ],
  [
    "Object store",
    "What is stored now. Objects that do not fit are spilled, usually to disk. The spilled total counts from the start of each node.",
  ],
]);

export function Headline({ tables }: { tables: Tables }) {
  return (
    <div class="headline">
      {STANDARD.map((name) => (
        <ResourceFigure key={name} name={name} tables={tables} />
      ))}
      <NodeFigure tables={tables} />
    </div>
  );
}

interface FigureProps {
  name: string;
  value: string;
  unit: string;
  bar: ComponentChildren;
  children: ComponentChildren;
}

function Figure({ name, value, unit, bar, children }: FigureProps) {
  return (
    <div data-figure={name} title={EXPLANATIONS.get(name) ?? LOGICAL}>
      <div class="row">
        <b>{name}</b> <span class="big">{value}</span> <span class="mute small">{unit}</span>
      </div>
      {bar}
      <div class="mute small">{children}</div>
    </div>
  );
}

function ResourceFigure({ name, tables }: { name: string; tables: Tables }) {
  const row = tables.get("resources", name);
  const reported = tables.all("resources").length > 0;
  if (!row || !(row.total || row.incoming)) {
    return (
      <Figure name={label(name)} value={reported ? "–" : "?"} unit="" bar={<Bar parts={[]} />}>
        {reported ? "none on any node" : "no node is reporting"}
      </Figure>
    );
  }
  const unit = unitOf(name, row.total + (row.incoming ?? 0));
  const of = `of ${unit.text(row.total)} ${unit.name || "used"}${name === "memory" ? " requested" : ""}`;
  return (
    <Figure name={label(name)} value={unit.text(row.used)} unit={of} bar={<UseBar parts={row} />}>
      {inconsistent(row) && <span class="t-fail">inconsistent · </span>}
      {row.reserved_idle !== 0 && (
        <span class="nowrap">{unit.text(row.reserved_idle)} reserved · </span>
      )}
      <span class="nowrap">{unit.text(row.free)} free</span>
      {row.incoming !== 0 && (
        <>
          {" · "}
          <span class="t-wait nowrap">
            {row.incoming == null ? "?" : unit.text(row.incoming)} incoming
          </span>
        </>
      )}
      {name === "object_store_memory" && (
        <Spilled tables={tables} full={row.used > NEARLY_FULL * row.total} />
      )}
    </Figure>
  );
}

/** Ray's total of spilled bytes never falls, so it is highlighted only while the store is nearly full. */
function Spilled({ tables, full }: { tables: Tables; full: boolean }) {
  const [spilled] = tables.all("spilled");
  if (!spilled?.size) return null;
  return (
    <>
      {" · "}
      <span class={full ? "t-wait nowrap" : "nowrap"}>
        {spilled.is_lower_bound && "at least "}
        {bytes(spilled.size)} spilled so far
      </span>
    </>
  );
}

function NodeFigure({ tables }: { tables: Tables }) {
  const types = tables.all("node_types");
  const running = sum(types, (type) => type.running);
  const pending = sum(types, (type) => type.pending);
  const terminating = sum(types, (type) => type.terminating ?? 0);
  const isTerminatingUnknown = types.some((type) => type.terminating === null);
  const parts: [string, number][] = [
    ["used", running],
    ["wait", pending],
    ["ending", terminating],
  ];
  const boxes = parts.flatMap(([mark, n]) =>
    Array<[string, number]>(Math.min(n, 17)).fill([mark, 1]),
  );
  const bar = <Bar parts={boxes.length <= 16 ? boxes : parts} />;
  return (
    <Figure name="Nodes" value={number(running)} unit="running" bar={bar}>
      <span class={pending ? "t-wait" : ""}>{number(pending)} pending</span>
      {!isTerminatingUnknown && (
        <span class={terminating ? "" : "dispensable"}>
          {" · "}
          <span class="nowrap">{number(terminating)} terminating</span>
        </span>
      )}
    </Figure>
  );
}
