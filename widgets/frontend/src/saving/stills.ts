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
  cells: Iterable<{ outputs?: { length: number; get(index: number): Pick<Output, "data"> } }>;
  dirty: boolean;
  isDisposed: boolean;
  toJSON(): { cells: { outputs?: Output[] }[] };
  /** ipyray adds this, since each view loads its own copy of this module. */
  ipyrayStills?: Stills;
}

type Manager = Model["widget_manager"] & {
  context?: { model?: Notebook };
  has_model?(id: string): boolean;
};

interface Copy extends Still {
  /** It changes with what the copy shows, but not with its time. */
  digest: string;
  /** The seconds to wait before asking again. */
  pause: number;
}

const CHECKED_EVERY = 1000;

class Stills {
  /** By the id of an output's widget, which is a view or holds some. */
  private ofOutputs = new Map<unknown, Still>();
  private ofViews = new WeakMap<Model, { copy: Copy | undefined; state: string; due: number }>();

  constructor(
    private readonly notebook: Notebook,
    public manager: Manager,
  ) {
    const toJSON = notebook.toJSON.bind(notebook);
    notebook.toJSON = () => {
      const json = toJSON();
      const cells = json.cells.map((cell) =>
        cell.outputs ? { ...cell, outputs: withStills(cell.outputs, this.ofOutputs) } : cell,
      );
      return { ...json, cells };
    };
    this.follow();
  }

  private async follow(): Promise<void> {
    while (!this.notebook.isDisposed) {
      // An error must not end the loop. The copies from before are saved meanwhile.
      await this.refresh().catch(console.warn);
      await new Promise((done) => setTimeout(done, CHECKED_EVERY));
    }
  }

  private async refresh(): Promise<void> {
    const ids = [...this.notebook.cells].flatMap(({ outputs }) =>
      outputs ? Array.from({ length: outputs.length }, (_, i) => widgetOf(outputs.get(i))) : [],
    );
    for (const id of this.ofOutputs.keys())
      if (!ids.includes(id as string)) this.ofOutputs.delete(id);
    for (const id of ids) {
      const [views, copies] = [await this.viewsIn(id), [] as Copy[]];
      for (const view of views) {
        const copy = await this.copyOf(view);
        if (copy) copies.push(copy);
      }
      const text = views[0]?.model_id === id ? copies[0]?.text : undefined;
      if (copies.length) this.ofOutputs.set(id, { html: copies.map((x) => x.html).join(""), text });
    }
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
    const last = this.ofViews.get(view);
    const id = String(view.get("_channel")).replace("IPY_MODEL_", "");
    if (!view.comm_live || !this.manager.has_model?.(id) || Date.now() < (last?.due ?? 0))
      return last?.copy;
    const channel = await this.manager.get_model(id);
    const state = JSON.stringify([channel.get("heartbeat"), channel.get("at"), view.get("job")]);
    if (state === last?.state) return last.copy;
    const reply = await ask<Copy>(channel, { want: "still", view: view.model_id }, undefined, true);
    const copy = reply.problem ? last?.copy : (reply as Copy);
    // So that autosave keeps the last state, as it does when an output changes.
    if (last?.copy && copy?.digest !== last.copy.digest) this.notebook.dirty = true;
    const due = Date.now() + 1000 * (reply.pause ?? 5);
    // The kernel may have read this request before a change of the view that was sent earlier.
    const isSettled = !reply.problem && copy?.digest === last?.copy?.digest;
    this.ofViews.set(view, { copy, state: isSettled ? state : "", due });
    return copy;
  }
}

/** It does nothing in hosts other than JupyterLab and Notebook 7. */
export function keepStills(manager: Manager): void {
  const notebook = manager.context?.model;
  if (!notebook?.cells) return;
  notebook.ipyrayStills ??= new Stills(notebook, manager);
  notebook.ipyrayStills.manager = manager;
}
