import { expect, test, vi } from "vitest";
import { patchOf, stacked } from "../src/data/changes";
import { least, most, runs, sortBy, Tables } from "../src/data/tables";
import { line, type Rows } from "./support";

const nodes = ["a", "b", "c"].map((node_id) => ({ node_id, state: "ALIVE", is_head: false }));
const newBase = () => patchOf([line(0, { nodes })]);
const ids = (rows: readonly { node_id: string }[]) => rows.map((row) => row.node_id);

test("every way of reading sees the patch over the base", () => {
  const put = ["b", "d"].map((node_id) => ({ node_id, state: "DEAD" }));
  const tables = new Tables(newBase(), patchOf([line(1, { nodes: put }, { nodes: [["a"]] })]));
  expect(ids(tables.all("nodes"))).toEqual(["b", "c", "d"]);
  expect(tables.get("nodes", "a")).toBeUndefined();
  expect(tables.get("nodes", null)).toBeUndefined();
  expect(ids(tables.where("nodes", { state: "DEAD" }))).toEqual(["b", "d"]);
  expect(ids(tables.where("nodes", { state: "DEAD", is_head: false }))).toEqual(["b"]);
  expect(tables.where("nodes", { state: "DRAINING" })).toEqual([]);
  expect(tables.all("actors")).toEqual([]);
});

test("a derived value is reused until its own table changes", () => {
  const [base, derive] = [newBase(), vi.fn(ids)];
  let patch = patchOf([]);
  const read = (rows: Rows) => {
    patch = stacked(patch, patchOf([line(1, rows)]));
    return new Tables(base, patch).derived("nodes", "ids", derive);
  };
  read({});
  read({ resources: [{ resource: "CPU" }] });
  expect(derive).toHaveBeenCalledTimes(1);
  expect(read({ nodes: [{ node_id: "d" }] })).toEqual(["a", "b", "c", "d"]);
  read({ resources: [{ resource: "GPU" }] });
  expect(derive).toHaveBeenCalledTimes(2);
});

test("numbers within names sort by value, and unknown values come last", () => {
  const names = [null, "gpu-10", "gpu-2", "cpu-1"];
  expect(sortBy(names, (name) => name)).toEqual(["cpu-1", "gpu-2", "gpu-10", null]);
  expect(names[0]).toBeNull();
  const isOdd = (n: number) => n % 2 === 1;
  expect(sortBy([1, 2, 3, 4], isOdd, (n) => -n)).toEqual([4, 2, 3, 1]);
});

test("runs join only neighbours", () => {
  expect(runs([1, 1, 2, 1], (n) => n)).toEqual([[1, 1], [2], [1]]);
});

test("the largest and smallest are found among more items than a call can take", () => {
  const numbers = Array.from({ length: 300_000 }, (_, i) => i + 5);
  expect([most(numbers, Number), least(numbers, Number, 9)]).toEqual([300_004, 5]);
  expect([most([], Number, 2), least([], Number, 9)]).toEqual([2, 9]);
});
