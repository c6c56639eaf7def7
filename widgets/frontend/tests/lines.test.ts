import { expect, test } from "vitest";
import { indexAt, pathOf, scaleOf } from "../src/time/Lines";

const pointsOf = (values: (number | null)[]) => values.map((value, time) => ({ time, value }));
const scale = (values: (number | null)[], from = 0, to = 99) =>
  scaleOf([{ points: pointsOf(values) }], { from, to });
const same = (value: number) => value;

test("a scale starts at zero unless that would flatten the line", () => {
  expect(scale([2.5, 0.8])).toEqual([0, 3]);
  expect(scale([92, 97])).toEqual([92, 97]);
  expect(scale([-7, 1])).toEqual([-8, 1]);
  expect(scale([-7, -7])).toEqual([-8, 0]);
  expect(scale([0, 0])).toEqual([0, 1]);
});

test("only finite values in or next to the range have a scale", () => {
  expect(scale([null, null])).toBeNull();
  expect(scale([])).toBeNull();
  expect(scale([1, 2], 5, 9)).toBeNull();
  expect(scale([500, 1, 2, 3], 2, 3)).toEqual([0, 3]);
});

test("a null breaks the line", () => {
  expect(pathOf(pointsOf([1, 2, null, 4]), same, same).match(/M/g)).toHaveLength(2);
});

test("many points in one pixel keep their peak", () => {
  const values = Array.from({ length: 200_000 }, (_, i) => (i === 777 ? 9 : 1));
  const path = pathOf(pointsOf(values), (time) => time / 100_000, same);
  expect(path).toContain("0,9.0");
  expect(path.length).toBeLessThan(120);
});

test("a time is found among the points", () => {
  expect([-1, 1, 1.5, 9].map((time) => indexAt(pointsOf([0, 0, 0]), time))).toEqual([0, 1, 2, 3]);
});
