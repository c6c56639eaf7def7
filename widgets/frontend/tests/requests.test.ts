import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Model } from "../src/data/channel";
import { ask, MAX_DISCONNECTED, MAX_SILENT } from "../src/data/requests";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A request that goes as an ordinary message, to a kernel that the test plays. */
function asked(status = "idle", connectionStatus = "connected") {
  const kernel = { status, connectionStatus };
  const state = { heartbeat: 0, sent: [] as object[], outcome: undefined as unknown };
  let listener: ((reply: object) => void) | undefined;
  const model = {
    widget_manager: { kernel },
    get: (name: string) => name === "heartbeat" && state.heartbeat,
    send: (content: object) => state.sent.push(content),
    on: (_: string, callback: typeof listener) => (listener = callback),
    off: () => (listener = undefined),
  };
  ask(model as unknown as Model, {}).then((reply) => {
    state.outcome = reply.problem_codes?.[0] ?? "answered";
  });
  const reply = (fields: object) => listener?.({ ...state.sent[0], ...fields });
  const after = async (seconds: number, eachSecond = () => {}) => {
    for (let i = 0; i < seconds; i++) {
      eachSecond();
      await vi.advanceTimersByTimeAsync(1000);
    }
    return state.outcome;
  };
  return { kernel, state, reply, after };
}

test("a kernel that keeps confirming may take an hour", async () => {
  const { reply, after } = asked();
  expect(await after(3600, () => reply({ received: "shell" }))).toBeUndefined();
  reply({});
  expect(await after(1)).toBe("answered");
  expect(vi.getTimerCount()).toBe(0);
});

test("a large reply gets time to arrive, but not for ever", async () => {
  const { reply, after } = asked();
  reply({ received: "shell", size: 10e6 });
  expect(await after(5 * MAX_SILENT)).toBeUndefined();
  expect(await after(600)).toBe("kernel_silent");
});

test("a request waits for a cell only while the kernel shows signs of life", async () => {
  const { state, after } = asked("busy");
  expect(await after(5 * MAX_SILENT, () => state.heartbeat++)).toBeUndefined();
  expect(await after(MAX_SILENT)).toBe("kernel_silent");
});

test("a request that an idle kernel never got fails", async () => {
  const { state, after } = asked();
  expect(await after(MAX_SILENT, () => state.heartbeat++)).toBe("kernel_silent");
});

test("a lost connection fails a request, and a brief loss does not", async () => {
  const { kernel, after } = asked();
  kernel.connectionStatus = "connecting";
  await after(MAX_DISCONNECTED - 1);
  kernel.connectionStatus = "connected";
  expect(await after(2)).toBeUndefined();
  kernel.connectionStatus = "connecting";
  expect(await after(MAX_DISCONNECTED)).toBe("kernel_gone");
});

test.each([
  ["dead", "connected"],
  ["idle", "disconnected"],
])("nothing is sent to a kernel that is %s and %s", async (status, connection) => {
  const { state, after } = asked(status, connection);
  expect([await after(1), state.sent]).toEqual(["kernel_gone", []]);
});
