/** The timeline's canvas, with the pointer, the keyboard and the ring around the selected task. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../../data/scene";
import type { Task } from "../../generated/tables";
import type { Window } from "../../time/window";
import { useWidth } from "../../ui/controls";
import { count } from "../../ui/format";
import type { Layout } from "./bands";
import { colorsOf, isSelectedFunction } from "./groups";
import { type Block, blockOf, nearest, neighbour } from "./lanes";
import { blockAt, edgesOf, type Mark, type Picture, paint } from "./paint";
import { outcome, selectionOf, slowness } from "./status";

/** A pointer that moves further than this many pixels while it is down drags, and does not click. */
const CLICK_PIXELS = 4;
const ARROWS = new Map<string, [along: number, across: number]>([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

interface Props extends Scene {
  layout: Layout;
  window: Window;
  until: number;
  chosen: Task | undefined;
}

export function TaskCanvas(props: Props) {
  const { tables, layout, window, until, chosen, selection, select, dark } = props;
  const [box, width] = useWidth<HTMLDivElement>();
  const canvas = useRef<HTMLCanvasElement>(null);
  const marks = useRef<Mark[]>([]);
  const pressedAt = useRef(0);
  const [pointer, setPointer] = useState<[number, number] | null>(null);
  const picture: Picture = { layout, window, width, until, colors: colorsOf(tables) };
  if (selection.function !== undefined && !chosen)
    picture.isLit = (task) => isSelectedFunction(selection, task);
  // The timeline makes a new layout whenever it is drawn, so only the pointer's moves are skipped.
  useLayoutEffect(() => {
    if (canvas.current && width) marks.current = paint(canvas.current, picture);
  }, [layout, width, dark]);

  const current = chosen && blockOf(chosen);
  const hovered = pointer && blockAt(picture, marks.current, ...pointer);
  const onKeyDown = (event: KeyboardEvent) => {
    const arrow = ARROWS.get(event.key);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && event.shiftKey) window.pan(arrow[0] / 4);
    else if (arrow) {
      const lanes = [...layout.tops.keys()];
      const first = lanes[0] && nearest(lanes[0], window.from);
      const next = current ? neighbour(lanes, current, ...arrow) : first;
      if (next) select(selectionOf(next.task));
    } else if (["+", "=", "-"].includes(event.key))
      window.scale(event.key === "-" ? 2 : 0.5, current ? window.at(current.start) : 0.5);
    else return;
    event.preventDefault();
  };
  return (
    <div ref={box} class="task-canvas">
      <canvas
        ref={canvas}
        width={Math.round(width * devicePixelRatio)}
        height={Math.round(layout.height * devicePixelRatio)}
        style={{ cursor: hovered ? "pointer" : "crosshair" }}
        tabIndex={0}
        aria-label={`The tasks of ${count(layout.tops.size, "worker")}. The arrow keys select a task, or pan with Shift. Plus and minus zoom.`}
        onPointerDown={(event) => {
          pressedAt.current = event.clientX;
        }}
        onPointerMove={(event) => setPointer(event.buttons ? null : [event.offsetX, event.offsetY])}
        onPointerLeave={() => setPointer(null)}
        onClick={(event) => {
          if (Math.abs(event.clientX - pressedAt.current) > CLICK_PIXELS) return;
          const block = blockAt(picture, marks.current, event.offsetX, event.offsetY);
          select(block ? selectionOf(block.task) : {});
        }}
        onKeyDown={onKeyDown}
      />
      {current && <Ring picture={picture} block={current} />}
      {pointer && hovered && (
        <div
          class="task-tip small"
          style={{
            top: `${pointer[1] - 12}px`,
            left: `${pointer[0]}px`,
            translate: `${(-100 * pointer[0]) / width}% -100%`,
          }}
        >
          <b class="clip">{hovered.task.function}</b>
          <span class="clip">
            {[outcome(hovered.task, until), slowness(tables, hovered.task, until)]
              .filter(Boolean)
              .join(", ")}
          </span>
        </div>
      )}
    </div>
  );
}

function Ring({ picture, block }: { picture: Picture; block: Block }) {
  const { layout, window } = picture;
  const { node_id, pid } = block.task;
  const [, top] =
    [...layout.tops].find(([lane]) => lane.nodeId === node_id && lane.pid === pid) ?? [];
  if (top === undefined || block.end < window.from || block.start > window.to) return null;
  const [left, right] = edgesOf(picture, block);
  const [width, height] = [Math.max(2, right - left - 1), Math.max(2, layout.pitch - 1)];
  const style = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
  return <div class="task-ring" style={style} />;
}
