import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ask } from "../src/data/requests";
import { type Output, WIDGET } from "../src/saving/outputs";
import { keepStills } from "../src/saving/stills";

/** The kernel's copy of a view shows the channel's patch, and its heartbeat as the time. */
vi.mock("../src/data/requests", () => ({
  ask: vi.fn(async (channel: Map<string, unknown>, request: { digest?: string }) => {
    const digest = `rows ${channel.get("patch")}`;
    const copy = { html: `${digest} at ${channel.get("heartbeat")}`, digest };
    return { ...(digest !== request.digest && copy), pause: 0, choice: [null, null] };
  }),
}));

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, "warn").mockImplementation(() => {});
});
afterEach(() => void vi.useRealTimers());

const widget = (model_id: string): Output => ({
  output_type: "display_data",
  data: { [WIDGET]: { model_id } },
});

/** A notebook of one cell. Its kernel has a view, and an Output widget that holds the view. */
function opened(...outputs: Output[]) {
  const model = (model_id: string, state: object) =>
    Object.assign(new Map(Object.entries(state)), { model_id, comm_live: true });
  const channel = model("channel", { heartbeat: 1, patch: 1 });
  const holder = model("holder", { outputs: [widget("view")] });
  const view = model("view", { _kind: "Tasks", _channel: "channel", job: null });
  const notebook = {
    cells: [{ outputs: { length: outputs.length, get: (i: number) => outputs[i] } }],
    dirty: false,
    toJSON: () => ({ cells: [{ outputs }] }),
  };
  const kernel = { status: "idle" };
  keepStills({
    kernel,
    context: { model: notebook },
    has_model: () => true,
    get_model: async (id: string) =>
      [channel, holder, view].find((x) => x.model_id === id) ?? Promise.reject(new Error(id)),
  } as never);
  const saved = async () => {
    await vi.advanceTimersByTimeAsync(5000);
    return notebook.toJSON().cells[0]?.outputs;
  };
  return { notebook, kernel, channel, holder, saved };
}

test("a notebook that the copies cannot be put into is saved without them", async () => {
  const outputs = [widget("view"), null as never];
  expect(await opened(...outputs).saved()).toEqual(outputs);
});

test("another widget that fails to load does not hold up the copies", async () => {
  expect(JSON.stringify(await opened(widget("broken"), widget("view")).saved())).toContain(
    "rows 1",
  );
});

test("a copy is dropped when its Output widget is cleared, but not with the kernel", async () => {
  const earlier = { output_type: "display_data", metadata: { ipyray_still_of: "holder" } };
  const { holder, saved } = opened(widget("holder"), earlier);
  expect(await saved()).toHaveLength(2);
  holder.set("outputs", []).comm_live = false;
  expect(await saved()).toHaveLength(2);
  holder.comm_live = true;
  expect(await saved()).toEqual([widget("holder")]);
});

test("a box keeps HTML of its own", async () => {
  const box = widget("holder");
  box.data = { ...box.data, "text/html": "<p>Mine</p>" };
  expect((await opened(box).saved())?.[0]).toEqual(box);
});

test("an output's data is read once, since JupyterLab copies it for every read", async () => {
  const read = vi.fn(() => ({}));
  await opened(Object.defineProperty(widget("plot"), "data", { get: read })).saved();
  expect(read.mock.calls.length).toBeLessThanOrEqual(3); // saving reads it twice
});

test("a new copy makes the notebook unsaved only while a cell runs", async () => {
  const { notebook, kernel, channel, saved } = opened(widget("view"));
  await saved();
  channel.set("patch", 2);
  expect(JSON.stringify(await saved())).toContain("rows 2");
  expect(notebook.dirty).toBe(false);
  kernel.status = "busy";
  channel.set("patch", 3);
  await saved();
  expect(notebook.dirty).toBe(true);
});

test("a copy that has not changed comes again only once a minute, with its new time", async () => {
  const { channel, saved } = opened(widget("view"));
  await saved();
  vi.mocked(ask).mockClear();
  channel.set("heartbeat", 2);
  await saved();
  expect(ask).not.toHaveBeenCalled();
  channel.set("base", "rows that the copy does not show");
  expect(JSON.stringify(await saved())).toContain("rows 1 at 1");
  expect(ask).toHaveBeenCalledOnce();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(JSON.stringify(await saved())).toContain("rows 1 at 2");
});

test("a host with another kind of notebook is left alone", () => {
  for (const context of [undefined, {}, { model: { cells: [] } }])
    expect(() => keepStills({ context } as never)).not.toThrow();
});
