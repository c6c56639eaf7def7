import { expect, test } from "vitest";
import type { Task } from "../src/generated/tables";
import { lanesIn, layOut, MIN_PITCH } from "../src/subjects/tasks/bands";
import { blocksOf, lanesOf, nearest, neighbour, stretchesOf } from "../src/subjects/tasks/lanes";
import { blockAt } from "../src/subjects/tasks/paint";
import { runningTime } from "../src/subjects/tasks/status";
import { spanOf } from "../src/time/window";
import { tablesOf } from "./support";

function task(
  id: string,
  node: string | null,
  pid: number,
  start: number | null,
  end: number | null,
) {
  const status = end === null ? "running" : "finished";
  const times = { start_time: start, end_time: end };
  return { task_id: id, attempt: 0, node_id: node, pid, status, ...times } as Task;
}

const blocks = (...tasks: Task[]) => blocksOf(tablesOf({ tasks }));
const lanes = (...tasks: Task[]) => lanesOf(blocks(...tasks), (id) => id);

function workers(nodes: number, each: number) {
  const one = (_: unknown, i: number) => task(`t${i}`, `n${Math.floor(i / each)}`, i, 0, 1);
  return lanes(...Array.from({ length: nodes * each }, one));
}

test("a lane is one process of one node, and only tasks that reached a worker have one", () => {
  const found = lanes(
    task("c", "n10", 1, 0, 1),
    task("b", "n2", 1, 5, null),
    task("a", "n2", 1, 2, 3),
    task("crashed", "n2", 7, null, 4),
    task("unplaced", null, 1, 0, 1),
  );
  const ids = found.map((lane) => [lane.nodeId, ...lane.blocks.map(({ task }) => task.task_id)]);
  expect(ids).toEqual([
    ["n2", "a", "b"],
    ["n2", "crashed"],
    ["n10", "c"],
  ]);
  expect(found.map(({ from, to }) => [from, to])).toEqual([
    [2, Infinity],
    [4, 4],
    [0, 1],
  ]);
});

test("a task that ended at an unknown time is not drawn or timed as if it still ran", () => {
  const lost = { ...task("a", "n", 1, 5, null), status: "failed" };
  expect([blocks(lost)[0]?.end, runningTime(lost, 99)]).toEqual([5, null]);
});

test("a pause of over a minute ends a stretch of work, unless a task runs through it", () => {
  const tasks = [task("a", "n", 1, 0, 10), task("b", "n", 1, 60, 70), task("c", "n", 1, 200, 210)];
  expect(stretchesOf(blocks(...tasks))).toEqual([
    { from: 0, to: 70 },
    { from: 200, to: 210 },
  ]);
  expect(stretchesOf(blocks(...tasks, task("d", "n", 2, 5, null)))).toHaveLength(1);
});

test.each([
  [1, 1],
  [3, 12],
  [10, 1],
  [11, 1],
  [1, 5000],
  [2000, 1],
  [500, 16],
])(
  "%i nodes of %i workers fit, and opening bands leads to lanes that can be clicked",
  (nodes, each) => {
    const all = workers(nodes, each);
    let layout = layOut(all);
    expect(layout.tops.size).toBe(all.length);
    expect(layout.height).toBeLessThan(400);
    for (let clicks = 0; layout.pitch < MIN_PITCH; clicks++) {
      const [band] = layout.bands;
      if (!band || clicks > 3) throw new Error("The lanes stay too thin.");
      layout = layOut(lanesIn(band, all));
    }
  },
);

test("the pointer and the arrow keys find the right task", () => {
  const all = lanes(
    task("long", "n", 1, 0, 50),
    task("inside", "n", 1, 10, 20),
    task("brief", "n", 1, 80, 80),
    task("below", "n", 2, 12, 30),
  );
  const layout = layOut(all);
  const picture = { layout, window: spanOf({ from: 0, to: 100 }, 100), width: 100, until: 100 };
  const [first = 0, second = 0] = layout.tops.values();
  const at = (x: number, y: number) =>
    blockAt({ ...picture, colors: new Map() }, [], x, y + 2)?.task.task_id;
  expect([15, 40, 65, 82].map((x) => at(x, first))).toEqual(["inside", "long", undefined, "brief"]);
  expect(at(15, second)).toBe("below");

  const inside = all[0] && nearest(all[0], 15);
  const step = (along: number, across: number) =>
    inside && neighbour(all, inside, along, across)?.task.task_id;
  expect([step(-1, 0), step(1, 0), step(0, 1), step(0, -1)]).toEqual([
    "long",
    "brief",
    "below",
    undefined,
  ]);
});
