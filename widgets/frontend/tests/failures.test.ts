import { expect, test } from "vitest";
import type { Failure } from "../src/generated/tables";
import { arrange, eventLanes, type Happening } from "../src/subjects/failures/happenings";
import {
  failuresOf,
  fileName,
  histogram,
  isInWindow,
  newestFirst,
} from "../src/subjects/failures/list";
import { spanOf } from "../src/time/window";
import { tablesOf } from "./support";

const WINDOW = spanOf({ from: 0, to: 1000 }, 1000);

function failure(id: string, times: number[], fields: Partial<Failure> = {}) {
  const ends = { first_time: times[0] ?? null, last_time: times.at(-1) ?? null };
  const owners = { job_id: null, job_ids: [] };
  return {
    failure_id: id,
    name: id,
    kind: "task",
    times,
    ...ends,
    ...owners,
    ...fields,
  } as Failure;
}

const ids = (failures: Failure[]) => failures.map((one) => one.failure_id);

test("a lost node is shown for the jobs that it hit, or for all if it hit none", () => {
  const tables = tablesOf({
    failures: [
      failure("own", [1], { job_id: "01" }),
      failure("other", [1], { job_id: "02" }),
      failure("hit", [1], { job_ids: ["02", "01"] }),
      failure("missed", [1], { job_ids: ["02"] }),
      failure("idle", [1]),
    ],
  });
  expect(ids(failuresOf({ tables, jobs: new Set(["01"]) }))).toEqual(["own", "hit", "idle"]);
  expect(failuresOf({ tables, jobs: null })).toHaveLength(5);
});

test("the newest is first, and two that keep happening keep their places", () => {
  const order = (a: number, b: number) =>
    ids(
      newestFirst(
        [failure("?", []), failure("old", [500]), failure("a", [1, a]), failure("b", [2, b])],
        1000,
      ),
    );
  expect([order(998, 999), order(999, 998)]).toEqual(Array(2).fill(["b", "a", "old", "?"]));
  expect(order(600, 400)).toEqual(["a", "old", "b", "?"]);
});

test("a failure is in a window only if it may have happened then", () => {
  const within = (one: Failure) => isInWindow(one, { from: 100, to: 200 });
  expect([[150], [50], [50, 250], []].map((times) => within(failure("f", times)))).toEqual([
    true,
    false,
    false,
    true,
  ]);
  expect(within(failure("cut", [300, 400], { first_time: 50 }))).toBe(true);
});

test("the histogram counts each time once, and none from outside the window", () => {
  expect(histogram([-1, 0, 10, 600, 1000, 1001], WINDOW, 4)).toEqual([2, 0, 1, 1]);
});

test("a failed job and a lost node have one mark each, which opens their failure", () => {
  const tables = tablesOf({
    jobs: [
      { job_id: "01", start_time: 10, end_time: 90, outcome: "failed" },
      { job_id: "02", start_time: 20, end_time: null, is_internal: true },
    ],
    nodes: [{ node_id: "n", name: "n", state: "DEAD", end_time: 50 }],
    lost_nodes: [{ node_id: "n", name: "n", time: 50, ending: "was lost" }],
  });
  const failures = [
    failure("job", [90], { kind: "job", job_id: "01" }),
    failure("node", [50], { kind: "node", node_id: "n" }),
    failure("later", [2000]),
  ];
  const lanes = eventLanes({ tables, jobs: null }, failures, WINDOW);
  expect(
    lanes.map(([lane, own]) => [lane, ...own.map((one) => one.failureId ?? one.icon)]),
  ).toEqual([
    ["Jobs", "play", "job"],
    ["Nodes", "node"],
  ]);
});

test("marks that have no room are counted, a failure is kept, and no labels overlap", () => {
  const joined = (time: number): Happening => ({
    lane: "",
    times: [time],
    text: "gpu-1 joined",
    icon: "up",
  });
  const lost: Happening = { ...joined(300), icon: null };
  const all = [
    ...Array.from({ length: 2000 }, (_, i) => joined(298 + (i % 5))),
    lost,
    joined(420),
    joined(995),
  ];
  const placed = arrange(all, WINDOW, 1000);
  expect(placed.map(({ xs, others, label }) => [xs[0], others, label?.side])).toEqual([
    [300, 2000, "left"],
    [995, 0, "left"],
    [420, 0, "right"],
  ]);
  expect(placed[0]?.happening).toBe(lost);
});

test("a cell's file is called a notebook cell", () => {
  expect(fileName("/tmp/ipykernel_200/658061458.py")).toBe("notebook cell");
  expect(fileName("/home/me/2024.py")).toBe("2024.py");
});
