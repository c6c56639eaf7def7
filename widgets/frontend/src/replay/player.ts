/** Plays a recording in the browser alone. All views of one recording share a player. */

import { type Line, patched, patchOf, type Row, type RowsByTable } from "../data/changes";
import { Tables } from "../data/tables";
import type { Heartbeat, Selection } from "../data/types";
import type { ChartStep } from "../generated/tables";
import type { Range } from "../time/window";

/** An event on the scrubber. `tab` and `selection` show what it is about. */
export type Mark = [
  time: number,
  kind: "failure" | "node" | "wait",
  text: string,
  tab: string | null,
  selection: Selection,
];

export interface Tape {
  name: string;
  /** The tables of the cost ledger, for the whole tape. A kernel sends them afterwards. */
  costs?: Record<string, Row[]> | null;
  /** Seconds between its moments, if some were left out. */
  step: number;
  /** One for each cluster in the recording. */
  sessions: { from: number; to: number; charts: ChartStep[] }[];
  marks: Mark[];
  moments: { now: number; as_of: number | null; patch: RowsByTable }[];
}

/** The first line describes the whole tape, and the others are its changes. */
export function tapeOf([head, ...lines]: unknown[]): Tape {
  const moments: Tape["moments"] = [];
  let change: (Line & { as_of?: number | null })[] = [];
  for (const line of lines as Line[]) {
    change.push(line);
    if (line.more) continue;
    moments.push({ now: line.time, as_of: change[0]?.as_of ?? null, patch: patchOf(change) });
    change = [];
  }
  return { ...(head as Tape), moments };
}

const FRAME_MILLISECONDS = 100;

export class Player {
  readonly listeners = new Set<() => void>();
  readonly start: number;
  readonly end: number;
  time: number;
  speed = 10;
  tables = new Tables();
  private index = -1;
  private rows: RowsByTable = new Map();
  private charts: RowsByTable[] = [];
  private timer: number | undefined;

  /** `onMoment` is called with the time of each other moment that the scrubber moves to. */
  constructor(
    readonly tape: Tape,
    at: number | null,
    private readonly onMoment: (time: number) => void,
  ) {
    this.start = tape.moments[0]?.now ?? 0;
    this.end = tape.moments.at(-1)?.now ?? 0;
    this.time = at ?? this.end;
    this.setCosts(tape.costs ?? null);
  }

  setCosts(costs: Record<string, Row[]> | null): void {
    this.tape.costs = costs;
    this.charts = this.tape.sessions.map(({ charts }) =>
      patchOf([{ time: 0, put: { ...costs, chart_steps: charts as unknown as Row[] } }]),
    );
    [this.index, this.rows] = [-1, new Map()];
    this.move(this.time);
  }

  get range(): Range {
    return { from: this.start, to: this.end };
  }

  get playing(): boolean {
    return this.timer !== undefined;
  }

  get heartbeat(): Heartbeat {
    const { now = 0, as_of = null } = this.tape.moments[this.index] ?? {};
    return { now, as_of, interval: 1, state: "replay", file: this.tape.name };
  }

  move(time: number): void {
    const { moments, sessions } = this.tape;
    this.time = Math.min(this.end, Math.max(this.start, time));
    const index = moments.findLastIndex((moment) => moment.now <= this.time);
    if (index !== this.index) {
      const forward = index > this.index;
      const patches = moments.slice(forward ? this.index + 1 : 0, index + 1).map((x) => x.patch);
      this.rows = patched(forward ? this.rows : new Map(), patches);
      const charts = this.charts[sessions.findLastIndex((one) => one.from <= this.time)];
      const now = moments[index]?.now ?? 0;
      this.tables = new Tables(new Map([...this.rows, ...(charts ?? [])]), undefined, now);
      if (this.index >= 0) this.onMoment(now);
      this.index = index;
    }
    this.notify();
  }

  /** Moves to a time, and pauses. */
  seek(time: number): void {
    this.move(time);
    this.pause();
  }

  stepBy(count: number): void {
    const last = this.tape.moments.length - 1;
    this.seek(this.tape.moments[Math.min(last, Math.max(0, this.index + count))]?.now ?? 0);
  }

  play(): void {
    if (this.playing) return;
    let last = performance.now();
    this.timer = setInterval(() => {
      const now = performance.now();
      this.move(this.time + (this.speed * (now - last)) / 1000);
      last = now;
      if (this.time >= this.end || !this.listeners.size) this.pause();
    }, FRAME_MILLISECONDS);
    this.move(this.time >= this.end ? this.start : this.time);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.notify();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
