/** Stands in for the kernel's two widgets, where a report is all there is. */

import type { Model } from "../data/channel";

function still(state: Record<string, unknown>, channel?: Model): Model {
  const listeners = new Map<() => void, string>();
  return {
    comm_live: false,
    get: (name) => state[name],
    set(name, value) {
      state[name] = value;
      for (const [listener, event] of listeners) if (event === `change:${name}`) listener();
    },
    on: (event, listener) => listeners.set(listener, event),
    off: (_, listener) => listeners.delete(listener),
    save_changes() {},
    send() {},
    widget_manager: { get_model: async () => channel as Model },
  };
}

export function reportModel(tape: string): Model {
  return still({ _kind: "dashboard" }, still({ tape, pulse: '{"state":"replay"}' }));
}
