/** Plays a recording in the browser alone. All views of one recording share a player. */

import type { Pulse } from "../data/rows";
import { type Document, Tables } from "../data/tables";

export type Mark = [time: number, kind: "failure" | "node" | "wait", text: string];

export interface Tape {
  name: string;
  /** Seconds between its moments, if some were left out. */
  step: number;
  lives: { from: number; to: number; past: Document }[];
  events: Mark[];
  moments: { now: number; as_of: number | null; patch: Document }[];
}

const FRAME = 100;

export class Player {
  readonly listeners = new Set<() => void>();
  readonly start: number;
  readonly end: number;
  time: number;
  speed = 10;
  tables = new Tables({}, {});
  private index = -1;
  private document: Document = {};
  private timer: number | undefined;

  /** `rest` is told where the scrubber stops. */
  constructor(
    readonly tape: Tape,
    at: number | null,
    private readonly rest: (time: number) => void,
  ) {
    this.start = tape.moments[0]?.now ?? 0;
    this.time = this.end = tape.moments.at(-1)?.now ?? 0;
    this.move(at ?? this.end);
  }

  get playing(): boolean {
    return this.timer !== undefined;
  }

  get pulse(): Pulse {
    const { now = 0, as_of = null } = this.tape.moments[this.index] ?? {};
    return { now, as_of, interval: 1, state: "replay", file: this.tape.name };
  }

  move(time: number): void {
    const { moments, lives } = this.tape;
    this.time = Math.min(this.end, Math.max(this.start, time));
    const index = moments.findLastIndex((moment) => moment.now <= this.time);
    if (index !== this.index) {
      const forward = index > this.index;
      const patches = moments.slice(forward ? this.index + 1 : 0, index + 1).map((x) => x.patch);
      this.document = patched(forward ? this.document : {}, patches);
      const life = lives.findLast((one) => one.from <= this.time);
      this.tables = new Tables(this.document, life?.past ?? {});
      this.index = index;
    }
    this.tell();
  }

  /** Moves there, and stays. */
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
    }, FRAME);
    this.move(this.time >= this.end ? this.start : this.time);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.rest(this.pulse.now);
    this.tell();
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.tell();
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}

/** A copy. Keys are users' names, so a section has no prototype. */
function patched(document: Document, patches: Document[]): Document {
  const copies: Document = {};
  for (const patch of patches) {
    for (const [name, entries] of Object.entries(patch)) {
      const section = copies[name] ?? Object.assign(Object.create(null), document[name]);
      copies[name] = section;
      for (const [key, value] of Object.entries(entries)) {
        if (value === null) delete section[key];
        else section[key] = value;
      }
    }
  }
  return { ...document, ...copies };
}
