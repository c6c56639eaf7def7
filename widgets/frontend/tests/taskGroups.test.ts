import { expect, test } from "vitest";
import type { TaskGroup } from "../src/generated/tables";
import { colorsOf, groupsOf, headline, listed } from "../src/subjects/tasks/groups";
import { type Rows, tablesOf } from "./support";

const COUNTS = { waiting: 0, running: 0, finished: 0, failed: 0, cancelled: 0, retried: 0 };

function group(name: string, fields: Partial<TaskGroup> = {}) {
  return { job_id: "01", function: name, is_internal: false, ...COUNTS, ...fields } as TaskGroup;
}

/** The numbers in each of the two sentences. */
function figures(groups: TaskGroup[], rows: Rows = {}) {
  return headline(tablesOf(rows), groups).map((text) => text.match(/\d[\d,]*/g) ?? []);
}

test("the headline adds up the functions, and leaves out Ray's own calls", () => {
  const groups = [
    group("a", { finished: 1200, failed: 37, waiting: 60 }),
    group("b", { finished: 22, running: 3, cancelled: 2, retried: 5 }),
    group("own", { finished: 9, failed: 9, is_internal: true }),
  ];
  const task_totals = [{ job_id: "01", seconds_left: 290, num_slow: 1 }];
  expect(figures(groups, { task_totals })).toEqual([
    ["1,222", "1,324", "5"],
    ["37", "5", "2", "1"],
  ]);
});

test("the time left is the slowest job's, and is not given if a busy job has none", () => {
  const groups = ["01", "02", "03"].map((job_id) =>
    group("f", { job_id, finished: 1, waiting: job_id === "03" ? 0 : 1 }),
  );
  const left = (...seconds: (number | null)[]) => {
    const task_totals = seconds.map((seconds_left, i) => ({ job_id: `0${i + 1}`, seconds_left }));
    return figures(groups, { task_totals })[0]?.[2];
  };
  expect([left(60, 420, null), left(60, null, null), left(60)]).toEqual([
    "7",
    undefined,
    undefined,
  ]);
});

test("a lower bound is never told as if all tasks had finished", () => {
  const [main, rest] = headline(tablesOf({}), [
    group("f", { finished: 5, retried: 1, is_lower_bound: true }),
  ]);
  expect([main, rest].map((text) => text.startsWith("At least"))).toEqual([true, true]);
});

test("a short list keeps its order, and a long one starts with what is under way", () => {
  const done = [1, 2, 3, 4].map((end_time) => group(`done${end_time}`, { end_time }));
  const [waits, runs] = [group("waits", { waiting: 1 }), group("runs", { running: 1 })];
  const names = (groups: TaskGroup[]) => listed(groups).map((one) => one.function);
  expect(names([...done, runs])).toEqual(["done1", "done2", "done3", "done4", "runs"]);
  expect(names([...done, waits, runs]).slice(0, 3)).toEqual(["runs", "waits", "done4"]);
});

test("the job filter picks the functions, and Ray's own take no colour from the user's", () => {
  const tables = tablesOf({
    task_groups: [
      group("own", { submit_time: 0, is_internal: true }),
      group("b", { submit_time: 2, job_id: "02" }),
      group("a", { submit_time: 1 }),
    ],
  });
  expect(groupsOf({ tables, jobs: new Set(["02"]) }).map((one) => one.function)).toEqual(["b"]);
  expect(["a", "b"].map((name) => colorsOf(tables).get(name))).toEqual([1, 2]);
});
