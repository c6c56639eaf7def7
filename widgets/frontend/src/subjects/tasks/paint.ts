/** Draws the timeline's blocks on a canvas, and finds the one under the pointer. */

import type { Task } from "../../generated/tables";
import type { Span } from "../../time/window";
import type { Layout } from "./bands";
import { type Block, nearest } from "./lanes";

const MARK_RADIUS = 5.5;
/** Marks are thinned to one in each square of this side. The blocks under them are all drawn. */
const MARK_GRID = 13;
const LABEL_WIDTH = 60;
const LABEL_PITCH = 13;

export type Look = "finished" | "running" | "failed" | "lost" | "cancelled";

export function lookOf({ status, cause }: Task): Look {
  if (status === "failed") return cause === "node_lost" ? "lost" : "failed";
  return status === "running" || status === "cancelled" ? status : "finished";
}

export interface Picture {
  layout: Layout;
  window: Span;
  width: number;
  /** When the tasks were read. A running task is drawn up to this time. */
  until: number;
  /** The number of each function's colour. */
  colors: Map<string, number>;
  /** If it is given, the tasks that it refuses are dimmed. */
  isLit?: (task: Task) => boolean;
}

/** A cross on a failed task, or a clock on a slow one. */
export interface Mark {
  block: Block;
  x: number;
  y: number;
}

/** Blocks of one style. Setting a style is slow, so they are drawn together. */
interface Batch {
  look: Look;
  color: number;
  isLit: boolean;
  /** The left edge, top and width of each, in device pixels. */
  boxes: number[];
  names: [name: string, left: number, top: number, width: number][];
}

const LOOK_ORDER: Look[] = ["finished", "cancelled", "running", "lost", "failed"];

/** The left and right edges of a block, in CSS pixels. */
export function edgesOf({ window, width, until }: Picture, { start, end }: Block) {
  const right = window.at(end === Infinity ? Math.max(start, until) : end) * width;
  return [Math.min(window.at(start) * width, width - 1), right] as const;
}

function collect(picture: Picture, scale: number) {
  const { layout, window, width, colors, isLit } = picture;
  const batches = new Map<number, Batch>();
  const marks = new Map<number, Mark>();
  let lastTop = -1;
  for (const [lane, y] of layout.tops) {
    const top = Math.round(y * scale);
    // Of lanes that share a row of pixels, the first is in front. Else one colour would hide all.
    const layer = top === lastTop ? 0 : 10;
    lastTop = top;
    let [lastKey, lastRight] = [-1, -1];
    for (const block of lane.blocks) {
      if (block.start > window.to) break;
      if (block.end < window.from) continue;
      const { task } = block;
      const [from, to] = edgesOf(picture, block);
      const [look, lit] = [lookOf(task), isLit?.(task) ?? true];
      if (lit && (look === "failed" || task.is_slow)) {
        const x = Math.max(MARK_RADIUS, Math.min(width - MARK_RADIUS, to));
        const middle = Math.max(MARK_RADIUS, y + layout.pitch / 2 - 0.5);
        const square = Math.floor(middle / MARK_GRID) * 1e4 + Math.floor(x / MARK_GRID);
        if (look === "failed" || !marks.has(square)) marks.set(square, { block, x, y: middle });
      }
      const color = colors.get(task.function) ?? 0;
      const key = (lit ? 1000 : 0) + 20 * LOOK_ORDER.indexOf(look) + layer + color;
      const left = Math.round(from * scale);
      const right = Math.max(left + 1, Math.round(to * scale));
      if (key === lastKey && right <= lastRight) continue;
      [lastKey, lastRight] = [key, right];
      let batch = batches.get(key);
      if (!batch) {
        batch = { look, color, isLit: lit, boxes: [], names: [] };
        batches.set(key, batch);
      }
      // A block that is wide enough leaves a gap to the next one.
      batch.boxes.push(left, top, right - left - (to - from > 3 ? Math.round(scale) : 0));
      if (layout.pitch >= LABEL_PITCH && to - from > LABEL_WIDTH && look === "running")
        batch.names.push([task.function, from, y, to - from]);
    }
  }
  const ordered = [...batches].sort(([a], [b]) => a - b).map(([, batch]) => batch);
  return { batches: ordered, marks: [...marks.values()] };
}

/** A canvas cannot use CSS variables, so colours are read from the element. */
function palette(canvas: HTMLCanvasElement) {
  const style = getComputedStyle(canvas);
  const read = (name: string) => style.getPropertyValue(`--${name}`);
  return { read, ink: style.color, font: `10px ${style.fontFamily}` };
}

function drawBatch(pen: CanvasRenderingContext2D, batch: Batch, height: number, scale: number) {
  const { look, boxes } = batch;
  const alpha = batch.isLit ? 1 : 0.15;
  const each = (draw: (left: number, top: number, width: number) => void) => {
    for (let i = 0; i < boxes.length; i += 3)
      draw(boxes[i] as number, boxes[i + 1] as number, boxes[i + 2] as number);
  };
  const line = Math.max(1, Math.round(scale));
  const isHollow = (look === "running" || look === "cancelled") && height > 2 * line;
  pen.globalAlpha = alpha * (isHollow ? 0.25 : look === "running" ? 0.5 : 1);
  each((left, top, width) => pen.fillRect(left, top, width, height));
  pen.globalAlpha = alpha;
  if (!isHollow) return;
  each((left, top, width) => {
    pen.fillRect(left, top, width, line);
    pen.fillRect(left, top + height - line, width, line);
    pen.fillRect(left, top, line, height);
    pen.fillRect(left + Math.max(0, width - line), top, line, height);
    if (look === "cancelled") pen.fillRect(left, top, width / 2, height);
  });
}

function drawMark(
  pen: CanvasRenderingContext2D,
  { block, x, y }: Mark,
  read: (name: string) => string,
) {
  const failed = lookOf(block.task) === "failed";
  pen.beginPath();
  pen.arc(x, y, MARK_RADIUS, 0, 2 * Math.PI);
  pen.fillStyle = read(failed ? "fail" : "ink");
  pen.fill();
  pen.strokeStyle = read("ground");
  pen.stroke();
  const strokes = failed ? `M${x - 2} ${y - 2}l4 4m0-4l-4 4` : `M${x} ${y - 3}v3l2 1.5`;
  pen.stroke(new Path2D(strokes));
}

/** Returns the marks that it drew. */
export function paint(canvas: HTMLCanvasElement, picture: Picture): Mark[] {
  const pen = canvas.getContext("2d");
  if (!pen) return [];
  const scale = canvas.width / picture.width;
  const { pitch } = picture.layout;
  const height = Math.max(1, Math.round((pitch >= 3 ? pitch - 1 : pitch) * scale));
  const { batches, marks } = collect(picture, scale);
  const { read, ink, font } = palette(canvas);
  pen.reset();
  for (const batch of batches) {
    const own = { failed: "fail", lost: "gone", cancelled: "gone" }[batch.look as string];
    pen.fillStyle = read(own ?? `pool-${batch.color}`);
    drawBatch(pen, batch, height, scale);
  }
  pen.scale(scale, scale);
  Object.assign(pen, { font, fillStyle: ink, textBaseline: "middle", globalAlpha: 1 });
  for (const [name, left, top, width] of batches.flatMap((one) => (one.isLit ? one.names : [])))
    if (name.length < width && pen.measureText(name).width < width - 16)
      pen.fillText(name, left + 4, top + pitch / 2);
  Object.assign(pen, { lineWidth: 1.2, lineCap: "round" });
  for (const mark of marks) drawMark(pen, mark, read);
  return marks;
}

/** A mark is in front of the blocks. A thin block is found from a few pixels away. */
export function blockAt(picture: Picture, marks: Mark[], x: number, y: number): Block | undefined {
  const mark = marks.filter((one) => Math.hypot(one.x - x, one.y - y) <= MARK_RADIUS).at(-1);
  if (mark) return mark.block;
  const { layout, window, width } = picture;
  const time = window.from + (x / width) * (window.to - window.from);
  let [best, least]: [Block | undefined, number] = [undefined, 4];
  for (const [lane, top] of layout.tops) {
    if (y < top - 0.5 || y > top + Math.max(1, layout.pitch) - 0.5) continue;
    const block = nearest(lane, time);
    if (!block || block.start > window.to || block.end < window.from) continue;
    const [left, right] = edgesOf(picture, block);
    const distance = Math.max(0, left - x, x - right);
    if (distance < least) [best, least] = [block, distance];
  }
  return best;
}
