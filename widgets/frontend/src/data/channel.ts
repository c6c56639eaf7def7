import { Player, unpack } from "../replay/player";
import type { Pulse } from "./rows";
import { type Document, Tables } from "./tables";

/** The part of a Jupyter widget model that is used here. */
export interface Model {
  get(name: string): unknown;
  set(name: string, value: unknown): void;
  save_changes(): void;
  on(event: string, callback: () => void): void;
  off(event: string, callback: () => void): void;
  send(content: object, callbacks?: object): void;
  widget_manager: { get_model(id: string): Promise<Model> };
  comm_live?: boolean;
  /** Ours. They are kept on the channel's model, the one object that all of its views share. */
  poolColors?: Map<string, number>;
  player?: Promise<Player>;
}

/** Follows the hidden widget through which the kernel sends a cluster to all of its views. */
export class Channel {
  tables = new Tables({}, {});
  pulse: Pulse = { now: 0, as_of: null, interval: 1, state: "polling" };
  /** Of a recording, once it has arrived whole. */
  player: Player | undefined;
  private closed = false;
  /** The kernel's clock minus ours. A pulse that was there on arrival may be old, so it tells nothing. */
  private skew = 0;
  private texts = { base: "", patch: "" };
  private base: Document = {};

  constructor(
    private readonly model: Model,
    private readonly changed: () => void,
  ) {
    this.read();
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
    if (this.model.comm_live !== false) this.model.send({ looking }, {});
  }

  private readonly answer = (): void => this.tell(true);

  private readonly onTape = async (): Promise<void> => {
    const { model } = this;
    const text = model.get("tape");
    if (!text) return;
    const rest = (time: number) => {
      model.set("at", time);
      if (model.comm_live !== false) model.save_changes();
    };
    model.player ??= unpack(String(text)).then(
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
    if (this.player) return;
    this.read();
    this.skew = this.pulse.now - Date.now() / 1000;
    this.changed();
  };

  private read(): void {
    const text = (name: string) => String(this.model.get(name) ?? "{}");
    const texts = { base: text("base"), patch: text("patch") };
    if (texts.base !== this.texts.base) this.base = JSON.parse(texts.base);
    if (texts.base !== this.texts.base || texts.patch !== this.texts.patch) {
      this.tables = new Tables(this.base, JSON.parse(texts.patch));
    }
    this.texts = texts;
    this.pulse = { ...this.pulse, ...JSON.parse(text("pulse")) };
  }
}
