/** Asks the kernel for something. Where the host allows it, this works while a cell is running. */

import type { Model } from "./channel";

/** The part of JupyterLab's connection to a kernel that is used here. */
export interface KernelConnection {
  clientId: string;
  username: string;
  sendControlMessage?(message: object, expectReply: boolean): { dispose(): void };
}

export type Reply<T> = Partial<T> & {
  problem?: string;
  problem_codes?: string[];
  buffers: BufferSource[];
};

/** The kernel confirms a request at once. After this many milliseconds, it is not listening. */
export const CONFIRMED_WITHIN = 2500;

/**
 * The request goes by the kernel's control channel. If that is missing or silent, it goes as an
 * ordinary message, which waits for a running cell. The kernel answers each ticket only once.
 */
export function ask<T>(model: Model, request: object, onWaiting?: () => void): Promise<Reply<T>> {
  const content = { ...request, ticket: String(Math.random()) };
  return new Promise((done) => {
    const usedControl = sendByControl(model, content);
    if (!usedControl) model.send(content, {});
    let timer = setTimeout(() => {
      if (!usedControl) return onWaiting?.();
      model.send(content, {});
      timer = setTimeout(() => onWaiting?.(), CONFIRMED_WITHIN / 5);
    }, CONFIRMED_WITHIN);
    const onReply = (reply: { ticket?: string; received?: string }, buffers = []) => {
      if (reply.ticket !== content.ticket) return;
      clearTimeout(timer);
      if (reply.received) {
        if (usedControl) model.controlRouteFailures = failures(model, reply.received);
        return;
      }
      model.off("msg:custom", onReply);
      done({ ...(reply as Partial<T>), buffers });
    };
    model.on("msg:custom", onReply);
  });
}

/** One failure may be chance: after a pause, either of the two messages can be read first. */
const MAX_FAILURES = 2;

function failures(model: Model, route: string): number {
  return route === "control" ? 0 : (model.controlRouteFailures ?? 0) + 1;
}

function sendByControl(model: Model, content: object): boolean {
  if (!model.get("has_control_route") || (model.controlRouteFailures ?? 0) >= MAX_FAILURES)
    return false;
  try {
    const { kernel } = model.widget_manager;
    if (!kernel?.sendControlMessage) return false;
    const header = {
      msg_id: `ipyray-${Math.random()}`,
      msg_type: "comm_msg",
      session: kernel.clientId,
      username: kernel.username,
      date: new Date().toISOString(),
      version: "5.3",
    };
    const message = {
      channel: "control",
      header,
      parent_header: {},
      metadata: { ipyray: true },
      content: { comm_id: model.model_id, data: { method: "custom", content } },
      buffers: [],
    };
    // The kernel sends no status for this message, so the host must not wait for one.
    kernel.sendControlMessage(message, false).dispose();
    return true;
  } catch {
    return false;
  }
}
