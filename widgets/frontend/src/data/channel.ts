import { Player, type Tape } from "../replay/player";
import { unpack } from "./packed";
import type { Pulse } from "./rows";
import { type Document, Tables } from "./tables";

/** The part of a Jupyter widget model that is used here. */
export interface Model {
  get(name: string): unknown;
  set(name: string, value: unknown): void;
  save_changes(): void;
  on(event: string, callback: (...args: never[]) => void): void;
  off(event: string, callback: (...args: never[]) => void): void;
  send(content: object, callbacks?: object): void;
  widget_manager: { get_model(id: string): Promise<Model> };
  comm_live?: boolean;
  /** Ours. They are kept on the channel's model, the one object that all of its views share. */
  poolColors?: Map<string, number>;
  player?: Promise<Player>;
}

export interface Report {
  name?: string;
  page?: BufferSource | undefined;
  problem?: string;
}

/** Follows the hidden widget through which the kernel sends a cluster to all of its views. */
export class Channel {
  tables = new Tables({}, {});
  pulse: Pulse = { now: 0, as_of: null, interval: 1, state: "polling" };
  /** Of a recording, once it has arrived whole. */
  player: Player | undefined;
  /** Settles once all that has arrived is read. */
  ready: Promise<void>;
  private closed = false;
  /** The kernel's clock minus ours. A pulse that was there on arrival may be old, so it tells nothing. */
  private skew = 0;
  private texts = { base: "", patch: "" };
  private base: Document = {};

  constructor(
    private readonly model: Model,
    private readonly changed: () => void,
  ) {
    this.ready = this.read();
    model.on("change:pulse", this.onPulse);
    model.on("msg:custom", this.answer);
    model.on("change:tape", this.onTape);
    this.answer();
    this.onTape();
  }

  get colors(): Map<string, number> {
    this.model.poolColors ??= new Map();
    return this.model.poolColors;
  }

  /** Now, on the kernel's clock. */
  now(): number {
    return Date.now() / 1000 + this.skew;
  }

  /** Whether there is a kernel to ask. */
  get connected(): boolean {
    return this.model.comm_live !== false;
  }

  readonly report = (): Promise<Report> =>
    new Promise((done) => {
      const ticket = String(Math.random()); // every page that shows this kernel hears the answer
      const hear = (answer: Report & { report?: string }, pages: BufferSource[] = []) => {
        if (answer.report !== ticket) return;
        this.model.off("msg:custom", hear);
        done({ ...answer, page: pages[0] });
      };
      this.model.on("msg:custom", hear);
      this.model.send({ report: ticket }, {});
    });

  close(): void {
    this.model.off("change:pulse", this.onPulse);
    this.model.off("msg:custom", this.answer);
    this.model.off("change:tape", this.onTape);
    this.player?.listeners.delete(this.onMove);
    this.closed = true;
    this.tell(false);
  }

  /** The kernel pauses unless it hears that a view exists. */
  private tell(looking: boolean): void {
    if (this.connected) this.model.send({ looking }, {});
  }

  private readonly answer = (): void => this.tell(true);

  private readonly onTape = async (): Promise<void> => {
    const { model } = this;
    const text = model.get("tape");
    if (!text) return;
    const rest = (time: number) => {
      model.set("at", time);
      if (this.connected) model.save_changes();
    };
    model.player ??= unpack<Tape>(String(text)).then(
      (tape) => new Player(tape, (model.get("at") ?? null) as number | null, rest),
    );
    this.player = await model.player;
    if (this.closed) return;
    this.player.listeners.add(this.onMove);
    this.onMove();
  };

  private readonly onMove = (): void => {
    if (this.player) [this.tables, this.pulse] = [this.player.tables, this.player.pulse];
    this.changed();
  };

  private readonly onPulse = (): void => {
    this.skew = JSON.parse(this.text("pulse")).now - Date.now() / 1000;
    const next = () => this.read().then(() => (this.closed ? undefined : this.changed()));
    this.ready = this.ready.then(next, next);
  };

  private text(name: string): string {
    return String(this.model.get(name) ?? "{}");
  }

  private async read(): Promise<void> {
    const texts = { base: this.text("base"), patch: this.text("patch") };
    const pulse = JSON.parse(this.text("pulse"));
    if (texts.base !== this.texts.base) this.base = await unpack(texts.base);
    const same = texts.base === this.texts.base && texts.patch === this.texts.patch;
    const tables = same ? this.tables : new Tables(this.base, await unpack(texts.patch));
    this.texts = texts;
    if (!this.player) [this.tables, this.pulse] = [tables, { ...this.pulse, ...pulse }];
  }
}
