/** Fits any number of lanes into the timeline's height, in labelled bands. */

import { runs } from "../../data/tables";
import type { Lane } from "./lanes";

const HEIGHT = 270;
/** Past this many nodes, several share a band. */
const MAX_BANDS = 10;
/** A band has room for a label of two lines. */
const MIN_BAND_HEIGHT = 32;
const PADDING = 3;
const MAX_PITCH = 16;
/** Lanes that are closer together than this many pixels are too thin to point at. */
export const MIN_PITCH = 3;

export interface Band {
  lanes: Lane[];
  nodeIds: string[];
  /** Whether it has only some of the workers of its node. */
  isPart: boolean;
  top: number;
  height: number;
}

export interface Layout {
  bands: Band[];
  /** The lanes from the top down, each with the position of its upper edge. */
  tops: Map<Lane, number>;
  /** The distance from one lane to the next. Below 1, lanes share a row of pixels. */
  pitch: number;
  height: number;
}

/** At most `MAX_BANDS` lists of about the same length. */
function chunks<T>(items: T[], least = 1): T[][] {
  const size = Math.max(least, Math.ceil(items.length / MAX_BANDS));
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, i) => items.slice(i * size, (i + 1) * size));
}

export function layOut(lanes: Lane[]): Layout {
  const nodes = runs(lanes, (lane) => lane.nodeId);
  const isPart = nodes.length === 1 && lanes.length * MIN_PITCH > HEIGHT;
  const members = isPart ? chunks(lanes, 30) : chunks(nodes).map((some) => some.flat());
  const room = (HEIGHT - 2 * PADDING * members.length) / lanes.length;
  const pitch = room < MIN_PITCH ? room : Math.min(MAX_PITCH, Math.floor(room));
  const tops = new Map<Lane, number>();
  let top = 0;
  const bands = members.map((own): Band => {
    const needed = Math.ceil(own.length * pitch);
    const height = Math.max(MIN_BAND_HEIGHT, needed + 2 * PADDING);
    const first = top + Math.ceil((height - needed) / 2);
    own.forEach((lane, i) => {
      tops.set(lane, first + i * pitch);
    });
    const nodeIds = [...new Set(own.map((lane) => lane.nodeId))];
    top += height;
    return { lanes: own, nodeIds, isPart, top: top - height, height };
  });
  return { bands, tops, pitch, height: top };
}

/** The lanes of a band, also those of workers that start on its nodes later. */
export function lanesIn(band: Band, lanes: Lane[]): Lane[] {
  const [nodes, pids] = [new Set(band.nodeIds), new Set(band.lanes.map((lane) => lane.pid))];
  return lanes.filter((lane) => nodes.has(lane.nodeId) && (!band.isPart || pids.has(lane.pid)));
}
