import type { ComponentChildren } from "preact";

import { sum, type Tables } from "../data/tables";
import { label, number, STANDARD, unitOf } from "../ui/format";
import { Bar, inconsistent, UseBar } from "../ui/marks";

const LOGICAL =
  "Logical use: what Ray has handed out. The Usage tab has physical use for each node.";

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
    <div data-figure={name} title={name === "Nodes" ? "" : LOGICAL}>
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
  const of = `of ${unit.text(row.total)} ${unit.name || "used"}`;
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
    </Figure>
  );
}

function NodeFigure({ tables }: { tables: Tables }) {
  const types = tables.all("node_types");
  const running = sum(types, (type) => type.running);
  const pending = sum(types, (type) => type.pending);
  const terminating = sum(types, (type) => type.terminating ?? 0);
  const untold = types.some((type) => type.terminating === null);
  const parts: [string, number][] = [
    ["used", running],
    ["wait", pending],
    ["ending", terminating],
  ];
  const each = parts.flatMap(([mark, n]) =>
    Array<[string, number]>(Math.min(n, 17)).fill([mark, 1]),
  );
  const bar = <Bar parts={each.length <= 16 ? each : parts} />;
  return (
    <Figure name="Nodes" value={number(running)} unit="running" bar={bar}>
      <span class={pending ? "t-wait" : ""}>{number(pending)} pending</span>
      {!untold && ` · ${number(terminating)} terminating`}
    </Figure>
  );
}
