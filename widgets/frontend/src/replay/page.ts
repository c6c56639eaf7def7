/** A report has no kernel, so these models take the place of the kernel's two widgets. */

import type { Model } from "../data/channel";

function staticModel(state: Record<string, unknown>, channel?: Model): Model {
  let listeners: [listener: () => void, event: string][] = [];
  return {
    comm_live: false,
    get: (name) => state[name],
    set(name, value) {
      state[name] = value;
      for (const [listener, event] of listeners) if (event === `change:${name}`) listener();
    },
    on: (event, listener) => listeners.push([listener, event]),
    off(event, listener) {
      listeners = listeners.filter((one) => one[0] !== listener || one[1] !== event);
    },
    save_changes() {},
    send() {},
    widget_manager: { get_model: async () => channel as Model },
  };
}

export function reportModel(tape: string): Model {
  return staticModel(
    { _kind: "dashboard", _is_report: true },
    staticModel({ tape, heartbeat: '{"state":"replay"}' }),
  );
}
