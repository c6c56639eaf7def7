/**
 * Keeps a recent still copy of each view of a notebook in JupyterLab, for when it is saved.
 *
 * Changing an output would draw its view anew. So the outputs on screen are left alone, and only
 * the JSON that the notebook saves is changed.
 */

import type { Model } from "../data/channel";
import { ask } from "../data/requests";
import { type Output, type Still, widgetOf, withStills } from "./outputs";

/** The parts of JupyterLab's notebook model and widget manager that are used here. */
interface Notebook {
  cells: Iterable<{ outputs?: { length: number; get(index: number): OutputModel } }>;
  dirty: boolean;
  isDisposed: boolean;
  toJSON(): { cells: { outputs?: Output[] }[] };
  /** ipyray adds this, since each view loads its own copy of this module. */
  ipyrayStills?: Stills;
}

type OutputModel = Pick<Output, "data">;

type Manager = Model["widget_manager"] & {
  context?: { model?: Notebook };
  has_model?(id: string): boolean;
};

interface Copy extends Still {
  /** It changes with what the copy shows, but not with its time. */
  digest: string;
  /** The seconds to wait before asking again. */
  pause: number;
  /** The scrubber's time and the job that it shows. A busy kernel has not heard of newer ones. */
  choice: [number | null, string | null];
}

/** What is kept for each view. */
interface Kept {
  copy?: Copy;
  /** What the channel held when the copy was last asked for. */
  data?: unknown[];
  /** The channel's heartbeat, and the time, when the whole copy last came. */
  heartbeat?: unknown;
  receivedAt: number;
  /** The user's choice, at the last check and at the last request. */
  lastChoice?: string;
  askedChoice?: string;
  due: number;
}

const CHECKED_EVERY_MS = 1000;
const PAUSE_AFTER_PROBLEM = 5;
/** A copy that has not changed is still sent this often, so that its time is recent. */
const RESENT_EVERY_MS = 60_000;

class Stills {
  /** By the id of an output's widget, which is a view or holds some. */
  private ofOutputs = new Map<unknown, Still | null>();
  /** JupyterLab copies an output's data whenever it is read, and a plot can have megabytes. */
  private widgets = new WeakMap<OutputModel, string | undefined>();
  private ofViews = new WeakMap<Model, Kept>();

  constructor(
    private readonly notebook: Notebook,
    public manager: Manager,
  ) {
    const toJSON = notebook.toJSON.bind(notebook);
    notebook.toJSON = () => {
      const json = toJSON();
      try {
        const cells = json.cells.map((cell) =>
          cell.outputs ? { ...cell, outputs: withStills(cell.outputs, this.ofOutputs) } : cell,
        );
        return { ...json, cells };
      } catch (error) {
        console.warn(error); // saving must not fail because of the copies
        return json;
      }
    };
    this.follow();
  }

  private async follow(): Promise<void> {
    while (!this.notebook.isDisposed) {
      // An error must not end the loop. The copies from before are saved meanwhile.
      await this.refresh().catch(console.warn);
      await new Promise((done) => setTimeout(done, CHECKED_EVERY_MS));
    }
  }

  private async refresh(): Promise<void> {
    const ids = new Set<string>();
    for (const { outputs } of this.notebook.cells)
      for (let i = 0; outputs && i < outputs.length; i++) {
        const output = outputs.get(i);
        if (!this.widgets.has(output)) this.widgets.set(output, widgetOf(output));
        const id = this.widgets.get(output);
        if (id) ids.add(id);
      }
    for (const id of this.ofOutputs.keys()) if (!ids.has(id as string)) this.ofOutputs.delete(id);
    for (const id of ids) await this.renew(id).catch(console.warn);
  }

  /** A widget whose kernel is gone keeps its last copy. */
  private async renew(id: string): Promise<void> {
    if (!this.manager.has_model?.(id) || !(await this.manager.get_model(id)).comm_live) return;
    const [views, copies] = [await this.viewsIn(id), [] as Copy[]];
    for (const view of views) {
      const copy = await this.copyOf(view);
      if (copy) copies.push(copy);
    }
    const text = views[0]?.model_id === id ? copies[0]?.text : undefined;
    if (copies.length) this.ofOutputs.set(id, { html: copies.map((x) => x.html).join(""), text });
    else if (!views.length) this.ofOutputs.set(id, null);
  }

  /** It looks into boxes and Output widgets, which can hold themselves. */
  private async viewsIn(id: string | undefined, seen = new Set<string>()): Promise<Model[]> {
    if (!id || seen.has(id) || !this.manager.has_model?.(id)) return [];
    seen.add(id);
    const model = await this.manager.get_model(id);
    if (model.get("_kind") && model.get("_channel")) return [model];
    const listed = <T>(name: string) => [model.get(name)].flat().filter(Boolean) as T[];
    const inner = [
      ...listed<Model>("children").map((child) => child.model_id),
      ...listed<Output>("outputs").map(widgetOf),
    ];
    return (await Promise.all(inner.map((one) => this.viewsIn(one, seen)))).flat();
  }

  private async copyOf(view: Model): Promise<Copy | undefined> {
    const kept = this.ofViews.get(view) ?? { due: 0, receivedAt: 0 };
    this.ofViews.set(view, kept);
    const id = String(view.get("_channel")).replace("IPY_MODEL_", "");
    if (!view.comm_live || !this.manager.has_model?.(id)) return kept.copy;
    const channel = await this.manager.get_model(id);
    const heartbeat = channel.get("heartbeat");
    const choice = JSON.stringify([channel.get("at") ?? null, view.get("job")]);
    // A user who has moved the scrubber may save at once, so that does not wait for the pause.
    const hasJustChosen = choice === kept.lastChoice && choice !== kept.askedChoice;
    const data = [channel.get("base"), channel.get("patch")];
    const isWantedWhole =
      choice !== JSON.stringify(kept.copy?.choice) ||
      (heartbeat !== kept.heartbeat && Date.now() - kept.receivedAt >= RESENT_EVERY_MS);
    const isOld = isWantedWhole || data.some((text, i) => text !== kept.data?.[i]);
    kept.lastChoice = choice;
    if (!hasJustChosen && !(isOld && Date.now() >= kept.due)) return kept.copy;
    const digest = isWantedWhole ? undefined : kept.copy?.digest;
    const request = { want: "still", view: view.model_id, digest };
    const reply = await ask<Copy>(channel, request, undefined, true);
    kept.askedChoice = choice;
    kept.due = Date.now() + 1000 * (reply.pause ?? PAUSE_AFTER_PROBLEM);
    if (reply.problem) return kept.copy;
    kept.data = data;
    if (!reply.digest) return kept.copy; // it has not changed
    // Autosave then follows a long cell. An idle notebook stays saved, however busy its cluster is.
    const hasChanged = kept.copy && reply.digest !== kept.copy.digest;
    if (hasChanged && this.manager.kernel?.status === "busy") this.notebook.dirty = true;
    return Object.assign(kept, { heartbeat, receivedAt: Date.now(), copy: reply as Copy }).copy;
  }
}

/** It does nothing in hosts other than JupyterLab and Notebook 7. */
export function keepStills(manager: Manager): void {
  const notebook = manager.context?.model;
  if (!notebook?.cells || !notebook.toJSON) return;
  notebook.ipyrayStills ??= new Stills(notebook, manager);
  notebook.ipyrayStills.manager = manager;
}
