import { createContext } from "preact";
import { Player, tapeOf } from "../replay/player";
import { type Announcement, announce } from "../shell/notifications";
import { decompressed, type Line, patchOf, type Row, type RowsByTable, stacked } from "./changes";
import { ask, type KernelConnection, type Reply } from "./requests";
import { Tables } from "./tables";
import type { Heartbeat } from "./types";

/** The part of a Jupyter widget model that is used here. */
export interface Model {
  get(name: string): unknown;
  set(name: string, value: unknown): void;
  save_changes(): void;
  on(event: string, callback: (...args: never[]) => void): void;
  off(event: string, callback: (...args: never[]) => void): void;
  send(content: object): void;
  widget_manager: { get_model(id: string): Promise<Model>; kernel?: KernelConnection | null };
  model_id?: string;
  comm_live?: boolean;
  /** ipyray adds this to the channel's model. */
  controlRouteFailures?: number;
}

/** What all views of a channel have in common. */
interface Shared {
  poolColors?: Map<string, number>;
  player?: Promise<Player>;
}

const sharedById = new Map<string, WeakRef<Shared>>();

/**
 * Jupyter gives all views the same model, and each its own copy of this module. marimo does the
 * opposite: each view gets its own stand-in for the model, which has no id.
 */
function sharedBy(model: Model, id: string): Shared {
  if (model.model_id || !id) return model as Shared;
  const shared = sharedById.get(id)?.deref() ?? {};
  sharedById.set(id, new WeakRef(shared));
  return shared;
}

export interface Report {
  name?: string;
  page?: BufferSource | undefined;
  problem?: string;
}

/** Follows the hidden widget through which the kernel sends a cluster to all of its views. */
export class Channel {
  tables = new Tables();
  heartbeat: Heartbeat = { now: 0, as_of: null, interval: 1, state: "polling" };
  /** Set once the whole of a recording has arrived. */
  player: Player | undefined;
  /** Resolves once everything that has arrived has been read. */
  ready: Promise<void>;
  private closed = false;
  private readonly shared: Shared;
  /** The kernel's clock minus the browser's. The first heartbeat may be old, so it is not used. */
  private skew = 0;
  private texts = { base: "", patch: "" };
  private base: RowsByTable = new Map();
  private patch: RowsByTable = new Map();

  constructor(
    private readonly model: Model,
    id: string,
    private readonly changed: () => void,
  ) {
    this.shared = sharedBy(model, id);
    this.ready = this.read();
    model.on("change:heartbeat", this.onHeartbeat);
    model.on("msg:custom", this.onMessage);
    model.on("change:tape", this.onTape);
    model.on("change:costs", this.onTape);
    this.sendLooking(true);
    this.onTape();
  }

  get colors(): Map<string, number> {
    this.shared.poolColors ??= new Map();
    return this.shared.poolColors;
  }

  /** Now, on the kernel's clock. */
  now(): number {
    return Date.now() / 1000 + this.skew;
  }

  /** Whether there is a kernel to ask. */
  get connected(): boolean {
    return this.model.comm_live !== false;
  }

  /** `onWaiting` is called if the request has to wait, which it does while a cell blocks it. */
  ask<T>(request: object, onWaiting?: () => void): Promise<Reply<T>> {
    return ask(this.model, request, onWaiting);
  }

  readonly report = async (): Promise<Report> => {
    const reply = await this.ask<Report>({ want: "report" });
    return { ...reply, page: reply.buffers[0] };
  };

  close(): void {
    this.model.off("change:heartbeat", this.onHeartbeat);
    this.model.off("msg:custom", this.onMessage);
    this.model.off("change:tape", this.onTape);
    this.model.off("change:costs", this.onTape);
    this.player?.listeners.delete(this.onMove);
    this.closed = true;
    this.sendLooking(false);
  }

  /** The kernel stops polling unless it is told that a view exists. */
  private sendLooking(looking: boolean): void {
    if (this.connected) this.model.send({ looking });
  }

  private readonly onMessage = (content: { ask?: string; announce?: Announcement }): void => {
    if (content.ask === "looking") this.sendLooking(true);
    if (content.announce) announce(content.announce);
  };

  private readonly onTape = async (): Promise<void> => {
    const { model, shared } = this;
    const text = model.get("tape");
    if (!text) return;
    const onMoment = (time: number) => {
      model.set("at", time);
      if (this.connected) model.save_changes();
    };
    shared.player ??= decompressed(String(text)).then(
      (lines) => new Player(tapeOf(lines), (model.get("at") ?? null) as number | null, onMoment),
    );
    this.player = await shared.player;
    if (this.closed) return;
    this.player.listeners.add(this.onMove);
    this.onMove();
    if (!this.text("costs") || this.player.tape.costs) return;
    const [costs] = await decompressed(this.text("costs"));
    this.player.setCosts(costs as Record<string, Row[]>);
  };

  private readonly onMove = (): void => {
    if (this.player) [this.tables, this.heartbeat] = [this.player.tables, this.player.heartbeat];
    this.changed();
  };

  private readonly onHeartbeat = (): void => {
    this.skew = JSON.parse(this.text("heartbeat")).now - Date.now() / 1000;
    const next = () => this.read().then(() => (this.closed ? undefined : this.changed()));
    this.ready = this.ready.then(next, next);
  };

  private text(name: string): string {
    return String(this.model.get(name) ?? "");
  }

  private async read(): Promise<void> {
    const texts = { base: this.text("base"), patch: this.text("patch") };
    const heartbeat = JSON.parse(this.text("heartbeat"));
    const hasNewBase = texts.base !== this.texts.base;
    if (hasNewBase) this.base = await rowsIn(texts.base);
    // The patch only grows until the next base, so only its new changes have to be read.
    const hasGrown = !hasNewBase && texts.patch.startsWith(this.texts.patch);
    const added = texts.patch.slice(hasGrown ? this.texts.patch.length : 0);
    if (!hasGrown) this.patch = new Map();
    for (const text of added.split(" ")) this.patch = stacked(this.patch, await rowsIn(text));
    const tables = hasGrown && !added ? this.tables : new Tables(this.base, this.patch);
    this.texts = texts;
    if (!this.player) [this.tables, this.heartbeat] = [tables, { ...this.heartbeat, ...heartbeat }];
  }
}

/** For the components that ask the kernel for something. */
export const ChannelContext = createContext<Channel | null>(null);

async function rowsIn(text: string): Promise<RowsByTable> {
  return patchOf((await decompressed(text)) as Line[]);
}
