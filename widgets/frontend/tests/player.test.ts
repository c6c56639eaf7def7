import { afterEach, expect, test, vi } from "vitest";
import { Player, tapeOf } from "../src/replay/player";
import { line } from "./support";

const step = (name: string) => ({ table: "resources", name, start: 0, end: null, values: [] });
const used = (amount: number) => ({ resources: [{ resource: "CPU", used: amount }] });
const TAPE = tapeOf([
  {
    name: "run.ipyray",
    sessions: [
      { from: 100, to: 110, charts: [step("first")] },
      { from: 120, to: 120, charts: [step("second")] },
    ],
  },
  { ...line(100, used(0)), as_of: 99 },
  { ...line(110, used(1)), as_of: 109, more: true },
  line(110, { nodes: [{ node_id: "a" }] }),
  line(120, used(2), { nodes: [["a"]] }),
]);

function state({ tables }: Player) {
  return [tables.get("resources", "CPU")?.used, tables.all("nodes").length];
}

afterEach(() => vi.useRealTimers());

test("a change of several lines is one moment", () => {
  expect(TAPE.moments.map(({ now, as_of }) => [now, as_of])).toEqual([
    [100, 99],
    [110, 109],
    [120, null],
  ]);
});

test("a moment is the same from either direction, and times outside are the nearest end", () => {
  const player = new Player(TAPE, null, () => {});
  expect(state(player)).toEqual([2, 0]);
  const seen = [115, 0, 110, 999].map((time) => {
    player.move(time);
    return [player.time, ...state(player)];
  });
  expect(seen).toEqual([
    [115, 1, 1],
    [100, 0, 0],
    [110, 1, 1],
    [120, 2, 0],
  ]);
});

test("the charts are those of the cluster at that time", () => {
  const chartsAt = (time: number) => new Player(TAPE, time, () => {}).tables.all("chart_steps");
  expect([chartsAt(119), chartsAt(120)]).toEqual([[step("first")], [step("second")]]);
});

test("Python is told the moment that is shown, and steps stop at the ends", () => {
  const onMoment = vi.fn();
  const player = new Player(TAPE, null, onMoment);
  player.seek(117);
  player.stepBy(-10);
  player.stepBy(10);
  expect(onMoment.mock.calls.flat()).toEqual([110, 100, 120]);
});

test("playing from the end starts again, follows the speed, and stops at the end", () => {
  vi.useFakeTimers();
  const player = new Player(TAPE, null, () => {});
  player.listeners.add(() => {});
  player.play();
  vi.advanceTimersByTime(1000);
  expect([player.time, player.playing]).toEqual([110, true]);
  player.setSpeed(60);
  vi.advanceTimersByTime(200);
  expect([player.time, player.playing]).toEqual([120, false]);
});

test("playing stops once no view is left", () => {
  vi.useFakeTimers();
  const player = new Player(TAPE, 100, () => {});
  player.play();
  vi.advanceTimersByTime(1000);
  expect([player.time, vi.getTimerCount()]).toEqual([101, 0]);
});
