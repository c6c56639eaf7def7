import { expect, test } from "vitest";
import { jobName } from "../src/data/scene";
import type { Actor } from "../src/generated/tables";
import { firstOf } from "../src/subjects/actors/groups";
import { jobIds } from "../src/subjects/jobs/filter";
import { markedByJob } from "../src/subjects/placement/byJob";
import { layOut } from "../src/subjects/placement/layout";
import { type Rows, tablesOf } from "./support";

const tables = tablesOf({
  cluster: [{ own_job: "01" }],
  jobs: [
    { job_id: "01", name: "notebook", submission_id: null },
    { job_id: "02", name: "nightly", submission_id: "nightly" },
    { job_id: "03", name: "nightly", submission_id: "nightly" },
    { job_id: "04", name: "train.py", submission_id: null },
    { job_id: "05", name: null, submission_id: null },
  ],
});

test("a submission id stands for all of its drivers", () => {
  expect(jobIds(tables, null)).toBeNull();
  expect(jobIds(tables, "mine")).toEqual(["01"]);
  expect(jobIds(tablesOf({}), "mine")).toEqual([]);
  expect(jobIds(tables, "nightly")).toEqual(["nightly", "02", "03"]);
});

test("a name stands for all jobs of that name, unless it is an id", () => {
  const named = tablesOf({
    jobs: [
      { job_id: "01", name: "zebra", submission_id: "nightly" },
      { job_id: "02", name: "zebra", submission_id: null },
      { job_id: "03", name: "nightly", submission_id: null },
      { job_id: "04", name: "02", submission_id: null },
    ],
  });
  expect(jobIds(named, "zebra")).toEqual(["zebra", "01", "02"]);
  expect(jobIds(named, "nightly")).toEqual(["nightly", "01"]);
  expect(jobIds(named, "02")).toEqual(["02"]);
});

test("jobs that share a name are told apart by their ids", () => {
  expect(["01", "02", "04", "05"].map((id) => jobName(tables, id))).toEqual([
    "This notebook",
    "job nightly (02)",
    "job train.py",
    "job 05",
  ]);
});

test.each([
  [["02", "02"], "02", true],
  [["02", "03"], "job unknown", false],
  [["02"], "job unknown", false],
])("two GPUs of the tasks of jobs %j belong to %s", (jobs, name, faded) => {
  const share = { kind: "task", amount: 1, group: null, bundle: null, actor: null };
  const rows: Rows = {
    nodes: [{ node_id: "n", name: "n", state: "ALIVE" }],
    gpu_cells: [0, 1].map((position) => ({ node_id: "n", position, shares: [share] })),
    tasks: jobs.map((job_id, attempt) => {
      return { job_id, attempt, node_id: "n", status: "running", resources: { GPU: 1 } };
    }),
  };
  const scene = { tables: tablesOf(rows), jobs: new Set(["01"]) };
  const { cards } = markedByJob(layOut(scene.tables, new Map(), [], {}), scene, new Map());
  expect(cards[0]?.gpus[0]?.pieces).toMatchObject([{ pool: { name }, faded }]);
});

test("the first page of a large class has its troubled actors, and then goes by name", () => {
  const actors = Array.from({ length: 500 }, (_, i) => {
    const n = (i * 37) % 500;
    return { name: `w-${n}`, state: n === 250 ? "RESTARTING" : "ALIVE" } as Actor;
  });
  expect(firstOf(actors, 4).map(({ name }) => name)).toEqual(["w-250", "w-0", "w-1", "w-2"]);
});
