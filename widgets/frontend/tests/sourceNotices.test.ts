import { expect, test } from "vitest";
import type { Source } from "../src/generated/tables";
import { sourceNotices } from "../src/shell/sourceNotices";

function source(problems: Record<string, string>, as_of: number | null = null): Source {
  const parts = Object.values(problems);
  return {
    table: "nodes",
    via: "http",
    as_of,
    complete: true,
    stale: as_of !== null,
    problem: parts.join(" ") || null,
    problem_codes: Object.keys(problems),
    problem_parts: parts.length > 1 ? parts : [],
  };
}

const texts = (...sources: Source[]) => sourceNotices(sources, 100).map(({ text }) => text);

test("sources with the same first code share a notice", () => {
  const sources = [source({ a: "A.", b: "B." }), source({}), source({ a: "A.", c: "C." })];
  expect(texts(...sources)).toEqual(["A. B. C."]);
});

test("the code decides, and not the wording", () => {
  expect(texts(source({ a: "Same. One." }), source({ b: "Same. Two." }))).toHaveLength(2);
  expect(texts(source({ other: "One." }), source({ other: "Two." }))).toHaveLength(2);
});

test("a stale source has a notice of its own, with its age", () => {
  const [current, stale] = sourceNotices([source({ a: "A." }), source({ a: "A." }, 70)], 100);
  expect([current?.stale, stale?.stale]).toEqual([false, true]);
  expect(stale?.text).toContain("30");
});
