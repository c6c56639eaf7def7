/** The timeline: its controls, and a labelled band for each node. */

import { useEffect, useMemo, useState } from "preact/hooks";
import type { Scene } from "../../data/scene";
import { most } from "../../data/tables";
import type { Task } from "../../generated/tables";
import { Axis, Brush, type Range, useWindow, type Window } from "../../time/window";
import { count, moment, percent } from "../../ui/format";
import { Message } from "../../ui/Message";
import { FailureDot, Icon } from "../../ui/marks";
import { type Band, lanesIn, layOut, MIN_PITCH } from "./bands";
import { type Block, blockOf, lanesOf, nodeName, stretchesOf } from "./lanes";
import { TaskCanvas } from "./TaskCanvas";

/** The shortest range of a preset, in seconds. */
const SHORTEST = 0.5;

interface Props extends Scene {
  blocks: Block[];
  /** When the tasks were read. */
  until: number;
  chosen: Task | undefined;
}

/** A range that has ended gets a margin, so that its last mark has room. */
function framed({ from, to }: Range, now: number): Range {
  const margin = (Math.min(to, now) - from) / 80;
  return { from: from - margin, to: Math.min(now, to + margin) };
}

function looksOf(blocks: Block[]): Set<string> {
  const looks = new Set<string>();
  for (const { look, isSlow } of blocks) {
    looks.add(look);
    if (isSlow) looks.add("slow");
  }
  return looks;
}

export function Timeline(props: Props) {
  const { tables, blocks, chosen } = props;
  const nodes = tables.derived("nodes", "names", (rows) => rows.map((node) => node.name).join());
  const { lanes, stretches, looks, latest } = useMemo(
    () => ({
      lanes: lanesOf(blocks, (nodeId) => nodeName(tables, nodeId)),
      stretches: stretchesOf(blocks),
      looks: looksOf(blocks),
      latest: most(blocks, ({ start, end }) => (end < Infinity ? end : start)),
    }),
    [blocks, nodes],
  );
  // Tasks are read at other times than the totals, so they may be newer than the scene.
  const now = Math.max(props.now, latest);
  const last = stretches.at(-1) ?? { from: now, to: now };
  const all = framed({ from: stretches[0]?.from ?? now, to: last.to }, now);
  const window = useWindow(now, all, "Latest", ["Latest", framed(last, now)], SHORTEST);

  const [opened, setOpened] = useState<Band | null>(null);
  // Zooming in keeps the lanes as they are, so that none moves under the pointer.
  const from = Math.min(window.from, window.unzoomed.from);
  const to = Math.max(window.to, window.unzoomed.to);
  const active = lanes.filter((lane) => lane.to >= from && lane.from <= to);
  const layout = layOut(opened ? lanesIn(opened, active) : active);

  const block = chosen && blockOf(chosen);
  useEffect(() => {
    if (!block) return;
    const { node_id, pid } = block.task;
    if (opened && !lanesIn(opened, lanes).some((one) => one.nodeId === node_id && one.pid === pid))
      setOpened(null);
    if (block.end >= window.from && block.start <= window.to) return;
    const stretch = stretches.find((one) => one.to >= block.start);
    const [length, start] = [window.to - window.from, block.start];
    if (stretch && (stretch.to < window.from || stretch.from > window.to))
      window.zoom(framed({ ...stretch, to: Math.max(stretch.to, stretch.from + SHORTEST) }, now));
    else window.pan((start - window.from) / length - 0.5);
  }, [chosen?.task_id, chosen?.attempt]);

  return (
    <div class="task-timeline" data-panel="timeline">
      <div class="row tools">
        <h3>Timeline</h3>
        {opened ? (
          <button type="button" class="button" onClick={() => setOpened(null)}>
            <Icon name="left" />
            Show all workers
          </button>
        ) : (
          <span class="mute small">One lane per worker process</span>
        )}
        <span class="right">{window.picker}</span>
      </div>
      <div class="task-lanes">
        <Axis window={window} />
        <div class="task-bands">
          {layout.bands.map((band, i) => (
            <BandLabel
              key={i}
              {...props}
              band={band}
              open={layout.bands.length > 1 ? () => setOpened(band) : undefined}
            />
          ))}
        </div>
        <Brush window={window} class="task-plot">
          {layout.bands.map((band, i) => (
            <div key={i} class="task-band" style={{ height: `${band.height}px` }}>
              <Loss {...props} band={band} window={window} />
            </div>
          ))}
          {active.length ? (
            <TaskCanvas {...props} layout={layout} window={window} />
          ) : (
            <p class="mute no-tasks">
              {blocks.length
                ? "No task ran in this time. Choose Latest or All to see earlier ones."
                : "No task is known to have started on a worker yet."}
            </p>
          )}
        </Brush>
      </div>
      <Key looks={looks} isCrowded={layout.pitch < MIN_PITCH} />
    </div>
  );
}

function BandLabel({ tables, band, open }: Scene & { band: Band; open?: () => void }) {
  const { nodeIds, lanes } = band;
  const [first = "", last = ""] = [nodeIds[0], nodeIds.at(-1)].map((id) =>
    nodeName(tables, id ?? ""),
  );
  const isGone = nodeIds.length === 1 && tables.get("nodes", nodeIds[0])?.state === "DEAD";
  const fate = tables.get("lost_nodes", nodeIds[0]) ? "now lost" : "now gone";
  const content = (
    <>
      <span class="row">
        <b class="clip">{first}</b>
        {nodeIds.length > 1 && <span class="mute nowrap">+{nodeIds.length - 1}</span>}
      </span>
      <span class="mute clip">{count(lanes.length, "worker")}</span>
      {isGone && band.height >= 46 && <span class="mute">{fate}</span>}
    </>
  );
  const names =
    nodeIds.length > 1 ? `${count(nodeIds.length, "node")}, ${first} to ${last}` : first;
  const shared = { style: { height: `${band.height}px` }, "data-band": first };
  return open ? (
    <button type="button" {...shared} title={`Show only these workers: ${names}`} onClick={open}>
      {content}
    </button>
  ) : (
    <div {...shared} title={names}>
      {content}
    </div>
  );
}

/** Covers a node's band from the time at which it was lost. */
function Loss({ tables, band, window }: Scene & { band: Band; window: Window }) {
  const lost = band.nodeIds.flatMap((id) => tables.get("lost_nodes", id) ?? []);
  const isAlone = band.nodeIds.length === 1;
  return (
    <>
      {lost.map(({ node_id, name, ending, time }) => {
        if (time === null || time > window.to || (!isAlone && time < window.from)) return null;
        const text = `${name} ${ending} at ${moment(time, window.now)}`;
        const [failure] = tables.where("failures", { kind: "node", node_id });
        const at = window.at(time);
        const hasRoom = isAlone && at < 0.7;
        return (
          <div
            key={node_id}
            class={`node-loss ${isAlone ? "alone" : ""} ${hasRoom ? "" : "terse"}`}
            style={{ left: percent(at) }}
            data-lost={name}
          >
            <p class="small" title={text}>
              <b class="row">
                <Icon name="warning" />
                {hasRoom && <span class={band.height < 60 ? "clip" : ""}>{text}</span>}
              </b>
              {hasRoom && band.height >= 46 && failure?.affected[0] && (
                <span class="mute clip">
                  <Message text={failure.affected.join("; ")} />
                </span>
              )}
            </p>
          </div>
        );
      })}
    </>
  );
}

/** It explains only the marks that some task has. */
function Key({ looks, isCrowded }: { looks: Set<string>; isCrowded: boolean }) {
  const entries = [
    ["running", "Still running", <i key="" class="swatch under-way" />],
    ["failed", "Failed", <FailureDot key="" />],
    ["slow", "Unusually slow", <i key="" class="slow-dot" />],
    ["lost", "Lost with its node", <i key="" class="swatch gone" />],
    ["cancelled", "Cancelled", <i key="" class="swatch ending" />],
  ] as const;
  return (
    <div class="legend">
      {entries.map(
        ([look, text, mark]) =>
          looks.has(look) && (
            <span key={look}>
              {mark}
              {text}
            </span>
          ),
      )}
      {isCrowded && <span class="right">Click a node's name to enlarge its lanes.</span>}
    </div>
  );
}
