/** Asks the kernel for something. Where the host allows it, this works while a cell is running. */

import type { Model } from "./channel";

/** The part of JupyterLab's connection to a kernel that is used here. */
export interface KernelConnection {
  clientId: string;
  username: string;
  status?: string;
  connectionStatus?: string;
  sendControlMessage?(message: object, expectReply: boolean): { dispose(): void };
}

export type Reply<T> = Partial<T> & {
  problem?: string;
  problem_codes?: string[];
  buffers: BufferSource[];
};

/** The kernel confirms a request at once. After this many milliseconds, it is not listening. */
export const CONFIRMED_WITHIN = 2500;

/** Seconds after which a request fails: without a connection, and without a word from the kernel. */
export const [MAX_DISCONNECTED, MAX_SILENT] = [3, 20];
/** Bytes a second. Nothing else arrives while a large reply is on its way. */
const SLOWEST_LINK = 50_000;

const PROBLEMS = {
  kernel_gone:
    "The kernel cannot be reached. Check that the Jupyter server is running. If the kernel was restarted, run this cell again.",
  kernel_silent:
    "The kernel does not answer. The connection may be lost, or a running cell may be blocking the kernel. Try again later.",
};

/** The kernel sends these while it works on a request. The last has the size of the reply. */
interface Progress {
  ticket?: string;
  received?: string;
  size?: number;
}

/**
 * The request goes by the kernel's control channel. If that is missing or silent, it goes as an
 * ordinary message, which waits for a running cell. The kernel answers each ticket only once.
 * There is always a reply: if the kernel is gone, it is a problem.
 *
 * A request that is repeated anyway has no use for a second route, and passes `isSentOnce`.
 */
export function ask<T>(
  model: Model,
  request: object,
  onWaiting?: () => void,
  isSentOnce = false,
): Promise<Reply<T>> {
  const content = { ...request, ticket: String(Math.random()) };
  return new Promise((done) => {
    let [isConfirmed, disconnected, silent] = [false, 0, 0];
    let heartbeat = model.get("heartbeat");
    const finish = (reply: Partial<T>, buffers: BufferSource[] = []) => {
      clearTimeout(timer);
      clearInterval(watch);
      model.off("msg:custom", onReply);
      done({ ...reply, buffers });
    };
    const fail = (code: keyof typeof PROBLEMS) =>
      finish({ problem: PROBLEMS[code], problem_codes: [code] } as Reply<T>);
    const onReply = (reply: Progress, buffers = []) => {
      if (reply.ticket !== content.ticket) return;
      if (!reply.received) return finish(reply as Partial<T>, buffers);
      clearTimeout(timer);
      if (usedControl && !isConfirmed) model.controlRouteFailures = failures(model, reply.received);
      [isConfirmed, silent] = [true, -(reply.size ?? 0) / SLOWEST_LINK];
    };
    // It counts its own turns, so that time in which the page slept is not taken for silence.
    const watch = setInterval(() => {
      const isAlive = heartbeat !== model.get("heartbeat");
      const isQueued = !isConfirmed && !(usedControl && isSentOnce);
      const waitsForCell = isQueued && model.widget_manager.kernel?.status !== "idle";
      heartbeat = model.get("heartbeat");
      silent = isAlive && waitsForCell ? 0 : silent + 1;
      disconnected = isConnected(model) ? 0 : disconnected + 1;
      if (disconnected >= MAX_DISCONNECTED) fail("kernel_gone");
      else if (silent >= MAX_SILENT) fail("kernel_silent");
    }, 1000);
    let timer = setTimeout(() => {
      if (!usedControl || isSentOnce) return onWaiting?.();
      sendByShell(model, content);
      timer = setTimeout(() => onWaiting?.(), CONFIRMED_WITHIN / 5);
    }, CONFIRMED_WITHIN);
    // The host would queue the request, and send it long after it has been reported as failed.
    if (!isConnected(model)) return fail("kernel_gone");
    model.on("msg:custom", onReply);
    const usedControl = sendByControl(model, content);
    if (!usedControl) sendByShell(model, content);
  });
}

/** It is true in a host that does not tell. */
function isConnected({ comm_live, widget_manager: { kernel } }: Model): boolean {
  return (
    comm_live !== false &&
    kernel !== null &&
    (kernel?.connectionStatus ?? "connected") === "connected" &&
    !["dead", "restarting", "autorestarting"].includes(kernel?.status ?? "")
  );
}

function sendByShell(model: Model, content: object): void {
  if (isConnected(model)) model.send(content);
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
