import { expect, test } from "vitest";
import { peak, stepsOf } from "../src/time/Area";
import { place, presetRange, spanOf, ticksOf, within } from "../src/time/window";
import { exactClock } from "../src/ui/format";
import { tablesOf } from "./support";

test("a preset does not reach back before the data, but is at least 30 s long", () => {
  expect(presetRange({ from: 0, to: 5000 }, 5000, 300)).toEqual({ from: 4700, to: 5000 });
  expect(presetRange({ from: 4900, to: 5000 }, 5000, 300)).toEqual({ from: 4900, to: 5000 });
  expect(presetRange({ from: 4999, to: 5000 }, 5000, 300)).toEqual({ from: 4970, to: 5000 });
  expect(presetRange({ from: 100, to: 200 }, 5000)).toEqual({ from: 100, to: 200 });
});

test("a block is cut to the window, and one that has not ended reaches the present", () => {
  const zoomed = spanOf({ from: 100, to: 200 }, 500);
  expect(place(zoomed, 50, 150)).toEqual({ left: "min(0.000%, 100% - 6px)", width: "50.000%" });
  expect(place(zoomed, 175, null)?.width).toBe("25.000%");
  expect([place(zoomed, 0, 99), place(zoomed, 201, null)]).toEqual([null, null]);
});

test("a block that began after the last reading shows at the right edge of a live window", () => {
  expect(place(spanOf({ from: 100, to: 200 }, 200), 201, null)?.left).toContain("100.000%");
});

test("ticks are round times with room for their labels", () => {
  const from = new Date(2025, 2, 4, 12).getTime() / 1000;
  const span = spanOf({ from, to: from + 600 }, from + 600);
  const minutes = (width: number, clear?: number) =>
    ticksOf(span, width, clear).ticks.map((time) => (time - from) / 60);
  expect(minutes(620)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(minutes(200)).toEqual([5]);
  expect(minutes(200, from + 290)).toEqual([]);
});

test("a chart shows neither the future of a replay nor what is outside its window", () => {
  const step = (start: number, end: number | null, values = [1]) => {
    return { table: "resources", name: "CPU", start, end, values };
  };
  const chart_steps = [step(160, null), step(120, 160), step(0, 90), step(90, 110, [2, -1, 3])];
  const span = spanOf({ from: 100, to: 200 }, 150);
  const tables = Object.assign(tablesOf({ chart_steps }), { until: 150 });
  const steps = stepsOf(tables, "resources", "CPU", span);
  expect(steps.map(({ start, end }) => `${start}-${end}`)).toEqual(["90-110", "120-150"]);
  const layers = [0, 1, 2].map((column): [string, number] => ["used", column]);
  expect(peak(steps, layers)).toBe(5);
});

test("a live chart has the newest reading, though its step begins just after the present", () => {
  const step = (start: number, end: number | null) => {
    return { table: "sweeps", name: "a", start, end, values: [start] };
  };
  const tables = tablesOf({ chart_steps: [step(100, 200.01), step(200.01, null)] });
  expect(stepsOf(tables, "sweeps", "a", spanOf({ from: 100, to: 200 }, 200))).toEqual([
    { start: 100, end: 200, values: [100], isCurrent: false },
    { start: 200, end: 200, values: [200.01], isCurrent: true },
  ]);
});

test("a pan or a zoom stays within the data", () => {
  const limits = { from: 100, to: 200 };
  expect(within(limits, 190, 20)).toEqual({ from: 180, to: 200 });
  expect(within(limits, 50, 20)).toEqual({ from: 100, to: 120 });
  expect(within(limits, 150, 500)).toEqual(limits);
  expect(within(limits, 150, 0).to).toBeGreaterThan(150);
});

test("a window of under a second still has ticks, each with a label of its own", () => {
  const from = 1_800_000_000;
  const labels = ticksOf(spanOf({ from, to: from + 0.3 }, from + 9), 600).ticks.map(exactClock);
  expect(labels.map((label) => label.slice(-3))).toEqual([".05", ".10", ".15", ".20", ".25"]);
});
