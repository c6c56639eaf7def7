/** Draws the timeline's blocks on a canvas, and finds the one under the pointer. */

import type { Task } from "../../generated/tables";
import type { Span } from "../../time/window";
import type { Layout } from "./bands";
import { type Block, type Look, nearest } from "./lanes";
import { type Packed, Pixels, packed } from "./pixels";

const MARK_RADIUS = 5.5;
/** Marks are thinned to one in each square of this side. The blocks under them are all drawn. */
const MARK_GRID = 13;
/** A running task shows its name if it has this much room. */
const LABEL_WIDTH = 60;
const LABEL_PITCH = 13;
const DIMMED = 0.15;
/** The CSS variables of the looks that do not have their function's colour. */
const OWN_COLORS: Partial<Record<Look, string>> = {
  failed: "fail",
  lost: "gone",
  cancelled: "gone",
};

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

/** The value of a CSS variable, which a canvas cannot use by itself. */
type Read = (name: string) => string;

interface Paint {
  solid: Packed;
  /** For the inside of an outline. */
  tint: Packed;
}

/** The left and right edges of a block, in CSS pixels. */
export function edgesOf({ window, width, until }: Picture, { start, end }: Block) {
  const right = window.at(end === Infinity ? Math.max(start, until) : end) * width;
  return [Math.min(window.at(start) * width, width - 1), right] as const;
}

/** Gives each block its paint. Blocks that look alike get the same object. */
function palette(pen: CanvasRenderingContext2D, read: Read, colors: Picture["colors"]) {
  const [lit, dimmed] = [new Map<string | number, Paint>(), new Map<string | number, Paint>()];
  return ({ look, task }: Block, isLit: boolean): Paint => {
    const [known, key] = [isLit ? lit : dimmed, OWN_COLORS[look] ?? colors.get(task.function) ?? 0];
    let paint = known.get(key);
    if (!paint) {
      const color = read(typeof key === "string" ? key : `pool-${key}`);
      const opacity = isLit ? 1 : DIMMED;
      paint = { solid: packed(pen, color, opacity), tint: packed(pen, color, 0.3 * opacity) };
      known.set(key, paint);
    }
    return paint;
  };
}

/** Returns the blocks that need a mark or a name, each with the top of its lane. */
function drawBlocks(pen: CanvasRenderingContext2D, picture: Picture, read: Read) {
  const { layout, window, isLit } = picture;
  const scale = pen.canvas.width / picture.width;
  const height = Math.max(1, Math.round((layout.pitch - (layout.pitch >= 3 ? 1 : 0)) * scale));
  const line = Math.max(1, Math.round(scale));
  const pixels = new Pixels(pen.canvas.width, pen.canvas.height);
  const paintOf = palette(pen, read, picture.colors);
  let last = { paint: undefined as Paint | undefined, look: "", y: -1, right: 0 };

  const draw = (block: Block, y: number, paint: Paint) => {
    const { look } = block;
    const edges = edgesOf(picture, block);
    let left = Math.round(edges[0] * scale);
    // A block that is wide enough leaves a gap to the next one.
    const gap = edges[1] - edges[0] > 3 ? line : 0;
    const right = Math.max(left + 1, Math.round(edges[1] * scale) - gap);
    // Thousands of an async actor's calls may cover the same pixels.
    if (last.y === y && last.paint === paint && last.look === look) {
      if (right <= last.right) return;
      left = Math.max(left, last.right);
    }
    last = { paint, look, y, right };
    const top = Math.round(y * scale);
    const isHollow = look === "running" || look === "cancelled";
    const hasInside = height > 2 * line;
    pixels.fill(isHollow && !hasInside ? paint.tint : paint.solid, left, top, right, top + height);
    if (!isHollow || !hasInside) return;
    const from = look === "cancelled" ? (left + right) >> 1 : left + line;
    pixels.fill(paint.tint, from, top + line, right - line, top + height - line);
  };

  const [inFront, noted]: [[Block, number][], [Block, number][]] = [[], []];
  for (const [lane, y] of layout.tops) {
    for (const block of lane.blocks) {
      if (block.start > window.to) break;
      if (block.end < window.from) continue;
      const lit = isLit?.(block.task) ?? true;
      const hasFailed = block.look === "failed" || block.look === "lost";
      if (lit && (hasFailed || isLit)) inFront.push([block, y]);
      else draw(block, y, paintOf(block, lit));
      if (lit && (hasFailed || block.look === "running" || block.isSlow)) noted.push([block, y]);
    }
  }
  for (const [block, y] of inFront) draw(block, y, paintOf(block, true));
  pen.putImageData(pixels.image, 0, 0);
  return noted;
}

function marksOf(picture: Picture, noted: [Block, number][]): Mark[] {
  const marks = new Map<number, Mark>();
  for (const [block, top] of noted) {
    const hasFailed = block.look === "failed";
    // A cross stands at the time of the failure, which may be after the window.
    if (hasFailed ? block.end > picture.window.to : !block.isSlow) continue;
    const [, right] = edgesOf(picture, block);
    const x = Math.max(MARK_RADIUS, Math.min(picture.width - MARK_RADIUS, right));
    const y = Math.max(MARK_RADIUS, top + picture.layout.pitch / 2 - 0.5);
    const square = Math.floor(y / MARK_GRID) * 1e4 + Math.floor(x / MARK_GRID);
    if (hasFailed || !marks.has(square)) marks.set(square, { block, x, y });
  }
  return [...marks.values()];
}

/** A picture of one mark, since copying it is quicker than drawing each. */
function stamp(fill: string, ground: string, strokes: string, scale: number): OffscreenCanvas {
  const side = 2 * Math.ceil((MARK_RADIUS + 1) * scale);
  const canvas = new OffscreenCanvas(side, side);
  const pen = canvas.getContext("2d");
  if (!pen) return canvas;
  Object.assign(pen, { fillStyle: fill, strokeStyle: ground, lineWidth: 1.2, lineCap: "round" });
  pen.setTransform(scale, 0, 0, scale, side / 2, side / 2);
  pen.arc(0, 0, MARK_RADIUS, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  pen.stroke(new Path2D(strokes));
  return canvas;
}

/** Returns the marks that it drew. */
export function paint(canvas: HTMLCanvasElement, picture: Picture): Mark[] {
  const pen = canvas.getContext("2d");
  if (!pen || !canvas.width || !canvas.height) return [];
  const style = getComputedStyle(canvas);
  const read: Read = (name) => style.getPropertyValue(`--${name}`);
  const [scale, { pitch }] = [canvas.width / picture.width, picture.layout];
  const noted = drawBlocks(pen, picture, read);

  const font = `${10 * scale}px ${style.fontFamily}`;
  Object.assign(pen, { font, fillStyle: read("ink"), textBaseline: "middle" });
  let lastNamed = -1;
  for (const [block, top] of pitch >= LABEL_PITCH ? noted : []) {
    const [[left, right], name] = [edgesOf(picture, block), block.task.function];
    if (block.look !== "running" || right - left < LABEL_WIDTH || top === lastNamed) continue;
    lastNamed = top;
    if (pen.measureText(name).width < (right - left - 16) * scale)
      pen.fillText(name, (left + 4) * scale, (top + pitch / 2) * scale);
  }

  const cross = stamp(read("fail"), read("ground"), "M-2-2l4 4m0-4l-4 4", scale);
  const clock = stamp(read("ink"), read("ground"), "M0-3v3l2 1.5", scale);
  const marks = marksOf(picture, noted);
  for (const { block, x, y } of marks) {
    const [left, top] = [x, y].map((at) => Math.round(at * scale) - cross.width / 2);
    pen.drawImage(block.look === "failed" ? cross : clock, left ?? 0, top ?? 0);
  }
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
